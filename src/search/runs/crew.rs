//! The threads that share a run's best-first search.

use std::cell::Cell;
use std::sync::mpsc::{Receiver, Sender, channel};

use super::findings::Findings;
use super::run::{Run, Twin};
use super::search::Started;
use crate::search::Limit;
use crate::search::budget::platform::{HAS_THREADS, run_workers};
use crate::search::threads::share::{Guard, Share};

type Start<'s> = dyn Fn(&mut Run<'_>) -> Started<'s> + Sync + 's;

/// Threads that make one [`BestFirst`](crate::search::BestFirst) search together: hash-distributed search (Kishimoto,
/// Fukunaga and Botea, 2009).
///
/// Each builds the search for itself, with its own order, evaluators and costly heuristic, and stores the states whose hash
/// falls to it. It expands its best states in rounds, so the order is not quite that of a lone search. Even a crew of one gains
/// from that, since its waits for memory overlap.
///
/// Bounds and factors hold if the search reopens states. An evaluator must judge a state alone: one that is deferred, or
/// that [judges moves](crate::search::Evaluator::judges_moves), ends the run with an error.
pub struct Crew<'c, 's> {
    start: &'c Start<'s>,
    others: Vec<Sender<Call>>,
    /// Of the last search, for the leader may unwind before that has taken its share.
    guard: Cell<Option<Guard>>,
}

/// Brings a thread into a search.
struct Call {
    guard: Guard,
    share: Share,
    twin: Twin,
}

impl<'s> Crew<'_, 's> {
    /// Gives `lead` a crew of so many threads, this one among them, for the search that `start` makes. A traced run has one.
    pub fn of<T>(
        run: &mut Run<'_>,
        threads: usize,
        start: impl Fn(&mut Run<'_>) -> Started<'s> + Sync + 's,
        lead: impl FnOnce(&mut Run<'_>, &Crew<'_, 's>) -> T,
    ) -> T {
        let threads = if HAS_THREADS && !run.is_traced() { threads } else { 1 };
        let (others, mut calls): (_, Vec<_>) =
            (1..threads).map(|_| channel()).map(|(to, from)| (to, Some(from))).unzip();
        let (crew, subject, meter) =
            (Crew { start: &start, others, guard: Cell::default() }, run.subject, run.meter().clone());
        let follow = |calls: &mut Option<Receiver<Call>>| {
            for Call { mut guard, share, twin } in calls.take().into_iter().flatten() {
                let mut findings = Findings::default();
                let mut run = twin.run(subject, &mut findings);
                if let Err(limit) = take_part(&mut run, share, &start) {
                    guard.tell(limit);
                }
            }
        };
        let (led, followed) = run_workers(move || lead(run, &crew), &mut calls, follow);
        meter.add_worker_cpu(followed.iter().map(|&((), cpu)| cpu).sum());
        led
    }

    /// Begins the search, on the graph that the run is searching now. The other threads work only during its turns. It ends the last one.
    pub fn start(&self, run: &mut Run<'_>) -> Started<'s> {
        let mut shares = Share::all(self.others.len() + 1);
        let own = shares.next();
        self.guard.set(own.as_ref().map(Share::guard));
        run.share.set(own);
        for (other, share) in self.others.iter().zip(shares) {
            // If that thread has unwound, the call is dropped, and its guard ends this search too.
            _ = other.send(Call { guard: share.guard(), share, twin: run.twin() });
        }
        let search = (self.start)(run);
        run.share.set(None);
        search
    }
}

fn take_part(run: &mut Run<'_>, share: Share, start: &Start<'_>) -> Result<(), Limit> {
    run.share.set(Some(share));
    let mut search = start(run)?;
    // Any other kind of search is the leader's alone.
    if run.share.take().is_some() { Ok(()) } else { search.finish(run).map(drop) }
}
