//! Telling levels apart, whatever the order of their tubes and the names of their colours.

use sha2::{Digest, Sha256};

use crate::puzzles::ball_sort::rules::level::Level;

/// A hash that ignores the order of tubes and the names of colours: each colour is known by the
/// tubes and heights that it is at, each tube by its colours, and so on for a few rounds.
pub(crate) fn fingerprint(level: &Level) -> u64 {
    let mut colours = vec![0_u64; level.colours.len()];
    for _ in 0..4 {
        let known = colours.clone();
        for tube in &level.tubes {
            let lowest = |ball| tube.iter().take_while(|&&other| other != ball).count() as u64;
            let reading = hash(tube.iter().flat_map(|&ball| [known[usize::from(ball)], lowest(ball)]));
            for (height, &ball) in (0..).zip(tube) {
                let colour = &mut colours[usize::from(ball)];
                *colour = colour.wrapping_add(hash([reading, height]));
            }
        }
    }
    colours.sort_unstable();
    hash(colours.into_iter().chain([level.tubes.len() as u64]))
}

/// Model files store fingerprints, and the standard library's hash may change with the compiler.
fn hash(words: impl IntoIterator<Item = u64>) -> u64 {
    let digest = words.into_iter().fold(Sha256::new(), |sha, word| sha.chain_update(word.to_le_bytes()));
    u64::from_le_bytes(bytemuck::pod_read_unaligned(&digest.finalize()[..8]))
}
