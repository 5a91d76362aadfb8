//! Our strategies against one pass of a baseline. Both clocks include setup and leave out parsing.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use searchlab::{Attempt, Instance, Limits, Outcome, Registry};

use crate::corpus::{Corpus, best_known};
use crate::program::{self, Answer};

pub struct Race {
    corpus: Corpus,
    answers: Vec<Answer>,
    limits: Limits,
}

/// One instance, and what each side made of it.
struct Heat<'a> {
    id: &'a str,
    theirs: &'a Answer,
    ours: Attempt,
}

impl Race {
    /// Runs the baseline.
    pub fn start(shared: &Path, corpus: Corpus, mode: &str, states: u64, limits: Limits) -> Result<Self> {
        println!("\n{}, against the baseline's `{mode}` within {states} states", corpus.domain);
        // One baseline plays both of Ball Sort's rules.
        let name = corpus.domain.trim_end_matches("-single").replace('-', "_");
        let answers = program::run(shared, &name, mode, states, &corpus.lines)?;
        let finished = answers.iter().filter(|answer| answer.finished).count();
        println!("  the baseline finishes {finished} of {}", answers.len());
        Ok(Self { corpus, answers, limits })
    }

    /// `first` on every instance. A run that reaches its limit counts with the time that it took.
    pub fn any_solution(&self, shared: &Path) -> Result<()> {
        let (best_known, heats) = (best_known(shared)?, self.heats("first", |_| true)?);
        let (mut solved, mut length, mut best) = (0, 0, 0);
        for (id, found) in heats.iter().filter_map(|heat| Some((heat.id, heat.ours.length?))) {
            solved += 1;
            length += found;
            best += best_known.get(id).with_context(|| format!("shortest.csv lacks {id}"))?;
        }
        println!("  `first` solves {solved} of {}", heats.len());
        print_times(&heats);
        let ratio = f64::from(length) / f64::from(best);
        println!("    length   best known {best}, ours {length}: {ratio:.3} × as long");
        Ok(())
    }

    /// A prover on the instances that the baseline settles. The times are of those that both settle.
    pub fn proof(&self, spec: &str) -> Result<()> {
        let (both, open): (Vec<_>, Vec<_>) = (self.heats(spec, |theirs| theirs.finished)?.into_iter())
            .partition(|heat| heat.ours.optimal || heat.ours.outcome == Outcome::Unsolvable);
        for Heat { id, theirs, ours } in &both {
            ensure!(
                ours.length.map(f64::from) == theirs.length,
                "{id}: {spec} proves {:?}, the baseline {:?}",
                ours.length,
                theirs.length
            );
        }
        println!("  `{spec}` settles {} of those {}", both.len(), both.len() + open.len());
        for Heat { id, ours, .. } in &open {
            println!("    left out of the times: {id}, unsettled after {:.1?}", ours.time);
        }
        print_times(&both);
        Ok(())
    }

    fn heats(&self, spec: &str, wanted: impl Fn(&Answer) -> bool) -> Result<Vec<Heat<'_>>> {
        let solver = Registry::default().solver(self.corpus.domain, spec)?;
        let pairs = self.corpus.instances.iter().zip(&self.answers).filter(|(_, theirs)| wanted(theirs));
        let heats = pairs.map(|(instance, theirs): (&Instance, _)| {
            let (id, ours) = (instance.id(), solver.run(instance, self.limits));
            ensure!(
                !matches!(ours.outcome, Outcome::Invalid | Outcome::Error),
                "{id}: {spec}: {}",
                ours.note
            );
            Ok(Heat { id, theirs, ours })
        });
        heats.collect()
    }
}

fn print_times(heats: &[Heat<'_>]) {
    let side = |seconds: fn(&Heat<'_>) -> f64| {
        let slowest = heats.iter().max_by(|a, b| seconds(a).total_cmp(&seconds(b)))?;
        Some((heats.iter().map(seconds).sum::<f64>(), seconds(slowest), slowest.id))
    };
    let sides = side(|heat| heat.theirs.seconds).zip(side(|heat| heat.ours.time.as_secs_f64()));
    let Some(((their_total, their_most, their_id), (our_total, our_most, our_id))) = sides else { return };
    let (total, most) = (their_total / our_total, their_most / our_most);
    println!("    total    baseline {their_total:.3} s, ours {our_total:.3} s: {total:.2} × as fast");
    println!(
        "    slowest  baseline {their_most:.3} s ({their_id}), ours {our_most:.3} s ({our_id}): {most:.2} × as fast"
    );
}
