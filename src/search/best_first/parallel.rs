//! Expands the states that share the first priority on several threads. Only one thread can store states, so it
//! stores the successors of the last round and takes the next, while the others begin on the present one.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Mutex;

use super::engine::BestFirstSearch;
use super::rules::Order;
use crate::search::budget::threads::in_parallel_after;
use crate::search::{
    Buckets, Cost, Ending, Expander, Lease, Limit, Node, OpenList, Run, Search, Successors, Word, key,
};

/// States that a thread takes at a time.
const HANDFUL: usize = 16;

/// The most states in a round. Even one thread gains from rounds, since their waits for memory overlap.
const ROUND: usize = 2048;
const LONE_ROUND: usize = 32;

/// The threads and buffers of [`BestFirstSearch::resume_in_parallel`].
pub struct Workers {
    expanders: Vec<Padded>,
    /// The round to expand; and the one before it, whose place the next one takes.
    rounds: [Round; 2],
    lease: Lease,
}

/// An expander counts as it goes, so no two may share a cache line.
#[repr(align(128))]
struct Padded(Expander);

#[derive(Default)]
struct Round {
    /// Those past `len` are kept for their buffers.
    slots: Vec<Slot>,
    len: usize,
    keys: Vec<Word>,
}

struct Slot {
    node: Node,
    cutoff: Cost,
    successors: Successors,
}

impl Workers {
    /// For the graph that the run is searching now.
    pub fn new(run: &Run<'_>, threads: usize) -> Self {
        let expanders = (0..threads.max(1)).map(|_| Padded(run.fork())).collect();
        Self { expanders, rounds: Default::default(), lease: run.meter().empty_lease() }
    }
}

impl Slot {
    #[inline]
    fn expand(&mut self, key: &[Word], Padded(expander): &mut Padded) -> Result<(), Limit> {
        expander.expand_below(key, self.cutoff, &mut self.successors)
    }
}

impl Round {
    fn push(&mut self, node: Node, key: &[Word], cutoff: Cost) {
        match self.slots.get_mut(self.len) {
            Some(slot) => (slot.node, slot.cutoff) = (node, cutoff),
            None => self.slots.push(Slot { node, cutoff, successors: Successors::default() }),
        }
        key::append(&mut self.keys, key);
        self.len += 1;
    }

    fn clear(&mut self) {
        self.len = 0;
        self.keys.clear();
    }

    fn bytes(&self) -> usize {
        let buffers: usize = self.slots.iter().map(|slot| size_of_val(slot) + slot.successors.bytes()).sum();
        buffers + self.keys.capacity() * size_of::<Word>()
    }
}

impl<O: Order<Buckets>> BestFirstSearch<'_, Buckets, O> {
    /// As [`resume`](Search::resume), for about that many expansions. A search with evaluators or batches, or one that
    /// does not reopen, depends on the order among the states at the front, so it stays on one thread. So does
    /// one that is traced, but in the same rounds, which makes it the same search.
    ///
    /// Bounds stay true, since the front moves on only once every state behind it is absorbed. A
    /// round is a small part of the search so far, so little is wasted when it holds the goal.
    pub fn resume_in_parallel(
        &mut self,
        run: &mut Run<'_>,
        workers: &mut Workers,
        expansions: u64,
    ) -> Result<Option<Ending>, Limit> {
        if !self.may_reorder() {
            return self.resume(run, expansions);
        }
        self.improve(run.upper_bound());
        workers.rounds.iter_mut().for_each(Round::clear);
        let most = if workers.expanders.len() == 1 { LONE_ROUND } else { ROUND };
        let (mut left, is_traced) = (expansions, run.is_traced());
        while left > 0 || workers.rounds.iter().any(|round| round.len > 0) {
            let [round, other] = &mut workers.rounds;
            let size = left.min((self.table.len() / 64).clamp(1, most) as u64) as usize;
            let may_advance = round.len == 0;
            let threads = workers.expanders.len().min(1 + round.len / (8 * HANDFUL));
            let words = round.keys.len() / round.len.max(1);
            let keys = round.keys.chunks((HANDFUL * words).max(1));
            let handfuls = Mutex::new(round.slots[..round.len].chunks_mut(HANDFUL).zip(keys));
            let next_handful = || handfuls.lock().expect("taking a handful cannot panic").next();
            let states = || {
                std::iter::from_fn(next_handful)
                    .flat_map(|(slots, keys)| slots.iter_mut().zip(keys.chunks(words)))
            };
            let mut renew = || match self.absorb_round(run, other)? {
                Continue(()) if size > 0 => self.take_round(run, other, size, may_advance),
                absorbed => Ok(absorbed),
            };
            let expanders = &mut workers.expanders[..threads];
            let (renewed, expanded) = if is_traced {
                let renewed = renew();
                let expanded = states().try_for_each(|(slot, key)| {
                    self.table.announce(run, slot.node, self.front);
                    slot.expand(key, &mut expanders[0])
                });
                (renewed, expanded)
            } else {
                let expand =
                    |expander: &mut Padded| states().try_for_each(|(slot, key)| slot.expand(key, expander));
                in_parallel_after(renew, expanders, workers.lease.meter(), expand)
            };
            if let Break(ending) = renewed? {
                return Ok(Some(ending));
            }
            left -= other.len as u64;
            expanded?;
            workers.rounds.swap(0, 1);
        }
        workers.lease.resize(workers.rounds.iter().map(Round::bytes).sum())?;
        Ok(None)
    }

    /// Takes states from the front, which `may_advance` only if no other round is under way.
    fn take_round(
        &mut self,
        run: &mut Run<'_>,
        round: &mut Round,
        size: usize,
        may_advance: bool,
    ) -> Result<ControlFlow<Ending>, Limit> {
        let mut take = |search: &mut Self, node| {
            let cutoff = search.cutoff(node)?;
            round.push(node, search.table.key(node), cutoff);
            Ok(round.len)
        };
        let mut taken = 0;
        if may_advance {
            match self.next_node(run)? {
                Continue((node, _)) => taken = take(self, node)?,
                Break(ending) => return Ok(Break(ending)),
            }
        }
        while taken < size
            && (may_advance || !self.is_goal_next())
            && let Some(node) = self.open.pop_up_to(self.front)?
        {
            self.open.upcoming().into_iter().for_each(|next| self.table.prefetch_node(next));
            if self.table.close(node) {
                taken = take(self, node)?;
            }
        }
        Ok(Continue(()))
    }

    fn absorb_round(&mut self, run: &mut Run<'_>, round: &mut Round) -> Result<ControlFlow<Ending>, Limit> {
        let slots = &mut round.slots[..round.len];
        for index in 0..slots.len() {
            slots.get(index + 4).inspect(|ahead| self.table.prefetch(&ahead.successors));
            if let Some(ahead) = slots.get(index + 2) {
                self.table.likely_twins(&ahead.successors).for_each(|twin| self.table.prefetch_node(twin));
            }
            let Slot { node, successors, .. } = &mut slots[index];
            if let Break(ending) = self.absorb(run, *node, successors)? {
                return Ok(Break(ending));
            }
        }
        round.clear();
        Ok(Continue(()))
    }
}
