//! What a file says of a level besides its balls. A field that would change the puzzle is honoured or refused.

use serde_json::Value;

use super::order;
use super::remarks;
use super::slots::{Tube, tallest};
use crate::input::{as_text, quoted, scalar, whole_number};
use crate::puzzles::ball_sort::rules::level::{MAX_CAPACITY, MAX_TUBES};

const VESSELS: [&str; 10] =
    ["testtube", "tube", "bottle", "flask", "vial", "stack", "beaker", "jar", "container", "column"];
const MEASURES: [&str; 12] = [
    "size", "height", "depth", "volume", "limit", "slots", "layers", "segments", "units", "rows", "max", "h",
];
const COUNTING: [&str; 8] = ["numberof", "number", "num", "count", "total", "amount", "nb", "n"];
const OBSTACLES: [&str; 9] =
    ["hidden", "mystery", "unknown", "covered", "locked", "locks", "frozen", "blocked", "obstacle"];
/// Parts of names, and whole names, whose numbers are known to be no capacity.
const LABEL_PARTS: [&str; 24] = [
    "level",
    "stage",
    "puzzle",
    "name",
    "title",
    "index",
    "seed",
    "version",
    "difficult",
    "rating",
    "star",
    "score",
    "rank",
    "colo",
    "optim",
    "best",
    "shortest",
    "pack",
    "world",
    "chapter",
    "date",
    "day",
    "month",
    "week",
];
const LABELS: [&str; 12] =
    ["", "no", "nr", "num", "number", "idx", "lvl", "par", "x", "y", "row", "position"];

/// What a field's name means.
#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Capacity,
    /// A name such as `size`, which some files use for the capacity and others for something else.
    Measure,
    EmptyTubes,
    Tubes,
    TopFirst,
    BottomFirst,
    Order,
    PartialColours,
    /// Balls that cannot be seen, or tubes that cannot be used.
    Obstacle,
    Goal,
    /// An id, a rating, a solution, and whatever else leaves the puzzle as it is.
    Label,
}

impl Meaning {
    /// `tubeCapacity`, `tube_capacity` and `Tube capacity` are one name.
    fn of(name: &str) -> Option<Self> {
        let name: String = name.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
        let vessel = VESSELS.into_iter().find(|vessel| name.contains(vessel));
        let rest = vessel.map_or(name.clone(), |vessel| {
            let plural = format!("{vessel}s");
            let is_plural = name.contains(&plural) && !name.contains("size") && !name.contains("slots");
            name.replacen(if is_plural { &plural } else { vessel }, "", 1)
        });
        let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
        let uncounted = COUNTING.iter().find_map(|word| rest.strip_prefix(word).or(rest.strip_suffix(word)));
        let is =
            |words: &[&str]| words.contains(&&*rest) || uncounted.is_some_and(|rest| words.contains(&rest));
        let measure =
            rest.strip_prefix("maximum").or(rest.strip_prefix("max")).filter(|rest| !rest.is_empty());
        let measure = measure.unwrap_or(&rest);
        let is_measure =
            is(&MEASURES) || MEASURES.contains(&measure) || ["sizes", "heights"].contains(&measure);
        let is_per_vessel = vessel.is_some() && (rest.ends_with("per") || rest.ends_with("ineach"));
        Some(match () {
            () if name.starts_with("partialcolo") => Self::PartialColours,
            () if has(&["capacit", "kapazit"]) || ["cap", "caps"].contains(&measure) || is_per_vessel => {
                Self::Capacity
            }
            () if vessel.is_some() && (is_measure || ["length", "len"].contains(&measure)) => Self::Capacity,
            () if measure == "height" || measure == "balls" && measure != rest => Self::Capacity,
            () if is_measure || has(&["percolo"]) => Self::Measure,
            () if is(&["empty", "empties", "spare", "spares", "free", "extra", "extraempty"]) => {
                Self::EmptyTubes
            }
            () if vessel.is_some() && is(&[""]) => Self::Tubes,
            () if has(&["topfirst", "toptobottom", "topdown"]) || is(&["reversed", "reverse"]) => {
                Self::TopFirst
            }
            () if has(&["bottomfirst", "bottomtotop", "bottomup"]) => Self::BottomFirst,
            () if is(&["order", "ballorder", "orientation", "direction"]) => Self::Order,
            () if has(&OBSTACLES) && !has(&["unlocked"]) => Self::Obstacle,
            () if has(&["goal", "target"]) => Self::Goal,
            () if has(&["move", "step", "time", "search", "solution", "file", "hint", "undo"]) => Self::Label,
            () if name == "k" || has(&["max", "fill", "limit", "size", "height", "volum", "slot"]) => {
                Self::Measure
            }
            () if has(&LABEL_PARTS) && name != "levels"
                || LABELS.contains(&&*name)
                || name.ends_with("id") =>
            {
                Self::Label
            }
            () => return None,
        })
    }
}

