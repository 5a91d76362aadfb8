//! Text as people save it, and as it is safe to show.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes UTF-8, UTF-16 with its byte-order mark, or Windows-1252, and drops the mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The detector is quick only over ASCII. A Western domain tells it to expect Windows-1252.
    let sample = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + (1 << 16));
    detector.feed(&bytes[..sample], sample == bytes.len());
    let (text, encoding, had_errors) = detector.guess(Some(b"fr"), Utf8Detection::Allow).decode(bytes);
    if text.contains('\0') {
        return Err("it is not a text file, or its encoding is UTF-32 or UTF-16 without a byte-order mark; \
                    unpack it, or save it as CSV, JSON or plain text in UTF-8"
            .into());
    }
    if ![UTF_8, UTF_16LE, UTF_16BE, WINDOWS_1252].contains(&encoding) {
        return Err(format!(
            "its encoding seems to be {}, which is not read; save it as UTF-8",
            encoding.name()
        ));
    }
    if had_errors {
        return Err(format!(
            "its encoding is {}, but some bytes are not; save it again as UTF-8",
            encoding.name()
        ));
    }
    Ok(text)
}

/// Takes off the `'` that keeps a spreadsheet from reading a cell as a formula or a number.
pub(crate) fn unguard(cell: &str) -> &str {
    cell.strip_prefix('\'').unwrap_or(cell)
}

/// Keeps a spreadsheet from running text as a formula, and a terminal from obeying it: a character that would
/// steer one is spelled `\u{1b}`. So is a space at either end, which a reader would trim. Text that only looks
/// guarded gets a guard too, so that [`unguard`] and [`unescape`] give it back unchanged.
pub(crate) fn guard(text: &str) -> String {
    let is_formula = text.starts_with(['=', '+', '-', '@']) || unguard(text) != text;
    let mut guarded = String::from(if is_formula { "'" } else { "" });
    for (at, c) in text.char_indices() {
        let is_padding = c.is_whitespace() && (at == 0 || at + c.len_utf8() == text.len());
        if is_padding || steers(c) && !matches!(c, '\n' | '\t') || text[at..].starts_with(ESCAPE) {
            guarded.extend(c.escape_unicode());
        } else {
            guarded.push(c);
        }
    }
    guarded
}

/// A quick test that is true of most texts, and only of those that [`guard`] leaves as they are.
pub(crate) fn needs_no_guard(text: &str) -> bool {
    let is_plain =
        text.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'[' | b']'..=b'~'));
    is_plain && !text.starts_with(['=', '+', '-', '@', '\'', ' ']) && !text.ends_with(' ')
}

/// The same JSON, with escapes for the characters that JSON allows but a terminal would obey.
pub(crate) fn guard_json(json: &str) -> String {
    let mut guarded = String::with_capacity(json.len());
    for c in json.chars() {
        if steers(c) && c != '\n' {
            guarded += &format!("\\u{:04x}", u32::from(c));
        } else {
            guarded.push(c);
        }
    }
    guarded
}

const ESCAPE: &str = "\\u{";

/// Restores the characters that [`guard`] spelled out.
pub(crate) fn unescape(cell: &str) -> String {
    let escaped = |part: &str| {
        let (code, rest) = part.split_once('}')?;
        let c = char::from_u32(u32::from_str_radix(code, 16).ok()?)
            .filter(|&c| steers(c) || c.is_whitespace() || c == '\\')?;
        Some(format!("{c}{rest}"))
    };
    let mut parts = cell.split(ESCAPE);
    let mut text = parts.next().unwrap_or_default().to_owned();
    text.extend(parts.map(|part| escaped(part).unwrap_or_else(|| format!("{ESCAPE}{part}"))));
    text
}

/// Whether a terminal would obey the character, or reorder the text round it.
fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Users' text on one line, without the characters that would steer a terminal.
pub(crate) fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_whitespace() { ' ' } else { c }).filter(|&c| !steers(c)).collect()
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

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn a_text_that_needs_no_guard_gets_none() {
        let symbols = ["", "a", " ", "=", "-", "'", "\\", "u{", "\n", "\u{7f}", "\u{a0}", "é"];
        let texts = symbols
            .iter()
            .flat_map(|a| symbols.iter().flat_map(move |b| symbols.map(|c| format!("{a}{b}{c}"))));
        let plain: Vec<_> = texts.filter(|text| needs_no_guard(text)).collect();
        assert!(plain.len() > 20 && plain.iter().all(|text| guard(text) == *text));
    }

    #[test]
    fn every_encoding_gives_the_same_text() {
        for text in [
            "café, 5 €",
            "id,name\n1,Mañana",
            "grün weiß; weiß grün; -",
            "blå rød\nrød blå",
            "Niveau n° 3 – été",
            "é è; è é; -",
            "it’s “hard”…",
            "a\u{a0}b",
            "limão açaí",
            "ÉTÉ",
            "9×9 ½ £",
            "þú ð",
            "à",
            "cœur ì ò",
        ] {
            let marked = format!("\u{feff}{text}");
            let western = WINDOWS_1252.encode(text).0.into_owned();
            let (little, big) = (utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes));
            for bytes in [text.into(), marked.into(), western, little, big] {
                assert_eq!(decode(&bytes).as_deref(), Ok(text));
            }
        }
    }

    #[test]
    fn any_other_encoding_or_a_byte_that_belies_the_mark_is_named_as_the_cause() {
        let russian = encoding_rs::WINDOWS_1251.encode("красный синий\nсиний красный\n-").0;
        assert!(decode(&russian).unwrap_err().contains("encoding seems to be windows-1251"));
        assert!(decode(&utf16("a b", u16::to_le_bytes)).unwrap_err().contains("UTF-16 without a byte-order"));
        assert!(decode(b"\xef\xbb\xbfcaf\xe9 noir").unwrap_err().contains("UTF-8, but some bytes are not"));
    }

    #[test]
    fn a_guarded_cell_steers_no_terminal_and_reads_back_unchanged() {
        for text in ["a\u{1b}[2Jb", "-\u{7}\r\u{9b}\u{202e}", r"\u{1b}", r"c:\u{x", "'a"] {
            assert!(!guard(text).contains(steers), "{text:?}");
            assert_eq!(unescape(unguard(&guard(text))), text);
        }
        assert_eq!(["'-a", "'007", "''Tis", "-a"].map(unguard), ["-a", "007", "'Tis", "-a"]);
    }

    #[test]
    fn long_text_is_cut_short_in_messages() {
        assert_eq!(quoted(&"é".repeat(99)), format!("\"{}\"…", "é".repeat(40)));
    }
}
