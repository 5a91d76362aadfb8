//! The loops that take nearly all of a network's time, written once for every kind of vector.

use bytemuck::{Pod, cast};

use super::grid::Neighbours;
use super::rows::{LANES, Rows};

/// A float, or four small integers.
pub(super) trait Word: Pod {
    /// A sum of products of such words.
    fn to_float(self) -> f32;
}

impl Word for f32 {
    #[inline(always)]
    fn to_float(self) -> f32 {
        self
    }
}

impl Word for i32 {
    #[inline(always)]
    fn to_float(self) -> f32 {
        self as f32
    }
}

/// A matrix in which each row is followed by those of its neighbours, without a copy being made.
#[derive(Clone, Copy)]
pub(super) struct Gathered<'a, W> {
    pub words: &'a [W],
    /// The words from one row to the next, and those of them that count.
    pub width: usize,
    pub depth: usize,
    pub taps: usize,
    /// By row. With one tap there need be none.
    pub neighbours: &'a [Neighbours],
}

/// `out += input × weights × scales + bias`
pub(super) struct Product<'a, W> {
    pub input: Gathered<'a, W>,
    pub weights: &'a [W],
    /// By column, and for all.
    pub scales: Option<(&'a [f32], f32)>,
    pub bias: &'a [f32],
    pub out: &'a mut Rows,
}

pub(super) enum Job<'a> {
    Floats(Product<'a, f32>),
    Integers(Product<'a, i32>),
    /// `out += inputᵀ × other`, for a depth that is a multiple of 8.
    Outer {
        input: Gathered<'a, f32>,
        other: &'a Rows,
        out: &'a mut Rows,
    },
}

impl Job<'_> {
    /// Keeps `ROWS` vectors of sums in registers, or `INTEGER_ROWS`. `float` and `integer` add a word times a vector to one.
    #[inline(always)]
    pub fn run<const ROWS: usize, const INTEGER_ROWS: usize, F: Pod, I: Pod>(
        self,
        float: impl Fn(F, f32, F) -> F,
        integer: impl Fn(I, i32, I) -> I,
    ) {
        match self {
            Self::Floats(product) => product.run::<ROWS, F>(&float),
            Self::Integers(product) => product.run::<INTEGER_ROWS, I>(&integer),
            Self::Outer { input, other, out } => outer::<ROWS, F>(input, other, out, &float),
        }
    }
}

impl<'a, W> Gathered<'a, W> {
    /// The row that a tap reads.
    #[inline(always)]
    fn source(&self, row: usize, tap: usize) -> usize {
        self.neighbours.get(row).map_or(row, |around| around[tap].into())
    }

    #[inline(always)]
    fn read(&self, row: usize, tap: usize) -> &'a [W] {
        &self.words[self.source(row, tap) * self.width..][..self.depth]
    }
}

impl<W: Word> Product<'_, W> {
    #[inline(always)]
    fn run<const ROWS: usize, V: Pod>(mut self, step: &impl Fn(V, W, V) -> V) {
        for panel in 0..self.out.width / LANES {
            let scales: [f32; LANES] = match self.scales {
                Some((scales, all)) => scales.as_chunks::<LANES>().0[panel].map(|scale| scale * all),
                None => [1.0; LANES],
            };
            let done = self.tiles::<ROWS, V>(0, panel, &scales, step);
            let done = if ROWS > 4 { self.tiles::<4, V>(done, panel, &scales, step) } else { done };
            let done = if ROWS > 2 { self.tiles::<2, V>(done, panel, &scales, step) } else { done };
            self.tiles::<1, V>(done, panel, &scales, step);
        }
    }

    /// Works from row `first` while `ROWS` are left, and returns where it stopped.
    #[inline(always)]
    fn tiles<const ROWS: usize, V: Pod>(
        &mut self,
        mut first: usize,
        panel: usize,
        scales: &[f32; LANES],
        step: &impl Fn(V, W, V) -> V,
    ) -> usize {
        let (input, panels) = (self.input, self.out.width / LANES);
        let bias = self.bias.as_chunks::<LANES>().0[panel];
        let (count, out) = (self.out.count, self.out.values.as_chunks_mut::<LANES>().0);
        while first + ROWS <= count {
            let mut sums = [V::zeroed(); ROWS];
            for tap in 0..input.taps {
                if ROWS == 1 && input.source(first, tap) == count {
                    // A wall adds nothing.
                    continue;
                }
                let mut rows = [&input.words[..input.depth]; ROWS];
                for (place, row) in rows.iter_mut().enumerate() {
                    *row = input.read(first + place, tap);
                }
                let weights = &self.weights.as_chunks::<LANES>().0[tap * input.depth * panels + panel..];
                for word in 0..input.depth {
                    let weights: V = cast(weights[word * panels]);
                    for (sum, row) in sums.iter_mut().zip(&rows) {
                        *sum = step(*sum, row[word], weights);
                    }
                }
            }
            for (place, sum) in sums.into_iter().enumerate() {
                let sum: [W; LANES] = cast(sum);
                let out = &mut out[(first + place) * panels + panel];
                // Unlike `from_fn`, a plain loop is always inlined, and so gets the caller's instructions.
                let mut row = *out;
                for lane in 0..LANES {
                    row[lane] += sum[lane].to_float() * scales[lane] + bias[lane];
                }
                *out = row;
            }
            first += ROWS;
        }
        first
    }
}

#[inline(always)]
fn outer<const ROWS: usize, V: Pod>(
    input: Gathered<'_, f32>,
    other: &Rows,
    out: &mut Rows,
    step: &impl Fn(V, f32, V) -> V,
) {
    let (panels, vectors) = (other.width / LANES, other.values.as_chunks::<LANES>().0);
    let out = out.values.as_chunks_mut::<LANES>().0;
    for tap in 0..input.taps {
        for tile in 0..input.depth / ROWS {
            for panel in 0..panels {
                let at = |place: usize| (tap * input.depth + tile * ROWS + place) * panels + panel;
                let mut sums = [V::zeroed(); ROWS];
                for (place, sum) in sums.iter_mut().enumerate() {
                    *sum = cast(out[at(place)]);
                }
                for row in 0..other.count {
                    let words = &input.read(row, tap).as_chunks::<ROWS>().0[tile];
                    let vector: V = cast(vectors[row * panels + panel]);
                    for (sum, &word) in sums.iter_mut().zip(words) {
                        *sum = step(*sum, word, vector);
                    }
                }
                for (place, sum) in sums.into_iter().enumerate() {
                    out[at(place)] = cast(sum);
                }
            }
        }
    }
}
