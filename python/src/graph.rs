//! An instance's graph, for `_spaces.py`. A batch of states is a matrix of their keys.

use anyhow::Context;
use numpy::{IntoPyArray, PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray2};
use pyo3::prelude::*;
use searchlab::{Explorer, Successors, Word};

use crate::arrays::{Shown, Visitor, each_kind};
use crate::interpreter::engine;

type Keys<'py> = Bound<'py, PyArray2<Word>>;
type Column<'py, T> = Bound<'py, PyArray1<T>>;

/// From keys, one after the other, to the `states` of a heuristic.
type Reader = Box<dyn Fn(&[Word], usize) -> PyResult<Py<PyAny>> + Send + Sync>;

#[pyclass(frozen, module = "searchlab._core")]
pub struct Graph {
    explorer: Explorer,
    read: Reader,
    /// The length of a key.
    words: usize,
}

impl Graph {
    pub fn new(explorer: Explorer) -> anyhow::Result<Self> {
        let read = each_kind(&Reading(&explorer)).context("its domain has no arrays")?;
        Ok(Self { words: explorer.start().len(), explorer, read })
    }

    fn matrix<'py>(&self, py: Python<'py>, keys: Vec<Word>) -> PyResult<Keys<'py>> {
        let shape = [keys.len() / self.words, self.words];
        keys.into_pyarray(py).reshape(shape)
    }
}

#[pymethods]
impl Graph {
    fn id(&self) -> &str {
        self.explorer.id()
    }

    fn instance<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        each_kind(&Showing(&self.explorer, py)).transpose()
    }

    fn start<'py>(&self, py: Python<'py>) -> PyResult<Keys<'py>> {
        self.matrix(py, self.explorer.start())
    }

    fn states(&self, py: Python<'_>, keys: PyReadonlyArray2<'_, Word>) -> PyResult<Py<PyAny>> {
        let keys = keys.to_vec()?;
        py.detach(|| (self.read)(&keys, self.words))
    }

    fn is_goal<'py>(
        &self,
        py: Python<'py>,
        keys: PyReadonlyArray2<'py, Word>,
    ) -> PyResult<Column<'py, bool>> {
        Ok(Vec::from_iter(keys.as_slice()?.chunks(self.words).map(|key| self.explorer.is_goal(key)))
            .into_pyarray(py))
    }

    /// Their keys, the places of their parents, and the costs.
    fn successors<'py>(
        &self,
        py: Python<'py>,
        keys: PyReadonlyArray2<'py, Word>,
    ) -> PyResult<(Keys<'py>, Column<'py, i64>, Column<'py, f64>)> {
        let (keys, mut listed, mut parents, mut costs) = (keys.to_vec()?, Vec::new(), Vec::new(), Vec::new());
        engine(py, || {
            let (scale, mut successors) = (self.explorer.scale(), Successors::default());
            for (parent, key) in (0..).zip(keys.chunks(self.words)) {
                self.explorer.expand(key, &mut successors);
                for next in successors.iter() {
                    listed.extend(next.key);
                    parents.push(parent);
                    costs.push(scale.real(next.cost));
                }
            }
            Ok(())
        })?;
        Ok((self.matrix(py, listed)?, parents.into_pyarray(py), costs.into_pyarray(py)))
    }

    fn walks<'py>(
        &self,
        py: Python<'py>,
        lengths: Vec<u32>,
        from_goal: bool,
        seed: u64,
    ) -> PyResult<Keys<'py>> {
        self.matrix(py, engine(py, || Ok(self.explorer.walks(&lengths, from_goal, seed)?.concat()))?)
    }
}

struct Reading<'a>(&'a Explorer);

impl Visitor for Reading<'_> {
    type Output = Reader;

    fn visit<I: Shown<Via>, Via>(&self) -> Option<Reader> {
        self.0.viewed_as(|instance: &I, position| -> Reader {
            let batch = instance.batcher();
            Box::new(move |keys, words| {
                // A Python domain's states are behind a lock, which is always taken before the interpreter's.
                let positions = Vec::from_iter(keys.chunks(words).map(&position));
                Python::attach(|py| Ok(batch(py, &positions)?.unbind()))
            })
        })
    }
}

struct Showing<'a, 'py>(&'a Explorer, Python<'py>);

impl<'py> Visitor for Showing<'_, 'py> {
    type Output = PyResult<Bound<'py, PyAny>>;

    fn visit<I: Shown<Via>, Via>(&self) -> Option<Self::Output> {
        self.0.viewed_as(|instance: &I, _| instance.shown(self.1))
    }
}
