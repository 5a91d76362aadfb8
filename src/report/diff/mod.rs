//! What got better and worse between two results folders.

mod change;
mod compare;
mod page;
#[cfg(test)]
mod tests;
mod unmatched;

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};

use crate::report::comparison::checks::{self, Shortest};
use crate::report::comparison::section::Section;
use crate::report::folders::merge::{Merged, describe};
use crate::results::Presentation;
use crate::text::{plural, printable};
use compare::Comparison;
use page::{PAGE_FILE, TABLE_FILE};

/// What a command needs to know of the comparison that it has written.
#[derive(Debug)]
pub(crate) struct Diff {
    pub summary: String,
    /// Changes for the worse, and the new folder's failed checks.
    pub regressions: usize,
    pub warnings: Vec<String>,
    pub page: PathBuf,
}

/// The differences that are no regression.
#[derive(Clone, Copy)]
pub(crate) struct Leeway {
    pub tolerance_percent: f64,
    pub ignore_time: bool,
    pub allow_missing: bool,
}

/// Compares the two folders, and writes the page, its charts and diff.csv into `out`.
pub(crate) fn write(old: &Path, new: &Path, out: &Path, leeway: Leeway) -> Result<Diff> {
    check_target(out)?;
    let (before, after) = (Merged::read(&[old])?, Merged::read(&[new])?);
    let manifests = [&before.manifests[0], &after.manifests[0]];
    let sides = [&before, &after];
    let joined = before.versions.clone().join(after.versions.clone());
    joined.map_err(|mismatch| anyhow!("{} and {} ran on {mismatch}", old.display(), new.display()))?;

    // A solution in either folder refutes a claim in either.
    let shortest = Shortest::of(after.rows.iter().chain(&before.rows), &[]);
    let everything = Presentation::default();
    let sections = sides.map(|merged| Section::split(merged, &shortest, &everything));
    let [old_cpu, new_cpu] = sides.map(|side| side.values(|manifest| printable(&manifest.cpu)).join(" | "));
    let judges_time = !leeway.ignore_time && old_cpu == new_cpu;
    let comparisons = pair_up(&sections, 1.0 + leeway.tolerance_percent / 100.0, judges_time);
    ensure!(
        !comparisons.is_empty(),
        "{} and {} have no run in common; runs are matched by domain, dataset, instance and strategy",
        old.display(),
        new.display()
    );

    let mut warnings = Vec::new();
    let [old_limits, new_limits] = manifests.map(|manifest| describe(manifest.limits));
    if old_limits != new_limits {
        warnings.push(format!("The limits were {old_limits}, and are now {new_limits}."));
    }
    if old_cpu != new_cpu {
        warnings.push(format!("The CPU was {old_cpu}, and is now {new_cpu}, so times are not judged."));
    }
    let missing = if leeway.allow_missing {
        warnings.extend(unmatched::warning(&before, &after, "old"));
        Vec::new()
    } else {
        unmatched::missing(&sections[0], &after)
    };
    warnings.extend(unmatched::warning(&after, &before, "new"));
    let refuted = before.rows.iter().filter(|row| shortest.contradiction(row).is_some()).count();
    if refuted > 0 {
        warnings
            .push(format!("A solution refutes the claims of {} in the old folder.", plural(refuted, "run")));
    }

    let problems = checks::problems(&after.rows, &shortest);
    let (summary, regressions) = page::write(out, manifests, &comparisons, missing, problems, &warnings)?;
    let warnings = [before.left_out.clone(), after.left_out.clone(), warnings].concat();
    Ok(Diff { summary, regressions, warnings, page: out.join(PAGE_FILE) })
}

fn check_target(out: &Path) -> Result<()> {
    let is_ours = fs::read(out.join(TABLE_FILE))
        .is_ok_and(|table| table.starts_with(page::HEADER.join(",").as_bytes()));
    ensure!(
        is_ours || [PAGE_FILE, TABLE_FILE].iter().all(|name| !out.join(name).exists()),
        "{}: it holds a {PAGE_FILE} or {TABLE_FILE} that searchlab did not write; use --out to name another folder",
        out.display()
    );
    Ok(())
}

fn pair_up<'a>(
    [old, new]: &'a [Vec<Section<'a>>; 2],
    tolerance: f64,
    judges_time: bool,
) -> Vec<Comparison<'a>> {
    let mut comparisons = Vec::new();
    for after in new {
        let same = |before: &&Section| (before.domain, before.dataset) == (after.domain, after.dataset);
        let Some(before) = old.iter().find(same) else { continue };
        let places: HashMap<_, _> = before.seen.iter().zip(0_usize..).collect();
        comparisons.extend(after.series.iter().filter_map(|series| {
            let then = before.series.iter().find(|then| then.strategy == series.strategy)?;
            let trials = after.seen.iter().zip(&series.trials).filter_map(|(instance, now)| {
                Some([then.trials[*places.get(instance)?].as_ref()?, now.as_ref()?])
            });
            let trials: Vec<_> = trials.collect();
            let sections = [before, after];
            (!trials.is_empty()).then_some(Comparison { sections, series, trials, tolerance, judges_time })
        }));
    }
    comparisons
}
