//! A new priority function. Try `solve BOARD --strategy 'portfolio(members=[guided, astar])'`.

use searchlab::search::{About, BestFirst, Model, Pausable, Run, Started};
use searchlab::{OptionError, Options, Registry};

pub(crate) struct Guided(Model);

impl Pausable for Guided {
    fn about() -> About {
        About::new("guided", "Weighted A*, less twice the model's score of the last move")
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        Model::read(options, "built-in").map(Self)
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        let priority = |g, h, score: &[f32]| g + 2.0 * h - 2.0 * f64::from(score[0]);
        BestFirst::by(run, priority).with(self.0.scorer(run)?).satisficing().start(run)
    }
}

fn main() -> std::process::ExitCode {
    searchlab::main(Registry::default().strategy::<Guided>())
}
