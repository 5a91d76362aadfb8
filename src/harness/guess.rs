//! Which puzzle a file holds, when the user names none.

use std::sync::Arc;

use super::Registry;
use crate::input::{InputError, Source};
use crate::puzzles::AnyPuzzle;

impl Registry {
    /// The first puzzle that recognises the text. Without one, the refusal speaks of the likeliest.
    pub(crate) fn guess(&self, source: &Source) -> Result<&Arc<AnyPuzzle>, InputError> {
        if source.text().trim().is_empty() {
            return Err(source.file_error("it is empty; check that it is the right file"));
        }
        if let Some(puzzle) = self.puzzles().iter().find(|puzzle| puzzle.recognises(source)) {
            return Ok(puzzle);
        }
        let Some(likeliest) = self.likeliest(source) else {
            let names: Vec<_> = self.puzzles().iter().map(|puzzle| puzzle.name()).collect();
            let cause =
                format!("cannot tell which puzzle this is; name it with --domain ({})", names.join(", "));
            return Err(source.file_error(cause));
        };
        let name = likeliest.name();
        let refusal = likeliest.clone().instances(source).err().unwrap_or_else(|| {
            source
                .file_error(format!("cannot tell which puzzle this is; if it is {name}, add --domain {name}"))
        });
        Err(likeliest.named_in(refusal, "It looks most like"))
    }

    /// The puzzle that the text resembles most, and the first of several.
    pub(crate) fn likeliest(&self, source: &Source) -> Option<&Arc<AnyPuzzle>> {
        let rated = self
            .puzzles()
            .iter()
            .map(|puzzle| (puzzle.can.resemblance.map_or(0.0, |rate| rate(source)), puzzle));
        let best = rated
            .filter(|(resemblance, _)| *resemblance > 0.0 && !source.is_folder())
            .min_by(|a, b| b.0.total_cmp(&a.0));
        best.map(|(_, puzzle)| puzzle)
    }
}
