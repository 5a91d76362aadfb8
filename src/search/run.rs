//! A strategy's view of one run: the space to search, and where to report what it finds.

use super::expander::Expander;
use super::findings::{Event, Findings};
use super::space::Packed;
use super::{
    Bound, Cost, Effort, Ending, Limit, Meter, Path, Plan, Ranking, Space, Strategy, Successor, Successors,
    Word,
};
use crate::options::{OptionError, Options};

/// The puzzle's independent judge: a solution's length, or why it is none.
pub(crate) type Replay<'a> = &'a dyn Fn(&str) -> Result<Cost, String>;

/// One strategy's search of one instance. The start is never a goal and never proven dead.
pub struct Run<'a> {
    expander: Expander,
    /// The space that the user asked for, while a coarser one is being searched.
    fine: Option<Space>,
    /// The best solution, as a path of the fine space.
    best_path: Path,
    sharpened: bool,
    ranking: Option<Ranking>,
    seed: u64,
    replay: Replay<'a>,
    findings: &'a mut Findings,
}

impl<'a> Run<'a> {
    pub(crate) fn new(
        space: Space,
        meter: Meter,
        seed: u64,
        replay: Replay<'a>,
        findings: &'a mut Findings,
    ) -> Self {
        findings.h_initial = space.0.estimate(&space.0.start());
        Self {
            expander: Expander::new(space, meter),
            fine: None,
            best_path: Path::new(),
            sharpened: false,
            ranking: None,
            seed,
            replay,
            findings,
        }
    }

    pub(crate) fn ranked_by(self, ranking: Option<Ranking>) -> Self {
        Self { ranking, ..self }
    }

    /// The key of the start state.
    pub fn start(&self) -> Vec<Word> {
        self.domain().start()
    }

    /// The estimated cost from a state to a goal, or `None` if the state is proven dead.
    pub fn estimate(&self, key: &[Word]) -> Option<Cost> {
        self.domain().estimate(key)
    }

    /// Lists a state's successors, and counts that against the budget.
    #[inline]
    pub fn expand(&mut self, key: &[Word], out: &mut Successors) -> Result<(), Limit> {
        self.expander.expand(key, Cost::MAX, out)
    }

    /// As [`expand`](Self::expand), for the successors whose edge cost plus estimate is below `cutoff`.
    #[inline]
    pub fn expand_below(&mut self, key: &[Word], cutoff: Cost, out: &mut Successors) -> Result<(), Limit> {
        self.expander.expand(key, cutoff, out)
    }

    /// See [`Domain::plans`](super::Domain::plans).
    pub fn plans(&self, key: &[Word]) -> Vec<Plan> {
        self.domain().plans(key)
    }

    /// See [`Domain::plan_distance`](super::Domain::plan_distance).
    pub fn plan_distance(&self, key: &[Word], plan: Plan) -> Option<Cost> {
        self.domain().plan_distance(key, plan)
    }

    /// Reports a path to a goal. It is replayed at once, and kept if it is the shortest so far.
    pub fn found(&mut self, path: Path) {
        let (space, path) = match &self.fine {
            Some(fine) => (fine, fine.0.refine(&path)),
            None => (&self.expander.space, path),
        };
        let solution = space.0.solution(&path);
        match (self.replay)(&solution) {
            Ok(length) if self.findings.length().is_none_or(|best| length < best) => {
                self.findings.solution = Some((solution, length));
                let domain = space.guarantees();
                if length == 0 || domain.level_tree && domain.shortest {
                    // A higher bound is a false claim, and stays for the harness to see.
                    self.findings.lower_bound = self.findings.lower_bound.max(Some(length));
                }
                self.best_path = path;
                self.record_event();
            }
            Ok(_) => {}
            Err(reason) => _ = self.findings.refused.get_or_insert((solution, reason)),
        }
    }

    /// Reports a lower bound. It is dropped unless the domain's guarantees support it.
    pub fn raise_bound(&mut self, bound: Bound) {
        let moves = bound.supported_by(self.domain().guarantees());
        if moves > self.findings.lower_bound {
            self.findings.lower_bound = moves;
            self.record_event();
        }
    }

    /// Sets the row's `note`.
    pub fn note(&mut self, note: impl Into<String>) {
        self.findings.note = note.into();
    }

