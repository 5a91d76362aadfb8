//! Keys, and hashing, comparing and copying them. Keys are a few words long, where these loops beat calls to
//! `memcmp` and `memcpy`.

/// States are stored as keys: slices of words, all of one length within a graph.
pub type Word = u32;

/// The keys of the states from the start to a goal.
pub type Path = Vec<Vec<Word>>;

/// Every bit of the result depends on every bit of the key.
#[inline(always)]
pub fn hash(key: &[Word]) -> u64 {
    const SEED: u64 = 0x243f_6a88_85a3_08d3;
    let fold = |hash: u64, bits: u64| {
        let product = u128::from(hash ^ bits) * 0x9e37_79b9_7f4a_7c15;
        (product >> 64) as u64 ^ product as u64
    };
    let (pairs, rest) = key.as_chunks();
    let with = |hash, &pair| fold(hash, bytemuck::cast::<[Word; 2], _>(pair));
    let hash = match pairs {
        [only] => with(SEED, only),
        _ => pairs.iter().fold(SEED, with),
    };
    fold(hash, rest.first().map_or(0, |&word| word.into()))
}

/// Whether two keys of one length are equal.
#[inline(always)]
pub fn same(a: &[Word], b: &[Word]) -> bool {
    match (a, b) {
        ([a0, a1], [b0, b1]) => (a0 ^ b0) | (a1 ^ b1) == 0,
        ([a0, a1, a2], [b0, b1, b2]) => (a0 ^ b0) | (a1 ^ b1) | (a2 ^ b2) == 0,
        _ => a.iter().zip(b).all(|(a, b)| a == b),
    }
}

/// Overwrites a key with another of its length.
#[inline(always)]
pub fn copy(to: &mut [Word], from: &[Word]) {
    match (to, from) {
        ([t0, t1], &[f0, f1]) => (*t0, *t1) = (f0, f1),
        ([t0, t1, t2], &[f0, f1, f2]) => (*t0, *t1, *t2) = (f0, f1, f2),
        (to, from) => to.copy_from_slice(from),
    }
}

/// Adds a key to the end of a list of words.
#[inline(always)]
pub fn append(to: &mut Vec<Word>, key: &[Word]) {
    match key {
        &[a, b, c] => to.extend([a, b, c]),
        _ => to.extend_from_slice(key),
    }
}
