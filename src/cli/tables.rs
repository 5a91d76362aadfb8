//! Tells the user of the shared tables that are built or read before the runs.

use std::time::Duration;

use indicatif::ProgressBar;

use super::output;
use crate::experiment::TableEvent;
use crate::text::{bytes, time};

/// Shows a spinner while a table is being readied, and then says what it took, unless that was next to nothing.
pub(super) fn announcer() -> impl FnMut(TableEvent<'_>) {
    const NOTICEABLE: Duration = Duration::from_millis(20);
    let mut spinner = ProgressBar::hidden();
    move |event| match event {
        TableEvent::Begun(name) => {
            spinner = ProgressBar::new_spinner().with_message(format!("Readying the table {name}"));
            spinner.enable_steady_tick(Duration::from_millis(200));
        }
        TableEvent::Ready(cost) => {
            spinner.finish_and_clear();
            output::warn(cost.warning.clone());
            if cost.time >= NOTICEABLE && cost.bytes >= 1 << 20 {
                let (verb, size) = (if cost.built { "Built" } else { "Read" }, bytes(cost.bytes as f64));
                let took = time(cost.time.as_secs_f64() * 1e3);
                output::note(&format!(
                    "{verb} the table {} ({size}) in {took}, which no run counts.\n",
                    cost.name
                ));
            }
        }
    }
}
