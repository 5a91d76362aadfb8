//! What a file cannot say of itself, and its user must.

use serde::{Deserialize, Serialize};

use super::ball_sort::{BallOrder, PARTIAL_COLOURS};
use super::sliding_tile::{BLANK_FIRST, BLANK_LAST};
use crate::input::Source;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Conventions {
    /// Ball Sort's tubes are listed from the top down.
    pub top_first: bool,
    /// A Ball Sort colour need not fill whole tubes.
    pub partial_colours: bool,
    /// A sliding-tile tray that names no goal ends with its blank first, however it looks.
    pub blank_first: bool,
    /// It ends with its blank last.
    pub blank_last: bool,
}

impl Conventions {
    /// Adds what `other` says. A tray has one goal, so this one's comes first.
    pub fn or(self, other: Self) -> Self {
        let goal = if self.blank_first || self.blank_last { self } else { other };
        Self {
            top_first: self.top_first || other.top_first,
            partial_colours: self.partial_colours || other.partial_colours,
            ..goal
        }
    }

    pub fn apply(self, source: Source) -> Source {
        source
            .top_first(self.top_first)
            .with_switch(PARTIAL_COLOURS, self.partial_colours)
            .with_switch(BLANK_FIRST, self.blank_first)
            .with_switch(BLANK_LAST, self.blank_last)
    }
}
