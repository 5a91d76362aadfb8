//! One board as a graph to search.

use std::sync::Arc;

use super::cells::{Cells, first_pair};
use super::heuristic::{Estimate, Kind};
use super::lines::Lines;
use super::moves::list_moves;
use super::relaxed::Relaxed;
use super::settings::{Edges, Settings};
use super::{Board, Position, deadlock, features, trace};
use crate::search::{Atoms, Cost, Domain, Effort, Features, Guarantees, Limit, Meter, Moves, Plan, Word};

#[derive(Clone)]
pub(super) struct Graph {
    pub floor: Cells,
    pub settings: Settings,
    start: Position,
    two_os: bool,
    lines: Arc<Lines>,
    estimator: Estimator,
}

#[derive(Clone)]
enum Estimator {
    Blind,
    Relaxed(Relaxed),
    Boxed(Arc<Estimate>),
}

impl Graph {
    pub fn new(board: &Board, settings: &Settings, meter: &Meter) -> Result<Self, Limit> {
        let (floor, start) = (Cells(board.floor), board.start());
        let bare_floor = deadlock::bare_floor(floor, &start);
        let lines = Arc::new(Lines::new(bare_floor, meter)?);
        let estimator = match &settings.heuristic.kind {
            Kind::Blind => Estimator::Blind,
            Kind::Lines => Estimator::Boxed(Arc::new(lines.estimate())),
            Kind::Relaxed(kept) => Estimator::Relaxed(Relaxed::new(bare_floor, start, *kept, meter)?),
            Kind::Outside(prepare) => Estimator::Boxed(Arc::new(prepare(board))),
        };
        Ok(Self { floor, settings: settings.clone(), start, two_os: start.os.len() == 2, lines, estimator })
    }

    /// Lists a successor. Its estimate is only worked out as far as the search's cutoff.
    #[inline(always)]
    pub fn offer(&self, moves: &mut Moves<'_, Self>, next: &Position, cost: Cost) {
        let enough = moves.cutoff().saturating_sub(cost);
        if let Some(h) = if next.is_won() { Some(0) } else { self.estimate_up_to(next, enough) } {
            moves.add_estimated(next, cost, h);
        }
    }

    #[inline(always)]
    fn estimate_up_to(&self, position: &Position, enough: Cost) -> Option<Cost> {
        match &self.estimator {
            Estimator::Relaxed(tables) if self.two_os => tables.of_two(position, enough),
            Estimator::Relaxed(tables) => tables.of_many(position, enough),
            Estimator::Blind => Some(0),
            Estimator::Boxed(estimate) => estimate(position),
        }
    }

    /// The position that stands for all those with the player in the same region: on a winning
    /// cell if the region has one, and otherwise on its lowest.
    #[inline(always)]
    pub fn representative(&self, position: Position) -> Position {
        let region = position.region(self.floor);
        let winning = region & position.os.completions();
        position.walked_to(if winning.any() { winning } else { region }.first())
    }
}

impl Domain for Graph {
    type State = Position;

    fn guarantees(&self) -> Guarantees {
        self.settings.guarantees()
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
        if self.settings.edges == Edges::Regions { self.representative(self.start) } else { self.start }
    }

    #[inline(always)]
    fn is_goal(&self, position: &Position) -> bool {
        position.is_won()
    }

    #[inline]
    fn successors(&self, position: &Position, moves: &mut Moves<'_, Self>) {
        list_moves(self, position, moves);
    }

    fn solution(&self, path: &[Position]) -> String {
        trace::keys(self.floor, self.start, path, self.settings.edges == Edges::Regions)
    }

    #[inline(always)]
    fn estimate(&self, position: &Position) -> Option<Cost> {
        self.estimate_up_to(position, Cost::MAX)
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

    /// A push is known by the kind of piece and the two cells. Every walk is the same action.
    fn action(&self, from: &Position, to: &Position) -> u32 {
        let (left, entered) = (from.pieces() - to.pieces(), to.pieces() - from.pieces());
        u32::from_le_bytes([left.first(), entered.first(), (from.os != to.os).into(), 0])
    }

    fn features(&self, meter: &Meter) -> Result<Option<Features<Position>>, Limit> {
        features::prepare(self.floor, self.start, &self.settings.features, meter).map(Some)
    }

    fn sharper(&self, effort: Effort) -> Result<Option<Self>, Limit> {
        let Estimator::Relaxed(tables) = &self.estimator else { return Ok(None) };
        Ok(tables
            .sharper(effort)?
            .map(|tables| Self { estimator: Estimator::Relaxed(tables), ..self.clone() }))
    }
}
