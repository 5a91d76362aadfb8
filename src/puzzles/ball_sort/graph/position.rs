//! A moment of play, as another crate's heuristic sees it.

use super::rack::{Rack, Tubes};
use crate::puzzles::ball_sort::rules::level::{MAX_CAPACITY, MAX_TUBES};

/// The balls in each tube. A ball is the index of its colour in [`Level::colours`](crate::puzzles::ball_sort::Level::colours).
///
/// Every tube of the level is here, the empty ones too, but **in any order**: a search sorts them, so a
/// place says nothing of which tube of the level this is. Colours keep their numbers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    balls: [[u8; MAX_CAPACITY]; MAX_TUBES],
    heights: [u8; MAX_TUBES],
    tubes: usize,
    capacity: usize,
}

impl Position {
    #[inline]
    pub(crate) fn new(rack: &Rack, tubes: &Tubes) -> Self {
        let (balls, heights) = ([[0; MAX_CAPACITY]; MAX_TUBES], [0; MAX_TUBES]);
        let mut position = Self { balls, heights, tubes: rack.len, capacity: rack.capacity.into() };
        for (place, &tube) in tubes[..rack.len].iter().enumerate() {
            position.heights[place] = rack.capacity - rack[tube].room;
            for run in rack.runs(tube) {
                let top = usize::from(rack.capacity - run.room);
                position.balls[place][top - usize::from(run.run)..top].fill(run.colour() as u8);
            }
        }
        position
    }

    /// The balls that a tube holds when it is full.
    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// The balls of each tube, bottom first.
    pub fn tubes(&self) -> impl ExactSizeIterator<Item = &[u8]> + Clone {
        self.balls[..self.tubes].iter().zip(&self.heights).map(|(balls, &height)| &balls[..height.into()])
    }
}
