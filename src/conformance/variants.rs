//! The settings to try, derived from the options' declarations.

use crate::options::{Declared, Kind, Value};

/// A fault seldom needs more options than this to show, and all combinations would be too many.
const MAX_CHANGES: usize = 3;

/// The option by which a strategy runs in parallel. It excuses counters that vary, but not slowness.
pub(super) const THREADS: &str = "threads";

/// Options that differ from their defaults.
#[derive(Clone, Default)]
pub(super) struct Variant {
    pub changes: Vec<(String, Value)>,
    /// Whether a number is at the low end of its range, where a search may be far slower.
    pub extreme: bool,
}

/// The defaults, and every way to change a few of the options. Those that all best-first strategies have are
/// the engine's, which knows no other, so they are changed only among themselves.
pub(super) fn variants(options: &[Declared]) -> Vec<Variant> {
    let (of_engine, others): (Vec<_>, Vec<_>) = options.iter().partition(|option| option.is_implied);
    combinations(&others).into_iter().chain(combinations(&of_engine).into_iter().skip(1)).collect()
}

fn combinations(options: &[&Declared]) -> Vec<Variant> {
    let mut variants = vec![Variant::default()];
    for option in options {
        let open: Vec<_> =
            variants.iter().filter(|variant| variant.changes.len() < MAX_CHANGES).cloned().collect();
        for value in values(&option.kind).into_iter().map(Value::Text).filter(|value| *value != option.value)
        {
            variants.extend(open.iter().cloned().map(|mut variant| {
                variant.changes.push((option.name.to_owned(), value.clone()));
                variant.extreme |= matches!(option.kind, Kind::Number(_)) && option.name != THREADS;
                variant
            }));
        }
    }
    variants
}

fn values(kind: &Kind) -> Vec<String> {
    match kind {
        Kind::Flag => vec![true.to_string(), false.to_string()],
        Kind::Choice(choices) => choices.iter().map(|(name, _)| name.clone()).collect(),
        // The low end finds edge cases, and one more makes a second thread. The high end may not fit the machine.
        Kind::Number(ends) => {
            let ends: Vec<f64> = ends.iter().filter_map(|end| end.parse().ok()).collect();
            let [low, high] = ends[..] else { return Vec::new() };
            vec![low.to_string(), high.min(low + 1.0).to_string()]
        }
        Kind::List | Kind::Text => Vec::new(),
    }
}
