//! The simple lower bound: everything that is not in its final place moves at least once.
//!
//! Whatever lies above a bottom run must move, since the tube has to end pure. A colour ends in a
//! known number of tubes, so only that many of its bottom runs can stay, at best the longest. One
//! ball at a time, each of the other balls costs a move. Pouring, each of the other runs does: a pour
//! may carry several that have joined, but it is the first to move the lowest ball of at most one.

use arrayvec::ArrayVec;

use super::level::{MAX_TUBES, Rule};
use super::rack::{Rack, Tube, Tubes};
use crate::search::Cost;

/// One tube's part in the bound.
#[derive(Clone, Copy, Default)]
struct Share {
    /// The moves that would empty it.
    moves: u8,
    /// The colour of its bottom run.
    bottom: u8,
    /// The moves saved if that run stays.
    saved: u8,
}

/// The bound, with a share for each tube of a rack.
#[derive(Clone)]
pub(super) struct Misplaced(Vec<Share>);

impl Misplaced {
    pub(super) fn new(rack: &Rack, rule: Rule) -> Self {
        let mut shares: Vec<Share> = Vec::with_capacity(rack.contents().len());
        for top in rack.contents() {
            let moves = rule.moves_for(top.run) as u8;
            shares.push(if top.is_mixed() {
                let below = shares[usize::from(top.below)];
                Share { moves: below.moves + moves, ..below }
            } else {
                Share { moves, bottom: top.colour() as u8, saved: moves }
            });
        }
        Self(shares)
    }

    #[inline]
    pub(super) fn estimate(&self, rack: &Rack, tubes: &Tubes) -> Cost {
        let tubes = &tubes[..rack.len];
        let mut longest = [0; MAX_TUBES];
        let mut moves = 0;
        for share in self.shares(tubes) {
            let longest = &mut longest[usize::from(share.bottom)];
            moves += Cost::from(share.moves - share.saved.saturating_sub(*longest));
            *longest = share.saved.max(*longest);
        }
        moves - rack.split.map(|colour| self.saved_in_further_homes(rack, tubes, colour)).sum::<Cost>()
    }

    fn saved_in_further_homes(&self, rack: &Rack, tubes: &[Tube], colour: usize) -> Cost {
        let bottoms = self.shares(tubes).filter(|share| usize::from(share.bottom) == colour);
        let mut saved: ArrayVec<_, MAX_TUBES> = bottoms.map(|share| Cost::from(share.saved)).collect();
        saved.sort_unstable();
        saved.iter().rev().take(rack.homes[colour]).skip(1).sum()
    }

    fn shares(&self, tubes: &[Tube]) -> impl Iterator<Item = Share> {
        tubes.iter().map(|&tube| self.0[usize::from(tube)])
    }
}
