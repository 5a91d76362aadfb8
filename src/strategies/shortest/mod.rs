//! `shortest`: a solution at once, and then the proof of the shortest.
//!
//! A* with partial expansion leads, and begins again whenever the domain brings a sharper estimate. Layered
//! search takes over if memory runs out. A domain that makes its moves in place gets IDA* instead, which is
//! several times as fast a state.

mod proof;

use searchlab::search::{About, BestFirst, Cost, Crew, Ending, Limit, Member, Run, Search, Strategy};
use searchlab::{OptionError, Options};

use super::backtrack::backtrack;
use super::first::usual_search;
use super::idastar::InPlaceDeepening;
use super::layered::Layered;
use super::portfolio::Portfolio;
use super::shorten::shorten;

/// A*'s expansions before a first solution is sought. Most instances are settled by then.
const HEAD_START: u64 = 1000;

/// The proof gains little from a shorter solution, so the shortener is only for a run that may not finish.
const BEFORE_SHORTENING: u64 = 25_000;
/// Nor does it pay for a solution that is within one part in this many of the bound, until the run is so
/// long that the shortener's share is small.
const NEAR_ENOUGH: Cost = 6;
const LONG_RUN: u64 = 1_000_000;

/// IDA*'s expansions before a first solution is sought, in case the proof does not finish.
const IN_PLACE_HEAD_START: u64 = 200_000;

/// `shortest`
pub struct Shortest {
    first: Portfolio,
    layered: Layered,
    anytime: bool,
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
        let help = "The strategies that take turns to find that solution, if not `curious` and `diving`";
        let members = Member::read_list(options, "members", &[], help)?;
        options.imply_last();
        let first = match members.is_empty() {
            true => usual_search(options, layered.sharpen)?,
            false => {
                Portfolio::of(members.into_iter().map(|member| (member, 1)).collect(), 0, layered.sharpen)
            }
        };
        Ok(Self { first, layered, anytime })
    }

    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        if run.guarantees().is_level_tree() {
            return backtrack(run)?.finish(run);
        } else if let Some(deepening) = InPlaceDeepening::new(run, self.layered.threads) {
            return self.deepen(run, deepening);
        }
        match if self.anytime {
            proof::with(run, &self.layered, |run, proof| self.prove(run, proof))
        } else {
            self.only_prove(run)
        } {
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
    /// Finds any solution, or else returns the proof that there is none.
    fn find_first(&self, run: &mut Run<'_>) -> Result<Option<Ending>, Limit> {
        let ending = run.coarsely(|run| self.first.search(run))?;
        run.note("");
        Ok((ending == Ending::Exhausted && run.incumbent().is_none()).then_some(ending))
    }

    fn deepen(&self, run: &mut Run<'_>, mut deepening: InPlaceDeepening) -> Result<Ending, Limit> {
        if !self.anytime {
            return deepening.finish(run);
        } else if let Some(ending) = deepening.resume(run, IN_PLACE_HEAD_START)? {
            return Ok(ending);
        }
        match self.find_first(run) {
            Ok(Some(ending)) => Ok(ending),
            Ok(None) | Err(Limit::Memory) => deepening.finish(run),
            Err(limit) => Err(limit),
        }
    }

    fn only_prove(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        let start = |run: &mut Run<'_>| BestFirst::a_star(run).alone().start(run);
        match self.layered.threads {
            1 => start(run)?.finish(run),
            threads => Crew::of(run, threads, start, |run, crew| crew.start(run)?.finish(run)),
        }
    }

    fn prove(&self, run: &mut Run<'_>, proof: &mut dyn Search) -> Result<Ending, Limit> {
        if let Some(ending) = proof.resume(run, HEAD_START)? {
            return Ok(ending);
        } else if let Some(ending) = self.find_first(run)? {
            return Ok(ending);
        }
        let mut is_shortened = false;
        loop {
            if let Some(ending) = proof.resume(run, u64::MAX)? {
                return Ok(ending);
            }
            let (best, bound) = (run.upper_bound(), run.lower_bound().unwrap_or(0));
            let gap = best.saturating_sub(bound);
            let due = if gap > bound / NEAR_ENOUGH { BEFORE_SHORTENING } else { LONG_RUN };
            if !is_shortened && run.expanded() >= due {
                shorten(run)?;
                is_shortened = true;
            }
        }
    }
}
