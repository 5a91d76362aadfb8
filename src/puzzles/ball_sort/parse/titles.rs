//! The lines above a level's tubes: titles, and counts.

use std::collections::HashSet;

use super::super::level::{Level, MAX_CAPACITY};
use super::draft::{Tube, is_balanced, tallest};
use super::tubes::{Line, spell_out};
use crate::input::quoted;

pub(super) const MAX_TITLE_LINES: usize = 4;

/// How many of the first `most` lines are titles, and the tubes below them.
pub(super) fn split(
    block: &[Line],
    tubes: &[Tube],
    capacity: Option<usize>,
    most: usize,
) -> (usize, Vec<Tube>) {
    let cut = |titles: usize| {
        (titles, Cut::new(tubes, tubes.partition_point(|tube| tube.line < block[titles].0), capacity))
    };
    let cuts = || (0..block.len().min(most + 1)).map(cut);
    let balanced = cuts().find(|(_, cut)| cut.balances());
    let found = balanced.or_else(|| cuts().rfind(|(_, cut)| cut.drops_only_foreign_words()));
    let (titles, cut) = found.unwrap_or_else(|| cut(0));
    (titles, cut.below)
}

/// Refuses a title if a number in it may be a capacity or a count of tubes that the level does not
/// show. A number may also be the level's `position` in its file.
pub(super) fn check_counts(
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
    match numbers
        .iter()
        .find(|number| may_matter(number) && (!shown.contains(number) || may_be_capacity(number)))
    {
        Some(number) => Err(format!(
            "{number} in {} may count the tubes or their places, and {tubes} tubes of {} are listed; write - for \
             each empty tube, and `capacity: N` in place of this line",
            quoted(title),
            level.capacity,
        )),
        None => Ok(()),
    }
}

/// A guess at where the titles end. Any word can be a colour, so only the counts can tell.
struct Cut {
    below: Vec<Tube>,
    capacity: Option<usize>,
    /// For each supposed title, how many of its words are colours, and how many it has.
    overlaps: Vec<(usize, usize)>,
}

impl Cut {
    fn new(tubes: &[Tube], at: usize, capacity: Option<usize>) -> Self {
        let mut below = tubes[at..].to_vec();
        let height = spell_out(&mut below, capacity).then(|| tallest(&below));
        let words = |title: &Tube| -> Vec<_> {
            match &title.slots[..] {
                [word] if Some(word.chars().count()) == height => {
                    word.to_lowercase().chars().map(String::from).collect()
                }
                _ => title.balls().map(str::to_lowercase).collect(),
            }
        };
        let titles: Vec<_> = tubes[..at].iter().map(words).collect();
        // A word that the supposed titles repeat is a colour too, even if no tube below has it.
        let mut colours: HashSet<_> = below.iter().flat_map(Tube::balls).map(str::to_lowercase).collect();
        let mut seen = HashSet::new();
        colours.extend(titles.iter().flatten().filter(|&word| !seen.insert(word)).cloned());
        let overlap =
            |title: &Vec<_>| (title.iter().filter(|&word| colours.contains(word)).count(), title.len());
        Self { overlaps: titles.iter().map(overlap).collect(), below, capacity }
    }

    /// Every colour below fills whole tubes, and at most half of a title's words are colours.
    fn balances(&self) -> bool {
        is_balanced(&self.below, self.capacity)
            && self.overlaps.iter().all(|&(colours, words)| words > 0 && 2 * colours <= words)
    }

    /// For levels with a typing mistake: no word of a title is a colour, though the colours do repeat.
    fn drops_only_foreign_words(&self) -> bool {
        repeats(&self.below) > 1 && self.overlaps.iter().all(|&(colours, words)| words > 0 && colours == 0)
    }
}

/// How many balls are of a colour that came before.
pub(super) fn repeats(tubes: &[Tube]) -> usize {
    let mut seen = HashSet::new();
    tubes.iter().flat_map(Tube::balls).filter(|ball| !seen.insert(ball.to_lowercase())).count()
}
