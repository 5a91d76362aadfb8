//! One thread's access to the post: the lock, the waiting, and the meeting that ends each turn.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use super::parcel::Parcel;
use super::post::{News, Post, Round};
use crate::search::{Cost, Limit, Node, StateTable, Word};

/// Most waits are shorter than it takes to sleep and be woken, so a thread first looks this often, and yields in between.
const LOOKS: usize = 200;

/// A thread's part in one search. The first thread leads: it begins each turn, and the search ends when it lets go.
pub(crate) struct Share {
    pub thread: usize,
    pub threads: usize,
    office: Arc<Office>,
}

struct Office {
    state: Mutex<State>,
    bells: Vec<Condvar>,
}

struct State {
    post: Post<Parcel>,
    /// By thread. Between turns, each has handed one in.
    reports: Vec<Option<Report>>,
    is_in_turn: Vec<bool>,
    is_asleep: Vec<bool>,
    /// What a thread that still waits is told.
    closed: Option<Limit>,
}

/// What a thread hands in when a turn ends.
pub(crate) struct Report {
    /// On loan, for tracing a path.
    pub table: StateTable,
    pub goal: Option<Goal>,
    pub limit: Option<Limit>,
    pub evaluated: u64,
    pub reopened: u64,
}

pub(crate) struct Goal {
    pub cost: Cost,
    /// Among the nodes of all threads.
    pub parent: Node,
    pub key: Vec<Word>,
}

impl State {
    fn may_go(&self, thread: usize) -> bool {
        match self.is_in_turn[thread] {
            _ if self.closed.is_some() => true,
            true => self.post.may_go(thread),
            false => thread == 0 && !self.is_in_turn.contains(&true),
        }
    }
}

impl Share {
    /// One for each thread of a new search.
    pub fn all(threads: usize) -> impl Iterator<Item = Self> {
        let state = State {
            post: Post::new(threads),
            reports: (0..threads).map(|_| None).collect(),
            is_in_turn: vec![false; threads],
            is_asleep: vec![false; threads],
            closed: None,
        };
        let bells = (0..threads).map(|_| Condvar::new()).collect();
        let office = Arc::new(Office { state: Mutex::new(state), bells });
        (0..threads).map(move |thread| Self { thread, threads, office: office.clone() })
    }

    /// The thread that stores the states with this hash. It goes by bits that a large table does not use.
    #[inline(always)]
    pub fn owner(&self, hash: u64) -> usize {
        (usize::from((hash >> 32) as u16) * self.threads) >> 16
    }

    /// The number of one of this thread's nodes among those of all.
    #[inline(always)]
    pub fn among_all(&self, node: Node) -> Result<Node, Limit> {
        let number = u64::from(node.0) * self.threads as u64 + self.thread as u64;
        number.try_into().map(Node).map_err(|_| Limit::Memory)
    }

    /// The inverse: a node's thread, and its number there.
    pub fn locate(&self, node: Node) -> (usize, Node) {
        (node.index() % self.threads, Node(node.0 / self.threads as u32))
    }

    /// The leader begins a turn, and the others wait for that. Returns what the thread last handed in.
    pub fn begin_turn(&self, expansions: u64, best: Cost) -> Result<Option<Report>, Limit> {
        let mut state = self.wait(self.lock())?;
        if self.thread == 0 {
            state.post.begin_turn(expansions, best);
            state.is_in_turn.fill(true);
            self.wake_others(&state);
        }
        Ok(state.reports[self.thread].take())
    }

    /// Delivers the `last` round's parcels, waits for the next round, and receives its parcels. Returns how many states
    /// it may expand, unless the turn is over.
    pub fn visit(
        &self,
        last: Option<Round>,
        sent: impl Iterator<Item = (usize, Parcel)>,
        fewest: u64,
        received: &mut Vec<Parcel>,
    ) -> Result<(Option<u64>, News), Limit> {
        let mut state = self.lock();
        if let Some(round) = last.filter(|_| state.closed.is_none()) {
            state.post.end_round(self.thread, &round, sent);
            self.wake_others(&state);
        }
        let mut state = self.wait(state)?;
        Ok((state.post.begin_round(self.thread, fewest, received), state.post.news))
    }

    /// Ends the turn for all, if it has not ended.
    pub fn hand_in(&self, report: Report) {
        let mut state = self.lock();
        state.post.end_turn();
        (state.reports[self.thread], state.is_in_turn[self.thread]) = (Some(report), false);
        self.wake_others(&state);
    }

    /// Lets the leader read every thread's report once they are in, with the news and whether the search is over.
    pub fn meet<T>(&self, read: impl FnOnce(&mut [&mut Report], News, bool) -> T) -> Result<T, Limit> {
        let State { post, reports, .. } = &mut *self.wait(self.lock())?;
        Ok(read(&mut Vec::from_iter(reports.iter_mut().flatten()), post.news, post.is_dry()))
    }

    /// Ends the search when it is dropped, so that a thread which fails or unwinds leaves none waiting.
    pub fn guard(&self) -> Guard {
        Guard { office: self.office.clone(), limit: Limit::Time }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.office.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait<'a>(&'a self, mut state: MutexGuard<'a, State>) -> Result<MutexGuard<'a, State>, Limit> {
        for looks in 0.. {
            if state.may_go(self.thread) {
                break;
            } else if looks < LOOKS {
                drop(state);
                std::thread::yield_now();
                state = self.lock();
            } else {
                state.is_asleep[self.thread] = true;
                state = self.office.bells[self.thread].wait(state).unwrap_or_else(PoisonError::into_inner);
                state.is_asleep[self.thread] = false;
            }
        }
        state.closed.map_or(Ok(state), Err)
    }

    fn wake_others(&self, state: &State) {
        let waiting = (0..self.threads).filter(|&thread| state.is_asleep[thread] && state.may_go(thread));
        waiting.for_each(|thread| self.office.bells[thread].notify_one());
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        if self.thread == 0 {
            drop(self.guard());
        }
    }
}

pub(crate) struct Guard {
    office: Arc<Office>,
    /// What the others return. After a thread has unwound it does not matter, since the run then unwinds too.
    limit: Limit,
}

impl Guard {
    pub fn tell(&mut self, limit: Limit) {
        self.limit = limit;
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        let mut state = self.office.state.lock().unwrap_or_else(PoisonError::into_inner);
        state.closed.get_or_insert(self.limit);
        // The next search must not wait for the last thread to let go of these.
        state.reports.fill_with(|| None);
        self.office.bells.iter().for_each(Condvar::notify_one);
    }
}
