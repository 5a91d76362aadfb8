//! A tray as a graph to search, compiled for each side and heuristic.

use std::any::Any;

use super::cursor::Sliding;
use super::draw::rows;
use super::estimator::{Blind, Estimator};
use super::linear_conflict::LinearConflict;
use super::manhattan::Manhattan;
use super::pattern_database::PatternDatabase;
use super::position::{Packed, Position};
use super::settings::{Heuristic, Settings};
use super::tray::{Tray, blank, blank_first, blank_last};
use crate::search::{Cost, Domain, Guarantees, InPlace, Limit, Moves, Space, Word};

pub(super) fn space(tray: &Tray, settings: Settings) -> Result<Space, Limit> {
    match tray.side() {
        3 => sized::<3>(tray, settings),
        4 => sized::<4>(tray, settings),
        _ => sized::<5>(tray, settings),
    }
}

fn sized<const SIDE: usize>(tray: &Tray, settings: Settings) -> Result<Space, Limit> {
    Ok(match if tray.is_solvable() { settings.heuristic } else { Heuristic::Blind } {
        Heuristic::Blind => Space::new(Graph::<_, SIDE>::new(tray, Blind)),
        Heuristic::Manhattan => Space::new(Graph::<_, SIDE>::new(tray, Manhattan::<SIDE>::new(tray))),
        Heuristic::LinearConflict => {
            Space::new(Graph::<_, SIDE>::new(tray, LinearConflict::<SIDE>::new(tray)))
        }
        Heuristic::PatternDatabase => {
            Space::new(Graph::<_, SIDE>::new(tray, PatternDatabase::<SIDE>::new(tray, settings.tables)?))
        }
    })
}

struct Graph<E, const SIDE: usize> {
    tray: Tray,
    goal: Packed<SIDE>,
    is_solvable: bool,
    estimator: E,
}

impl<E, const SIDE: usize> Graph<E, SIDE> {
    fn new(tray: &Tray, estimator: E) -> Self {
        Self {
            tray: tray.clone(),
            goal: Packed::new(tray.goal()),
            is_solvable: tray.is_solvable(),
            estimator,
        }
    }
}

impl<E: Estimator, const SIDE: usize> Domain for Graph<E, SIDE> {
    type State = Packed<SIDE>;

    fn guarantees(&self) -> Guarantees {
        Guarantees::NONE.solvability(true).shortest(true).unit_costs(true).admissible(true).consistent(true)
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
            moves.add_estimated(&state.slid(tiles[cell], cell, blank), 1, h);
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

    /// A move is known by the tile and its way.
    fn action(&self, from: &Packed<SIDE>, to: &Packed<SIDE>) -> u32 {
        let (tiles, cell) = (from.tiles(), blank(&to.tiles()));
        u32::from_le_bytes([tiles[cell], (cell as u8).wrapping_sub(blank(&tiles) as u8), 0, 0])
    }

    fn show(&self, state: &Packed<SIDE>, heuristic: &mut dyn FnMut(&dyn Any)) {
        heuristic(&Position { tiles: state.tiles(), cells: SIDE * SIDE });
    }

    fn draw(&self, state: &Packed<SIDE>) -> Option<String> {
        Some(rows(&state.tiles()[..SIDE * SIDE]).join("\n") + "\n")
    }

    fn in_place(&self) -> Option<InPlace> {
        let (tiles, goal) = (self.start().tiles(), self.goal.tiles());
        Some(InPlace::new(Sliding::<E, SIDE> { tiles, goal, estimator: self.estimator.clone() }))
    }

    fn reversed(&self) -> Option<impl Domain + use<E, SIDE>> {
        let tray = self.tray.reversed();
        Some(Graph::<_, SIDE>::new(&tray, E::backward(&tray)))
    }

    fn why_dead(&self) -> Option<String> {
        let reaches = |goal| Tray::new(self.tray.tiles().to_vec(), goal).is_solvable();
        let other = match [blank_first, blank_last].map(|goal| reaches(goal(SIDE * SIDE))) {
            [true, _] => "; the goal with the blank first (0 1 2 …) can be reached, with --blank-first",
            [_, true] => "; the goal with the blank last (1 2 … 0) can be reached, with --blank-last",
            _ => "",
        };
        Some(format!("the tray has the wrong parity for its goal{other}"))
    }
}
