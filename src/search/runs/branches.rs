//! One iteration of a depth-first search, shared among threads.
//!
//! What is left of the tree is a set of *branches*, and each thread takes the one that a lone search would come to first. After
//! a stint, it splits the rest of its branch at every depth of its path. So the threads stay side by side in the lone search's
//! order, and reach a goal after about as many expansions.

use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::search::graph::in_place::{InPlace, PAST};
use crate::search::{Cost, Limit, Meter, Path, Space, in_parallel};

/// The way to a state from the start, as each move's place among its siblings. It stands for that state's subtree, or if it
/// ends in [`PAST`], for those of the state's later siblings. Branches sort in the order of the search.
type Branch = Vec<usize>;

#[derive(Default)]
pub(super) struct Branches {
    waiting: BTreeSet<Branch>,
    /// The threads that are in a branch, and may split it.
    busy: usize,
    /// The expansions that may still be made.
    left: u64,
    is_halted: bool,
    /// The least by which an edge went over the bound.
    pub excess: Cost,
    pub goal: Option<Path>,
    pub deepest: usize,
}

impl Branches {
    /// All that comes after a walk from the start has halted at these `places`, which begin at the deepest.
    pub fn after(places: &[usize], excess: Cost) -> Self {
        let mut branches = Self { excess, ..Self::default() };
        branches.split(places, 0);
        branches
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Expands up to `expansions` states, less those that it took, with a thread for each of `spaces`.
    pub fn walk(
        &mut self,
        spaces: &mut [Space],
        (bound, stint): (Cost, u64),
        expansions: &mut u64,
        meter: &Meter,
    ) -> Result<(), Limit> {
        (self.left, self.is_halted) = (*expansions, false);
        let shared = Mutex::new(&mut *self);
        let walked =
            in_parallel(spaces, meter, |space| Walker { shared: &shared, space, bound, stint, meter }.work());
        *expansions = self.left;
        walked
    }

    /// Adds what is left of a branch whose first `fixed` places no walk may change.
    fn split(&mut self, places: &[usize], fixed: usize) {
        let way = Vec::from_iter(places.iter().rev().copied());
        self.waiting.extend((fixed..way.len()).map(|depth| [&way[..=depth], &[PAST]].concat()));
        self.waiting.insert(way);
    }
}

struct Walker<'a, 'b> {
    shared: &'a Mutex<&'b mut Branches>,
    space: &'a Space,
    bound: Cost,
    stint: u64,
    meter: &'a Meter,
}

impl<'b> Walker<'_, 'b> {
    fn work(&self) -> Result<(), Limit> {
        let mut in_place = self.space.in_place().expect("the lone search has them");
        while let Some((branch, granted)) = self.next_branch()? {
            self.walk(&mut in_place, branch, granted);
        }
        Ok(())
    }

    /// With the expansions that it may make there.
    fn next_branch(&self) -> Result<Option<(Branch, u64)>, Limit> {
        loop {
            self.meter.check_time()?;
            let mut all = self.lock();
            if all.is_halted || all.busy == 0 && (all.left == 0 || all.is_empty()) {
                return Ok(None);
            } else if all.left > 0 && !all.is_empty() {
                let granted = self.meter.grant_expansions(self.stint.min(all.left))?;
                (all.busy, all.left) = (all.busy + 1, all.left - granted);
                return Ok(all.waiting.pop_first().zip(Some(granted)));
            }
            drop(all);
            std::thread::yield_now();
        }
    }

    fn walk(&self, InPlace(walk): &mut InPlace, mut branch: Branch, granted: u64) {
        let fixed = branch.len() - if branch.last() == Some(&PAST) { 2 } else { 0 };
        branch.reverse();
        let tally = walk.tally();
        (tally.places, tally.left, tally.excess) = (branch, granted, Cost::MAX);
        let halted = walk.walk(self.bound, fixed);
        let tally = walk.tally();
        let generated = std::mem::take(&mut tally.generated);
        self.meter.settle(tally.left, generated, self.space.evaluations(generated));
        let mut all = self.lock();
        (all.busy, all.left) = (all.busy - 1, all.left + tally.left);
        (all.excess, all.deepest) = (all.excess.min(tally.excess), all.deepest.max(tally.keys.len()));
        if halted && tally.at_goal {
            (all.goal, all.is_halted) = (Some(tally.keys.drain(..).rev().collect()), true);
        } else if halted {
            all.split(&tally.places, fixed);
        }
    }

    fn lock(&self) -> MutexGuard<'_, &'b mut Branches> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A thread leaves only when the walk is over, or on a limit or a fault, and then no other may wait for its branch.
impl Drop for Walker<'_, '_> {
    fn drop(&mut self) {
        self.lock().is_halted = true;
    }
}
