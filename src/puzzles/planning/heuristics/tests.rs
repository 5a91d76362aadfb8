//! Each heuristic against its definition, worked out in the plainest way on random tasks.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::puzzles::Dice;
use crate::puzzles::planning::random::{random_task, successors, walk};
use crate::puzzles::planning::samples::least_cost;

/// The cost of the goal, where several facts cost what `join` makes of theirs.
fn by_fixed_point(task: &Task, values: &[u32], join: fn(u64, u64) -> u64) -> Option<u64> {
    let holding = (0..).zip(values).map(|(variable, &value)| (Fact { variable, value }, 0));
    let mut costs: BTreeMap<_, _> = holding.collect();
    let joined = |costs: &BTreeMap<Fact, u64>, facts: BTreeSet<&Fact>| {
        facts.into_iter().try_fold(0, |sum, fact| Some(join(sum, *costs.get(fact)?)))
    };
    loop {
        let before = costs.clone();
        for operator in task.operators.iter() {
            for effect in &operator.effects {
                let needed = operator.preconditions.iter().chain(&effect.conditions).collect();
                if let Some(cost) = joined(&costs, needed).map(|cost| cost + u64::from(operator.cost)) {
                    costs.entry(effect.fact).and_modify(|known| *known = cost.min(*known)).or_insert(cost);
                }
            }
        }
        if costs == before {
            return joined(&costs, task.goal.iter().collect());
        }
    }
}

#[test]
fn hmax_and_hadd_are_as_defined_and_a_relaxed_plan_lies_between_them() {
    let (mut dice, mut with_preferences) = (Dice::new(1), 0);
    for round in 0..300 {
        let task = random_task(&mut dice, 8, round % 2 == 0);
        let (mut max, mut add) = (Max::new(Relaxed::new(&task)), Additive::new(Relaxed::new(&task)));
        for values in walk(&task, &mut dice) {
            let (hmax, hadd) = (max.estimate(&values), add.estimate(&values));
            assert_eq!(hmax, by_fixed_point(&task, &values, u64::max), "{task:?}");
            assert_eq!(hadd, by_fixed_point(&task, &values, |a, b| a + b), "{task:?}");

            let mut preferred = Vec::new();
            let ff = add.relaxed_plan(&values, &mut preferred);
            // An operator counts once, though its conditional effects may need it twice.
            assert!(ff <= hadd && ff.is_some() == hadd.is_some(), "{task:?}");
            assert!(hmax <= ff || task.has_conditional_effects(), "{task:?}");
            let applicable = successors(&task, &values);
            assert!(preferred.iter().all(|operator| applicable.iter().any(|edge| edge.0 == *operator)));
            assert!(ff <= Some(0) || !preferred.is_empty(), "{task:?}");
            with_preferences += usize::from(!preferred.is_empty());
        }
    }
    assert!(with_preferences > 500, "{with_preferences}");
}

/// In tests, `check_cut` also holds each cut against the usual pass.
#[test]
fn lmcut_lies_between_hmax_and_the_least_cost() {
    let (mut dice, mut above_hmax) = (Dice::new(2), 0);
    for _ in 0..300 {
        let task = random_task(&mut dice, 6, false);
        let mut cuts = LandmarkCut::new(Relaxed::new(&task));
        for values in walk(&task, &mut dice).into_iter().step_by(3) {
            let (lmcut, hmax) = (cuts.estimate(&values), by_fixed_point(&task, &values, u64::max));
            assert!(hmax <= lmcut && hmax.is_some() == lmcut.is_some(), "{task:?}");
            let least = least_cost(&Task { start: values, ..task.clone() });
            assert!(least.is_none_or(|least| lmcut <= Some(least.into())), "{task:?}");
            above_hmax += usize::from(hmax < lmcut);
        }
    }
    assert!(above_hmax > 100, "{above_hmax}");
}
