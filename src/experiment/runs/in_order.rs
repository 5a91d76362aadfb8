//! Results that are made side by side, and taken in order. Whoever fills the gap takes those that waited
//! behind it, so a short run costs no change of threads.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use anyhow::Result;

pub(crate) struct InOrder<T, F> {
    state: Mutex<State<T, F>>,
    has_moved: Condvar,
    most_waiting: usize,
}

struct State<T, F> {
    take: F,
    /// The number of the result to take next, which heads `waiting`.
    next: usize,
    waiting: VecDeque<Option<T>>,
    is_full: bool,
    is_broken: bool,
}

/// A place in the order. Dropping it unused, on an error or a panic, ends the work, since nothing can pass it.
pub(crate) struct Ticket<'a, T, F> {
    line: &'a InOrder<T, F>,
    number: usize,
}

impl<T, F> InOrder<T, F> {
    pub fn new(most_waiting: usize, take: F) -> Self {
        let state = State { take, next: 0, waiting: VecDeque::new(), is_full: false, is_broken: false };
        Self { state: Mutex::new(state), has_moved: Condvar::new(), most_waiting }
    }

    /// Waits until there is room for this result. `None` once an earlier one has failed. Tickets are
    /// taken in order, so only one thread ever waits here.
    pub fn ticket(&self, number: usize) -> Option<Ticket<'_, T, F>> {
        let must_wait = |state: &mut State<T, F>| {
            state.is_full = !state.is_broken && number >= state.next + self.most_waiting;
            state.is_full
        };
        let state = self.has_moved.wait_while(self.lock(), must_wait).unwrap_or_else(PoisonError::into_inner);
        (!state.is_broken).then(|| Ticket { line: self, number })
    }

    fn lock(&self) -> MutexGuard<'_, State<T, F>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T, F: FnMut(T) -> Result<()>> Ticket<'_, T, F> {
    pub fn hand_in(self, result: T) -> Result<()> {
        let mut state = self.line.lock();
        let place = self.number - state.next;
        if state.waiting.len() <= place {
            state.waiting.resize_with(place + 1, || None);
        }
        state.waiting[place] = Some(result);
        while let Some(result) = state.waiting.front_mut().and_then(Option::take) {
            (state.take)(result)?;
            state.waiting.pop_front();
            state.next += 1;
        }
        if state.is_full {
            self.line.has_moved.notify_all();
        }
        drop(state);
        std::mem::forget(self);
        Ok(())
    }
}

impl<T, F> Drop for Ticket<'_, T, F> {
    fn drop(&mut self) {
        self.line.lock().is_broken = true;
        self.line.has_moved.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    #[test]
    fn results_are_taken_in_order_however_they_come() {
        let mut taken = Vec::new();
        let line = InOrder::new(4, |result: usize| {
            taken.push(result);
            Ok(())
        });
        let [first, second, third] = [0, 1, 2].map(|number| line.ticket(number).unwrap());
        for (ticket, result) in [(third, 2), (first, 0), (second, 1)] {
            ticket.hand_in(result).unwrap();
        }
        assert_eq!(taken, [0, 1, 2]);
    }

    #[test]
    fn one_who_waits_for_room_goes_on_after_a_result_and_stops_after_a_failure() {
        for succeeds in [true, false] {
            let line =
                InOrder::new(1, |()| if succeeds { Ok(()) } else { anyhow::bail!("the disk is full") });
            let first = line.ticket(0).unwrap();
            thread::scope(|scope| {
                let second = scope.spawn(|| line.ticket(1).is_some());
                assert_eq!(first.hand_in(()).is_ok(), succeeds);
                assert_eq!(second.join().unwrap(), succeeds);
            });
        }
    }
}
