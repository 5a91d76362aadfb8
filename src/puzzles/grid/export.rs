//! A query as text. A map that has a file is only named, so that no query pays for its size.

use super::map::Map;
use super::query::Query;

/// A scenario of this query alone. It keeps the stated length, from which the units follow.
pub(super) fn scenario(Query { map, start, goal, stated, .. }: &Query) -> String {
    let (above, name) = map.file().map_or_else(|| (map_text(map), "above.map"), |file| (String::new(), file));
    let numbers =
        [map.width(), map.height(), start.x, start.y, goal.x, goal.y].map(|number| number.to_string());
    format!("{above}version 1\n0\t{name}\t{}\t{}\n", numbers.join("\t"), stated.unwrap_or(0.0))
}

/// The same wherever the map is kept, and another once a cell of it changes.
pub(super) fn identity(Query { map, start, goal, .. }: &Query) -> String {
    format!("{} {} {start} {goal}", map.width(), map.digest())
}

fn map_text(map: &Map) -> String {
    let rows = map.cells().chunks(map.width() as usize);
    let symbols =
        rows.flat_map(|row| row.iter().map(|&is_free| if is_free { '.' } else { '@' }).chain(['\n']));
    format!(
        "type octile\nheight {}\nwidth {}\nmap\n{}",
        map.height(),
        map.width(),
        String::from_iter(symbols)
    )
}
