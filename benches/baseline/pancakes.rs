//! Valenzano and Yang's hard stacks, against the one-off IDA*.

use std::path::Path;

use anyhow::{Result, ensure};
use searchlab::{Limits, Registry};

use crate::corpus::Corpus;
use crate::program::{self, Answer};

/// The most that our time may be over the baseline's.
const TARGET: f64 = 1.2;

pub fn race(shared: &Path) -> Result<()> {
    let (mut theirs, mut ours) = (0.0, 0.0);
    for (set, is_small) in [("hard16", true), ("hard20", false)] {
        let corpus = Corpus::stacks(shared, set)?;
        let answers = program::run(shared, "pancakes", "shortest", u64::MAX, &corpus.lines)?;
        let baseline: f64 = answers.iter().map(|answer| answer.seconds).sum();
        println!("\nThe baseline on the {} stacks of {set}: {baseline:.3} s", answers.len());
        theirs += baseline;
        ours += prove("shortest", &corpus, &answers)?;
        if is_small {
            prove("bae", &corpus, &answers)?;
        }
    }
    println!("\n  {:.2} time over the baseline's (target: at most {TARGET})", ours / theirs);
    ensure!(ours / theirs <= TARGET, "the target is missed");
    Ok(())
}

/// Returns the seconds that it took to prove the baseline's lengths.
fn prove(spec: &str, corpus: &Corpus, answers: &[Answer]) -> Result<f64> {
    let (solver, mut seconds, mut expanded) = (Registry::default().solver(corpus.domain, spec)?, 0.0, 0);
    for (stack, answer) in corpus.instances.iter().zip(answers) {
        let run = solver.run(stack, Limits::default());
        ensure!(
            run.optimal && run.length.map(f64::from) == answer.length,
            "{spec} on {}: {run:?}",
            stack.id()
        );
        seconds += run.time.as_secs_f64();
        expanded += run.expanded;
    }
    println!("  {spec}: {seconds:.3} s, {expanded} expanded");
    Ok(seconds)
}
