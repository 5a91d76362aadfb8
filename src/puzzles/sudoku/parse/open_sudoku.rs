//! OpenSudoku's XML: the `data` of each `<game>`.

use super::clues::record;
use super::{line, variants};
use crate::input::xml::{self, Part};
use crate::input::{InputError, Sink, Source};
use crate::puzzles::sudoku::rules::grid::Grid;

pub(super) fn is_one(source: &Source) -> bool {
    source.head().contains("<opensudoku")
}

pub(super) fn read(source: &Source, sink: Sink<Grid>) -> Result<(), InputError> {
    if !is_one(source) {
        let cause = "of XML, only OpenSudoku's is read; write each puzzle as a line of 81 cells";
        return Err(source.error(1, cause));
    }
    let mut lacks_data = false;
    xml::read_each(source, |line, part| match part {
        Part::Open(_) | Part::Close(_) if lacks_data => {
            Err(source.error(line, "the game has no `data`; it holds the 81 cells"))
        }
        Part::Open(name) => {
            lacks_data = name == "game";
            Ok(())
        }
        Part::Attribute("data", value) if lacks_data => {
            lacks_data = false;
            let cells = match value.starts_with("version") {
                true => {
                    Err("this is a game in progress; export the puzzles, with 81 digits in `data`".into())
                }
                false => line::cells(&value),
            };
            sink(cells.and_then(|cells| record(line, &cells)).map_err(|cause| source.error(line, cause)))
        }
        Part::Text(text) | Part::Attribute(_, text) => {
            variants::check_text(&text).map_err(|cause| source.error(line, cause))
        }
        Part::Close(_) => Ok(()),
    })
}
