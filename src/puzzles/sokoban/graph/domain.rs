//! A level as a graph to search.

use std::any::Any;

use super::Graph;
use crate::puzzles::sokoban::heuristics::push_distances::NEVER;
use crate::puzzles::sokoban::learning::features;
use crate::puzzles::sokoban::rules::cells::{Cell, Cells};
use crate::puzzles::sokoban::rules::floor::{Floor, KEYS, opposite};
use crate::puzzles::sokoban::rules::level::{Level, Measure};
use crate::puzzles::sokoban::rules::position::{Position, State};
use crate::puzzles::sokoban::settings::Settings;
use crate::search::{
    Atoms, Cost, Domain, Features, Guarantees, Limit, Meter, Moves, Plan, Planes, Space, Word,
};

pub(crate) fn space(
    level: &Level,
    measure: Measure,
    settings: Settings,
    meter: &Meter,
) -> Result<Space, Limit> {
    let floor = Floor::new(level);
    // The wall has a number too.
    match floor.wall {
        ..64 => Graph::<1>::new(level, floor, measure, settings, meter).map(Space::new),
        64..256 => Graph::<4>::new(level, floor, measure, settings, meter).map(Space::new),
        256..4096 => Graph::<64>::new(level, floor, measure, settings, meter).map(Space::new),
        _ => Graph::<256>::new(level, floor, measure, settings, meter).map(Space::new),
    }
}

impl<const W: usize> Graph<W> {
    /// A key has the player's cell in so many bits, and then a bit for each live cell.
    const PLAYER_BITS: usize = if W <= 64 { 12 } else { 14 };
}

impl<const W: usize> Domain for Graph<W> {
    type State = State<W>;

    fn guarantees(&self) -> Guarantees {
        let exact = Guarantees::NONE.solvability(true).shortest(self.is_exact);
        exact.unit_costs(self.measure == Measure::Pushes).admissible(true).consistent(true)
    }

    #[inline(always)]
    fn key_words(&self) -> usize {
        // A box that starts on a dead cell needs room too.
        let floor = &self.fixed.rooms.floor;
        (Self::PLAYER_BITS + usize::from(if self.fixed.is_lost { floor.wall } else { floor.live }))
            .div_ceil(32)
    }

    #[inline(always)]
    fn pack(&self, state: &State<W>, key: &mut [Word]) {
        let mut carry = Word::from(state.player);
        for (index, word) in key.iter_mut().enumerate() {
            let bits = state.boxes.0.get(index / 2).map_or(0, |bits| (bits >> (index % 2 * 32)) as Word);
            (*word, carry) = (carry | bits << Self::PLAYER_BITS, bits >> (32 - Self::PLAYER_BITS));
        }
    }

    #[inline(always)]
    fn unpack(&self, key: &[Word]) -> State<W> {
        let word = |index: usize| key.get(index).map_or(0, |&word| u128::from(word));
        let bits = |at: usize| {
            ((word(2 * at) | word(2 * at + 1) << 32 | word(2 * at + 2) << 64) >> Self::PLAYER_BITS) as u64
        };
        State { boxes: Cells(std::array::from_fn(bits)), player: (key[0] % (1 << Self::PLAYER_BITS)) as Cell }
    }

    fn start(&self) -> State<W> {
        self.normalised(self.fixed.start)
    }

    #[inline(always)]
    fn is_goal(&self, state: &State<W>) -> bool {
        state.boxes == self.fixed.rooms.goals && !self.fixed.is_lost
    }

    fn successors(&self, state: &State<W>, moves: &mut Moves<'_, Self>) {
        if !self.fixed.is_lost {
            self.edges(state, moves.cutoff(), |next, cost, h| moves.add_estimated(next, cost, h));
        }
    }

    fn solution(&self, path: &[State<W>]) -> String {
        let (floor, mut player, mut keys) = (&self.fixed.rooms.floor, self.fixed.start.player, String::new());
        for [state, next] in path.array_windows() {
            let (from, to) = state.push_to(next);
            let direction = floor.direction(from, to);
            for cell in
                floor.walk(player, floor.step(from, opposite(direction)), |cell| state.boxes.has(cell))
            {
                keys.push(KEYS[floor.direction(std::mem::replace(&mut player, cell), cell)]);
            }
            keys.push(KEYS[direction].to_ascii_uppercase());
            player = from;
        }
        keys
    }

