//! A level as a graph to search.

use console::strip_ansi_codes;

use super::emptying::Emptying;
use super::misplaced::Misplaced;
use super::moves::{Edges, Mover};
use super::path::Playback;
use super::plans;
use super::position::Position;
use super::rack::{Rack, Tube, Tubes, unpack};
use crate::puzzles::ball_sort::rules::level::{Level, Rule};
use crate::puzzles::ball_sort::settings::{Heuristic, Settings};
use crate::puzzles::ball_sort::show::draw;
use crate::puzzles::{KeyReader, Positions};
use crate::search::{Action, Atoms, Cost, Domain, Guarantees, Meter, Moves, Plan, Space, Word};

/// One level under one rule.
pub(crate) struct Sorting {
    rack: Rack,
    mover: Mover,
    heuristic: Heuristic,
    misplaced: Misplaced,
    /// Only where it is the heuristic, and can add something.
    emptying: Option<Emptying>,
    /// The names of the colours, to draw states with.
    colours: Vec<String>,
}

impl Sorting {
    pub(crate) fn new(level: &Level, rule: Rule, settings: Settings) -> Self {
        let edges = match (settings.prune, rule) {
            (false, _) => Edges::All,
            (true, Rule::Pour) => Edges::Useful,
            (true, Rule::Single) => Edges::Lifts,
        };
        let Settings { heuristic, homes, symmetry, .. } = settings;
        let rack = Rack::new(level);
        let homes = homes.applies(&rack);
        Self::over(rack, Mover { rule, edges, symmetry, homes }, heuristic, &level.colours)
    }

    /// The smallest graph that has a solution whenever the level does, under either rule.
    pub(crate) fn coarse(level: &Level) -> Self {
        let mover = Mover { rule: Rule::Pour, edges: Edges::Coarse, symmetry: true, homes: false };
        Self::over(Rack::new(level), mover, Heuristic::Misplaced, &level.colours)
    }

    fn over(rack: Rack, mover: Mover, heuristic: Heuristic, colours: &[String]) -> Self {
        Self {
            misplaced: Misplaced::new(&rack, mover.rule),
            emptying: (heuristic == Heuristic::Emptying && Emptying::applies(&rack))
                .then(|| Emptying::new(&rack, mover.rule)),
            rack,
            mover,
            heuristic,
            colours: colours.to_vec(),
        }
    }

    fn coarse_mover(&self) -> Mover {
        Mover { rule: Rule::Pour, edges: Edges::Coarse, ..self.mover }
    }

    /// Whether that is proven. [`misplaced`](super::misplaced) gives the argument, and its one exception.
    fn is_consistent(&self) -> bool {
        let Mover { rule, edges, homes, .. } = self.mover;
        match self.heuristic {
            Heuristic::Blind => true,
            Heuristic::Misplaced => !(homes && rule == Rule::Single && edges == Edges::All),
            Heuristic::Emptying => false,
        }
    }

    /// The estimate. It may also be `None` where it would reach `cutoff`.
    #[inline]
    fn estimate_below(&self, tubes: &Tubes, cutoff: Cost) -> Option<Cost> {
        match &self.emptying {
            _ if self.heuristic == Heuristic::Blind => Some(0),
            _ if self.rack.overfull => None,
            Some(emptying) => emptying.estimate(&self.misplaced, &self.rack, tubes, cutoff),
            None => self.misplaced.estimate(&self.rack, tubes),
        }
    }

    fn normalised(&self, mut tubes: Tubes) -> Tubes {
        self.mover.normalise(&self.rack, &mut tubes);
        tubes
    }

    /// Visits the far end and the cost of each edge.
    #[inline]
    pub(crate) fn edges(&self, tubes: &Tubes, mut visit: impl FnMut(&Tubes, Cost)) {
        self.mover.each(&self.rack, tubes, |next, cost| {
            self.mover.normalise(&self.rack, next);
            visit(next, cost);
        });
    }

    /// A hash of a tube that ignores the length of its top run.
    fn outline(&self, tube: Tube) -> u32 {
        let first_of_run = tube - Tube::from(self.rack[tube].run.saturating_sub(1));
        let mixed = u32::from(first_of_run).wrapping_mul(0x9e37_79b9);
        (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b)
    }

    /// Names the run that an edge uncovers, and the pure tube that it starts. Doing so for every edge would cost a fifth of A*'s time.
    fn action(&self, from: &Tubes, to: &Tubes) -> Action {
        let pairs = from.iter().zip(to).take(self.rack.len);
        pairs.fold(0, |name, (&old, &new)| {
            name.wrapping_add(self.outline(new)).wrapping_sub(self.outline(old))
        })
    }
}

impl Domain for Sorting {
    type State = Tubes;

