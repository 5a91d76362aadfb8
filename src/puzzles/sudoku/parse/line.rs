//! What one line of text holds.

use super::super::grid::{BLANK, Digit};
use crate::input::quoted;

const SEPARATORS: [char; 3] = [',', ';', '\t'];

pub(super) enum Line {
    /// A comment, or a rule between rows.
    Nothing,
    Title,
    Row(Vec<Digit>),
    /// With what follows its 81 cells.
    Puzzle(Vec<Digit>, Tail),
    /// Cells, but not 9 or 81 of them and nothing else.
    Broken(String),
}

#[derive(PartialEq)]
pub(super) enum Tail {
    Comment,
    MoreCells,
}

impl Line {
    /// Rows of a spreadsheet, where a blank is an empty field, count only in a `sheet`.
    pub fn of(text: &str, sheet: bool) -> Self {
        if let Some(row) = sheet_row(text).filter(|_| sheet) {
            return Self::Row(row);
        }
        let text = text.trim().trim_start_matches(['"', '\'']);
        let run: Vec<_> = text.chars().map_while(cell).take(82).collect();
        if run.len() >= 81 {
            return Self::Puzzle(
                run[..81].to_vec(),
                if run.len() > 81 { Tail::MoreCells } else { Tail::Comment },
            );
        }
        let text = text.split('#').next().and_then(|text| text.split("//").next()).unwrap_or(text);
        let symbols = || text.chars().filter(|&symbol| !is_frame(symbol));
        let cells: Vec<_> = symbols().filter_map(cell).collect();
        let count = symbols().count();
        match (symbols().find(|&symbol| cell(symbol).is_none()), cells.len()) {
            (None, 0) => Self::Nothing,
            (None, 9) => Self::Row(cells),
            (None, 81) => Self::Puzzle(cells, Tail::Comment),
            (None, _) => Self::Broken(format!(
                "found {count} cells; a line has the 81 of a puzzle or the 9 of a row, with . or 0 for a blank"
            )),
            (Some(odd), _) => {
                // A puzzle with a typing mistake or another sign for a blank must be refused, not skipped.
                let is_one_sign = symbols().all(|symbol| symbol == odd || cell(symbol).is_some());
                if 3 * cells.len() < 2 * count && cells.len() < 17 && !(is_one_sign && count >= 9) {
                    return Self::Title;
                }
                let odd = quoted(&odd.to_string());
                Self::Broken(format!(
                    "{odd} is no cell; write 1 to 9, and . or 0 for a blank, or start a comment with #"
                ))
            }
        }
    }
}

/// Whether a line is a spreadsheet's row, with clues, and with empty fields or decimal points.
pub(super) fn needs_sheet(text: &str) -> bool {
    let clues = text.chars().filter_map(cell).count();
    clues != 0 && clues != 9 && sheet_row(text).is_some()
}

/// Whether a line is a spreadsheet's row with nothing in it, which may or may not be part of a grid.
pub(super) fn is_empty_row(text: &str) -> bool {
    !text.chars().any(|symbol| cell(symbol).is_some()) && sheet_row(text).is_some()
}

fn sheet_row(text: &str) -> Option<Vec<Digit>> {
    let field = |field: &str| match field.trim().trim_matches('"').as_bytes() {
        [] => Some(BLANK),
        &[symbol] | &[symbol, b'.', b'0'] => cell(symbol.into()),
        _ => None,
    };
    let mut fields = text.split(SEPARATORS);
    let row = fields.by_ref().take(9).map(field).collect::<Option<Vec<_>>>()?;
    (row.len() == 9 && fields.all(|field| field.trim().is_empty())).then_some(row)
}

pub(super) fn cell(symbol: char) -> Option<Digit> {
    if symbol == '.' { Some(BLANK) } else { symbol.to_digit(10).map(|digit| digit as Digit) }
}

/// What is drawn between cells, box-drawing characters included.
pub(super) fn is_frame(symbol: char) -> bool {
    symbol.is_whitespace() || "|-+=,;/\"'[]".contains(symbol) || ('\u{2500}'..='\u{257f}').contains(&symbol)
}
