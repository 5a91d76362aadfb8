//! How long this process has been suspended: by Ctrl-Z, by a scheduler's SIGSTOP, or in a frozen container.
//!
//! None of these can be caught, so a thread keeps a pulse, and a gap in it is a pause.

use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use nix::sys::signal::SigSet;

const PULSE: Duration = Duration::from_millis(20);
/// A thread that mostly sleeps seldom waits this long for its turn, even on a busy machine.
const SHORTEST_PAUSE: Duration = Duration::from_millis(150);

/// The last beat, and the sum of the pauses until then.
static BEATS: LazyLock<Mutex<(Instant, Duration)>> =
    LazyLock::new(|| Mutex::new((Instant::now(), Duration::ZERO)));

/// The sum of the pauses since the first call.
pub(crate) fn paused() -> Duration {
    static HAS_PULSE: LazyLock<bool> = LazyLock::new(|| thread::Builder::new().spawn(keep_pulse).is_ok());
    // The caller beats too, since after a pause it may wake before the thread does.
    if *HAS_PULSE { beat() } else { Duration::ZERO }
}

fn keep_pulse() {
    // Signals are for the other threads to take or to block.
    SigSet::all().thread_block().ok();
    loop {
        beat();
        thread::sleep(PULSE);
    }
}

fn beat() -> Duration {
    let (last, sum) = &mut *BEATS.lock().unwrap_or_else(PoisonError::into_inner);
    let now = Instant::now();
    let gap = now - std::mem::replace(last, now);
    if gap >= SHORTEST_PAUSE {
        *sum += gap;
    }
    *sum
}
