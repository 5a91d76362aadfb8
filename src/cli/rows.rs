//! Rows of CSV on standard output, beside a progress bar. Runs may take microseconds, so rows go out in
//! blocks, and a timer sees that none waits long behind a slow run.

use std::io::{self, Write};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use indicatif::ProgressBar;

use super::output::written;
use crate::results::{CsvWriter, Row};

const LONGEST_WAIT: Duration = Duration::from_millis(20);

pub(super) struct Rows<'a>(Mutex<Pending<'a>>);

struct Pending<'a> {
    csv: CsvWriter<BesideBar<'a>>,
    finished: u64,
    /// What the timer's write came to, for the next row to report.
    flushed: io::Result<()>,
}

pub(super) fn stream_rows(bar: &ProgressBar, make: impl FnOnce(&Rows) -> Result<()>) -> Result<()> {
    let csv = CsvWriter::new(BesideBar { bar, failure: None });
    let rows = Rows(Mutex::new(Pending { csv, finished: 0, flushed: Ok(()) }));
    let made = thread::scope(|scope| {
        let ((_running, ended), rows) = (channel::<()>(), &rows);
        scope.spawn(move || {
            while ended.recv_timeout(LONGEST_WAIT) == Err(RecvTimeoutError::Timeout) {
                let mut pending = rows.lock();
                if pending.flushed.is_ok() {
                    pending.flushed = pending.csv.flush();
                }
                bar.set_position(pending.finished);
            }
        });
        make(rows)
    });
    made?;
    rows.lock().flush()
}

impl<'a> Rows<'a> {
    /// Counts a run, and prints its row if it is given.
    pub fn finished(&self, row: Option<&Row>) -> Result<()> {
        let mut pending = self.lock();
        pending.finished += 1;
        let Some(row) = row else { return Ok(()) };
        written(pending.csv.write(row))?;
        // A closed pipe should be noticed before another long run begins.
        if pending.flushed.is_err() || row.time_ms > LONGEST_WAIT.as_secs_f64() * 1e3 {
            pending.flush()
        } else {
            Ok(())
        }
    }

    fn lock(&self) -> MutexGuard<'_, Pending<'a>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Pending<'_> {
    fn flush(&mut self) -> Result<()> {
        written(std::mem::replace(&mut self.flushed, Ok(())).and_then(|()| self.csv.flush()))
    }
}

/// Standard output, which may be the terminal that the bar is on.
struct BesideBar<'a> {
    bar: &'a ProgressBar,
    /// Part of a block may have gone out, so after a failure none is sent again.
    failure: Option<io::ErrorKind>,
}

impl Write for BesideBar<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(failure) = self.failure {
            return Err(failure.into());
        }
        let sent = self.bar.suspend(|| io::stdout().write_all(bytes));
        sent.map(|()| bytes.len()).inspect_err(|error| self.failure = Some(error.kind()))
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
