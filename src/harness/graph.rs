//! A puzzle with its options set, among them a heuristic that the registry has added to it.

use std::sync::Arc;

use super::entries::Entries;
use crate::options::{Declared, Kind, OptionError, Value};
use crate::puzzles::{AnyPuzzle, Heuristic, Instance, Plugin, Settings};
use crate::search::{Limit, Meter, Options, Space};

/// The option that chooses a puzzle's heuristic.
pub(super) const H: &str = "h";
/// Its value for no estimate, if the puzzle has one. An added heuristic then owes nothing to the puzzle's own.
const BLIND: &str = "blind";
/// Its default, on a puzzle that has no such option of its own.
const OWN: &str = "own";

pub(super) struct Graph {
    pub settings: Settings,
    heuristic: Option<Heuristic>,
    /// The puzzle's options, as read.
    pub declared: Vec<Declared>,
}

impl Graph {
    pub fn configure(
        entries: &Entries,
        puzzle: &AnyPuzzle,
        given: &[(String, Value)],
    ) -> Result<Self, OptionError> {
        let mut given = given.to_vec();
        let chosen = choose_heuristic(entries, puzzle, &mut given)?;
        let mut options = Options::new(given);
        let settings = puzzle.configure(&mut options)?;
        let mut declared = options.declared().to_vec();
        let Some((h, heuristic)) = chosen else { return Ok(Self { settings, heuristic: None, declared }) };
        match declared.iter_mut().find(|option| option.name == H) {
            Some(own) => *own = h,
            None => declared.push(h),
        }
        Ok(Self { settings, heuristic, declared })
    }

    /// As [`configure`](Self::configure), with no estimate unless one is given or the puzzle cannot do without.
    pub fn configure_blind(
        entries: &Entries,
        puzzle: &AnyPuzzle,
        given: &[(String, Value)],
    ) -> Result<Self, OptionError> {
        let graph = Self::configure(entries, puzzle, given)?;
        if given.iter().any(|(name, _)| name == H) || graph.heuristics().iter().all(|(name, _)| name != BLIND)
        {
            return Ok(graph);
        }
        Self::configure(entries, puzzle, &[given, &[(H.into(), Value::Text(BLIND.into()))]].concat())
    }

    pub fn plugin(&self) -> Option<Arc<dyn Plugin>> {
        self.heuristic.as_ref()?.plugin.clone()
    }

    pub fn space(&self, instance: &Instance, meter: &Meter) -> Result<Space, Limit> {
        let space = instance.space(&self.settings, meter)?;
        Ok(match &self.heuristic {
            Some(heuristic) => heuristic.guide(space, instance, meter),
            None => space,
        })
    }

    pub fn objection(&self, instance: &Instance) -> Option<String> {
        self.heuristic.as_ref()?.objection(instance)
    }

    /// The names and summaries of the values of `h`.
    pub fn heuristics(&self) -> &[(String, String)] {
        choices_of_h(&self.declared).map_or(&[], |(choices, _)| choices)
    }
}

fn choices_of_h(declared: &[Declared]) -> Option<(&[(String, String)], &Value)> {
    declared.iter().filter(|option| option.name == H).find_map(|option| match &option.kind {
        Kind::Choice(choices) => Some((&choices[..], &option.value)),
        _ => None,
    })
}

/// If the registry has added heuristics to the puzzle: `h` with them among its choices, and the one that
/// it names. What the puzzle would not understand is taken out of `given`.
fn choose_heuristic(
    entries: &Entries,
    puzzle: &AnyPuzzle,
    given: &mut Vec<(String, Value)>,
) -> Result<Option<(Declared, Option<Heuristic>)>, OptionError> {
    let added = entries.heuristics.iter().filter(|(domain, _)| domain == puzzle.name());
    let added: Vec<_> =
        added.map(|(_, heuristic)| (&*heuristic.name, &*heuristic.summary, Some(heuristic))).collect();
    if added.is_empty() {
        return Ok(None);
    }
    let declared = Options::declared_by(|options| puzzle.configure(options));
    let (mut choices, default) = match choices_of_h(&declared) {
        Some((own, default)) => {
            (own.iter().map(|(name, summary)| (&**name, &**summary, None)).collect(), default.to_string())
        }
        None => (vec![(OWN, "The puzzle's own estimate", None)], OWN.into()),
    };
    let usual = added.iter().rfind(|added| added.2.is_some_and(|heuristic| heuristic.is_default));
    let default = usual.map_or(default, |usual| usual.0.into());
    let has_blind = choices.iter().any(|choice| choice.0 == BLIND);
    choices.retain(|own| added.iter().all(|added| !added.0.eq_ignore_ascii_case(own.0)));
    choices.extend(added);
    let mut options = Options::new(given.clone());
    let chosen = options.choice(H, &default, &choices, "The heuristic")?;
    if chosen.is_some() {
        given.retain(|(name, _)| name != H);
        given.extend(has_blind.then(|| (H.into(), Value::Text(BLIND.into()))));
    }
    Ok(Some((options.declared()[0].clone(), chosen.cloned())))
}
