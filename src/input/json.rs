//! Records from JSON and JSON Lines, each with its line.

use serde_json::value::RawValue;
use serde_json::{Deserializer, Value, from_str};

use super::source::INSTANCE_BYTES;
use super::{InputError, Item, Source};

const MAX_DEPTH: usize = 64;

pub(crate) fn is_json(source: &Source) -> bool {
    skip_filler(source.text()).starts_with(['[', '{'])
}

/// The comments between records, with their lines.
pub(crate) fn comments(source: &Source) -> impl Iterator<Item = (usize, &str)> {
    source.lines().filter(|(_, line)| is_comment(line))
}

fn is_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}

/// Whether a key of this name stands near the start. It works on broken JSON too.
pub(crate) fn has_key(source: &Source, name: &str) -> bool {
    after_key(source, name).is_some()
}

/// What follows the first key of this name, near the start.
pub(crate) fn after_key<'a>(source: &'a Source, name: &str) -> Option<&'a str> {
    let head = source.head();
    head.to_ascii_lowercase().match_indices(name).find_map(|(start, _)| {
        let is_whole = !head[..start].ends_with(|c: char| c.is_alphanumeric() || c == '_');
        head[start + name.len()..].trim_start_matches(['"', '\'', ' ']).strip_prefix(':').filter(|_| is_whole)
    })
}

/// Whether the text starts with well-formed JSON.
pub(crate) fn starts_well(source: &Source) -> bool {
    let mut values = Deserializer::from_str(skip_filler(source.text())).into_iter::<&RawValue>();
    values.next().is_some_and(|value| value.is_ok())
}

/// Whether the text starts as an array of arrays.
pub(crate) fn is_nested_array(source: &Source) -> bool {
    inside_array(skip_filler(source.text())).and_then(inside_array).is_some()
}

/// Calls `read` on every record, with its line.
///
/// The text is any number of values. An array of objects, of arrays of arrays, or whose first element
/// `is_whole` is a list of records; any other value is one record. Only one record at a time is held as a tree.
pub(crate) fn read_each(
    source: &Source,
    is_whole: Option<fn(&Value) -> bool>,
    mut read: impl FnMut(usize, Item) -> Result<(), InputError>,
) -> Result<(), InputError> {
    check_depth(source)?;
    // Slices of the text are asked for in order, so one pass over it finds their lines.
    let (mut counted, mut line) = (0, 1);
    let mut line_of = |slice: &str| {
        let start = slice.as_ptr().addr() - source.text().as_ptr().addr();
        line += source.text()[std::mem::replace(&mut counted, start)..start].matches('\n').count();
        line
    };
    let mut rest = skip_filler(source.text());
    while !rest.is_empty() {
        let line = line_of(rest);
        let mut stream = Deserializer::from_str(rest).into_iter::<&RawValue>();
        let value = stream.next().expect("the text is not blank");
        let value = value.map_err(|error| syntax_error(source, line, &error))?;
        rest = skip_filler(&rest[stream.byte_offset()..]);
        let values = if is_list(value.get(), is_whole) { from_str(value.get()) } else { Ok(vec![value]) };
        for value in values.map_err(|error| syntax_error(source, line, &error))? {
            let (line, text) = (line_of(value.get()), value.get());
            source.check_instance_size(line, text)?;
            let item = match text.starts_with('{') {
                true => from_str(text).map(Item::Named),
                false => from_str(text).map(Item::Bare),
            };
            read(line, item.map_err(|error| syntax_error(source, line, &error))?)?;
        }
    }
    Ok(())
}

fn is_list(value: &str, is_whole: Option<fn(&Value) -> bool>) -> bool {
    inside_array(value).is_some_and(|first| {
        first.starts_with(['{', ']'])
            || inside_array(first).and_then(inside_array).is_some()
            || is_whole.is_some_and(|is_whole| first_value(first).as_ref().is_some_and(is_whole))
    })
}

/// The value that a text starts with. `None` also if it is too long for an instance.
pub(crate) fn first_value(text: &str) -> Option<Value> {
    Deserializer::from_str(&text[..text.floor_char_boundary(INSTANCE_BYTES)]).into_iter().next()?.ok()
}

