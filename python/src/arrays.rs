//! Each domain's instances and states, as Python sees them. Its page in docs/ says the same.

use numpy::{IntoPyArray, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use searchlab::{Positions, ball_sort, grid, pancakes, planning, sliding_tile, sokoban, sudoku, tic_tac_go};

use crate::domain;
use crate::state::State;

/// From positions to the `states` of a heuristic.
pub type Batcher<P> = Box<dyn for<'py> Fn(Python<'py>, &[P]) -> PyResult<Bound<'py, PyAny>> + Send + Sync>;

pub trait Shown<Via>: Positions<Via> {
    /// The `instance` of a heuristic.
    fn shown<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>>;

    fn batcher(&self) -> Batcher<Self::Position>;
}

/// Work that needs the type of a domain's instances. It gives `None` for every other type.
pub trait Visitor {
    type Output;

    fn visit<I: Shown<Via>, Via>(&self) -> Option<Self::Output>;
}

/// A Python domain may have taken a built-in's name, so only the type tells them apart.
pub fn each_kind<V: Visitor>(visitor: &V) -> Option<V::Output> {
    let kinds = [
        V::visit::<domain::Instance, _>,
        V::visit::<sliding_tile::Tray, _>,
        V::visit::<pancakes::Stack, _>,
        V::visit::<tic_tac_go::Board, _>,
        V::visit::<ball_sort::Level, _>,
        V::visit::<sudoku::Grid, _>,
        V::visit::<sokoban::Level, _>,
        V::visit::<grid::Query, _>,
        V::visit::<planning::Task, _>,
    ];
    kinds.iter().find_map(|visit| visit(visitor))
}

/// An `_entries.Instance` with these attributes.
macro_rules! instance {
    ($py:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let attributes = PyDict::new($py);
        $(attributes.set_item(stringify!($name), $value)?;)+
        $py.import("searchlab._entries")?.call_method("Instance", (), Some(&attributes))
    }};
}

/// Numbers are `int64`, which indexes without a cast and does not wrap round when subtracted.
fn vector<'py>(py: Python<'py>, numbers: impl IntoIterator<Item = i64>) -> Bound<'py, PyAny> {
    Vec::from_iter(numbers).into_pyarray(py).into_any()
}

fn wide<T: Copy + Into<i64>>(numbers: &[T]) -> impl Iterator<Item = i64> {
    numbers.iter().map(|&number| number.into())
}

/// A matrix with a row for each position, of which there is at least one.
fn rows<P>(write: impl Fn(&P, &mut Vec<i64>) + Send + Sync + 'static) -> Batcher<P> {
    Box::new(move |py, positions| {
        let mut numbers = Vec::new();
        write(&positions[0], &mut numbers);
        let shape = [positions.len(), numbers.len()];
        numbers.reserve_exact((shape[0] - 1) * shape[1]);
        positions[1..].iter().for_each(|position| write(position, &mut numbers));
        Ok(numbers.into_pyarray(py).reshape(shape)?.into_any())
    })
}

impl Shown<searchlab::ViaProblem> for domain::Instance {
    fn shown<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Ok(self.object.bind(py).clone())
    }

    fn batcher(&self) -> Batcher<State> {
        Box::new(|py, states| Ok(PyList::new(py, states.iter().map(|state| &state.value))?.into_any()))
    }
}

impl Shown<()> for sliding_tile::Tray {
    fn shown<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        instance!(
            py,
            side = self.side(),
            start = vector(py, wide(self.tiles())),
            goal = vector(py, wide(self.goal()))
        )
    }

    fn batcher(&self) -> Batcher<sliding_tile::Position> {
        rows(|position: &sliding_tile::Position, row| row.extend(wide(position.tiles())))
    }
}

impl Shown<()> for pancakes::Stack {
    fn shown<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        instance!(py, start = vector(py, wide(self.sizes())), goal = vector(py, 0..self.sizes().len() as i64))
    }

    fn batcher(&self) -> Batcher<pancakes::Position> {
        rows(|position: &pancakes::Position, row| row.extend(wide(position.sizes())))
    }
}

/// 0 for floor, 1 for a wall, 2 for an X, 3 for an O and 4 for the player.
fn cells(floor: u64, position: &tic_tac_go::Position) -> impl Iterator<Item = i64> + use<> {
    let kinds = [!floor, position.xs(), position.os(), 1 << position.player()];
    (0..64).map(move |cell| {
        kinds.iter().position(|cells| cells >> cell & 1 == 1).map_or(0, |kind| kind as i64 + 1)
    })
}

