//! Training with no teacher: search new instances with the network, and learn from what it solves.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::checkpoint::{Checkpoint, stored};
use super::shape::{Shape, cnn_header};
use super::shorten::shorten;
use super::trainer::{BATCH, Trainer, dice};
use crate::harness::{Registry, Solver};
use crate::input::Source;
use crate::learn::example::Example;
use crate::learn::{Destination, legend_of};
use crate::models::{Camera, digest, seed_of};
use crate::options::{Spec, Value};
use crate::puzzles::{AnyPuzzle, Instance};
use crate::search::{
    self, Findings, GraphId, Legend, Limits, Meter, Model, Options, Run, Space, Subject, Successors,
};
use crate::text::hex;

/// A round's instances come in groups, each from one seed of the generator.
const GROUPS: usize = 32;
const GROUP: usize = 8;
/// One group in this many is of the hardest level so far. The others are of those before, which cost less to make.
const ONE_IN: usize = 4;
/// The share of the hardest level's instances that a round must solve for the next level to begin.
const PROMOTION: f64 = 0.9;
/// The expansions that shortening a solution may take. They call no network.
const SHORTENING: u64 = 20_000;
/// The newest examples are kept, and each is drawn this often on average.
const KEPT: usize = 300_000;
const DRAWS: usize = 12;
const RATE: f32 = 0.004;

#[derive(Clone, Copy)]
pub(crate) struct Bootstrap {
    pub shape: Shape,
    pub seed: u64,
    /// For each search.
    pub expansions: u64,
    /// It ends with the round that reaches either.
    pub time: Option<Duration>,
    pub rounds: Option<usize>,
}

/// How a round went on the instances of its hardest level, before it learned from them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Round {
    pub round: usize,
    /// From the start of the training to the round's end.
    pub seconds: f32,
    /// From 1.
    pub level: usize,
    pub instances: usize,
    pub solved: usize,
    /// A geometric mean, with failures at the budget.
    pub expanded: f32,
    /// What it learned from, of all levels.
    pub decisions: usize,
    pub loss: f32,
}

struct Trial {
    level: usize,
    expanded: u64,
    /// There are none if it was not solved.
    examples: Option<Vec<Example>>,
}

impl Bootstrap {
    /// Writes the model. After each round, `tell` is given all the rounds so far.
    pub fn train(
        self,
        registry: &Registry,
        puzzle: &Arc<AnyPuzzle>,
        destination: &Destination,
        mut tell: impl FnMut(&[Round]) -> Result<()>,
    ) -> Result<()> {
        let (domain, levels) = (puzzle.name(), puzzle.can.curriculum.unwrap_or(&[""]));
        let legend = legend_of(puzzle)?;
        ensure!(!levels.is_empty(), "{domain} has no curriculum");
        let header = cnn_header(domain, legend);
        let task = hex(&digest(&format!("{header:?} {:?} {} {}", self.shape, self.seed, self.expansions)));
        let mut trainer = Trainer::new(self.shape.cnn(legend, &mut dice(self.seed, "weights", 0)));
        let checkpoint = Checkpoint { destination, task };
        let is_reachable = |steps, rounds: &Vec<Round>| is_course(rounds, steps, levels.len());
        let mut rounds = checkpoint.resume(&mut trainer, is_reachable)?.unwrap_or_default();
        let (began, earlier) = (Instant::now(), rounds.last().map_or(0.0, |round| round.seconds));
        let mut kept = VecDeque::new();
        loop {
            checkpoint.save(&trainer, stored(&header, trainer.average.clone()), &rounds)?;
            tell(&rounds)?;
            if rounds.last().is_some_and(|round| self.ends_with(round)) {
                return checkpoint.finish(&stored(&header, trainer.average));
            }
            let level = level_after(&rounds, levels.len());
            let path = Value::Text(destination.checkpoint.to_string_lossy().into());
            // The solve rate that raises the level must be the network's own.
            let options = vec![(Model::OPTION.into(), path), ("partner".into(), Value::Text("none".into()))];
            let spec = Spec { name: "ranked".into(), options };
            let solver = registry.solvers(&spec, std::slice::from_ref(puzzle), Path::new(""))?.remove(0);
            let student = Student { puzzle, solver, legend, expansions: self.expansions };
            let trials = student.try_levels(&levels[..level], self.seed, rounds.len())?;
            let mut round = Round::of(rounds.len() + 1, level, &trials);
            kept.extend(trials.into_iter().filter_map(|trial| trial.examples).flatten());
            kept.drain(..kept.len().saturating_sub(KEPT));
            round.loss = self.learn(&mut trainer, &kept, round.steps());
            rounds.push(Round { seconds: earlier + began.elapsed().as_secs_f32(), ..round });
        }
    }

    fn ends_with(&self, round: &Round) -> bool {
        self.rounds.is_some_and(|rounds| round.round >= rounds)
            || self.time.is_some_and(|time| round.seconds >= time.as_secs_f32())
    }

