//! From lines of text to tubes: what stands between tubes, and what between balls.

use crate::input::unguard;
use crate::puzzles::ball_sort::parse::marks::normalised;
use crate::puzzles::ball_sort::parse::slots::{Tube, is_balanced, tallest};
use crate::puzzles::ball_sort::parse::stated::is_setting;

/// A line's number and text.
pub(crate) type Line<'a> = (usize, &'a str);

/// How a file separates things. It is judged on many lines, as one alone may be a title or hold one ball.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    /// Whether `;` stands between tubes rather than, as a spreadsheet saves it, between balls.
    pub(crate) tubes_share_a_line: bool,
    /// Whether something other than spaces stands between balls, so that `light blue` is one colour.
    colours_have_spaces: bool,
}

const SEPARATORS: [char; 4] = [',', '\t', '|', ';'];

impl Layout {
    pub(crate) fn of(text: &str) -> Self {
        let lines = || text.lines().filter(|line| !is_skipped(line) && !is_setting(line));
        let shared: Vec<_> = lines().filter(|line| line.contains(';')).collect();
        let spaced = Self { tubes_share_a_line: true, colours_have_spaces: false };
        let holds_tubes = |line: &&&str| {
            let mut tubes = spaced.tubes((0, line));
            let filled = tubes.iter().filter(|tube| !tube.is_empty()).count();
            2 * tubes.iter().filter(|tube| tube.slots.len() > 1).count() > filled
                || spell_out(&mut tubes, None)
        };
        let tubes_share_a_line =
            shared.len() == 1 || 2 * shared.iter().filter(holds_tubes).count() > shared.len();

        let (mut separated, mut only_spaced) = (0, 0);
        for tube in lines().flat_map(|line| line.split(move |c| tubes_share_a_line && c == ';')) {
            let tube = without_label(tube).trim().trim_end_matches(SEPARATORS);
            separated += usize::from(tube.contains(SEPARATORS));
            only_spaced += usize::from(!tube.contains(SEPARATORS) && tube.contains(' '));
        }
        Self { tubes_share_a_line, colours_have_spaces: separated > only_spaced }
    }

    pub(crate) fn tubes(self, (line, text): Line) -> Vec<Tube> {
        let text = text.split_once(" # ").map_or(text, |(tubes, _comment)| tubes);
        let mut tubes: Vec<_> = text.split(|c| self.tubes_share_a_line && c == ';').map(str::trim).collect();
        // One `;` at the end closes the last tube, but two are empty tubes.
        if matches!(tubes[..], [.., last, ""] if !last.is_empty()) {
            tubes.pop();
        }
        tubes.into_iter().map(|tube| Tube { line, slots: self.slots(without_label(tube)) }).collect()
    }

    fn slots(self, tube: &str) -> Vec<String> {
        // No colour is named by one word over and over, as in `. . .`.
        let is_repetition = tube.split_whitespace().all(|word| Some(word) == tube.split_whitespace().next());
        let is_spaced = !self.colours_have_spaces || is_repetition;
        let between = |c: char| SEPARATORS.contains(&c) || c.is_whitespace() && is_spaced;
        let words = tube.split(between).map(|word| unguard(word.trim().trim_matches('"')).trim());
        let mut slots = Vec::new();
        for word in words.filter(|word| !word.is_empty()) {
            match word.chars().all(|c| "-–—_.·□".contains(c)) {
                true => slots.extend(word.chars().map(String::from)),
                false => slots.push(normalised(word.split_whitespace().collect::<Vec<_>>().join(" "))),
            }
        }
        slots
    }
}

/// The cells in each line, if all are rows of a spreadsheet that end in an empty one.
pub(crate) fn padded_width(lines: &[Line]) -> Option<usize> {
    let width = |&(_, line): &Line| {
        let cells = without_label(line).trim_start_matches(SEPARATORS);
        cells.ends_with([',', ';']).then(|| cells.split([',', ';']).count())
    };
    width(lines.first()?).filter(|&first| lines.iter().all(|line| width(line) == Some(first)))
}

/// Whether a line is a blank spreadsheet row or a comment. `#ff0000` is a colour.
pub(crate) fn is_skipped(line: &str) -> bool {
    let line = line.trim();
    let is_hex_colour = |rest: &str| {
        let word = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap_or(rest);
        matches!(word.len(), 3 | 6 | 8) && word.chars().all(|c| c.is_ascii_hexdigit())
    };
    line.chars().all(|c| c.is_whitespace() || c == '"' || SEPARATORS.contains(&c))
        || line.starts_with("//")
        || line.strip_prefix('#').is_some_and(|rest| !is_hex_colour(rest))
}

/// Drops a leading `3:`, `3)` or `Tube 3:`.
pub(crate) fn without_label(tube: &str) -> &str {
    let Some((label, balls)) = tube.split_once([':', ')']) else { return tube };
    let word = label.trim().trim_end_matches(|c: char| c.is_ascii_digit());
    let is_label = word.len() < label.trim().len()
        && ["", "tube", "bottle", "flask", "vial", "stack", "t"]
            .iter()
            .any(|known| word.trim().eq_ignore_ascii_case(known));
    if is_label { balls } else { tube }
}

/// Reads tubes such as `abba` as a letter a ball, if every colour then fills whole tubes.
pub(crate) fn spell_out(tubes: &mut Vec<Tube>, capacity: Option<usize>) -> bool {
    if tubes.len() < 2 || !are_single_words(tubes) {
        return false;
    }
    let spelled = letters(tubes);
    let fits = capacity.is_none_or(|capacity| tallest(&spelled) <= capacity);
    let balanced = fits && is_balanced(&spelled, capacity);
    if balanced {
        *tubes = spelled;
    }
    balanced
}

/// The tubes with each letter for a ball.
pub(crate) fn letters(tubes: &[Tube]) -> Vec<Tube> {
    let slots = |tube: &Tube| tube.balls().flat_map(str::chars).map(String::from).collect();
    tubes.iter().map(|tube| Tube { line: tube.line, slots: slots(tube) }).collect()
}

/// Whether no tube has more than one word in it.
pub(crate) fn are_single_words(tubes: &[Tube]) -> bool {
    tubes.iter().all(|tube| tube.slots.len() < 2 || tube.is_empty())
}

/// Refuses tubes such as `abbx` that could not be spelled out, unless their words balance as colours.
pub(crate) fn check_spelling(tubes: &[Tube], capacity: Option<usize>) -> Result<(), &'static str> {
    let has_word = tubes.iter().flat_map(Tube::balls).any(|ball| ball.chars().count() > 1);
    let are_colours = capacity.is_some_and(|capacity| capacity == 1 || is_balanced(tubes, Some(capacity)));
    if has_word && are_single_words(tubes) && !are_colours {
        return Err(
            "no tube has two balls, and read as a letter a ball the colours do not fill whole tubes; \
                    put spaces or commas between the balls",
        );
    }
    Ok(())
}
