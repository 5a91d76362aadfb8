//! Ctrl-C in a process that must live on, such as a notebook's.
//!
//! Work unwinds from the next place that checks, so nothing that was cut short can be taken for a result.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// The calls of [`interruptible`] that are under way, in steps of [`CALL`], and whether they are to stop.
static STATE: AtomicUsize = AtomicUsize::new(0);
const STOPPING: usize = 1;
const CALL: usize = 2;

struct Interrupted;

/// Returns `None` if [`interrupt`] has ended the work. The runs that had finished are stored, and no others.
pub fn interruptible<T>(work: impl FnOnce() -> T) -> Option<T> {
    STATE.fetch_add(CALL, Relaxed);
    let ended = catch_unwind(AssertUnwindSafe(work));
    _ = STATE.fetch_update(Relaxed, Relaxed, |state| Some(if state < 2 * CALL { 0 } else { state - CALL }));
    match ended {
        Ok(done) => Some(done),
        Err(payload) if payload.is::<Interrupted>() => None,
        Err(payload) => resume_unwind(payload),
    }
}

/// Stops all [`interruptible`] work in this process. It does nothing while there is none.
pub fn interrupt() {
    _ = STATE.fetch_update(Relaxed, Relaxed, |state| (state >= CALL).then_some(state | STOPPING));
}

#[inline]
pub(crate) fn is_interrupted() -> bool {
    STATE.load(Relaxed) & STOPPING != 0
}

/// Goes back to [`interruptible`] if the work is to stop. Every look at a run's clock does this.
#[inline]
pub fn check_interruption() {
    if is_interrupted() {
        resume_unwind(Box::new(Interrupted));
    }
}
