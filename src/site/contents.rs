//! What a page of links to replays lists.

use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Group {
    pub title: String,
    /// A month has one: the weekday of its first card, from 1 for Monday.
    pub first_column: Option<i8>,
    pub cards: Vec<Card>,
}

/// With no file, a day that has no board.
#[derive(Default, Serialize)]
pub(super) struct Card {
    pub file: Option<String>,
    pub label: String,
    pub title: String,
    pub length: String,
}
