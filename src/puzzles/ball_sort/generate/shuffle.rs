//! The shuffle that a seed stands for. It draws straight from the ChaCha stream, which is a standard, so that no
//! release of a library can change a seed's levels. The draws are those of `shuffle` in rand 0.10.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::Rng;

/// Fisher–Yates from the front. One draw serves as many places as fit in 32 bits, as the digits of a mixed radix.
pub(crate) fn shuffle(balls: &mut [u8], random: &mut ChaCha8Rng) {
    let (mut digits, mut served) = (0, 1);
    for place in 1..balls.len() as u32 {
        if place == served {
            let mut bound = 1_u32;
            while let Some(product) = bound.checked_mul(served + 1) {
                (bound, served) = (product, served + 1);
            }
            digits = below(bound, random);
        }
        balls.swap(place as usize, (digits % (place + 1)) as usize);
        digits /= place + 1;
    }
}

/// Canon's method: a second draw only where it could carry into the result.
fn below(bound: u32, random: &mut ChaCha8Rng) -> u32 {
    let mut scaled = || u64::from(random.next_u32()) * u64::from(bound);
    let first = scaled();
    let refinement = if first as u32 > bound.wrapping_neg() { scaled() >> 32 } else { 0 };
    ((first + refinement) >> 32) as u32
}
