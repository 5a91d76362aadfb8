//! Beam search: breadth-first, keeping only the best states of each depth.

use searchlab::search::{
    About, Cost, Ending, Limit, MeteredVec, Model, Node, NodeMap, Novelty, Pausable, Plan, Policy, Run,
    Scorer, Search, Started, StateTable, Successor, Successors, Weight,
};
use searchlab::{OptionError, Options};

pub(super) const MAX_WIDTH: usize = 100_000_000;

/// The handicap of a score of zero. It keeps ranks positive.
const OF_ZERO: f32 = (1 << 20) as f32;

/// `beam`
pub struct Beam {
    width: usize,
    ranking: Ranking,
}

impl Pausable for Beam {
    fn about() -> About {
        About::new("beam", "Keeps the `width` best states of each depth, by g + weight × h").incomplete()
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        let width = options.number("width", 1024, 1..=MAX_WIDTH, "States kept at each depth")?;
        Ok(Self { width, ranking: Ranking::read(Weight::read(options, 3.0)?, 0, options)? })
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        Ok(Box::new(Pass::new(run, &self.ranking, self.width)?))
    }
}

/// How a beam ranks its candidates: by g + weight × h, plus a novelty penalty, less a bonus for the model's
/// opinion. That is a linear model's score of the last move, or the logarithm of a network's probability of the path.
pub(super) struct Ranking {
    weight: Weight,
    novelty_penalty: Cost,
    model: Model,
    /// The moves that a point of the score is worth.
    bonus: f32,
    /// For a network.
    temperature: Option<f32>,
}

impl Ranking {
    /// Declares and reads the `model`, `bonus` and `temperature` options.
    pub fn read(weight: Weight, novelty_penalty: Cost, options: &mut Options) -> Result<Self, OptionError> {
        let model = Model::read(options, Model::NONE)?;
        let bonus = options.number(
            "bonus",
            8.0,
            0.0..=100.0,
            "The moves that a point of the model's score is worth",
        )?;
        let temperature = Some(Policy::read_temperature(options, &model)?).filter(|_| model.is_network());
        Ok(Self { weight, novelty_penalty, model, bonus, temperature })
    }

    /// What to add to the cost of a move with this score. It is never negative.
    fn handicap(&self, score: f32) -> Cost {
        (OF_ZERO - self.bonus * score).clamp(0.0, 2.0 * OF_ZERO) as Cost
    }
}

/// One beam from the start, within a plan if there is one. When the best state has carried the plan
/// out, the beam commits to that state's next one.
pub(super) struct Pass<'a> {
    ranking: &'a Ranking,
    scorer: Scorer,
    novelty: Novelty,
    width: usize,
    plan: Option<Plan>,
    /// Every state that has been in the beam, in order of depth. None enters it twice.
    kept: StateTable,
    /// By node of `kept` and of `candidates`: the surprisal of its path under a network.
    surprisals: [NodeMap<f32>; 2],
    /// The next state of `kept` to expand.
    next: usize,
    /// The next depth's candidates, whose parents are nodes of `kept`, and their ranks by node.
    candidates: StateTable,
    ranks: MeteredVec<Rank>,
    /// In a traced run, the ranks of the states still to expand, last first. Tracing is not charged to the meter.
    traced_ranks: Vec<u64>,
    has_dropped: bool,
    pub has_found: bool,
}

/// Lower is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    total: u64,
    candidate: Node,
    /// The novelty penalty, in moves.
    penalty: Cost,
}

impl<'a> Pass<'a> {
    pub fn new(run: &Run<'_>, ranking: &'a Ranking, width: usize) -> Result<Self, Limit> {
        Ok(Self {
            ranking,
            scorer: ranking.model.scorer(run)?,
            novelty: Novelty::new(run.meter()),
            width,
            plan: None,
            kept: StateTable::new(run)?,
            surprisals: [(); 2].map(|()| NodeMap::new(run.meter())),
            next: 0,
            candidates: StateTable::empty(run)?,
            ranks: MeteredVec::new(run.meter()),
            traced_ranks: Vec::new(),
            has_dropped: false,
            has_found: false,
        })
    }

    /// Goes back to the start, with the model's tables kept.
    pub fn restart(&mut self, run: &Run<'_>, width: usize, plan: Option<Plan>) -> Result<(), Limit> {
        (self.kept, self.novelty) = (StateTable::new(run)?, Novelty::new(run.meter()));
        (self.width, self.plan, self.next, self.has_dropped) = (width, plan, 0, false);
        self.traced_ranks.clear();
        Ok(())
    }

