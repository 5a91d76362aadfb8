//! Which lines draw a level, and their run-length encoding.

use crate::input::{InputError, Record, Source, quoted};
use crate::puzzles::sokoban::rules::level::{Level, MOST_SIDE};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Line {
    Row,
    /// A row if it follows one: it has no wall, or is drawn like a row but for a slip or a remark.
    Doubtful,
    /// Nothing but floor, drawn with `-` or `_`. A lone `-` is too short for a rule, and counts as doubtful.
    Empty,
    Text,
}

/// The usual symbol for one that files use. The letters are for mail, which mangled the others.
fn usual(symbol: char) -> Option<u8> {
    match symbol {
        '#' | '$' | '.' | '*' | '@' | '+' => Some(symbol as u8),
        ' ' | '\u{a0}' | '-' | '_' => Some(b' '),
        'p' => Some(b'@'),
        'P' => Some(b'+'),
        'b' => Some(b'$'),
        'B' => Some(b'*'),
        _ => None,
    }
}

pub(super) fn classify(line: &str) -> Line {
    let is_count = |symbol: char| symbol.is_ascii_digit() || "()|".contains(symbol);
    let is_strange = |symbol: char| usual(symbol).is_none() && !is_count(symbol);
    let slips = line.trim().matches(is_strange).count();
    let inner = line.trim().trim_matches(|symbol| usual(symbol) == Some(b' ') || "()|".contains(symbol));
    let first = inner.trim_start_matches(|symbol| is_count(symbol) || usual(symbol) == Some(b' '));
    let is_walled = first.starts_with(['#', '*', '$', '.']) && inner.ends_with(['#', '*', '$', '.']);
    let is_encoded = first.starts_with('#') && inner.contains('|') && inner.contains(['@', '+', '$']);
    let before_slip = first.split(is_strange).next().unwrap_or_default();
    let starts_as_row = [&['#'][..], &['@', '+'], &['$', '*']].iter().all(|&kind| before_slip.contains(kind));
    let floor = line.trim().trim_start_matches(|symbol: char| symbol.is_ascii_digit()).trim_end_matches('|');
    match (slips == 0, is_walled && inner.contains('#')) {
        (true, true) => Line::Row,
        // A level on one line must be refused for its slip, not taken for a title.
        _ if is_encoded && slips <= 2 => Line::Row,
        _ if starts_as_row => Line::Doubtful,
        (false, true) if first.starts_with('#') && inner.ends_with('#') => Line::Doubtful,
        (true, false)
            if !line.trim().is_empty()
                && !line.contains(|symbol: char| symbol.is_alphanumeric())
                && line.contains(['#', '*', '@', '$']) =>
        {
            Line::Doubtful
        }
        (true, false) if line.trim() == "-" => Line::Doubtful,
        _ if !floor.is_empty() && floor.chars().all(|symbol| usual(symbol) == Some(b' ')) => Line::Empty,
        _ => Line::Text,
    }
}

pub(super) fn level(lines: &[&str]) -> Result<Level, String> {
    Level::new(&expand(lines)?)
}

/// The level that starts on `line`. A refusal calls it by its id, or else by its name.
pub(super) fn record(
    source: &Source,
    line: usize,
    id: Option<String>,
    name: Option<&str>,
    lines: &[&str],
) -> Result<Record<Level>, InputError> {
    let refuse = |cause| source.error(line, cause).titled("level", name).in_record("level", id.as_deref());
    let level = level(lines).map_err(refuse)?;
    Ok(Record { id, name: name.map(Into::into), ..Record::new(line, level) })
}

/// The rows of these lines in the usual symbols, as in `3#|#2(-$)` for `###` and `# $ $`.
fn expand(lines: &[&str]) -> Result<Vec<Vec<u8>>, String> {
    let rows = lines.iter().flat_map(|line| line.trim_end().trim_end_matches('|').split('|'));
    if rows.clone().nth(MOST_SIDE).is_some() {
        return Err(format!("it has too many rows; a level is at most {MOST_SIDE} each way"));
    }
    rows.map(|row| expand_row(&mut row.chars(), 0)).collect()
}

fn expand_row(symbols: &mut std::str::Chars<'_>, depth: usize) -> Result<Vec<u8>, String> {
    let (mut row, mut count) = (Vec::new(), None::<usize>);
    while let Some(symbol) = symbols.next() {
        let run = match (symbol, symbol.to_digit(10)) {
            (_, Some(digit)) => {
                count = Some((10 * count.unwrap_or(0) + digit as usize).min(4 * MOST_SIDE));
                continue;
            }
            ('(', _) if depth < 8 => expand_row(symbols, depth + 1)?,
            (')', _) if depth > 0 => return Ok(row),
            ('\t', _) => return Err("a row has a tab, whose width is not known; use spaces".into()),
            _ => vec![usual(symbol).ok_or_else(|| {
                format!(
                    "{} is no square; a level is drawn with # $ . * @ + and spaces",
                    quoted(&symbol.to_string())
                )
            })?],
        };
        row.extend(run.repeat(count.take().unwrap_or(1)));
        // Room for an indent.
        if row.len() > 3 * MOST_SIDE {
            return Err(format!("a row is too long; a level is at most {MOST_SIDE} each way"));
        }
    }
    if depth > 0 || count.is_some() {
        Err("a row ends inside a bracket or after a count".into())
    } else {
        Ok(row)
    }
}
