//! Levels from `.sok`, `.xsb` and plain text collections.

mod rows;
#[cfg(test)]
mod tests;
mod titles;

use super::level::Level;
use crate::input::{InputError, Record, Sink, Source};
use rows::{Line, classify, expand};
use titles::{Gap, Placement, comment_length};

/// The evidence for this puzzle is one drawing near the top: a level, or walls with one player and a box. Tic Tac Go
/// has the same walls and player, but also two Os.
pub(super) fn recognises(source: &Source) -> bool {
    sections(source.head()).any(|Section { rows, .. }| {
        let count = |symbols: [char; 2]| rows.iter().map(|row| row.matches(symbols).count()).sum::<usize>();
        count(['@', '+']) == 1 && count(['$', '*']) > 0 && count(['O', 'o']) < 2
            || expand(&rows).is_ok_and(|rows| Level::new(&rows).is_ok())
    })
}

/// Reads every level, or refuses the whole text.
pub(super) fn read_each(source: &Source, sink: Sink<Level>) -> Result<(), InputError> {
    let placement = Placement::of(sections(source.text()).map(|section| section.gap));
    let mut sections = sections(source.text()).peekable();
    while let Some(Section { gap, line, rows }) = sections.next() {
        let Some(next) = sections.peek() else { break };
        let (id, name) = placement.title(&gap, &next.gap);
        let level = expand(&rows).and_then(|rows| Level::new(&rows));
        let level = level.map_err(|cause| source.error(line, cause).in_record("level", id.or(name)))?;
        sink(Record { id: id.map(Into::into), name: name.map(Into::into), ..Record::new(line, level) })?;
    }
    Ok(())
}

/// A level's lines, with the text before them. The last section has only text.
struct Section<'a> {
    gap: Gap<'a>,
    line: usize,
    rows: Vec<&'a str>,
}

fn sections(text: &str) -> impl Iterator<Item = Section<'_>> {
    let (mut lines, mut is_done) = ((1..).zip(text.lines()).peekable(), false);
    std::iter::from_fn(move || {
        let mut gap = Gap::default();
        while let Some((line, text)) = lines.next() {
            if let Some(length) = comment_length(text, lines.clone().map(|(_, text)| text)) {
                lines.nth(length - 1);
                continue;
            } else if classify(text) != Line::Row {
                gap.add(text);
                continue;
            }
            let mut rows = vec![text];
            // A line of run-length rows is a whole level, unless it ends in the mark between rows.
            let is_whole =
                |row: &str| row.trim_end().split_once('|').is_some() && !row.trim_end().ends_with('|');
            while !rows.last().is_some_and(|row| is_whole(row))
                && let Some((_, row)) = lines.next_if(|(_, row)| classify(row) != Line::Text)
            {
                rows.push(row);
            }
            // Rules of `#` may frame a heading. A level has three rows at least, or a piece to show that it was meant.
            let has_piece = rows.iter().any(|row| {
                row.contains(['@', '$'])
                    || row.contains('+') && row.contains('*')
                    || classify(row) == Line::Row && row.contains(['+', '*', '.'])
            });
            if has_piece || rows.iter().filter(|row| classify(row) == Line::Row).count() >= 3 {
                return Some(Section { gap, line, rows });
            }
        }
        (!std::mem::replace(&mut is_done, true)).then_some(Section { gap, line: 0, rows: Vec::new() })
    })
}
