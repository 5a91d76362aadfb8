//! A Python function as a heuristic.

use std::sync::Arc;

use numpy::{PyArrayDyn, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use searchlab::{Judgement, Positions, Registry};

use crate::arrays::{Shown, Visitor, each_kind};
use crate::interpreter::{Error, checked, mistake, user};

/// An `_entries.Heuristic`.
#[derive(FromPyObject)]
pub struct Heuristic {
    domain: String,
    name: String,
    summary: String,
    function: Py<PyAny>,
    admissible: bool,
    consistent: bool,
}

impl Heuristic {
    pub fn enter(self, registry: Registry) -> PyResult<Registry> {
        let own = Arc::new(self);
        let fitted =
            each_kind(&Fitting(&own, &registry)).unwrap_or_else(|| Err("its domain has no arrays".into()));
        let fitted =
            fitted.map_err(|cause| Error::new_err(format!("the heuristic `{}`: {cause}", own.name)))?;
        let fitted = if own.admissible { fitted.admissible() } else { fitted };
        Ok(registry.heuristic(&own.domain, if own.consistent { fitted.consistent() } else { fitted }))
    }

    fn read_estimates(&self, returned: &Bound<'_, PyAny>, judgements: &mut [Judgement]) -> PyResult<()> {
        static AS_ARRAY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let (py, count) = (returned.py(), judgements.len());
        if returned.is_none() {
            return mistake("it returned None; return one estimate for each state");
        }
        let array = AS_ARRAY.import(py, "numpy", "asarray")?.call1((returned, numpy::dtype::<f64>(py)))?;
        let array = array.cast_into::<PyArrayDyn<f64>>()?;
        if array.shape() != [count] {
            let shape = array.getattr("shape")?;
            return mistake(format!(
                "it returned the shape {shape}, not ({count},): one estimate for each state"
            ));
        }
        for (judgement, &estimate) in judgements.iter_mut().zip(array.try_readonly()?.as_array()) {
            judgement.estimate = checked(estimate, self.admissible)?;
        }
        Ok(())
    }
}

/// Makes the engine's heuristic for the type of instance that its domain has.
struct Fitting<'a>(&'a Arc<Heuristic>, &'a Registry);

impl Visitor for Fitting<'_> {
    type Output = Result<searchlab::Heuristic, String>;

    fn visit<I: Shown<Via>, Via>(&self) -> Option<Self::Output> {
        let (Heuristic { domain, name, summary, .. }, own, registry) = (&**self.0, self.0.clone(), self.1);
        let prepare = move |instance: &I| {
            let (own, batch) = (own.clone(), instance.batcher());
            let shown = user(&own.function, |function| Ok(instance.shown(function.py())?.unbind()));
            move |positions: &[<I as Positions<Via>>::Position], judgements: &mut [Judgement]| {
                user(&own.function, |function| {
                    let states = batch(function.py(), positions)?;
                    own.read_estimates(&function.call1((&shown, states))?, judgements)
                });
            }
        };
        let fits = registry.has_instances_of::<I>(domain).map_err(|error| error.to_string());
        fits.map(|fits| fits.then(|| searchlab::Heuristic::batched(name, summary, prepare))).transpose()
    }
}