impl Shown<()> for tic_tac_go::Board {
    fn shown<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        instance!(py, side = 8, start = vector(py, cells(self.floor(), &self.start())))
    }

    fn batcher(&self) -> Batcher<tic_tac_go::Position> {
        let floor = self.floor();
        rows(move |position, row| row.extend(cells(floor, position)))
    }
}

/// Tube after tube from the bottom, with colours from 1 and 0 for no ball.
fn slots<'a>(tubes: impl Iterator<Item = &'a [u8]>, capacity: usize) -> impl Iterator<Item = i64> {
    tubes.flat_map(move |balls| {
        (0..capacity).map(|slot| balls.get(slot).map_or(0, |&colour| i64::from(colour) + 1))
    })
}

impl Shown<()> for ball_sort::Level {
    fn shown<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let start = vector(py, slots(self.tubes(), self.capacity()));
        instance!(
            py,
            tubes = self.tubes().len(),
            capacity = self.capacity(),
            colours = self.colours(),
            start = start
        )
    }

    fn batcher(&self) -> Batcher<ball_sort::Position> {
        rows(|position: &ball_sort::Position, row| row.extend(slots(position.tubes(), position.capacity())))
    }
}

fn digits(digit: impl Fn(usize, usize) -> Option<u8>) -> impl Iterator<Item = i64> {
    (0..81).map(move |cell| digit(cell / 9, cell % 9).map_or(0, i64::from))
}

impl Shown<()> for sudoku::Grid {
    fn shown<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        instance!(py, start = vector(py, digits(|row, column| self.digit(row, column))))
    }

    fn batcher(&self) -> Batcher<sudoku::Position> {
        rows(|position: &sudoku::Position, cells| {
            cells.extend(digits(|row, column| position.digit(row, column)))
        })
    }
}

impl Shown<()> for sokoban::Level {
    fn shown<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let walls = Vec::from_iter((0..self.width() * self.height()).map(|square| self.is_wall(square)));
        instance!(
            py,
            width = self.width(),
            height = self.height(),
            walls = walls.into_pyarray(py),
            goals = vector(py, self.goals().map(|square| square as i64)),
            player = self.player(),
            boxes = vector(py, self.boxes().map(|square| square as i64)),
        )
    }

    fn batcher(&self) -> Batcher<sokoban::Position> {
        rows(|position: &sokoban::Position, row| {
            row.push(position.player() as i64);
            let first_box = row.len();
            row.extend(position.boxes().iter().map(|&square| square as i64));
            row[first_box..].sort_unstable();
        })
    }
}

fn place(cell: grid::Cell) -> [i64; 2] {
    [cell.x.into(), cell.y.into()]
}

impl Shown<()> for grid::Query {
    fn shown<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let (map, shape) = (self.map(), [self.map().height() as usize, self.map().width() as usize]);
        let mut free = Vec::with_capacity(shape[0] * shape[1]);
        (0..map.height())
            .for_each(|y| free.extend((0..map.width()).map(|x| map.is_free(grid::Cell { x, y }))));
        let [start, goal] = [self.start(), self.goal()].map(|cell| vector(py, place(cell)));
        instance!(py, free = free.into_pyarray(py).reshape(shape)?, start = start, goal = goal)
    }

    fn batcher(&self) -> Batcher<grid::Cell> {
        rows(|&cell, row| row.extend(place(cell)))
    }
}

impl Shown<()> for planning::Task {
    fn shown<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let pair = |fact: &planning::Fact| (fact.variable, fact.value);
        let pairs = |facts: &[planning::Fact]| Vec::from_iter(facts.iter().map(pair));
        let operators = self.operators.iter().map(|operator| {
            let effects =
                operator.effects.iter().map(|effect| (pairs(&effect.conditions), pair(&effect.fact)));
            (&operator.name, pairs(&operator.preconditions), Vec::from_iter(effects), operator.cost)
        });
        let mut goal = vec![-1; self.start.len()];
        self.goal.iter().for_each(|fact| goal[fact.variable as usize] = fact.value.into());
        instance!(
            py,
            start = vector(py, wide(&self.start)),
            goal = vector(py, goal),
            variables = Vec::from_iter(self.variables.iter().map(|variable| &variable.values)),
            operators = Vec::from_iter(operators),
        )
    }

    fn batcher(&self) -> Batcher<planning::Position> {
        rows(|position: &planning::Position, row| row.extend(wide(position.values())))
    }
}
