//! A level's estimate: the larger of the matching bound and the pattern database's.

use arrayvec::ArrayVec;

use super::matching::{MOST_BOXES, Matching};
use super::pattern_database::PatternDatabase;
use super::push_distances::{NEVER, PushDistances};
use crate::puzzles::sokoban::rules::{Cell, Floor, Measure, State};
use crate::puzzles::sokoban::settings::Heuristic;
use crate::search::{Cost, Limit, Meter};

pub(crate) struct Bounds {
    pub distances: PushDistances,
    patterns: Option<PatternDatabase>,
    /// What the patterns were built to count.
    measure: Measure,
    heuristic: Heuristic,
    boxes: usize,
}

/// What the estimates of a position's successors have in common.
pub(crate) struct Parent<'a> {
    bounds: &'a Bounds,
    measure: Measure,
    matching: Option<Matching<'a>>,
}

impl Bounds {
    pub fn new(floor: &Floor, measure: Measure, heuristic: Heuristic, meter: &Meter) -> Result<Self, Limit> {
        let patterns =
            (heuristic == Heuristic::Patterns).then(|| PatternDatabase::new(floor, measure, meter));
        let (distances, patterns) = (PushDistances::new(floor, meter)?, patterns.transpose()?.flatten());
        Ok(Self { distances, patterns, measure, heuristic, boxes: floor.goals.into() })
    }

    /// The estimate of a position whose boxes are all on live cells.
    pub fn estimate<const W: usize>(&self, state: &State<W>, measure: Measure) -> Option<Cost> {
        let parent = self.parent(state, measure)?;
        Some(parent.without_matching(state)?.max(parent.matching.map_or(0, |matching| matching.cost())))
    }

    /// The pushes that are left at least, or 0 if the level is lost.
    pub fn pushes<const W: usize>(&self, state: &State<W>) -> Cost {
        let pushes = if self.boxes <= MOST_BOXES {
            self.matching(state).map(|matching| matching.cost())
        } else {
            self.nearest_goals(state)
        };
        pushes.unwrap_or(0)
    }

    /// `None` if the position is lost.
    #[inline]
    pub fn parent<const W: usize>(&self, state: &State<W>, measure: Measure) -> Option<Parent<'_>> {
        // The moves of all boxes but one are seldom fewer than the pushes of all.
        let is_outdone = measure == Measure::Moves
            && self.patterns.as_ref().is_some_and(|patterns| patterns.boxes() + 1 == self.boxes);
        let is_used = self.heuristic != Heuristic::Blind && self.boxes <= MOST_BOXES && !is_outdone;
        Some(Parent {
            bounds: self,
            measure,
            matching: if is_used { Some(self.matching(state)?) } else { None },
        })
    }

    #[inline]
    fn matching<const W: usize>(&self, state: &State<W>) -> Option<Matching<'_>> {
        Matching::of(state.boxes.iter().map(|cell| self.distances.of(cell, state.player)))
    }

    fn nearest_goals<const W: usize>(&self, state: &State<W>) -> Option<Cost> {
        let nearest =
            |cell| self.distances.of(cell, state.player).iter().min().filter(|&&pushes| pushes != NEVER);
        state.boxes.iter().map(|cell| nearest(cell).map(|&pushes| Cost::from(pushes))).sum()
    }
}

impl Parent<'_> {
    /// The estimate after the box that was at this place in the parent's order has gone to `to`.
    #[inline]
    pub fn estimate<const W: usize>(&self, next: &State<W>, index: usize, to: Cell) -> Option<Cost> {
        let h = self.without_matching(next)?;
        let Some(matching) = &self.matching else { return Some(h) };
        Some(h.max(matching.cost_with(index, self.bounds.distances.of(to, next.player))?))
    }

    #[inline]
    fn without_matching<const W: usize>(&self, state: &State<W>) -> Option<Cost> {
        let Bounds { patterns, measure, heuristic, boxes, .. } = self.bounds;
        match patterns {
            // A table of moves tells a search for pushes only what is lost.
            Some(patterns) => {
                let cost =
                    patterns.cost(&state.boxes.iter().collect::<ArrayVec<_, MOST_BOXES>>(), state.player)?;
                Some(if *measure == self.measure { cost } else { 0 })
            }
            None if *boxes > MOST_BOXES && *heuristic != Heuristic::Blind => self.bounds.nearest_goals(state),
            None => Some(0),
        }
    }
}
