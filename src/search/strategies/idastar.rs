//! IDA* with a transposition table: depth-first searches under a rising bound on g + h.

use crate::options::{OptionError, Options};
use crate::search::{
    About, Bound, Cost, Ending, Lease, Limit, Path, Run, StateTable, Strategy, Successors, Word,
};

pub(crate) struct IdaStar {
    table_size: usize,
}

impl Strategy for IdaStar {
    fn about() -> About {
        About::new("idastar", "Iterative-deepening A* with a transposition table")
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        let help = "The most states that the transposition table holds";
        Ok(Self { table_size: options.number("table", 20_000_000, 1..=2_000_000_000, help)? })
    }

    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        let table = StateTable::new(run)?;
        let mut probe = Probe {
            table,
            table_size: self.table_size,
            frames: Vec::new(),
            lease: run.meter().empty_lease(),
        };
        let mut bound = run.estimate(&run.start()).unwrap_or(0);
        loop {
            run.raise_bound(Bound::Estimated(bound));
            match probe.search_within(run, bound)? {
                Probed::Goal => return Ok(Ending::Stopped),
                Probed::CutOff(least) => bound = least,
                Probed::Everything => return Ok(Ending::Exhausted),
            }
        }
    }
}

enum Probed {
    Goal,
    /// With the least g + h beyond the bound.
    CutOff(Cost),
    Everything,
}

struct Probe {
    /// The least g known for each state. A state is closed once this iteration has entered it at that g.
    table: StateTable,
    table_size: usize,
    /// The current path, followed by spare frames whose buffers are kept.
    frames: Vec<Frame>,
    lease: Lease,
}

/// A state on the current path, and how many of its successors have been tried.
#[derive(Default)]
struct Frame {
    g: Cost,
    successors: Successors,
    tried: usize,
}

impl Probe {
    fn search_within(&mut self, run: &mut Run<'_>, bound: Cost) -> Result<Probed, Limit> {
        self.table.reopen_all();
        self.table.close(StateTable::ROOT);
        let mut key = run.start();
        let mut probed = Probed::Everything;
        self.enter(run, 0, &key, 0)?;
        let mut depth = 0;
        loop {
            let frame = &mut self.frames[depth];
            if frame.tried == frame.successors.len() {
                let Some(above) = depth.checked_sub(1) else { return Ok(probed) };
                depth = above;
                continue;
            }
            let next = frame.successors.get(frame.tried);
            let (g, f, goal) = (frame.g + next.cost, frame.g + next.cost + next.h, next.goal);
            key.copy_from_slice(next.key);
            frame.tried += 1;
            if f > bound {
                // Only a cut-off that might lead somewhere new calls for another iteration.
                let raises_less = !matches!(probed, Probed::CutOff(least) if least <= f);
                if raises_less && self.table.find(&key).is_none_or(|node| g < self.table.cost(node)) {
                    probed = Probed::CutOff(f);
                }
            } else if goal {
                run.found(
                    std::iter::once(run.start())
                        .chain(self.path(depth + 1).map(<[Word]>::to_vec))
                        .collect::<Path>(),
                );
                return Ok(Probed::Goal);
            } else if self.is_worth_entering(&key, g, depth)? {
                depth += 1;
                self.enter(run, depth, &key, g)?;
            }
        }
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

    fn enter(&mut self, run: &mut Run<'_>, depth: usize, key: &[Word], g: Cost) -> Result<(), Limit> {
        if depth == self.frames.len() {
            self.frames.push(Frame::default());
            self.lease.resize(
                self.frames.iter().map(|frame| size_of::<Frame>() + frame.successors.bytes()).sum(),
            )?;
            self.lease.hold_states(depth);
        }
        let frame = &mut self.frames[depth];
        (frame.g, frame.tried) = (g, 0);
        run.expand(key, &mut frame.successors)?;
        self.table.prefetch(&frame.successors);
        frame.successors.sort_by_estimate();
        Ok(())
    }

    /// The first `length` states after the start on the current path.
    fn path(&self, length: usize) -> impl Iterator<Item = &[Word]> {
        self.frames[..length].iter().map(|frame| frame.successors.get(frame.tried - 1).key)
    }
}
