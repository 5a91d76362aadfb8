//! A stronger bound: [`misplaced`](super::misplaced), plus the moves wasted before some tube is empty.
//!
//! With a spare tube, a sorted level has an empty one. So where none is empty now, a solution has to
//! empty one, and until then a run can only go onto its own colour. We play that part of the game under
//! easier rules: a run that has once shown offers its room for ever, and to all comers at once. A run
//! can go when the others of its colour offer room for it. That takes no *time* if one of them is a pure
//! tube that may be the home, and else a unit a ball. Runs go side by side, as in the planners' h-max.
//!
//! # Why it is a bound
//!
//! Call a ball's first move from here *wasted* if it ends in a mixed tube or a shelter. The ball must move
//! again, and `misplaced` counts it only once, but for two kinds that take no time here: a ball above a
//! bottom run of its own colour, and a shelter on a detour. Pouring, runs join, and nothing takes time.
//!
//! Follow a solution until a tube is first empty. When the balls that a run has now are all gone, the easy
//! game has lifted it at a time no greater than the moves wasted so far. By induction that holds for the
//! run above it, and so for each run that has shown. Those of its colour offer room for it: no tube has
//! turned pure but by showing its bottom run, a pure tube has room for the whole colour, and without one, balls
//! of the colour only trade room among those runs. If no possible home has shown, each of its balls wasted a
//! move. That is on top of the waste that uncovered it and the room, since a run's lift begins at the time
//! when both are there, and uncovering them takes the lifts of other runs only.
//!
//! So the solution wastes at least the time at which its tube is emptied here. Nor does that tube's bottom run
//! stay, and `misplaced` rises by that [`loss`](Misplaced::loss). We take the least sum of any tube. If no
//! tube can be emptied, there is no solution.
//!
//! Nothing here depends on the order of the tubes, or on which edges `prune` leaves. Of
//! [`homes`](super::homes) it needs what `misplaced` does: in the solution that is kept, no home is
//! emptied, and every shelter is. A move changes the easy game itself, and we have no proof that the bound
//! is consistent, so it is not declared so.

use super::misplaced::Misplaced;
use super::rack::{EMPTY, Rack, Role, Tube, Tubes};
use super::set::Set;
use crate::puzzles::ball_sort::rules::level::{MAX_CAPACITY, MAX_TUBES, Rule};
use crate::search::Cost;

/// What a possible home offers. It is more than all other runs of a colour have together.
const HOME: u16 = (MAX_CAPACITY * MAX_CAPACITY) as u16;

/// A lift takes at most a tube's capacity, so the ends of those under way differ modulo this.
const TIMES: usize = (MAX_CAPACITY + 1).next_power_of_two();

const NEVER: u16 = u16::MAX;

/// A tube's top run, as the easy game sees it.
#[derive(Clone, Copy)]
struct Run {
    colour: u8,
    /// The time that its lift takes with no home to go to.
    waste: u8,
    /// The room on it, or [`HOME`].
    offers: u16,
    /// What its colour must offer in all for it to go: room for its balls, beside its own offer.
    needs: u16,
    below: Tube,
}

/// The bound, with a run for each tube of a rack.
pub(crate) struct Emptying {
    runs: Vec<Run>,
}

impl Emptying {
    /// The argument needs a spare tube, and colours that each fit in one.
    pub(crate) fn applies(rack: &Rack) -> bool {
        rack.split.is_empty() && rack.len > rack.homes.len()
    }

    pub(crate) fn new(rack: &Rack, rule: Rule) -> Self {
        let runs = rack.tabulate(|top, below: Option<(Run, u8)>| {
            let colour = top.colour() as u8;
            let bottom = below.map(|(_, bottom)| bottom);
            let waste = if rule == Rule::Single && bottom != Some(colour) { top.run } else { 0 };
            let offers =
                if matches!(top.role, Role::Undecided | Role::Home) { HOME } else { top.room.into() };
            let needs = if top.role == Role::Home { NEVER } else { offers + u16::from(top.run) };
            (Run { colour, waste, offers, needs, below: top.below }, bottom.unwrap_or(colour))
        });
        Self { runs: runs.into_iter().map(|(run, _)| run).collect() }
    }

