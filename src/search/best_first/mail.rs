//! What one thread of a shared search has in hand between two visits to the post.

use crate::search::threads::parcel::Parcel;
use crate::search::threads::post::{News, Round};
use crate::search::threads::share::{Goal, Share};
use crate::search::{Limit, Meter, Node, Successors};

/// Parcels travel, so a thread that receives more than it sends must let some go.
const SPARE_PARCELS: usize = 64;

pub(super) struct Mail {
    pub share: Share,
    pub received: Vec<Parcel>,
    /// By owner, this thread too.
    pub outgoing: Vec<Parcel>,
    spare: Vec<Parcel>,
    /// The round's nodes, with their priorities.
    pub taken: Vec<(Node, f64)>,
    /// The least priority of the nodes that were left because a goal comes first. They still count as open.
    pub least_passed: f64,
    pub successors: Successors,
    /// The best that this thread has found in this turn.
    pub goal: Option<Goal>,
}

impl Mail {
    pub fn new(share: Share, meter: &Meter) -> Self {
        let outgoing = (0..share.threads).map(|_| Parcel::new(meter)).collect();
        let (received, spare, taken, successors, goal) = Default::default();
        Self { share, received, outgoing, spare, taken, least_passed: f64::INFINITY, successors, goal }
    }

    /// See [`Share::visit`].
    pub fn exchange(
        &mut self,
        last: Option<Round>,
        fewest: u64,
        meter: &Meter,
    ) -> Result<(Option<u64>, News), Limit> {
        let filled = self.outgoing.iter_mut().enumerate().filter(|(_, parcel)| !parcel.arrivals.is_empty());
        let mut fresh = || self.spare.pop().unwrap_or_else(|| Parcel::new(meter));
        let sent = filled.map(|(owner, parcel)| (owner, std::mem::replace(parcel, fresh())));
        self.share.visit(last, sent, fewest, &mut self.received)
    }

    /// Keeps the buffers of what was received.
    pub fn recycle(&mut self) {
        self.received.iter_mut().for_each(Parcel::clear);
        self.spare.append(&mut self.received);
        self.spare.truncate(SPARE_PARCELS);
    }
}
