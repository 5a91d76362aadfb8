//! One board as a graph to search.

use console::strip_ansi_codes;

use super::atoms::atoms;
use super::moves::list_moves;
use super::{Graph, deadlock, trace};
use crate::puzzles::tic_tac_go::rules::{Board, Position};
use crate::puzzles::tic_tac_go::settings::Edges;
use crate::puzzles::tic_tac_go::show::draw;
use crate::puzzles::{KeyReader, Positions};
use crate::search::{Cost, Domain, Guarantees, Meter, Moves, Space, Word, vectorised};

impl Domain for Graph {
    type State = Position;

    fn guarantees(&self) -> Guarantees {
        self.settings.guarantees()
    }

    #[inline(always)]
    fn key_words(&self) -> usize {
        Position::key_words(self.two_os)
    }

    #[inline(always)]
    fn pack(&self, position: &Position, key: &mut [Word]) {
        position.pack(key);
    }

    #[inline(always)]
    fn unpack(&self, key: &[Word]) -> Position {
        Position::unpack(key)
    }

    fn start(&self) -> Position {
        let start = self.board.start();
        if self.settings.edges == Edges::Regions { start.representative(self.floor) } else { start }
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
}

impl Positions for Board {
    type Position = Position;

    fn reader(&self, _: &Meter) -> KeyReader<Position> {
        Box::new(Position::unpack)
    }
}

impl Graph {
    pub fn into_space(self) -> Space {
        let start = self.board.start();
        Space::of(self)
            .exact_start(&start)
            .drawing(Self::draw)
            .distance_to_go(Self::distance_to_go)
            .atoms(|graph, position| atoms(graph.floor, position))
            .fixed_pieces(|graph, position| vectorised!(deadlock::frozen(graph.floor, position).len() as u32))
            .subgoals(
                |graph, position| graph.lines.plans(position),
                |graph, position, plan| graph.lines.distance(position, plan),
            )
            .stronger_heuristic(|graph, effort| Ok(graph.sharper(effort)?.map(Self::into_space)))
            // To the shortener, pushing an O differs from pushing an X between the same cells.
            .actions_between(|_, from, to| from.action_to(to) | u32::from(from.os != to.os) << 16)
            .build()
    }

    /// The pushes that bring two Os into line, and the last walk where that is an edge.
    pub(super) fn distance_to_go(&self, position: &Position) -> Option<Cost> {
        match self.settings.edges {
            Edges::Keys => None,
            _ if position.is_won() => Some(0),
            Edges::Pushes => Some(self.lines.fewest_pushes(position) + 1),
            Edges::Regions => Some(self.lines.fewest_pushes(position).max(1)),
        }
    }

    pub(super) fn draw(&self, &Position { xs, os, player }: &Position) -> String {
        let board = Board { xs: xs.0, os: os.0, player, ..self.board };
        strip_ansi_codes(&draw::draw(&board)).into_owned()
    }
}
