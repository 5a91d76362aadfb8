//! Seeded levels: a room carved by a random walk, and boxes pulled away from their goals, so each has a solution.

use std::collections::HashSet;

use super::rules::Level;
use crate::options::OptionError;
use crate::puzzles::{Dice, Generated};
use crate::search::Options;

/// The rooms to try for one level, before there is taken to be no new one left.
const ROOMS: usize = 2000;

/// With more boxes than this, few scrambles take them all off the goals, and half of them will do.
const FEW_BOXES: usize = 7;

/// The boxes off the goals, and then how well they are scrambled.
type Score = (usize, usize);

/// Declares the generator's options, and makes up to `count` different levels.
pub(super) fn generate(options: &mut Options, count: usize, seed: u64) -> Result<Generated, OptionError> {
    let side = options.number("side", 10, 6..=32, "The squares along one edge, walls included")?;
    let boxes = options.number("boxes", 4, 1..=40, "The boxes")?;
    let difficulties = [
        ("easy", "One short scramble", (1, 3)),
        ("medium", "The best of 8", (8, 8)),
        ("hard", "The best of 200", (200, 12)),
    ];
    let (name, (tries, pulls)) = options.choice(
        "difficulty",
        "medium",
        &difficulties.map(|(name, summary, effort)| (name, summary, (name, effort))),
        "How well the boxes are scrambled",
    )?;
    if 8 * boxes > (side - 2) * (side - 2) {
        return Err(OptionError::new(format!(
            "{boxes} boxes need more room than a side of {side}; raise `side`, or lower `boxes`"
        )));
    }
    let (mut dice, mut made) = (Dice::new(seed), HashSet::new());
    Ok(Box::new((1..=count).map_while(move |number| {
        let mut levels = (0..ROOMS).filter_map(|_| level(side, boxes, tries, pulls * boxes, &mut dice));
        let level = levels.find(|level| made.insert(level.canonical()))?;
        Some(level.with_title(&format!("{name}-{side}x{side}-{boxes}-s{seed}-{number:03}")))
    })))
}

/// The best of so many scrambles in one new room, if any of them moved enough boxes off the goals.
pub(super) fn level(side: usize, boxes: usize, tries: usize, pulls: usize, dice: &mut Dice) -> Option<Level> {
    let room = Room::carve(side, dice);
    let scrambles = (0..tries).filter_map(|_| room.scramble(boxes, pulls, dice));
    let (_, symbols) = scrambles.max_by_key(|&(score, _)| score)?;
    Level::new(&symbols.chunks(side).map(<[u8]>::to_vec).collect::<Vec<_>>()).ok()
}

struct Room {
    side: usize,
    is_floor: Vec<bool>,
}

impl Room {
    /// About half of the inside becomes floor.
    fn carve(side: usize, dice: &mut Dice) -> Self {
        let mut room = Self { side, is_floor: vec![false; side * side] };
        let is_inside =
            |square: usize| [square / side, square % side].iter().all(|place| (1..side - 1).contains(place));
        let wanted = ((side - 2) * (side - 2) * dice.between(42, 55) / 100).max(11);
        let (mut square, mut step) = (side * dice.between(1, side - 2) + dice.between(1, side - 2), 1);
        while room.floor().count() < wanted {
            let beside = square.wrapping_add_signed(dice.pick(&room.steps()));
            room.is_floor[square] = true;
            room.is_floor[beside] |= is_inside(beside) && dice.one_in(2);
            if dice.one_in(3) || !is_inside(square.wrapping_add_signed(step)) {
                step = dice.pick(&room.steps());
            } else {
                square = square.wrapping_add_signed(step);
            }
        }
        room
    }

    fn floor(&self) -> impl Iterator<Item = usize> {
        (0..self.is_floor.len()).filter(|&square| self.is_floor[square])
    }

    fn steps(&self) -> [isize; 4] {
        [-(self.side as isize), -1, 1, self.side as isize]
    }

    /// Pulls boxes at random, and returns the best position on the way. As in Boxoban (Guez et al., 2018), a position
    /// scores how far the boxes have gone times how often the player has changed boxes.
    fn scramble(&self, boxes: usize, pulls: usize, dice: &mut Dice) -> Option<(Score, Vec<u8>)> {
        let enough = if boxes > FEW_BOXES { boxes.div_ceil(2) } else { boxes };
        let places = dice.shuffled(self.floor());
        let (goals, mut player) = (&places[..boxes], places[boxes]);
        let (mut boxes, mut last, mut changes, mut best) = (goals.to_vec(), usize::MAX, 0, None);
        for _ in 0..pulls {
            let reach = self.reach(player, &boxes);
            let can_pull = |square: usize, step: isize| {
                (1..=2).all(|steps| reach.contains(&square.wrapping_add_signed(steps * step)))
            };
            let legal = (0..boxes.len()).flat_map(|index| self.steps().map(|step| (index, step)));
            let legal: Vec<_> = legal.filter(|&(index, step)| can_pull(boxes[index], step)).collect();
            let Some((index, step)) = (!legal.is_empty()).then(|| dice.pick(&legal)) else { break };
            changes += usize::from(std::mem::replace(&mut last, index) != index);
            boxes[index] = boxes[index].wrapping_add_signed(step);
            player = boxes[index].wrapping_add_signed(step);
            let apart = |(a, b): (&usize, &usize)| {
                (a / self.side).abs_diff(b / self.side) + (a % self.side).abs_diff(b % self.side)
            };
            let off_goals = boxes.iter().filter(|square| !goals.contains(square)).count();
            let score = (off_goals, changes * boxes.iter().zip(goals).map(apart).sum::<usize>());
            if off_goals >= enough && best.as_ref().is_none_or(|(most, _, _)| score > *most) {
                best = Some((score, boxes.clone(), player));
            }
        }
        let (score, boxes, player) = best?;
        let mut symbols: Vec<_> =
            self.is_floor.iter().map(|&is_floor| if is_floor { b' ' } else { b'#' }).collect();
        goals.iter().for_each(|&square| symbols[square] = b'.');
        boxes.iter().for_each(|&square| symbols[square] = if goals.contains(&square) { b'*' } else { b'$' });
        let player = dice.pick(&self.reach(player, &boxes));
        symbols[player] = if goals.contains(&player) { b'+' } else { b'@' };
        Some((score, symbols))
    }

    fn reach(&self, player: usize, boxes: &[usize]) -> Vec<usize> {
        let (mut reach, mut is_free, mut walked) = (vec![player], self.is_floor.clone(), 0);
        boxes.iter().chain([&player]).for_each(|&square| is_free[square] = false);
        while let Some(&square) = reach.get(walked) {
            let beside = self.steps().map(|step| square.wrapping_add_signed(step));
            reach.extend(beside.into_iter().filter(|&next| std::mem::take(&mut is_free[next])));
            walked += 1;
        }
        reach
    }
}
