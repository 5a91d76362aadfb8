//! The page of one instance.

use anyhow::Result;
use console::strip_ansi_codes;
use minijinja::value::Serde;
use minijinja::{Value, context};
use serde::Serialize;

use super::comparison::compare;
use super::verdict::Verdict;
use crate::puzzles::Instance;
use crate::results::Row;

/// A longer solution is shown as text. Nobody would watch it, and its frames would take megabytes.
const MOST_MOVES: usize = 2000;

/// An instance and the runs on it.
pub(super) struct Entry {
    pub heading: Heading,
    pub instance: Instance,
    pub runs: Vec<Row>,
}

/// What a page is called, there and in links to it.
#[derive(Serialize)]
pub(super) struct Heading {
    /// Never made from users' text.
    pub file: String,
    pub caption: String,
    pub title: String,
}

/// What fills in the template, and the drawing whose script it needs.
pub(super) fn page(
    Entry { heading: Heading { file, caption, title }, instance, runs }: &Entry,
    Verdict { best, headline, detail, .. }: &Verdict,
    neighbours: [Option<&Entry>; 2],
) -> Result<(Value, Option<&'static str>)> {
    let (length, solution) = best.map_or((None, ""), |(length, solution)| (Some(length), solution));
    let is_long = length.is_some() && instance.has_more_moves(solution, MOST_MOVES);
    let animation = instance.animate(if is_long { "" } else { solution });
    let drawing = animation.as_ref().map(|animation| animation.drawing);
    let frames = serde_json::to_string(&animation.as_ref().map(|animation| &animation.frames))?;
    let [previous, next] = neighbours.map(|entry| Serde(entry.map(|entry| &entry.heading)));
    let page = context! {
        file, caption, title, previous, next, headline, detail, solution, drawing,
        comparison => Serde(compare(runs, length)),
        // Stands in for the drawing where no script runs.
        sketch => strip_ansi_codes(&instance.draw()).into_owned(),
        moves => animation.map(|animation| animation.moves).unwrap_or_default(),
        // JSON that cannot end the script element that holds it.
        frames => frames.replace('<', "\\u003c"),
    };
    Ok((page, drawing))
}
