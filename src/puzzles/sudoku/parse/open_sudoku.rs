//! OpenSudoku's XML: the `data` of each `<game>`.

use xmlparser::{ElementEnd, Token, Tokenizer};

use super::clues::record;
use super::{line, variants};
use crate::input::{InputError, Sink, Source};
use crate::puzzles::sudoku::grid::Grid;

pub(super) fn is_one(source: &Source) -> bool {
    source.head().contains("<opensudoku")
}

pub(super) fn read(source: &Source, sink: Sink<Grid>) -> Result<(), InputError> {
    if !is_one(source) {
        return Err(
            source.error(1, "of XML, only OpenSudoku's is read; write each puzzle as a line of 81 cells")
        );
    }
    let text = source.text().trim_start();
    let mut line = 1 + source.text()[..source.text().len() - text.len()].matches('\n').count();
    let (mut counted, mut lacks_data, mut depth) = (0, false, 0);
    for token in Tokenizer::from(text) {
        match token.map_err(|error| source.error(error.pos().row as usize, format!("broken XML: {error}")))? {
            Token::ElementStart { local, span, .. } => {
                line += text[counted..span.start()].matches('\n').count();
                (counted, lacks_data, depth) = (span.start(), local == "game", depth + 1);
            }
            Token::Attribute { local, value, .. } if lacks_data && local == "data" => {
                let cells = match value.starts_with("version") {
                    true => {
                        Err("this is a game in progress; export the puzzles, with 81 digits in `data`".into())
                    }
                    false => line::cells(&value),
                };
                sink(
                    cells
                        .and_then(|cells| record(line, &cells))
                        .map_err(|cause| source.error(line, cause))?,
                )?;
                lacks_data = false;
            }
            Token::Text { text } | Token::Cdata { text, .. } | Token::Attribute { value: text, .. } => {
                variants::check_text(&text).map_err(|cause| source.error(line, cause))?;
            }
            Token::ElementEnd { .. } if lacks_data => {
                return Err(source.error(line, "the game has no `data`; it holds the 81 cells"));
            }
            Token::ElementEnd { end: ElementEnd::Close(..) | ElementEnd::Empty, .. } => depth -= 1,
            _ => {}
        }
    }
    match depth {
        0 => Ok(()),
        _ => Err(source.error(line, "the XML is never closed; check whether the file was cut short")),
    }
}
