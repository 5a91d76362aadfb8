//! The matching bound: the least total of lone-box pushes over all ways to give each box a goal of its own.
//!
//! A solution gives each box a goal, so this is a lower bound on pushes, and so on moves. A push lowers one
//! box's distances by 1 at most, so it is consistent. With no such matching, the level is lost.
//!
//! It is the Hungarian method. A successor moves one box, so it starts from its parent's matching and needs one
//! augmenting path and not one for each box.

use super::push_distances::NEVER;
use crate::search::Cost;

/// With more boxes, an expansion would take milliseconds, and each box is given its nearest goal instead.
pub(crate) const MOST_BOXES: usize = 48;

const UNMATCHED: u8 = u8::MAX;

#[derive(Clone)]
pub(crate) struct Matching<'a> {
    /// By box, its distance to each goal.
    rows: [&'a [u16]; MOST_BOXES],
    /// By goal: its box, and its price. Each box has a goal for which distance plus price is least.
    owners: [u8; MOST_BOXES],
    prices: [i32; MOST_BOXES],
}

impl<'a> Matching<'a> {
    /// There must be as many rows as goals.
    #[inline]
    pub fn of(rows: impl Iterator<Item = &'a [u16]>) -> Option<Self> {
        let mut matching =
            Self { rows: [&[]; MOST_BOXES], owners: [UNMATCHED; MOST_BOXES], prices: [0; MOST_BOXES] };
        for (index, row) in rows.enumerate() {
            matching.rows[index] = row;
            matching.augment(index)?;
        }
        Some(matching)
    }

    /// The bound after one box has moved.
    #[inline]
    pub fn cost_with(&self, index: usize, row: &'a [u16]) -> Option<Cost> {
        let mut next = self.clone();
        next.rows[index] = row;
        next.owners[self.owners.iter().position(|&owner| usize::from(owner) == index)?] = UNMATCHED;
        next.augment(index).map(|()| next.cost())
    }

    #[inline]
    pub fn cost(&self) -> Cost {
        let owners = self.owners[..self.rows[0].len()].iter().enumerate();
        owners.map(|(goal, &owner)| Cost::from(self.rows[usize::from(owner)][goal])).sum()
    }

    /// Gives a box a goal by the cheapest chain of boxes that change theirs, as Dijkstra's algorithm finds it.
    #[inline]
    fn augment(&mut self, index: usize) -> Option<()> {
        const FAR: i32 = i32::MAX;
        let goals = self.rows[index].len().min(MOST_BOXES);
        let (mut distances, mut before, mut settled) = ([FAR; MOST_BOXES], [UNMATCHED; MOST_BOXES], 0_u64);
        // The box whose goal was settled last, and the distance to it less what its own goal costs it.
        let (mut row, mut offset, mut last) = (self.rows[index], 0, UNMATCHED);
        let mut end = loop {
            let (mut nearest, mut least) = (0, FAR);
            for goal in (0..goals).filter(|goal| settled >> goal & 1 == 0) {
                let through = offset + i32::from(row[goal]) + self.prices[goal];
                if row[goal] != NEVER && through < distances[goal] {
                    (distances[goal], before[goal]) = (through, last);
                }
                // Among equals, a free goal ends the search at once.
                if distances[goal] < least || distances[goal] == least && self.owners[goal] == UNMATCHED {
                    (nearest, least) = (goal, distances[goal]);
                }
            }
            if least == FAR {
                return None;
            } else if self.owners[nearest] == UNMATCHED {
                break nearest;
            }
            (row, last) = (self.rows[usize::from(self.owners[nearest])], nearest as u8);
            offset = least - i32::from(row[nearest]) - self.prices[nearest];
            settled |= 1 << nearest;
        };
        for goal in (0..goals).filter(|goal| settled >> goal & 1 == 1) {
            self.prices[goal] += distances[end] - distances[goal];
        }
        while before[end] != UNMATCHED {
            self.owners[end] = self.owners[usize::from(before[end])];
            end = before[end].into();
        }
        self.owners[end] = index as u8;
        Some(())
    }
}
