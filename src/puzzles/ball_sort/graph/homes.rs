//! Deciding at once whether a pure tube is its colour's *home*, the tube that it ends in.
//!
//! Most of a plain search goes into the orders in which balls can be put away. Those collapse if the
//! search guesses, whenever a tube turns pure, between a home and a *shelter* that will be emptied
//! again. This concerns only colours that fit in one tube. There are three rules:
//!
//! 1. **A run that shows goes home at once,** as part of the edge that allows it.
//! 2. **A colour with a shelter gets a home only in a tube that costs more to empty.**
//! 3. **A shelter needs a way out:** such a tube, or room on its colour in a mixed tube.
//!
//! # Why a shortest solution survives all the prunings together
//!
//! Each rule here, in [`moves`](super::moves) and in [`idle`](super::idle) rewrites a solution without
//! adding a move. The danger is that one rewriting undoes another. So we do not rewrite one solution
//! for all of them. We walk down the graph, and show that a good edge is always there.
//!
//! Call a solution *fitting* if it is a shortest one, begins with the moves walked so far, and never
//! empties a home decided so far. At the start every shortest solution fits. The walk will keep one
//! fitting, and as each edge plays a move of it, the walk ends at a goal after the fewest moves.
//!
//! **The guess.** Call a tube a home if some fitting solution never empties it, and a shelter only if
//! none does. Either way one still fits. Moreover, from then on *every* fitting solution empties that
//! shelter, since the set of them only shrinks. So a shelter is no promise that a later rewriting could
//! break: a rewriting that would keep it for good shows that the case cannot arise. Only homes must be
//! respected. Nothing here depends on when a tube is decided, so a guess may be put off.
//!
//! **Rule 1 keeps a solution fitting.** Drop the colour's other moves, and send each of its runs home
//! when it shows. Each run, or ball, then moves once, which is the least that it can. Other colours
//! find their tubes uncovered no later than before, and never needed the home.
//!
//! **Rules 2 and 3 never refuse our guess.** Suppose that a fitting solution breaks one. Make the shelter
//! the home instead, by rule 1. Against rule 2, the other tube is emptied in its place for no more moves,
//! and serves wherever the emptied shelter did. Against rule 3, the colour has nowhere to lie but in
//! pure tubes, so it took up a tube all along, and the shelter can be that tube. Both give a fitting
//! solution that keeps the shelter, and there is none.
//!
//! **The next edge.** By rule 1, a colour with a home has no move left to choose: its runs vanish as
//! they show. The other prunings move only the other colours and never touch a home, so they keep a
//! solution fitting. Only its first lift has to obey them all, and three steps settle that. None
//! changes what an earlier one has fixed:
//!
//! - *What moves:* whole runs, since a move can wait until its run is lifted.
//! - *Which run is first:* with an empty tube, one from a mixed tube if any is left, since a pure tube
//!   can wait. With none, one whose lift is not idle. The two cases exclude each other, and putting
//!   lifts off leaves them whole.
//! - *Where it goes:* not to an empty tube if its colour has a pure one, and then filling one tube
//!   before the next. Both keep the run that is first, and the second only swaps balls among the tubes
//!   that they were going to, so it starts no new pure tube.
//!
//! When pouring, or with `prune=false`, every move that a shortest solution can make is listed anyway.

use super::rack::{Contents, Rack, Role, Tube, Tubes};
use super::set::Set;
use crate::puzzles::ball_sort::rules::level::{MAX_TUBES, Rule};
use crate::search::Cost;

/// The shelters after which an edge stops guessing, so that its guesses cannot multiply without bound.
/// Further tubes stay undecided until a later edge, and meanwhile may serve as either. Those of a
/// colour with a shelter are always decided, as the bound counts on their not growing first.
const SHELTERS: u32 = 2;

/// The move or lift that an edge begins with.
#[derive(Clone, Copy)]
pub(crate) struct Moved {
    pub(crate) from: usize,
    /// Where its last ball went.
    pub(crate) to: usize,
    pub(crate) cost: Cost,
    /// Whether it took the last ball of its run.
    pub(crate) uncovers: bool,
}

/// The homes of a position, to be carried on to its successors.
pub(crate) struct Homes<'a> {
    rack: &'a Rack,
    rule: Rule,
    /// For each colour that has a home, its place.
    places: [u8; MAX_TUBES],
    /// `None` in a graph that decides no homes.
    before: Option<Guess>,
}

#[derive(Clone, Copy)]
struct Guess {
    homed: Set,
    sheltered: Set,
    /// Holds the place of every undecided tube.
    undecided: Set,
    shelters: u32,
}

