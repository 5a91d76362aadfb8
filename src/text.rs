//! Numbers and users' text, as people read them.

use std::collections::HashSet;
use std::hash::Hash;

use crate::input;

/// Also without the two non-characters that XML forbids.
pub(crate) fn printable(text: &str) -> String {
    input::printable(text).replace(['\u{fffe}', '\u{ffff}'], "")
}

/// Lower-case letters, digits and single hyphens.
pub(crate) fn slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut slug = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
    slug.truncate(80);
    if slug.is_empty() { "results".into() } else { slug }
}

/// The first of each value, in order.
pub(crate) fn distinct<T: Clone + Eq + Hash>(values: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = HashSet::new();
    values.into_iter().filter(|value| seen.insert(value.clone())).collect()
}

/// The most that a message lists. More would bury it.
pub(crate) const MAX_NAMED: usize = 10;

/// The first few names, and how many more there are.
pub(crate) fn some_of(names: impl ExactSizeIterator<Item = String>, separator: &str) -> String {
    first_of(names.len(), names, separator)
}

/// As [`some_of`], for `count` names of which only the first need be at hand.
pub(crate) fn first_of(count: usize, names: impl Iterator<Item = String>, separator: &str) -> String {
    let more = count.saturating_sub(MAX_NAMED);
    let rest = (more > 0).then(|| format!("and {} more", grouped(more as u64)));
    names.take(MAX_NAMED).chain(rest).collect::<Vec<_>>().join(separator)
}

pub(crate) fn plural(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count as u64), if count == 1 { "" } else { "s" })
}

pub(crate) fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// With up to six decimals.
pub(crate) fn grouped_cost(cost: f64) -> String {
    let text = decimal(cost, 6);
    grouped((cost + 5e-7) as u64) + text.find('.').map_or("", |point| &text[point..])
}

/// Three significant figures, or all the whole ones, without trailing zeros.
pub(crate) fn figures(value: f64) -> String {
    let decimals = [100.0, 10.0, 1.0, 0.1, 0.01, 0.001].iter().take_while(|&&step| value < step).count();
    decimal(value, decimals)
}

/// At most `decimals` places.
pub(crate) fn decimal(value: f64, decimals: usize) -> String {
    let text = format!("{value:.decimals$}");
    if decimals == 0 { text } else { text.trim_end_matches('0').trim_end_matches('.').to_owned() }
}

pub(crate) fn time(milliseconds: f64) -> String {
    scaled(milliseconds * 1000.0, 1000.0, &[" µs", " ms", " s"])
}

pub(crate) fn count(value: f64) -> String {
    scaled(value, 1000.0, &["", "k", "M", "G", "T"])
}

pub(crate) fn bytes(value: f64) -> String {
    scaled(value, 1024.0, &[" B", " KiB", " MiB", " GiB", " TiB"])
}

fn scaled(value: f64, step: f64, units: &[&str]) -> String {
    match units {
        [_, larger @ ..] if !larger.is_empty() && value.round() >= step => scaled(value / step, step, larger),
        _ => figures(value) + units[0],
    }
}

pub(crate) fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_take_the_largest_unit_that_fits() {
        assert_eq!([0.0421, 0.9996, 12.34, 1_800_000.0].map(time), ["42.1 µs", "1 ms", "12.3 ms", "1800 s"]);
        assert_eq!([0.0, 100.0, 1250.0, 999_600.0].map(count), ["0", "100", "1.25k", "1M"]);
        assert_eq!([1023.0, 1536.0, 2_147_483_648.0].map(bytes), ["1023 B", "1.5 KiB", "2 GiB"]);
        assert_eq!(grouped(5_000_012), "5,000,012");
    }
}
