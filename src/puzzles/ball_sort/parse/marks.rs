//! Words that stand in a tube but are no colour: marks for an empty place, and for a hidden ball.

use unicode_normalization::UnicodeNormalization;

use super::draft::Tube;
use crate::input::quoted;

const NO_BALL: [&str; 21] = [
    "", "-", "–", "—", "_", ".", "·", "□", "∅", "-1", "empty", "air", "none", "null", "nil", "nan", "n/a",
    "blank", "(empty)", "<empty>", "()",
];
/// Colours in some files, and empty places or hidden balls in others.
const DOUBTFUL: [&str; 7] = ["0", "00", "e", "x", "xx", "*", "#"];
/// Colours in some files, and empty places or tubes in others.
const PADDING: [&str; 10] = ["0", "00", "e", "vide", "leer", "leeg", "vacío", "vacio", "vazio", "vuoto"];

pub(super) fn is_no_ball(word: &str) -> bool {
    NO_BALL.iter().any(|mark| word.eq_ignore_ascii_case(mark))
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
    balls.find(|(_, ball)| is_hidden(ball)).map_or(Ok(()), |(line, ball)| {
        Err((
            line,
            format!("{} marks a hidden ball, and a solver must see them all; write its colour", quoted(ball)),
        ))
    })
}

/// Finds a word that only passes for a colour, by where it lies. The slots are bottom first.
///
/// With every place taken no ball could move, so a word that lies only on top is there to mark the empty places. It
/// is read so if it is a usual mark and no colour has as many balls; then it is blanked, and returned.
pub(super) fn blank_empty_places(
    tubes: &mut [Tube],
    capacity: usize,
    e_is_empty: bool,
) -> Result<Option<String>, String> {
    let balls: Vec<_> = tubes.iter().flat_map(Tube::balls).collect();
    let count = |word: &str| balls.iter().filter(|&&ball| ball == word).count();
    let is_usual = |word: &str| DOUBTFUL.iter().any(|mark| word.eq_ignore_ascii_case(mark));
    let is_pure = |tube: &Tube| tube.slots.iter().all(|slot| *slot == tube.slots[0]);
    let is_on_top =
        |word: &str| tubes.iter().all(|tube| tube.balls().skip_while(|&b| b != word).all(|b| b == word));
    let is_below =
        |word: &str| tubes.iter().all(|tube| tube.balls().skip_while(|&b| b == word).all(|b| b != word));
    let mut words = crate::text::distinct(balls.iter().copied());
    words.sort_by_key(|&word| (!is_usual(word), usize::MAX - count(word)));

    if balls.len() < capacity * tubes.len() && !e_is_empty {
        let lacks_balls = |&word: &&str| !count(word).is_multiple_of(capacity);
        let hides = |&&word: &&&str| is_usual(word) && count(word) > capacity && is_below(word);
        return match words.iter().find(hides).filter(|_| words.iter().filter(|w| lacks_balls(w)).count() > 1)
        {
            Some(word) => Err(format!("{} seems to mark hidden balls; write their colours", quoted(word))),
            None => Ok(None),
        };
    }
    let fills_a_tube =
        |word: &str| tubes.iter().any(|tube| is_pure(tube) && tube.balls().next() == Some(word));
    let is_suspect = |&word: &&str| {
        (is_usual(word) && count(word).is_multiple_of(capacity) || fills_a_tube(word))
            && (is_on_top(word) || is_below(word))
    };
    let Some(mark) = words.iter().copied().find(is_suspect).filter(|_| !tubes.iter().all(is_pure)) else {
        return Ok(None);
    };
    let is_unlike_colours = words.iter().all(|&other| other == mark || count(other) != count(mark));
    if !(is_usual(mark) && is_unlike_colours || e_is_empty && mark == "e") {
        return Err(format!(
            "every place is taken, so {} may be a colour or an empty place; write - for an empty place, and list \
             the empty tubes",
            quoted(mark)
        ));
    }
    let mark = mark.to_owned();
    tubes.iter_mut().flat_map(|tube| &mut tube.slots).filter(|slot| **slot == mark).for_each(String::clear);
    Ok(Some(mark))
}

/// Refuses a usual mark for an empty place or tube that a stated capacity would let pass for a colour: it lies only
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
    let is_usual = |ball: &&str| PADDING.iter().any(|mark| ball.eq_ignore_ascii_case(mark));
    let marks = crate::text::distinct(tubes.iter().flat_map(Tube::balls).filter(is_usual));
    marks.into_iter().find(is_padding).map_or(Ok(()), |mark| {
        Err(format!(
            "{} may be a colour or an empty place; write - for an empty place, or give the colour another name",
            quoted(mark)
        ))
    })
}
