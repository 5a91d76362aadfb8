//! The rules by which threads trade successors, keep in step, and learn that the search is over.
//!
//! A thread works in *rounds*: it stores the successors that it has been sent, expands its best states, and delivers their
//! successors. Only between rounds does it touch the post. So the post always shows a moment of the whole search, with each
//! thread as it was at its last visit.
//!
//! A state counts as open until its successors are stored, so a parcel bears the least priority of its round. Then nothing
//! that is open anywhere comes before the least of `least` over all desks, which is the search's front. And the search is
//! over just when no desk is active, since only a parcel gives work to a thread that has none.

use crate::search::Cost;

/// A round of all threads is this small a part of the search so far, so that little is wasted when it holds the goal.
const ROUNDS: u64 = 512;
const LONE_ROUNDS: u64 = 64;
/// A thread may be this small a part of the search ahead of another. That bridges pauses, as when a table grows.
const LEAD: u64 = 256;
/// For both, a search counts as no larger than so many times its open states. Where the frontier is narrow, threads would
/// otherwise expand all of it, in no order, and then reopen much of what they have closed.
const NARROW: u64 = 16;
/// The most expansions in a round: enough for their waits for memory to overlap, and with threads, to make visits rare.
const LONE_ROUND: u64 = 32;
const ROUND: u64 = 256;

pub(crate) struct Post<P> {
    desks: Vec<Desk<P>>,
    /// The expansions so far, and those that the present turn has left.
    expanded: u64,
    left: u64,
    is_turn_over: bool,
    pub news: News,
}

struct Desk<P> {
    parcels: Vec<P>,
    /// The least priority that they bear.
    least_sent: f64,
    /// The least priority of what the thread holds.
    least: f64,
    /// How many states that is.
    waiting: u64,
    /// Whether it is in a round, or may have states to expand.
    is_busy: bool,
    /// The expansions that it has been allowed.
    clock: u64,
}

/// What is known of the whole search.
#[derive(Clone, Copy)]
pub(crate) struct News {
    /// The cost of the best goal.
    pub best: Cost,
    /// The highest that the front has been.
    pub front: f64,
    /// Whether a state has been dropped without a proof.
    pub has_dropped: bool,
}

/// What a thread has done in a round.
pub(crate) struct Round {
    /// Of the expansions that it was allowed.
    pub allowed: u64,
    pub expanded: u64,
    /// Nothing that it holds or has expanded has a lower priority.
    pub least: f64,
    /// The states that it has open.
    pub waiting: u64,
    /// Whether it has nothing more to expand, and expanded nothing.
    pub is_idle: bool,
    pub best: Cost,
    pub has_dropped: bool,
}

impl<P> Desk<P> {
    fn is_active(&self) -> bool {
        self.is_busy || !self.parcels.is_empty()
    }
}

impl<P> Post<P> {
    /// The first thread has the start.
    pub fn new(threads: usize) -> Self {
        let desk = |thread| Desk {
            parcels: Vec::new(),
            least_sent: f64::INFINITY,
            least: if thread == 0 { f64::NEG_INFINITY } else { f64::INFINITY },
            waiting: 0,
            is_busy: thread == 0,
            clock: 0,
        };
        let news = News { best: Cost::MAX, front: f64::NEG_INFINITY, has_dropped: false };
        Self { desks: (0..threads).map(desk).collect(), expanded: 0, left: 0, is_turn_over: true, news }
    }

    /// A turn lasts for so many expansions, or until there is a better goal.
    pub fn begin_turn(&mut self, expansions: u64, best: Cost) {
        (self.left, self.is_turn_over, self.news.best) =
            (expansions, self.is_dry(), self.news.best.min(best));
    }

    pub fn end_turn(&mut self) {
        self.is_turn_over = true;
    }

    /// Whether no thread has anything left to do.
    pub fn is_dry(&self) -> bool {
        !self.desks.iter().any(Desk::is_active)
    }

    /// Whether a thread that is between rounds need not wait. Of the active ones, the hindmost never does.
    pub fn may_go(&self, thread: usize) -> bool {
        let hindmost = self.desks.iter().filter(|desk| desk.is_active()).map(|desk| desk.clock).min();
        let desk = &self.desks[thread];
        self.is_turn_over
            || desk.is_active() && Some(desk.clock) <= hindmost.map(|clock| clock + self.size() / LEAD + 1)
    }

    fn size(&self) -> u64 {
        self.expanded.min(NARROW * self.desks.iter().map(|desk| desk.waiting).sum::<u64>())
    }

    /// Hands a thread that may go its parcels, and returns how many states it may expand, unless the turn is over.
    pub fn begin_round(&mut self, thread: usize, fewest: u64, parcels: &mut Vec<P>) -> Option<u64> {
        self.is_turn_over |= self.left == 0;
        if self.is_turn_over {
            return None;
        }
        let size = match self.desks.len() as u64 {
            1 => (self.expanded / LONE_ROUNDS).min(LONE_ROUND),
            threads => (self.size() / ROUNDS / threads).min(ROUND),
        };
        let (allowed, desk) = (size.max(fewest).min(self.left), &mut self.desks[thread]);
        parcels.append(&mut desk.parcels);
        desk.least = desk.least.min(std::mem::replace(&mut desk.least_sent, f64::INFINITY));
        (desk.is_busy, self.left) = (true, self.left - allowed);
        Some(allowed)
    }

