//! The shortener: looks for a better solution than the one in hand.
//!
//! A quick solution is long because of moves that it did not need, moves in a poor order, or a poor way altogether.
//! Elimination mends the first cheaply, and beams the rest. No one beam suits every puzzle, so there are three, and
//! those that succeed get more.

mod beam;
mod omit;

use searchlab::search::{BestFirst, Cost, Limit, Run};

use beam::Guide;
pub(crate) use omit::{actions_played, omit_moves};

/// Trusts the estimate.
const PLAIN: Guide = Guide { familiarity: 0, reward: 0, detour: 0 };
/// Spreads out, for an estimate that misleads.
const NOVEL: Guide = Guide { familiarity: 4, ..PLAIN };
/// Tries other orders of the solution's moves, and small changes to them.
const NEARBY: Guide = Guide { familiarity: 1, reward: 3, detour: 4 };

/// The width of a first beam, for a solution of 16 edges that was found at once, where the estimate says nothing.
const WIDTH: f64 = 30.0;
/// A beam that takes off one part in this many is followed at once by a wider one.
const GOOD_GAIN: Cost = 24;

/// The most expansions of the A* that comes before the beams.
const SMALL: u64 = 1000;

/// Shortens the run's best solution, while that goes quickly.
pub fn shorten(run: &mut Run<'_>) -> Result<(), Limit> {
    let mut shortener = Shortener::new(run.expanded());
    run.beside_incumbent(|run| shortener.try_a_star(run))?;
    shortener.shorten(run)
}

pub(super) struct Shortener {
    /// The expansions that the first solution took.
    found_after: u64,
    series: [Series; 3],
    /// Whether a search has left nothing out, or has run out of memory.
    is_spent: bool,
}

/// Ever wider beams under one guide.
struct Series {
    guide: Guide,
    doublings: i32,
    /// The beams since the last that found something.
    misses: i32,
    /// The other search's work when the last beam ran.
    last_turn: f64,
}

impl Shortener {
    pub fn new(found_after: u64) -> Self {
        let series =
            [PLAIN, NOVEL, NEARBY].map(|guide| Series { guide, doublings: 0, misses: 0, last_turn: 0.0 });
        Self { found_after, series, is_spent: false }
    }

    /// Runs each series for as long as it gains well.
    pub fn shorten(&mut self, run: &mut Run<'_>) -> Result<(), Limit> {
        run.beside_incumbent(|run| {
            if self.has_work(run) {
                omit_moves(run, self.expansions(run, 2))?;
            }
            for place in 0..self.series.len() {
                // A beam near a new solution is a new search, and no wider, so any gain is worth another.
                let is_nearby = self.series[place].guide.is_nearby();
                while self.has_work(run) {
                    let gain = self.try_beam(run, place)?;
                    if gain <= if is_nearby { 0 } else { run.upper_bound() / GOOD_GAIN } {
                        break;
                    }
                }
            }
            Ok(())
        })?;
        // Beside a long search for the first solution, more beams cost little.
        self.keep_up(run, self.found_after as f64, 1.0)
    }

    /// Runs the beams that another search has earned, which has now done so much `work`. An expansion of a beam
    /// takes `price` of that, and twice as much for each miss in a row.
    pub fn keep_up(&mut self, run: &mut Run<'_>, work: f64, price: f64) -> Result<(), Limit> {
        run.beside_incumbent(|run| {
            for place in 0..self.series.len() {
                let Series { doublings, misses, last_turn, .. } = self.series[place];
                if self.has_work(run)
                    && work - last_turn
                        >= self.expansions(run, doublings) as f64 * price * f64::from(1 << misses.min(30))
                {
                    self.series[place].last_turn = work;
                    match self.try_beam(run, place) {
                        Err(Limit::Memory) => self.is_spent = true,
                        tried => _ = tried?,
                    }
                }
            }
            Ok(())
        })
    }

    /// On a small instance, A* ends sooner than the beams would, and leaves them nothing to find.
    fn try_a_star(&mut self, run: &mut Run<'_>) -> Result<(), Limit> {
        if self.has_work(run) {
            let expansions = self.expansions(run, 1).min(SMALL);
            let mut a_star = BestFirst::by_whole(run, |g, h, _| (g + h, h)).start(run)?;
            self.is_spent = a_star.resume(run, expansions)?.is_some();
        }
        Ok(())
    }

    fn has_work(&self, run: &Run<'_>) -> bool {
        !self.is_spent && run.upper_bound() != Cost::MAX && !run.is_optimal()
    }

    /// A solution tends to be further from the shortest if it is long, was hard to find, or is far above the estimate.
    fn expansions(&self, run: &Run<'_>, doublings: i32) -> u64 {
        let edges = run.incumbent_path().len() as f64;
        let length = (edges / 16.0).sqrt().clamp(0.5, 4.0);
        let hardness = (self.found_after as f64 / edges).sqrt().sqrt().clamp(1.0, 9.0);
        let estimate = run.estimate(&run.start()).unwrap_or(0);
        let gap = (1.0 - f64::from(estimate) / f64::from(run.upper_bound())).max(0.1);
        (WIDTH * edges * length * hardness * gap * f64::from(1 << doublings.min(30))) as u64
    }

    /// Runs the next beam of a series, and returns the cost that it saved.
    fn try_beam(&mut self, run: &mut Run<'_>, place: usize) -> Result<Cost, Limit> {
        let (before, expansions) = (run.upper_bound(), self.expansions(run, self.series[place].doublings));
        let series = &mut self.series[place];
        self.is_spent = !beam::search(run, series.guide, expansions)?;
        let has_gained = run.upper_bound() < before;
        series.misses = if has_gained { 0 } else { series.misses + 1 };
        series.doublings += i32::from(!(has_gained && series.guide.is_nearby()));
        if has_gained && !self.is_spent {
            omit_moves(run, expansions)?;
        }
        Ok(before - run.upper_bound())
    }
}
