//! Options, declared and read in one step. `searchlab list`, error messages and the `options`
//! column all come from those declarations.

mod column;
mod error;
mod spec;

use std::any::Any;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

pub(crate) use column::OptionColumn;
pub use error::OptionError;
pub(crate) use spec::{MAX_OPTIONS, Spec, Value};

/// The values that a user gave. Each method declares one option and returns its value or default.
///
/// Declare every option on every call: the harness learns what exists by offering no values.
#[derive(Default)]
pub struct Options {
    given: Vec<(String, Value)>,
    declared: Vec<Declared>,
    /// What a path is relative to.
    folder: PathBuf,
    /// What names stand for. Its type belongs to the layers above.
    scope: Option<Arc<dyn Any + Send + Sync>>,
    /// Of the models that the options name, whose files can change under one name.
    hashes: Vec<String>,
}

/// An option as it was declared, and the value that it took.
#[derive(Clone, Debug)]
pub(crate) struct Declared {
    pub name: &'static str,
    pub help: String,
    pub kind: Kind,
    /// In its canonical spelling.
    pub value: Value,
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

impl Options {
    pub(crate) fn new(given: Vec<(String, Value)>) -> Self {
        Self { given, ..Self::default() }
    }

    pub(crate) fn within(self, folder: &Path, scope: impl Any + Send + Sync) -> Self {
        Self { folder: folder.into(), scope: Some(Arc::new(scope)), ..self }
    }

    /// An option that is `true` or `false`.
    pub fn flag(&mut self, name: &'static str, default: bool, help: &str) -> Result<bool, OptionError> {
        let flag = match self.given_text(name)?.map(str::to_ascii_lowercase).as_deref() {
            None => default,
            Some("true" | "on" | "yes") => true,
            Some("false" | "off" | "no") => false,
            Some(other) => return Err(OptionError::new(format!("`{name}` is true or false, not `{other}`"))),
        };
        self.declare(name, help, Kind::Flag, Value::Text(flag.to_string()));
        Ok(flag)
    }

    /// A number within a range.
    pub fn number<T: FromStr + Display + PartialOrd>(
        &mut self,
        name: &'static str,
        default: T,
        range: RangeInclusive<T>,
        help: &str,
    ) -> Result<T, OptionError> {
        let [least, most] = [range.start(), range.end()].map(T::to_string);
        let number = match self.given_text(name)? {
            None => default,
            Some(text) => {
                text.replace('_', "").parse().ok().filter(|n| range.contains(n)).ok_or_else(|| {
                    let whole = if "0.5".parse::<T>().is_ok() { "" } else { "whole " };
                    OptionError::new(format!(
                        "`{name}` is a {whole}number from {least} to {most}, not `{text}`"
                    ))
                })?
            }
        };
        self.declare(name, help, Kind::Number([least, most]), Value::Text(number.to_string()));
        Ok(number)
    }

    /// One of several choices, each with a name, a summary and the value to return for it.
    pub fn choice<T: Clone>(
        &mut self,
        name: &'static str,
        default: &str,
        choices: &[(&str, &str, T)],
        help: &str,
    ) -> Result<T, OptionError> {
        let text = self.given_text(name)?.unwrap_or(default);
        let Some((chosen, _, value)) = choices.iter().find(|choice| choice.0.eq_ignore_ascii_case(text))
        else {
            return Err(OptionError::unknown(
                &format!("`{name}` value"),
                text,
                choices.iter().map(|choice| choice.0),
            ));
        };
        let listed =
            choices.iter().map(|&(name, summary, _)| (name.to_owned(), summary.to_owned())).collect();
        self.declare(name, help, Kind::Choice(listed), Value::Text((*chosen).to_owned()));
        Ok(value.clone())
    }

    /// Any text.
    pub fn text(&mut self, name: &'static str, default: &str, help: &str) -> Result<String, OptionError> {
        let word = self.given_text(name)?.unwrap_or(default).to_owned();
        self.declare_text(name, &word, help);
        Ok(word)
    }