    /// The budget, for charging containers of the strategy's own.
    pub fn meter(&self) -> &Meter {
        &self.expander.meter
    }

    /// A seed for random choices, fixed by the run's key in its experiment.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Lets a strategy search, unless the start state already answers the question.
    pub(crate) fn conduct(&mut self, strategy: &dyn Strategy) -> Result<(), Limit> {
        let start = self.start();
        let ending = if self.domain().is_goal(&start) {
            self.found(vec![start]);
            Ending::Stopped
        } else if self.estimate(&start).is_none() {
            Ending::Exhausted
        } else {
            strategy.search(self)?
        };
        let complete = ending == Ending::Exhausted && self.domain().guarantees().solvability;
        self.findings.unsolvable |= complete && self.findings.solution.is_none();
        Ok(())
    }

    /// Lets a strategy search the domain's coarser space, or this one if there is none.
    pub(super) fn conduct_coarsely(&mut self, strategy: &dyn Strategy) -> Result<(), Limit> {
        let Some(coarse) = self.domain().coarser() else { return self.conduct(strategy) };
        self.fine = Some(std::mem::replace(&mut self.expander.space, coarse));
        let result = self.conduct(strategy);
        self.expander.space = self.fine.take().expect("coarse searches do not nest");
        result
    }

    /// Moves to a stronger estimate if the domain finds one worth its cost, and says so.
    pub(super) fn sharpen(&mut self, foreseen: u64, threads: usize) -> Result<bool, Limit> {
        let spare_bytes = self.meter().free_bytes() / 2;
        let effort = Effort { foreseen, cost_to_beat: self.cost_to_beat(), spare_bytes, threads };
        let Some(sharper) = self.domain().sharper(effort)? else { return Ok(false) };
        self.expander.space = sharper;
        self.sharpened |= self.fine.is_none();
        Ok(true)
    }

    pub(super) fn is_level_tree(&self) -> bool {
        self.domain().guarantees().level_tree
    }

    pub(super) fn is_sharpened(&self) -> bool {
        self.sharpened
    }

    /// Moves to the strongest estimate that is worth its cost after `earlier` expansions and this
    /// run's. It need only be admissible along solutions that cost less than `cost_to_beat`.
    pub(super) fn sharpen_below(&mut self, cost_to_beat: Cost, earlier: u64) -> Result<(), Limit> {
        let spare_bytes = self.meter().free_bytes() / 2;
        let effort = Effort { foreseen: earlier + self.expanded(), cost_to_beat, spare_bytes, threads: 1 };
        while let Some(space) = self.domain().sharper(effort)? {
            self.expander.space = space;
        }
        Ok(())
    }

    /// The model's score of a move, if the run has a model. Higher goes first.
    #[inline]
    pub(super) fn score(&self, from: &[Word], next: Successor<'_>) -> Option<f32> {
        self.ranking.as_ref().map(|ranking| ranking.score(from, next))
    }

    /// An expander for another thread, on the same space and budget.
    pub(super) fn fork(&self) -> Expander {
        Expander::new(self.expander.space.clone(), self.meter().clone())
    }

    pub(super) fn domain(&self) -> &dyn Packed {
        &*self.expander.space.0
    }

    pub(super) fn expanded(&self) -> u64 {
        self.expander.expanded()
    }

    /// The cost that a path must stay below to be a better solution, as far as this space can tell.
    pub(super) fn cost_to_beat(&self) -> Cost {
        self.findings.length().filter(|_| self.domain().guarantees().shortest).unwrap_or(Cost::MAX)
    }

    pub(super) fn best_path(&self) -> &Path {
        &self.best_path
    }

    pub(super) fn findings(&self) -> &Findings {
        self.findings
    }

    fn record_event(&mut self) {
        let event = Event {
            time: self.meter().elapsed(),
            expanded: self.expanded(),
            length: self.findings.length(),
            lower_bound: self.findings.lower_bound,
        };
        self.findings.events.push(event);
    }
}

/// Declares and reads the `sharpen` option, which says whether to call [`Run::sharpen`].
pub(super) fn read_sharpen(options: &mut Options, default: bool) -> Result<bool, OptionError> {
    options.flag("sharpen", default, "Move up from the estimate `h` to costlier ones as the search grows")
}
