//! The game's script, in which every board stands as
//! `["20260608",{name:"Green Light",I:new Qx(2026,6,8),width:8,height:8,level:"WWWW…"}]`.

mod literal;
#[cfg(test)]
mod tests;

use crate::input::{InputError, Record, Source, dates};
use crate::puzzles::tic_tac_go::Board;
use literal::{Cursor, Value};

const CHANGED: &str = "the script is cut short or its format has changed, so nothing was stored";

/// Whether a text is meant to be the catalogue, right or wrong.
pub(super) fn recognises(source: &Source) -> bool {
    let text = source.text();
    text.match_indices('[').any(|(at, _)| opening(&text[at..]).is_some_and(|(_, mut rest)| rest.eat("{")))
}

/// Reads every entry, or refuses the whole script.
pub(super) fn parse(source: &Source) -> Result<Vec<Record<Board>>, InputError> {
    let text = source.text();
    let (mut records, mut line, mut end, mut is_list) = (Vec::new(), 1, 0, false);
    for (at, _) in text.match_indices('[') {
        let Some((id, mut cursor)) = opening(&text[at..]).filter(|_| at >= end) else { continue };
        // The script has other arrays that start with eight digits.
        let between = &text[end..at];
        let follows_entry = end > 0 && Cursor(between).holds_only(",");
        let looks_like_entry = cursor.starts_with("{") && dates::parse(id).is_ok();
        if !follows_entry && !looks_like_entry {
            continue;
        }
        check_for_strays(source, line, between)?;
        line += between.matches('\n').count();
        let refuse = |cause| source.error(line, format!("{cause}; {CHANGED}")).in_record("board", Some(id));
        records.push(entry(line, id, &mut cursor).map_err(refuse)?);
        is_list |= end == 0 && between.trim_end().ends_with('[');
        end = text.len() - cursor.0.len();
        line += text[at..end].matches('\n').count();
    }
    let rest = &text[end..];
    check_for_strays(source, line, rest)?;
    match records.last() {
        None => Err(source.file_error(format!("it holds no board; {CHANGED}"))),
        Some(last) if !rest.contains(']') && (is_list || rest.trim_start().starts_with([',', '['])) => {
            let id = last.id.as_deref().unwrap_or_default();
            Err(source.error(line, format!("the list of boards breaks off after {id}; {CHANGED}")))
        }
        Some(_) => Ok(records),
    }
}

/// The digits of `["20260608",` and what follows.
fn opening(text: &str) -> Option<(&str, Cursor<'_>)> {
    let quoted = text.strip_prefix('[')?.trim_start().strip_prefix(['"', '\''])?;
    let (id, rest) = quoted.split_at_checked(8)?;
    let mut cursor = Cursor(rest.strip_prefix(['"', '\''])?);
    (id.bytes().all(|byte| byte.is_ascii_digit()) && cursor.eat(",")).then_some((id, cursor))
}

/// The date's field has a minified name, and only repeats the id, so it is passed over like any other.
fn entry(line: usize, id: &str, cursor: &mut Cursor) -> Result<Record<Board>, String> {
    dates::parse(id)?;
    let fields = cursor.object().filter(|_| cursor.eat("]")).ok_or("cannot read this entry")?;
    let field = |name: &str| fields.iter().find(|(key, _)| key == name).map(|(_, value)| value);
    let text = |name| match field(name) {
        Some(Value::Text(text)) => Ok(text.trim()),
        _ => Err(format!("this entry has no text named `{name}`")),
    };
    let side = |name| match field(name) {
        Some(&Value::Count(cells)) => Ok(cells.into()),
        _ => Err(format!("this entry has no small number named `{name}`")),
    };
    let board = Board::from_symbols(text("level")?, side("width")?, side("height")?);
    // What the reader of datasets advises is of no use here.
    let board = board.map_err(|cause| cause.split("; ").next().unwrap_or_default().to_owned())?;
    let name = Some(text("name")?.to_owned()).filter(|name| !name.is_empty());
    Ok(Record { id: Some(id.into()), name, ..Record::new(line, board) })
}

/// Refuses a board that stands outside every entry, since it would otherwise be dropped in silence.
fn check_for_strays(source: &Source, line: usize, text: &str) -> Result<(), InputError> {
    let is_board = |after: &str| {
        let mut cursor = Cursor(after);
        cursor.eat(":")
            && (cursor.eat("\"") || cursor.eat("'"))
            && cursor.0.bytes().take(9).filter(|cell| b"W-XOP".contains(cell)).count() == 9
    };
    match text.match_indices("level").find(|(at, key)| is_board(&text[at + key.len()..])) {
        None => Ok(()),
        Some((at, _)) => Err(source.error(
            line + text[..at].matches('\n').count(),
            format!("a board stands in no entry with a date; {CHANGED}"),
        )),
    }
}
