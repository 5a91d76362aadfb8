//! A tray and its goal.

use serde_json::json;

/// The sides that a tray may have.
pub(super) const SIDES: std::ops::RangeInclusive<usize> = 3..=5;

/// What a move costs: 1, or the number of the tile that slides.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Costs {
    Unit,
    Heavy,
}

/// A square tray of numbered tiles, with the order to bring them into. Cells count row by row, and 0 is the blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tray {
    tiles: Vec<u8>,
    goal: Vec<u8>,
}

impl Tray {
    /// Each list must hold every number below its length once, and that length must be the square of a side.
    pub(super) fn new(tiles: Vec<u8>, goal: Vec<u8>) -> Self {
        Self { tiles, goal }
    }

    /// The cells along one edge.
    pub fn side(&self) -> usize {
        self.tiles.len().isqrt()
    }

    /// The tile on each cell at the start.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    /// The tile on each cell at the end.
    pub fn goal(&self) -> &[u8] {
        &self.goal
    }

    pub(super) fn reversed(&self) -> Self {
        Self::new(self.goal.clone(), self.tiles.clone())
    }

    /// By tile, the cell that it ends on.
    pub(super) fn homes(&self) -> Vec<usize> {
        let mut homes = vec![0; self.goal.len()];
        self.goal.iter().enumerate().for_each(|(cell, &tile)| homes[usize::from(tile)] = cell);
        homes
    }

    /// A move swaps the blank with a tile and takes it one step, so the permutation and the blank's
    /// distance from home change parity together. Every tray in which they agree has a solution (Story, 1879).
    pub(super) fn is_solvable(&self) -> bool {
        let homes = self.homes();
        let ends: Vec<_> = self.tiles.iter().map(|&tile| homes[usize::from(tile)]).collect();
        let inversions: usize =
            (0..ends.len()).map(|cell| ends[cell..].iter().filter(|&&end| end < ends[cell]).count()).sum();
        (inversions + steps(self.side(), blank(&self.tiles), homes[0])).is_multiple_of(2)
    }

    pub(super) fn pack(&self, bytes: &mut Vec<u8>) {
        bytes.extend([&[self.tiles.len() as u8][..], &self.tiles, &self.goal].concat());
    }

    pub(super) fn unpack(bytes: &[u8]) -> Self {
        let (tiles, rest) = bytes[1..].split_at(bytes[0].into());
        Self::new(tiles.into(), rest[..tiles.len()].into())
    }

    /// The Manhattan distance: each tile's steps from home.
    pub(super) fn distance(&self) -> usize {
        let (homes, tiles) = (self.homes(), self.tiles.iter().enumerate().filter(|&(_, &tile)| tile != 0));
        tiles.map(|(cell, &tile)| steps(self.side(), cell, homes[usize::from(tile)])).sum()
    }

    /// The same tiles, with the toy's goal.
    pub(super) fn as_toy(&self) -> Self {
        Self::new(self.tiles.clone(), blank_last(self.tiles.len()))
    }

    pub(super) fn reaches_only_the_toys_goal(&self) -> bool {
        !self.is_solvable() && self.as_toy().is_solvable()
    }

    /// The goal, as a record's `goal` would give it.
    pub(super) fn goal_name(&self) -> String {
        match &self.goal {
            goal if *goal == blank_first(goal.len()) => "blank first".into(),
            goal if *goal == blank_last(goal.len()) => "blank last".into(),
            goal => spelled(goal),
        }
    }

    /// A record that reads back alone. It leaves out the usual goal, unless the tiles would suggest the toy's.
    pub(super) fn to_json(&self, id: &str) -> String {
        let is_doubtful =
            self.reaches_only_the_toys_goal() || suggests_the_toy(self.distance(), self.as_toy().distance());
        self.record(id, is_doubtful)
    }

    pub(super) fn record(&self, id: &str, states_usual_goal: bool) -> String {
        let is_stated = states_usual_goal || self.goal != blank_first(self.goal.len());
        let goal =
            if is_stated { format!(",\"goal\":{}", json!(spelled(&self.goal))) } else { String::new() };
        format!("{{\"id\":{},\"tiles\":{}{goal}}}", json!(id), json!(spelled(&self.tiles)))
    }
}

fn spelled(tiles: &[u8]) -> String {
    tiles.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
}

/// Whether trays at these distances from the two goals were made for the toy's. Shuffled ones are as far from both.
pub(super) fn suggests_the_toy(from_blank_first: usize, from_blank_last: usize) -> bool {
    from_blank_first > 0 && 2 * from_blank_last <= from_blank_first
}

/// The goal of the literature.
pub(super) fn blank_first(cells: usize) -> Vec<u8> {
    (0..cells as u8).collect()
}

/// The goal of the toy.
pub(super) fn blank_last(cells: usize) -> Vec<u8> {
    (1..cells as u8).chain([0]).collect()
}

pub(super) fn blank(tiles: &[u8]) -> usize {
    tiles.iter().position(|&tile| tile == 0).unwrap_or(0)
}

/// The rows and columns between two cells.
pub(super) const fn steps(side: usize, a: usize, b: usize) -> usize {
    (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side)
}
