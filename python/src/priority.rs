//! A Python function of g and h as a best-first strategy.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use searchlab::search::{BestFirst, Weight};
use searchlab::{About, OptionError, Options, Registry, Run};

use crate::interpreter::{mistake, user};

/// An `_entries.Priority`.
#[derive(FromPyObject)]
pub struct Priority {
    name: String,
    summary: String,
    function: Py<PyAny>,
    /// With their defaults.
    options: Vec<(String, Setting)>,
    /// The option that is its factor.
    within: Option<String>,
    reopen: bool,
}

#[derive(Clone, FromPyObject, IntoPyObject)]
enum Setting {
    Flag(bool),
    Whole(i64),
    Real(f64),
    Text(String),
}

impl Priority {
    pub fn enter(self, registry: Registry) -> Registry {
        let (about, priority) =
            (About::new(&self.name, &self.summary).best_first(), std::sync::Arc::new(self));
        registry.strategy_with(about, move |options| {
            let (priority, (settings, factor)) = (priority.clone(), priority.read(options)?);
            Ok(move |run: &mut Run<'_>| {
                let (order, one) = (priority.order(&settings), f64::from(run.scale().one()));
                let search = BestFirst::by(run, move |g, h, _| order(g / one, h / one));
                let search = if priority.reopen { search } else { search.without_reopening() };
                match factor {
                    Some(factor) => search.within(factor).start(run),
                    None => search.start(run),
                }
            })
        })
    }

    /// The values of its options, and the factor among them.
    fn read(&self, options: &mut Options) -> Result<(Vec<Setting>, Option<Weight>), OptionError> {
        const HELP: &str = "An argument of its function";
        const MOST: i64 = 1_000_000_000_000;
        let mut factor = None;
        let mut read = |(name, default): &(String, Setting)| match *default {
            Setting::Real(default) if self.within.as_ref() == Some(name) => {
                let help = "The solution is at most this many times the shortest";
                // The function gets the very factor that is promised.
                let weight = Weight::new(options.number(name, default, 1.0..=100.0, help)?);
                Ok(Setting::Real(factor.insert(weight).get()))
            }
            Setting::Real(default) => {
                options.number(name, default, f64::NEG_INFINITY..=f64::INFINITY, HELP).map(Setting::Real)
            }
            Setting::Whole(default) => options.number(name, default, -MOST..=MOST, HELP).map(Setting::Whole),
            Setting::Flag(default) => options.flag(name, default, HELP).map(Setting::Flag),
            Setting::Text(ref default) => options.text(name, default, HELP).map(Setting::Text),
        };
        let settings = self.options.iter().map(&mut read).collect::<Result<_, _>>()?;
        Ok((settings, factor))
    }

    fn order(&self, settings: &[Setting]) -> impl Fn(f64, f64) -> f64 + use<> {
        let (function, keywords) = user(&self.function, |function| {
            let keywords = PyDict::new(function.py());
            for ((name, _), setting) in self.options.iter().zip(settings) {
                keywords.set_item(pyo3::types::PyString::intern(function.py(), name), setting.clone())?;
            }
            Ok((function.clone().unbind(), keywords.unbind()))
        });
        move |g, h| {
            user(&function, |function| {
                let priority = function.call((g, h), Some(keywords.bind(function.py())))?;
                match priority.extract::<f64>() {
                    Ok(priority) if !priority.is_nan() => Ok(priority),
                    _ => mistake(format!(
                        "it returned {priority:?} for g={g} and h={h}; a priority is a number"
                    )),
                }
            })
        }
    }
}
