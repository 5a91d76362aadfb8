//! A level as a graph to search.

use super::{Graph, sized};
use crate::puzzles::sokoban::heuristics::push_distances::NEVER;
use crate::puzzles::sokoban::rules::{Cell, Floor, KEYS, Level, Measure, Position, State, opposite};
use crate::puzzles::{KeyReader, Positions};
use crate::search::{Action, Atoms, Cost, Domain, Guarantees, Meter, Moves, Plan, Space, Word};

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
        (State::<W>::PLAYER_BITS + usize::from(if self.fixed.is_lost { floor.wall } else { floor.live }))
            .div_ceil(32)
    }

    #[inline(always)]
    fn pack(&self, state: &State<W>, key: &mut [Word]) {
        let mut carry = Word::from(state.player);
        for (index, word) in key.iter_mut().enumerate() {
            let bits = state.boxes.0.get(index / 2).map_or(0, |bits| (bits >> (index % 2 * 32)) as Word);
            (*word, carry) =
                (carry | bits << State::<W>::PLAYER_BITS, bits >> (32 - State::<W>::PLAYER_BITS));
        }
    }

    #[inline(always)]
    fn unpack(&self, key: &[Word]) -> State<W> {
        State::unpack(key)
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
            self.edges(state, moves.cutoff(), |action, next, cost, h| {
                moves.by(action).add_estimated(next, cost, h)
            });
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
}

impl Positions for Level {
    type Position = Position;

    fn reader(&self, _: &Meter) -> KeyReader<Position> {
        sized!(self, |floor, W| Box::new(move |key| position(&floor, &State::<W>::unpack(key))))
    }
}

fn position<const W: usize>(floor: &Floor, state: &State<W>) -> Position {
    let square = |cell: Cell| floor.squares[usize::from(cell)];
    Position { boxes: state.boxes.iter().map(square).collect(), player: square(state.player) }
}

impl<const W: usize> Graph<W> {
    pub fn into_space(self) -> Space {
        let counts_walks = self.measure == Measure::Moves;
        let space = Space::of(self)
            .drawing(Self::draw)
            .distance_to_go(|graph, state| Some(graph.fixed.bounds.pushes(state)))
            .atoms(Self::atoms)
            .actions_between(Self::action)
            .subgoals(Self::plans, Self::plan_distance);
        if counts_walks { space.abstraction(Self::without_walks, Self::refine) } else { space }.build()
    }

    fn draw(&self, state: &State<W>) -> String {
        let (level, floor) = (&self.fixed.level, &self.fixed.rooms.floor);
        let Position { boxes, player } = position(floor, state);
        let walled_off = level.boxes().filter(|&square| floor.cell_of(square).is_none());
        level.with_pieces(boxes.into_iter().chain(walled_off), player).to_string()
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
    fn atoms(&self, state: &State<W>) -> Atoms {
        let rooms = &self.fixed.rooms;
        let mut atoms = Atoms::new((state.boxes & rooms.goals).count());
        let reach = rooms.reach(state.player, state.boxes);
        for word in 0..W {
            atoms.insert_word(word % 2, state.boxes.0[word]);
            atoms.insert_word(2 + word % 2, reach.0[word]);
        }
        atoms
    }

    /// The same as the edge's, without listing the successors again.
    fn action(&self, from: &State<W>, to: &State<W>) -> Action {
        let (squares, (left, entered)) = (&self.fixed.rooms.floor.squares, from.push_to(to));
        Position::push_action(squares[usize::from(left)], squares[usize::from(entered)])
    }

    /// Any solution is found sooner where walks cost nothing.
    fn without_walks(&self) -> Space {
        Self { measure: Measure::Pushes, is_exact: false, ..self.clone() }.into_space()
    }

    fn refine(&self, coarse_path: Vec<State<W>>) -> Vec<State<W>> {
        let pushed = coarse_path
            .array_windows()
            .map(|[from, to]| State { boxes: to.boxes, player: from.push_to(to).0 });
        std::iter::once(self.fixed.start).chain(pushed).collect()
    }
}
