//! Committed beam search: narrow beams that each keep to one plan, then other plans and wider beams.

use super::beam::{Beam, MAX_WIDTH};
use crate::options::{OptionError, Options};
use crate::search::novelty::read_penalty;
use crate::search::ranking::Bonus;
use crate::search::{About, Cost, Ending, Limit, Run, Strategy, Weight};

const FIRST_WIDTH: usize = 16;
const WIDENING: usize = 4;

pub(crate) struct CommittedBeam {
    max_width: usize,
    plans: usize,
    weight: Weight,
    novelty_penalty: Cost,
    bonus: Bonus,
}

impl Strategy for CommittedBeam {
    fn about() -> About {
        About::new(
            "committed-beam",
            "Beams that commit to one plan, falling back to other plans and wider beams",
        )
        .incomplete()
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        Ok(Self {
            max_width: options.number(
                "width",
                1024,
                1..=MAX_WIDTH,
                "The widest beam; widths go 16, 64, 256, … up to it",
            )?,
            plans: options.number("plans", 4, 1..=1000, "Plans tried at each width")?,
            weight: Weight::read(options, 3.0)?,
            novelty_penalty: read_penalty(options, 8)?,
            bonus: Bonus::read(options)?,
        })
    }

    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        // Each width ends with a beam that commits to nothing, in case every plan tried is a bad one.
        let plans: Vec<_> =
            run.plans(&run.start()).into_iter().take(self.plans).map(Some).chain([None]).collect();
        let wider = |&width: &usize| (width < self.max_width).then(|| self.max_width.min(width * WIDENING));
        for width in std::iter::successors(Some(self.max_width.min(FIRST_WIDTH)), wider) {
            let beam =
                Beam { width, weight: self.weight, novelty_penalty: self.novelty_penalty, bonus: self.bonus };
            for (number, &plan) in (1..).zip(&plans) {
                let ending = beam.sweep(run, plan)?;
                if run.findings().solution.is_some() || ending == Ending::Exhausted {
                    run.note(plan.map_or(format!("no plan, width {width}"), |_| {
                        format!("plan {number}, width {width}")
                    }));
                    return Ok(ending);
                }
            }
        }
        Ok(Ending::Stopped)
    }
}
