//! Levels from `.sok`, `.xsb`, `.slc` and plain text collections.

mod rows;
mod sections;
mod slc;
#[cfg(test)]
mod tests;
mod titles;

use super::rules::level::Level;
use crate::input::{InputError, Labels, Sink, Source};
use rows::{level, record};
use sections::{Section, sections};
use titles::Placement;

/// The evidence for this puzzle is one drawing near the top: a level, or walls round one player. Tic Tac Go has the
/// same walls and player, but also Os and Xs, and no boxes.
pub(super) fn recognises(source: &Source) -> bool {
    slc::is_one(source)
        || sections(source.head()).any(|Section { rows, .. }| {
            let count = |symbols: &[char]| rows.iter().map(|row| row.matches(symbols).count()).sum::<usize>();
            let is_no_board = match count(&['$', '*']) {
                0 => !source.head().lines().any(is_row_of_a_board) && rows.len() > 2,
                _ => count(&['O', 'o']) < 2,
            };
            count(&['@', '+']) == 1 && is_no_board || level(&rows).is_ok()
        })
}

fn is_row_of_a_board(line: &str) -> bool {
    line.contains(['O', 'X', 'o', 'x']) && line.chars().all(|symbol| "OXWPUBoxwpub#@-., \t".contains(symbol))
}

/// A drawing with a slip in it, or one so large that its pieces lie further down.
pub(super) fn resemblance(source: &Source) -> f32 {
    let is_like = |Section { rows, .. }: Section| {
        let has = |symbols: &[char]| rows.iter().any(|row| row.contains(symbols));
        let is_huge = rows.iter().map(|row| row.len()).sum::<usize>() > source.head().len().max(1 << 16) / 2;
        has(&['#']) && (is_huge || has(&['$', '*']) && has(&['.', '@', '+']))
    };
    if sections(source.head()).any(is_like) { 0.7 } else { 0.0 }
}

/// Reads every level, or refuses the whole text.
pub(super) fn read_each(source: &Source, sink: Sink<Level>) -> Result<(), InputError> {
    if slc::is_one(source) {
        return slc::read(source, sink);
    }
    let placement = Placement::of(sections(source.text()).map(|section| section.gap));
    let (mut sections, mut labels) = (sections(source.text()).peekable(), Labels::default());
    while let Some(Section { gap, line, rows }) = sections.next() {
        let Some(next) = sections.peek() else { break };
        let (label, name) = placement.title(&gap, &next.gap);
        sink(record(source, line, label.map(|label| labels.id(label)), name, &rows))?;
    }
    Ok(())
}
