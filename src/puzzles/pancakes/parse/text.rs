//! Stacks in plain text: one a line, with or without an id, below any titles.

use super::rules::check_remark;
use super::sizes::{self, FORM, SEPARATORS, is_list, is_number, words};
use crate::input::{self, InputError, Record, Sink, Source};
use crate::puzzles::pancakes::stack::Stack;

/// How far down the first stack is looked for.
const TITLE_LINES: usize = 50;

/// Whether a title or a comment above the numbers names the puzzle.
pub(super) fn is_titled(source: &Source) -> bool {
    let above = lines(source).take(TITLE_LINES).take_while(|(_, content, _)| is_title(content));
    above
        .map(|(_, title, comment)| [title, comment].concat().to_lowercase())
        .any(|text| text.contains("pancake") || words(&text).eq(["stack"]))
}

/// Whether the first lines are stacks, or else lists of numbers under the puzzle's name.
pub(super) fn resembles(source: &Source) -> bool {
    let lists = || lines(source).take(TITLE_LINES).map(|line| line.1).filter(|content| !is_title(content));
    // Three small numbers are often a stack by chance.
    let is_telling = |stack: Stack| stack.sizes().len() > 3;
    let are_stacks =
        || lists().all(|line| record(0, line).is_ok()) && input::first(source, read).is_some_and(is_telling);
    lists().any(is_list) && (is_titled(source) || are_stacks())
}

pub(super) fn read(source: &Source, sink: Sink<Stack>) -> Result<(), InputError> {
    let mut has_begun = false;
    for (number, content, comment) in lines(source) {
        let refuse = |cause: String| source.error(number, cause);
        check_remark(comment).map_err(refuse)?;
        if words(content).next().is_none() {
            continue;
        } else if !has_begun && is_title(content) {
            check_title(content).map_err(refuse)?;
            continue;
        }
        let is_lone = words(content).count() == 1 && is_number(content);
        if is_lone && !has_begun && lines(source).any(|(below, line, _)| below > number && !is_title(line)) {
            return Err(refuse(format!(
                "a number alone may be a count; give each stack one line, and {FORM}"
            )));
        }
        has_begun = true;
        sink(record(number, content).map_err(refuse))?;
    }
    Ok(())
}

/// Each line's number, content and comment.
fn lines(source: &Source) -> impl Iterator<Item = (usize, &str, &str)> {
    source.lines().map(|(number, line)| {
        let (content, comment) = line.split_at(line.find('#').or(line.find("//")).unwrap_or(line.len()));
        (number, content, comment)
    })
}

/// An id may have more words than its stack has sizes.
fn is_title(line: &str) -> bool {
    2 * words(line).filter(|word| is_number(word)).count() <= words(line).count()
        && !line.split_once(':').is_some_and(|(_, list)| is_list(list) && sizes::stack(list).is_ok())
}

/// Below a header of other columns, the numbers are something else.
fn check_title(title: &str) -> Result<(), String> {
    let names = || title.split(SEPARATORS).filter(|name| words(name).next().is_some());
    if names().count() > 1 && names().all(|name| words(name).count() == 1) {
        return Err("the header has no `stack` column; give that name to the column of sizes".into());
    }
    check_remark(title)
}

/// A number is an id only before a colon, since it could be a size too.
fn record(number: usize, line: &str) -> Result<Record<Stack>, String> {
    let labelled = || line.split_once([' ', '\t']).filter(|_| line.starts_with(char::is_alphabetic));
    let (id, list) = line.split_once(':').or_else(labelled).unwrap_or(("", line));
    check_remark(id)?;
    let cells = || list.split(SEPARATORS).filter(|cell| words(cell).next().is_some());
    let stack = if cells().count() > 1 && cells().any(is_list) {
        Err("the line has several cells; put a header such as `id,stack` above it".into())
    } else {
        sizes::stack(list)
    };
    let stack = stack.map_err(|cause| match list.split_once([' ', '\t']) {
        Some((first, rest)) if id.is_empty() && is_list(rest) && sizes::stack(rest).is_ok() => {
            format!("{cause}. If {first} is an id, write `{first}:`")
        }
        _ => cause,
    })?;
    let id = Some(id.trim()).filter(|id| !id.is_empty()).map(String::from);
    Ok(Record { id, ..Record::new(number, stack) })
}
