//! Beam search: breadth-first, keeping only the best states of each depth.

use crate::options::{OptionError, Options};
use crate::search::novelty::Novelty;
use crate::search::ranking::Bonus;
use crate::search::{
    About, Cost, Ending, Lease, Limit, Node, Plan, Run, StateTable, Strategy, Successors, Weight, Word,
};

pub(super) const MAX_WIDTH: usize = 100_000_000;

pub(crate) struct Beam {
    pub(super) width: usize,
    pub(super) weight: Weight,
    /// Added to a state's score for each doubling of the count of its rarest atom.
    pub(super) novelty_penalty: Cost,
    pub(super) bonus: Bonus,
}

impl Strategy for Beam {
    fn about() -> About {
        About::new("beam", "Keeps the `width` best states of each depth, by g + weight × h").incomplete()
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        let width = options.number("width", 1024, 1..=MAX_WIDTH, "States kept at each depth")?;
        Ok(Self {
            width,
            weight: Weight::read(options, 3.0)?,
            novelty_penalty: 0,
            bonus: Bonus::read(options)?,
        })
    }

    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        self.sweep(run, None)
    }
}

impl Beam {
    /// One pass from the start, within a plan if there is one. When the best state has carried the
    /// plan out, the beam commits to that state's next one.
    pub(super) fn sweep(&self, run: &mut Run<'_>, mut plan: Option<Plan>) -> Result<Ending, Limit> {
        // Every state that has been in the beam, in order of depth. None enters it twice.
        let mut kept = StateTable::new(run)?;
        // The next depth's candidates, whose parents are nodes of `kept`.
        let mut candidates = StateTable::empty(run)?;
        let mut ranking = Ranking::new(run);
        let mut successors = Successors::default();
        let (mut beam, mut dropped) = (0..1, false);
        while !beam.is_empty() {
            for node in beam.clone().map(Node) {
                run.expand(kept.key(node), &mut successors)?;
                if let Some(goal) = successors.iter().find(|next| next.goal) {
                    run.found(kept.path(node, goal.key));
                    return Ok(Ending::Stopped);
                }
                kept.prefetch(&successors);
                for next in successors.iter().filter(|next| kept.find(next.key).is_none()) {
                    let g = kept.cost(node) + next.cost;
                    let Some(work) = plan.map_or(Some(0), |plan| run.plan_distance(next.key, plan)) else {
                        dropped = true;
                        continue;
                    };
                    if let (candidate, true) = candidates.insert(next.key, node, g)? {
                        let handicap =
                            run.score(kept.key(node), next).map_or(0, |score| self.bonus.handicap(score));
                        ranking.add(
                            run,
                            self,
                            next.key,
                            g + self.weight.times(next.h + work) + handicap,
                            candidate,
                        )?;
                    }
                }
            }
            dropped |= ranking.keep_best(self.width);
            for (_, candidate) in ranking.scores.drain(..) {
                kept.insert(
                    candidates.key(candidate),
                    candidates.parent(candidate),
                    candidates.cost(candidate),
                )?;
            }
            candidates.clear();
            beam = beam.end..kept.len() as u32;
            if let (Some(current), Some(best)) = (plan, beam.clone().next().map(|best| kept.key(Node(best))))
                && run.plan_distance(best, current) == Some(0)
            {
                plan = run.plans(best).first().copied();
            }
        }
        Ok(if dropped { Ending::Stopped } else { Ending::Exhausted })
    }
}

/// The scores of one depth's candidates; lower is better.
struct Ranking {
    scores: Vec<(Cost, Node)>,
    novelty: Novelty,
    lease: Lease,
}

impl Ranking {
    fn new(run: &Run<'_>) -> Self {
        Self { scores: Vec::new(), novelty: Novelty::new(run.meter()), lease: run.meter().empty_lease() }
    }

    fn add(
        &mut self,
        run: &Run<'_>,
        beam: &Beam,
        key: &[Word],
        mut score: Cost,
        candidate: Node,
    ) -> Result<(), Limit> {
        if beam.novelty_penalty > 0 {
            score += beam.novelty_penalty * self.novelty.familiarity(run.domain().atoms(key))?;
        }
        self.lease.push(&mut self.scores, (score, candidate))
    }

    /// Leaves the `width` best in order, and says whether any were dropped.
    fn keep_best(&mut self, width: usize) -> bool {
        let dropped = self.scores.len() > width;
        if dropped {
            self.scores.select_nth_unstable(width);
            self.scores.truncate(width);
        }
        self.scores.sort_unstable();
        dropped
    }
}
