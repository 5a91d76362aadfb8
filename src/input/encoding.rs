//! Text as people save it, and as it is safe to show.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes UTF-8, UTF-16 or Windows-1252, and drops the byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (text, _, _) = guess_encoding(bytes).decode(bytes);
    text
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    // Our formats are mostly ASCII, so in UTF-16 every other byte is zero.
    let head = &bytes[..bytes.len().min(1024)];
    let mostly_zero =
        |first| 4 * head.iter().skip(first).step_by(2).filter(|&&b| b == 0).count() > head.len();
    match (mostly_zero(0), mostly_zero(1)) {
        (false, true) => UTF_16LE,
        (true, false) => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

/// Takes off the `'` that keeps a spreadsheet from reading a cell as a formula or a number.
pub(crate) fn unguard(cell: &str) -> &str {
    cell.strip_prefix('\'').unwrap_or(cell)
}

/// Users' text on one line, without the characters that would steer a terminal.
pub(crate) fn printable(text: &str) -> String {
    let reorders_text = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| if c.is_whitespace() { ' ' } else { c })
        .filter(|&c| !c.is_control() && !reorders_text(c))
        .collect()
}

/// Users' text in quotes, short enough for a message.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "café, 5 €";
        for text_with_mark in [text.to_owned(), format!("\u{feff}{text}")] {
            let units = || text_with_mark.encode_utf16();
            assert_eq!(decode(text_with_mark.as_bytes()), text);
            assert_eq!(decode(&units().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), text);
            assert_eq!(decode(&units().flat_map(u16::to_be_bytes).collect::<Vec<_>>()), text);
        }
        assert_eq!(decode(b"caf\xe9, 5 \x80"), text);
    }

    #[test]
    fn one_guard_comes_off() {
        assert_eq!(["'-a", "'007", "''Tis", "-a"].map(unguard), ["-a", "007", "'Tis", "-a"]);
    }

    #[test]
    fn long_text_is_cut_short_in_messages() {
        assert_eq!(quoted(&"é".repeat(99)), format!("\"{}\"…", "é".repeat(40)));
    }
}
