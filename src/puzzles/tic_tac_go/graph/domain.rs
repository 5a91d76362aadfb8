//! One board as a graph to search.

use console::strip_ansi_codes;

use super::Graph;
use super::moves::list_moves;
use super::{deadlock, trace};
use crate::puzzles::tic_tac_go::learning::features;
use crate::puzzles::tic_tac_go::learning::planes::Painter;
use crate::puzzles::tic_tac_go::rules::board::Board;
use crate::puzzles::tic_tac_go::rules::cells::{Cells, first_pair};
use crate::puzzles::tic_tac_go::rules::position::Position;
use crate::puzzles::tic_tac_go::settings::Edges;
use crate::puzzles::tic_tac_go::show::draw;
use crate::search::{
    Atoms, Cost, Domain, Effort, Features, Guarantees, Limit, Meter, Moves, Plan, Planes, Word, vectorised,
};

impl Domain for Graph {
    type State = Position;

    fn guarantees(&self) -> Guarantees {
        self.settings.guarantees().consistent(self.is_consistent())
    }

    /// The Xs take two words. Two Os fit in the player's word, and any other number takes two more.
    #[inline(always)]
    fn key_words(&self) -> usize {
        if self.two_os { 3 } else { 5 }
    }

    #[inline(always)]
    fn pack(&self, &Position { xs, os, player }: &Position, key: &mut [Word]) {
        let (low, high) = (xs.0 as Word, (xs.0 >> 32) as Word);
        match key {
            [a, b, c] => {
                (*a, *b, *c) =
                    (low, high, Word::from_le_bytes([player, os.first(), os.without_first().first(), 0]))
            }
            _ => key.copy_from_slice(&[low, high, player.into(), os.0 as Word, (os.0 >> 32) as Word]),
        }
    }

    #[inline(always)]
    fn unpack(&self, key: &[Word]) -> Position {
        let cells = |at: usize| Cells(u64::from(key[at]) | u64::from(key[at + 1]) << 32);
        let [player, first, second, _] = key[2].to_le_bytes();
        let os = if self.two_os { Cells::only(first) | Cells::only(second) } else { cells(3) };
        Position { xs: cells(0), os, player }
    }

    fn start(&self) -> Position {
        let start = self.board.start();
        if self.settings.edges == Edges::Regions { self.representative(start) } else { start }
    }

    fn exact_start(&self) -> Position {
        self.board.start()
    }

    #[inline(always)]
    fn is_goal(&self, position: &Position) -> bool {
        position.is_won()
    }

    #[inline]
    fn successors(&self, position: &Position, moves: &mut Moves<'_, Self>) {
        vectorised!(list_moves(self, position, moves));
    }

    fn solution(&self, path: &[Position]) -> String {
        trace::keys(self.floor, self.board.start(), path, self.settings.edges == Edges::Regions)
    }

    #[inline(always)]
    fn estimate(&self, position: &Position) -> Option<Cost> {
        self.estimate_up_to(position, Cost::MAX)
    }

    /// The pushes that bring two Os into line, and the last walk where that is an edge.
    fn distance_to_go(&self, position: &Position) -> Option<Cost> {
        match self.settings.edges {
            Edges::Keys => None,
            _ if position.is_won() => Some(0),
            Edges::Pushes => Some(self.lines.fewest_pushes(position) + 1),
            Edges::Regions => Some(self.lines.fewest_pushes(position).max(1)),
        }
    }

    fn draw(&self, &Position { xs, os, player }: &Position) -> Option<String> {
        let board = Board { xs: xs.0, os: os.0, player, ..self.board };
        Some(strip_ansi_codes(&draw::draw(&board)).into_owned())
    }

    fn plans(&self, position: &Position) -> Vec<Plan> {
        self.lines.plans(position)
    }

    fn plan_distance(&self, position: &Position, plan: Plan) -> Option<Cost> {
        self.lines.distance(position, plan)
    }

    /// For each placing of the Os: which cells are in reach, which are cut off, and which hold an X.
    #[inline]
    fn atoms(&self, position: &Position) -> Option<Atoms> {
        let region = position.region(self.floor);
        let placing = if self.two_os { first_pair(position.os) as u64 } else { position.os.0 % 8191 };
        let mut atoms = Atoms::new(placing as u32);
        atoms.insert_word(0, region.0);
        atoms.insert_word(1, position.xs.0);
        atoms.insert_word(2, (self.floor - region - position.xs).0);
        Some(atoms)
    }

    fn fixed_pieces(&self, position: &Position) -> u32 {
        vectorised!(deadlock::frozen(self.floor, position).len() as u32)
    }

    /// A push is known by the kind of piece and the two cells. Every walk is the same action.
    fn action(&self, from: &Position, to: &Position) -> u32 {
        let (left, entered) = (from.pieces() - to.pieces(), to.pieces() - from.pieces());
        u32::from_le_bytes([left.first(), entered.first(), (from.os != to.os).into(), 0])
    }

    fn features(&self, meter: &Meter) -> Result<Option<Features<Position>>, Limit> {
        self.wanted_features(&vec![true; features::names(&self.settings.features).len()], meter)
    }

    fn wanted_features(&self, wanted: &[bool], meter: &Meter) -> Result<Option<Features<Position>>, Limit> {
        features::prepare(self.floor, self.board.start(), &self.settings.features, wanted, meter).map(Some)
    }

    fn planes(&self, meter: &Meter) -> Result<Option<Box<dyn Planes<Position>>>, Limit> {
        Ok(Some(Box::new(Painter { floor: self.floor, no_xs: self.no_xs(meter)? })))
    }

    fn sharper(&self, effort: Effort) -> Result<Option<Self>, Limit> {
        self.with_next_table(effort)
    }
}
