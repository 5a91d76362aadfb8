//! Committed beam search: narrow beams that each keep to one plan, then other plans and wider beams.

use searchlab::search::{About, Ending, Limit, Novelty, Pausable, Plan, Run, Search, Started, Weight};
use searchlab::{OptionError, Options};

use super::beam::{MAX_WIDTH, Pass, Ranking};

const FIRST_WIDTH: usize = 16;
const WIDENING: usize = 4;

/// `committed-beam`
pub struct CommittedBeam {
    max_width: usize,
    plans: usize,
    ranking: Ranking,
}

impl Pausable for CommittedBeam {
    fn about() -> About {
        About::new(
            "committed-beam",
            "Beams that commit to one plan, falling back to other plans and wider beams",
        )
        .incomplete()
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        let help = "The widest beam; widths go 16, 64, 256, … up to it";
        Ok(Self {
            max_width: options.number("width", 1024, 1..=MAX_WIDTH, help)?,
            plans: options.number("plans", 4, 1..=1000, "Plans tried at each width")?,
            ranking: Ranking::read(Weight::read(options, 3.0)?, Novelty::read_penalty(options, 8)?, options)?,
        })
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        let mut plans = run.plans(&run.start());
        plans.truncate(self.plans);
        let width = self.max_width.min(FIRST_WIDTH);
        let pass = Pass::new(run, &self.ranking, width)?;
        let mut passes = Passes { pass, plans, plan: 0, width, max_width: self.max_width };
        passes.begin(run)?;
        Ok(Box::new(passes))
    }
}

struct Passes<'a> {
    pass: Pass<'a>,
    plans: Vec<Plan>,
    /// One past the last plan is a beam that commits to nothing, in case every plan tried is a bad one.
    plan: usize,
    width: usize,
    max_width: usize,
}

impl Passes<'_> {
    fn begin(&mut self, run: &mut Run<'_>) -> Result<(), Limit> {
        run.count("beams", 1);
        self.pass.restart(run, self.width, self.plans.get(self.plan).copied())
    }
}

impl Search for Passes<'_> {
    /// A turn ends early with the beam that is under way.
    fn resume(&mut self, run: &mut Run<'_>, expansions: u64) -> Result<Option<Ending>, Limit> {
        let Some(ending) = self.pass.resume(run, expansions)? else { return Ok(None) };
        let has_plan = self.plan < self.plans.len();
        if self.pass.has_found || ending == Ending::Exhausted {
            let plan = if has_plan { format!("plan {}", self.plan + 1) } else { "no plan".into() };
            run.note(format!("{plan}, width {}", self.width));
            return Ok(Some(ending));
        } else if has_plan {
            self.plan += 1;
        } else if self.width < self.max_width {
            (self.plan, self.width) = (0, self.max_width.min(self.width * WIDENING));
        } else {
            return Ok(Some(Ending::Stopped));
        }
        self.begin(run).map(|()| None)
    }
}
