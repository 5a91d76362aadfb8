//! Lifts that can wait, because nothing can be done yet with the run that they uncover.
//!
//! With no empty tube, a run can be lifted if the other tubes that show its colour have room for it.
//! Call a colour *mobile* if some run of it can. Take the first lift of a solution that leaves its
//! tube pure or empty, or uncovers a colour that is mobile then. No lift until then used a tube that
//! an earlier one uncovered, so each could be played now, and any can be put off (see
//! [`moves`](super::moves)). Put off all but that lift and those that uncover the same colour.
//!
//! So the solution can begin with a lift that leaves its tube pure or empty, or whose uncovered
//! colour would be mobile if every lift that can uncover it now were played. The others are *idle*.

use super::rack::{Contents, Rack, Role, Tubes};
use super::set::Set;
use crate::puzzles::ball_sort::rules::level::MAX_TUBES;

/// The places whose run can be lifted and is not idle, where no tube is empty and no colour is split.
#[inline]
pub(crate) fn worth_lifting(rack: &Rack, tubes: &Tubes) -> Set {
    let tops = tubes[..rack.len].iter().map(|&tube| rack[tube]);
    let mut shown = Shown { room: [0; MAX_TUBES], least_span: [u8::MAX; MAX_TUBES] };
    let (mut homed, mut liftable) = (Set::NONE, Set::NONE);
    for top in tops.clone() {
        shown.add(top);
        homed.insert_if(top.colour(), top.role == Role::Home);
    }
    for (place, top) in tops.enumerate() {
        liftable
            .insert_if(place, (top.role != Role::Home) & shown.has_room(top.colour(), top.run + top.room));
    }
    let (mut digging, mut uncovered) = (Set::NONE, [0; MAX_TUBES]);
    for place in liftable {
        let mut runs = rack.runs(tubes[place]).skip(1).take_while(|run| run.is_mixed());
        if let Some(run) = runs.find(|run| !homed.has(run.colour())) {
            shown.add(run);
            digging.insert(place);
            uncovered[place] = run.colour() as u8;
        }
    }
    let mut idle = Set::NONE;
    digging.for_each(|place| idle.insert_if(place, !shown.is_mobile(uncovered[place].into())));
    liftable - idle
}

/// The top runs of each colour. A run's *span* is its balls and the room on it: the room that its
/// colour must have in all, its own included, for it to be lifted.
struct Shown {
    room: [u16; MAX_TUBES],
    least_span: [u8; MAX_TUBES],
}

impl Shown {
    fn add(&mut self, top: Contents) {
        let colour = top.colour();
        self.room[colour] += u16::from(top.room);
        self.least_span[colour] = self.least_span[colour].min(top.run + top.room);
    }

    fn has_room(&self, colour: usize, span: u8) -> bool {
        self.room[colour] >= span.into()
    }

    fn is_mobile(&self, colour: usize) -> bool {
        self.has_room(colour, self.least_span[colour])
    }
}