#[derive(Clone, Default)]
pub(super) struct Stated {
    pub(super) capacity: Option<usize>,
    pub(super) top_first: Option<bool>,
    pub(super) partial_colours: Option<bool>,
    /// Whether the tubes stand after two counts, in a layout that lists the top ball first.
    pub(super) is_counted: bool,
    /// Numbers to hold against the tubes, each with its field's name.
    numbers: Vec<(Meaning, String, usize)>,
    /// What else may give the capacity, as a refusal calls it, with its numbers.
    hints: Vec<(String, Vec<usize>)>,
}

impl Stated {
    /// Takes in a field, and those inside it.
    pub(super) fn note(&mut self, name: &str, value: &Value) -> Result<(), String> {
        let text = as_text(value).to_lowercase();
        let refuse = |remedy: &str| Err(format!("`{name}` is {}; {remedy}", quoted(&text)));
        match (Meaning::of(name), value) {
            (_, Value::Null) => {}
            _ if text.is_empty() => {}
            (Some(Meaning::Obstacle), _) if is_set(value) => {
                return refuse(
                    "hidden balls and locked tubes are not in these rules, so write the level without",
                );
            }
            (Some(Meaning::Goal), _) if text.starts_with("[[") => {
                return refuse("any tube may end with any colour in these rules, so leave it out");
            }
            (Some(Meaning::Capacity), _) => {
                let list =
                    text.split(|c: char| c.is_whitespace() || "[],;\"".contains(c)).filter(|n| !n.is_empty());
                let numbers = whole_number(&text).map(|number| vec![number]);
                let Some(numbers) = numbers.or_else(|| list.map(whole_number).collect()) else {
                    return refuse("write a whole number");
                };
                if numbers.into_iter().any(|number| *self.capacity.get_or_insert(number) != number) {
                    return refuse("the capacities differ, and in these rules all tubes have the same");
                }
            }
            (Some(meaning @ (Meaning::TopFirst | Meaning::BottomFirst)), _) => {
                self.top_first = Some(is_set(value) == (meaning == Meaning::TopFirst));
            }
            (Some(Meaning::PartialColours), _) => self.partial_colours = Some(is_set(value)),
            (Some(Meaning::Order), Value::String(_)) if whole_number(&text).is_none() => {
                let Some(top_first) = order::named(&text) else {
                    return refuse("write top-to-bottom or bottom-to-top");
                };
                self.top_first = Some(top_first);
            }
            (Some(Meaning::Label), Value::Object(inner)) => {
                let mut known = inner.iter().filter(|(name, _)| Meaning::of(name).is_some());
                known.try_for_each(|(name, value)| self.note(name, value))?;
            }
            (_, Value::Object(inner)) => inner.iter().try_for_each(|(name, value)| self.note(name, value))?,
            (Some(Meaning::Measure), Value::Array(numbers)) => {
                numbers.iter().try_for_each(|number| self.note(name, number))?;
            }
            (Some(meaning), _) => self.numbers.extend(whole_number(&text).map(|n| (meaning, name.into(), n))),
            (None, Value::Array(items)) => {
                items.iter().filter(|item| item.is_object()).try_for_each(|item| self.note(name, item))?;
            }
            (None, _) => match whole_number(&text) {
                Some(number) => self.numbers.push((Meaning::Measure, name.into(), number)),
                None => self.note_remark(&text),
            },
        }
        Ok(())
    }

    /// Takes in a line such as `capacity: 4` or `tubes = 5, height = 4`, and says whether it was one.
    pub(super) fn note_line(&mut self, line: &str) -> Result<bool, String> {
        let settings = settings(line);
        settings.iter().try_for_each(|&(name, value)| self.note(name, &value.into()))?;
        Ok(!settings.is_empty())
    }

    /// Takes in a comment or a title, which may speak of the capacity.
    pub(super) fn note_remark(&mut self, text: &str) {
        let sizes = remarks::sizes(text);
        self.hints.extend((!sizes.is_empty()).then(|| (quoted(text), sizes)));
    }

    /// Takes in the width of a spreadsheet whose last column is empty.
    pub(super) fn note_width(&mut self, width: usize) {
        self.hints.push(("the empty last column".into(), vec![width]));
    }

