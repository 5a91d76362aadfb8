//! What a file cannot say of itself, and its user must.

use serde::{Deserialize, Serialize};

use super::ball_sort::BallOrder;
use super::sliding_tile::BLANK_LAST;
use crate::input::Source;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Conventions {
    /// Ball Sort's tubes are listed from the top down.
    pub top_first: bool,
    /// A sliding-tile tray that names no goal ends with its blank last.
    #[serde(default)]
    pub blank_last: bool,
}

impl Conventions {
    pub fn or(self, other: Self) -> Self {
        Self { top_first: self.top_first || other.top_first, blank_last: self.blank_last || other.blank_last }
    }

    pub fn apply(self, source: Source) -> Source {
        source.top_first(self.top_first).with_switch(BLANK_LAST, self.blank_last)
    }
}
