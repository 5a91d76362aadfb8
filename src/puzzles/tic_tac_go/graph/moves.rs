//! The edges of the three search spaces.

use super::{Graph, deadlock};
use crate::puzzles::tic_tac_go::rules::{Cell, Cells, Direction, Position, Push};
use crate::puzzles::tic_tac_go::settings::{Edges, Macros};
use crate::search::{Cost, Moves};

/// A push crosses one of the 112 borders between cells, from a free cell to a piece.
const MOST_PUSHES: usize = 128;

#[inline(always)]
pub(crate) fn list_moves(graph: &Graph, position: &Position, moves: &mut Moves<'_, Graph>) {
    if graph.settings.prune && deadlock::is_dead(graph.floor, position) {
        return;
    }
    match graph.settings.edges {
        Edges::Keys => graph.list_keys(position, moves),
        Edges::Pushes => graph.list_walks_and_pushes(position, moves),
        Edges::Regions => graph.list_region_pushes(position, moves),
    }
}

impl Graph {
    #[inline(always)]
    fn list_keys(&self, position: &Position, moves: &mut Moves<'_, Self>) {
        let here = Cells::only(position.player);
        for direction in Direction::ALL {
            if (here.step(direction) & (self.floor - position.pieces())).any() {
                moves.by(Position::WALK).add(&position.walked_to(direction.of(position.player)), 1);
            } else if position.stands(self.floor, direction).has(position.player) {
                self.push(position, position.player, direction, |next, pushes| {
                    moves.by(position.action_to(&next)).add(&next, pushes)
                });
            }
        }
    }

    /// Between two pushes a shortest solution takes a shortest walk, so these edges keep one.
    /// Pushes that start beyond the nearest winning cell are left out: walking to it is shorter.
    #[inline(always)]
    fn list_walks_and_pushes(&self, position: &Position, moves: &mut Moves<'_, Self>) {
        let mut stands = [Cells::NONE; 4];
        for direction in Direction::ALL {
            stands[direction as usize] = position.stands(self.floor, direction);
        }
        let winning = position.os.completions();
        let mut walks = [0; 64];
        let mut reached = Cells::NONE;
        let any_stand = stands[0] | stands[1] | stands[2] | stands[3];
        for (walk, ring) in
            (0..moves.cutoff()).zip(Cells::only(position.player).rings(self.floor - position.pieces()))
        {
            if (ring & winning).any() {
                moves.by(Position::WALK).add(&position.walked_to((ring & winning).first()), walk);
                break;
            }
            (ring & any_stand).iter().for_each(|stand| walks[usize::from(stand)] = walk as u8);
            reached |= ring;
        }
        let (mut pushes, mut count) = ([Push::default(); MOST_PUSHES], 0);
        for (direction, stands) in Direction::ALL.into_iter().zip(stands) {
            for stand in (stands & reached).iter() {
                let walk = walks[usize::from(stand)];
                if self.settings.macros == Macros::Off {
                    pushes[count % MOST_PUSHES] = Push::new(stand, direction, walk + 1);
                    count += 1;
                } else {
                    let walk = Cost::from(walk);
                    self.push(position, stand, direction, |next, pushes| {
                        moves.by(position.action_to(&next)).add(&next, walk + pushes)
                    });
                }
            }
        }
        self.offer(moves, position, &mut pushes[..count]);
    }

    /// Costs count pushes, since the player's exact cell is not known.
    #[inline(always)]
    fn list_region_pushes(&self, position: &Position, moves: &mut Moves<'_, Self>) {
        let region = position.region(self.floor);
        for direction in Direction::ALL {
            for stand in (position.stands(self.floor, direction) & region).iter() {
                self.push(position, stand, direction, |next, pushes| {
                    moves.by(position.action_to(&next)).add(&next.representative(self.floor), pushes)
                });
            }
        }
    }

    /// Offers a push, its corridor macro, or both, each with its number of pushes.
    #[inline(always)]
    fn push(
        &self,
        position: &Position,
        stand: Cell,
        direction: Direction,
        mut offer: impl FnMut(Position, Cost),
    ) {
        let single = position.pushed(stand, direction);
        let (last, pushes) = match self.settings.macros {
            Macros::Off => (single, 1),
            _ => self.along_corridor(single, direction),
        };
        if pushes > 1 && self.settings.macros == Macros::Beside {
            offer(single, 1);
        }
        offer(last, pushes);
    }

    /// Keeps pushing while the piece has a wall on either side and the game is not won.
    #[inline(never)]
    fn along_corridor(&self, mut position: Position, direction: Direction) -> (Position, Cost) {
        let side = direction.across();
        let corridor = self.floor - self.floor.step(side) - self.floor.step(side.opposite());
        let mut pushes = 1;
        while corridor.has(direction.of(position.player))
            && position.stands(self.floor, direction).has(position.player)
            && !position.is_won()
        {
            position = position.pushed(position.player, direction);
            pushes += 1;
        }
        (position, pushes)
    }
}
