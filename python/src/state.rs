//! Any hashable Python value as a state.

use std::hash::{Hash, Hasher};

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyFrozenSet, PyInt, PyString, PyTuple};
use searchlab::Atoms;

use crate::interpreter::briefly;

/// What the allocator rounds an object's size up to.
const ALIGNMENT: usize = 16;

pub struct State {
    pub value: Py<PyAny>,
    hash: isize,
}

impl State {
    pub fn new(value: Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self { hash: value.hash()?, value: value.unbind() })
    }

    /// Its own size. Most of what it holds is shared with its parent.
    pub fn bytes(&self, py: Python<'_>) -> PyResult<usize> {
        static SIZE_OF: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let bytes = match self.value.bind(py).cast_exact::<PyTuple>() {
            Ok(tuple) => (5 + tuple.len()) * size_of::<usize>(),
            Err(_) => SIZE_OF.import(py, "sys", "getsizeof")?.call1((&self.value,))?.extract()?,
        };
        Ok(bytes.next_multiple_of(ALIGNMENT))
    }

    /// Each number or letter in it is a fact.
    pub fn atoms(&self, py: Python<'_>) -> PyResult<Atoms> {
        let mut atoms = Atoms::new(0);
        add_facts(self.value.bind(py), &mut 0, &mut atoms).map(|()| atoms)
    }
}

/// The hash of a text, and so the order of a set, differ from process to process. The facts must not.
fn add_facts(value: &Bound<'_, PyAny>, place: &mut usize, atoms: &mut Atoms) -> PyResult<()> {
    let mut add = |byte| {
        atoms.insert_byte(*place, byte);
        *place += 1;
    };
    if value.is_instance_of::<PyInt>() {
        let number = value.hash()? as usize;
        number.to_le_bytes().into_iter().take(1 + (number | 1).ilog2() as usize / 8).for_each(add);
    } else if let Ok(text) = value.cast::<PyString>() {
        text.to_string_lossy().bytes().for_each(add);
    } else if let Ok(bytes) = value.cast::<PyBytes>() {
        bytes.as_bytes().iter().copied().for_each(add);
    } else if let Ok(tuple) = value.cast::<PyTuple>() {
        tuple.iter().try_for_each(|item| add_facts(&item, place, atoms))?;
    } else if let Ok(set) = value.cast::<PyFrozenSet>() {
        set.iter().try_for_each(|item| add_facts(&item, &mut place.clone(), atoms))?;
        *place += 1;
    } else if let Some(fields) = value.getattr_opt("__dataclass_fields__")? {
        for name in fields.try_iter()? {
            add_facts(&value.getattr(name?.cast_into::<PyString>()?)?, place, atoms)?;
        }
    } else {
        add(value.extract::<f64>().map_or(0, |number| number as i64 as u8));
    }
    Ok(())
}

impl Clone for State {
    fn clone(&self) -> Self {
        Self { value: Python::attach(|py| self.value.clone_ref(py)), hash: self.hash }
    }
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash
            && (self.value.is(&other.value) || briefly(&self.value, |value| value.eq(&other.value)))
    }
}

impl Eq for State {}

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.hash.hash(hasher);
    }
}
