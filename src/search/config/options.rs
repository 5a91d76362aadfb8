//! Options, declared and read in one step. `searchlab list`, error messages and the `options`
//! column all come from those declarations.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use super::catalogue::Catalogue;
use crate::options::{Declared, Kind, OptionError, Value};

/// The values that a user gave. Each method declares one option and returns its value or default.
///
/// Declare every option on every call: the harness learns what exists by offering no values.
#[derive(Default)]
pub struct Options {
    given: Vec<(String, Value)>,
    declared: Vec<Declared>,
    /// What a path is relative to.
    folder: PathBuf,
    /// What names stand for.
    catalogue: Option<Arc<dyn Catalogue>>,
    /// Of the models that the options name, whose files can change under one name.
    hashes: Vec<String>,
}

impl Options {
    pub(crate) fn new(given: Vec<(String, Value)>) -> Self {
        Self { given, ..Self::default() }
    }

    pub(crate) fn within(self, folder: &Path, catalogue: impl Catalogue + 'static) -> Self {
        Self { folder: folder.into(), catalogue: Some(Arc::new(catalogue)), ..self }
    }

    /// An option that is `true` or `false`.
    pub fn flag(&mut self, name: &str, default: bool, help: &str) -> Result<bool, OptionError> {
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
        name: &str,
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
        name: &str,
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
    pub fn text(&mut self, name: &str, default: &str, help: &str) -> Result<String, OptionError> {
        let word = self.given_text(name)?.unwrap_or(default).to_owned();
        self.declare_text(name, &word, help);
        Ok(word)
    }

    /// Declares a text option as having this value, whatever was given.
    pub(crate) fn declare_text(&mut self, name: &str, value: &str, help: &str) {
        self.declare(name, help, Kind::Text, Value::Text(value.into()));
    }

    /// A file or folder, or `None` if none is given. In a config, it is relative to the config's own folder.
    pub fn path(&mut self, name: &str, help: &str) -> Result<Option<PathBuf>, OptionError> {
        let text = self.text(name, "", help)?;
        Ok((!text.is_empty()).then(|| self.folder.join(text)))
    }

    /// A value with a syntax of its own, and no default. The parser's error says what it expects.
    pub(crate) fn parsed<T: FromStr<Err: Display> + Display>(
        &mut self,
        name: &str,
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
        name: &str,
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

    pub(super) fn catalogue(&self) -> Result<Arc<dyn Catalogue>, OptionError> {
        let outside = || OptionError::new("these options name entries of a registry; use `Registry::solver`");
        self.catalogue.clone().ok_or_else(outside)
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

    fn declare(&mut self, name: &str, help: &str, kind: Kind, value: Value) {
        self.declared.push(Declared { name: name.into(), help: help.into(), kind, value, is_implied: false });
    }

    /// Keeps the option that was declared last out of the `options` column, unless it was given. Rows from before a
    /// strategy had that option then stay comparable.
    pub fn imply_last(&mut self) {
        if let Some(last) = self.declared.last_mut() {
            last.is_implied = self.given.iter().all(|(name, _)| *name != last.name);
        }
    }
}
