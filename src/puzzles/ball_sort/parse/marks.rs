//! Words that stand in a tube but are no colour: marks for an empty place, and for a hidden ball.

use unicode_normalization::UnicodeNormalization;

use super::slots::Tube;
use crate::input::quoted;

/// Colours in some files, and empty places or tubes in others.
const PADDING: [&str; 15] =
    ["0", "00", "e", "x", "xx", "*", "#", "free", "vide", "leer", "leeg", "vacío", "vacio", "vazio", "vuoto"];

pub(super) fn may_be_padding(word: &str) -> bool {
    PADDING.iter().any(|mark| word.eq_ignore_ascii_case(mark))
}

fn is_hidden(word: &str) -> bool {
    word.contains(['?', '？', '❓', '❔'])
        || ["hidden", "unknown", "unk", "mystery", "covered"]
            .iter()
            .any(|mark| word.eq_ignore_ascii_case(mark))
}

/// One spelling for words that look the same: accents composed, and nothing invisible.
pub(super) fn normalised(word: String) -> String {
    let is_visible = |c: &char| !matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{fe0f}');
    if word.is_ascii() { word } else { word.nfc().filter(is_visible).collect() }
}

pub(super) fn refuse_hidden(tubes: &[Tube]) -> Result<(), (usize, String)> {
    let mut balls = tubes.iter().flat_map(|tube| tube.balls().map(|ball| (tube.line, ball)));
    let Some((line, ball)) = balls.find(|(_, ball)| is_hidden(ball)) else { return Ok(()) };
    Err((
        line,
        format!("{} marks a hidden ball, and a solver must see them all; write its colour", quoted(ball)),
    ))
}

/// Refuses a usual mark for an empty place or tube that the counts may let pass for a colour: it lies only
/// on top, every tube with another ball is full, and it fills no whole tubes or stands alone in each of its own.
pub(super) fn refuse_padding(tubes: &[Tube], capacity: usize) -> Result<(), String> {
    let is_padding = |&mark: &&str| {
        let count = |tube: &Tube| tube.balls().filter(|&ball| ball == mark).count();
        let is_padded = |tube: &Tube| {
            let others = tube.balls().take_while(|&ball| ball != mark).count();
            others + count(tube) == tube.balls().count() && (others == 0 || others + count(tube) == capacity)
        };
        let stands_alone = tubes.iter().all(|tube| count(tube) == 0 || tube.balls().count() == 1);
        let fills_tubes = tubes.iter().map(count).sum::<usize>().is_multiple_of(capacity);
        capacity > 1 && tubes.iter().all(is_padded) && (stands_alone || !fills_tubes)
    };
    let marks = crate::text::distinct(tubes.iter().flat_map(Tube::balls).filter(|ball| may_be_padding(ball)));
    marks.into_iter().find(is_padding).map_or(Ok(()), |mark| {
        Err(format!(
            "{} may be a colour or an empty place; write - for an empty place, or give the colour another name",
            quoted(mark)
        ))
    })
}
