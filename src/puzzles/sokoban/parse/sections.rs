//! Where the levels of a text start and end.

use std::iter::Peekable;

use super::rows::{Line, classify};
use super::titles::{Gap, comment_length};

/// A level's lines, with the text before them. The last section has only text.
pub(super) struct Section<'a> {
    pub gap: Gap<'a>,
    pub line: usize,
    pub rows: Vec<&'a str>,
}

pub(super) fn sections(text: &str) -> impl Iterator<Item = Section<'_>> {
    let (mut lines, mut is_done) = ((1..).zip(text.lines()).peekable(), false);
    std::iter::from_fn(move || {
        let mut gap = Gap::default();
        while let Some(&(line, text)) = lines.peek() {
            if let Some(length) = comment_length(text, lines.clone().skip(1).map(|(_, text)| text)) {
                lines.nth(length);
                continue;
            } else if classify(text) != Line::Row {
                gap.add(text);
                lines.next();
                continue;
            }
            let rows = drawing(&mut lines);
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

/// The rows of one level. Empty rows look like a rule between two levels, so they join only an ornament to a level.
fn drawing<'a>(lines: &mut Peekable<impl Iterator<Item = (usize, &'a str)> + Clone>) -> Vec<&'a str> {
    let is_ornament = |rows: &[&str]| {
        rows.iter()
            .all(|row| classify(row) == Line::Row && !row.contains(['@', '+', '$', '.', 'p', 'P', 'b']))
    };
    let mut rows = unbroken(lines);
    let mut is_bare = is_ornament(&rows);
    loop {
        let mut ahead = lines.clone();
        let empty = std::iter::from_fn(|| ahead.next_if(|(_, row)| classify(row) == Line::Empty));
        let empty: Vec<_> = empty.map(|(_, row)| row).collect();
        if empty.is_empty() || ahead.peek().is_none_or(|(_, row)| classify(row) != Line::Row) {
            return rows;
        }
        let below = unbroken(&mut ahead);
        if !is_bare && !is_ornament(&below) {
            return rows;
        }
        is_bare &= is_ornament(&below);
        rows.extend(empty.into_iter().chain(below));
        *lines = ahead;
    }
}

fn unbroken<'a>(lines: &mut Peekable<impl Iterator<Item = (usize, &'a str)>>) -> Vec<&'a str> {
    // A line of run-length rows is a whole level, unless it ends in the mark between rows.
    let is_whole = |row: &&str| row.contains('|') && !row.trim_end().ends_with('|');
    let mut rows = Vec::new();
    while !rows.last().is_some_and(is_whole)
        && let Some((_, row)) = lines.next_if(|(_, row)| matches!(classify(row), Line::Row | Line::Doubtful))
    {
        rows.push(row);
    }
    rows
}
