//! A planning task in SAS+: variables with a few values each, and operators that change them.

use std::sync::Arc;

use crate::search::Cost;

/// A task. Its variables and operators are known by their places, and cloning it copies neither.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    /// There is at least one.
    pub variables: Arc<[Variable]>,
    /// An operator's place is its [`Action`](crate::search::Action).
    pub operators: Arc<[Operator]>,
    /// Each variable's value at first.
    pub start: Vec<u32>,
    /// What must hold at the end, with at most one fact for a variable.
    pub goal: Vec<Fact>,
    /// Sets of facts of which no two are said to hold at once. No search here relies on them.
    pub mutex_groups: Arc<[Vec<Fact>]>,
}

/// A part of a state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    /// As in `var0`.
    pub name: String,
    /// What each value means, as in `Atom at(ball1, rooma)`. There is at least one.
    pub values: Vec<String>,
}

/// That a variable has a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fact {
    /// Its place in [`Task::variables`].
    pub variable: u32,
    /// Its place in [`Variable::values`].
    pub value: u32,
}

/// A ground action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Operator {
    /// Without its brackets. Others may have the same.
    pub name: String,
    /// What must hold for it to apply, in order of variable and with at most one fact for each.
    pub preconditions: Vec<Fact>,
    /// Where two set one variable, the later counts.
    pub effects: Vec<Effect>,
    /// It is 1, unless the task's metric gives costs.
    pub cost: Cost,
}

/// A change that an operator makes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effect {
    /// It happens only if these hold before the operator. They are in order, with at most one for a variable.
    pub conditions: Vec<Fact>,
    /// What holds afterwards.
    pub fact: Fact,
}

impl Task {
    /// Whether every operator costs 1.
    pub fn has_unit_costs(&self) -> bool {
        self.operators.iter().all(|operator| operator.cost == 1)
    }

    /// A fact as people read it: `at(ball1, rooma)`, `not free(left)` or `var3 = <none of those>`.
    pub fn describe(&self, fact: Fact) -> String {
        let Variable { name, values } = &self.variables[fact.variable as usize];
        let value = &values[fact.value as usize];
        match value.split_once(' ') {
            Some(("Atom", atom)) => atom.into(),
            Some(("NegatedAtom", atom)) => format!("not {atom}"),
            _ => format!("{name} = {value}"),
        }
    }

    /// Whether a fact only says that some atoms are false.
    pub(super) fn is_denial(&self, fact: Fact) -> bool {
        let value = &self.variables[fact.variable as usize].values[fact.value as usize];
        value.starts_with("NegatedAtom ") || value == "<none of those>"
    }

    /// Whether any effect depends on the state.
    pub fn has_conditional_effects(&self) -> bool {
        self.operators
            .iter()
            .flat_map(|operator| &operator.effects)
            .any(|effect| !effect.conditions.is_empty())
    }
}
