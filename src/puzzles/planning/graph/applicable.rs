//! Finds the operators that apply in a state without trying them all.
//!
//! They are filed in a tree by the values that they need, as in Fast Downward. A switch costs as much as several tests
//! of whole preconditions, so the tree ends where few operators are left, and those are tested.

use std::collections::BTreeMap;

use super::packing::{Field, Layout, Packed};
use crate::puzzles::planning::task::{Fact, Task};
use crate::search::{Action, Limit, Meter};

/// A switch must spare about so many tests.
const WORTH_A_SWITCH: f64 = 6.0;
const MOST_LEVELS: usize = 8;

pub(super) struct Applicable<S: Packed> {
    /// With their preconditions.
    tested: Vec<(S::Facts, Action)>,
    /// Each has a branch for each value of a variable, up to the highest that is needed.
    switches: Vec<(Field, Vec<Option<Box<Self>>>)>,
}

impl<S: Packed> Applicable<S> {
    pub fn new(task: &Task, layout: &Layout, meter: &Meter) -> Result<Self, Limit> {
        Self::of(task, layout, (0..task.operators.len() as Action).collect(), &[], meter)
    }

    /// Calls `found` with each operator that applies.
    #[inline(always)]
    pub fn each(&self, state: &S, found: &mut impl FnMut(Action)) {
        self.test(state, found);
        if !self.switches.is_empty() {
            self.switch(state, found);
        }
    }

    fn switch(&self, state: &S, found: &mut impl FnMut(Action)) {
        for (field, branches) in &self.switches {
            if let Some(Some(branch)) = branches.get(field.read(state.as_ref()) as usize) {
                branch.each(state, found);
            }
        }
    }

    /// The tests come first, so that none is a branch to mispredict.
    #[inline(always)]
    fn test(&self, state: &S, found: &mut impl FnMut(Action)) {
        for group in self.tested.chunks(64) {
            let mut passed =
                group.iter().rfold(0, |passed, (needs, _)| passed << 1 | u64::from(state.has(needs)));
            while passed != 0 {
                found(group[passed.trailing_zeros() as usize].1);
                passed &= passed - 1;
            }
        }
    }

    /// The tree of some operators, below switches on the variables `above`.
    fn of(
        task: &Task,
        layout: &Layout,
        operators: Vec<Action>,
        above: &[u32],
        meter: &Meter,
    ) -> Result<Self, Limit> {
        let needs = |operator: Action| task.operators[operator as usize].preconditions.iter().copied();
        let open = |operator| {
            needs(operator).filter(|fact| above.len() < MOST_LEVELS && !above.contains(&fact.variable))
        };
        // The chance that a state lacks a fact, were its values random.
        let rarity = |variable: u32| 1.0 - 1.0 / task.variables[variable as usize].values.len() as f64;
        let mut spared = BTreeMap::new();
        for fact in operators.iter().flat_map(|&operator| open(operator)) {
            *spared.entry(fact.variable).or_insert(0.0) += rarity(fact.variable);
        }
        let (mut tested, mut groups) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for operator in operators {
            match open(operator).max_by(|a, b| spared[&a.variable].total_cmp(&spared[&b.variable])) {
                Some(Fact { variable, value }) => groups.entry(variable).or_default().push((value, operator)),
                None => tested.push(operator),
            }
        }
        let mut switches = Vec::new();
        for (variable, mut group) in groups {
            if group.len() as f64 * rarity(variable) < WORTH_A_SWITCH {
                tested.extend(group.into_iter().map(|(_, operator)| operator));
                continue;
            }
            meter.check_time()?;
            group.sort_unstable();
            let (above, mut branches) = ([above, &[variable]].concat(), Vec::new());
            for alike in group.chunk_by(|a, b| a.0 == b.0) {
                branches.resize_with(alike[0].0 as usize, || None);
                let operators = alike.iter().map(|&(_, operator)| operator).collect();
                branches.push(Some(Box::new(Self::of(task, layout, operators, &above, meter)?)));
            }
            switches.push((layout.fields[variable as usize], branches));
        }
        tested.sort_unstable();
        let tested =
            tested.into_iter().map(|operator| (layout.facts::<S>(needs(operator)), operator)).collect();
        Ok(Self { tested, switches })
    }
}
