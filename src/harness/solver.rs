//! One run: a configured strategy on one instance, under limits.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use cpu_time::ThreadTime;

use super::Attempt;
use super::attempt::{Halt, Times};
use crate::options::{OptionError, Options};
use crate::puzzles::{Instance, Settings};
use crate::ranker::Scorer;
use crate::search::{Findings, Guarantees, Limit, Limits, Meter, Ranking, Run, Space, Strategy, shorten};

/// A strategy and a puzzle with all their options set, from [`Registry::solver`](crate::Registry::solver).
pub struct Solver {
    /// The `strategy` column.
    pub(crate) label: String,
    /// The `options` column.
    pub(crate) options: String,
    pub(crate) domain: &'static str,
    pub(super) method: Arc<Method>,
    pub(super) settings: Settings,
    pub(super) scorer: Option<Scorer>,
}

/// Ends the `options` column with the hash of a model, whose file can change under one name.
pub(super) const WEIGHTS: &str = "; weights=";

/// The part of a solver that knows no puzzle.
pub(super) struct Method {
    pub strategy: Box<dyn Strategy>,
    pub shorten: bool,
}

impl Method {
    pub fn shared_options(options: &mut Options) -> Result<bool, OptionError> {
        options.flag("shorten", false, "Spend a little more search on shortening the solution")
    }

    fn apply(&self, run: &mut Run<'_>) -> Result<(), Limit> {
        run.conduct(&*self.strategy)?;
        if self.shorten { shorten(run) } else { Ok(()) }
    }
}

impl Solver {
    /// Searches one instance of this solver's puzzle. A panic becomes an `error` outcome.
    pub fn run(&self, instance: &Instance, limits: Limits) -> Attempt {
        self.run_seeded(instance, limits, 0)
    }

    /// What the graph that this solver searches preserves of an instance.
    pub(crate) fn guarantees(&self, instance: &Instance) -> Result<Guarantees, Limit> {
        Ok(instance.puzzle.space(&self.settings, &Meter::new(Limits::default()))?.guarantees())
    }

    pub(crate) fn space(&self, instance: &Instance, meter: &Meter) -> Result<Space, Limit> {
        instance.puzzle.space(&self.settings, meter)
    }

    /// The hash of the model in an `options` column.
    pub(crate) fn weights_in(options: &str) -> Option<&str> {
        options.rsplit_once(WEIGHTS)?.1.split(';').next()
    }

    fn ranking(&self, space: &Space, meter: &Meter) -> Result<Option<Ranking>, Limit> {
        let Some(Scorer { feature_count, score, .. }) = &self.scorer else { return Ok(None) };
        Ok(space.features(meter)?.map(|features| Ranking::new(features, *feature_count, score.clone())))
    }

    pub(crate) fn run_seeded(&self, instance: &Instance, limits: Limits, seed: u64) -> Attempt {
        self.run_to_limit(instance, limits, seed).0
    }

    /// Also says which limit ended the run, which a `solved` attempt does not.
    pub(crate) fn run_to_limit(
        &self,
        instance: &Instance,
        limits: Limits,
        seed: u64,
    ) -> (Attempt, Option<Limit>) {
        let (meter, cpu) = (Meter::new(limits), ThreadTime::now());
        let (mut findings, mut setup) = (Findings::default(), None);
        let ended = catch_unwind(AssertUnwindSafe(|| {
            assert_eq!(self.domain, instance.domain, "the solver was made for another puzzle");
            let space = self.space(instance, &meter)?;
            let ranking = self.ranking(&space, &meter)?;
            setup = Some(meter.elapsed());
            let replay =
                |solution: &str| instance.replay(solution).map_err(|rejection| rejection.to_string());
            self.method
                .apply(&mut Run::new(space, meter.clone(), seed, &replay, &mut findings).ranked_by(ranking))
        }));
        let halt = match ended {
            Ok(Ok(())) => Halt::Ended,
            Ok(Err(limit)) => Halt::Limit(limit),
            Err(panic) => Halt::Panic(message_of(&*panic)),
        };
        let (cpu, wall) = (cpu.elapsed(), meter.elapsed());
        let limit = if let Halt::Limit(limit) = halt { Some(limit) } else { None };
        (Attempt::new(findings, halt, meter.read(), Times { wall, cpu, setup: setup.unwrap_or(wall) }), limit)
    }
}

fn message_of(panic: &dyn Any) -> String {
    let text =
        panic.downcast_ref::<String>().map(String::as_str).or_else(|| panic.downcast_ref::<&str>().copied());
    text.unwrap_or("no message").to_owned()
}