    fn estimate(&self, state: &State<W>) -> Option<Cost> {
        if self.fixed.is_lost { None } else { self.fixed.bounds.estimate(state, self.measure) }
    }

    fn distance_to_go(&self, state: &State<W>) -> Option<Cost> {
        Some(self.fixed.bounds.pushes(state))
    }

    fn show(&self, state: &State<W>, heuristic: &mut dyn FnMut(&dyn Any)) {
        let square = |cell: Cell| self.fixed.rooms.floor.squares[usize::from(cell)];
        heuristic(&Position {
            boxes: state.boxes.iter().map(square).collect(),
            player: square(state.player),
        });
    }

    fn draw(&self, state: &State<W>) -> Option<String> {
        let (level, floor) = (&self.fixed.level, &self.fixed.rooms.floor);
        let square = |cell: Cell| floor.squares[usize::from(cell)];
        let walled_off = level.boxes().filter(|&square| floor.cell_of(square).is_none());
        Some(
            level
                .with_pieces(state.boxes.iter().map(square).chain(walled_off), square(state.player))
                .to_string(),
        )
    }

    /// A plan is to fill one goal. Those with the most walls and placed boxes around them come first, as they block the least.
    fn plans(&self, state: &State<W>) -> Vec<Plan> {
        let rooms = &self.fixed.rooms;
        let is_open = |cell: &&Cell| (rooms.all - (state.boxes & rooms.goals)).has(**cell);
        let mut goals: Vec<_> = (rooms.goals - state.boxes).iter().collect();
        goals.sort_by_key(|&goal| rooms.floor.beside[usize::from(goal)].iter().filter(is_open).count());
        goals.into_iter().map(|goal| Plan(goal.into())).collect()
    }

    fn plan_distance(&self, state: &State<W>, Plan(goal): Plan) -> Option<Cost> {
        let pushes =
            state.boxes.iter().map(|cell| self.fixed.bounds.distances.of(cell, state.player)[goal as usize]);
        pushes.min().filter(|&pushes| pushes != NEVER).map(Cost::from)
    }

    /// Which cells hold a box and which are in reach, among positions with as many boxes on goals.
    fn atoms(&self, state: &State<W>) -> Option<Atoms> {
        let rooms = &self.fixed.rooms;
        let mut atoms = Atoms::new((state.boxes & rooms.goals).count());
        let reach = rooms.reach(state.player, state.boxes);
        for word in 0..W {
            atoms.insert_word(word % 2, state.boxes.0[word]);
            atoms.insert_word(2 + word % 2, reach.0[word]);
        }
        Some(atoms)
    }

    /// A push is known by the box's two cells.
    fn action(&self, from: &State<W>, to: &State<W>) -> u32 {
        let (left, entered) = from.push_to(to);
        u32::from(left) << 16 | u32::from(entered)
    }

    fn features(&self, _meter: &Meter) -> Result<Option<Features<State<W>>>, Limit> {
        let graph = self.clone();
        Ok(Some(Box::new(move |from, to, cost, values| {
            values.copy_from_slice(&features::of(&graph, from, to, cost))
        })))
    }

    fn planes(&self, _meter: &Meter) -> Result<Option<Box<dyn Planes<State<W>>>>, Limit> {
        Ok(Some(Box::new(self.clone())))
    }

    /// Any solution is found sooner where walks cost nothing.
    fn coarser(&self) -> Option<Self> {
        (self.measure == Measure::Moves).then(|| Self {
            measure: Measure::Pushes,
            is_exact: false,
            ..self.clone()
        })
    }

    fn refine(&self, coarse_path: Vec<State<W>>) -> Vec<State<W>> {
        let pushed = coarse_path
            .array_windows()
            .map(|[from, to]| State { boxes: to.boxes, player: from.push_to(to).0 });
        std::iter::once(self.fixed.start).chain(pushed).collect()
    }
}