    /// Returns the mean loss.
    fn learn(&self, trainer: &mut Trainer, kept: &VecDeque<Example>, steps: usize) -> f32 {
        let step = |_| {
            let dice = &mut dice(self.seed, "step", trainer.steps);
            let batch: Vec<_> = (0..BATCH).map(|_| &kept[dice.between(0, kept.len() - 1)]).collect();
            trainer.step(&batch, RATE, dice)
        };
        (0..steps).map(step).sum::<f32>() / steps.max(1) as f32
    }
}

impl Round {
    fn of(round: usize, level: usize, trials: &[Trial]) -> Self {
        let hardest = || trials.iter().filter(|trial| trial.level == level);
        let logarithms: f64 = hardest().map(|trial| (trial.expanded.max(1) as f64).ln()).sum();
        Self {
            round,
            seconds: 0.0,
            level,
            instances: hardest().count(),
            solved: hardest().filter(|trial| trial.examples.is_some()).count(),
            expanded: (logarithms / hardest().count() as f64).exp() as f32,
            decisions: trials.iter().flat_map(|trial| &trial.examples).map(Vec::len).sum(),
            loss: 0.0,
        }
    }

    pub fn solve_rate(&self) -> f64 {
        self.solved as f64 / self.instances as f64
    }

    /// The steps in which it learns.
    fn steps(&self) -> usize {
        self.decisions.saturating_mul(DRAWS).div_ceil(BATCH)
    }
}

fn level_after(rounds: &[Round], levels: usize) -> usize {
    rounds.last().map_or(1, |last| last.level + usize::from(last.solve_rate() >= PROMOTION)).min(levels)
}

/// Whether each round follows from those before it, and together they took so many steps.
fn is_course(rounds: &[Round], steps: usize, levels: usize) -> bool {
    let follows = |(before, round): (usize, &Round)| {
        (round.round, round.level) == (before + 1, level_after(&rounds[..before], levels))
            && round.solved <= round.instances
    };
    rounds.iter().enumerate().all(follows)
        && rounds.iter().map(Round::steps).fold(0, usize::saturating_add) == steps
}

/// The network of one round, as a solver.
struct Student<'a> {
    puzzle: &'a Arc<AnyPuzzle>,
    solver: Solver,
    legend: Legend,
    expansions: u64,
}

impl Student<'_> {
    fn try_levels(&self, levels: &[&str], seed: u64, round: usize) -> Result<Vec<Trial>> {
        let group = |group: usize| {
            let dice = &mut dice(seed, "group", round * GROUPS + group);
            let easier = levels.len() - 1;
            // Of the easier levels, the later ones come more often.
            let mut any = || dice.between(1, easier.max(1));
            let level = if group.is_multiple_of(ONE_IN) { levels.len() } else { any().max(any()) };
            let instances = self.generate(levels[level - 1], seed_of(&format!("{seed} {round} {group}")))?;
            Ok(instances.iter().map(|instance| self.attempt(instance, level)).collect())
        };
        let groups: Result<Vec<Vec<_>>> = (0..GROUPS).into_par_iter().with_max_len(1).map(group).collect();
        Ok(groups?.into_iter().flatten().collect())
    }

    fn generate(&self, options: &str, seed: u64) -> Result<Vec<Instance>> {
        let mut options = Options::new(format!("generate({options})").parse::<Spec>()?.options);
        let lines: Vec<_> = self.puzzle.generate(&mut options, GROUP, seed)?.take(GROUP).collect();
        Ok(self.puzzle.clone().instances(&Source::new("the generator", lines.join("\n") + "\n"))?)
    }

    fn attempt(&self, instance: &Instance, level: usize) -> Trial {
        let within = |expansions| Meter::new(Limits { expansions: Some(expansions), ..Limits::default() });
        let (meter, mut findings) = (within(self.expansions), [(); 2].map(|()| Findings::default()));
        let ([searched, shortened], subject) = (&mut findings, self.solver.subject(instance));
        let examples = self.solver.space(instance, &meter).ok().and_then(|space| {
            // A run that reaches its limit keeps what it has found, and it finds only what replays.
            let mut search = Run::new(&subject, space.clone(), meter.clone(), 0, None, searched);
            _ = self.solver.search(&mut search);
            search.incumbent()?;
            let mut shortening = Run::new(&subject, space.clone(), within(SHORTENING), 0, None, shortened);
            shortening.found(search.incumbent_path().clone());
            _ = shorten(&mut shortening);
            let camera = Camera::new(subject.planes(GraphId::default(), &meter).ok()??, self.legend);
            Self::examples(&space, &camera, shortening.incumbent_path(), shortening.incumbent()?)
        });
        Trial { level, expanded: meter.read().expanded, examples }
    }

    /// The steps of a solution at which there was a choice. Only the move that it played is right.
    fn examples(
        space: &Space,
        camera: &Camera,
        path: &search::Path,
        mut left: search::Cost,
    ) -> Option<Vec<Example>> {
        let (mut successors, mut examples) = (Successors::default(), Vec::new());
        for [here, played] in path.array_windows() {
            space.expand_freely(here, &mut successors);
            let moves: Vec<_> = successors.iter().map(|next| (next, next.key == played)).collect();
            if moves.len() > 1 {
                examples.push(Example::new(camera, here, &moves, left));
            }
            left = left.saturating_sub(moves.iter().find(|(_, right)| *right)?.0.cost);
        }
        Some(examples)
    }
}
