//! Limits as people write them, in a config or on the command line.

use std::time::Duration;

use bytesize::ByteSize;

use crate::input::quoted;

/// A bare number is seconds.
pub(crate) fn time(text: &str) -> Result<Duration, String> {
    let time = match text.trim().parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        // In upper case, `M` would be months.
        Err(_) => humantime::parse_duration(&text.trim().to_lowercase()).ok(),
    };
    time.filter(|time| !time.is_zero()).ok_or_else(|| refusal(text, "a time", "500ms, 10s or 2min"))
}

pub(crate) fn expansions(text: &str) -> Result<u64, String> {
    let digits = text.trim().replace('_', "").to_lowercase();
    let scaled = [("k", "e3"), ("m", "e6"), ("g", "e9")]
        .iter()
        .find_map(|(suffix, power)| Some(digits.strip_suffix(suffix)?.to_owned() + power));
    let whole = |number: f64| (number.fract() == 0.0).then_some(number as u64);
    let count = digits.parse().ok().or_else(|| whole(scaled.unwrap_or(digits).parse().ok()?));
    count.filter(|&count| count > 0).ok_or_else(|| refusal(text, "a whole number", "50000, 200k or 5M"))
}

/// A bare number is refused, because some tools would read bytes and others megabytes.
pub(crate) fn memory(text: &str) -> Result<u64, String> {
    let size = text.trim().parse::<ByteSize>().ok().filter(|_| text.trim().ends_with(char::is_alphabetic));
    let bytes = size.map(|size| size.as_u64()).filter(|&bytes| bytes > 0);
    bytes.ok_or_else(|| refusal(text, "a size with a unit", "512MiB or 4GiB"))
}

fn refusal(text: &str, wanted: &str, examples: &str) -> String {
    format!("expected {wanted}, above zero, such as {examples}; found {}", quoted(text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn usual_spellings_are_read() {
        assert_eq!(["90", "1.5min", "1m 30s", "90 S"].map(time), [90; 4].map(|s| Ok(Duration::from_secs(s))));
        assert_eq!(["1_500_000", "1.5M", "1500k", "1.5e6"].map(expansions), [1_500_000; 4].map(Ok));
        assert_eq!(["2GiB", "2 gib", "2GB"].map(memory), [2 << 30, 2 << 30, 2_000_000_000].map(Ok));
    }

    #[test]
    fn what_is_not_a_positive_amount_is_refused() {
        for text in ["", "0", "-1", "nan", "inf", "soon", "1,5"] {
            assert!(time(text).is_err() && expansions(text).is_err() && memory(text).is_err(), "{text}");
        }
        assert!(expansions("1.5").is_err() && memory("2048").is_err() && memory("0GiB").is_err());
    }
}
