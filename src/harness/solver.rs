//! One run: a configured strategy on one instance, under limits.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};

use super::attempt::{Attempt, Halt, Times};
use super::graph::Graph;
use super::plugins::Plugins;
use crate::options::OptionColumn;
use crate::puzzles::Instance;
use crate::search::{
    Algorithm, Cost, CpuClock, Crew, Fault, Features, Findings, GraphId, Limit, Limits, MAX_COST, Meter,
    Planes, Queueing, Run, Scale, SharedTable, Space, Subject, Tracer, check_interruption, fail,
};
use crate::strategies::shorten;

/// A strategy and a puzzle with all their options set, from [`Registry::solver`](crate::Registry::solver).
pub struct Solver {
    /// The `strategy` column.
    pub(crate) label: String,
    /// The `options` column.
    pub(crate) options: OptionColumn,
    pub(crate) domain: String,
    pub(super) algorithm: Box<dyn Algorithm>,
    pub(super) queueing: Queueing,
    pub(super) shorten: bool,
    pub(super) graph: Graph,
    /// Those of its members and evaluators.
    pub(super) further_graphs: Vec<Graph>,
    pub(crate) plugins: Plugins,
}

impl Solver {
    /// Searches one instance of this solver's puzzle. A panic becomes an `error` outcome.
    pub fn run(&self, instance: &Instance, limits: Limits) -> Attempt {
        self.run_seeded(instance, limits, 0)
    }

    /// The tables that a run on this instance shares with others.
    pub(crate) fn shared_tables(&self, instance: &Instance) -> Vec<SharedTable> {
        let mut tables: Vec<_> =
            self.graphs().flat_map(|graph| instance.shared_tables(&graph.settings)).collect();
        tables.sort_by(|a, b| a.name().cmp(b.name()));
        tables.dedup_by(|a, b| a.name() == b.name());
        tables
    }

    /// Why one of its heuristics cannot take an instance, if so.
    pub(crate) fn objection(&self, instance: &Instance) -> Option<String> {
        self.graphs().find_map(|graph| graph.objection(instance))
    }

    fn graphs(&self) -> impl Iterator<Item = &Graph> {
        std::iter::once(&self.graph).chain(&self.further_graphs)
    }

    /// An instance as this solver's runs see it.
    pub(crate) fn subject<'a>(&'a self, instance: &'a Instance) -> impl Subject {
        Task { solver: self, instance }
    }

    pub(crate) fn space(&self, instance: &Instance, meter: &Meter) -> Result<Space, Limit> {
        self.graph.space(instance, meter)
    }

    pub(crate) fn search(&self, run: &mut Run<'_>) -> Result<(), Limit> {
        run.queueing = self.queueing;
        run.search(|run| match self.queueing.threads {
            1 => self.algorithm.search(run),
            threads => Crew::of(
                run,
                threads,
                |run| self.algorithm.start(run),
                |run, crew| crew.start(run)?.finish(run),
            ),
        })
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
        let (attempt, limit, _) = self.attempt(instance, limits, seed, None);
        (attempt, limit)
    }

    pub(super) fn attempt(
        &self,
        instance: &Instance,
        limits: Limits,
        seed: u64,
        tracer: Option<Arc<Mutex<Tracer>>>,
    ) -> (Attempt, Option<Limit>, Meter) {
        let _turn = self.plugins.take_turn();
        check_interruption();
        // Before the clock starts, so that no run pays for the others. One that fails here fails again in the run.
        let table_bytes = catch_unwind(AssertUnwindSafe(|| {
            let tables = self.shared_tables(instance);
            let shared = tables.iter().flat_map(SharedTable::get).map(|words| size_of_val(&**words) as u64);
            shared.chain(self.graphs().map(|graph| instance.prepare(&graph.settings)).max()).sum()
        }));
        let scale = instance.scale();
        // Reading the processor's time is a call to the system, which would be a tenth of a run on a grid.
        let (cpu, meter) = (CpuClock::now(), Meter::new(limits));
        let mut findings = Findings::default();
        let mut search = || {
            assert_eq!(self.domain, instance.domain(), "the solver was made for another puzzle");
            if let Some(cause) = self.objection(instance) {
                fail(cause);
            }
            let space = meter.set_up(|| self.space(instance, &meter))?;
            let subject = self.subject(instance);
            let mut run = Run::new(&subject, space, meter.clone(), seed, tracer.clone(), &mut findings);
            self.search(&mut run)?;
            if self.shorten { shorten(&mut run) } else { Ok(()) }
        };
        let (ended, remarks) = self.plugins.host(&meter, || catch_unwind(AssertUnwindSafe(&mut search)));
        let times = Times { wall: meter.elapsed(), cpu: cpu.elapsed() };
        check_interruption();
        findings.counters.extend(remarks.counters);
        if let Some(doubt) = remarks.doubt {
            findings.drop_claims(doubt);
        }
        let halt = match ended {
            Ok(Ok(())) => Halt::Ended,
            Ok(Err(limit)) => Halt::Limit(limit),
            Err(panic) => halt_of(&*panic),
        };
        if findings.is_out_of_range
            && instance.reference().is_some_and(|(least, _)| least < scale.real(MAX_COST))
        {
            findings.give_up_beyond(scale);
        }
        let limit = if let Halt::Limit(limit) = halt { Some(limit) } else { None };
        (Attempt::new(findings, halt, meter.read(), times, table_bytes.unwrap_or(0), scale), limit, meter)
    }
}

fn halt_of(panic: &dyn Any) -> Halt {
    if let Some(Fault(cause)) = panic.downcast_ref() {
        return Halt::Fault(cause.clone());
    } else if let Some(&limit) = panic.downcast_ref() {
        return Halt::Limit(limit);
    }
    let text =
        panic.downcast_ref::<String>().map(String::as_str).or_else(|| panic.downcast_ref::<&str>().copied());
    Halt::Fault(format!("panicked: {}", text.unwrap_or("no message")))
}

struct Task<'a> {
    solver: &'a Solver,
    instance: &'a Instance,
}

impl Task<'_> {
    fn graph(&self, GraphId(number): GraphId) -> &Graph {
        number.checked_sub(1).map_or(&self.solver.graph, |further| &self.solver.further_graphs[further])
    }
}

impl Subject for Task<'_> {
    fn judge(&self, solution: &str) -> Result<Cost, String> {
        self.instance.replay_at_any_cost(solution).map_err(|rejection| rejection.to_string())
    }

    fn scale(&self) -> Scale {
        self.instance.scale()
    }

    fn space(&self, graph: GraphId, meter: &Meter) -> Result<Space, Limit> {
        self.graph(graph).space(self.instance, meter)
    }

    fn reversed(&self, graph: GraphId, meter: &Meter) -> Result<Option<Space>, Limit> {
        self.instance.reversed(&self.graph(graph).settings, meter)
    }

    fn features(&self, graph: GraphId, wanted: &[bool], meter: &Meter) -> Result<Option<Features>, Limit> {
        self.instance.features(&self.graph(graph).settings, wanted, meter)
    }

    fn planes(&self, graph: GraphId, meter: &Meter) -> Result<Option<Box<dyn Planes>>, Limit> {
        self.instance.planes(&self.graph(graph).settings, meter)
    }
}
