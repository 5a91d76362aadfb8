//! An option as `searchlab list` and the `options` column know it.

use super::error::OptionError;
use super::spec::{Spec, Value};

/// An option as it was declared, and the value that it took.
#[derive(Clone, Debug)]
pub(crate) struct Declared {
    pub name: String,
    pub help: String,
    pub kind: Kind,
    /// In its canonical spelling.
    pub value: Value,
    /// Whether the `options` column leaves it out.
    pub is_implied: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Flag,
    /// With the ends of its range, as a user would write them.
    Number([String; 2]),
    /// With each choice's name and summary.
    Choice(Vec<(String, String)>),
    List,
    /// Any text, such as a file's name.
    Text,
}

impl Spec {
    /// This spec with its options in the order and spelling of `declared`, which must know them all.
    pub(crate) fn canonical(&self, declared: &[Declared]) -> Result<Self, OptionError> {
        let mut options = Vec::new();
        for (key, _) in &self.options {
            let Some(place) = declared.iter().position(|option| option.name == *key) else {
                return Err(OptionError::unknown("option", key, declared.iter().map(|option| &*option.name)));
            };
            options.push((place, (key.clone(), declared[place].value.clone())));
        }
        options.sort_by_key(|&(place, _)| place);
        Ok(Self {
            name: self.name.to_ascii_lowercase(),
            options: options.into_iter().map(|(_, option)| option).collect(),
        })
    }
}
