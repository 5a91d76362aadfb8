//! The subtrees and plateaus in which a search wasted most, as docs/tracing.md defines them.
//! Both are ranked by their wasted steps, and then by their first step.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::Serialize;

/// Of each kind.
const NAMED: usize = 5;

/// A step, as a node of the search tree.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    /// An earlier step, from 1.
    pub parent: Option<u32>,
    pub h: u32,
    pub member: Option<u32>,
    pub standing: Standing,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Standing {
    Path,
    /// On the path of a solution that was beaten later.
    Earlier,
    /// Where a search begins, and on no path.
    Start,
    Wasted,
}

#[derive(Serialize)]
pub(super) struct Waste {
    steps: usize,
    subtrees: Vec<Group>,
    plateaus: Vec<Group>,
}

/// Steps of one member, counted from 1.
#[derive(Serialize)]
struct Group {
    member: Option<u32>,
    first: u32,
    last: u32,
    least_h: u32,
    wasted: u32,
}

impl Group {
    fn starting(step: u32, visit: &Visit) -> Self {
        Self { member: visit.member, first: step, last: step, least_h: visit.h, wasted: 0 }
    }

    fn add(&mut self, step: u32, visit: &Visit) {
        (self.last, self.least_h) = (step, self.least_h.min(visit.h));
        self.wasted += u32::from(visit.standing == Standing::Wasted);
    }
}

pub(super) fn of(visits: &[Visit]) -> Waste {
    let steps = visits.iter().filter(|visit| visit.standing == Standing::Wasted).count();
    Waste { steps, subtrees: largest(subtrees(visits)), plateaus: largest(plateaus(visits)) }
}

fn subtrees(visits: &[Visit]) -> Vec<Group> {
    let (mut subtrees, mut subtree_of) = (Vec::new(), Vec::<Option<u32>>::new());
    for (step, visit) in (1..).zip(visits) {
        let subtree = (visit.standing == Standing::Wasted).then(|| {
            visit.parent.and_then(|parent| subtree_of[parent as usize - 1]).unwrap_or_else(|| {
                subtrees.push(Group::starting(step, visit));
                subtrees.len() as u32 - 1
            })
        });
        subtree.inspect(|&subtree| subtrees[subtree as usize].add(step, visit));
        subtree_of.push(subtree);
    }
    subtrees
}

fn plateaus(visits: &[Visit]) -> Vec<Group> {
    let (mut ended, mut present) = (Vec::new(), HashMap::new());
    for (step, visit) in (1..).zip(visits) {
        let plateau = present.entry(visit.member).or_insert_with(|| Group::starting(step, visit));
        if visit.h < plateau.least_h {
            ended.push(std::mem::replace(plateau, Group::starting(step, visit)));
        }
        plateau.add(step, visit);
    }
    ended.into_iter().chain(present.into_values()).filter(|plateau| plateau.last > plateau.first).collect()
}

fn largest(mut groups: Vec<Group>) -> Vec<Group> {
    groups.sort_by_key(|group| (Reverse(group.wasted), group.first));
    groups.into_iter().filter(|group| group.wasted > 0).take(NAMED).collect()
}

#[cfg(test)]
mod tests {
    use super::Standing::{Earlier, Path, Start, Wasted};
    use super::*;

    /// Steps with their h. Member 1 makes steps 6, 7 and 11.
    ///
    /// ```text
    /// 1 path 5 ─┬─ 2 h4 ─┬─ 3 h4 ─── 9 path 2 ─── 12 h1
    ///           │        └─ 5 h6 ─── 10 h3
    ///           └─ 4 earlier 5 ─── 8 h4
    /// 6 start 3 ─── 7 h3 ─── 11 h9
    /// ```
    #[test]
    fn subtrees_stop_at_a_path_and_each_member_has_its_own_plateaus() {
        let parents = [0, 1, 2, 1, 2, 0, 6, 4, 3, 5, 7, 9];
        let estimates = [5, 4, 4, 5, 6, 3, 3, 4, 2, 3, 9, 1];
        let visit = |step: usize| Visit {
            parent: Some(parents[step - 1]).filter(|&parent| parent > 0),
            h: estimates[step - 1],
            member: Some([6, 7, 11].contains(&step).into()),
            standing: match step {
                1 | 9 => Path,
                4 => Earlier,
                6 => Start,
                _ => Wasted,
            },
        };
        let waste = of(&(1..=12).map(visit).collect::<Vec<_>>());
        let rows = |groups: &[Group]| -> Vec<_> {
            groups.iter().map(|group| [group.first, group.last, group.least_h, group.wasted]).collect()
        };
        assert_eq!(waste.steps, 8);
        assert_eq!(rows(&waste.subtrees), [[2, 10, 3, 4], [7, 11, 3, 2], [8, 8, 4, 1], [12, 12, 1, 1]]);
        assert_eq!(rows(&waste.plateaus), [[2, 8, 4, 4], [6, 11, 3, 2], [9, 10, 2, 1]]);
    }
}
