//! Deciding at once whether a pure tube is its colour's *home*, the tube that it ends in.
//!
//! Most of a plain search goes into the orders in which balls can be put away. Those collapse if the
//! search guesses, whenever a tube turns pure, between a home and a *shelter* that will be emptied
//! again. This concerns only colours that fit in one tube. Some shortest solution survives:
//!
//! - **A run that shows goes home at once.** Each run of the colour then moves once, which is the
//!   least that it can. It takes no room but the home's, and no other colour could use the room that
//!   it leaves. So these moves are forced, and they are part of the edge that allows them.
//! - **A colour with a shelter gets a home only in a tube that costs more to empty.** Otherwise the
//!   shelter could be the home, and the other tube be emptied for no more moves.
//! - **So a shelter needs a way out:** such a tube, or room on its colour in a mixed tube.
//!
//! Mending a solution by these rules or those of [`moves`](super::moves) adds no move and can only
//! make a home earlier, so the mending ends.

use super::level::{MAX_TUBES, Rule};
use super::moves::{Moved, Mover};
use super::rack::{Contents, Rack, Role, Tubes};
use super::set::Set;
use crate::search::Cost;

/// The shelters after which an edge stops guessing, so that its guesses cannot multiply without bound.
/// Further tubes stay undecided until a later edge, and meanwhile may serve as either. Those of a
/// colour with a shelter are always decided, as the bound counts on their not growing first.
const SHELTERS: u32 = 2;

/// The homes of a position, to be carried on to its successors.
pub(super) struct Homes<'a> {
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
    #[inline]
    pub(super) fn of(rack: &'a Rack, mover: Mover, tubes: &Tubes) -> Self {
        let mut before = Guess { homed: Set::NONE, sheltered: Set::NONE, undecided: Set::NONE, shelters: 0 };
        let mut places = [0; MAX_TUBES];
        for (place, &tube) in tubes[..if mover.homes { rack.len } else { 0 }].iter().enumerate() {
            let top = rack[tube];
            before.undecided.insert_if(place, top.role == Role::Undecided);
            before.sheltered.insert_if(top.colour(), top.role == Role::Shelter);
            if top.role == Role::Home {
                before.homed.insert(top.colour());
                places[top.colour()] = place as u8;
            }
        }
        Self { rack, rule: mover.rule, places, before: mover.homes.then_some(before) }
    }

    /// Visits each way to decide the pure tubes after a move, with the forced moves made and added
    /// to its cost. A move that leaves part of its run behind decides nothing.
    #[inline]
    pub(super) fn settle(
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
        let (mut showing, mut may_be_home) = (Set::NONE, true);
        for (other, top) in tubes[..rack.len].iter().map(|&tube| rack[tube]).enumerate() {
            if top.colour() == colour && other != place {
                showing.insert_if(other, top.role != Role::Home);
                may_be_home &= top.role != Role::Shelter || self.rule.costs_more(rack[tube].run, top.run);
            }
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
pub(super) enum WayOut {
    /// Perhaps straight to a home.
    Home,
    /// Only to tubes that they must leave again.
    Detour,
}

/// The best way out of the pure tube at `place`, if it has one.
#[inline]
pub(super) fn way_out(rack: &Rack, rule: Rule, tubes: &Tubes, place: usize) -> Option<WayOut> {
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
