//! Greedy best-first search with alternation (Röger and Helmert, 2010): each evaluator has a queue of
//! all the open states, and the queues take turns.

use searchlab::search::{
    About, BestFirst, Cost, Heap, Limit, NamedEvaluator, Node, OpenList, Pausable, Run, Started,
};
use searchlab::{OptionError, Options};

/// `alternation`
pub struct Alternation {
    evaluators: Vec<NamedEvaluator>,
    deferred: bool,
    batch: usize,
}

const MOST_QUEUES: usize = 8;

impl Pausable for Alternation {
    fn about() -> About {
        About::new("alternation", "Greedy search on several evaluators, whose queues take turns").best_first()
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        let help =
            "One for each queue: h, distance, novelty, preferred, model, or any heuristic of the puzzle";
        let evaluators = NamedEvaluator::read_list(options, "evaluators", &["h", "novelty"], help)?;
        if !(1..=MOST_QUEUES).contains(&evaluators.len()) {
            return Err(OptionError::new(format!("`evaluators` takes 1 to {MOST_QUEUES} names")));
        }
        Ok(Self {
            evaluators,
            deferred: options.flag("deferred", false, "Evaluate a state only when it is expanded")?,
            batch: options.number(
                "batch",
                1,
                1..=65_536,
                "Expansions whose successors are evaluated together",
            )?,
        })
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        let queues = self.evaluators.iter().map(|_| Heap::new(run.meter())).collect();
        let order = |_, h, values: &[f32]| {
            (std::array::from_fn(|queue| values.get(queue).copied().unwrap_or(0.0)), h)
        };
        let mut search =
            BestFirst::on(Queues { queues, turn: 0 }, order).in_batches_of(self.batch).satisficing();
        for named in &self.evaluators {
            let evaluator = named.build(run)?;
            search = if self.deferred { search.with_deferred(evaluator) } else { search.with(evaluator) };
        }
        search.start(run)
    }
}

struct Queues {
    queues: Vec<Heap>,
    turn: usize,
}

impl OpenList for Queues {
    /// A value for each queue, and h to break ties.
    type Priority = ([f32; MOST_QUEUES], Cost);

    fn push(&mut self, (values, h): Self::Priority, node: Node) -> Result<(), Limit> {
        self.queues.iter_mut().zip(values).try_for_each(|(queue, value)| queue.push((value.into(), h), node))
    }

    /// Every node enters every queue, so once any is empty, all have been taken.
    fn pop(&mut self) -> Result<Option<(f64, Node)>, Limit> {
        let queue = self.turn % self.queues.len();
        self.turn += 1;
        self.queues[queue].pop()
    }

    fn with_tie((values, _): Self::Priority, tie: Cost) -> Self::Priority {
        (values, tie)
    }

    fn front_of_goal(&self, _: Self::Priority) -> f64 {
        f64::NEG_INFINITY
    }
}
