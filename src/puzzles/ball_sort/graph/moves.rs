//! The edges out of a position.
//!
//! One ball at a time, some shortest solution only ever *lifts* a top run whole, for these reasons.
//! They concern a colour that fits in one tube; the others are moved ball by ball.
//!
//! - **A move can wait until its run is lifted.** Until some top run of a colour is gone, moving that
//!   colour only shifts balls between tubes that show it, and other colours cannot tell. So leave
//!   each ball where it is until its run goes, then send it straight to where it would have been.
//!   In the same way a whole lift can be put off until its tube is next used.
//! - **A pure tube can wait until an empty one is wanted.** Nothing lies under it, and meanwhile it
//!   only offers room. So it is lifted only when no tube is empty, or when no mixed tube is left.
//! - **A run fills one tube before it starts on the next.** Each ball does best in the tube whose run
//!   will be lifted last: if another ball was to take that place, the two can swap routes.
//! - **A colour starts no second pure tube.** The first has room for all of it, and can be kept until
//!   the later of the two would have been lifted, while the other stays empty.
//!
//! [`homes`](super::homes) shows that one solution obeys these and all the other prunings at once.

use super::homes::{Homes, Moved};
use super::idle::worth_lifting;
use super::rack::{EMPTY, Rack, Role, Tubes};
use super::set::Set;
use crate::puzzles::ball_sort::rules::level::{MAX_TUBES, Rule};
use crate::search::Cost;

/// Which edges there are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Edges {
    /// Every legal move.
    All,
    /// Every move that does more than swap two tubes.
    Useful,
    /// Every way to lift a run that the reasons above leave.
    Lifts,
    /// One way to lift each run, which keeps some solution. Whether a run can be lifted depends on
    /// the room in all tubes that show its colour, and not on how the balls are shared among them.
    Coarse,
}

/// The move generator.
#[derive(Clone, Copy)]
pub(crate) struct Mover {
    pub(crate) rule: Rule,
    pub(crate) edges: Edges,
    /// Whether positions that differ only in the order of their tubes are one.
    pub(crate) symmetry: bool,
    /// Whether an edge goes on to decide [`Homes`].
    pub(crate) homes: bool,
}

impl Mover {
    /// Whether an edge lifts a whole run of this colour, rather than making one move.
    pub(crate) fn lifts(self, rack: &Rack, colour: usize) -> bool {
        matches!(self.edges, Edges::Lifts | Edges::Coarse) && !rack.split.has(colour)
    }

    /// Whether every edge is one move.
    pub(crate) fn has_unit_costs(self) -> bool {
        !self.homes && matches!(self.edges, Edges::All | Edges::Useful)
    }

    /// Roughly the edges to a goal: those that carry each run once, but for the bottom runs that can
    /// stay and the runs that will follow their colour home within another edge.
    pub(crate) fn edges_left(self, rack: &Rack, tubes: &Tubes) -> Cost {
        let tubes = &tubes[..rack.len];
        let (mut homed, mut staying, mut edges) = (Set::NONE, [0; MAX_TUBES], 0);
        tubes.iter().for_each(|&tube| homed.insert_if(rack[tube].colour(), rack[tube].role == Role::Home));
        for run in tubes.iter().flat_map(|&tube| rack.runs(tube)).filter(|run| !homed.has(run.colour())) {
            let colour = run.colour();
            if !run.is_mixed() && run.role != Role::Shelter && staying[colour] < rack.homes[colour] {
                staying[colour] += 1;
            } else {
                edges += if self.lifts(rack, colour) { 1 } else { self.rule.moves_for(run.run) };
            }
        }
        edges
    }

    /// Turns a position into the one that stands for it in the search.
    #[inline]
    pub(crate) fn normalise(self, rack: &Rack, tubes: &mut Tubes) {
        if self.symmetry {
            rack.sort(tubes);
        }
    }

    /// Visits the far end and the cost of each edge, the most promising first. Tubes keep their places.
    #[inline]
    pub(crate) fn each(self, rack: &Rack, tubes: &Tubes, mut visit: impl FnMut(&mut Tubes, Cost)) {
        if rack.overfull {
            return;
        }
        let mut homes = Homes::of(rack, self.rule, self.homes, tubes);
        self.each_move(rack, tubes, |next, moved| homes.settle(next, moved, &mut visit));
    }

