//! Depth-first search at the speed of a one-off program: a domain makes and unmakes its moves on one
//! position, and its code is compiled into the loop.

use crate::search::{Cost, Path, Word};

/// One position of a domain's graph, changed in place. It must give the same edges and estimates as
/// the domain does, in the same order, except that it never offers the move straight back.
///
/// Whatever is quicker to copy than to undo goes in a `Frame`, of which each depth has its own: the last
/// move, say, and the parts of the estimate. The search recurses, so paths should be hundreds of edges at most,
/// and no cycle may cost 0.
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

    /// Overwrites `key` with the present position's.
    fn pack(&self, here: &Self::Frame, key: &mut [Word]);
}

/// A [`Cursor`] with its loop.
pub(crate) struct InPlace(pub Box<dyn Walk>);

/// From a state's key and the cursor's estimate to the one that counts, or `None` for a dead end.
type Reestimate = Box<dyn Fn(&[Word], Cost) -> Option<Cost>>;

impl InPlace {
    /// Compiles the loop for this cursor.
    pub fn new(cursor: impl Cursor, key_words: usize) -> Self {
        let (key, tally) = (vec![0; key_words], Tally::default());
        Self(Box::new(Walker::<_, false> { cursor, tally, key, reestimate: Box::new(|_, h| Some(h)) }))
    }

    /// The same moves under another heuristic.
    pub fn under(self, reestimate: Reestimate) -> Self {
        self.0.under(reestimate)
    }
}

pub(crate) trait Walk {
    fn under(self: Box<Self>, reestimate: Reestimate) -> InPlace;

    fn tally(&mut self) -> &mut Tally;

    /// Walks on from where it halted, below a bound on g + h. Returns whether it halted again. It never leaves
    /// the first `fixed` moves of the way there.
    fn walk(&mut self, bound: Cost, fixed: usize) -> bool;
}

/// As the deepest of the places, it makes a walk go on after the subtree that the others lead to.
pub(crate) const PAST: usize = usize::MAX;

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

/// The loop is compiled twice, so that the cursor's own estimate pays nothing for the other kind.
struct Walker<C, const REESTIMATES: bool> {
    cursor: C,
    tally: Tally,
    key: Vec<Word>,
    reestimate: Reestimate,
}

impl<C: Cursor, const REESTIMATES: bool> Walk for Walker<C, REESTIMATES> {
    fn under(self: Box<Self>, reestimate: Reestimate) -> InPlace {
        InPlace(Box::new(Walker::<C, true> {
            cursor: self.cursor,
            tally: self.tally,
            key: self.key,
            reestimate,
        }))
    }

    fn tally(&mut self) -> &mut Tally {
        &mut self.tally
    }

    fn walk(&mut self, bound: Cost, fixed: usize) -> bool {
        let places = std::mem::take(&mut self.tally.places);
        self.tally.keys.clear();
        self.return_to(self.cursor.start(), bound, &places, fixed)
    }
}

/// Each method returns whether the walk has halted. `slack` is the bound less the present g.
impl<C: Cursor, const REESTIMATES: bool> Walker<C, REESTIMATES> {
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
            let Some(h) = self.estimate(&here, step, &next, h) else { continue };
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

    #[inline(always)]
    fn estimate(&mut self, here: &C::Frame, step: C::Move, next: &C::Frame, own: Cost) -> Option<Cost> {
        if !REESTIMATES {
            return Some(own);
        }
        self.cursor.make(here, step);
        self.cursor.pack(next, &mut self.key);
        let h =
            if own == 0 && self.cursor.is_goal(next) { Some(0) } else { (self.reestimate)(&self.key, own) };
        self.cursor.unmake(here, step);
        h
    }

    /// Goes down the way that it last came up, and on from there. Nothing on that way is counted again.
    fn return_to(&mut self, here: C::Frame, slack: Cost, places: &[usize], fixed: usize) -> bool {
        let (place, below) = match places {
            [] => return self.expand(here, slack),
            [PAST] => return false,
            [below @ .., place] => (*place, below),
        };
        let mut moves = self.cursor.moves(&here).enumerate().skip(place);
        let edge = moves.next().and_then(|(_, step)| Some((step, self.cursor.look(&here, step)?)));
        let (step, (next, cost, _)) = edge.expect("a position has the same moves every time");
        self.cursor.make(&here, step);
        let halted = self.return_to(next, slack - cost, below, fixed.saturating_sub(1));
        self.cursor.unmake(&here, step);
        if halted { self.unwind(here, place) } else { fixed == 0 && self.try_moves(here, slack, moves) }
    }

    #[cold]
    fn halt(&mut self, here: C::Frame, slack: Cost, at_goal: bool) -> bool {
        (self.tally.at_goal, self.tally.slack) = (at_goal, slack);
        self.keep_key(&here);
        true
    }

    #[cold]
    fn unwind(&mut self, here: C::Frame, place: usize) -> bool {
        self.keep_key(&here);
        self.tally.places.push(place);
        true
    }

    fn keep_key(&mut self, here: &C::Frame) {
        self.cursor.pack(here, &mut self.key);
        self.tally.keys.push(self.key.clone());
    }
}
