//! What a network sees of a position: the pieces, where the player can go, and how far a box would be from a goal.

use crate::puzzles::sokoban::graph::Graph;
use crate::puzzles::sokoban::graph::freeze::frozen;
use crate::puzzles::sokoban::rules::{Cell, State, opposite};
use crate::search::{Cost, Legend, Planes, Word};

pub(crate) const LEGEND: Legend = Legend {
    planes: &[
        "floor",
        "box",
        "goal",
        "player",
        "live",
        "frozen",
        "reach",
        "nearness",
        "goal_near",
        "free_goal_near",
        "bound",
    ],
    values: &[
        "cost",
        "cost_root",
        "slack",
        "no_slack",
        "wins",
        "fewer_pushes",
        "reach",
        "opens_cells",
        "cuts_off_cells",
        "newly_frozen",
    ],
};

impl<const W: usize> Planes for Graph<W> {
    fn cells(&self) -> Vec<[u16; 2]> {
        let (floor, width) = (&self.fixed.rooms.floor, self.fixed.level.width());
        floor.squares.iter().map(|square| [(square / width) as u16, (square % width) as u16]).collect()
    }

    fn draw(&self, key: &[Word], picture: &mut [u8]) {
        let state = &State::unpack(key);
        let (rooms, count) = (&self.fixed.rooms, LEGEND.planes.len());
        let (floor, frozen) = (&rooms.floor, frozen(&rooms.floor, state.boxes));
        let near = |steps: Option<Cost>| steps.map_or(0, |steps| 255 - 12 * steps.min(20) as u8);
        let mut walks = vec![None; floor.squares.len()];
        rooms.spread(state.player, state.boxes, |ring, steps| {
            ring.iter().for_each(|cell| walks[usize::from(cell)] = Some(steps));
        });
        let bound = (4 * self.bound(state)).min(255) as u8;
        for ((cell, planes), walk) in (0..).zip(picture.chunks_exact_mut(count)).zip(walks) {
            let is_live = cell < floor.live;
            let pushes = if is_live { self.fixed.bounds.distances.of(cell, state.player) } else { &[] };
            let nearest = |counts: &dyn Fn(Cell) -> bool| {
                (0..)
                    .zip(pushes)
                    .filter(|&(goal, _)| counts(goal))
                    .map(|(_, &pushes)| Cost::from(pushes))
                    .min()
            };
            let marks = [
                true,
                state.boxes.has(cell),
                cell < floor.goals,
                cell == state.player,
                is_live,
                frozen.has(cell),
                walk.is_some(),
            ];
            let amounts =
                [near(walk), near(nearest(&|_| true)), near(nearest(&|goal| !state.boxes.has(goal))), bound];
            let values = marks.map(|mark| 255 * u8::from(mark)).into_iter().chain(amounts);
            planes.iter_mut().zip(values).for_each(|(plane, value)| *plane = value);
        }
    }

    fn describe(&self, from: &[Word], to: &[Word], cost: Cost, values: &mut [f32]) -> [u16; 3] {
        let [from, to] = &[from, to].map(State::unpack);
        let (rooms, bounds) = (&self.fixed.rooms, &self.fixed.bounds);
        let (floor, (left, entered)) = (&rooms.floor, from.push_to(to));
        let [old_reach, reach] = [from, to].map(|state| rooms.reach(state.player, state.boxes));
        let slack = (cost + self.bound(to)).saturating_sub(self.bound(from)).min(16);
        values.copy_from_slice(&[
            cost.min(64) as f32 / 8.0,
            (cost as f32).sqrt() / 2.0,
            slack as f32 / 4.0,
            (slack == 0).into(),
            (to.boxes == rooms.goals).into(),
            (bounds.pushes(to) < bounds.pushes(from)).into(),
            2.0 * reach.count() as f32 / f32::from(floor.wall),
            (reach - old_reach).count().min(8) as f32 / 4.0,
            (old_reach - reach).count().min(8) as f32 / 4.0,
            (frozen(floor, to.boxes) - frozen(floor, from.boxes)).count() as f32 / 2.0,
        ]);
        [floor.step(left, opposite(floor.direction(left, entered))), left, entered]
    }
}
