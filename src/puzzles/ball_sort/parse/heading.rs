//! What the titles of a CSV file, or the comments among JSON, say of the records below them.

use std::iter::Peekable;

use super::remarks;
use super::stated::{Stated, is_setting};
use super::text::tubes::Line;
use crate::input::{InputError, Source};

/// Each record takes a copy of what the lines say, so they must be few.
const MAX_LINES: usize = 50;

pub(super) struct Heading<'a, I: Iterator<Item = Line<'a>>> {
    source: &'a Source,
    lines: Peekable<I>,
    stated: Stated,
}

impl<'a, I: Iterator<Item = Line<'a>>> Heading<'a, I> {
    pub(super) fn new(source: &'a Source, lines: I) -> Self {
        Self { source, lines: lines.peekable(), stated: Stated::default() }
    }

    /// What holds for the record on `line`: the nearest group of lines above it that says anything.
    pub(super) fn above(&mut self, line: usize) -> Result<&Stated, InputError> {
        let above = std::iter::from_fn(|| self.lines.next_if(|&(number, _)| number < line));
        let telling = above.filter(|(_, text)| is_setting(text) || !remarks::sizes(text).is_empty());
        for (place, (number, text)) in telling.enumerate() {
            let refuse = |cause| self.source.error(number, cause);
            match place {
                0 => self.stated = Stated::default(),
                MAX_LINES => {
                    return Err(refuse(format!("over {MAX_LINES} comments speak of sizes; remove some")));
                }
                _ => {}
            }
            if !self.stated.note_line(text).map_err(refuse)? {
                self.stated.note_remark(text);
            }
        }
        Ok(&self.stated)
    }
}
