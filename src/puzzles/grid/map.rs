//! The cells of a map.

use std::any::Any;
use std::fmt;
use std::sync::OnceLock;

/// A place on a map, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// Its column.
    pub x: i32,
    /// Its row.
    pub y: i32,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// Which cells are free. All the queries of a scenario share one.
pub struct Map {
    width: i32,
    height: i32,
    /// Row by row.
    free: Vec<bool>,
    tables: OnceLock<Box<dyn Any + Send + Sync>>,
}

impl Map {
    /// The most cells along a side.
    pub(super) const MAX_SIDE: usize = 4096;

    /// `free` has whole rows, and at least one.
    pub(super) fn new(width: usize, free: Vec<bool>) -> Self {
        Self { width: width as i32, height: (free.len() / width) as i32, free, tables: OnceLock::new() }
    }

    /// What the searches keep with it, always of one type. They depend on the map, so it does not name them.
    pub(super) fn tables<T: Any + Default + Send + Sync>(&self) -> &T {
        self.tables
            .get_or_init(|| Box::new(T::default()))
            .downcast_ref()
            .expect("a map has one kind of tables")
    }

    /// Its columns.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// Its rows.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// Whether a path may enter a cell. None outside the map is free.
    #[inline]
    pub fn is_free(&self, Cell { x, y }: Cell) -> bool {
        (0..self.width).contains(&x)
            && (0..self.height).contains(&y)
            && self.free[(y * self.width + x) as usize]
    }
}