    fn guarantees(&self) -> Guarantees {
        Guarantees::NONE
            .solvability(true)
            .shortest(self.mover.edges != Edges::Coarse)
            .unit_costs(self.mover.has_unit_costs())
            .admissible(true)
            .consistent(self.is_consistent())
    }

    fn key_words(&self) -> usize {
        self.rack.len.div_ceil(2)
    }

    #[inline]
    fn pack(&self, tubes: &Tubes, key: &mut [Word]) {
        let key: &mut [Tube] = bytemuck::cast_slice_mut(key);
        key.copy_from_slice(&tubes[..key.len()]);
    }

    #[inline]
    fn unpack(&self, key: &[Word]) -> Tubes {
        unpack(key)
    }

    fn start(&self) -> Tubes {
        self.normalised(self.rack.start)
    }

    #[inline]
    fn is_goal(&self, tubes: &Tubes) -> bool {
        self.rack.is_solved(tubes)
    }

    fn successors(&self, tubes: &Tubes, moves: &mut Moves<'_, Self>) {
        self.mover.each(&self.rack, tubes, |next, cost| {
            // The estimate ignores the order of the tubes, so only the successors that it keeps are sorted.
            let cutoff = moves.cutoff().saturating_sub(cost);
            if let Some(h) = self.estimate_below(next, cutoff).filter(|&h| h < cutoff) {
                self.mover.normalise(&self.rack, next);
                moves.add_estimated(next, cost, h);
            }
        });
    }

    fn solution(&self, path: &[Tubes]) -> String {
        let steps = Playback::of(&self.rack, self.mover, self.mover, path).steps;
        steps.iter().map(|(from, to)| format!("{}-{}", from + 1, to + 1)).collect::<Vec<_>>().join(" ")
    }

    #[inline]
    fn estimate(&self, tubes: &Tubes) -> Option<Cost> {
        self.estimate_below(tubes, Cost::MAX)
    }
}

impl Positions for Level {
    type Position = Position;

    fn reader(&self, _: &Meter) -> KeyReader<Position> {
        let rack = Rack::new(self);
        Box::new(move |key| Position::new(&rack, &unpack(key)))
    }
}

impl Sorting {
    pub(crate) fn into_space(self) -> Space {
        let has_abstraction = matches!(self.mover.edges, Edges::Useful | Edges::Lifts);
        let space = Space::of(self)
            .drawing(Self::draw)
            .distance_to_go(Self::distance_to_go)
            .atoms(Self::atoms)
            .subgoals(Self::plans, Self::plan_distance)
            .actions_between(Self::action);
        if has_abstraction {
            space.abstraction(|graph| graph.abstraction().into_space(), Self::refine)
        } else {
            space
        }
        .build()
    }

    pub(crate) fn distance_to_go(&self, tubes: &Tubes) -> Option<Cost> {
        let differs = !self.mover.has_unit_costs() && !self.rack.overfull;
        differs.then(|| if self.is_goal(tubes) { 0 } else { self.mover.edges_left(&self.rack, tubes).max(1) })
    }

    fn draw(&self, tubes: &Tubes) -> String {
        let position = Position::new(&self.rack, tubes);
        let tubes = position.tubes().map(<[u8]>::to_vec).collect();
        let level = Level { capacity: position.capacity(), tubes, colours: self.colours.clone() };
        strip_ansi_codes(&draw::draw_state(&level)).into_owned()
    }

    pub(crate) fn plans(&self, tubes: &Tubes) -> Vec<Plan> {
        plans::unfinished(&self.rack, self.mover.rule, tubes)
    }

    fn plan_distance(&self, tubes: &Tubes, Plan(colour): Plan) -> Option<Cost> {
        Some(plans::work_left(&self.rack, self.mover.rule, tubes, colour as usize))
    }

    /// How far each tube is dug and which colours have pure tubes, among positions with as many
    /// mixed tubes.
    fn atoms(&self, tubes: &Tubes) -> Atoms {
        let tubes = &tubes[..self.rack.len];
        let mut atoms = Atoms::new(tubes.iter().filter(|&&tube| self.rack[tube].is_mixed()).count() as u32);
        tubes.iter().for_each(|&tube| atoms.insert((self.outline(tube) >> 24) as u8));
        atoms
    }

    pub(crate) fn abstraction(&self) -> Self {
        Self::over(self.rack.clone(), self.coarse_mover(), self.heuristic, &self.colours)
    }

    pub(crate) fn refine(&self, coarse_path: Vec<Tubes>) -> Vec<Tubes> {
        let stops = Playback::of(&self.rack, self.coarse_mover(), self.mover, &coarse_path).stops;
        stops.into_iter().map(|tubes| self.normalised(tubes)).collect()
    }
}
