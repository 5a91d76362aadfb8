//! Labels one instance: proves its shortest length, finds every shortest solution, and walks one.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::cache::{Cache, Entry, Verdict};
use super::shortest_paths::ShortestPaths;
use super::walk::{Decision, Walker};
use crate::harness::{Outcome, Solver};
use crate::models::{Camera, digest, seed_of};
use crate::puzzles::Instance;
use crate::search::{Cost, Findings, GraphId, Legend, Limit, Limits, Meter, Run, Subject};

/// An instance with at least one decision.
pub(super) struct Labelled {
    pub id: String,
    /// Shared with its mirror images and other equivalents.
    pub hash: [u8; 6],
    /// The moves of a shortest solution.
    pub length: Cost,
    pub decisions: Vec<Decision>,
}

/// Why an instance gives no decisions.
#[derive(PartialEq)]
pub(super) struct LeftOut(pub &'static str);

const NO_WRONG_MOVE: LeftOut = LeftOut("with no wrong move to choose");
const UNPROVEN: LeftOut = LeftOut("with no proven shortest solution");

impl From<Limit> for LeftOut {
    fn from(limit: Limit) -> Self {
        Self(match limit {
            Limit::Expansions => "over the expansion budget",
            Limit::Memory => "over the memory limit",
            Limit::Time => "over the time limit",
        })
    }
}

pub(super) struct Labeller<'a> {
    /// `shortest`, under the puzzle's options for labelling.
    pub prover: Solver,
    /// 0 if features are not wanted.
    pub feature_count: usize,
    /// If planes are wanted.
    pub legend: Option<Legend>,
    pub limits: Limits,
    pub cache: Option<&'a Cache>,
}

impl Labeller<'_> {
    pub fn label(&self, instance: &Instance, id: String) -> Result<Labelled, LeftOut> {
        let meter = Meter::new(Limits::default());
        let space = self.prover.space(instance, &meter)?;
        let (start, drawing) = (space.start(), instance.draw());
        let exact = format!("{start:?} {drawing}");
        let canonical = instance.canonical().unwrap_or_else(|| exact.clone());
        let hash = digest(&canonical);
        // Two rules for one level can agree in everything but their names.
        let key = format!("{} {} {canonical} {exact}", self.prover.domain, self.prover.options);
        let (subject, own) = (self.prover.subject(instance), GraphId::default());
        let walker = || {
            let feature_count = self.feature_count;
            let features = match feature_count {
                0 => Box::new(|_: &_, _: &_, _, _: &mut _| {}),
                count => subject.features(own, &vec![true; count], &meter)?.ok_or(UNPROVEN)?,
            };
            let camera = match self.legend {
                Some(legend) => Some(Camera::new(subject.planes(own, &meter)?.ok_or(UNPROVEN)?, legend)),
                None => None,
            };
            Ok::<_, LeftOut>(Walker { instance, space: &space, features, feature_count, camera })
        };
        let labelled = |length, decisions: Vec<Decision>| match decisions.is_empty() {
            true => Err(NO_WRONG_MOVE),
            false => Ok(Labelled { id, hash, length, decisions }),
        };

        // What an entry cost is held against the budget, so that the cache changes no result.
        let budget = self.limits.expansions.unwrap_or(u64::MAX);
        match self.cache.and_then(|cache| cache.read(&key)) {
            Some(entry) if entry.needs > budget => return Err(Limit::Expansions.into()),
            Some(Entry { verdict: Verdict::Solved { length, steps }, .. }) => {
                let mut steps = steps.into_iter();
                if let Some(decisions) = walker()?.walk(length, |_, _| steps.next().unwrap_or_default()) {
                    return labelled(length, decisions);
                }
            }
            _ => {}
        }
        let remember = |needs, verdict| self.cache.map(|cache| cache.write(&key, &Entry { needs, verdict }));
        let (length, paths, needs) = self.search(instance).inspect_err(|reason| {
            if *reason == Limit::Expansions.into() {
                remember(budget.saturating_add(1), Verdict::Unfinished);
            }
        })?;
        // The solution to walk is drawn at random, so that it favours no scorer.
        let (mut random, mut steps) = (ChaCha8Rng::seed_from_u64(seed_of(&canonical)), Vec::new());
        let decisions = walker()?.walk(length, |g, options| {
            let right = options.iter().filter(|(next, _)| paths.continues(g, *next));
            let mut right: Vec<_> = right.map(|(_, moves)| moves.clone()).collect();
            right.shuffle(&mut random);
            steps.push(right.clone());
            right
        });
        let decisions = decisions.ok_or(UNPROVEN)?;
        remember(needs, Verdict::Solved { length, steps });
        labelled(length, decisions)
    }

    /// The shortest length, all shortest solutions, and the expansions that they took.
    fn search(&self, instance: &Instance) -> Result<(Cost, ShortestPaths, u64), LeftOut> {
        let (proof, limit) = self.prover.run_to_limit(instance, self.limits, 0);
        let left = self.limits.expansions.map(|budget| budget - proof.expanded);
        let length = match (proof.outcome, proof.length) {
            (_, Some(0)) => return Err(NO_WRONG_MOVE),
            (_, Some(length)) if proof.optimal => length,
            (Outcome::Unsolvable, _) => return Err(LeftOut("unsolvable")),
            _ => return Err(limit.map_or(UNPROVEN, LeftOut::from)),
        };
        let meter = Meter::new(Limits { expansions: left, ..self.limits });
        let (space, mut findings) = (self.prover.space(instance, &meter)?, Findings::default());
        let guarantees = space.guarantees();
        if !guarantees.admissible || !guarantees.shortest {
            return Err(UNPROVEN);
        }
        let subject = self.prover.subject(instance);
        let mut run = Run::new(&subject, space, meter.clone(), 0, None, &mut findings);
        let paths = ShortestPaths::find(&mut run, length, proof.expanded)?;
        drop(run);
        Ok((length, paths, proof.expanded + meter.read().expanded))
    }
}
