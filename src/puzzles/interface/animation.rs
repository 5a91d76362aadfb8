//! A solution as the replay pages play it.

use serde_json::Value;

/// Every position of a game, so that the pages need no rule.
pub struct Animation {
    pub(crate) drawing: &'static str,
    /// The start, and then the position after each move.
    pub(crate) frames: Vec<Value>,
    pub(crate) moves: Vec<String>,
}

impl Animation {
    /// `drawing` is the stem of a file in the source's `site/scripts/drawings`, which defines what a frame holds.
    /// `steps` are the moves, each with the frame that follows it.
    pub fn new(drawing: &'static str, start: Value, steps: impl Iterator<Item = (String, Value)>) -> Self {
        let mut played = (Vec::new(), vec![start]);
        played.extend(steps);
        Self { drawing, moves: played.0, frames: played.1 }
    }
}
