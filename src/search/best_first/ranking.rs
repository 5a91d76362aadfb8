//! Where a state goes in the open list: by the strategy's order, and then by the `ties` option.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::rules::Order;
use crate::search::runs::queueing::Ties;
use crate::search::{Cost, OpenList, Run};

pub(super) struct Ranking<O> {
    order: O,
    ties: Ties,
    queued: u32,
    random: Option<Box<ChaCha8Rng>>,
}

impl<O> Ranking<O> {
    pub fn new(order: O, run: &Run<'_>) -> Self {
        let ties = run.queueing.ties;
        let random = (ties == Ties::Random).then(|| Box::new(ChaCha8Rng::seed_from_u64(run.seed())));
        Self { order, ties, queued: 0, random }
    }

    #[inline(always)]
    pub fn priority<L: OpenList>(&mut self, g: Cost, h: Cost, values: &[f32]) -> L::Priority
    where
        O: Order<L>,
    {
        let priority = (self.order)(g, h, values);
        if self.ties == Ties::Default { priority } else { L::with_tie(priority, self.tie(h)) }
    }

    /// Among equal ones, every open list takes the older state.
    #[inline(never)]
    fn tie(&mut self, h: Cost) -> Cost {
        self.queued = self.queued.saturating_add(1);
        match self.ties {
            Ties::Default | Ties::Fifo => 0,
            Ties::LowH => h,
            Ties::HighH => Cost::MAX - h,
            Ties::Lifo => Cost::MAX - self.queued,
            Ties::Random => self.random.as_mut().map_or(0, |random| random.next_u32()),
        }
    }
}
