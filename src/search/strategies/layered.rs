//! Layered search: ever wider sweeps below the best solution so far, until one drops nothing.
//! The narrow ones find a shortest solution and raise the bound, and the last one is the proof.

use crate::options::{OptionError, Options};
use crate::search::run::read_sharpen;
use crate::search::sweep::Sweep;
use crate::search::threads::read_threads;
use crate::search::{About, Cost, Ending, Limit, Run, Strategy};

const FIRST_WIDTH: usize = 16;
const WIDENING: usize = 4;

pub(crate) struct Layered {
    pub(super) threads: usize,
    pub(super) sharpen: bool,
}

impl Layered {
    /// Declares and reads its options, with this default.
    pub(super) fn read(options: &mut Options, sharpen: bool) -> Result<Self, OptionError> {
        Ok(Self { threads: read_threads(options)?, sharpen: read_sharpen(options, sharpen)? })
    }
}

impl Strategy for Layered {
    fn about() -> About {
        About::new("layered", "Parallel optimal search: ever wider beams by cost, until one drops nothing")
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        Self::read(options, false)
    }

    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        let reach = run.findings().lower_bound.or(run.estimate(&run.start())).unwrap_or(0);
        let mut pace = Pace { best: run.cost_to_beat(), reach, width: FIRST_WIDTH, stride: 3 };
        let mut widened = false;
        while pace.reach < pace.best {
            let (ceiling, before) = (pace.ceiling(), run.expanded());
            let swept = Sweep::search(run, ceiling, pace.next_width(), self.threads)?;
            if swept.bound < ceiling {
                pace.best = swept.bound;
            }
            let had_room = swept.reach == ceiling;
            pace.advance(swept.reach, widened || had_room);
            let foreseen = (run.expanded() - before) * pace.growth_ahead();
            let sharpened = self.sharpen && pace.reach < pace.best && run.sharpen(foreseen, self.threads)?;
            widened = !sharpened && !had_room;
            if widened {
                pace.width = pace.width.saturating_mul(WIDENING);
            }
        }
        Ok(Ending::Exhausted)
    }
}

/// Sizes each sweep from how far the earlier ones got. It decides only the speed, never the answer.
struct Pace {
    /// The cost of the best solution.
    best: Cost,
    /// No solution costs less.
    reach: Cost,
    width: usize,
    /// How much further a sweep has lately reached for one widening.
    stride: Cost,
}

impl Pace {
    /// A beam seldom finds a solution more than a few strides beyond what it proves, so while the
    /// best one is further off than that, the sweep does not look so far.
    fn ceiling(&self) -> Cost {
        if self.best == Cost::MAX { self.best } else { self.best.min(self.reach + 3 * self.stride) }
    }

    /// A sweep that is nearly wide enough costs nearly as much as the proof, so those are skipped.
    fn next_width(&self) -> usize {
        if self.strides_left() <= 2.5 {
            self.width.saturating_mul(2 * WIDENING * WIDENING)
        } else {
            self.width
        }
    }

    fn advance(&mut self, reach: Cost, is_a_stride: bool) {
        if is_a_stride {
            self.stride = self.stride.saturating_add(reach.saturating_sub(self.reach)).div_ceil(2).max(2);
        }
        self.reach = self.reach.max(reach);
    }

    /// The work still to come, as a multiple of the last sweep's. The best solution may be far too
    /// long, so this looks only two strides ahead.
    fn growth_ahead(&self) -> u64 {
        (WIDENING as f64).powf(self.strides_left().min(2.0)) as u64
    }

    fn strides_left(&self) -> f64 {
        f64::from(self.best.saturating_sub(self.reach)) / f64::from(self.stride)
    }
}
