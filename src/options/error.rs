//! Refusals of names and values that users typed.

use std::fmt::{self, Display};

use crate::input::printable;

/// Why a strategy, puzzle or option cannot be used as written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptionError(String);

impl Display for OptionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for OptionError {}

impl OptionError {
    /// A refusal. Name the cause and the remedy.
    pub fn new(message: impl Display) -> Self {
        Self(printable(&message.to_string()).to_string())
    }

    /// A refusal of an unknown name, which offers the nearest valid one.
    pub(crate) fn unknown<'a>(kind: &str, given: &str, valid: impl IntoIterator<Item = &'a str>) -> Self {
        let mut names: Vec<&str> = valid.into_iter().collect();
        names.sort_unstable();
        names.dedup();
        let typed: String = given.to_lowercase().chars().take(100).collect();
        let given = abridged(given);
        let likeness = |name: &str| {
            strsim::normalized_damerau_levenshtein(name, &typed) + strsim::jaro_winkler(name, &typed)
        };
        match names.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
            Some(nearest) => Self::new(format!(
                "unknown {kind} `{given}`; did you mean `{nearest}`? (valid: {})",
                names.join(", ")
            )),
            None => Self::new(format!("unknown {kind} `{given}`; there are none")),
        }
    }

    /// Says where the refused text stood.
    pub(crate) fn within(self, place: impl Display) -> Self {
        Self::new(format!("{}: {self}", abridged(&place.to_string())))
    }
}

/// Users' text for a message, without its middle if it is long.
pub(super) fn abridged(text: &str) -> String {
    if text.len() <= 240 {
        return text.to_owned();
    }
    format!(
        "{} … {}",
        &text[..text.floor_char_boundary(160)],
        &text[text.floor_char_boundary(text.len() - 60)..]
    )
}
