//! A pattern database: the exact cost of putting two or three boxes on any goals, with the others removed.
//!
//! Removing boxes spoils no solution: the same steps walk where they pushed them. So each choice of boxes gives a
//! lower bound, or proves the level lost, and the estimate is the largest. Each is an exact distance in a graph
//! that has every real edge at no higher cost, so it is consistent.

use crate::puzzles::sokoban::rules::{Cell, Floor, Measure};
use crate::search::{Cost, Lease, Limit, Meter};

/// A byte holds this less the cost, but at least 1, so that 0 is lost.
const WON: u8 = u8::MAX;

/// For two boxes and for three: the most entries, and the most boxes in the level. Beyond those, building
/// the table or looking through every choice takes longer than most searches gain.
const LIMITS: [(usize, usize); 2] = [(4_000_000, 40), (400_000, 10)];

pub(crate) struct PatternDatabase {
    boxes: usize,
    /// The entries of one set of boxes: one for each cell of the player, and one for the wall.
    stride: usize,
    costs: Vec<u8>,
    _lease: Lease,
}

/// Up to three cells, lowest first, after a 0 if there are only two.
type Pattern = [Cell; 3];

/// A set's place among those of its size.
#[inline(always)]
fn rank(boxes: usize, cells: Pattern) -> usize {
    let [a, b, c] = cells.map(usize::from);
    if boxes == 2 { b + pairs(c) } else { a + pairs(b) + triples(c) }
}

#[inline(always)]
fn pairs(cells: usize) -> usize {
    cells * cells.saturating_sub(1) / 2
}

#[inline(always)]
fn triples(cells: usize) -> usize {
    pairs(cells) * cells.saturating_sub(2) / 3
}

impl PatternDatabase {
    /// `None` if the level has too few boxes for a pattern to be less than all, or is too large.
    pub fn new(floor: &Floor, measure: Measure, meter: &Meter) -> Result<Option<Self>, Limit> {
        let [stride, live, goals] = [floor.wall + 1, floor.live, floor.goals].map(usize::from);
        let entries = |boxes| stride * if boxes == 2 { pairs(live) } else { triples(live) };
        let fits = |&boxes: &usize| {
            (boxes + 1..=LIMITS[boxes - 2].1).contains(&goals) && entries(boxes) <= LIMITS[boxes - 2].0
        };
        let Some(boxes) = [3, 2].into_iter().find(fits) else { return Ok(None) };
        let _lease = meter.lease(entries(boxes))?;
        let mut table = Self { boxes, stride, costs: vec![0; entries(boxes)], _lease };
        table.fill(floor, measure, meter).map(|()| Some(table))
    }

    /// The boxes of a pattern.
    pub fn boxes(&self) -> usize {
        self.boxes
    }

    /// The largest cost of any choice among these boxes, which are in order. `None` if one is lost.
    #[inline]
    pub fn cost(&self, boxes: &[Cell], player: Cell) -> Option<Cost> {
        let (costs, mut least) = (&self.costs[usize::from(player)..], WON);
        for (third, &c) in boxes.iter().enumerate() {
            for (second, &b) in boxes[..third].iter().enumerate() {
                let (rest, firsts) =
                    (rank(self.boxes, [0, b, c]), if self.boxes == 2 { &[0] } else { &boxes[..second] });
                least = firsts
                    .iter()
                    .fold(least, |least, &a| least.min(costs[(rest + usize::from(a)) * self.stride]));
            }
        }
        (least != 0).then(|| Cost::from(WON - least))
    }

    /// Searches backwards from every won position, a layer of cost at a time.
    fn fill(&mut self, floor: &Floor, measure: Measure, meter: &Meter) -> Result<(), Limit> {
        let (size, stride) = (self.boxes, self.stride);
        let mut layer: Vec<(Pattern, Cell)> = Vec::new();
        for (b, c) in (0..floor.goals).flat_map(|c| (0..c).map(move |b| (b, c))) {
            for pattern in (0..if size == 2 { 1 } else { b }).map(|a| [a, b, c]) {
                let players = (0..floor.wall).filter(|player| !pattern[3 - size..].contains(player));
                players
                    .clone()
                    .for_each(|player| self.costs[rank(size, pattern) * stride + usize::from(player)] = WON);
                layer.extend(players.map(|player| (pattern, player)));
            }
        }
        let (mut next, mut value, mut lease) = (Vec::new(), WON, meter.empty_lease());
        while !layer.is_empty() {
            if measure == Measure::Pushes {
                self.walk_freely(floor, &mut layer, value);
            }
            value = (value - 1).max(1);
            for &(pattern, player) in &layer {
                let (boxes, row) = (&pattern[3 - size..], rank(size, pattern) * stride);
                let beside = floor.beside[usize::from(player)];
                for (&from, ahead) in beside
                    .iter()
                    .zip(beside.iter().rev())
                    .filter(|(from, _)| **from != floor.wall && !boxes.contains(from))
                {
                    let mut reach = |pattern, row: usize| {
                        let cost = &mut self.costs[row + usize::from(from)];
                        if *cost == 0 {
                            *cost = value;
                            next.push((pattern, from));
                        }
                    };
                    reach(pattern, row);
                    if let Some(pushed) = boxes.iter().position(|cell| cell == ahead) {
                        let mut before = pattern;
                        before[3 - size + pushed] = player;
                        before[3 - size..].sort_unstable();
                        reach(before, rank(size, before) * stride);
                    }
                }
            }
            layer.clear();
            std::mem::swap(&mut layer, &mut next);
            lease.resize((layer.capacity() + next.capacity()) * size_of::<(Pattern, Cell)>())?;
            meter.check_time()?;
        }
        Ok(())
    }

    /// Adds to a layer every position that the player can walk to from one of it.
    fn walk_freely(&mut self, floor: &Floor, layer: &mut Vec<(Pattern, Cell)>, value: u8) {
        let mut walked = 0;
        while let Some(&(pattern, player)) = layer.get(walked) {
            let costs = &mut self.costs[rank(self.boxes, pattern) * self.stride..];
            for to in floor.beside[usize::from(player)] {
                if to != floor.wall && costs[usize::from(to)] == 0 && !pattern[3 - self.boxes..].contains(&to)
                {
                    costs[usize::from(to)] = value;
                    layer.push((pattern, to));
                }
            }
            walked += 1;
        }
    }
}
