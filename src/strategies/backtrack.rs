//! Depth-first search of a tree. No state comes twice, so it keeps only the path and the siblings along it.

use searchlab::search::{
    Arena, Descended, Descent, Ending, Lease, Limit, Run, Search, Started, Successors, Word,
};

/// In place if the domain can, and then in its own order, since a move is not looked at before its turn. So not
/// under an added heuristic, which is there to order the moves.
pub(super) fn backtrack(run: &Run<'_>) -> Started<'static> {
    Ok(match Descent::new(run).filter(|_| !run.has_added_heuristic()) {
        Some(descent) => Box::new(InPlace(descent)),
        None => Box::new(Backtracking::new(run)?),
    })
}

struct InPlace(Descent);

impl Search for InPlace {
    fn resume(&mut self, run: &mut Run<'_>, mut expansions: u64) -> Result<Option<Ending>, Limit> {
        let ending = |end| if end == Descended::Everywhere { Ending::Exhausted } else { Ending::Stopped };
        Ok(self.0.resume(run, &mut expansions)?.map(ending))
    }
}

/// A record of the stack is a key, and then this mark once the state is expanded. Marked states are the path.
const ON_PATH: Word = 1;

struct Backtracking {
    stack: Arena,
    words: usize,
    held: Lease,
}

impl Backtracking {
    fn new(run: &Run<'_>) -> Result<Self, Limit> {
        let (start, meter) = (run.start(), run.meter());
        let mut search =
            Self { stack: Arena::new(start.len() + 1, meter), words: start.len(), held: meter.empty_lease() };
        search.push(&start).map(|()| search)
    }

    #[inline]
    fn push(&mut self, key: &[Word]) -> Result<(), Limit> {
        let top = self.stack.push()?;
        let record = self.stack.get_mut(top);
        record[..self.words].copy_from_slice(key);
        record[self.words] = 0;
        Ok(())
    }

    /// Backs up to the next state to expand, and marks it.
    #[inline]
    fn advance(&mut self) -> Option<usize> {
        loop {
            let top = self.stack.len().checked_sub(1)?;
            if std::mem::replace(&mut self.stack.get_mut(top)[self.words], ON_PATH) != ON_PATH {
                return Some(top);
            }
            self.stack.pop();
        }
    }
}

impl Search for Backtracking {
    fn resume(&mut self, run: &mut Run<'_>, expansions: u64) -> Result<Option<Ending>, Limit> {
        let (words, mut successors) = (self.words, Successors::default());
        for _ in 0..expansions {
            let Some(top) = self.advance() else { return Ok(Some(Ending::Exhausted)) };
            self.held.hold_states(self.stack.len());
            run.expand(&self.stack.get(top)[..words], &mut successors)?;
            if let Some(goal) = successors.iter().find(|next| next.goal) {
                let path =
                    (0..=top).map(|index| self.stack.get(index)).filter(|record| record[words] == ON_PATH);
                run.found(
                    path.map(|record| &record[..words]).chain([goal.key]).map(<[Word]>::to_vec).collect(),
                );
                return Ok(Some(Ending::Stopped));
            }
            successors.sort_by_estimate();
            successors.iter().rev().try_for_each(|next| self.push(next.key))?;
        }
        Ok(None)
    }
}
