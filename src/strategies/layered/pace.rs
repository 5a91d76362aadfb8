//! Sizes each sweep from what the last one saw. This decides only the speed, never the answer.

use searchlab::search::{Cost, Run};

use super::sweep::Swept;

const WIDENING: usize = 4;

/// A proof that should cost at most this many times the last sweep is tried at once. A longer leap
/// would often be made below a solution that is still too long.
const LEAP: usize = 12;

/// How many times the last sweep's states the next ones may be expected to reach.
const HORIZON: f64 = 32.0;

pub(super) struct Pace {
    /// The cost of the best solution.
    pub best: Cost,
    /// No solution costs less.
    pub reach: Cost,
    width: usize,
    /// The factor by which the states to search grow with each [step](Self::step) of cost.
    growth: f64,
    /// The expansions of the last sweep.
    last: f64,
    /// The expansions that it would take to prove the best solution shortest, by extrapolation.
    proof: f64,
    /// Whether memory has run out, so that a sweep may only go one step further.
    is_frugal: bool,
}

impl Pace {
    /// The first sweep costs about as much as the run has so far.
    pub fn new(run: &Run<'_>) -> Self {
        Self {
            best: run.upper_bound(),
            reach: run.lower_bound().or(run.estimate(&run.start())).unwrap_or(0),
            width: (run.expanded() as usize / 64).max(16),
            growth: 1.5,
            last: 0.0,
            proof: f64::INFINITY,
            is_frugal: false,
        }
    }

    /// A unit of cost, unless costs are so large or so fine that one makes no difference.
    fn step(&self) -> Cost {
        (if self.best == Cost::MAX { self.reach } else { self.best } / 256).max(1)
    }

    /// A beam seldom finds a solution far beyond what it proves, so while the best one is a long
    /// way off, a sweep looks only as far as a few dozen times the states.
    pub fn ceiling(&self) -> Cost {
        let ahead = if self.is_frugal { 1 } else { (2.0 * HORIZON).log(self.growth).ceil() as Cost };
        if self.best == Cost::MAX {
            self.best
        } else {
            self.best.min(self.reach.saturating_add(ahead * self.step()))
        }
    }

    /// A sweep that is nearly wide enough costs nearly as much as the proof, so those are skipped.
    pub fn width(&self) -> usize {
        let is_near = self.proof <= LEAP as f64 * self.last;
        self.width.saturating_mul(if is_near { 2 * LEAP } else { 1 })
    }

    /// The expansions still to come. The best solution may be far too long, so this is capped.
    pub fn foreseen(&self) -> u64 {
        if self.reach < self.best { self.proof.min(HORIZON * self.last) as u64 } else { 0 }
    }

    /// Takes in a sweep's results, and says whether its width held it back.
    pub fn learn(&mut self, swept: &Swept) -> bool {
        // Counts often rise in steps of two, so growth is measured over an even span.
        const SPAN: Cost = 4;
        let ceiling = self.ceiling();
        self.width = self.width();
        if swept.bound < ceiling {
            self.best = swept.bound;
        }
        let [earlier, covered] =
            [SPAN, 0].map(|back| swept.below(swept.reach.saturating_sub(back * self.step())).max(1) as f64);
        self.growth = (covered / earlier).powf(1.0 / f64::from(SPAN)).clamp(1.1, 4.0);
        self.proof = covered * self.growth.powf((self.best.saturating_sub(swept.reach) / self.step()).into());
        self.last = swept.below(Cost::MAX) as f64;
        self.reach = self.reach.max(swept.reach);
        swept.reach < ceiling
    }

    /// Turns to the smallest sweeps that still make progress, and says whether it had not already. They would
    /// never end without a solution to beat.
    pub fn economise(&mut self, run: &Run<'_>) -> bool {
        (self.best, self.width) = (run.upper_bound(), usize::MAX);
        !std::mem::replace(&mut self.is_frugal, true) && self.best != Cost::MAX
    }

    pub fn widen(&mut self) {
        self.width = self.width.saturating_mul(WIDENING);
    }

    /// A sharper estimate typically leaves an eighth of the states to search.
    pub fn discount_proof(&mut self) {
        self.proof /= 8.0;
    }
}
