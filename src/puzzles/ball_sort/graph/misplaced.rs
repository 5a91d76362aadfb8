//! The lower bound: everything that is not in its final place moves at least once.
//!
//! Whatever lies above a bottom run must move, since the tube has to end pure. A colour ends in a
//! known number of tubes, so only that many of its bottom runs can stay, at best the longest. One
//! ball at a time, each of the other balls costs a move. Pouring, each of the other runs does: a pour
//! may carry several that have joined, but it is the first to move the lowest ball of at most one.
//!
//! One ball at a time, a bottom run that stays saves less if more of its colour lie above it, as
//! each of those has to leave and come back, unless the colour has a second tube to go to.
//!
//! Where [`homes`](super::homes) are decided, a home is the run that stays and a shelter never is.
//! Single balls in a shelter whose only way out is a detour move twice.
//!
//! # Consistency
//!
//! Leave detours aside. A pour either joins two runs or starts a bottom run, and saves at most one
//! move. A single ball adds 1 at most to the saving of the tube that it leaves and of the one that it
//! enters. If it adds to both, they vie to be the one home of its colour, and only the better counts.
//! Deciding a home or a shelter narrows the choice of runs that stay, which cannot lower the bound.
//!
//! Where runs are lifted whole, a shelter never shrinks and no rival bottom run grows. So a detour
//! stays one until the shelter is lifted, and that lift pays for it and saves nothing else. Ball by
//! ball (`prune=false`), one move can make a shelter shorter than a rival, and so cancel the detour
//! of all its balls. There the bound is not consistent, and can overrate such a shelter. It still holds
//! all along the shortest solution that [`homes`](super::homes) keeps, which lifts its shelters whole,
//! and a search that reopens states needs no more.

use arrayvec::ArrayVec;

use super::homes::{WayOut, way_out};
use super::rack::{Rack, Role, Tube, Tubes};
use super::set::Set;
use crate::puzzles::ball_sort::rules::level::{MAX_TUBES, Rule};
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
    shelter: bool,
}

/// The bound, with a share for each tube of a rack.
#[derive(Clone)]
pub(crate) struct Misplaced {
    rule: Rule,
    shares: Vec<Share>,
}

impl Misplaced {
    pub(crate) fn new(rack: &Rack, rule: Rule) -> Self {
        let shares = rack.tabulate(|top, below: Option<Share>| {
            let (moves, bottom) = (rule.moves_for(top.run) as u8, top.colour() as u8);
            match (below, top.role) {
                (Some(below), _) => {
                    let returns =
                        rule == Rule::Single && bottom == below.bottom && rack.homes[top.colour()] == 1;
                    let saved = below.saved.saturating_sub(if returns { moves } else { 0 });
                    Share { moves: below.moves + moves, saved, ..below }
                }
                // It costs nothing, and outbids every other bottom run.
                (None, Role::Home) => Share { moves: u8::MAX, bottom, saved: u8::MAX, shelter: false },
                (None, Role::Shelter) => Share { moves, bottom, saved: 0, shelter: true },
                (None, _) => Share { moves, bottom, saved: moves, shelter: false },
            }
        });
        Self { rule, shares }
    }

    /// The bound, or `None` if a shelter has no way out.
    #[inline]
    pub(crate) fn estimate(&self, rack: &Rack, tubes: &Tubes) -> Option<Cost> {
        self.with_detours(rack, tubes).map(|(moves, _)| moves)
    }

    /// The bound, and the shelters whose balls it counts twice.
    #[inline]
    pub(crate) fn with_detours(&self, rack: &Rack, tubes: &Tubes) -> Option<(Cost, Set)> {
        let (mut longest, mut shelters, mut detours) = ([0_u8; MAX_TUBES], Set::NONE, Set::NONE);
        let mut moves = 0;
        for share in self.shares(&tubes[..rack.len]).rev() {
            let longest = &mut longest[usize::from(share.bottom) % MAX_TUBES];
            moves += Cost::from(share.moves);
            *longest = share.saved.max(*longest);
            shelters = Set(shelters.0 << 1 | u64::from(share.shelter));
        }
        moves -= longest.iter().map(|&saved| Cost::from(saved)).sum::<Cost>();
        for place in shelters {
            if way_out(rack, self.rule, tubes, place)? == WayOut::Detour && self.rule == Rule::Single {
                moves += Cost::from(rack[tubes[place]].run);
                detours.insert(place);
            }
        }
        let further = rack.split.map(|colour| self.saved_in_further_homes(rack, &tubes[..rack.len], colour));
        Some((moves - further.sum::<Cost>(), detours))
    }

    /// What the bound gains if the bottom run at `place` may not stay, where no colour is split.
    pub(crate) fn loss(&self, rack: &Rack, tubes: &Tubes, place: usize) -> Cost {
        let own = self.shares[usize::from(tubes[place])];
        let others = self.shares(&tubes[..place]).chain(self.shares(&tubes[place + 1..rack.len]));
        let rival = others.map(|share| if share.bottom == own.bottom { share.saved } else { 0 }).max();
        own.saved.saturating_sub(rival.unwrap_or(0)).into()
    }

    fn saved_in_further_homes(&self, rack: &Rack, tubes: &[Tube], colour: usize) -> Cost {
        let bottoms = self.shares(tubes).filter(|share| usize::from(share.bottom) == colour);
        let mut saved: ArrayVec<_, MAX_TUBES> = bottoms.map(|share| Cost::from(share.saved)).collect();
        saved.sort_unstable();
        saved.iter().rev().take(rack.homes[colour]).skip(1).sum()
    }

    fn shares(&self, tubes: &[Tube]) -> impl DoubleEndedIterator<Item = Share> {
        tubes.iter().map(|&tube| self.shares[usize::from(tube)])
    }
}
