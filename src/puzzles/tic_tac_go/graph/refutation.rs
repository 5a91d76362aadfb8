//! Shows that a board cannot be won, by exhausting an easier game that has only the Xs which are to blame.
//!
//! In that game an X vanishes once it is outside a *zone* of cells. Removing an X spoils no solution, at whatever moment (see
//! [`no_xs`](crate::puzzles::tic_tac_go::heuristics::no_xs)). So along a real solution, each position of the easier game is the real one less
//! some Xs. It can be won, and no estimate or pruning drops it. If the search runs dry, then, there is no real solution.
//!
//! The zone starts with the frozen Xs. A win in the easier game is tried on the real board, and the first X in its way
//! adds its cell to the zone. This is abstraction refinement by counterexamples (Clarke, Grumberg, Jha, Lu and Veith, 2000).

use super::{Graph, deadlock};
use crate::puzzles::tic_tac_go::rules::{Cell, Cells, Direction, Position};
use crate::search::{
    Buckets, Cost, Counting, Domain, Limit, Meter, Node, Novelty, OpenList, StateTable, vectorised,
};

/// What a position's priority gains for each doubling of the count of its rarest fact.
const FAMILIARITY: Cost = 6;

/// The expansions between two looks at the budget.
const SLICE: u64 = 256;
/// More than a state takes in the table and the queue.
const STATE_BYTES: u64 = 64;

/// An attempt under way.
pub(crate) struct Refutation {
    meter: Meter,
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
    pub fn new(meter: &Meter) -> Self {
        Self { meter: meter.clone(), spent: 0, game: None, verdict: None }
    }

    pub fn give_up(&mut self) {
        self.end(Verdict::GivenUp);
    }

    /// Goes on until it has made about so many expansions in all.
    pub fn resume(&mut self, graph: &Graph, expansions: u64) -> Result<Option<Verdict>, Limit> {
        while self.verdict.is_none() && self.spent + SLICE <= expansions {
            self.meter.check_time()?;
            self.spent += SLICE;
            match self.search(graph) {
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

    fn search(&mut self, graph: &Graph) -> Result<Option<Verdict>, Limit> {
        let frozen_xs = graph.floor - deadlock::bare_floor(graph.floor, &graph.board.start());
        let game = match &mut self.game {
            Some(game) => game,
            none => none.insert(EasierGame::new(graph, frozen_xs, &self.meter)?),
        };
        if !self.meter.can_spare(game.table.len() as u64 * STATE_BYTES) {
            return Ok(Some(Verdict::GivenUp));
        }
        for _ in 0..SLICE {
            let Some((_, node)) = game.open.pop()? else { return Ok(Some(Verdict::Refuted)) };
            if let Some(win) = vectorised!(game.expand(graph, node))? {
                let obstacles = game.obstacles(graph, &win);
                if !obstacles.any() {
                    return Ok(Some(Verdict::GivenUp));
                }
                *game = EasierGame::new(graph, game.zone | obstacles, &self.meter)?;
            }
        }
        Ok(None)
    }
}

/// A search for any win, in which a state has the player's region and an edge is a push.
struct EasierGame {
    zone: Cells,
    table: StateTable,
    open: Buckets,
    novelty: Novelty,
}

/// The cell that the player pushes from, and which way.
type Push = (Cell, Direction);

impl EasierGame {
    fn new(graph: &Graph, zone: Cells, meter: &Meter) -> Result<Self, Limit> {
        let table = StateTable::of_width(graph.key_words(), false, meter).counted(Counting::Never);
        let mut game = Self { zone, table, open: Buckets::new(meter), novelty: Novelty::new(meter) };
        game.reach(graph, &game.eased(graph, graph.board.start()), StateTable::ROOT)?;
        Ok(game)
    }

    #[inline(always)]
    fn eased(&self, graph: &Graph, position: Position) -> Position {
        graph.representative(Position { xs: position.xs & self.zone, ..position })
    }

    #[inline(always)]
    fn reach(&mut self, graph: &Graph, position: &Position, parent: Node) -> Result<(), Limit> {
        let Some(h) = (if position.is_won() { Some(0) } else { graph.estimate(position) }) else {
            return Ok(());
        };
        let key = &mut [0; Position::MOST_WORDS][..graph.key_words()];
        position.pack(key);
        if let (node, true) = self.table.insert(key, parent, 0)? {
            let seen = self.novelty.visit(graph.atoms(position))?;
            self.open.push((h + FAMILIARITY * Novelty::doublings(seen), 0), node)?;
        }
        Ok(())
    }

    /// Returns the way to the node if it is won.
    #[inline(always)]
    fn expand(&mut self, graph: &Graph, node: Node) -> Result<Option<Vec<Position>>, Limit> {
        let position = Position::unpack(self.table.key(node));
        if position.is_won() {
            let nodes = std::iter::successors(Some(node), |&it| {
                (it != StateTable::ROOT).then(|| self.table.parent(it))
            });
            let mut way = Vec::from_iter(nodes.map(|node| Position::unpack(self.table.key(node))));
            way.reverse();
            return Ok(Some(way));
        } else if !deadlock::is_dead(graph.floor, &position) {
            for (stand, direction) in pushes(graph.floor, position) {
                self.reach(graph, &self.eased(graph, position.pushed(stand, direction)), node)?;
            }
        }
        Ok(None)
    }

    /// The vanished Xs that first stop a win on the real board. None of them is in the zone, since none has been pushed
    /// since it left.
    fn obstacles(&self, graph: &Graph, win: &[Position]) -> Cells {
        let (floor, mut real) = (graph.floor, graph.board.start());
        for [from, to] in win.array_windows() {
            let leads_on = |&(stand, way): &Push| self.eased(graph, from.pushed(stand, way)) == *to;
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
