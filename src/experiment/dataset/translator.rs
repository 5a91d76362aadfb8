//! Turns a PDDL problem into SAS+ with Fast Downward's translator, which runs as a separate program.

use std::ffi::OsStr;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use crate::input::{InputError, Pddl, Source, has_extension};

const MODULE: &str = "fast_downward.translate";
const MISSING: &str = "it is a PDDL problem, and the `python3` on the PATH has no translator for it; \
                       run `python3 -m pip install fast-downward-translate`";
/// The last lines of a failure that are passed on.
const LAST_LINES: usize = 4;

/// The translation of the file at `path` if it is a PDDL problem, and else its own text.
pub(crate) fn translated(path: &Path, source: Source) -> Result<Source, InputError> {
    if Pddl::of(&source) != Some(Pddl::Problem) {
        return Ok(source);
    }
    let Some(domain) = domain_beside(path) else {
        return Err(source.file_error("it is a PDDL problem with no domain; put `domain.pddl` beside it"));
    };
    let text = translate(&Source::read(&domain)?, &source).map_err(|cause| source.file_error(cause))?;
    Ok(source.rewritten(text))
}

pub(super) fn is_domain(path: &Path) -> bool {
    has_extension(path, "pddl")
        && Source::read(path).is_ok_and(|source| Pddl::of(&source) == Some(Pddl::Domain))
}

/// The first file with a name that the competitions use, or else the only domain there.
fn domain_beside(problem: &Path) -> Option<PathBuf> {
    let stem = problem.file_stem().and_then(OsStr::to_str).unwrap_or_default();
    // As in `p01-domain.pddl` for `p01-airport1-p1.pddl`.
    let number = stem.split('-').next().unwrap_or_default();
    let own =
        [stem, number].map(|it| [format!("{it}-domain"), format!("domain-{it}"), format!("domain_{it}")]);
    let names = own.as_flattened().iter().map(String::as_str).chain(["domain"]);
    let usual = names.map(|name| problem.with_file_name(format!("{name}.pddl"))).find(|path| path.is_file());
    usual.or_else(|| {
        let beside = fs::read_dir(problem.with_file_name(".")).ok()?.flatten().map(|entry| entry.path());
        let mut domains = beside.filter(|path| is_domain(path));
        domains.next().filter(|_| domains.next().is_none())
    })
}

fn translate(domain: &Source, problem: &Source) -> Result<String, String> {
    let no_room = |error| format!("cannot write a temporary file ({error}); set TMPDIR to a place with room");
    let folder = tempfile::Builder::new().prefix("searchlab-").tempdir().map_err(no_room)?;
    let mut command = Command::new("python3");
    // Every process of an experiment must get the same translation.
    command.args(["-m", MODULE]).current_dir(&folder).env("PYTHONHASHSEED", "0");
    // It gets the decoded texts, since it knows no byte-order mark.
    for (name, source) in [("domain.pddl", domain), ("problem.pddl", problem)] {
        fs::write(folder.path().join(name), source.text()).map_err(no_room)?;
        command.arg(name);
    }
    let output = command.output().map_err(|error| match error.kind() {
        ErrorKind::NotFound => MISSING.to_owned(),
        _ => format!("cannot start python3 to translate it: {error}"),
    })?;
    if !output.status.success() {
        return Err(failure(&output, domain));
    }
    fs::read_to_string(folder.path().join("output.sas"))
        .map_err(|error| format!("cannot read its translation: {error}"))
}

/// The translator explains bad PDDL on standard output, and Python its own failures on standard error.
fn failure(output: &Output, domain: &Source) -> String {
    let (log, complaint) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    if complaint.contains("No module named") && complaint.contains("fast_downward") {
        return MISSING.into();
    }
    let lines = log.lines().chain(complaint.lines()).map(str::trim);
    let lines: Vec<_> = lines.filter(|line| !line.is_empty() && !line.ends_with("...")).collect();
    let last_words = lines[lines.len().saturating_sub(LAST_LINES)..].join(" / ");
    format!("the translator failed on it and {} ({}): {last_words}", domain.name(), output.status)
}
