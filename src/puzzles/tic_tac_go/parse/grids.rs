//! Boards from plain text: drawn grids, and boards on one line each.

use super::cells::{self, record, symbols};
use crate::input::{InputError, Record, Sink, Source, quoted};
use crate::puzzles::tic_tac_go::rules::board::{Board, Cell};
use crate::text::distinct;

/// A line's number and text.
type Line<'a> = (usize, &'a str);

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Row,
    WholeBoard,
    Comment,
    Title,
}

/// The share of a line's symbols that are cells.
fn cell_share(line: &str) -> f64 {
    let cells = symbols(line).filter_map(Cell::from_symbol).count();
    cells as f64 / symbols(line).count().max(1) as f64
}

fn kind(line: &str) -> Kind {
    let share = cell_share(line);
    let has_player = symbols(line).any(|symbol| Cell::from_symbol(symbol) == Some(Cell::Player));
    if line.starts_with("//") || line.starts_with('#') && share < 0.75 && line.contains(' ') {
        Kind::Comment
    } else if share < 0.6 || is_capitalised_word(line) {
        // A row with a typing mistake must stay a row, to be refused rather than skipped.
        Kind::Title
    } else if line.trim_matches('/').contains('/') || has_player && cells::is_longer_than_a_row(line) {
        Kind::WholeBoard
    } else {
        Kind::Row
    }
}

/// A title such as `Box` is spelled with cell symbols alone.
fn is_capitalised_word(line: &str) -> bool {
    let rest = line.strip_prefix(|c: char| c.is_ascii_uppercase());
    rest.is_some_and(|rest| rest.len() > 1 && rest.bytes().all(|letter| letter.is_ascii_lowercase()))
}

/// Whether a field's text is nearly all cells, and not a word that happens to be spelled with them.
pub(super) fn could_be_cells(text: &str) -> bool {
    let has = |cell| symbols(text).any(|symbol| Cell::from_symbol(symbol) == Some(cell));
    let is_mixed = has(Cell::Floor) || cells::is_longer_than_a_row(text);
    cell_share(&text.replace("\\n", "/").replace(['[', ']'], "")) >= 0.7
        && is_mixed
        && [Cell::Player, Cell::O, Cell::X].into_iter().any(has)
}

/// Whether some lines are nearly all cells, with a mix of cells that a list of colours would not have.
pub(super) fn has_rows(text: &str) -> bool {
    let text = text.replace(['[', ']'], "");
    let lines = text.lines().filter(|line| matches!(kind(line), Kind::Row | Kind::WholeBoard));
    let found: Vec<_> = lines.flat_map(symbols).map(Cell::from_symbol).collect();
    let count = |cell| found.iter().filter(|&&found| found == cell).count();
    let has = |cell| count(Some(cell)) > 0;
    let one_player = count(Some(Cell::Player)) == 1;
    // Sokoban has the same walls and player, but no Os or Xs, and a board has some in any 64 cells.
    let has_pieces = 64 * (count(Some(Cell::O)) + count(Some(Cell::X))) >= found.len();
    let has_box = |line: &str| line.starts_with('#') && line.ends_with('#') && line.contains(['$', '*']);
    5 * count(None) < found.len()
        && has_pieces
        && (count(Some(Cell::O)) >= 2 || !text.lines().map(str::trim).any(has_box))
        && cells::are_few_players(count(Some(Cell::Player)), found.len())
        && (one_player || has(Cell::X) || has(Cell::O) && count(Some(Cell::Floor)) > count(Some(Cell::O)))
}

/// Whether the first board is drawn a row a line.
pub(super) fn is_drawn(text: &str) -> bool {
    text.lines().map(kind).find(|kind| matches!(kind, Kind::Row | Kind::WholeBoard)) == Some(Kind::Row)
}

