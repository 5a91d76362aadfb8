//! The cells of a map.

use std::any::Any;
use std::collections::VecDeque;
use std::fmt;
use std::mem::take;
use std::path::Path;
use std::sync::OnceLock;

use sha2::{Digest, Sha256};

use crate::text::hex;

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
    free_cells: usize,
    /// The absolute path of its file, if a scenario's line can hold that.
    file: Option<String>,
    digest: OnceLock<String>,
    span: OnceLock<u32>,
    tables: OnceLock<Box<dyn Any + Send + Sync>>,
}

impl Map {
    /// The most cells along a side.
    pub(super) const MAX_SIDE: usize = 4096;

    /// `free` has whole rows, and at least one.
    pub(super) fn new(width: usize, free: Vec<bool>) -> Self {
        let (height, free_cells) = (free.len() / width, free.iter().filter(|&&is_free| is_free).count());
        Self {
            width: width as i32,
            height: height as i32,
            free,
            free_cells,
            file: None,
            digest: OnceLock::new(),
            span: OnceLock::new(),
            tables: OnceLock::new(),
        }
    }

    /// What the searches keep with it, always of one type. They depend on the map, so it does not name them.
    pub(super) fn tables<T: Any + Default + Send + Sync>(&self) -> &T {
        self.tables
            .get_or_init(|| Box::new(T::default()))
            .downcast_ref()
            .expect("a map has one kind of tables")
    }

    pub(super) fn kept_in(self, file: &Path) -> Self {
        let fits = |path: &&str| !path.contains(char::is_control) && path.ends_with(char::is_alphanumeric);
        Self { file: file.to_str().filter(fits).map(Into::into), ..self }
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
    pub fn is_free(&self, cell: Cell) -> bool {
        self.contains(cell) && self.free[(cell.y * self.width + cell.x) as usize]
    }

    #[inline]
    pub(super) fn contains(&self, Cell { x, y }: Cell) -> bool {
        (0..self.width).contains(&x) && (0..self.height).contains(&y)
    }

    /// Whether each is free, row by row.
    pub(super) fn cells(&self) -> &[bool] {
        &self.free
    }

    pub(super) fn free_cells(&self) -> usize {
        self.free_cells
    }

    pub(super) fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    /// A length that no shortest path exceeds, which is found once. Straight steps join whatever any steps join, so it is
    /// twice the most of them that a cell lies from the first of its region.
    pub(super) fn span(&self) -> u32 {
        *self.span.get_or_init(|| {
            let (mut unseen, width, mut most) = (self.free.clone(), self.width as usize, 0);
            let mut queue = VecDeque::new();
            for first in 0..unseen.len() {
                queue.extend(take(&mut unseen[first]).then_some((first, 0)));
                while let Some((at, steps)) = queue.pop_front() {
                    most = most.max(steps);
                    let sideways =
                        [(at % width > 0).then(|| at - 1), (at % width + 1 < width).then(|| at + 1)];
                    for next in
                        [sideways, [at.checked_sub(width), Some(at + width)]].as_flattened().iter().flatten()
                    {
                        queue.extend(unseen.get_mut(*next).is_some_and(take).then_some((*next, steps + 1)));
                    }
                }
            }
            2 * most
        })
    }

    /// A hash of its cells, which is taken once.
    pub(super) fn digest(&self) -> &str {
        self.digest.get_or_init(|| hex(&Sha256::digest(bytemuck::cast_slice::<bool, u8>(&self.free))))
    }
}