    /// Delivers a round's parcels, each to its thread.
    pub fn end_round(&mut self, thread: usize, round: &Round, parcels: impl Iterator<Item = (usize, P)>) {
        let clock = self.desks[thread].clock;
        for (owner, parcel) in parcels {
            let desk = &mut self.desks[owner];
            // Time spent without work earns no lead, and holds no other thread back.
            desk.clock = if desk.is_active() { desk.clock } else { desk.clock.max(clock) };
            desk.least_sent = desk.least_sent.min(round.least);
            desk.parcels.push(parcel);
        }
        let desk = &mut self.desks[thread];
        (desk.least, desk.is_busy, desk.clock) = (round.least, !round.is_idle, clock + round.allowed);
        desk.waiting = round.waiting;
        self.expanded += round.expanded;
        self.left += round.allowed - round.expanded;
        self.is_turn_over |= round.best < self.news.best || self.is_dry();
        let front =
            self.desks.iter().map(|desk| desk.least.min(desk.least_sent)).fold(f64::INFINITY, f64::min);
        self.news = News {
            best: self.news.best.min(round.best),
            front: self.news.front.max(front),
            has_dropped: self.news.has_dropped || round.has_dropped,
        };
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    /// States with their owners.
    type Sent = Vec<(usize, u32)>;

    /// A state of a made-up tree is its priority.
    #[derive(Default)]
    struct Thread {
        open: Vec<u32>,
        /// The round that it is in, with the states that it has taken, and what it will send.
        round: Option<(Round, Vec<u32>, Sent)>,
    }

    #[test]
    fn a_round_is_a_small_part_of_a_narrow_frontier() {
        for (waiting, expected) in [(200, 3), (1_000_000, ROUND)] {
            let mut post = Post::<()>::new(2);
            post.begin_turn(u64::MAX, Cost::MAX);
            post.expanded = 1_000_000;
            post.desks[0].waiting = waiting;
            assert_eq!(post.begin_round(0, 1, &mut Vec::new()), Some(expected));
        }
    }

    #[test]
    fn under_any_schedule_the_front_is_true_and_the_search_ends_just_when_nothing_is_left() {
        let mut most_expanded = 0;
        for seed in 0..400 {
            let mut random = ChaCha8Rng::seed_from_u64(seed);
            let count = [1, 2, 3, 5, 16][seed as usize % 5];
            let (mut post, mut threads) =
                (Post::new(count), Vec::from_iter((0..count).map(|_| Thread::default())));
            threads[0].open.push(0);
            let (mut unexpanded, mut births) = (vec![0], random.random_range(0..600));
            // Some threads are far slower than others.
            let paces = Vec::from_iter((0..count).map(|_| [0.02, 0.3, 1.0][random.random_range(0..3)]));
            while !post.is_dry() {
                if post.is_turn_over && threads.iter().all(|thread| thread.round.is_none()) {
                    post.begin_turn(random.random_range(1..200), Cost::MAX);
                }
                assert!(
                    (0..count).any(|at| threads[at].round.is_some() || post.may_go(at)),
                    "seed {seed} is stuck"
                );
                let at = random.random_range(0..count);
                let (thread, is_running) = (&mut threads[at], random.random_bool(paces[at]));
                if let Some((round, taken, sent)) = thread.round.take_if(|_| is_running) {
                    unexpanded.extend(sent.iter().map(|&(_, state)| state));
                    for state in taken {
                        unexpanded.swap_remove(unexpanded.iter().position(|&other| other == state).unwrap());
                    }
                    post.end_round(at, &round, sent.into_iter());
                } else if is_running
                    && post.may_go(at)
                    && let Some(allowed) = post.begin_round(at, random.random_range(1..4), &mut thread.open)
                {
                    thread.open.sort_unstable();
                    let taken = Vec::from_iter(thread.open.drain(..thread.open.len().min(allowed as usize)));
                    let mut sent = Vec::new();
                    for &state in &taken {
                        let children = births.min(random.random_range(usize::from(state < 3)..4));
                        births -= children;
                        sent.extend(
                            (0..children)
                                .map(|_| (random.random_range(0..count), state + random.random_range(0..3))),
                        );
                    }
                    let least = taken.first().map_or(f64::INFINITY, |&state| state.into());
                    let (expanded, is_idle) = (taken.len() as u64, taken.is_empty());
                    let (waiting, best) = (thread.open.len() as u64, Cost::MAX);
                    let round =
                        Round { allowed, expanded, least, waiting, is_idle, best, has_dropped: false };
                    thread.round = Some((round, taken, sent));
                }
                assert!(unexpanded.iter().all(|&state| post.news.front <= state.into()), "seed {seed}");
            }
            assert_eq!((unexpanded.len(), post.news.front), (0, f64::INFINITY), "seed {seed}");
            most_expanded = most_expanded.max(post.expanded);
        }
        assert!(most_expanded > 500);
    }
}
