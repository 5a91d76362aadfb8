//! The verdict on one run, and what it cost.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::outcome::Outcome;
use crate::search::{Cost, Event, Findings, Limit, Reading, Scale};

/// The result of one run. Its fields are the columns of `runs.csv`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Attempt {
    /// How the run ended.
    pub outcome: Outcome,
    /// Whether this run proved that no shorter solution exists.
    pub optimal: bool,
    /// The units of `length`, `lower_bound` and `h_initial`. [`Scale::real`] gives the numbers of the columns.
    pub scale: Scale,
    /// The solution's cost: its length in the player's moves, unless the puzzle gives them costs.
    pub length: Option<Cost>,
    /// No solution is shorter than this.
    pub lower_bound: Option<Cost>,
    /// The estimate at the start.
    pub h_initial: Option<Cost>,
    /// States whose successors were listed.
    pub expanded: u64,
    /// Successors listed, before duplicate checks.
    pub generated: u64,
    /// The most states held at once.
    pub stored: u64,
    /// The most bytes held at once.
    pub peak_bytes: u64,
    /// Wall time, setup included.
    pub time: Duration,
    /// The solution, or for an `invalid` run the one that was refused.
    pub solution: Option<String>,
    /// The reason for `invalid` or `error`, or the strategy's own remark.
    pub note: String,
    /// Calls of evaluators: the start, each listed successor or, under a costly heuristic, each new one, and each state given to a further evaluator.
    pub evaluated: u64,
    /// Closed states that were queued again.
    pub reopened: u64,
    /// The expansions until the first solution.
    pub first_expanded: Option<u64>,
    /// The run promises that its length is at most this many times the shortest.
    pub suboptimality: Option<f64>,
    /// What the strategy counted for itself, by name.
    pub counters: Vec<(String, u64)>,
    /// The size of the shared tables that it used, which `peak_bytes` and the memory limit leave out.
    pub table_bytes: u64,
    /// The memory limit, if the run reached it or did without something for want of memory.
    pub held_back_at: Option<u64>,
    /// False if the counts are unknown, as for a process that was killed.
    pub(crate) is_counted: bool,
    pub(crate) cpu: Duration,
    /// The part of the time that went into tables, before the search or during it.
    pub(crate) setup: Duration,
    /// Each better solution or bound, in order.
    pub(crate) events: Vec<Event>,
}

/// How the search came back.
pub(super) enum Halt {
    Ended,
    Limit(Limit),
    /// With the row's note.
    Fault(String),
}

pub(super) struct Times {
    pub wall: Duration,
    pub cpu: Duration,
}

impl Attempt {
    pub(super) fn new(
        findings: Findings,
        halt: Halt,
        spent: Reading,
        times: Times,
        table_bytes: u64,
        scale: Scale,
    ) -> Self {
        let (outcome, fault) = judge(&findings, halt, scale);
        // A run that went wrong once is believed in nothing.
        let trusted = |claim: Option<Cost>| claim.filter(|_| fault.is_none());
        let first = findings.events.iter().find(|event| event.length.is_some());
        Self {
            outcome,
            optimal: fault.is_none() && findings.optimal(),
            scale,
            length: trusted(findings.length()),
            lower_bound: trusted(findings.lower_bound).filter(|_| outcome != Outcome::Unsolvable),
            h_initial: findings.h_initial,
            expanded: spent.expanded,
            generated: spent.generated,
            stored: spent.stored,
            peak_bytes: spent.peak_bytes,
            evaluated: spent.estimated + findings.evaluated,
            reopened: findings.reopened,
            first_expanded: first.filter(|_| fault.is_none()).map(|event| event.expanded),
            suboptimality: findings.suboptimality().filter(|_| fault.is_none()),
            counters: findings.counters,
            table_bytes,
            held_back_at: spent.held_back_at,
            is_counted: true,
            time: times.wall,
            cpu: times.cpu + spent.worker_cpu,
            setup: spent.setup,
            solution: match outcome {
                Outcome::Solved => findings.solution.map(|(solution, _)| solution),
                Outcome::Invalid => findings.refused.map(|(solution, _)| solution),
                _ => None,
            },
            events: if fault.is_none() { findings.events } else { Vec::new() },
            note: fault.unwrap_or(findings.note),
        }
    }

    pub(crate) fn add_note(&mut self, remark: &str) {
        self.note += if self.note.is_empty() { "" } else { "; " };
        self.note += remark;
    }

    /// When the first solution was found.
    pub(crate) fn first(&self) -> Option<Duration> {
        self.events.iter().find(|event| event.length.is_some()).map(|event| event.time)
    }
}

/// The outcome, and the reason if it is a fault.
fn judge(findings: &Findings, halt: Halt, scale: Scale) -> (Outcome, Option<String>) {
    if let Some((_, reason)) = &findings.refused {
        return (Outcome::Invalid, Some(reason.clone()));
    }
    match (halt, findings.length(), findings.lower_bound) {
        (Halt::Fault(note), ..) => (Outcome::Error, Some(note)),
        (_, Some(length), Some(bound)) if bound > length => {
            let [bound, length] = [bound, length].map(|cost| scale.real(cost));
            (
                Outcome::Error,
                Some(format!("it claimed a lower bound of {bound}, but found a solution of {length}")),
            )
        }
        (_, Some(_), _) => (Outcome::Solved, None),
        _ if findings.is_out_of_range => (Outcome::Error, Some(scale.out_of_range())),
        _ if findings.unsolvable => (Outcome::Unsolvable, None),
        (Halt::Ended, ..) => (Outcome::GaveUp, None),
        (Halt::Limit(Limit::Time), ..) => (Outcome::TimeLimit, None),
        (Halt::Limit(Limit::Expansions), ..) => (Outcome::ExpansionLimit, None),
        (Halt::Limit(Limit::Memory), ..) => (Outcome::MemoryLimit, None),
    }
}
