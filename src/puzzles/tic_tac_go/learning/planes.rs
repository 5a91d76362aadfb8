//! What a network sees of a position: the pieces, where the player can go, and how the Os would win with no Xs about.

use std::sync::Arc;

use crate::puzzles::tic_tac_go::graph::deadlock::{bare_floor, frozen};
use crate::puzzles::tic_tac_go::heuristics::no_xs::NoXs;
use crate::puzzles::tic_tac_go::rules::{Board, Cell, Cells, Direction, Position};
use crate::search::{Cost, Legend, Limit, Meter, Planes, Word};

pub(crate) const LEGEND: Legend = Legend {
    planes: &[
        "floor",
        "x",
        "o",
        "player",
        "reach",
        "pushable",
        "frozen",
        "o_completions",
        "x_threats",
        "plan_os",
        "plan_walk",
        "plan_line",
        "nearness",
        "bound",
        "bound_with_player_here",
        "bound_with_o_here",
    ],
    values: &[
        "cost",
        "cost_root",
        "slack",
        "no_slack",
        "wins",
        "region",
        "opens_cells",
        "cuts_off_cells",
        "o_pushes",
        "newly_frozen",
    ],
};

/// The bound of a position that has none.
const HOPELESS: Cost = 100;

struct Painter {
    floor: Cells,
    no_xs: Arc<NoXs>,
}

pub(crate) fn prepare(board: &Board, meter: &Meter) -> Result<Box<dyn Planes>, Limit> {
    let floor = Cells(board.floor);
    Ok(Box::new(Painter { floor, no_xs: NoXs::shared(bare_floor(floor, &board.start()), meter)? }))
}

/// The cells that the shortest `no-xs` solutions use.
#[derive(Default)]
struct Plan {
    os: Cells,
    walk: Cells,
    line: Cells,
}

impl Planes for Painter {
    fn cells(&self) -> Vec<[u16; 2]> {
        self.floor.iter().map(|cell| [cell / 8, cell % 8].map(u16::from)).collect()
    }

    fn draw(&self, key: &[Word], picture: &mut [u8]) {
        let position = &Position::unpack(key);
        let (floor, &Position { xs, os, player }) = (self.floor, position);
        let (region, (bound, pair)) = (position.region(floor), self.best_pair(position));
        let plan = self.plan(pair, player);
        let sets = [
            floor,
            xs,
            os,
            Cells::only(player),
            region,
            self.pushable(position, region).into_iter().fold(Cells::NONE, |all, these| all | these),
            frozen(floor, position),
            os.completions(),
            xs.completions(),
            plan.os,
            plan.walk,
            plan.line,
        ];
        let mut nearness = [0; 64];
        for (steps, ring) in Cells::only(player).rings(region).enumerate() {
            ring.iter().for_each(|cell| nearness[usize::from(cell)] = 255 - 12 * steps.min(20) as u8);
        }
        let against_bound = |keys: Cost| (128 + 12 * keys).saturating_sub(12 * bound).min(255) as u8;
        for (cell, planes) in floor.iter().zip(picture.chunks_exact_mut(LEGEND.planes.len())) {
            let (marks, amounts) = planes.split_at_mut(sets.len());
            marks.iter_mut().zip(sets).for_each(|(mark, set)| *mark = 255 * u8::from(set.has(cell)));
            let moved = pair.singles().map(|kept| self.bound(kept | Cells::only(cell), player));
            amounts.copy_from_slice(&[
                nearness[usize::from(cell)],
                (6 * bound).min(255) as u8,
                against_bound(self.bound(pair, cell)),
                against_bound(moved.min().unwrap_or(HOPELESS)),
            ]);
        }
    }

    fn describe(&self, from: &[Word], to: &[Word], cost: Cost, values: &mut [f32]) -> [u16; 3] {
        let (floor, [from, to]) = (self.floor, &[from, to].map(Position::unpack));
        let (left, entered) = (from.pieces() - to.pieces(), to.pieces() - from.pieces());
        let (old_region, region) = (from.region(floor), to.region(floor));
        let bound = if to.is_won() { 0 } else { self.best_pair(to).0 };
        let slack = (cost + bound).saturating_sub(self.best_pair(from).0).min(16);
        let o_pushes: usize = self.pushable(to, region).map(|these| (these & to.os).len()).iter().sum();
        values.copy_from_slice(&[
            cost as f32 / 8.0,
            (cost as f32).sqrt() / 2.0,
            slack as f32 / 4.0,
            (slack == 0).into(),
            to.is_won().into(),
            region.len() as f32 / 16.0,
            (region - old_region - left).len().min(8) as f32 / 4.0,
            (old_region - region - entered).len().min(8) as f32 / 4.0,
            o_pushes as f32 / 4.0,
            (frozen(floor, to) - frozen(floor, from)).len() as f32 / 2.0,
        ]);
        let cells = if left.any() {
            let (piece, target) = (left.first(), entered.first());
            let step = if piece / 8 == target / 8 { 1 } else { 8 };
            [if target > piece { piece - step } else { piece + step }, piece, target]
        } else {
            [to.player; 3]
        };
        cells.map(|cell| floor.below(cell).len() as u16)
    }
}

impl Painter {
    fn bound(&self, os: Cells, player: Cell) -> Cost {
        let distance = if os.len() == 2 { self.no_xs.distance(os, player) } else { None };
        distance.map_or(HOPELESS, |keys| keys.min(HOPELESS))
    }

    /// The two Os that are nearest to a win, and their bound.
    fn best_pair(&self, position: &Position) -> (Cost, Cells) {
        let pairs = position.os.twos().map(|os| (self.bound(os, position.player), os));
        pairs.min_by_key(|&(keys, _)| keys).unwrap_or((HOPELESS, Cells::NONE))
    }

    /// By direction, the pieces that can be pushed from the region.
    fn pushable(&self, position: &Position, region: Cells) -> [Cells; 4] {
        Direction::ALL.map(|direction| (position.stands(self.floor, direction) & region).step(direction))
    }

    /// Reads the `no-xs` table downhill from a place.
    fn plan(&self, os: Cells, player: Cell) -> Plan {
        let (mut plan, keys) = (Plan::default(), self.bound(os, player));
        if keys == HOPELESS {
            return plan;
        }
        // Pairs of Os, each with the player's cells.
        let (mut layer, mut next) = (vec![(os, Cells::only(player))], Vec::<(Cells, Cells)>::new());
        for left in (0..keys).rev() {
            let mut reach = |os: Cells, player: Cells| {
                if self.bound(os, player.first()) == left {
                    (plan.os, plan.walk) = (plan.os | os, plan.walk | player);
                    match next.iter_mut().find(|(other, _)| *other == os) {
                        Some((_, players)) => *players |= player,
                        None => next.push((os, player)),
                    }
                }
            };
            for (os, players) in layer.drain(..) {
                let free = self.no_xs.floor() - os;
                (players.neighbours() & free).singles().for_each(|player| reach(os, player));
                for direction in Direction::ALL {
                    for o in (players.step(direction) & os & free.step(direction.opposite())).singles() {
                        reach(os ^ o ^ o.step(direction), o);
                    }
                }
            }
            std::mem::swap(&mut layer, &mut next);
        }
        Plan { line: layer.into_iter().fold(Cells::NONE, |line, (os, players)| line | os | players), ..plan }
    }
}
