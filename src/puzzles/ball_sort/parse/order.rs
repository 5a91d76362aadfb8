//! Which end of a tube a file lists first. Few files say, so the user does.

use serde_json::Value;

use crate::input::{Source, Switch};

pub(crate) const TOP_FIRST: Switch =
    Switch::new("top_first", "Stacks are listed from the top down, not from the bottom up");

/// A text's words in lower case. `topFirst` is two, and `top100` is one.
fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (before, letter) in " ".chars().chain(text.chars()).zip(text.chars()) {
        spaced.extend((before.is_lowercase() && letter.is_uppercase()).then_some(' '));
        spaced.extend(letter.to_lowercase());
    }
    spaced.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// The order that a text names in one of the usual phrases: `true` for the top first.
pub(super) fn named(text: &str) -> Option<bool> {
    let words = words(text);
    let runs: Vec<_> = (1..=3).flat_map(|length| words.windows(length).map(<[_]>::concat)).collect();
    let starts_at =
        |end: &str, phrases: [&str; 6]| words == [end] || runs.iter().any(|run| phrases.contains(&&**run));
    let top =
        starts_at("top", ["topfirst", "topballfirst", "toptobottom", "topdown", "fromthetop", "fromtop"]);
    let bottom = starts_at(
        "bottom",
        ["bottomfirst", "bottomballfirst", "bottomtotop", "bottomup", "fromthebottom", "frombottom"],
    );
    (top != bottom).then_some(top)
}

/// Refuses a remark that speaks of another order than the one in use. Prose that speaks of an end and of an order
/// in other words is not interpreted: the user must choose.
pub(super) fn check_remark(text: &str, source: &Source) -> Result<(), &'static str> {
    const OF_START: [&str; 8] = ["first", "left", "leftmost", "index", "start", "starts", "listed", "order"];
    let lower = text.to_lowercase();
    if !["top", "upper", "bottom"].iter().any(|end| lower.contains(end)) {
        return Ok(());
    }
    let words = words(text);
    let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(&&**word));
    let (top, bottom) = (has(&["top", "topmost", "upper", "uppermost"]), has(&["bottom", "bottommost"]));
    let (start, last) = (has(&OF_START), has(&["last"]));
    match (named(text), source.has_switch(TOP_FIRST)) {
        (Some(true), false) => Err("it says that tubes are listed from the top; add --top-first"),
        (Some(false), true) => Err("it says that tubes are listed from the bottom; leave out --top-first"),
        (None, false) if top && (start || last || bottom) || bottom && last => Err(
            "it may say that tubes are listed from the top; remove it if they are not, or else add --top-first",
        ),
        (None, true) if top != bottom && if top { last } else { start && !last } => Err(
            "it may say that tubes are listed from the bottom; remove it if they are not, or else leave out --top-first",
        ),
        _ => Ok(()),
    }
}

/// A text counts as a comment does, however deep in a field it stands.
pub(super) fn check_field(value: &Value, source: &Source) -> Result<(), &'static str> {
    match value {
        Value::String(text) => check_remark(text, source),
        Value::Array(items) => items.iter().try_for_each(|item| check_field(item, source)),
        Value::Object(inner) => inner.values().try_for_each(|item| check_field(item, source)),
        _ => Ok(()),
    }
}
