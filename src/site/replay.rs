//! The page of one instance.

use anyhow::Result;
use console::strip_ansi_codes;
use serde::Serialize;

use super::comparison::{self, Line};
use super::verdict::{Verdict, Wording};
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

#[derive(Serialize)]
pub(super) struct Replay<'a> {
    #[serde(flatten)]
    heading: &'a Heading,
    pub previous: Option<&'a Heading>,
    pub next: Option<&'a Heading>,
    verdict: Wording,
    solution: &'a str,
    comparison: Vec<Line>,
    /// Stands in for the drawing where no script runs.
    sketch: String,
    pub drawing: Option<&'static str>,
    moves: Vec<String>,
    /// JSON that cannot end the script element that holds it.
    frames: String,
}

impl<'a> Replay<'a> {
    pub fn new(Entry { heading, instance, runs }: &'a Entry, verdict: &Verdict<'a>) -> Result<Self> {
        let (solution, length) = match *verdict {
            Verdict::Solved { solution, length, .. } => (solution, Some(length)),
            _ => ("", None),
        };
        let is_long = length.is_some() && instance.has_more_moves(solution, MOST_MOVES);
        let animation = instance.animate(if is_long { "" } else { solution });
        let frames = serde_json::to_string(&animation.as_ref().map(|animation| &animation.frames))?;
        Ok(Self {
            heading,
            previous: None,
            next: None,
            verdict: verdict.wording(),
            solution,
            comparison: comparison::compare(runs, length),
            sketch: strip_ansi_codes(&instance.draw()).into_owned(),
            drawing: animation.as_ref().map(|animation| animation.drawing),
            moves: animation.map(|animation| animation.moves).unwrap_or_default(),
            frames: frames.replace('<', "\\u003c"),
        })
    }
}
