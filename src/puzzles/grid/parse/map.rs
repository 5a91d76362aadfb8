//! The text of a `.map` file.

use super::scenario;
use crate::input::{InputError, Source, quoted};
use crate::puzzles::grid::map::Map;

const FORM: &str = "a map starts with the lines `type octile`, `height H`, `width W` and `map`";

/// The one word after `key`, if a line starts with that. It may be empty.
pub(super) fn value<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let mut words = line.split_whitespace();
    let value = words.next()?.eq_ignore_ascii_case(key).then(|| words.next().unwrap_or_default());
    value.filter(|_| words.next().is_none())
}

/// Takes a map from the lines, up to their end or to the line that opens a scenario.
pub(super) fn read<'a>(
    source: &Source,
    lines: &mut (impl Iterator<Item = (usize, &'a str)> + Clone),
) -> Result<Map, InputError> {
    let [width, height] = header(source, lines)?;
    let (mut free, mut rows) = (Vec::with_capacity(width * height), 0);
    while let Some((number, row)) = lines.clone().next().filter(|(_, row)| scenario::version(row).is_none()) {
        lines.next();
        rows += 1;
        let checked = match rows > height {
            true => {
                Err(format!("the map goes on past its `height` of {height}; correct that, or remove this"))
            }
            false => check(row, width),
        };
        checked.map_err(|cause| source.error(number, cause))?;
        free.extend(row.bytes().map(|symbol| matches!(symbol, b'.' | b'G' | b'g')));
    }
    if rows < height {
        let cause =
            format!("the map's `height` is {height}, but its rows number {rows}; it may be cut short");
        return Err(source.file_error(cause));
    }
    Ok(Map::new(width, free))
}

/// The width and the height.
fn header<'a>(
    source: &Source,
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<[usize; 2], InputError> {
    let (mut has_type, mut size) = (false, [None; 2]);
    for (number, line) in lines {
        let refuse = |cause: String| source.error(number, cause);
        let side = ["width", "height"]
            .iter()
            .zip(&mut size)
            .find_map(|(key, side)| Some((key, side, value(line, key)?)));
        if let Some((key, side @ None, word)) = side {
            let most = Map::MAX_SIDE;
            let cells = word.parse().ok().filter(|cells| (1..=most).contains(cells));
            let cause = || format!("`{key}` is {}; a map has 1 to {most} cells each way", quoted(word));
            *side = Some(cells.ok_or_else(|| refuse(cause()))?);
        } else if let Some(kind) = value(line, "type") {
            if !kind.eq_ignore_ascii_case("octile") {
                return Err(refuse(format!(
                    "the map's type is {}; only `type octile` is read",
                    quoted(kind)
                )));
            }
            has_type = true;
        } else if let (Some(""), true, [Some(width), Some(height)]) = (value(line, "map"), has_type, size) {
            return Ok([width, height]);
        } else if has_type || size != [None; 2] {
            // Only above the header is another line a title.
            return Err(refuse(format!("{} is out of place; {FORM}", quoted(line))));
        }
    }
    Err(source.file_error(format!("it is not a map; {FORM}")))
}

fn check(row: &str, width: usize) -> Result<(), String> {
    let is_known = |symbol: u8| matches!(symbol.to_ascii_uppercase(), b'.' | b'G' | b'@' | b'O' | b'T');
    let Some(x) = row.bytes().position(|symbol| !is_known(symbol)) else {
        let cause =
            || format!("this row is {} wide, but the map's `width` is {width}; make them agree", row.len());
        return if row.len() == width { Ok(()) } else { Err(cause()) };
    };
    let what = match row[x..].chars().next().unwrap_or_default() {
        'S' | 's' => "swamp (`S`), whose rules are not supported".into(),
        'W' | 'w' => "water (`W`), whose rules are not supported".into(),
        other => format!("{other:?}, which is no cell of a map"),
    };
    Err(format!(
        "at x = {x} is {what}; write `.` or `G` for a free cell, and `@`, `O` or `T` for a blocked one"
    ))
}