    /// Visits the move or lift that each edge begins with.
    #[inline]
    pub(crate) fn each_move(self, rack: &Rack, tubes: &Tubes, mut visit: impl FnMut(&mut Tubes, Moved)) {
        let tops = Tops::of(rack, tubes);
        let empty = if self.symmetry { tops.empty.lowest() } else { tops.empty };
        let only_lifts = matches!(self.edges, Edges::Lifts | Edges::Coarse) && rack.split.is_empty();
        let worth = if only_lifts && tops.empty.is_empty() { worth_lifting(rack, tubes) } else { Set::ALL };
        for from in tops.sources(rack, tubes, worth) {
            let source = rack[tubes[from]];
            let alike = (tops.showing[source.colour()] & tops.roomy) - Set::of(from);
            let (pure, mixed) = (alike & tops.pure, alike - tops.pure);
            if self.lifts(rack, source.colour()) {
                let may_wait = !tops.empty.is_empty() && !tops.mixed.is_empty();
                if !source.is_mixed() && may_wait {
                    continue;
                }
                let fresh = if source.is_mixed() && pure.is_empty() { empty } else { Set::NONE };
                let mut lift = Lift { mover: self, rack, from, visit: &mut visit };
                if self.edges == Edges::Coarse {
                    lift.one_way(tubes, pure, mixed, fresh);
                } else {
                    lift.every_way(tubes, pure | fresh, mixed, mixed, 0);
                }
                continue;
            }
            let most = if self.rule == Rule::Pour { source.run } else { 1 };
            // Moving all of a tube to an empty one only makes the two change places.
            let pointless = self.edges != Edges::All && !source.is_mixed() && most == source.run;
            for to in pure.chain(mixed).chain(if pointless { Set::NONE } else { empty }) {
                let mut next = *tubes;
                let balls = most.min(rack[tubes[to]].room);
                rack.carry(&mut next, from, to, balls);
                visit(&mut next, Moved { from, to, cost: 1, uncovers: balls == source.run });
            }
        }
    }
}

/// The places of a position's tubes, by what is on top.
struct Tops {
    /// For each colour, the tubes with it on top.
    showing: [Set; MAX_TUBES],
    empty: Set,
    pure: Set,
    mixed: Set,
    roomy: Set,
}

impl Tops {
    #[inline]
    fn of(rack: &Rack, tubes: &Tubes) -> Self {
        let none = Set::NONE;
        let mut tops = Self { showing: [none; MAX_TUBES], empty: none, pure: none, mixed: none, roomy: none };
        for (place, &tube) in tubes[..rack.len].iter().enumerate() {
            let contents = rack[tube];
            // Nothing leaves a home, and what could go to it has gone.
            let in_play = (tube != EMPTY) & (contents.role != Role::Home);
            tops.showing[contents.colour()].insert_if(place, in_play);
            tops.empty.insert_if(place, tube == EMPTY);
            tops.pure.insert_if(place, in_play & !contents.is_mixed());
            tops.mixed.insert_if(place, contents.is_mixed());
            tops.roomy.insert_if(place, contents.room > 0);
        }
        tops
    }

    /// The tubes with balls `among` some: first those that can complete a pure tube, then those that can add to one.
    #[inline]
    fn sources(&self, rack: &Rack, tubes: &Tubes, among: Set) -> impl Iterator<Item = usize> {
        let (mut completing, mut adding) = (Set::NONE, Set::NONE);
        for to in self.pure & self.roomy {
            let target = rack[tubes[to]];
            for from in (self.showing[target.colour()] & among) - Set::of(to) {
                completing.insert_if(from, rack[tubes[from]].run >= target.room);
                adding.insert(from);
            }
        }
        completing.chain(adding - completing).chain(((self.pure | self.mixed) & among) - adding)
    }
}

/// The lifting of one top run.
struct Lift<'a, V> {
    mover: Mover,
    rack: &'a Rack,
    from: usize,
    visit: &'a mut V,
}

impl<V: FnMut(&mut Tubes, Moved)> Lift<'_, V> {
    fn end(&mut self, tubes: &mut Tubes, to: usize, cost: Cost) {
        (self.visit)(tubes, Moved { from: self.from, to, cost, uncovers: true });
    }

    /// Fills any of the `fillable` tubes, in rising order so that no set of them comes twice, and
    /// puts the rest in one more. A `spacious` tube has room for the whole colour.
    fn every_way(&mut self, tubes: &Tubes, spacious: Set, mixed: Set, fillable: Set, paid: Cost) {
        let left = self.rack[tubes[self.from]].run;
        for to in spacious.chain(mixed) {
            let room = self.rack[tubes[to]].room;
            let mut next = *tubes;
            if left <= room {
                self.rack.carry(&mut next, self.from, to, left);
                self.end(&mut next, to, paid + self.mover.rule.moves_for(left));
            } else if fillable.has(to) {
                self.rack.carry(&mut next, self.from, to, room);
                let paid = paid + self.mover.rule.moves_for(room);
                self.every_way(&next, spacious, mixed - Set::of(to), fillable & Set::above(to), paid);
            }
        }
    }

    /// Uses a pure tube if there is one, and an empty one only if the mixed tubes lack the room.
    fn one_way(&mut self, tubes: &Tubes, pure: Set, mixed: Set, empty: Set) {
        let mut left = self.rack[tubes[self.from]].run;
        let room: usize = mixed.map(|to| usize::from(self.rack[tubes[to]].room)).sum();
        let (mut next, mut paid) = (*tubes, 0);
        for to in pure.chain(if room >= left.into() { mixed } else { empty }) {
            let balls = left.min(self.rack[next[to]].room);
            self.rack.carry(&mut next, self.from, to, balls);
            (left, paid) = (left - balls, paid + self.mover.rule.moves_for(balls));
            if left == 0 {
                return self.end(&mut next, to, paid);
            }
        }
    }
}
