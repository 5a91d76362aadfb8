//! An instance's graph outside any run, for those who learn a heuristic from it.

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use super::graph::Graph;
use super::lookup::Registry;
use super::scope::label;
use crate::error::Error;
use crate::options::{OptionError, Spec};
use crate::puzzles::{Instance, KeyReader, Positions, as_typed};
use crate::search::{Limits, Meter, Scale, Space, Successors, Word, check_interruption};

/// The states and edges that a search of one instance would see. Nothing is counted or limited.
pub struct Explorer {
    instance: Instance,
    meter: Meter,
    forward: Space,
    /// Or why there is none.
    backward: Result<Space, &'static str>,
}

impl Registry {
    /// `options` are the puzzle's, written as in a SPEC. Unless they set `h`, no tables are built for an estimate.
    pub fn explorer(&self, instance: Instance, options: &str) -> Result<Explorer, Error> {
        let puzzle = self.find_puzzle(instance.domain())?;
        let spec: Spec = format!("{}({options})", puzzle.name()).parse()?;
        let graph = Graph::configure_blind(&self.entries, puzzle, &spec.options)?;
        label(&spec, &[], [&graph])?;
        let meter = Meter::new(Limits::default());
        let no_room = |_| OptionError::new("there is not enough memory for its graph");
        let forward = graph.space(&instance, &meter).map_err(no_room)?;
        let backward = match puzzle.why_irreversible(&graph.settings) {
            Some(cause) => Err(cause),
            None => instance.reversed(&graph.settings, &meter).map_err(no_room)?.ok_or("it has no one goal"),
        };
        Ok(Explorer { instance, meter, forward, backward })
    }
}

impl Explorer {
    /// The instance's id.
    pub fn id(&self) -> &str {
        self.instance.id()
    }

    /// The units of its costs.
    pub fn scale(&self) -> Scale {
        self.instance.scale()
    }

    /// The key of the start. All keys are as long.
    pub fn start(&self) -> Vec<Word> {
        self.forward.start()
    }

    /// Whether a state is a goal.
    pub fn is_goal(&self, key: &[Word]) -> bool {
        self.forward.is_goal(key)
    }

    /// Lists a state's successors, less those that are proven dead. A goal has none.
    pub fn expand(&self, key: &[Word], out: &mut Successors) {
        check_interruption();
        if self.is_goal(key) || self.forward.estimate(key).is_none() {
            out.reset(key.len());
        } else {
            self.forward.expand_freely(key, out);
        }
    }

    /// The ends of random walks of these lengths, from the start or else backwards from the goal. A walk
    /// takes a step back only where there is no other, and ends early where there is none at all.
    pub fn walks(&self, lengths: &[u32], from_goal: bool, seed: u64) -> Result<Vec<Vec<Word>>, OptionError> {
        let irreversible = |cause| {
            let puzzle = self.instance.domain();
            OptionError::new(format!(
                "no walk can begin at the goal, as {puzzle} cannot be reversed: {cause}"
            ))
        };
        let backward = from_goal.then(|| self.backward.as_ref().map_err(irreversible)).transpose()?;
        let (mut random, mut successors) = (ChaCha8Rng::seed_from_u64(seed), Successors::default());
        let walk = |&length: &u32| {
            let (mut before, mut here) = (Vec::new(), backward.unwrap_or(&self.forward).start());
            for _ in 0..length {
                check_interruption();
                match backward {
                    Some(space) => _ = space.expand_freely(&here, &mut successors),
                    None => self.expand(&here, &mut successors),
                }
                let onward = successors.iter().filter(|next| next.key != before).choose(&mut random);
                let Some(next) = onward.or_else(|| successors.iter().next()) else { break };
                std::mem::swap(&mut before, &mut here);
                next.key.clone_into(&mut here);
            }
            here
        };
        Ok(lengths.iter().map(walk).collect())
    }

    /// Lends `view` the instance and the reader of its keys, as a [`Heuristic`](crate::Heuristic) has them, if it is an `I`.
    pub fn viewed_as<I: Positions<Via>, Via, T>(
        &self,
        view: impl Fn(&I, KeyReader<I::Position>) -> T,
    ) -> Option<T> {
        self.instance.lend(|own| as_typed::<I>(own).map(|typed| view(typed, typed.reader(&self.meter))))
    }
}
