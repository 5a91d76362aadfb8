//! IDA* on the lists of successors that every domain gives, with a transposition table or without.

use searchlab::search::{
    Bound, Cost, Ending, Lease, Limit, MAX_COST, Path, Run, Search, StateTable, Successors, Word,
};

pub(super) struct Deepening {
    /// The least g known for each state. A state is closed once this iteration has entered it at that g.
    table: StateTable,
    table_size: usize,
    /// The current path, followed by spare frames whose buffers are kept.
    frames: Vec<Frame>,
    /// Of the path's last frame, or `None` between iterations.
    depth: Option<usize>,
    bound: Cost,
    /// The least g + h beyond the bound.
    next_bound: Option<Cost>,
    /// The run's, when the table was begun.
    sharpenings: u32,
    lease: Lease,
}

/// A state on the current path, and how many of its successors have been tried.
#[derive(Default)]
struct Frame {
    g: Cost,
    successors: Successors,
    tried: usize,
}

impl Search for Deepening {
    fn resume(&mut self, run: &mut Run<'_>, mut expansions: u64) -> Result<Option<Ending>, Limit> {
        let mut key = run.start();
        if std::mem::replace(&mut self.sharpenings, run.sharpenings()) != run.sharpenings() {
            // A cut-off at a state of the table is passed over, since that state is entered at its own g. Under
            // a higher estimate it may not be, so the iteration begins again with an empty table.
            self.table.clear();
            self.table.insert(&key, StateTable::ROOT, 0)?;
            (self.depth, self.next_bound) = (None, Some(self.bound));
        }
        while expansions > 0 {
            let Some(depth) = self.depth else {
                let Some(bound) = self.next_bound.take() else { return Ok(Some(Ending::Exhausted)) };
                self.begin_iteration(run, bound)?;
                expansions -= 1;
                continue;
            };
            let frame = &mut self.frames[depth];
            if frame.tried == frame.successors.len() {
                self.depth = depth.checked_sub(1);
                continue;
            }
            let next = frame.successors.get(frame.tried);
            let g = (frame.g + next.cost).min(MAX_COST);
            let (f, goal, is_free) = (g + next.h, next.goal, g == frame.g);
            key.copy_from_slice(next.key);
            frame.tried += 1;
            if self.table_size == 0
                && (self.parent_of(depth) == Some(&key) || is_free && self.closes_a_free_cycle(&key, depth))
            {
                continue;
            } else if f > self.bound {
                // Only a cut-off that might lead somewhere new calls for another iteration.
                let raises_less = self.next_bound.is_none_or(|least| f < least);
                let is_new = || self.table.find(&key).is_none_or(|node| g < self.table.cost(node));
                if raises_less && (self.table_size == 0 || is_new()) {
                    self.next_bound = Some(f);
                }
            } else if goal {
                let path = self.path(depth + 1).map(<[Word]>::to_vec);
                run.found(std::iter::once(run.start()).chain(path).collect::<Path>());
                return Ok(Some(Ending::Stopped));
            } else if self.table_size == 0 || self.is_worth_entering(&key, g, depth)? {
                self.enter(run, depth + 1, &key, g)?;
                expansions -= 1;
            }
        }
        Ok(None)
    }
}

impl Deepening {
    pub fn new(run: &Run<'_>, table_size: usize) -> Result<Self, Limit> {
        let (table, lease, next_bound) =
            (StateTable::new(run)?, run.meter().empty_lease(), run.estimate(&run.start()));
        Ok(Self {
            table,
            table_size,
            frames: Vec::new(),
            depth: None,
            bound: 0,
            next_bound,
            sharpenings: run.sharpenings(),
            lease,
        })
    }

    fn begin_iteration(&mut self, run: &mut Run<'_>, bound: Cost) -> Result<(), Limit> {
        self.bound = bound;
        run.raise_bound(Bound::Estimated(bound));
        run.count("iterations", 1);
        self.table.reopen_all();
        self.table.close(StateTable::ROOT);
        self.enter(run, 0, &run.start(), 0)
    }

    /// A state is skipped if a cheaper path to it is known, or an equal one was followed already.
    /// Beyond a full table, only cycles are caught.
    fn is_worth_entering(&mut self, key: &[Word], g: Cost, depth: usize) -> Result<bool, Limit> {
        let node = match self.table.find(key) {
            Some(node) => node,
            None if self.table.len() < self.table_size => self.table.insert(key, StateTable::ROOT, g)?.0,
            None => return Ok(self.path(depth).all(|earlier| earlier != key)),
        };
        if g < self.table.cost(node) {
            self.table.reroute(node, StateTable::ROOT, g);
        }
        Ok(g == self.table.cost(node) && self.table.close(node))
    }

    /// A cycle that costs nothing never reaches the bound, so even a search without a table must see it.
    fn closes_a_free_cycle(&self, key: &[Word], depth: usize) -> bool {
        let mut at_this_g =
            (0..=depth).rev().take_while(|&earlier| self.frames[earlier].g == self.frames[depth].g);
        at_this_g.any(|earlier| self.parent_of(earlier + 1) == Some(key))
    }

    fn enter(&mut self, run: &mut Run<'_>, depth: usize, key: &[Word], g: Cost) -> Result<(), Limit> {
        if depth == self.frames.len() {
            self.frames.push(Frame::default());
            self.lease.resize(
                self.frames.iter().map(|frame| size_of::<Frame>() + frame.successors.bytes()).sum(),
            )?;
            self.lease.hold_states(depth);
        }
        run.announce(|| (self.parent_of(depth), g, self.bound.into()));
        let frame = &mut self.frames[depth];
        (frame.g, frame.tried, self.depth) = (g, 0, Some(depth));
        run.expand(key, &mut frame.successors)?;
        self.table.prefetch(&frame.successors);
        if self.table_size > 0 {
            frame.successors.sort_by_estimate();
        }
        Ok(())
    }

    /// The state before the one at this depth of the current path.
    fn parent_of(&self, depth: usize) -> Option<&[Word]> {
        let above = self.frames[..depth.checked_sub(1)?].last();
        Some(
            above.map_or(self.table.key(StateTable::ROOT), |frame| frame.successors.get(frame.tried - 1).key),
        )
    }

    /// The first `length` states after the start on the current path.
    fn path(&self, length: usize) -> impl Iterator<Item = &[Word]> {
        self.frames[..length].iter().map(|frame| frame.successors.get(frame.tried - 1).key)
    }
}
