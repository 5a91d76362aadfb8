//! Crossing between Python and the engine, in either direction.

use std::cell::{Cell, RefCell};
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

use pyo3::exceptions::{PyKeyboardInterrupt, PyValueError};
use pyo3::prelude::*;
use searchlab::search::{check_interruption, fail, halt, interrupt, interruptible};
use searchlab::{Meter, Plugin, Remarks, embed};

pyo3::create_exception!(searchlab, Error, PyValueError, "Bad input, with a message that names the cause.");

/// The time spent in Python. Runs that call it are made one at a time, so each can read off its share.
static NANOSECONDS: AtomicU64 = AtomicU64::new(0);

/// Whether a heuristic that promises nothing has called a state of this run dead.
static HAS_GUESSED: AtomicBool = AtomicBool::new(false);

const LOOKING_PERIOD: Duration = Duration::from_micros(100);

thread_local! {
    /// Of the run that this thread is making.
    static METER: RefCell<Option<Meter>> = const { RefCell::new(None) };
    /// When its time limit was last checked.
    static LOOKED: Cell<Option<Instant>> = const { Cell::new(None) };
    /// Whether the user's code is running. It may itself call the engine, and its time must count once.
    static IS_INSIDE: Cell<bool> = const { Cell::new(false) };
}

/// Lets the engine work without the interpreter's lock, until it is done or Ctrl-C is pressed.
pub fn engine<T: Send>(py: Python<'_>, work: impl FnOnce() -> anyhow::Result<T> + Send) -> PyResult<T> {
    let Some(done) = py.detach(|| interruptible(|| embed::guarded(work))) else {
        // If Python has yet to handle the signal, it must not raise a second time.
        py.check_signals()?;
        return Err(PyKeyboardInterrupt::new_err(()));
    };
    done.map_err(|error| Error::new_err(format!("{error:#}")))
}

/// Calls the user's `function` by way of `call`, unless the run's time is up. An exception ends the run with an `error` row.
pub fn user<T>(function: &Py<PyAny>, call: impl FnOnce(&Bound<'_, PyAny>) -> PyResult<T>) -> T {
    briefly(function, |function| {
        let began = Instant::now();
        // A second look at the clock would be a good part of a short call.
        if LOOKED.get().is_none_or(|looked| began - looked > LOOKING_PERIOD) {
            LOOKED.set(Some(began));
            METER
                .with_borrow(|meter| meter.as_ref().map_or(Ok(()), Meter::check_time))
                .unwrap_or_else(|limit| halt(limit));
        }
        let was_inside = IS_INSIDE.replace(true);
        let result = call(function);
        IS_INSIDE.set(was_inside);
        if !was_inside {
            NANOSECONDS.fetch_add(began.elapsed().as_nanos() as u64, Relaxed);
        }
        result
    })
}

/// As [`user`], for work that is quicker than a look at the clock.
pub fn briefly<T>(value: &Py<PyAny>, work: impl FnOnce(&Bound<'_, PyAny>) -> PyResult<T>) -> T {
    Python::attach(|py| work(value.bind(py)).unwrap_or_else(|error| fail(described(value.bind(py), error))))
}

/// What the user's code is told that it did wrong, as if it had raised this itself.
pub fn mistake<T>(cause: impl Into<String>) -> PyResult<T> {
    Err(Error::new_err(cause.into()))
}

/// The engine would refuse a bad estimate too, but could not say whose it is.
pub fn checked(estimate: f64, is_admissible: bool) -> PyResult<f64> {
    if estimate == f64::INFINITY && !is_admissible {
        HAS_GUESSED.store(true, Relaxed);
    }
    if estimate >= 0.0 {
        Ok(estimate)
    } else {
        mistake(format!(
            "it gave {estimate}, but an estimate is not NaN or negative; give inf for a dead end"
        ))
    }
}

/// An exception of `function` in one line, with its place. Ctrl-C is nobody's fault, and ends the whole call.
pub fn described(function: &Bound<'_, PyAny>, error: PyErr) -> String {
    let py = function.py();
    let describe = |error: &PyErr| {
        py.import("searchlab._faults")?
            .call_method1("describe", (error.clone_ref(py).into_value(py), function))?
            .extract()
    };
    let is_ctrl_c = |error: &PyErr| error.is_instance_of::<PyKeyboardInterrupt>(py);
    let description: PyResult<String> = describe(&error);
    if is_ctrl_c(&error) || description.as_ref().is_err_and(is_ctrl_c) {
        interrupt();
        check_interruption();
    }
    description.unwrap_or_else(|_| error.to_string())
}

/// The code of a `_entries.Group`.
pub struct Code {
    pub name: String,
    pub is_in_a_file: bool,
    /// It is called only if a run needs the code, since it may have large arrays to hash.
    pub compute_digest: Py<PyAny>,
    pub digest: OnceLock<String>,
}

impl Plugin for Code {
    fn name(&self) -> &str {
        &self.name
    }

    fn digest(&self) -> &str {
        self.digest.get_or_init(|| user(&self.compute_digest, |compute| compute.call0()?.extract()))
    }

    fn is_in_a_file(&self) -> bool {
        self.is_in_a_file
    }

    fn host(&self, meter: &Meter, run: &mut dyn FnMut()) -> Remarks {
        let (outer, before) = (METER.replace(Some(meter.clone())), NANOSECONDS.load(Relaxed));
        let outer_has_guessed = HAS_GUESSED.swap(false, Relaxed);
        run();
        METER.set(outer);
        // The run's states are freed when the lock is next taken, which must not be on another run's clock.
        Python::attach(|_| ());
        let doubt = "it claims nothing, as a heuristic that is not declared admissible gave inf";
        Remarks {
            counters: vec![("python_us".into(), (NANOSECONDS.load(Relaxed) - before).div_ceil(1000))],
            doubt: HAS_GUESSED.swap(outer_has_guessed, Relaxed).then(|| doubt.into()),
        }
    }
}
