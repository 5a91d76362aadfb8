//! A Python class as a domain.

use std::collections::HashSet;
use std::fmt::{self, Display};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use pyo3::exceptions::{PyKeyboardInterrupt, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};
use searchlab::{Atoms, Guarantees, Problem, Registry, Rejection, Scale, Steps};

use crate::interpreter::{briefly, checked, described, mistake, user};
use crate::state::State;

/// How far an instance that states no `decimals` is explored for a cost with a fraction.
const PROBED_STATES: usize = 256;
const PROBING_TIME: Duration = Duration::from_millis(50);

/// An `_entries.Domain`.
#[derive(FromPyObject)]
pub struct Domain {
    name: String,
    summary: String,
    rules: Py<PyAny>,
    admissible: bool,
    consistent: bool,
    unit_costs: bool,
    decimals: Option<u32>,
}

/// An object of the class, with its methods.
pub struct Instance {
    pub object: Py<PyAny>,
    start: Py<PyAny>,
    is_goal: Py<PyAny>,
    successors: Py<PyAny>,
    estimate: Option<Py<PyAny>>,
    replay: Option<Py<PyAny>>,
    draw: Option<Py<PyAny>>,
    guarantees: Guarantees,
    scale: OnceLock<Scale>,
    states_its_scale: bool,
}

impl Domain {
    pub fn enter(self, registry: Registry) -> Registry {
        let (name, summary) = (self.name.clone(), self.summary.clone());
        registry.problem(&name, &summary, move |line| {
            Python::attach(|py| self.read(py, line).map_err(|error| described(self.rules.bind(py), error)))
        })
    }

    fn read(&self, py: Python<'_>, line: &str) -> PyResult<Instance> {
        let object = self.rules.bind(py).call1((line,))?;
        let method = |name| object.getattr(name).map(Bound::unbind);
        let optional = |name| {
            object.getattr_opt(name).map(|method| method.filter(|it| !it.is_none()).map(Bound::unbind))
        };
        let guarantees = Guarantees::NONE.admissible(self.admissible).consistent(self.consistent);
        Ok(Instance {
            start: method("start")?,
            is_goal: method("is_goal")?,
            successors: method("successors")?,
            estimate: optional("estimate")?,
            replay: optional("replay")?,
            draw: optional("draw")?,
            guarantees: guarantees.unit_costs(self.unit_costs),
            scale: self.decimals.map(Scale::decimals).map_or_else(OnceLock::new, OnceLock::from),
            states_its_scale: self.decimals.is_some(),
            object: object.unbind(),
        })
    }
}

impl Instance {
    /// Whole, unless a move near the start has a fraction. Then it has five decimals, or as many as leave room for 100 such moves.
    fn probed_scale(&self, py: Python<'_>) -> PyResult<Scale> {
        let (began, start) = (Instant::now(), State::new(self.start.bind(py).call0()?)?);
        let (mut states, mut seen) = (vec![start.clone()], HashSet::from([start]));
        for next in 0..PROBED_STATES {
            let Some(state) = states.get(next).filter(|_| next == 0 || began.elapsed() < PROBING_TIME) else {
                break;
            };
            if self.is_goal.bind(py).call1((&state.value,))?.is_truthy()? {
                continue;
            }
            let mut costs = Vec::new();
            for edge in self.successors.bind(py).call1((&state.value,))?.try_iter()? {
                let (_, state, cost) = edge_of(&edge?)?;
                states.extend(seen.insert(state.clone()).then_some(state));
                costs.push(cost);
            }
            if costs.iter().any(|cost| cost.fract() != 0.0) {
                let digits = costs.into_iter().fold(1.0, f64::max).log10().ceil() as u32;
                return Ok(Scale::decimals(7_u32.saturating_sub(digits).clamp(1, 5)));
            }
        }
        Ok(Scale::WHOLE)
    }

