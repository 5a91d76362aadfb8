//! Classic IDA*, on a domain that makes its moves in place.

use searchlab::search::{Bound, Cost, Descended, Descent, Ending, Limit, Run, Search};

pub(in super::super) struct InPlaceDeepening {
    descent: Descent,
    /// The bound of the iteration to begin, or `None` during one.
    next_bound: Option<Cost>,
}

impl InPlaceDeepening {
    /// `None` if the domain has no in-place moves.
    pub fn new(run: &Run<'_>, threads: usize) -> Option<Self> {
        Some(Self {
            descent: Descent::new(run)?.on_threads(run, threads),
            next_bound: run.estimate(&run.start()),
        })
    }
}

impl Search for InPlaceDeepening {
    fn resume(&mut self, run: &mut Run<'_>, mut expansions: u64) -> Result<Option<Ending>, Limit> {
        loop {
            if let Some(bound) = self.next_bound.take() {
                run.raise_bound(Bound::Estimated(bound));
                run.count("iterations", 1);
                self.descent.restart(bound);
            }
            if run.is_optimal() {
                return Ok(Some(Ending::Stopped));
            }
            match self.descent.resume(run, &mut expansions)? {
                None => return Ok(None),
                Some(Descended::ToBound(bound)) => self.next_bound = Some(bound),
                Some(Descended::Everywhere) => return Ok(Some(Ending::Exhausted)),
                Some(_) => return Ok(Some(Ending::Stopped)),
            }
        }
    }
}
