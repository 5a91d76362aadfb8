//! A level's pushes. An edge is a shortest walk and one push, so no state is stored for a step.

mod corral;
mod domain;
pub(super) mod freeze;

use std::sync::Arc;

use arrayvec::ArrayVec;

use self::freeze::{freezes, frozen};
use super::heuristics::bounds::Bounds;
use super::rules::{Cell, Cells, Floor, Level, Measure, Position, Rooms, State, opposite};
use super::settings::Settings;
use crate::search::{Action, Cost, Limit, Meter};

/// Evaluates an expression with a level's floor, and the number of words that a set of its cells takes.
macro_rules! sized {
    ($level:expr, |$floor:ident, $words:ident| $work:expr) => {{
        let $floor = $crate::puzzles::sokoban::rules::floor::Floor::new($level);
        // The wall has a number too.
        match $floor.wall {
            ..64 => sized!($words = 1, $work),
            64..256 => sized!($words = 4, $work),
            256..4096 => sized!($words = 64, $work),
            _ => sized!($words = 256, $work),
        }
    }};
    ($words:ident = $count:literal, $work:expr) => {{
        const $words: usize = $count;
        $work
    }};
}

pub(super) use sized;

/// What does not change within a run.
pub(super) struct Fixed<const W: usize> {
    pub level: Level,
    pub rooms: Rooms<W>,
    pub bounds: Bounds,
    pub settings: Settings,
    /// What the bounds were built for.
    measure: Measure,
    pub start: State<W>,
    /// Whether the start already has a box that can never reach a goal.
    pub is_lost: bool,
}

#[derive(Clone)]
pub(super) struct Graph<const W: usize> {
    pub fixed: Arc<Fixed<W>>,
    /// Where pushes count, the player stands on the lowest cell in reach, for all of them.
    pub measure: Measure,
    /// Whether that is what the user asked to count.
    pub is_exact: bool,
}

impl<const W: usize> Graph<W> {
    pub fn new(
        level: &Level,
        floor: Floor,
        measure: Measure,
        settings: Settings,
        meter: &Meter,
    ) -> Result<Self, Limit> {
        let fits =
            |fixed: &Fixed<W>| (&fixed.level, fixed.measure, fixed.settings) == (level, measure, settings);
        let fix = || {
            let boxes: Cells<W> = level.boxes().filter_map(|square| floor.cell_of(square)).collect();
            let start = State { boxes, player: floor.cell_of(level.player()).unwrap_or(0) };
            // What is walled off from the player must be in place already.
            let is_walled_off = |square: &usize| floor.cell_of(*square).is_none();
            let is_lost = !level.boxes().filter(is_walled_off).eq(level.goals().filter(is_walled_off))
                || boxes.iter().any(|cell| cell >= floor.live)
                || settings.freeze && frozen(&floor, boxes).iter().any(|cell| cell >= floor.goals);
            let bounds = Bounds::new(&floor, measure, settings.heuristic, meter)?;
            let (level, rooms) = (level.clone(), Rooms::new(floor));
            Ok(Fixed { level, rooms, bounds, settings, measure, start, is_lost })
        };
        Ok(Self { fixed: meter.table(fits, fix)?, measure, is_exact: true })
    }

    /// The estimate that a model is told. Only a blind search meets a position that has none.
    pub fn bound(&self, state: &State<W>) -> Cost {
        self.fixed.bounds.estimate(state, self.measure).unwrap_or(1000)
    }

    /// The state that stands for a position.
    #[inline(always)]
    pub fn normalised(&self, State { boxes, player }: State<W>) -> State<W> {
        let player = if self.measure == Measure::Pushes {
            self.fixed.rooms.reach(player, boxes).first()
        } else {
            player
        };
        State { boxes, player }
    }

    /// Visits the action, the far end, the cost and the estimate of each edge that could be on a path cheaper than `cutoff`.
    #[inline(always)]
    pub fn edges(
        &self,
        state: &State<W>,
        cutoff: Cost,
        mut visit: impl FnMut(Action, &State<W>, Cost, Cost),
    ) {
        let Fixed { rooms, bounds, settings, .. } = &*self.fixed;
        let (floor, beside_boxes) = (&rooms.floor, rooms.around(state.boxes));
        // Few of the cells in reach are beside a box, and the rest of a large level's are looked up again.
        let mut walks: ArrayVec<(Cell, Cost), 64> = ArrayVec::new();
        let reach = rooms.spread(state.player, state.boxes, |ring, steps| {
            if self.measure == Measure::Moves {
                walks.extend(
                    (ring & beside_boxes).iter().take(walks.remaining_capacity()).map(|cell| (cell, steps)),
                );
            }
        });
        let corral = settings.corrals.then(|| corral::tightest(rooms, state.boxes, reach)).flatten();
        let allowed = match corral {
            Some((_, 0)) => return,
            Some((corral, _)) if self.measure == Measure::Pushes => corral,
            _ => rooms.all,
        };
        let Some(parent) = bounds.parent(state, self.measure) else { return };
        let steps_to = |stand: Cell| match walks.iter().find(|walk| walk.0 == stand) {
            _ if self.measure == Measure::Pushes => 0,
            Some(&(_, steps)) => steps,
            None => floor.walk(state.player, stand, |cell| state.boxes.has(cell)).len() as Cost,
        };
        for (index, cell) in state.boxes.iter().enumerate().filter(|&(_, cell)| allowed.has(cell)) {
            let beside = floor.beside[usize::from(cell)];
            for (stand, to) in (0..4).map(|direction| (beside[opposite(direction)], beside[direction])) {
                if !reach.has(stand) || to >= floor.live || state.boxes.has(to) || !allowed.has(to) {
                    continue;
                }
                let mut next = State { boxes: state.boxes, player: cell };
                next.boxes.remove(cell);
                next.boxes.insert(to);
                if settings.freeze && freezes(floor, next.boxes, to) {
                    continue;
                }
                let Some(h) = parent.estimate(&next, index, to) else { continue };
                let cost = steps_to(stand) + 1;
                if cost + h < cutoff {
                    let [from, to] = [cell, to].map(|cell| floor.squares[usize::from(cell)]);
                    visit(Position::push_action(from, to), &self.normalised(next), cost, h);
                }
            }
        }
    }
}
