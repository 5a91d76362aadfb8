//! Which end of a tube a file lists first. Few files say, so the user does.

use crate::input::{InputError, Source};

const TOP_FIRST: &str = "top_first";

/// What `--top-first` and a config's `top_first` say of a source.
pub(crate) trait BallOrder {
    /// Says whether the text lists each tube from its top rather than from its bottom.
    #[must_use]
    fn top_first(self, top_first: bool) -> Self;

    fn is_top_first(&self) -> bool;
}

impl BallOrder for Source {
    fn top_first(self, top_first: bool) -> Self {
        self.with_switch(TOP_FIRST, top_first)
    }

    fn is_top_first(&self) -> bool {
        self.has_switch(TOP_FIRST)
    }
}

/// Refuses a text whose comment or title says that it is top first, unless the user has said so too.
pub(super) fn check_comments<'a>(
    source: &Source,
    mut lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<(), InputError> {
    let says_so = |(_, line): &(usize, &str)| {
        let line = line.to_lowercase().replace(['-', '_'], " ");
        let is_field = line.contains('{')
            || line.contains('"') && line.contains(':')
            || super::stated::is_setting(&line);
        !is_field && ["top first", "top ball first", "top to bottom"].iter().any(|words| line.contains(words))
    };
    match lines.find(says_so).filter(|_| !source.is_top_first()) {
        Some((line, _)) => {
            Err(source.error(line, "it says that tubes are listed from the top; add --top-first"))
        }
        None => Ok(()),
    }
}
