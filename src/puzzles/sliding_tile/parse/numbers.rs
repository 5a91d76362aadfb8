//! A tray's numbers, however they are separated.

use crate::input::quoted;
use crate::puzzles::sliding_tile::tray::{SIDES, Tray, blank_first, blank_last};

/// What people write for the blank, beside 0.
const BLANKS: [&str; 6] = ["_", "__", ".", "·", "-", "*"];

pub(super) const FORM: &str =
    "write 9, 16 or 25 numbers row by row, with 0 for the blank, as in 1 4 2 3 0 5 6 7 8";

/// The goal of a tray that names none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    BlankFirst,
    BlankLast,
}

impl Goal {
    pub fn tray(self, tiles: Vec<u8>) -> Tray {
        let goal = if self == Self::BlankLast { blank_last(tiles.len()) } else { blank_first(tiles.len()) };
        Tray::new(tiles, goal)
    }
}

/// What stands between spaces, commas, brackets, quotes and the lines of a frame.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_between = |symbol: char| symbol.is_whitespace() || ",;/|[]()\"'│".contains(symbol);
    text.split(is_between).filter(|word| !word.is_empty())
}

pub(super) fn tile(word: &str) -> Option<usize> {
    let is_blank = BLANKS.contains(&word) || word.eq_ignore_ascii_case("x");
    if is_blank { Some(0) } else { word.strip_suffix(".0").unwrap_or(word).parse().ok() }
}

pub(super) fn is_size(cells: usize) -> bool {
    SIDES.into_iter().any(|side| side * side == cells)
}

pub(super) fn is_tray(text: &str) -> bool {
    tiles(text).is_ok()
}

/// The words of a text. The smallest tray may have its digits run together, as in `867/254/301`, also after an id.
pub(super) fn cells(text: &str) -> Vec<&str> {
    // One more than a line can hold, so that a huge one costs nothing.
    let words: Vec<_> = words(text).take(SIDES.end().pow(2) + 2).collect();
    let (id, runs) = words.split_at(usize::from(matches!(words.len(), 2 | 4)));
    let digits: usize = runs.iter().map(|run| run.bytes().filter(u8::is_ascii_digit).count()).sum();
    if digits >= 7 && runs.iter().all(|run| run.is_ascii() && run.len() * runs.len() == 9) && runs.len() < 9 {
        let cells = runs.iter().flat_map(|&run| (0..run.len()).map(move |at| &run[at..=at]));
        id.iter().copied().chain(cells).collect()
    } else {
        words
    }
}

pub(super) fn tiles(text: &str) -> Result<Vec<u8>, String> {
    check_lists(text)?;
    checked(&cells(text))
}

/// Brackets hold all the tiles, or one row each.
pub(super) fn check_lists(text: &str) -> Result<(), String> {
    let lists = || text.split(['[', '(']).skip(1).filter_map(|rest| Some(rest.split_once([']', ')'])?.0));
    let rows = lists().count();
    if rows > 1 && lists().any(|row| words(row).count() != rows) {
        return Err(format!("its {rows} lists are not the rows of a square; {FORM}"));
    }
    Ok(())
}

/// The tiles, if they are each number below their count once.
pub(super) fn checked(words: &[&str]) -> Result<Vec<u8>, String> {
    let number = |word: &&str| tile(word).ok_or_else(|| format!("{} is no tile; {FORM}", quoted(word)));
    let tiles = words.iter().map(number).collect::<Result<Vec<_>, _>>()?;
    let cells = tiles.len();
    if !is_size(cells) {
        let count = if cells > SIDES.end().pow(2) + 1 { "too many".into() } else { cells.to_string() };
        return Err(format!("found {count} numbers; {FORM}"));
    }
    let Some(missing) = (0..cells).find(|tile| !tiles.contains(tile)) else {
        return Ok(tiles.into_iter().map(|tile| tile as u8).collect());
    };
    let is_twice = |tile: usize| tiles.iter().filter(|&&other| other == tile).count() > 1;
    let wrong = tiles.iter().find(|&&tile| tile >= cells || is_twice(tile));
    let wrong = *wrong.expect("a missing tile leaves room for another");
    Err(format!(
        "the tray has {wrong}{} and lacks {missing}; it needs each of 1 to {} once, and 0 for the blank",
        if wrong < cells { " twice" } else { "" },
        cells - 1
    ))
}