    /// A scale that was only guessed must not change a cost by much: no more than five decimals would, or by 0.01%.
    fn can_count(&self, cost: f64, scale: Scale) -> bool {
        if scale == Scale::WHOLE {
            return cost.fract() == 0.0;
        }
        self.states_its_scale || scale.real(scale.edge(cost)) - cost <= f64::max(1e-5, 1e-4 * cost)
    }
}

impl Problem for Instance {
    type State = State;

    fn start(&self) -> State {
        user(&self.start, |start| State::new(start.call0()?))
    }

    fn is_goal(&self, state: &State) -> bool {
        user(&self.is_goal, |is_goal| is_goal.call1((&state.value,))?.is_truthy())
    }

    fn successors(&self, state: &State, moves: &mut Steps<State>) {
        let scale = self.scale();
        user(&self.successors, |successors| {
            successors.call1((&state.value,))?.try_iter()?.try_for_each(|edge| {
                let (name, next, cost) = edge_of(&edge?)?;
                if !self.can_count(cost, scale) {
                    let (step, remedy) =
                        (scale.real(1), "give searchlab.domain their precision, such as decimals=3");
                    return mistake(format!(
                        "the move {name:?} costs {cost}, but costs are counted in steps of {step}; {remedy}"
                    ));
                }
                moves.add(Named(name), next, cost);
                Ok(())
            })
        });
    }

    fn estimate(&self, state: &State) -> Option<f64> {
        Some(user(self.estimate.as_ref()?, |estimate| {
            checked(estimate.call1((&state.value,))?.extract()?, self.guarantees.is_admissible())
        }))
    }

    fn guarantees(&self) -> Guarantees {
        self.guarantees
    }

    fn scale(&self) -> Scale {
        if let Some(&scale) = self.scale.get() {
            return scale;
        }
        let probed = user(&self.successors, |successors| match self.probed_scale(successors.py()) {
            // A run will meet it too, and have it in its row.
            Err(error) if !error.is_instance_of::<PyKeyboardInterrupt>(successors.py()) => Ok(Scale::WHOLE),
            probed => probed,
        });
        *self.scale.get_or_init(|| probed)
    }

    fn replay(&self, solution: &str) -> Option<Result<f64, Rejection>> {
        Some(user(self.replay.as_ref()?, |replay| match replay.call1((solution,)) {
            Err(error) if error.is_instance_of::<PyValueError>(replay.py()) => {
                Ok(Err(Rejection::new(error.value(replay.py()))))
            }
            cost => cost?.extract().map(Ok),
        }))
    }

    fn draw(&self, state: &State) -> Option<String> {
        Some(user(self.draw.as_ref()?, |draw| Ok(draw.call1((&state.value,))?.to_string())))
    }

    fn expanding(&self, expansion: impl FnOnce()) {
        Python::attach(|_| expansion());
    }

    fn atoms(&self, state: &State) -> Atoms {
        briefly(&self.successors, |successors| state.atoms(successors.py()))
    }

    fn owned_bytes(&self, state: &State) -> usize {
        briefly(&self.successors, |successors| state.bytes(successors.py()))
    }
}

/// What `successors` has yielded.
fn edge_of<'py>(edge: &Bound<'py, PyAny>) -> PyResult<(Bound<'py, PyAny>, State, f64)> {
    let parts = edge.extract().or_else(|_| edge.cast::<PyList>()?.to_tuple().extract());
    let Ok::<(Bound<'py, PyAny>, _, f64), PyErr>((name, state, cost)) = parts else {
        return mistake(format!("it gave {edge:?}, where it must yield (move, state, cost)"));
    };
    if !(0.0..f64::INFINITY).contains(&cost) {
        return mistake(format!(
            "the move {name:?} costs {cost}, but a cost is a finite number of at least 0"
        ));
    }
    Ok((name, State::new(state)?, cost))
}

/// A move as a solution has it. One such as `(0, 1)` loses the spaces that Python would print.
struct Named<'py>(Bound<'py, PyAny>);

impl Display for Named<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.0.to_string();
        out.write_str(&if self.0.is_instance_of::<PyString>() { name } else { name.replace(' ', "") })
    }
}
