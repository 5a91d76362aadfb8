//! Depth-first search at the speed of a one-off program: a domain makes and unmakes its moves on one
//! position, and its code is compiled into the loop.

use crate::search::cost::Cost;
use crate::search::key::{Path, Word};

/// One position of a domain's graph, changed in place. It must give the same edges and estimates as
/// the domain does, in the same order, except that it never offers the move straight back.
///
/// Whatever is quicker to copy than to undo goes in a `Frame`, of which each depth has its own: the last
/// move, say, and the parts of the estimate. The search recurses, so paths should be hundreds of edges at most.
pub trait Cursor: 'static {
    /// The part of the position that is copied.
    type Frame: Copy;
    /// One of the moves from a position.
    type Move: Copy;

    /// The frame of the start, where the cursor stands at first.
    fn start(&self) -> Self::Frame;

    /// The moves from the present position.
    fn moves(&self, here: &Self::Frame) -> impl Iterator<Item = Self::Move> + use<Self>;

    /// Where a move would lead: the frame there, the edge's cost and the estimate. `None` if that is proven dead.
    fn look(&self, here: &Self::Frame, step: Self::Move) -> Option<(Self::Frame, Cost, Cost)>;

    /// Plays a move.
    fn make(&mut self, _from: &Self::Frame, _step: Self::Move) {}

    /// Takes it back.
    fn unmake(&mut self, _from: &Self::Frame, _step: Self::Move) {}

    /// Whether the present position is a goal. It is asked only where the estimate is 0.
    fn is_goal(&self, here: &Self::Frame) -> bool;

    /// The present position's key.
    fn key(&self, here: &Self::Frame) -> Vec<Word>;
}

/// A [`Cursor`] with its loop, for [`Domain::in_place`](crate::search::Domain::in_place).
pub struct InPlace(pub(crate) Box<dyn Walk>);

impl InPlace {
    /// Compiles the loop for this cursor.
    pub fn new(cursor: impl Cursor) -> Self {
        Self(Box::new(Walker { cursor, tally: Tally::default() }))
    }
}

pub(crate) trait Walk {
    fn tally(&mut self) -> &mut Tally;

    /// Walks on from where it halted, below a bound on g + h. Returns whether it halted again.
    fn walk(&mut self, bound: Cost) -> bool;
}

#[derive(Default)]
pub(crate) struct Tally {
    /// The expansions that it may still make.
    pub left: u64,
    pub generated: u64,
    /// The least by which an edge went over the bound.
    pub excess: Cost,
    /// Where it halted: whether at a goal, the bound less that state's g, and the way back from there,
    /// as keys and as each move's place among its siblings.
    pub at_goal: bool,
    pub slack: Cost,
    pub keys: Path,
    pub places: Vec<usize>,
}

struct Walker<C> {
    cursor: C,
    tally: Tally,
}

impl<C: Cursor> Walk for Walker<C> {
    fn tally(&mut self) -> &mut Tally {
        &mut self.tally
    }

    fn walk(&mut self, bound: Cost) -> bool {
        let places = std::mem::take(&mut self.tally.places);
        self.tally.keys.clear();
        self.return_to(self.cursor.start(), bound, &places)
    }
}

/// Each method returns whether the walk has halted. `slack` is the bound less the present g.
impl<C: Cursor> Walker<C> {
    fn expand(&mut self, here: C::Frame, slack: Cost) -> bool {
        if self.tally.left == 0 {
            return self.halt(here, slack, false);
        }
        self.tally.left -= 1;
        self.try_moves(here, slack, self.cursor.moves(&here).enumerate())
    }

    #[inline(always)]
    fn try_moves(
        &mut self,
        here: C::Frame,
        slack: Cost,
        moves: impl Iterator<Item = (usize, C::Move)>,
    ) -> bool {
        for (place, step) in moves {
            let Some((next, cost, h)) = self.cursor.look(&here, step) else { continue };
            self.tally.generated += 1;
            if cost + h > slack {
                self.tally.excess = self.tally.excess.min(cost + h - slack);
                continue;
            }
            self.cursor.make(&here, step);
            let is_goal = h == 0 && self.cursor.is_goal(&next);
            let halted =
                if is_goal { self.halt(next, slack - cost, true) } else { self.expand(next, slack - cost) };
            self.cursor.unmake(&here, step);
            if halted {
                return self.unwind(here, place);
            }
        }
        false
    }

    /// Goes down the way that it last came up, and on from there. Nothing on that way is counted again.
    fn return_to(&mut self, here: C::Frame, slack: Cost, places: &[usize]) -> bool {
        let Some((&place, below)) = places.split_last() else { return self.expand(here, slack) };
        let mut moves = self.cursor.moves(&here).enumerate().skip(place);
        let edge = moves.next().and_then(|(_, step)| Some((step, self.cursor.look(&here, step)?)));
        let (step, (next, cost, _)) = edge.expect("a position has the same moves every time");
        self.cursor.make(&here, step);
        let halted = self.return_to(next, slack - cost, below);
        self.cursor.unmake(&here, step);
        if halted { self.unwind(here, place) } else { self.try_moves(here, slack, moves) }
    }

    #[cold]
    fn halt(&mut self, here: C::Frame, slack: Cost, at_goal: bool) -> bool {
        (self.tally.at_goal, self.tally.slack) = (at_goal, slack);
        self.tally.keys.push(self.cursor.key(&here));
        true
    }

    #[cold]
    fn unwind(&mut self, here: C::Frame, place: usize) -> bool {
        self.tally.keys.push(self.cursor.key(&here));
        self.tally.places.push(place);
        true
    }
}
