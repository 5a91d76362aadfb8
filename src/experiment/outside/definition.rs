//! Reads a `[define]` table that names a program. What can be known to be wrong is refused before any run.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use toml::{Table, Value};

use crate::experiment::Dataset;
use crate::experiment::config::quantity;
use crate::options::{OptionColumn, OptionError};
use crate::puzzles::Instance;

type Result<T> = std::result::Result<T, OptionError>;

/// The placeholders beside the puzzle's files, in the order in which a run gives their values.
pub(super) const PLACEHOLDERS: [&str; 6] = ["domain", "seed", "time", "memory", "scratch", PLAN_FILE];
/// A file for the answer, which planners write on many lines.
pub(super) const PLAN_FILE: &str = "plan.txt";
const KEYS: [&str; 7] = ["command", "threads", "trust_claims", "env", "ok_exit", "grace", "parameters"];
/// Beside the keys and the placeholders, the names that mean something in the `options` column.
const TAKEN: [&str; 4] = ["algorithm", "isolate", OptionColumn::WEIGHTS, Instance::FILE];
const THREADS: &str = "threads";

/// A `[define]` table with a `command`.
#[derive(Clone)]
pub(crate) struct Definition {
    pub(super) command: Vec<String>,
    pub(super) environment: BTreeMap<String, String>,
    /// The config's.
    pub(super) folder: PathBuf,
    pub(super) threads: u32,
    pub(super) trust_claims: bool,
    pub(super) ok_exit: Vec<i32>,
    pub(crate) grace: Option<Duration>,
    /// Each with a value, or a list of them.
    pub(crate) parameters: Table,
}

impl Definition {
    pub(crate) fn read(table: &Table, folder: &Path, limit: Option<Duration>) -> Result<Self> {
        match table.keys().find(|key| !KEYS.contains(&key.as_str())) {
            Some(key) if key == "strategy" => {
                return Err(OptionError::new("it has both `strategy` and `command`; remove one"));
            }
            Some(key) => return Err(OptionError::unknown("key", key, KEYS)),
            None => {}
        }
        let command = table.get("command").and_then(words).filter(|words| !words.is_empty()).ok_or_else(|| {
            OptionError::new("`command` is a list of words, as no shell reads it; write [\"./solver\", \"{instance}\"]")
        })?;
        let threads = table.get(THREADS).map_or(Ok(1), |count| threads(count.as_integer()))?;
        let trust_claims = value_of(table, "trust_claims", false, Value::as_bool, "true or false")?;
        let folder = path::absolute(Path::new(".").join(folder)).map_err(OptionError::new)?;
        let grace = table.get("grace").map(|grace| quantity::time(&word(grace).unwrap_or_default()));
        let grace = grace.transpose().map_err(|cause| OptionError::new(format!("`grace`: {cause}")))?;
        let form = "a table of variables and their values, as in { OMP_NUM_THREADS = \"1\" }";
        let environment = value_of(table, "env", BTreeMap::new(), environment, form)?;
        let form = "a list of statuses from 0 to 255, as in [0, 10]";
        let ok_exit = value_of(table, "ok_exit", vec![0], statuses, form)?;
        let form = "a table, as in { width = [1, 2] }";
        let parameters = value_of(table, "parameters", Table::new(), |it| it.as_table().cloned(), form)?;
        let definition =
            Self { command, environment, folder, threads, trust_claims, ok_exit, grace, parameters };
        definition.parameters.keys().try_for_each(|name| definition.check_parameter(name))?;
        let cause = match (grace, limit) {
            (Some(_), None) => "and there is none; set `time` under [limits]",
            (Some(grace), Some(limit)) if grace >= limit => "so it must be shorter than that",
            _ => return Ok(definition),
        };
        Err(OptionError::new(format!("`grace` is the last part of the time limit, {cause}")))
    }

    /// A key that has its default is left out, so that rows from before it existed stay the same strategy's.
    pub(crate) fn options(&self) -> OptionColumn {
        let added = [
            (!self.environment.is_empty()).then(|| ("env", OptionColumn::json(&self.environment))),
            (self.ok_exit != [0]).then(|| ("ok_exit", OptionColumn::json(&self.ok_exit))),
            self.grace.map(|grace| ("grace", humantime::format_duration(grace).to_string())),
        ];
        let options = OptionColumn::of_program(&self.command)
            .with(THREADS, self.threads)
            .with("trust_claims", self.trust_claims);
        added.into_iter().flatten().fold(options, |options, (name, value)| options.with(name, value))
    }