    /// What the lines above a record say, where the record itself is silent.
    pub(super) fn inherit(&mut self, heading: &Self) {
        self.capacity = self.capacity.or(heading.capacity);
        self.top_first = self.top_first.or(heading.top_first);
        self.partial_colours = self.partial_colours.or(heading.partial_colours);
        self.numbers.extend_from_slice(&heading.numbers);
        self.hints.extend_from_slice(&heading.hints);
    }

    /// Adds the empty tubes that are counted but not listed, and refuses a number that the tubes contradict.
    pub(super) fn reconcile(&self, tubes: &mut Vec<Tube>, line: usize) -> Result<(), String> {
        let capacity = self.capacity.unwrap_or(tallest(tubes)).max(1);
        let needed = tubes.iter().flat_map(Tube::balls).count().div_ceil(capacity);
        let may_be_capacity =
            |number: &usize| self.capacity.is_none() && (capacity + 1..=MAX_CAPACITY).contains(number);
        for (hint, sizes) in &self.hints {
            if !sizes.contains(&capacity) && sizes.iter().any(may_be_capacity) {
                return Err(format!(
                    "{hint} may give the capacity, but the tallest tube is {capacity} high; state `capacity`"
                ));
            }
        }
        let numbers = |wanted| self.numbers.iter().filter(move |(meaning, ..)| *meaning == wanted);
        if let Some((_, name, number)) =
            numbers(Meaning::Measure).find(|(.., number)| may_be_capacity(number))
        {
            return Err(format!(
                "`{name}` is {number}, which may be the capacity, but the tallest tube is {capacity} high; \
                 state `capacity`"
            ));
        }
        for (meaning, name, number) in numbers(Meaning::EmptyTubes).chain(numbers(Meaning::Tubes)) {
            let (listed, empty) = (tubes.len(), tubes.iter().filter(|tube| tube.is_empty()).count());
            let (total, agrees) = match meaning {
                Meaning::Tubes => (*number, *number == listed),
                _ if name.to_lowercase().contains("extra") => (needed + number, *number == 0),
                _ => (needed + number, *number == empty || needed + number == listed),
            };
            if !agrees && listed == needed && (listed..=MAX_TUBES).contains(&total) {
                tubes.resize(total, Tube { line, slots: Vec::new() });
            } else if !agrees {
                return Err(format!(
                    "`{name}` is {number}, but {listed} tubes are listed, {empty} of them empty; list every tube, \
                     and leave it out"
                ));
            }
        }
        Ok(())
    }
}

/// Whether a line holds only fields with a meaning.
pub(super) fn is_setting(line: &str) -> bool {
    !settings(line).is_empty()
}

/// The names and values of a line of fields, which may be a comment. None unless one of them has a meaning.
fn settings(line: &str) -> Vec<(&str, &str)> {
    let is_filler = |c: char| c.is_whitespace() || ":=,;()[]\"#/".contains(c);
    let (mut rest, mut found) = (line.trim_matches(is_filler), Vec::new());
    if let Some((name, value)) =
        rest.split_once([':', '=']).filter(|_| !rest.contains(|c: char| c.is_ascii_digit()))
    {
        let is_wordy = matches!(
            Meaning::of(name),
            Some(Meaning::Order | Meaning::TopFirst | Meaning::BottomFirst | Meaning::PartialColours)
        );
        return if is_wordy { vec![(name, value.trim())] } else { Vec::new() };
    }
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let end = rest[start..].find(char::is_alphabetic).map_or(rest.len(), |length| start + length);
        found.push((rest[..start].trim_matches(is_filler), rest[start..end].trim_matches(is_filler)));
        rest = &rest[end..];
    }
    // `Tube 1: 2 3` is a tube, and `h 4` two balls.
    let has_meaning = |&(name, value): &(&str, &str)| match Meaning::of(name) {
        Some(Meaning::Capacity) => true,
        Some(Meaning::Tubes) => !VESSELS.contains(&&*name.to_lowercase()) && whole_number(value).is_some(),
        Some(Meaning::Measure | Meaning::EmptyTubes) => name.len() > 1 && whole_number(value).is_some(),
        _ => false,
    };
    let is_list = rest.is_empty() && found.iter().all(|(name, _)| name.len() > 1);
    if is_list && found.iter().any(has_meaning) { found } else { Vec::new() }
}

/// Whether a value, or anything in it, is other than false, zero or nothing.
fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(on) => *on,
        Value::Array(items) => items.iter().any(|item| item.is_number() || is_set(item)),
        Value::Object(fields) => fields.values().any(is_set),
        _ => !["", "0", "false", "no", "none", "[]"]
            .contains(&&*scalar(value).unwrap_or_default().to_lowercase()),
    }
}
