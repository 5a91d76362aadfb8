//! Operators for the puzzles' sets of cells, tubes and colours, which are each a tuple of their bits.

/// Implements an operator of `std::ops` from what it does to the bits of two sets.
macro_rules! set_operator {
    ($set:ident $(<$words:ident>)?, $trait:ident::$method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl$(<const $words: usize>)? std::ops::$trait for $set$(<$words>)? {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }
    };
}

pub(super) use set_operator;