    /// The bound, or `None` if there is no solution. It may also be `None` where it would reach `cutoff`.
    #[inline]
    pub(crate) fn estimate(
        &self,
        misplaced: &Misplaced,
        rack: &Rack,
        tubes: &Tubes,
        cutoff: Cost,
    ) -> Option<Cost> {
        let (moves, detours) = misplaced.with_detours(rack, tubes)?;
        if moves >= cutoff || tubes[..rack.len].contains(&EMPTY) {
            return Some(moves);
        }
        let mut game = Game::new(detours);
        game.begin(&self.runs, &tubes[..rack.len]);
        let mut least = cutoff - moves;
        while let Some(place) = game.end_next_lift(least) {
            match game.tops[place].below {
                EMPTY => least = least.min(Cost::from(game.now) + misplaced.loss(rack, tubes, place)),
                below => {
                    let run = self.runs[usize::from(below)];
                    game.show(place, run);
                    game.showing[run.colour()].for_each(|place| game.try_lift(place));
                }
            }
        }
        Some(moves + least).filter(|&bound| bound < cutoff)
    }
}

impl Run {
    const NONE: Self = Self { colour: 0, waste: 0, offers: 0, needs: 0, below: EMPTY };

    fn colour(self) -> usize {
        usize::from(self.colour) % MAX_TUBES
    }
}

/// The easy game, played in order of time.
struct Game {
    now: u16,
    /// No lift that is under way ends after this.
    last: u16,
    detours: Set,
    /// By place: the run that is next to go, and when it will have gone.
    tops: [Run; MAX_TUBES],
    ends: [u16; MAX_TUBES],
    /// By colour: the room of all runs that have shown, and the places where one is next to go.
    offered: [u16; MAX_TUBES],
    showing: [Set; MAX_TUBES],
    /// By time: the places whose lifts end then, and some whose lifts have been brought forward since.
    ending: [Set; TIMES],
}

impl Game {
    #[inline]
    fn new(detours: Set) -> Self {
        Self {
            now: 0,
            last: 0,
            detours,
            tops: [Run::NONE; MAX_TUBES],
            ends: [NEVER; MAX_TUBES],
            offered: [0; MAX_TUBES],
            showing: [Set::NONE; MAX_TUBES],
            ending: [Set::NONE; TIMES],
        }
    }

    #[inline]
    fn begin(&mut self, runs: &[Run], tubes: &[Tube]) {
        for (place, &tube) in tubes.iter().enumerate() {
            self.show(place, runs[usize::from(tube)]);
        }
        let fits = |set: Set, run: &Run| Set(set.0 << 1 | u64::from(self.offered[run.colour()] >= run.needs));
        self.tops[..tubes.len()].iter().rfold(Set::NONE, fits).for_each(|place| self.try_lift(place));
    }

    #[inline]
    fn show(&mut self, place: usize, run: Run) {
        self.tops[place] = run;
        self.offered[run.colour()] += run.offers;
        self.showing[run.colour()].insert(place);
    }

    /// Begins a lift if there is room, or brings its end forward. It is written to need no branch.
    #[inline(always)]
    fn try_lift(&mut self, place: usize) {
        let run = self.tops[place];
        let offered = self.offered[run.colour()];
        let (fits, is_free) =
            (offered >= run.needs, (offered - run.offers >= HOME) | self.detours.has(place));
        let end = self.now + u16::from(run.waste) * u16::from(!is_free);
        self.ends[place] = self.ends[place].min(end | (NEVER * u16::from(!fits)));
        self.last = self.last.max(end * u16::from(fits));
        self.ending[usize::from(end) % TIMES].insert_if(place, fits);
    }

    /// Takes away the run whose lift ends first, if that is before `limit`, and returns its place.
    #[inline]
    fn end_next_lift(&mut self, limit: Cost) -> Option<usize> {
        while self.now <= self.last && Cost::from(self.now) < limit {
            match self.ending[usize::from(self.now) % TIMES].next() {
                Some(place) if self.ends[place] == self.now => {
                    let showing = &mut self.showing[self.tops[place].colour()];
                    (*showing, self.ends[place]) = (*showing - Set::of(place), NEVER);
                    return Some(place);
                }
                Some(_) => {}
                None => self.now += 1,
            }
        }
        None
    }
}
