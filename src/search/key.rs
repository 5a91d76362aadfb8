//! Hashing, comparing and copying keys. Keys are a few words long, where these loops beat calls to
//! `memcmp` and `memcpy`.

use super::Word;

/// Every bit of the result depends on every bit of the key.
#[inline(always)]
pub(super) fn hash(key: &[Word]) -> u64 {
    let fold = |hash: u64, bits: u64| {
        let product = u128::from(hash ^ bits) * 0x9e37_79b9_7f4a_7c15;
        (product >> 64) as u64 ^ product as u64
    };
    let (pairs, rest) = key.as_chunks();
    let hash = pairs
        .iter()
        .fold(0x243f_6a88_85a3_08d3, |hash, &pair| fold(hash, bytemuck::cast::<[Word; 2], _>(pair)));
    fold(hash, rest.first().map_or(0, |&word| word.into()))
}

#[inline(always)]
pub(super) fn same(a: &[Word], b: &[Word]) -> bool {
    match (a, b) {
        ([a0, a1, a2], [b0, b1, b2]) => (a0 ^ b0) | (a1 ^ b1) | (a2 ^ b2) == 0,
        _ => a.iter().zip(b).all(|(a, b)| a == b),
    }
}

#[inline(always)]
pub(super) fn copy(to: &mut [Word], from: &[Word]) {
    match (to, from) {
        ([t0, t1, t2], &[f0, f1, f2]) => (*t0, *t1, *t2) = (f0, f1, f2),
        (to, from) => to.copy_from_slice(from),
    }
}

#[inline(always)]
pub(super) fn append(to: &mut Vec<Word>, key: &[Word]) {
    match key {
        &[a, b, c] => to.extend([a, b, c]),
        _ => to.extend_from_slice(key),
    }
}
