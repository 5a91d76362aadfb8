//! Looking at the clock as often as the work calls for.

use std::time::Duration;

use super::meter::{Limit, Meter};

/// The time between two looks that it aims to stay below.
const PERIOD: Duration = Duration::from_millis(1);
/// With this many pieces of work between two looks, reading the clock costs even the cheapest work little.
const LONGEST_STRIDE: usize = 32;

/// Watches the time limit for one kind of work, such as expansions or the calls of one evaluator. It looks after
/// every piece until it has seen that they are cheap. It decides nothing but when a run stops.
pub(crate) struct Lookout {
    stride: usize,
    /// The pieces since the last look, and when that was.
    done: usize,
    looked: Duration,
}

impl Default for Lookout {
    fn default() -> Self {
        Self { stride: 1, done: 0, looked: Duration::ZERO }
    }
}

impl Lookout {
    /// How many pieces may pass between two looks.
    #[inline]
    pub fn stride(&self) -> usize {
        self.stride
    }

    /// Counts pieces of work. Once it has failed, it always does.
    #[inline]
    pub fn count(&mut self, pieces: usize, meter: &Meter) -> Result<(), Limit> {
        self.done += pieces;
        if self.done < self.stride { Ok(()) } else { self.look(meter) }
    }

    #[cold]
    fn look(&mut self, meter: &Meter) -> Result<(), Limit> {
        match meter.time_spent()? {
            Some(now) => self.pace(now),
            None => (self.stride, self.done) = (LONGEST_STRIDE, 0),
        }
        Ok(())
    }

    fn pace(&mut self, now: Duration) {
        let fitting = self.done as f32 * PERIOD.div_duration_f32(now.saturating_sub(self.looked));
        let stride = (fitting as usize).clamp(1, LONGEST_STRIDE.min(2 * self.stride));
        *self = Self { stride, done: 0, looked: now };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cheap_work_is_seldom_interrupted_and_costly_work_after_every_piece() {
        let (mut lookout, mut now) = (Lookout::default(), Duration::ZERO);
        let strides = [0, 1, 1, 1, 1, 1, 110, 5000, 5000, 1].map(|micros| {
            lookout.done = lookout.stride;
            now += Duration::from_micros(micros) * lookout.done as u32;
            lookout.pace(now);
            lookout.stride
        });
        assert_eq!(strides, [2, 4, 8, 16, 32, 32, 9, 1, 1, 2]);
    }
}
