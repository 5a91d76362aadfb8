//! Search in the order of a learned policy. The model only reorders moves, so the search is complete.
//! A network is slow, so by default it has a partner that needs no model.

use searchlab::search::{
    About, BestFirst, Cost, Member, Model, Novelty, Pausable, Policy, PolicyOrder, Run, Started,
};
use searchlab::{OptionError, Options};

use super::partner::Partnered;

/// `ranked`
pub struct Ranked {
    model: Model,
    order: PolicyOrder,
    temperature: f32,
    /// In nats.
    penalty: Cost,
    partner: Option<Member>,
}

/// Priorities are rounded to this many steps a nat.
const STEPS: f32 = 8.0;

impl Pausable for Ranked {
    fn about() -> About {
        About::new("ranked", "Likeliest path first under a model's policy (PHS*), with novelty").best_first()
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        let orders = [
            ("phs", "PHS*, with the puzzle's estimate", PolicyOrder::Phs),
            ("levin", "Levin tree search: by the policy and g alone", PolicyOrder::Levin),
            ("value", "PHS*, with a network's own estimate of the moves left", PolicyOrder::Value),
        ];
        let model = Model::read(options, Model::BUILT_IN)?;
        // A network needs less help out of a dead end than a linear model does.
        let (penalty, order) = if model.is_network() { (2, "value") } else { (3, "phs") };
        Ok(Self {
            penalty: Novelty::read_penalty(options, penalty)?,
            order: options.choice(
                "order",
                order,
                &orders,
                "Which path goes first; for a network the default is value, with novelty=2",
            )?,
            temperature: Policy::read_temperature(options, &model)?,
            partner: read_partner(options, &model)?,
            model,
        })
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        let order = |_, _, values: &[f32]| {
            let nats = values[0] + (self.penalty * Novelty::doublings(values[1] as u32)) as f32;
            ((STEPS * nats) as u64, 0)
        };
        let policy = Policy::new(self.model.scorer(run)?, run.meter()).at_temperature(self.temperature);
        let search = BestFirst::by_wide(run, order)
            .with(policy.ordered(self.order))
            .with(Novelty::new(run.meter()))
            .satisficing()
            .start(run)?;
        Ok(match &self.partner {
            Some(partner) => Box::new(Partnered::new(search, partner)),
            None => search,
        })
    }
}

fn read_partner(options: &mut Options, model: &Model) -> Result<Option<Member>, OptionError> {
    let partners = [
        ("none", "Every expansion follows the model; use this to compare models", None),
        ("diving", "`diving` joins a long search, with a growing share of the expansions", Some("diving")),
    ];
    let usual = if model.is_network() { "diving" } else { "none" };
    let help = "A search with no model that takes turns with it; for a network the default is diving";
    let partner = options.choice("partner", usual, &partners, help)?;
    // Stored rows that name no partner had none.
    if partner.is_none() {
        options.imply_last();
    }
    partner.map(|spec| Member::named(options, spec)).transpose()
}
