//! A tray as a graph to search, compiled for each side, heuristic and rule of costs.

use super::cursor::Sliding;
use super::draw::rows;
use super::estimator::{Blind, Estimator};
use super::linear_conflict::LinearConflict;
use super::manhattan::{Manhattan, WeightedManhattan};
use super::pattern_database::PatternDatabase;
use super::position::{Packed, Position, slide_action};
use super::settings::{Heuristic, Settings};
use super::tray::{Costs, Tray, blank, blank_first, blank_last};
use crate::puzzles::{KeyReader, Positions};
use crate::search::{Cost, Domain, Guarantees, Limit, Meter, Moves, Space, SpaceBuilder, Word};

pub(super) fn space(tray: &Tray, settings: Settings) -> Result<Space, Limit> {
    match tray.side() {
        3 => sized::<3>(tray, settings),
        4 => sized::<4>(tray, settings),
        _ => sized::<5>(tray, settings),
    }
}

fn sized<const SIDE: usize>(tray: &Tray, settings: Settings) -> Result<Space, Limit> {
    let heuristic = if tray.is_solvable() { settings.heuristic } else { Heuristic::Blind };
    Ok(match (settings.costs, heuristic) {
        (Costs::Heavy, Heuristic::Blind) => heavy::<_, SIDE>(tray, Blind),
        (Costs::Heavy, _) => heavy::<_, SIDE>(tray, WeightedManhattan::<SIDE>(Manhattan::new(tray))),
        (_, Heuristic::Blind) => unit::<_, SIDE>(tray, Blind),
        (_, Heuristic::Manhattan) => unit::<_, SIDE>(tray, Manhattan::<SIDE>::new(tray)),
        (_, Heuristic::LinearConflict) => unit::<_, SIDE>(tray, LinearConflict::<SIDE>::new(tray)),
        (_, Heuristic::PatternDatabase) => {
            unit::<_, SIDE>(tray, PatternDatabase::<SIDE>::new(tray, settings.tables)?)
        }
    })
}

fn unit<E: Estimator, const SIDE: usize>(tray: &Tray, estimator: E) -> Space {
    let cursor = |graph: &Graph<E, SIDE, false>| Sliding::<E, SIDE> {
        tiles: graph.start().tiles(),
        goal: graph.goal.tiles(),
        estimator: graph.estimator.clone(),
    };
    Graph::builder(tray, estimator).in_place(cursor).build()
}

/// It has no moves in place, so `shortest` takes A*. IDA* would need an iteration for every second cost, and would
/// go round the cheap tiles' cycles, so that it expands tens of times as many states.
fn heavy<E: Estimator, const SIDE: usize>(tray: &Tray, estimator: E) -> Space {
    let steps = Manhattan::<SIDE>::new(tray);
    Graph::<E, SIDE, true>::builder(tray, estimator)
        .distance_to_go(move |_, state| Some(steps.of(&state.tiles()).into()))
        .build()
}

struct Graph<E, const SIDE: usize, const HEAVY: bool> {
    tray: Tray,
    goal: Packed<SIDE>,
    is_solvable: bool,
    estimator: E,
}

impl<E: Estimator, const SIDE: usize, const HEAVY: bool> Graph<E, SIDE, HEAVY> {
    fn builder(tray: &Tray, estimator: E) -> SpaceBuilder<Self> {
        let (goal, is_solvable) = (Packed::new(tray.goal()), tray.is_solvable());
        Space::of(Self { tray: tray.clone(), goal, is_solvable, estimator })
            .drawing(|_, state| rows(state.position().tiles()).join("\n") + "\n")
            .why_dead(Self::why_dead)
    }

    fn why_dead(&self) -> String {
        let reaches = |goal| Tray::new(self.tray.tiles().to_vec(), goal).is_solvable();
        let other = match [blank_first, blank_last].map(|goal| reaches(goal(SIDE * SIDE))) {
            [true, _] => "; the goal with the blank first (0 1 2 …) can be reached, with --blank-first",
            [_, true] => "; the goal with the blank last (1 2 … 0) can be reached, with --blank-last",
            _ => "",
        };
        format!("the tray has the wrong parity for its goal{other}")
    }
}

impl<E: Estimator, const SIDE: usize, const HEAVY: bool> Domain for Graph<E, SIDE, HEAVY> {
    type State = Packed<SIDE>;

    fn guarantees(&self) -> Guarantees {
        Guarantees::NONE.solvability(true).shortest(true).unit_costs(!HEAVY).admissible(true).consistent(true)
    }

    #[inline(always)]
    fn key_words(&self) -> usize {
        Packed::<SIDE>::KEY_WORDS
    }

    #[inline(always)]
    fn pack(&self, state: &Packed<SIDE>, key: &mut [Word]) {
        state.write(key);
    }

    #[inline(always)]
    fn unpack(&self, key: &[Word]) -> Packed<SIDE> {
        Packed::read(key)
    }

    fn start(&self) -> Packed<SIDE> {
        Packed::new(self.tray.tiles())
    }

    #[inline(always)]
    fn is_goal(&self, state: &Packed<SIDE>) -> bool {
        *state == self.goal
    }

    #[inline]
    fn successors(&self, state: &Packed<SIDE>, moves: &mut Moves<'_, Self>) {
        let tiles = state.tiles();
        // A sum has no branch to mispredict.
        let blank = (0..SIDE * SIDE).map(|cell| cell as u8 * u8::from(tiles[cell] == 0)).sum::<u8>().into();
        let memo = self.estimator.of(&tiles);
        for cell in Sliding::<E, SIDE>::beside(blank) {
            let h = E::estimate(&self.estimator.after(&memo, &tiles, cell, blank));
            moves.by(slide_action(tiles[cell], cell, blank)).add_estimated(
                &state.slid(tiles[cell], cell, blank),
                if HEAVY { tiles[cell].into() } else { 1 },
                h,
            );
        }
    }

    fn solution(&self, path: &[Packed<SIDE>]) -> String {
        let key = |[from, to]: &[Packed<SIDE>; 2]| match (blank(&from.tiles()), blank(&to.tiles())) {
            (from, to) if to + SIDE == from => 'U',
            (from, to) if to + 1 == from => 'L',
            (from, to) if to == from + 1 => 'R',
            _ => 'D',
        };
        path.array_windows().map(key).collect()
    }

    fn estimate(&self, state: &Packed<SIDE>) -> Option<Cost> {
        self.is_solvable.then(|| E::estimate(&self.estimator.of(&state.tiles())))
    }
}

impl Positions for Tray {
    type Position = Position;

    fn reader(&self, _: &Meter) -> KeyReader<Position> {
        match self.side() {
            3 => Box::new(|key| Packed::<3>::read(key).position()),
            4 => Box::new(|key| Packed::<4>::read(key).position()),
            _ => Box::new(|key| Packed::<5>::read(key).position()),
        }
    }
}
