//! Why a replay refused a solution.

use std::fmt;

/// Why a solution does not count: its first bad move, or that it stops short of the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejection {
    number: Option<usize>,
    cause: String,
}

impl Rejection {
    /// Blames move `number`, counted from 1. It is shown as `move 3: cause`.
    pub fn at_move(number: usize, cause: impl fmt::Display) -> Self {
        Self { number: Some(number), cause: cause.to_string() }
    }

    /// Blames the solution as a whole.
    pub fn new(cause: impl fmt::Display) -> Self {
        Self { number: None, cause: cause.to_string() }
    }
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.number {
            Some(number) => write!(f, "move {number}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for Rejection {}
