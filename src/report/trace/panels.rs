//! A trace's plots, gathered step by step. Each member has axes of its own, since the priorities of two have
//! nothing to do with each other.

use serde::Serialize;

use super::plot::{Columns, Plot, Series};
use super::{Expansion, TracedRun};
use crate::text::{plural, printable};

pub(super) struct Panels {
    pub columns: Columns,
    /// By member, and then for all that belongs to none.
    owners: Vec<Owner>,
}

struct Owner {
    member: Option<String>,
    steps: usize,
    costs: [Series; 2],
    priority: [Series; 1],
}

#[derive(Serialize)]
pub(super) struct Panel {
    member: Option<String>,
    count: String,
    costs: Option<Plot>,
    priority: Option<Plot>,
}

impl Panels {
    pub fn new(run: &TracedRun) -> Self {
        let columns = Columns::of(run.recorded);
        let owner = |member| Owner {
            member,
            steps: 0,
            costs: ["g", "h"].map(|name| columns.series(name)),
            priority: [columns.series("priority")],
        };
        let members = run.members.iter().map(|name| Some(printable(name)));
        Self { columns, owners: members.chain([None]).map(owner).collect() }
    }

    /// `step` counts from 0.
    pub fn add(&mut self, step: usize, Expansion { g, h, priority, member, .. }: Expansion) {
        let place = member.unwrap_or(self.owners.len() - 1);
        let owner = &mut self.owners[place];
        owner.steps += 1;
        owner.costs[0].add(step, g.into());
        owner.costs[1].add(step, h.into());
        priority.inspect(|&priority| owner.priority[0].add(step, priority));
    }

    pub fn draw(&self) -> Vec<Panel> {
        let panel = |owner: &Owner| Panel {
            member: owner.member.clone(),
            count: plural(owner.steps, "step"),
            costs: self.columns.plot(&owner.costs, Some(0.0)),
            priority: self.columns.plot(&owner.priority, None),
        };
        self.owners.iter().filter(|owner| owner.member.is_some() || owner.steps > 0).map(panel).collect()
    }
}
