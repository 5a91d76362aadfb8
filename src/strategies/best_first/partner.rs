//! A cheap search that takes turns with a costly one. A network solves most instances within a few hundred expansions.
//! The longer it fails, the likelier it is lost or there is no solution, and then speed counts for more than advice.

use searchlab::search::{Ending, Limit, Member, Run, Search};

/// The costly search's expansions in a turn.
const TURN: u64 = 128;
/// After so many of its turns, it still goes on alone.
const TURNS_ALONE: u64 = 4;
/// What each later turn adds to the partner's share: its expansions for each of the costly search's.
const GROWTH: u64 = 8;
/// A network's expansion takes as long as about 30 without one, so it always keeps about a fifth of the time.
const LARGEST_SHARE: u64 = 128;

/// Both search the same graph in full, so the first to end speaks for both.
pub(super) struct Partnered<'a> {
    costly: Box<dyn Search + 'a>,
    partner: &'a Member,
    /// The partner's search, which starts on its first turn.
    cheap: Option<Box<dyn Search + 'a>>,
    /// The costly search's expansions so far.
    spent: u64,
    /// What is left of the partner's turn.
    owed: u64,
}

impl<'a> Partnered<'a> {
    pub fn new(costly: Box<dyn Search + 'a>, partner: &'a Member) -> Self {
        Self { costly, partner, cheap: None, spent: 0, owed: 0 }
    }

    fn resume_costly(&mut self, run: &mut Run<'_>, expansions: u64) -> Result<Option<Ending>, Limit> {
        let ending = self.costly.resume(run, expansions)?;
        self.spent += expansions;
        if ending.is_none() && self.spent.is_multiple_of(TURN) {
            let share = GROWTH * (self.spent / TURN).saturating_sub(TURNS_ALONE);
            self.owed = TURN * share.min(LARGEST_SHARE);
        }
        // The partner has only the estimate to go by. One that takes more than a turn to repay would slow each
        // expansion of the long searches, most of which have no solution to find.
        if self.owed > 0 && !run.is_member() && run.sharpen(self.owed, 1)? && run.is_refuted() {
            return Ok(Some(Ending::Exhausted));
        }
        Ok(ending)
    }

    fn resume_cheap(&mut self, run: &mut Run<'_>, expansions: u64) -> Result<Option<Ending>, Limit> {
        let cheap = match &mut self.cheap {
            Some(cheap) => cheap,
            unstarted => unstarted.insert(self.partner.start(run)?),
        };
        self.owed -= expansions;
        let (before, ending) = (run.expanded(), cheap.resume(run, expansions));
        run.count("partner", run.expanded() - before);
        if let Ok(Some(_)) = ending {
            run.note(format!("ended by {}", self.partner));
        }
        ending
    }
}

impl Search for Partnered<'_> {
    fn resume(&mut self, run: &mut Run<'_>, mut left: u64) -> Result<Option<Ending>, Limit> {
        while left > 0 {
            let is_partners = self.owed > 0;
            let turn = left.min(if is_partners { self.owed } else { TURN - self.spent % TURN });
            let ending =
                if is_partners { self.resume_cheap(run, turn) } else { self.resume_costly(run, turn) }?;
            if ending.is_some() {
                return Ok(ending);
            }
            left -= turn;
        }
        Ok(None)
    }
}
