//! Pictures side by side in a terminal.

use console::{Alignment, pad_str};

/// The widest that a drawing gets.
pub(super) const COLUMNS: usize = 100;

/// Each picture is given as its lines, and they all have as many. Each is padded to `width`.
pub(super) fn shelf(pictures: &[Vec<String>], width: usize, gutter: &str) -> String {
    let line = |row: usize| {
        let parts = pictures.iter().map(|lines| pad_str(&lines[row], width, Alignment::Left, None));
        parts.collect::<Vec<_>>().join(gutter).trim_end().to_owned() + "\n"
    };
    (0..pictures[0].len()).map(line).collect()
}
