//! A tray and its goal.

use serde_json::json;

/// The sides that a tray may have.
pub(super) const SIDES: std::ops::RangeInclusive<usize> = 3..=5;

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

    pub(super) fn to_json(&self, id: &str) -> String {
        let text = |tiles: &[u8]| json!(tiles.iter().map(u8::to_string).collect::<Vec<_>>().join(" "));
        let is_usual = self.goal == blank_first(self.goal.len());
        let goal = if is_usual { String::new() } else { format!(",\"goal\":{}", text(&self.goal)) };
        format!("{{\"id\":{},\"tiles\":{}{goal}}}", json!(id), text(&self.tiles))
    }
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
