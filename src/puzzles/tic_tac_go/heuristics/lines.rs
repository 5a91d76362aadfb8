//! The possible winning lines, scored by the pushes that bring two Os to them. This gives the
//! `lines` heuristic and the plans to commit to.

use std::sync::OnceLock;

use crate::puzzles::tic_tac_go::rules::{Cell, Cells, Direction, PAIRS, Position, pair_index};
use crate::search::{Cost, Lease, Limit, Meter, Plan};

/// More pushes than any piece needs, and small enough that two of them add up within a byte.
const NEVER: u8 = 100;

/// Two cells of a line, for two Os to take. The player or a further O takes the third.
type Targets = (Cell, Cell);

pub(crate) struct Lines {
    /// The fewest pushes that bring a lone piece to one cell from another: `[to][from]`.
    pushes: Box<[[u8; 64]; 64]>,
    targets: Vec<Targets>,
    /// For each pair of Os, the fewest pushes that bring them to any targets. Few searches ask for it.
    nearest: OnceLock<[u8; PAIRS]>,
    _lease: Lease,
}

impl Lines {
    /// `floor` leaves out the frozen Xs.
    pub fn new(floor: Cells, meter: &Meter) -> Result<Self, Limit> {
        let _lease = meter.lease(64 * 64 + PAIRS)?;
        let in_line = |&(a, b): &Targets| ((Cells::only(a) | Cells::only(b)).completions() & floor).any();
        let targets: Vec<Targets> = floor.pairs().filter(in_line).collect();
        let pushes = Box::new(std::array::from_fn(|to| pushes_to(to as Cell, floor)));
        Ok(Self { pushes, targets, nearest: OnceLock::new(), _lease })
    }

    /// The estimate for positions that are not yet won. Admissible: two of the Os end in the winning
    /// line, each of their pushes is a key, and before the first the player must come next to an O.
    ///
    /// Consistent: a key that pushes no O changes only the approach, by at most 1. One that pushes an O
    /// starts with an approach of 0, and saves at most one push.
    pub fn estimate(&self) -> impl Fn(&Position) -> Option<Cost> + Send + Sync + use<> {
        let best = self.tabulate_nearest();
        move |position| {
            let pushes = of_best_pair(&best, position.os);
            let approach = position.os.iter().map(|o| steps_between(o, position.player) - 1).min()?;
            (pushes < NEVER).then(|| if pushes == 0 { 1 } else { (pushes + approach).into() })
        }
    }

    /// The pushes that bring two Os into the nearest line, or more than any need if there is none.
    pub fn fewest_pushes(&self, position: &Position) -> Cost {
        of_best_pair(self.nearest.get_or_init(|| self.tabulate_nearest()), position.os).into()
    }

    fn tabulate_nearest(&self) -> [u8; PAIRS] {
        let mut best = [NEVER; PAIRS];
        for high in 0..64 {
            let row = &mut best[pair_index(0, high)..][..usize::from(high)];
            for (a, b) in self.targets.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
                let high_pushes = self.pushes[usize::from(a)][usize::from(high)];
                for (best, low_pushes) in row.iter_mut().zip(&self.pushes[usize::from(b)]) {
                    *best = (*best).min(high_pushes + low_pushes);
                }
            }
        }
        best
    }

    /// Every line that can still be made, with the two cells of it that Os take, nearest first.
    pub fn plans(&self, position: &Position) -> Vec<Plan> {
        let plans = (0..self.targets.len() as u64).map(Plan);
        let mut plans: Vec<_> =
            plans.filter_map(|plan| Some((self.distance(position, plan)?, plan))).collect();
        plans.sort_by_key(|&(pushes, _)| pushes);
        plans.into_iter().map(|(_, plan)| plan).collect()
    }

    /// The pushes left in a plan. Os are all alike, so the cheapest assignment of Os to cells counts.
    #[inline]
    pub fn distance(&self, position: &Position, plan: Plan) -> Option<Cost> {
        let (a, b) = self.targets[plan.0 as usize];
        let pushes = |to: Cell, from: Cell| self.pushes[usize::from(to)][usize::from(from)];
        let assign = |(low, high)| (pushes(a, low) + pushes(b, high)).min(pushes(a, high) + pushes(b, low));
        position.os.pairs().map(assign).min().filter(|&pushes| pushes < NEVER).map(Cost::from)
    }
}

#[inline]
fn of_best_pair(pushes: &[u8; PAIRS], os: Cells) -> u8 {
    os.pairs().map(|(low, high)| pushes[pair_index(low, high)]).min().unwrap_or(NEVER)
}

/// Pulls a piece away from `to` in every way, with the player free to stand anywhere on the floor.
fn pushes_to(to: Cell, floor: Cells) -> [u8; 64] {
    let mut pushes = [NEVER; 64];
    let (mut ring, mut unseen) = (Cells::only(to) & floor, floor);
    for count in 0.. {
        if !ring.any() {
            break;
        }
        ring.iter().for_each(|from| pushes[usize::from(from)] = count);
        unseen = unseen - ring;
        let pulled = |direction: Direction| ring.step(direction) & floor.step(direction.opposite());
        ring = Direction::ALL.into_iter().fold(Cells::NONE, |cells, direction| cells | pulled(direction))
            & unseen;
    }
    pushes
}

#[inline]
fn steps_between(a: Cell, b: Cell) -> u8 {
    (a / 8).abs_diff(b / 8) + (a % 8).abs_diff(b % 8)
}