pub(super) fn read(source: &Source, sink: Sink<Board>) -> Result<(), InputError> {
    source.lines().try_for_each(|(number, line)| source.check_instance_size(number, line))?;
    let lines = source.lines().filter(|(_, line)| symbols(line).next().is_some());
    // In a double-spaced file it takes a wider gap to end a board.
    let rows = lines.clone().filter(|(_, line)| kind(line) == Kind::Row).map(|(number, _)| number);
    let spacing = rows.clone().zip(rows.skip(1)).map(|(above, below)| below - above).min().unwrap_or(1);

    let mut lines = lines.peekable();
    let mut has_boards = false;
    let mut title: Option<Line> = None;
    while let Some((number, line)) = lines.next() {
        let record = match kind(line) {
            Kind::Comment => continue,
            Kind::Title => {
                // A heading of several lines may open the file, but further down it would hide a lost board.
                let is_lost = |&(_, earlier): &Line| has_boards || may_be_a_row(earlier, line);
                if let Some(earlier) = title.replace((number, line)).filter(is_lost) {
                    return Err(not_a_board(source, earlier));
                }
                if cells::is_longer_than_a_row(line) && may_be_cells(line) {
                    return Err(not_a_board(source, (number, line)));
                }
                continue;
            }
            Kind::WholeBoard => whole_board(source, (number, line)),
            Kind::Row => {
                let (mut grid, mut last) = (vec![(number, line)], number);
                while let Some(next) = lines.next_if(|&(number, _)| number - last <= spacing) {
                    last = next.0;
                    grid.extend((kind(next.1) != Kind::Comment).then_some(next));
                }
                match title.filter(|&(above, title)| number - above <= spacing && may_be_a_row(title, line)) {
                    Some((above, title)) => Err(source.error(
                        above,
                        format!(
                            "{} may be a title or a row; draw a row with W, -, X, O and P, or start a comment with \"# \"",
                            quoted(title)
                        ),
                    )),
                    None => drawn_board(source, &grid),
                }
            }
        };
        let name = title.take().map(|(_, title)| title.trim_end_matches([',', ';', ':']).to_owned());
        sink(record.map(|record| Record { name, ..record }))?;
        has_boards = true;
    }
    title.map_or(Ok(()), |title| Err(not_a_board(source, title)))
}

/// Whether a title could be cells in other symbols: it is no word, no date and no rule.
fn may_be_cells(title: &str) -> bool {
    let strange =
        title.chars().filter(|&symbol| symbol.is_alphabetic() && Cell::from_symbol(symbol).is_none());
    let letters = distinct(strange.flat_map(char::to_lowercase)).len();
    let is_word = letters > 1 || letters == 1 && is_capitalised_word(title);
    let is_date = title.starts_with("20") && title.matches(char::is_numeric).count() == 8;
    let is_rule = title.chars().all(|symbol| "=*~+-".contains(symbol));
    let is_prose = title.contains(' ') && title.split(' ').any(|word| symbols(word).count() > 1);
    !(is_word || is_date || is_rule || is_prose)
}

fn may_be_a_row(title: &str, below: &str) -> bool {
    symbols(title).count() == symbols(below).count() && may_be_cells(title)
}

fn whole_board(source: &Source, (number, line): Line) -> Result<Record<Board>, InputError> {
    let record = cells::board(line, None, None).and_then(|rows| record(number, &rows));
    record.map_err(|cause| source.error(number, cause))
}

fn drawn_board(source: &Source, grid: &[Line]) -> Result<Record<Board>, InputError> {
    // No row is this long, so it is a board on one line that lacks its player.
    let count = symbols(grid[0].1).count();
    if count >= 16 && count.isqrt().pow(2) == count {
        whole_board(source, grid[0])?;
    }
    let draws_floor = grid.iter().any(|(_, line)| line.contains(['-', '.']));
    let mut rows = Vec::new();
    for &(number, line) in grid {
        if !draws_floor && has_gap(line) {
            return Err(source.error(number, "the row has a gap; write - for each floor cell"));
        }
        cells::push_row(&mut rows, line).map_err(|cause| source.error(number, cause))?;
    }
    let first = grid[0].0;
    record(first, &rows).map_err(|cause| source.error(first, cause))
}

/// Whether spaces or empty spreadsheet cells seem to stand for floor, rather than between all cells alike.
fn has_gap(line: &str) -> bool {
    let separators = [',', ';', '\t'];
    if line.contains(separators) {
        line.split(separators).any(|cell| cell.trim_matches([' ', '"', '\'']).is_empty())
    } else {
        line.contains("  ") || line.contains(' ') && line.split(' ').any(|cells| cells.len() > 1)
    }
}

fn not_a_board(source: &Source, (number, line): Line) -> InputError {
    let cause = format!(
        "{} is not a board or the title of one; draw rows of W, -, X, O and P, or start a CSV file with a header \
         that names a `puzzle` column",
        quoted(line),
    );
    source.error(number, cause)
}