fn inside_array(text: &str) -> Option<&str> {
    text.strip_prefix('[').map(str::trim_start)
}

/// Skips what people leave between records: white space, commas and comment lines.
fn skip_filler(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
        if !is_comment(text) {
            return text;
        }
        text = text.split_once('\n').map_or("", |(_, rest)| rest);
    }
}

fn check_depth(source: &Source) -> Result<(), InputError> {
    let mut depth = 0usize;
    for (number, line) in source.lines() {
        // A JSON string cannot span lines, so a stray quote misleads this for one line at most.
        let (mut in_string, mut escaped) = (false, false);
        for byte in line.bytes() {
            match byte {
                _ if escaped => escaped = false,
                b'\\' => escaped = true,
                b'"' => in_string = !in_string,
                b'[' | b'{' if !in_string => depth += 1,
                b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth > MAX_DEPTH {
                let cause = format!("brackets nest more than {MAX_DEPTH} levels deep; close or flatten them");
                return Err(source.error(number, cause));
            }
        }
    }
    Ok(())
}

/// Places an error from a value that starts on `first_line`.
fn syntax_error(source: &Source, first_line: usize, error: &serde_json::Error) -> InputError {
    if error.is_eof() {
        let cause = "the JSON that starts here is never closed; check whether the file was cut short";
        return source.error(first_line, cause);
    }
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    let place = match error.line() {
        0 | 1 => String::new(),
        _ => format!(" at column {}, in the value that starts on line {first_line}", error.column()),
    };
    let cause = format!("broken JSON: {cause}{place}; check its commas, brackets and double quotes");
    source.error(first_line + error.line().saturating_sub(1), cause)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str) -> Result<Vec<usize>, String> {
        let mut lines = Vec::new();
        let read = read_each(&Source::new("a", text), None, |line, _| {
            lines.push(line);
            Ok(())
        });
        read.map(|()| lines).map_err(|error| error.to_string())
    }

    #[test]
    fn records_know_their_lines_in_an_array_and_in_json_lines() {
        assert_eq!(lines("[\n {\"a\":\n 1},\n\n {}, {}\n]").unwrap(), [2, 5, 5]);
        assert_eq!(lines("# made today\n{},\n\n{}\n// end").unwrap(), [2, 4]);
    }

    #[test]
    fn an_array_of_rows_is_one_record_and_an_array_of_those_is_a_list() {
        assert_eq!(lines("[[],\n[1]]").unwrap(), [1]);
        assert_eq!(lines("[[[1]],\n[[2]]]").unwrap(), [1, 2]);
        assert!(lines("[ ]").unwrap().is_empty());
    }

    #[test]
    fn broken_json_is_refused_at_its_line_in_the_file() {
        assert!(lines("{}\n{}\n{\"a\" 1}").unwrap_err().starts_with("a, line 3: broken JSON: expected `:`"));
        assert!(lines("{}\n{\"a\": 1\n{}").unwrap_err().contains("starts on line 2"));
        assert!(lines("{}\n{\"a\": [1\n").unwrap_err().starts_with("a, line 2: the JSON that starts here"));
    }

    #[test]
    fn nesting_stops_at_64_levels_outside_strings() {
        let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
        assert_eq!(lines(&nested(64)).unwrap(), [1]);
        assert!(lines(&nested(65)).unwrap_err().contains("more than 64 levels"));
        assert_eq!(lines(&format!(r#"{{"a": "\"{}"}}"#, nested(99))).unwrap(), [1]);
    }

    #[test]
    fn a_record_over_a_mebibyte_is_refused_but_a_list_that_long_is_not() {
        let record = |length| format!(r#"{{"a": "{}"}}"#, "x".repeat(length));
        assert!(lines(&record(1 << 20)).unwrap_err().contains("over 1 MiB"));
        assert_eq!(lines(&format!("[{0},\n{0}]", record(1 << 19))).unwrap(), [1, 2]);
    }
}
