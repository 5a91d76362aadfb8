//! A trace's plots, gathered step by step. Each member has axes of its own, since the priorities of two have
//! nothing to do with each other.

use anyhow::Result;
use serde_json::{Value, json};

use super::traced_run::TracedRun;
use crate::report::charts::steps::{self, Line};
use crate::search::{Scale, Step};
use crate::text::{decimal, plural, printable};

/// By member, and then for all that belongs to none.
pub(super) struct Panels(Vec<Owner>);

struct Owner {
    member: Option<String>,
    factor: Option<f64>,
    /// Whether f has come halfway from the bound to the factor times that. If not, that line would flatten the rest.
    nears_allowed: bool,
    steps: usize,
    /// f, the lower bound, the factor times that, and f on the path.
    bounds: [Line; 4],
    costs: [Line; 2],
    priority: [Line; 1],
}

impl Panels {
    pub fn new(run: &TracedRun) -> Self {
        let line = |name: &str, colour| Line::new(name, colour, run.recorded);
        let owner = |member: Option<usize>| {
            let factor = run.factors.get(&member).copied().filter(|&factor| factor > 1.0);
            let allowed = format!("{} × lower bound", decimal(factor.unwrap_or(1.0), 3));
            Owner {
                member: member.map(|index| printable(&run.members[index])),
                factor,
                nears_allowed: false,
                steps: 0,
                bounds: [
                    line("f", 0),
                    line("Lower bound", 1),
                    line(&allowed, 4),
                    line("On the solution’s path", 2).of_marks(),
                ],
                costs: [line("g, the cost so far", 5), line("h, the estimate", 3)],
                priority: [line("Priority", 6)],
            }
        };
        Self((0..run.members.len()).map(Some).chain([None]).map(owner).collect())
    }

    /// `index` counts from 0.
    pub fn add(&mut self, index: usize, step: Step, scale: Scale) {
        let Step { g, h, priority, member, bound, on_path, .. } = step;
        let place = member.unwrap_or(self.0.len() - 1);
        let Owner { factor, nears_allowed, steps, bounds, costs, priority: order, .. } = &mut self.0[place];
        *steps += 1;
        let (g, h, bound) = (scale.real(g), scale.real(h), bound.map(|bound| scale.real(bound)));
        let allowed = factor.zip(bound).map(|(factor, bound)| factor * bound);
        *nears_allowed |= bound.zip(allowed).is_some_and(|(bound, allowed)| g + h >= bound.midpoint(allowed));
        let values = [Some(g + h), bound, allowed, on_path.then_some(g + h), Some(g), Some(h), priority];
        for (line, value) in bounds.iter_mut().chain(costs).chain(order).zip(values) {
            value.inspect(|&value| line.add(index, value));
        }
    }

    pub fn draw(mut self) -> Result<Vec<Value>> {
        for owner in self.0.iter_mut().filter(|owner| !owner.nears_allowed) {
            owner.bounds[2] = Line::new("", 0, 0);
        }
        // A search from both ends has one member, and the rest is its other side.
        if let [Owner { member: Some(side), .. }, rest] = &mut self.0[..]
            && side == "backward"
        {
            rest.member = Some("forward".into());
            self.0.reverse();
        }
        let panel = |owner: &Owner| {
            let mut charts = Vec::new();
            for (title, lines) in [
                (
                    if owner.bounds[1].is_empty() { "f, with no proven bound" } else { "f and the bound" },
                    &owner.bounds[..],
                ),
                ("g and h", &owner.costs),
                ("Priority", &owner.priority),
            ] {
                charts.extend(steps::draw(lines, title)?.map(|chart| (title, chart)));
            }
            Ok(json!({"member": owner.member, "count": plural(owner.steps, "step"), "charts": charts}))
        };
        self.0.iter().filter(|owner| owner.member.is_some() || owner.steps > 0).map(panel).collect()
    }
}