    /// Makes a successor a candidate, or gives a candidate a cheaper way. `surprisal` is the move's, under a network.
    fn offer(
        &mut self,
        run: &mut Run<'_>,
        parent: Node,
        next: Successor<'_>,
        surprisal: Option<f32>,
    ) -> Result<(), Limit> {
        let Some(work) = self.plan.map_or(Some(0), |plan| run.plan_distance(next.key, plan)) else {
            self.has_dropped = true;
            return Ok(());
        };
        let g = self.kept.cost(parent) + next.cost;
        let (candidate, added) = self.candidates.insert(next.key, parent, g)?;
        if added {
            let mut penalty = self.ranking.novelty_penalty;
            if penalty > 0 {
                penalty *= Novelty::doublings(self.novelty.visit(run.atoms(next.key))?);
                run.count_evaluated(1);
            }
            self.ranks.push(Rank { total: 0, candidate, penalty })?;
        } else if g < self.candidates.cost(candidate) {
            self.candidates.reroute(candidate, parent, g);
        } else {
            return Ok(());
        }
        let rank = &mut self.ranks[candidate.index()];
        let mut moves = rank.penalty;
        if let Some(surprisal) = surprisal.map(|last| self.surprisals[0].get(parent) + last) {
            self.surprisals[1].set(candidate, surprisal)?;
            moves += self.ranking.handicap(-surprisal);
            run.count_evaluated(1);
        } else if self.scorer.has_model() {
            moves += self.ranking.handicap(self.scorer.score(self.kept.key(parent), next));
            run.count_evaluated(1);
        }
        rank.total =
            self.ranking.weight.priority(g, next.h + work) + u64::from(moves) * u64::from(run.scale().one());
        Ok(())
    }

    /// Moves the best candidates into the beam.
    fn descend(&mut self, run: &Run<'_>) -> Result<(), Limit> {
        if self.ranks.len() > self.width {
            self.has_dropped = true;
            self.ranks.select_nth_unstable(self.width);
            self.ranks.truncate(self.width);
        }
        self.ranks.sort_unstable();
        let candidates = &mut self.candidates;
        for &Rank { candidate, .. } in self.ranks.iter() {
            let (node, _) = self.kept.insert(
                candidates.key(candidate),
                candidates.parent(candidate),
                candidates.cost(candidate),
            )?;
            if self.ranking.temperature.is_some() {
                let surprisal = self.surprisals[1].get(candidate);
                self.surprisals[0].set(node, surprisal)?;
            }
        }
        if run.is_traced() {
            self.traced_ranks.extend(self.ranks.iter().rev().map(|rank| rank.total));
        }
        self.ranks.truncate(0);
        candidates.clear();
        if let (Some(plan), Some(best)) =
            (self.plan, self.kept.node(self.next).map(|best| self.kept.key(best)))
            && run.plan_distance(best, plan) == Some(0)
        {
            self.plan = run.plans(best).first().copied();
        }
        Ok(())
    }

    /// The rank of the next state to expand. The start has no rivals, and is given weight × h.
    fn next_rank(&mut self, run: &Run<'_>) -> f64 {
        let offset = if self.scorer.has_model() { OF_ZERO } else { 0.0 };
        match self.traced_ranks.pop() {
            Some(rank) => rank as f64 - f64::from(offset) * f64::from(run.scale().one()),
            None => self.ranking.weight.times(run.estimate(&run.start()).unwrap_or(0)).into(),
        }
    }
}

impl Search for Pass<'_> {
    fn resume(&mut self, run: &mut Run<'_>, expansions: u64) -> Result<Option<Ending>, Limit> {
        let (mut successors, mut surprisals) = (Successors::default(), Vec::new());
        for _ in 0..expansions {
            if self.next == self.kept.len() {
                self.descend(run)?;
            }
            let Some(node) = self.kept.node(self.next) else {
                return Ok(Some(if self.has_dropped { Ending::Stopped } else { Ending::Exhausted }));
            };
            self.next += 1;
            if run.is_traced() {
                let rank = self.next_rank(run);
                self.kept.announce(run, node, rank);
            }
            run.expand(self.kept.key(node), &mut successors)?;
            if let Some(goal) = successors.iter().find(|next| next.goal) {
                self.has_found = true;
                run.found(self.kept.path(node, goal.key));
                return Ok(Some(Ending::Stopped));
            }
            self.kept.prefetch(&successors);
            if let Some(temperature) = self.ranking.temperature.filter(|_| !successors.is_empty()) {
                self.scorer
                    .surprisals(self.kept.key(node), &successors, temperature)
                    .clone_into(&mut surprisals);
            }
            for (place, next) in successors.iter().enumerate() {
                if self.kept.find(next.key).is_none() {
                    self.offer(run, node, next, surprisals.get(place).copied())?;
                }
            }
        }
        Ok(None)
    }
}
