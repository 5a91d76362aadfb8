//! Shows that a board cannot be won, by exhausting an easier game that has only the Xs which are to blame.
//!
//! In that game an X vanishes once it is outside a *zone* of cells. Removing an X spoils no solution, at whatever moment (see
//! [`no_xs`](crate::puzzles::tic_tac_go::heuristics::no_xs)). So along a real solution, each position of the easier game is the real one less
//! some Xs. It can be won, and no estimate or pruning drops it. If the search runs dry, then, there is no real solution.
//!
//! The zone starts with the frozen Xs. A win in the easier game is tried on the real board, and the first X in its way
//! adds its cell to the zone. This is abstraction refinement by counterexamples (Clarke, Grumberg, Jha, Lu and Veith, 2000).

use super::atoms::atoms;
use super::deadlock;
use crate::puzzles::tic_tac_go::heuristics::relaxed::Relaxed;
use crate::puzzles::tic_tac_go::rules::{Cell, Cells, Direction, Position};
use crate::search::{Buckets, Cost, Counting, Limit, Node, Novelty, OpenList, StateTable, vectorised};

/// What a position's priority gains for each doubling of the count of its rarest fact.
const FAMILIARITY: Cost = 6;

/// The expansions between two looks at the budget.
const SLICE: u64 = 256;
/// More than a state takes in the table and the queue.
const STATE_BYTES: u64 = 64;

/// An attempt under way.
pub(crate) struct Refutation {
    floor: Cells,
    start: Position,
    spent: u64,
    game: Option<EasierGame>,
    verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Refuted,
    /// The board has a solution, or memory is short.
    GivenUp,
}

impl Refutation {
    pub fn new(floor: Cells, start: Position) -> Self {
        Self { floor, start, spent: 0, game: None, verdict: None }
    }

    pub fn give_up(&mut self) {
        self.end(Verdict::GivenUp);
    }

    /// Goes on until it has made about so many expansions in all.
    pub fn resume(&mut self, tables: &Relaxed, expansions: u64) -> Result<Option<Verdict>, Limit> {
        while self.verdict.is_none() && self.spent + SLICE <= expansions {
            tables.meter.check_time()?;
            self.spent += SLICE;
            match self.search(tables) {
                Err(Limit::Memory) => self.give_up(),
                searched => searched?.into_iter().for_each(|verdict| self.end(verdict)),
            }
        }
        Ok(self.verdict)
    }

    fn end(&mut self, verdict: Verdict) {
        self.game = None;
        self.verdict.get_or_insert(verdict);
    }

    fn search(&mut self, tables: &Relaxed) -> Result<Option<Verdict>, Limit> {
        let Self { floor, start, .. } = *self;
        let game = match &mut self.game {
            Some(game) => game,
            none => none.insert(EasierGame::new(floor, floor - tables.no_xs.floor(), start, tables)?),
        };
        if !tables.meter.can_spare(game.table.len() as u64 * STATE_BYTES) {
            return Ok(Some(Verdict::GivenUp));
        }
        for _ in 0..SLICE {
            let Some((_, node)) = game.open.pop()? else { return Ok(Some(Verdict::Refuted)) };
            let position = Position::unpack(game.table.key(node));
            if !position.is_won() {
                vectorised!(game.expand(node, position, tables))?;
                continue;
            }
            let win = Vec::from_iter(game.table.path_to(node).iter().map(|key| Position::unpack(key)));
            let obstacles = game.obstacles(start, &win);
            if !obstacles.any() {
                return Ok(Some(Verdict::GivenUp));
            }
            *game = EasierGame::new(floor, game.zone | obstacles, start, tables)?;
        }
        Ok(None)
    }
}

/// A search for any win, in which a state has the player's region and an edge is a push.
struct EasierGame {
    floor: Cells,
    zone: Cells,
    key_words: usize,
    table: StateTable,
    open: Buckets,
    novelty: Novelty,
}

/// The cell that the player pushes from, and which way.
type Push = (Cell, Direction);

impl EasierGame {
    fn new(floor: Cells, zone: Cells, start: Position, tables: &Relaxed) -> Result<Self, Limit> {
        let (key_words, meter) = (Position::key_words(start.os.len() == 2), &tables.meter);
        let table = StateTable::of_width(key_words, false, meter).counted(Counting::Never);
        let (open, novelty) = (Buckets::new(meter), Novelty::new(meter));
        let mut game = Self { floor, zone, key_words, table, open, novelty };
        game.reach(&game.eased(start), StateTable::ROOT, tables)?;
        Ok(game)
    }

    #[inline(always)]
    fn eased(&self, position: Position) -> Position {
        Position { xs: position.xs & self.zone, ..position }.representative(self.floor)
    }

    #[inline(always)]
    fn reach(&mut self, position: &Position, parent: Node, tables: &Relaxed) -> Result<(), Limit> {
        let Some(h) = (if position.is_won() { Some(0) } else { tables.estimate(position, Cost::MAX) }) else {
            return Ok(());
        };
        let key = &mut [0; Position::key_words(false)][..self.key_words];
        position.pack(key);
        if let (node, true) = self.table.insert(key, parent, 0)? {
            let seen = self.novelty.visit(atoms(self.floor, position))?;
            self.open.push((h + FAMILIARITY * Novelty::doublings(seen), 0), node)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn expand(&mut self, node: Node, position: Position, tables: &Relaxed) -> Result<(), Limit> {
        if !deadlock::is_dead(self.floor, &position) {
            for (stand, direction) in pushes(self.floor, position) {
                self.reach(&self.eased(position.pushed(stand, direction)), node, tables)?;
            }
        }
        Ok(())
    }

    /// The cells of the vanished Xs that first stop a win on the `real` board. Those Xs are the ones outside the zone, since
    /// the win pushes none that has left it.
    fn obstacles(&self, mut real: Position, win: &[Position]) -> Cells {
        let floor = self.floor;
        for [from, to] in win.array_windows() {
            let leads_on = |&(stand, way): &Push| self.eased(from.pushed(stand, way)) == *to;
            let (stand, direction) = pushes(floor, *from).find(leads_on).expect("the search has made it");
            let (next, vanished) = (real.pushed(stand, direction), real.xs - self.zone);
            let target = Cells::only(direction.of(next.player));
            if !real.region(floor).has(stand) {
                return in_the_way(floor, &real, vanished, Cells::only(stand));
            } else if (target & vanished).any() {
                return target;
            } else if next.xs.has_line() {
                return next.xs & next.xs.completions() & vanished;
            }
            real = next;
        }
        let winning = real.os.completions() & win[win.len() - 1].region(floor);
        match real.is_won() || (real.region(floor) & winning).any() {
            true => Cells::NONE,
            false => in_the_way(floor, &real, real.xs - self.zone, winning),
        }
    }
}

#[inline(always)]
fn pushes(floor: Cells, position: Position) -> impl Iterator<Item = Push> {
    let region = position.region(floor);
    Direction::ALL
        .into_iter()
        .flat_map(move |way| (position.stands(floor, way) & region).iter().map(move |stand| (stand, way)))
}

/// Of the `vanished` Xs that border on the player's region, the one with the shortest walk to a target.
fn in_the_way(floor: Cells, real: &Position, vanished: Cells, targets: Cells) -> Cells {
    let border = real.region(floor).neighbours() & vanished;
    let mut rings = targets.rings(floor - (real.pieces() - vanished));
    rings.find_map(|ring| (ring & border).singles().next()).unwrap_or(Cells::NONE)
}
