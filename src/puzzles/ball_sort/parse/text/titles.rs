//! The lines above a level's tubes: titles, and counts.

use std::collections::HashSet;

use super::tubes::{Line, spell_out, without_label};
use crate::input::quoted;
use crate::puzzles::ball_sort::parse::marks::may_be_padding;
use crate::puzzles::ball_sort::parse::slots::{Tube, has_headroom, is_balanced, tallest};
use crate::puzzles::ball_sort::rules::level::{Level, MAX_CAPACITY};

pub(crate) const MAX_TITLE_LINES: usize = 4;

/// How many of the first lines are titles, and the tubes below them. Any word can be a colour, so lines are titles
/// only if the counts come out even without them.
pub(crate) fn split(block: &[Line], tubes: &[Tube], capacity: Option<usize>) -> (usize, Vec<Tube>) {
    let cut = |titles: usize| {
        let (above, below) = tubes.split_at(tubes.partition_point(|tube| tube.line < block[titles].0));
        let mut below = below.to_vec();
        let height = spell_out(&mut below, capacity).then(|| tallest(&below));
        let is_even = is_balanced(&below, capacity) || capacity.is_some() && has_headroom(&below);
        (is_even && are_titles(above, &below, height)).then_some((titles, below))
    };
    let most = block.iter().take(MAX_TITLE_LINES).take_while(|(_, line)| !may_be_a_tube(line)).count();
    (0..block.len().min(most + 1)).find_map(cut).unwrap_or_else(|| (0, tubes.to_vec()))
}

/// Whether a line has a tube's label, or may be one ball or a word for an empty tube.
fn may_be_a_tube(line: &str) -> bool {
    let line = line.trim_end_matches([',', ';']);
    let is_labelled = without_label(line) != line && !without_label(line).trim().is_empty();
    let is_lone_word = line.chars().all(char::is_alphabetic)
        && (line.chars().count() == 1 || line.starts_with(char::is_lowercase));
    is_labelled || is_lone_word || may_be_padding(line) || line.to_lowercase().starts_with("empty")
}

/// At most half of a title's words are colours. Where a letter is a ball, a word of the tubes' `height` is a tube's.
fn are_titles(above: &[Tube], below: &[Tube], height: Option<usize>) -> bool {
    let words = |title: &Tube| -> Vec<_> {
        match &title.slots[..] {
            [word] if Some(word.chars().count()) == height => {
                word.to_lowercase().chars().map(String::from).collect()
            }
            _ => title.balls().map(str::to_lowercase).collect(),
        }
    };
    let titles: Vec<_> = above.iter().map(words).collect();
    // A word that the supposed titles repeat is a colour too, even if no tube below has it.
    let mut colours: HashSet<_> = below.iter().flat_map(Tube::balls).map(str::to_lowercase).collect();
    let mut seen = HashSet::new();
    colours.extend(titles.iter().flatten().filter(|&word| !seen.insert(word)).cloned());
    titles.iter().all(|title| {
        !title.is_empty() && 2 * title.iter().filter(|&word| colours.contains(word)).count() <= title.len()
    })
}

/// Refuses a title if a number in it may be a capacity or a count of tubes that the level does not
/// show. A number may also be the level's `position` in its file.
pub(crate) fn check_counts(
    title: &str,
    level: &Level,
    position: usize,
    states_capacity: bool,
) -> Result<(), String> {
    let words =
        title.split(|c: char| c.is_whitespace() || ",;x×".contains(c)).filter(|word| !word.is_empty());
    let Ok(numbers) = words.map(str::parse).collect::<Result<Vec<usize>, _>>() else { return Ok(()) };
    let (tubes, empty) = (level.tubes.len(), level.tubes().filter(|tube| tube.is_empty()).count());
    let shown = [position, tubes, empty, tubes - empty, level.capacity, level.colours.len()];
    let may_matter =
        |number| (level.capacity..=MAX_CAPACITY).contains(number) || (tubes..tubes + 4).contains(number);
    // Even a number that counts the tubes may be their capacity, if they would then be over half full.
    let may_be_capacity = |&number: &usize| {
        !states_capacity
            && numbers.len() == 1
            && number != position
            && (level.capacity + 1..2 * level.capacity).contains(&number)
    };
    let is_doubtful = |number| may_matter(number) && (!shown.contains(number) || may_be_capacity(number));
    let Some(number) = numbers.iter().find(|&number| is_doubtful(number)) else { return Ok(()) };
    Err(format!(
        "{number} in {} may count the tubes or their places, and {tubes} tubes of {} are listed; write - for \
         each empty tube, and `capacity: N` in place of this line",
        quoted(title),
        level.capacity,
    ))
}
