//! `shortest`: a solution at once, and then the proof of the shortest.
//!
//! A* with partial expansion leads, and begins again whenever the domain brings a sharper estimate. Layered
//! search takes over if memory runs out. A domain that makes its moves in place gets IDA* instead, which is
//! several times as fast a state. Between the proof's turns, the shortener gets a share that follows its success.

mod outlook;
mod proof;

use searchlab::search::{About, BestFirst, Crew, Ending, Limit, Member, Run, Search, Strategy};
use searchlab::{OptionError, Options};

use super::backtrack::backtrack;
use super::first::{MIXES, read_improve};
use super::idastar::InPlaceDeepening;
use super::layered::Layered;
use super::portfolio::Portfolio;
use super::shorten::{Shortener, shorten};
use outlook::Outlook;

/// The proof's work before a first solution is sought. Most instances are settled by then, in about a millisecond.
/// A unit of work is an expansion that stores its successors.
const HEAD_START: f64 = 1000.0;

/// The work of an expansion in place.
const IN_PLACE: f64 = 1.0 / 8.0;

/// The proof's work that earns the shortener an expansion. The proof gains little from a shorter solution, so
/// the shortener is mainly for a run that may not finish.
const PRICE_IF_FAR: f64 = 1.0;
const PRICE_IF_NEAR: f64 = 16.0;

/// `shortest`
pub struct Shortest {
    first: Portfolio,
    layered: Layered,
    anytime: bool,
    improve: bool,
}

impl Strategy for Shortest {
    fn about() -> About {
        About::new("shortest", "The best we have for a proven shortest solution; anytime")
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        let layered = Layered::read(options, true)?;
        let anytime = options.flag(
            "anytime",
            true,
            "Seek some solution before the proof; without that, it is plain A* or IDA*",
        )?;
        options.imply_last();
        let help = "The strategies that take turns to find that solution, as in `first`";
        let mut members = Member::read_list(options, "members", &MIXES[0].specs(), help)?;
        options.imply_last();
        if members.is_empty() {
            let usual = MIXES[0].specs().into_iter().map(|spec| Member::named(options, spec));
            members = usual.collect::<Result<_, _>>()?;
        }
        let first = Portfolio::of(members, &MIXES, layered.sharpen);
        Ok(Self { first, layered, anytime, improve: read_improve(options)? })
    }

    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        if run.guarantees().is_level_tree() {
            return backtrack(run)?.finish(run);
        } else if let Some(mut deepening) = InPlaceDeepening::new(run, self.layered.threads) {
            return match self.anytime.then(|| self.improve_beside(run, &mut deepening, IN_PLACE)) {
                None | Some(Err(Limit::Memory)) => deepening.finish(run),
                Some(ending) => ending,
            };
        }
        let lead = |run: &mut Run<'_>, proof: &mut dyn Search| match self.anytime {
            true => self.improve_beside(run, proof, 1.0),
            false => proof.finish(run),
        };
        // Partial expansion spares an added heuristic no call, and A* that has its graph to itself needs less memory.
        let ending = match !self.anytime || self.first.is_apart() && run.has_added_heuristic() {
            true => self.with_plain_a_star(run, lead),
            false => proof::with(run, &self.layered, lead),
        };
        match ending {
            Err(Limit::Memory) => {
                run.note("layered");
                match shorten(run) {
                    Ok(()) | Err(Limit::Memory) => self.layered.search(run),
                    Err(limit) => Err(limit),
                }
            }
            ending => ending,
        }
    }
}

impl Shortest {
    fn with_plain_a_star(
        &self,
        run: &mut Run<'_>,
        lead: impl FnOnce(&mut Run<'_>, &mut dyn Search) -> Result<Ending, Limit>,
    ) -> Result<Ending, Limit> {
        let start = |run: &mut Run<'_>| BestFirst::a_star(run).alone().start(run);
        let lead = |run: &mut Run<'_>, mut a_star: Box<dyn Search + '_>| lead(run, &mut *a_star);
        match self.layered.threads {
            1 => start(run).and_then(|a_star| lead(run, a_star)),
            threads => Crew::of(run, threads, start, |run, crew| {
                crew.start(run).and_then(|a_star| lead(run, a_star))
            }),
        }
    }

    /// Runs a proof, of which each expansion is `unit` of work, and finds solutions between its turns.
    fn improve_beside(&self, run: &mut Run<'_>, proof: &mut dyn Search, unit: f64) -> Result<Ending, Limit> {
        // Members that have an estimate of their own may be far quicker an expansion than the proof.
        if !self.first.is_apart()
            && let Some(ending) = proof.resume(run, (HEAD_START / unit) as u64)?
        {
            return Ok(ending);
        }
        // These are the steps of `first`, with nothing between them, so they give its solution in its time. The head
        // start stands in for its short A*.
        let before = run.expanded();
        let ending = run.coarsely(|run| self.first.search(run))?;
        run.note("");
        if ending == Ending::Exhausted && run.incumbent().is_none() {
            return Ok(ending);
        }
        let mut shortener = Shortener::new(run.expanded() - before);
        if self.improve {
            shortener.shorten(run)?;
        }
        let (mut work, mut outlook) = (0.0, Outlook::default());
        while !run.is_optimal() {
            let before = run.expanded();
            if let Some(ending) = proof.resume(run, (HEAD_START.max(work / 4.0) / unit) as u64)? {
                return Ok(ending);
            }
            work += (run.expanded() - before) as f64 * unit;
            let price = if outlook.is_far_after(run, work) { PRICE_IF_FAR } else { PRICE_IF_NEAR };
            // The shortener has one thread, and the others wait for it.
            shortener.keep_up(run, work, price * self.layered.threads as f64)?;
        }
        Ok(Ending::Stopped)
    }
}
