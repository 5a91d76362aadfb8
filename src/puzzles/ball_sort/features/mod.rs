//! What the ranker knows of a move. Tubes are sorted, so a move is described by what it leads to.

use super::generate::fingerprint::fingerprint;
use super::graph::misplaced::Misplaced;
use super::graph::rack::{EMPTY, Rack, Tubes, unpack};
use super::rules::level::{Level, MAX_TUBES, Rule};
use crate::search::{Cost, Features};

pub(super) fn model(rule: Rule) -> &'static str {
    match rule {
        Rule::Pour => include_str!("pour.json"),
        Rule::Single => include_str!("single.json"),
    }
}

pub(super) fn names() -> Vec<&'static str> {
    Census::default().features().map(|(name, _)| name).to_vec()
}

/// One pass over the tubes gives nearly all of them, so it is spared only if none is wanted.
pub(super) fn prepare(level: &Level, rule: Rule, wanted: &[bool]) -> Features {
    if !wanted.contains(&true) {
        return Box::new(|_, _, _, values| values.fill(0.0));
    }
    let rack = Rack::new(level);
    let misplaced = Misplaced::new(&rack, rule);
    Box::new(move |_, to, moves, values| {
        let to = &unpack(to);
        // Only a blind search meets a position that has no bound.
        let bound = (!rack.overfull).then(|| misplaced.estimate(&rack, to)).flatten().unwrap_or(1000);
        values.copy_from_slice(&Census::new(&rack, to, moves, bound).features().map(|(_, value)| value));
    })
}

/// The same for every order of the tubes and every naming of the colours.
pub(super) fn canonical(level: &Level) -> String {
    format!("{} {} {:x}", level.capacity, level.tubes.len(), fingerprint(level))
}

/// Counts over the tubes after a move.
#[derive(Default)]
pub(super) struct Census {
    moves: Cost,
    bound: Cost,
    empty: u16,
    pure: u16,
    full_pure: u16,
    pure_balls: u16,
    runs: u16,
    room_in_mixed: u16,
    colours_showing: u16,
    /// Top runs of mixed tubes that fit on other tubes of their colour, and those that fit on a pure one.
    liftable: u16,
    homed: u16,
    /// Second runs whose colour has a pure tube, or shows on any.
    homed_next: u16,
    showing_next: u16,
    /// The runs that lie on balls of a colour that has a pure tube.
    burying: u16,
    /// The runs of the mixed tube that has the fewest.
    shallowest: u16,
    runs_squared: u16,
}

impl Census {
    pub fn new(rack: &Rack, tubes: &Tubes, moves: Cost, bound: Cost) -> Self {
        let mut census = Self { moves, bound, ..Self::default() };
        if rack.overfull {
            return census;
        }
        let tubes = &tubes[..rack.len];
        let (mut room, mut showing, mut has_home) = ([0; MAX_TUBES], [false; MAX_TUBES], [false; MAX_TUBES]);
        for top in tubes.iter().filter(|&&tube| tube != EMPTY).map(|&tube| rack[tube]) {
            room[top.colour()] += u16::from(top.room);
            census.colours_showing += u16::from(!std::mem::replace(&mut showing[top.colour()], true));
            has_home[top.colour()] |= !top.is_mixed();
        }
        for &tube in tubes {
            let top = rack[tube];
            if !top.is_mixed() {
                census.empty += u16::from(tube == EMPTY);
                census.pure += u16::from(tube != EMPTY);
                census.full_pure += u16::from(top.room == 0);
                census.pure_balls += u16::from(top.run);
                continue;
            }
            let (next, mut runs) = (rack[top.below].colour(), 0);
            for run in rack.runs(tube) {
                census.burying += if has_home[run.colour()] { runs } else { 0 };
                runs += 1;
            }
            census.runs += runs;
            census.runs_squared += runs * runs;
            census.shallowest = if census.shallowest == 0 { runs } else { runs.min(census.shallowest) };
            census.room_in_mixed += u16::from(top.room);
            census.liftable += u16::from(room[top.colour()] >= u16::from(top.room + top.run));
            census.homed += u16::from(has_home[top.colour()]);
            census.homed_next += u16::from(has_home[next]);
            census.showing_next += u16::from(showing[next]);
        }
        census
    }

    pub fn features(&self) -> [(&'static str, f32); 17] {
        [
            ("moves", self.moves as f32),
            ("bound_cost", (self.moves + self.bound) as f32),
            ("empty_tubes", self.empty.into()),
            ("no_empty_tube", (self.empty == 0).into()),
            ("pure_tubes", self.pure.into()),
            ("full_tubes", self.full_pure.into()),
            ("balls_in_pure_tubes", self.pure_balls.into()),
            ("runs_in_mixed_tubes", self.runs.into()),
            ("runs_squared", self.runs_squared.into()),
            ("shallowest_mixed_tube", self.shallowest.into()),
            ("room_in_mixed_tubes", self.room_in_mixed.into()),
            ("colours_showing", self.colours_showing.into()),
            ("tops_that_fit", self.liftable.into()),
            ("tops_with_a_home", self.homed.into()),
            ("seconds_with_a_home", self.homed_next.into()),
            ("seconds_showing", self.showing_next.into()),
            ("runs_on_homed_colours", self.burying.into()),
        ]
    }
}