    /// Declares a text option as having this value, whatever was given.
    pub(crate) fn declare_text(&mut self, name: &'static str, value: &str, help: &str) {
        self.declare(name, help, Kind::Text, Value::Text(value.into()));
    }

    /// A file or folder, or `None` if none is given. In a config, it is relative to the config's own folder.
    pub fn path(&mut self, name: &'static str, help: &str) -> Result<Option<PathBuf>, OptionError> {
        let text = self.text(name, "", help)?;
        Ok((!text.is_empty()).then(|| self.folder.join(text)))
    }

    /// A value with a syntax of its own, and no default. The parser's error says what it expects.
    pub(crate) fn parsed<T: FromStr<Err: Display> + Display>(
        &mut self,
        name: &'static str,
        help: &str,
    ) -> Result<Option<T>, OptionError> {
        let parse = |text: &str| {
            text.parse().map_err(|expected| OptionError::new(format!("`{name}` is {expected}, not `{text}`")))
        };
        let value = self.given_text(name)?.map(parse).transpose()?;
        self.declare(
            name,
            help,
            Kind::Text,
            Value::Text(value.as_ref().map(T::to_string).unwrap_or_default()),
        );
        Ok(value)
    }

    /// A list such as `[a, b]`, whose items `read` turns into values. One item needs no brackets.
    pub fn list<T: Display>(
        &mut self,
        name: &'static str,
        default: &[&str],
        help: &str,
        read: impl Fn(&str) -> Result<T, OptionError>,
    ) -> Result<Vec<T>, OptionError> {
        let items: Vec<String> = match self.given(name) {
            None => default.iter().map(|&item| item.to_owned()).collect(),
            Some(Value::List(items)) => items.iter().map(Value::to_string).collect(),
            Some(Value::Text(item)) => vec![item.clone()],
        };
        let read: Result<Vec<T>, _> = items.iter().map(|item| read(item)).collect();
        let values = read.map_err(|error| error.within(format!("in `{name}`")))?;
        self.declare(
            name,
            help,
            Kind::List,
            Value::List(values.iter().map(|value| Value::Text(value.to_string())).collect()),
        );
        Ok(values)
    }

    /// What `configure` declares when it is given no values.
    pub(crate) fn declared_by<T>(configure: impl FnOnce(&mut Self) -> T) -> Vec<Declared> {
        let mut options = Self::default();
        configure(&mut options);
        options.declared
    }

    pub(crate) fn declared(&self) -> &[Declared] {
        &self.declared
    }

    pub(crate) fn scope<T: Any>(&self) -> Option<&T> {
        self.scope.as_ref()?.downcast_ref()
    }

    pub(crate) fn add_hash(&mut self, hash: &str) {
        if self.hashes.iter().all(|known| known != hash) {
            self.hashes.push(hash.into());
        }
    }

    pub(crate) fn hashes(&self) -> &[String] {
        &self.hashes
    }

    pub(crate) fn given(&self, name: &str) -> Option<&Value> {
        self.given.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    pub(crate) fn forget(&mut self, name: &str) {
        self.given.retain(|(key, _)| key != name);
    }

    fn given_text(&self, name: &str) -> Result<Option<&str>, OptionError> {
        match self.given(name) {
            None => Ok(None),
            Some(Value::Text(text)) => Ok(Some(text)),
            Some(list) => {
                Err(OptionError::new(format!("`{name}` takes one value here, not the list {list}")))
            }
        }
    }

    fn declare(&mut self, name: &'static str, help: &str, kind: Kind, value: Value) {
        self.declared.push(Declared { name, help: help.to_owned(), kind, value });
    }
}

impl Spec {
    /// This spec with its options in the order and spelling of `declared`, which must know them all.
    pub(crate) fn canonical(&self, declared: &[Declared]) -> Result<Self, OptionError> {
        let mut options = Vec::new();
        for (key, _) in &self.options {
            let Some(place) = declared.iter().position(|option| option.name == key) else {
                return Err(OptionError::unknown("option", key, declared.iter().map(|option| option.name)));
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
