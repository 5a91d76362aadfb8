//! Trays in plain text: one a line, with or without a leading id, or drawn as squares.

use super::goals;
use super::numbers::{FORM, Goal, cells, check_lists, checked, is_size, tile};
use crate::input::{InputError, Record, Sink, Source, quoted};
use crate::puzzles::sliding_tile::tray::{SIDES, Tray};

/// The evidence for this puzzle: a whole tray, among the first few lines.
pub(super) fn begins_with_a_tray(source: &Source) -> bool {
    let mut lines = content(source).take(2 + SIDES.end());
    next_tray(source, &mut lines, Goal::BlankFirst).is_ok_and(|tray| tray.is_some())
}

pub(super) fn read(source: &Source, goal: Goal, sink: Sink<Tray>) -> Result<(), InputError> {
    let mut lines = content(source);
    std::iter::from_fn(|| next_tray(source, &mut lines, goal).transpose())
        .try_for_each(|record| sink(record?))
}

/// The lines without their comments, less those that have no letter or digit, such as a frame's.
fn content(source: &Source) -> impl Iterator<Item = (usize, &str)> {
    let bare = source.lines().map(|(number, line)| (number, line.split('#').next().unwrap_or_default()));
    bare.filter(|(_, line)| line.contains(char::is_alphanumeric))
}

fn next_tray<'a>(
    source: &Source,
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
    goal: Goal,
) -> Result<Option<Record<Tray>>, InputError> {
    let mut title: Option<(usize, &str)> = None;
    while let Some((number, line)) = lines.next() {
        let (mut words, refuse) = (cells(line), |cause: String| source.error(number, cause));
        let others = words.iter().filter(|word| tile(word).is_none());
        let is_heading = |word: &&&str| goals::LIKELY.contains(&word.to_lowercase().trim_end_matches(':'));
        if let Some(word) = others.clone().find(is_heading) {
            return Err(refuse(goals::refusal(word)));
        } else if 2 * others.count() >= words.len() {
            // So many different digits are a tray with a slip in it.
            if ('0'..='9').filter(|&digit| line.contains(digit)).count() >= 7 {
                return Err(refuse(no_tray(line.trim())));
            }
            title = Some((number, line.trim()));
            continue;
        }
        check_lists(line).map_err(refuse)?;
        let has_id = is_size(words.len() - 1);
        let id = has_id.then(|| words.remove(0).trim_end_matches([':', '.']).to_owned());
        let side = words.len();
        for _ in 1..if SIDES.contains(&side) { side } else { 0 } {
            let (number, row) =
                lines.next().map_or((number, Vec::new()), |(number, row)| (number, cells(row)));
            if row.len() != side {
                return Err(source.error(
                    number,
                    format!("a tray that is {side} wide needs {side} rows of {side} numbers; {FORM}"),
                ));
            }
            words.extend(row);
        }
        let tiles = checked(&words).map_err(|cause| refuse(cause).in_record("tray", id.as_deref()))?;
        let name =
            title.filter(|_| side != tiles.len()).map(|(_, title)| title.trim_end_matches(':').to_owned());
        return Ok(Some(Record { id, name, ..Record::new(number, goal.tray(tiles)) }));
    }
    title.map_or(Ok(None), |(number, text)| Err(source.error(number, no_tray(text))))
}

fn no_tray(text: &str) -> String {
    format!("{} is no tray; {FORM}", quoted(text))
}
