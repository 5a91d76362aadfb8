//! The notation `name(option=value, …)`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::OptionError;
use super::error::abridged;

const MAX_NESTING: usize = 64;
pub(crate) const MAX_OPTIONS: usize = 256;

/// A strategy's name and the options given to it, not yet checked against anything.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Spec {
    pub name: String,
    pub options: Vec<(String, Value)>,
}

/// An option's value as it was written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Value {
    Text(String),
    List(Vec<Value>),
}

impl FromStr for Spec {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        Self::parse(text.trim()).map_err(|cause| {
            let (text, cause) = (abridged(text), abridged(&cause));
            OptionError::new(format!(
                "cannot read the strategy `{text}`: {cause}; write name(option=value, …)"
            ))
        })
    }
}

impl Spec {
    pub fn without(mut self, option: &str) -> Self {
        self.options.retain(|(name, _)| name != option);
        self
    }

    pub fn sets(&self, option: &str) -> bool {
        self.options.iter().any(|(name, _)| name == option)
    }

    fn parse(text: &str) -> Result<Self, String> {
        split(text)?;
        let (name, inside) = match text.split_once('(') {
            Some((name, rest)) => (name.trim(), rest.strip_suffix(')').ok_or("text follows the `)`")?),
            None => (text, ""),
        };
        if name.is_empty() {
            return Err("it has no name".into());
        }
        let mut options: Vec<(String, Value)> = Vec::new();
        let written = split(inside)?;
        if written.len() > MAX_OPTIONS {
            return Err(format!("it has {} options, and the limit is {MAX_OPTIONS}", written.len()));
        }
        for option in written {
            let (key, value) = option.split_once('=').ok_or_else(|| format!("`{option}` has no `=`"))?;
            let key = key.trim().to_ascii_lowercase();
            if options.iter().any(|(earlier, _)| *earlier == key) {
                return Err(format!("`{key}` is given twice"));
            }
            options.push((key, Value::parse(value.trim())?));
        }
        Ok(Self { name: name.to_owned(), options })
    }
}

impl Value {
    pub fn parse(text: &str) -> Result<Self, String> {
        if let Some(inside) = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            return split(inside)?.into_iter().map(Self::parse).collect::<Result<_, _>>().map(Self::List);
        }
        let unquoted = ['"', '\''].iter().find_map(|&quote| text.strip_prefix(quote)?.strip_suffix(quote));
        Ok(Self::Text(unquoted.unwrap_or(text).to_owned()))
    }
}

/// Splits at the commas that no bracket encloses, and checks that the brackets pair up.
fn split(text: &str) -> Result<Vec<&str>, String> {
    let (mut parts, mut start, mut awaited) = (Vec::new(), 0, Vec::new());
    for (at, symbol) in text.char_indices() {
        match symbol {
            '(' | '[' if awaited.len() == MAX_NESTING => {
                return Err(format!("it nests over {MAX_NESTING} deep"));
            }
            '(' => awaited.push(')'),
            '[' => awaited.push(']'),
            ')' | ']' if awaited.pop() != Some(symbol) => return Err(format!("a `{symbol}` closes nothing")),
            ',' if awaited.is_empty() => parts.push(&text[std::mem::replace(&mut start, at + 1)..at]),
            _ => {}
        }
    }
    if let Some(closer) = awaited.pop() {
        return Err(format!("a `{closer}` is missing"));
    }
    parts.push(&text[start..]);
    Ok(parts.into_iter().map(str::trim).filter(|part| !part.is_empty()).collect())
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options: Vec<_> = self.options.iter().map(|(key, value)| format!("{key}={value}")).collect();
        if options.is_empty() {
            f.write_str(&self.name)
        } else {
            write!(f, "{}({})", self.name, options.join(", "))
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::List(items) => {
                write!(f, "[{}]", items.iter().map(Self::to_string).collect::<Vec<_>>().join(", "))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spacing_quotes_and_empty_brackets_do_not_matter() {
        let spelled = |text: &str| text.parse::<Spec>().unwrap().to_string();
        assert_eq!(spelled(" bfs ( ) "), "bfs");
        assert_eq!(spelled("a( H = 'x',m=[b(c=1, d=2),e ] ,)"), "a(h=x, m=[b(c=1, d=2), e])");
    }

    #[test]
    fn a_huge_spec_is_refused_in_a_short_message() {
        let options: Vec<_> = (0..10_000).map(|number| format!("o{number}=1")).collect();
        let error = format!("astar({})", options.join(", ")).parse::<Spec>().unwrap_err().to_string();
        assert!(error.contains("it has 10000 options") && error.len() < 400, "{error}");
    }

    #[test]
    fn a_malformed_spec_is_refused_with_its_cause() {
        let deep = format!("a(b={}{})", "[".repeat(100), "]".repeat(100));
        for (text, cause) in [
            ("a(b=1", "a `)` is missing"),
            ("a(b=[1)]", "closes nothing"),
            ("a(b=1)c", "text follows"),
            ("a(2)", "`2` has no `=`"),
            ("a(b=1, b=2)", "given twice"),
            ("", "no name"),
            (&deep, "nests over 64"),
        ] {
            let error = text.parse::<Spec>().unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
