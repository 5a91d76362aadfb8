//! The landmark-cut heuristic (Helmert and Domshlak, 2009).
//!
//! Under hmax, each action has a *supporter*: the costliest fact that it needs. The *goal zone* holds the facts from which
//! free actions lead to the goal, from supporter to added fact. The *cut* is the actions that enter the zone from what the
//! state reaches outside it. Every plan has one of them, so the least of their costs is counted and taken off them all.
//! That repeats until the goal is free.
//!
//! The usual way to the cut is a pass over all that the state reaches. But no fact of the zone is cheaper than the goal,
//! so a cheaper one is reached outside it, and only the other supporters need a search, backwards to a cheaper one.

use super::frontier::Frontier;
use super::max::Max;
use super::relaxed::Relaxed;
use crate::search::Cost;

/// The supporter of an action that never applies.
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Unknown,
    GoalZone,
    /// Reached outside the zone.
    Before,
    /// Not reached so, or being searched from.
    Behind,
}

pub(super) struct LandmarkCut {
    max: Max,
    /// By action: the cost that is left, and the supporter.
    costs: Vec<Cost>,
    supporters: Vec<u32>,
    /// By action, whether it adds a fact of the zone; and those that do.
    enters_zone: Vec<bool>,
    entering: Vec<u32>,
    cut: Vec<u32>,
    /// By fact; and the facts that have one.
    sides: Vec<Side>,
    marked: Vec<u32>,
}

impl LandmarkCut {
    pub fn new(task: Relaxed) -> Self {
        let (actions, sides) = (task.costs.len(), vec![Side::Unknown; task.facts]);
        let (entering, cut, marked) = Default::default();
        let (costs, supporters, enters_zone) =
            (task.costs.clone(), vec![NONE; actions], vec![false; actions]);
        Self { max: Max::new(task), costs, supporters, enters_zone, entering, cut, sides, marked }
    }

    pub fn estimate(&mut self, values: &[u32]) -> Option<u64> {
        self.costs.copy_from_slice(&self.max.task.costs);
        self.supporters.fill(NONE);
        self.max.explore(values, false, |action, fact| self.supporters[action as usize] = fact)?;
        let mut total = 0;
        while self.cost_of(Relaxed::GOAL) > 0 {
            self.mark_goal_zone();
            self.find_cut();
            #[cfg(test)]
            self.check_cut(values);
            let least = self.cut.iter().map(|&action| self.costs[action as usize]).min();
            let least = least.expect("the state reaches the goal, and is not in its zone");
            total += u64::from(least);
            self.cheapen_cut(least);
        }
        Some(total)
    }

    #[inline(always)]
    fn cost_of(&self, fact: u32) -> u64 {
        self.max.frontier.costs[fact as usize]
    }

    fn mark_goal_zone(&mut self) {
        self.marked.drain(..).for_each(|fact| self.sides[fact as usize] = Side::Unknown);
        self.entering.drain(..).for_each(|action| self.enters_zone[action as usize] = false);
        self.sides[Relaxed::GOAL as usize] = Side::GoalZone;
        self.marked.push(Relaxed::GOAL);
        let mut done = 0;
        while let Some(&fact) = self.marked.get(done) {
            done += 1;
            for &action in &self.max.task.added_by[fact] {
                let supporter = self.supporters[action as usize];
                if supporter == NONE || std::mem::replace(&mut self.enters_zone[action as usize], true) {
                    continue;
                }
                self.entering.push(action);
                if self.costs[action as usize] == 0 && self.sides[supporter as usize] == Side::Unknown {
                    self.sides[supporter as usize] = Side::GoalZone;
                    self.marked.push(supporter);
                }
            }
        }
    }

    fn find_cut(&mut self) {
        let goal = self.cost_of(Relaxed::GOAL);
        self.cut.clear();
        for place in 0..self.entering.len() {
            let action = self.entering[place];
            let supporter = self.supporters[action as usize];
            let is_before = self.cost_of(supporter) < goal
                || match self.sides[supporter as usize] {
                    Side::Unknown => self.search_back(supporter, goal),
                    side => side == Side::Before,
                };
            if is_before {
                self.cut.push(action);
            }
        }
    }

    /// Whether the state reaches a fact outside the zone. If not, that holds of every fact that the search meets.
    fn search_back(&mut self, from: u32, goal: u64) -> bool {
        let first = self.marked.len();
        self.sides[from as usize] = Side::Behind;
        self.marked.push(from);
        let mut done = first;
        while let Some(&fact) = self.marked.get(done) {
            done += 1;
            for &action in &self.max.task.added_by[fact] {
                let supporter = self.supporters[action as usize];
                if supporter == NONE || self.enters_zone[action as usize] {
                    continue;
                }
                let side = self.sides[supporter as usize];
                if self.cost_of(supporter) < goal || side == Side::Before {
                    self.marked.drain(first + 1..).for_each(|fact| self.sides[fact as usize] = Side::Unknown);
                    self.sides[from as usize] = Side::Before;
                    return true;
                } else if side == Side::Unknown {
                    self.sides[supporter as usize] = Side::Behind;
                    self.marked.push(supporter);
                }
            }
        }
        false
    }

    /// Takes an amount off the actions of the cut, and brings hmax and the supporters up to date.
    fn cheapen_cut(&mut self, amount: Cost) {
        let Max { task, frontier, .. } = &mut self.max;
        // A supporter's cost may fall within this loop, and another fact then be the costliest.
        let update = |frontier: &mut Frontier, supporters: &mut [u32], cost: Cost, action: u32| {
            let mut supporter = supporters[action as usize];
            let mut highest = frontier.costs[supporter as usize];
            for &fact in &task.needs[action] {
                let cost = frontier.costs[fact as usize];
                (supporter, highest) = if cost > highest { (fact, cost) } else { (supporter, highest) };
            }
            supporters[action as usize] = supporter;
            task.adds[action].iter().for_each(|&added| _ = frontier.offer(added, highest + u64::from(cost)));
        };
        for &action in &self.cut {
            self.costs[action as usize] -= amount;
            update(frontier, &mut self.supporters, self.costs[action as usize], action);
        }
        while let Some((fact, _)) = frontier.pop() {
            for &action in &task.needed_by[fact] {
                if self.supporters[action as usize] == fact {
                    update(frontier, &mut self.supporters, self.costs[action as usize], action);
                }
            }
        }
    }
}

#[cfg(test)]
impl LandmarkCut {
    /// Holds the cut against the usual pass from the state.
    fn check_cut(&self, values: &[u32]) {
        use std::collections::BTreeSet;

        let task = &self.max.task;
        let (mut waiting, mut reached, mut cut) =
            (Vec::from_iter(task.holding(values)), BTreeSet::new(), BTreeSet::new());
        while let Some(fact) = waiting.pop() {
            let is_new = reached.insert(fact);
            for &action in task.needed_by[fact]
                .iter()
                .filter(|&&action| is_new && self.supporters[action as usize] == fact)
            {
                if task.adds[action].iter().any(|&added| self.sides[added as usize] == Side::GoalZone) {
                    cut.insert(action);
                } else {
                    waiting.extend(&task.adds[action]);
                }
            }
        }
        assert_eq!(BTreeSet::from_iter(self.cut.iter().copied()), cut);
    }
}
