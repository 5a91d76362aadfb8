//! A stack as a graph to search, in either direction.

use super::cursor::{Flipping, flips};
use super::draw::draw;
use super::gaps::{Gaps, Ignored};
use super::packing::{Packed, Packing};
use super::stack::{Position, Stack};
use crate::puzzles::{KeyReader, Positions};
use crate::search::{
    Action, Cost, Domain, Guarantees, Meter, Moves, Space, SpaceBuilder, Word, action_between,
};

pub(super) fn forward(stack: &Stack, ignored: Ignored) -> Space {
    let [start, goal] = ends(stack);
    let cursor = move |graph: &Graph| Flipping { position: start, gaps: graph.gaps.clone() };
    Graph::between(stack, [start, goal], ignored).in_place(cursor).build()
}

/// A flip undoes itself, so only the ends change places.
pub(super) fn backward(stack: &Stack, ignored: Ignored) -> Space {
    let [start, goal] = ends(stack);
    Graph::between(stack, [goal, start], ignored).build()
}

fn ends(stack: &Stack) -> [Position; 2] {
    [Position::new(stack.sizes().iter().copied()), Position::new(0..stack.sizes().len() as u8)]
}

struct Graph {
    packing: Packing,
    start: Packed,
    goal: Packed,
    gaps: Gaps,
}

impl Graph {
    fn between(stack: &Stack, ends: [Position; 2], ignored: Ignored) -> SpaceBuilder<Self> {
        let (stack, packing) = (stack.clone(), Packing::new(stack.sizes().len()));
        let [start, goal] = ends.map(|end| packing.pack(end.sizes()));
        Space::of(Self { packing, start, goal, gaps: Gaps::to(&ends[1], ignored) })
            .drawing(move |_, state| draw(&stack.spell(packing.position(state).sizes())))
    }
}

impl Domain for Graph {
    type State = Packed;

    fn guarantees(&self) -> Guarantees {
        Guarantees::NONE.solvability(true).shortest(true).unit_costs(true).admissible(true).consistent(true)
    }

    #[inline(always)]
    fn key_words(&self) -> usize {
        self.packing.key_words()
    }

    #[inline(always)]
    fn pack(&self, state: &Packed, key: &mut [Word]) {
        self.packing.write(state, key);
    }

    #[inline(always)]
    fn unpack(&self, key: &[Word]) -> Packed {
        Packing::read(key)
    }

    fn start(&self) -> Packed {
        self.start
    }

    fn is_goal(&self, state: &Packed) -> bool {
        *state == self.goal
    }

    fn successors(&self, state: &Packed, moves: &mut Moves<'_, Self>) {
        let position = self.packing.position(state);
        let (gaps, upside_down) = (self.gaps.of(&position), self.packing.pack(position.sizes().iter().rev()));
        for count in flips(position.height) {
            let h = self.gaps.after(gaps, &position, count);
            if 1 + h < moves.cutoff() {
                let next = self.packing.flipped(state, &upside_down, count);
                moves.by(count as Action).add_estimated(&next, 1, h);
            }
        }
    }

    fn estimate(&self, state: &Packed) -> Option<Cost> {
        Some(self.gaps.of(&self.packing.position(state)))
    }

    fn solution(&self, path: &[Packed]) -> String {
        let counts = path.array_windows().filter_map(|[from, to]| action_between(self, from, to));
        counts.map(|count| count.to_string()).collect::<Vec<_>>().join(" ")
    }
}

impl Positions for Stack {
    type Position = Position;

    fn reader(&self, _: &Meter) -> KeyReader<Position> {
        let packing = Packing::new(self.sizes().len());
        Box::new(move |key| packing.position(&Packing::read(key)))
    }
}
