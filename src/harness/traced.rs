//! A run with its expansions recorded.

use std::io::{self, Cursor};
use std::sync::{Arc, Mutex, PoisonError};

use super::attempt::Attempt;
use super::solver::Solver;
use crate::puzzles::Instance;
use crate::search::{Closest, Limits, Meter, Recording, Scene, Scratch, Step, Trace, Tracer};

/// The record of a finished run, whose steps are still to be read.
pub(crate) struct Traced<'a> {
    pub recording: Recording,
    solver: &'a Solver,
    instance: &'a Instance,
    meter: Meter,
}

impl Solver {
    /// Also records the first `max_steps` expansions, which changes nothing in the search. The record is held in
    /// memory, outside the limit.
    pub fn run_traced(
        &self,
        instance: &Instance,
        limits: Limits,
        seed: u64,
        max_steps: usize,
    ) -> (Attempt, Trace) {
        let buffer = || Box::new(Cursor::new(Vec::new()));
        let (attempt, traced) = self.record(instance, limits, seed, Tracer::new(max_steps, buffer()));
        let (members, expansions) = (traced.recording.members.clone(), traced.recording.expansions);
        let mut steps = Vec::with_capacity(traced.recording.steps);
        let closest = traced.replay(buffer(), 0, |step, _| {
            steps.push(step);
            Ok(())
        });
        (attempt, Trace { steps, members, expansions, closest: closest.expect("a buffer does not fail") })
    }

    pub(crate) fn record<'a>(
        &'a self,
        instance: &'a Instance,
        limits: Limits,
        seed: u64,
        tracer: Tracer,
    ) -> (Attempt, Traced<'a>) {
        let tracer = Arc::new(Mutex::new(tracer));
        let (attempt, _, meter) = self.attempt(instance, limits, seed, Some(tracer.clone()));
        let recording = tracer.lock().unwrap_or_else(PoisonError::into_inner).finish();
        (attempt, Traced { recording, solver: self, instance, meter })
    }
}

impl Traced<'_> {
    /// See [`Recording::replay`].
    pub fn replay(
        self,
        overflow: Box<dyn Scratch>,
        scenes: usize,
        take: impl FnMut(Step, Option<Scene>) -> io::Result<()>,
    ) -> io::Result<Option<Closest>> {
        let Self { recording, solver, instance, meter } = self;
        let meter = meter.renewed(Limits { time: None, ..meter.limits() });
        recording.replay(&solver.subject(instance), &meter, overflow, scenes, take)
    }
}