impl<'a> Homes<'a> {
    /// Unless it `decides` homes, it adds nothing to a move.
    #[inline]
    pub(crate) fn of(rack: &'a Rack, rule: Rule, decides: bool, tubes: &Tubes) -> Self {
        let mut before = Guess { homed: Set::NONE, sheltered: Set::NONE, undecided: Set::NONE, shelters: 0 };
        let mut places = [0; MAX_TUBES];
        for (place, &tube) in tubes[..if decides { rack.len } else { 0 }].iter().enumerate() {
            let top = rack[tube];
            before.undecided.insert_if(place, top.role == Role::Undecided);
            before.sheltered.insert_if(top.colour(), top.role == Role::Shelter);
            if top.role == Role::Home {
                before.homed.insert(top.colour());
                places[top.colour()] = place as u8;
            }
        }
        Self { rack, rule, places, before: decides.then_some(before) }
    }

    /// Visits each way to decide the pure tubes after a move, with the forced moves made and added
    /// to its cost. A move that leaves part of its run behind decides nothing.
    #[inline]
    pub(crate) fn settle(
        &mut self,
        tubes: &mut Tubes,
        moved: Moved,
        visit: &mut impl FnMut(&mut Tubes, Cost),
    ) {
        match self.before.filter(|_| moved.uncovers) {
            Some(guess) => {
                self.go_on(tubes, guess, Set::of(moved.from) | Set::of(moved.to), moved.cost, visit)
            }
            None => visit(tubes, moved.cost),
        }
    }

    fn go_on(
        &mut self,
        tubes: &mut Tubes,
        mut guess: Guess,
        touched: Set,
        mut paid: Cost,
        visit: &mut impl FnMut(&mut Tubes, Cost),
    ) {
        let rack = self.rack;
        for from in touched {
            let mut top = rack[tubes[from]];
            while top.run > 0 && guess.homed.has(top.colour()) {
                rack.carry(tubes, from, self.places[top.colour()].into(), top.run);
                paid += self.rule.moves_for(top.run);
                top = rack[tubes[from]];
            }
            guess.undecided.insert_if(from, top.role == Role::Undecided);
        }
        let open = if guess.shelters < SHELTERS { Set::ALL } else { guess.sheltered };
        let is_open = |top: Contents| top.role == Role::Undecided && open.has(top.colour());
        // Going by contents keeps the successors independent of the order of the tubes.
        let place =
            guess.undecided.filter(|&place| is_open(rack[tubes[place]])).max_by_key(|&place| tubes[place]);
        let Some(place) = place else { return visit(tubes, paid) };
        let (tube, colour) = (tubes[place], rack[tubes[place]].colour());
        let may_shelter = way_out(rack, self.rule, tubes, place).is_some();
        let shows = |set: Set, &other: &Tube| Set(set.0 << 1 | u64::from(rack[other].colour() == colour));
        let (mut showing, mut may_be_home) = (Set::NONE, true);
        for other in tubes[..rack.len].iter().rfold(Set::NONE, shows) - Set::of(place) {
            let top = rack[tubes[other]];
            showing.insert_if(other, top.role != Role::Home);
            may_be_home &= top.role != Role::Shelter || self.rule.costs_more(rack[tube].run, top.run);
        }
        if may_be_home {
            let mut next = *tubes;
            next[place] = rack.cast(tube, Role::Home);
            self.places[colour] = place as u8;
            self.go_on(
                &mut next,
                Guess { homed: guess.homed | Set::of(colour), ..guess },
                showing,
                paid,
                visit,
            );
        }
        if may_shelter {
            tubes[place] = rack.cast(tube, Role::Shelter);
            guess.sheltered.insert(colour);
            guess.shelters += 1;
            self.go_on(tubes, guess, Set::NONE, paid, visit);
        }
    }
}

/// Where the balls of a shelter can go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum WayOut {
    /// Perhaps straight to a home.
    Home,
    /// Only to tubes that they must leave again.
    Detour,
}

/// The best way out of the pure tube at `place`, if it has one.
#[inline]
pub(crate) fn way_out(rack: &Rack, rule: Rule, tubes: &Tubes, place: usize) -> Option<WayOut> {
    let shelter = rack[tubes[place]];
    let (mut perches, mut longest) = (Set::NONE, 0);
    for &tube in &tubes[..rack.len] {
        let depths = rack.depths(tube);
        perches = perches | depths.perches;
        longest =
            longest.max(if usize::from(depths.bottom) == shelter.colour() { depths.may_stay } else { 0 });
    }
    if rule.costs_more(longest, shelter.run) {
        Some(WayOut::Home)
    } else {
        perches.has(shelter.colour()).then_some(WayOut::Detour)
    }
}
