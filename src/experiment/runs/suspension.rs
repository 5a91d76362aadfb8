//! A run that was suspended has lost part of its time, so it is made again.

use std::time::Duration;

use anyhow::Result;

use crate::harness::Attempt;
use crate::text::time;

/// A scheduler that takes turns between jobs may suspend every try, and an overloaded machine can seem to.
const MAX_TRIES: u32 = 4;
/// Pauses of less than one part in this many of a run are within the noise of any timing.
const NOISE_PARTS: u32 = 50;

/// `run` also returns for how long it was suspended.
pub(crate) fn undisturbed(mut run: impl FnMut() -> Result<(Attempt, Duration)>) -> Result<Attempt> {
    let mut tries = 1;
    loop {
        let (mut attempt, paused) = run()?;
        if paused <= attempt.time / NOISE_PARTS {
            return Ok(attempt);
        }
        if tries == MAX_TRIES {
            let paused = time(paused.as_secs_f64() * 1e3);
            attempt.add_note(&format!("suspended in each of {tries} tries, in this one for {paused}"));
            return Ok(attempt);
        }
        tries += 1;
    }
}
