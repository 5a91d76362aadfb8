//! Numbers that start on a cache line. A vector that straddles two takes twice as long to move.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use bytemuck::{Pod, Zeroable};

#[cfg(target_arch = "x86_64")]
type Line = std::arch::x86_64::__m512;
#[cfg(not(target_arch = "x86_64"))]
type Line = [u64; 8];

/// Its length is rounded up to whole lines.
#[derive(Clone, Debug, Default)]
pub(super) struct Aligned<T>(Vec<Line>, PhantomData<T>);

impl<T: Pod> Aligned<T> {
    /// New places hold 0.
    pub fn resize(&mut self, length: usize) {
        self.0.resize((length * size_of::<T>()).div_ceil(size_of::<Line>()), Line::zeroed());
    }
}

impl<T: Pod> Deref for Aligned<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        bytemuck::cast_slice(&self.0)
    }
}

impl<T: Pod> DerefMut for Aligned<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}

impl<T: Pod + PartialEq> PartialEq for Aligned<T> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}
