//! Trays in plain text: one a line, with or without a leading id, or drawn as squares.

use super::goals;
use super::numbers::{FORM, cells, check_lists, checked, is_size, is_tray, tile, words};
use super::unstated::Unstated;
use crate::input::{InputError, Record, Sink, Source, quoted};
use crate::puzzles::sliding_tile::tray::{SIDES, Tray};

/// What else a list of numbers may be called.
pub(super) const OTHER_THINGS: [&str; 3] = ["stack", "pancake", "permutation"];

/// The evidence for this puzzle: a whole tray, among the first few.
pub(super) fn begins_with_a_tray(source: &Source) -> bool {
    let (mut lines, mut unstated) = (content(source).take(2 * (2 + SIDES.end())), Unstated::new(source));
    let trays = std::iter::from_fn(|| next_tray(source, &mut lines, &mut unstated).ok()?);
    trays.take(2).any(|tray| tray.is_ok())
}

/// Lines of numbers in some order may be of any puzzle, so a header that calls them something else is believed.
pub(super) fn has_other_header(source: &Source) -> bool {
    let is_title = |(_, line): &(usize, &str)| words(line).all(|word| tile(word).is_none());
    // Only a tray is drawn as a square, whatever its title says.
    let first_row = content(source).take(5).find(|line| !is_title(line));
    if first_row.is_some_and(|(_, row)| SIDES.contains(&cells(row).len())) {
        return false;
    }
    let mut titles = content(source).take(4).take_while(is_title);
    titles.any(|(_, title)| {
        let title = title.to_lowercase();
        let names = || title.split([',', ';', '\t', '|']).map(|name| name.trim_matches([' ', '"']));
        let is_header = names().any(|name| name == "id") || names().count() > 1 && !title.contains(' ');
        is_header && names().filter(|name| !name.is_empty()).count() > 1
            || OTHER_THINGS.iter().any(|word| title.contains(word))
    })
}

pub(super) fn read(source: &Source, unstated: &mut Unstated, sink: Sink<Tray>) -> Result<(), InputError> {
    check_first_id(source)?;
    let (mut lines, mut count) = (content(source), 0_usize);
    // The lines of the trays that are in a goal's order, and of those that stand second in a pair.
    let (mut other_goal, mut second, mut seconds) = (None, None, 0);
    while let Some(record) = next_tray(source, &mut lines, unstated)? {
        count += 1;
        if let Ok(Record { id: None, line, instance: tray, .. }) = &record
            && goals::is_customary(tray.tiles())
        {
            other_goal = other_goal.or((tray.tiles() != tray.goal()).then_some(*line));
            if count.is_multiple_of(2) {
                (second, seconds) = (second.or(Some(*line)), seconds + 1);
            }
        }
        sink(unstated.note(record))?;
    }
    let paired = second.filter(|_| 2 * seconds == count);
    match paired.or(other_goal.filter(|_| count > 1 && unstated.given.is_none())) {
        Some(line) => Err(source.error(line, MAY_BE_A_GOAL)),
        None => Ok(()),
    }
}

const MAY_BE_A_GOAL: &str = r#"these tiles may be the goal of another tray; write {"tiles": […], "goal": […]}, or give each tray a line with an id"#;

/// A number beside the tiles may be an id before them or a length after them. Only one reading gives a tray,
/// unless the first number is also the last.
fn check_first_id(source: &Source) -> Result<(), InputError> {
    let mut lines = content(source).map(|(number, line)| (number, cells(line)));
    match lines.find(|(_, words)| words.iter().all(|word| tile(word).is_some())) {
        Some((number, words)) if is_size(words.len().max(1) - 1) && words.first() == words.last() => {
            let cause =
                format!("the tiles may start or end with {0}; if the first is an id, write `{0}:`", words[0]);
            Err(source.error(number, cause))
        }
        _ => Ok(()),
    }
}

/// The lines without their comments, less those that have no letter or digit, such as a frame's.
fn content(source: &Source) -> impl Iterator<Item = (usize, &str)> {
    let bare = source.lines().map(|(number, line)| (number, line.split('#').next().unwrap_or_default()));
    bare.filter(|(_, line)| line.contains(char::is_alphanumeric))
}

/// The outer error leaves in doubt where the next tray starts, and the inner one does not.
fn next_tray<'a>(
    source: &Source,
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
    unstated: &mut Unstated,
) -> Result<Option<Result<Record<Tray>, InputError>>, InputError> {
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
        if matches!(words[..], [start, _, ..] if is_tray(start)) {
            return Err(refuse(MAY_BE_A_GOAL.into()));
        }
        let has_id = is_size(words.len() - 1);
        let id = has_id.then(|| words.remove(0).trim_end_matches([':', '.']).to_owned());
        let size = stated_side(&words);
        if size.is_some() {
            unstated.doubt(number, "files that start with the tray's size often mean the toy's or a spiral");
            words.clear();
        }
        let side = size.unwrap_or(words.len());
        while SIDES.contains(&side) && words.len() < side * side {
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
        let name =
            title.filter(|_| SIDES.contains(&side)).map(|(_, title)| title.trim_end_matches(':').to_owned());
        return match checked(&words) {
            Ok(tiles) => {
                Ok(Some(Ok(Record { id, name, ..Record::new(number, unstated.goal().tray(tiles)) })))
            }
            // So few numbers may be a part of the next tray.
            Err(cause) if words.len() < 8 => Err(refuse(cause)),
            Err(cause) => Ok(Some(Err(refuse(cause).in_record("tray", id.as_deref())))),
        };
    }
    title.map_or(Ok(None), |(number, text)| Err(source.error(number, no_tray(text))))
}

/// The side that a line such as `3` or `3 3` announces.
fn stated_side(words: &[&str]) -> Option<usize> {
    let is_square = words.len() <= 2 && words.first() == words.last();
    tile(words.first()?).filter(|side| is_square && SIDES.contains(side))
}

fn no_tray(text: &str) -> String {
    format!("{} is no tray; {FORM}", quoted(text))
}
