//! A level's floor as a graph of cells, with its dead cells.

use super::cells::{Cell, Cells};
use super::level::Level;

/// Up, left, right, down, so that a direction's opposite is 3 less it.
pub(crate) const KEYS: [char; 4] = ['u', 'l', 'r', 'd'];

#[inline(always)]
pub(crate) fn opposite(direction: usize) -> usize {
    3 - direction
}

/// The goals come first, then the other cells from which a lone box can be pushed to a goal, then the dead
/// cells. A box on a dead cell never reaches a goal, since other boxes only get in its way. The number after
/// the last cell stands for every wall.
pub(crate) struct Floor {
    /// By cell and direction. Beside a wall there is only wall.
    pub beside: Vec<[Cell; 4]>,
    /// By cell.
    pub squares: Vec<usize>,
    pub goals: Cell,
    pub live: Cell,
    pub wall: Cell,
}

impl Floor {
    pub fn new(level: &Level) -> Self {
        let (inside, width) = (level.inside(), level.width());
        let step = |square: usize, direction: usize| {
            [square - width, square - 1, square + 1, square + width][direction]
        };
        let mut squares: Vec<_> = level.goals().filter(|goal| inside.binary_search(goal).is_ok()).collect();
        let (goals, mut is_live) = (squares.len(), vec![false; width * level.height()]);
        squares.iter().for_each(|&goal| is_live[goal] = true);
        // Pull a box away from the goals: the player needs the square that it goes to, and the one behind that.
        let mut pulled = 0;
        while let Some(&square) = squares.get(pulled) {
            for (direction, from) in (0..4).map(|direction| (direction, step(square, direction))) {
                if !level.is_wall(from)
                    && !level.is_wall(step(from, direction))
                    && !std::mem::replace(&mut is_live[from], true)
                {
                    squares.push(from);
                }
            }
            pulled += 1;
        }
        squares.extend(inside.iter().filter(|&&square| !is_live[square]));
        let wall = squares.len() as Cell;
        let mut cells = vec![wall; is_live.len()];
        (0..).zip(&squares).for_each(|(cell, &square)| cells[square] = cell);
        let beside =
            squares.iter().map(|&square| std::array::from_fn(|direction| cells[step(square, direction)]));
        Self {
            beside: beside.chain([[wall; 4]]).collect(),
            squares,
            goals: goals as Cell,
            live: pulled as Cell,
            wall,
        }
    }

    #[inline(always)]
    pub fn step(&self, cell: Cell, direction: usize) -> Cell {
        self.beside[usize::from(cell)][direction]
    }

    /// The lowest direction of a cell's neighbours, if they all meet by way of the cells at its corners.
    pub fn only_side(&self, cell: Cell) -> Option<usize> {
        let is_open = |direction| self.step(cell, direction) != self.wall;
        let meet = |&(a, b): &(usize, usize)| is_open(b) && self.step(self.step(cell, a), b) != self.wall;
        let corners = [(0, 1), (0, 2), (3, 1), (3, 2)].into_iter().filter(meet).count();
        let open = (0..4).filter(|&direction| is_open(direction));
        open.clone().next().filter(|_| corners + 1 >= open.count())
    }

    /// `None` for a square that the player can never reach.
    pub fn cell_of(&self, square: usize) -> Option<Cell> {
        self.squares.iter().position(|&other| other == square).map(|cell| cell as Cell)
    }

    /// The direction from a cell to its neighbour.
    pub fn direction(&self, from: Cell, to: Cell) -> usize {
        self.beside[usize::from(from)].iter().position(|&cell| cell == to).unwrap_or(0)
    }

    /// The cells of a walk from one cell to another round the boxes, without the first, in as few steps as can be.
    pub fn walk(&self, from: Cell, to: Cell, is_box: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let (mut towards, mut queue) =
            (vec![None; self.beside.len()], std::collections::VecDeque::from([to]));
        while let Some(cell) = queue.pop_front().filter(|&cell| cell != from) {
            for next in self.beside[usize::from(cell)] {
                if next != self.wall && next != to && !is_box(next) && towards[usize::from(next)].is_none() {
                    towards[usize::from(next)] = Some(cell);
                    queue.push_back(next);
                }
            }
        }
        std::iter::successors(towards[usize::from(from)], |&cell| towards[usize::from(cell)]).collect()
    }
}

/// A floor with its cells as sets.
pub(crate) struct Rooms<const W: usize> {
    pub floor: Floor,
    pub all: Cells<W>,
    pub goals: Cells<W>,
    /// By cell, its neighbours, if such a set is small.
    around: Vec<Cells<W>>,
}

impl<const W: usize> Rooms<W> {
    const HAS_SMALL_SETS: bool = W <= 4;

    pub fn new(floor: Floor) -> Self {
        let around =
            floor.beside.iter().filter(|_| Self::HAS_SMALL_SETS).map(|&cells| cells.into_iter().collect());
        Self {
            all: (0..floor.wall).collect(),
            goals: (0..floor.goals).collect(),
            around: around.collect(),
            floor,
        }
    }

    /// The cells beside any of these, the wall among them.
    #[inline(always)]
    pub fn around(&self, cells: Cells<W>) -> Cells<W> {
        if Self::HAS_SMALL_SETS {
            cells.iter().fold(Cells::NONE, |around, cell| around | self.around[usize::from(cell)])
        } else {
            cells.iter().flat_map(|cell| self.floor.beside[usize::from(cell)]).collect()
        }
    }

    /// Shows `visit` the cells that the player can walk to, nearest first, with their steps. Returns them all.
    #[inline(always)]
    pub fn spread(&self, player: Cell, boxes: Cells<W>, mut visit: impl FnMut(Cells<W>, u32)) -> Cells<W> {
        let (free, mut ring) = (self.all - boxes, Cells::from_iter([player]));
        let (mut left, mut steps) = (free - ring, 0);
        while ring.any() {
            visit(ring, steps);
            ring = self.around(ring) & left;
            (left, steps) = (left - ring, steps + 1);
        }
        free - left
    }

    #[inline]
    pub fn reach(&self, player: Cell, boxes: Cells<W>) -> Cells<W> {
        self.spread(player, boxes, |_, _| {})
    }
}