    /// With one value put in for each parameter.
    pub(super) fn filled(&self, parameters: &[(String, String)]) -> Result<Self> {
        let mut filled = self.clone();
        for (name, value) in parameters {
            if !self.parameters.contains_key(name) {
                return Err(if self.parameters.is_empty() {
                    OptionError::new(
                        "a program has no options; put them in its `command`, or declare `parameters`",
                    )
                } else {
                    OptionError::unknown("parameter", name, self.parameters.keys().map(String::as_str))
                });
            }
            if value.contains([',', ';', '(', ')', '[', ']', '{', '}']) {
                return Err(OptionError::new(format!(
                    "a value of `{name}` holds a comma, semicolon or bracket; put that in `command`"
                )));
            }
            if name == THREADS {
                filled.threads = threads(value.parse().ok())?;
            }
        }
        let values: Vec<_> = parameters.iter().map(|(name, value)| (name.as_str(), value.into())).collect();
        for text in filled.command.iter_mut().chain(filled.environment.values_mut()) {
            *text = fill(text, &values).to_string_lossy().into_owned();
        }
        Ok(filled)
    }

    fn check_parameter(&self, name: &str) -> Result<()> {
        let is_taken =
            KEYS.iter().chain(&TAKEN).chain(&PLACEHOLDERS).any(|&taken| taken == name && name != THREADS);
        let cause = if name.is_empty() || !name.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '_')) {
            "needs a name of lower-case letters, digits and _".into()
        } else if is_taken {
            "has a name that searchlab uses; choose another".into()
        } else if !self.uses(name) {
            format!("is not used; put {{{name}}} in `command` or `env`")
        } else {
            return Ok(());
        };
        Err(OptionError::new(format!("the parameter `{name}` {cause}")))
    }

    pub(super) fn uses(&self, placeholder: &str) -> bool {
        self.texts().any(|text| text.contains(&format!("{{{placeholder}}}")))
    }

    /// Where placeholders may stand.
    fn texts(&self) -> impl Iterator<Item = &String> {
        self.command.iter().chain(self.environment.values())
    }

    /// Refuses a dataset whose puzzle does not export the files that the command asks for.
    pub(crate) fn check(&self, dataset: &Dataset) -> Result<()> {
        let files: Vec<_> = dataset.instances[0].export().into_iter().map(|(name, _)| name).collect();
        let puzzle = dataset.puzzle.name();
        if !files.contains(&Instance::FILE) {
            return Err(OptionError::new(format!(
                "{puzzle} cannot hand an instance to a program; give it the capability `export`"
            )));
        }
        let known =
            || files.iter().copied().chain(PLACEHOLDERS).chain(self.parameters.keys().map(String::as_str));
        let is_word =
            |name: &&str| !name.is_empty() && name.chars().all(|c| c.is_alphabetic() || "._".contains(c));
        let values = self.texts().filter_map(|argument| argument.rsplit('=').next());
        let mut asked = values.filter_map(|value| value.strip_prefix('{')?.strip_suffix('}')).filter(is_word);
        match asked.find(|&name| known().all(|known| known != name)) {
            Some(name) => Err(OptionError::unknown(&format!("{puzzle} placeholder"), name, known())),
            None => Ok(()),
        }
    }
}

fn value_of<T>(table: &Table, key: &str, default: T, read: fn(&Value) -> Option<T>, form: &str) -> Result<T> {
    table.get(key).map_or(Some(default), read).ok_or_else(|| OptionError::new(format!("`{key}` is {form}")))
}

fn word(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Integer(_) | Value::Float(_) | Value::Boolean(_) => Some(value.to_string()),
        _ => None,
    }
}

fn words(list: &Value) -> Option<Vec<String>> {
    list.as_array()?.iter().map(word).collect()
}

fn threads(count: Option<i64>) -> Result<u32> {
    let count = count.filter(|count| (1..=4096).contains(count)).map(|count| count as u32);
    count.ok_or_else(|| OptionError::new("`threads` is a whole number from 1 to 4096"))
}

fn environment(table: &Value) -> Option<BTreeMap<String, String>> {
    let variable = |(name, value): (&String, &Value)| {
        let value = word(value).filter(|value| !value.contains('\0'))?;
        (!name.is_empty() && !name.contains(['=', '\0'])).then(|| (name.clone(), value))
    };
    table.as_table()?.iter().map(variable).collect()
}

/// In order, since that of the list means nothing.
fn statuses(list: &Value) -> Option<Vec<i32>> {
    let status = |value: &Value| u8::try_from(value.as_integer()?).ok().map(i32::from);
    let statuses: BTreeSet<_> = list.as_array()?.iter().map(status).collect::<Option<_>>()?;
    (!statuses.is_empty()).then(|| statuses.into_iter().collect())
}

/// Replaces each known `{name}`. Other braces stay, since scripts are full of them.
pub(super) fn fill(argument: &str, values: &[(&str, OsString)]) -> OsString {
    let mut pieces = argument.split('{');
    let mut filled = OsString::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let known = |(name, value): &(&str, OsString)| {
            Some((value.clone(), piece.strip_prefix(name)?.strip_prefix('}')?))
        };
        let (value, rest) = values.iter().find_map(known).unwrap_or(("{".into(), piece));
        filled.push(value);
        filled.push(rest);
    }
    filled
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_known_placeholders_are_filled_and_only_once() {
        let values = [("a", "{b}".into()), ("b", "2".into())];
        assert_eq!(fill("--x={a},{{b}} ${c} {ab} {", &values), "--x={b},{2} ${c} {ab} {");
    }
}
