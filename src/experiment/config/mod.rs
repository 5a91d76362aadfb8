//! An experiment's TOML file. Reading it checks its form; names are looked up later.

pub(crate) mod quantity;
pub(super) mod quick;
pub(super) mod tables;

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::Range;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::DeTable;

use self::tables::{
    DATASET_KEYS, DatasetTable, RANKER_KEYS, REPORT_KEYS, RankerTable, ReportTable, SlurmTable, text_of,
};
use crate::harness::Registry;
use crate::input::{InputError, Source, Switch, Switches, dates, has_extension, printable, quoted};
use crate::options::OptionError;
use crate::search::Limits;

/// The newest version of the format. Added keys do not raise it.
const VERSION: u64 = 1;
pub(super) const NAME_RULE: &str = "a name has 1 to 100 letters, digits, - and _";
const MAX_REPEATS: u32 = 10_000;
/// Beside the puzzles' switches.
const KEYS: &[&str] = &[
    "version",
    "name",
    "plugins",
    "datasets",
    "dataset",
    "strategies",
    "domains",
    "from",
    "to",
    "repeats",
    "seed",
    "isolate",
    "limits",
    "define",
    "report",
    "slurm",
    "ranker",
];
const LIMIT_KEYS: &[&str] = &["time", "expansions", "memory"];

pub(crate) struct Config {
    source: Source,
    /// What dataset paths are relative to. The built-in config has none.
    pub(super) folder: Option<PathBuf>,
    pub(super) written: Written,
    /// Every switch of the registry, and whether the file turns it on.
    switches: Vec<(Switch, bool)>,
}

/// A config as it was read, for another process.
#[derive(Serialize, Deserialize)]
pub(super) struct Snapshot {
    name: String,
    text: String,
    folder: Option<PathBuf>,
}

/// The file's values, with their places for messages.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Written {
    name: Option<Spanned<String>>,
    plugins: Vec<Spanned<String>>,
    pub datasets: Vec<Spanned<String>>,
    pub dataset: Vec<DatasetTable>,
    pub strategies: Vec<Spanned<String>>,
    pub domains: Vec<Spanned<String>>,
    from: Option<Spanned<toml::Value>>,
    to: Option<Spanned<toml::Value>>,
    repeats: Option<Spanned<u32>>,
    pub seed: Option<u64>,
    pub isolate: bool,
    pub slurm: SlurmTable,
    limits: BTreeMap<String, Spanned<toml::Value>>,
    pub define: BTreeMap<Spanned<String>, toml::Table>,
    pub report: ReportTable,
    pub ranker: Option<RankerTable>,
}

impl Config {
    pub(crate) fn read(registry: &Registry, path: &Path) -> Result<Self, InputError> {
        let source =
            if path.is_dir() { Source::new(path.to_string_lossy(), "") } else { Source::read_config(path)? };
        if path.is_dir() || has_data_extension(path) && DeTable::parse(source.text()).is_err() {
            return Err(
                source.file_error("it is not a TOML config; if it is a dataset, put --dataset before it")
            );
        }
        Self::parse(registry, source, Some(path.parent().unwrap_or(path).to_owned()))
    }

    pub(super) fn parse(
        registry: &Registry,
        source: Source,
        folder: Option<PathBuf>,
    ) -> Result<Self, InputError> {
        let switches = registry.switches().into_iter().map(|switch| (switch, false)).collect();
        let config = Self { source, folder, written: Written::default(), switches };
        let text = config.source.text();
        let table = DeTable::parse(text).map_err(|error| config.toml_error(&error))?.into_inner();
        // The version comes first: a newer format need not have today's keys.
        config.check_version(&table)?;
        config.check_keys(&table, "key", &config.keys())?;
        for (name, kind, valid) in [
            ("limits", "limit", LIMIT_KEYS),
            ("report", "key of [report]", REPORT_KEYS),
            ("ranker", "key of [ranker]", RANKER_KEYS),
        ] {
            if let Some(inner) = table.get(name).and_then(|inner| inner.get_ref().as_table()) {
                config.check_keys(inner, kind, valid)?;
            }
        }
        config.check_dataset_tables(&table)?;
        let written = toml::from_str(text).map_err(|error| config.toml_error(&error))?;
        let switches = config.read_switches(&table)?;
        Ok(Self { written, switches, ..config })
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        let Self { source, folder, .. } = self;
        Snapshot { name: source.name().into(), text: source.text().into(), folder: folder.clone() }
    }

    pub(super) fn restore(registry: &Registry, snapshot: Snapshot) -> Result<Self, InputError> {
        Self::parse(registry, Source::new(snapshot.name, snapshot.text), snapshot.folder)
    }

    /// The registry with the entries of the file's `plugins`, whose code this runs.
    pub(crate) fn load_plugins(&self, registry: &Registry) -> Result<Registry, InputError> {
        self.written.plugins.iter().try_fold(registry.clone(), |registry, file| {
            let loaded = registry.with_plugins(&[self.base().join(file.get_ref())]);
            loaded.map_err(|cause| self.error(file.span(), cause))
        })
    }

    /// The `name` key, or else the file's stem. It becomes a folder's name.
    pub(super) fn name(&self) -> Result<String, InputError> {
        let stem = Path::new(self.source.name()).file_stem().unwrap_or_default().to_string_lossy();
        match &self.written.name {
            Some(name) => self.checked_name(name),
            None if is_name(&stem) => Ok(stem.into_owned()),
            None => Err(self.file_error(format!("it has no `name`; add one ({NAME_RULE})"))),
        }
    }

    pub(super) fn checked_name(&self, name: &Spanned<String>) -> Result<String, InputError> {
        let refusal = || self.error(name.span(), format!("{NAME_RULE}; found {}", quoted(name.get_ref())));
        Some(name.get_ref().clone()).filter(|name| is_name(name)).ok_or_else(refusal)
    }

    pub(super) fn repeats(&self) -> Result<u32, InputError> {
        match &self.written.repeats {
            None => Ok(1),
            Some(repeats) if (1..=MAX_REPEATS).contains(repeats.get_ref()) => Ok(*repeats.get_ref()),
            Some(repeats) => Err(self.error(repeats.span(), format!("`repeats` is from 1 to {MAX_REPEATS}"))),
        }
    }

    /// Every switch, and whether it is on. A flag overrides the keys that it excludes.
    pub(super) fn switches(&self, flags: &Switches) -> Vec<(Switch, bool)> {
        let flagged = || self.switches.iter().filter(|(switch, _)| flags.contains(switch.name));
        let settle = |&(switch, is_on): &(Switch, bool)| {
            let is_overridden = flagged().any(|(flag, _)| flag.excludes(&switch));
            (switch, flags.contains(switch.name) || is_on && !is_overridden)
        };
        self.switches.iter().map(settle).collect()
    }

    pub(super) fn limits(&self) -> Result<Limits, InputError> {
        Ok(Limits {
            time: self.limit("time", quantity::time)?,
            expansions: self.limit("expansions", quantity::expansions)?,
            memory: self.limit("memory", quantity::memory)?,
        })
    }

    pub(super) fn dates(&self) -> Result<dates::Range, InputError> {
        let read = |value: &Spanned<toml::Value>| {
            let written = self.source.text()[value.span()].trim_matches(['"', '\'']);
            dates::parse(written).map_err(|cause| self.error(value.span(), cause))
        };
        let [from, to] = [&self.written.from, &self.written.to].map(|end| end.as_ref().map(read).transpose());
        dates::Range::new(from?, to?).map_err(|cause| self.file_error(cause))
    }

    /// What the files that it names are relative to.
    pub(super) fn base(&self) -> &Path {
        self.folder.as_deref().unwrap_or(Path::new(""))
    }

    /// A refusal of what stands at these bytes of the file.
    pub(super) fn error(&self, span: Range<usize>, cause: impl Display) -> InputError {
        self.source.error(line_at(self.source.text(), span.start), cause)
    }

    pub(super) fn file_error(&self, cause: impl Display) -> InputError {
        self.source.file_error(cause)
    }

    fn limit<T>(&self, key: &str, read: fn(&str) -> Result<T, String>) -> Result<Option<T>, InputError> {
        let Some(value) = self.written.limits.get(key) else { return Ok(None) };
        read(&text_of(value.get_ref()))
            .map(Some)
            .map_err(|cause| self.error(value.span(), format!("`{key}`: {cause}")))
    }

    fn keys(&self) -> Vec<&str> {
        KEYS.iter().copied().chain(self.switches.iter().map(|(switch, _)| switch.name)).collect()
    }

    fn read_switches(&self, table: &DeTable) -> Result<Vec<(Switch, bool)>, InputError> {
        let mut read: Vec<(Switch, bool)> = Vec::new();
        for &(switch @ Switch { name, .. }, _) in &self.switches {
            if KEYS.contains(&name) {
                return Err(
                    self.file_error(format!("a puzzle's switch `{name}` has the name of a key; rename it"))
                );
            }
            let refusal = |cause| self.error(table[name].span(), cause);
            let is_on = table.get(name).map_or(Some(false), |value| value.get_ref().as_bool());
            let is_on = is_on.ok_or_else(|| refusal(format!("`{name}` is true or false")))?;
            if let Some((other, _)) = read.iter().find(|(other, on)| is_on && *on && other.excludes(&switch))
            {
                let cause = format!("`{}` and `{name}` exclude each other; keep one", other.name);
                return Err(self.error(table[other.name].span(), cause));
            }
            read.push((switch, is_on));
        }
        Ok(read)
    }

    fn check_version(&self, table: &DeTable) -> Result<(), InputError> {
        let Some(value) = table.get("version") else { return Ok(()) };
        let cause = match value.get_ref().as_integer().and_then(|number| number.as_str().parse().ok()) {
            Some(1..=VERSION) => return Ok(()),
            Some(newer) if newer > VERSION => format!(
                "the config is version {newer}, and this searchlab reads up to version {VERSION}; \
                 use a newer searchlab"
            ),
            _ => format!("`version` is a whole number from 1; write `version = {VERSION}`"),
        };
        Err(self.error(value.span(), cause))
    }

    fn check_dataset_tables(&self, table: &DeTable) -> Result<(), InputError> {
        if let Some(files) = table.get("datasets") {
            let first = files.get_ref().as_array().and_then(|files| files.first()).unwrap_or(files);
            if first.get_ref().as_table().is_some() {
                return Err(
                    self.error(first.span(), "`datasets` is a list of files; for a table, write [[dataset]]")
                );
            }
        }
        let Some(value) = table.get("dataset") else { return Ok(()) };
        let rule =
            "write each `dataset` as a [[dataset]] table, in double brackets, or list files under `datasets`";
        let malformed = || self.error(value.span(), rule);
        value.get_ref().as_array().ok_or_else(malformed)?.iter().try_for_each(|inner| {
            let inner = inner.get_ref().as_table().ok_or_else(malformed)?;
            self.check_keys(inner, "key of [[dataset]]", DATASET_KEYS)
        })
    }

    fn check_keys(&self, table: &DeTable, kind: &str, valid: &[&str]) -> Result<(), InputError> {
        let Some(key) = table.keys().find(|key| !valid.contains(&&**key.get_ref())) else { return Ok(()) };
        let name = &**key.get_ref();
        let is_mistyped =
            |key: &&str| 3 * strsim::damerau_levenshtein(key, &name.to_lowercase()) <= key.len();
        let cause = if self.keys().contains(&name) {
            format!("`{name}` is not a {kind}; move it above the first [table]")
        } else if LIMIT_KEYS.contains(&name) {
            format!("`{name}` is a limit; move it under [limits]")
        } else if valid == DATASET_KEYS && !valid.iter().any(is_mistyped) {
            format!(
                "`{}` is not a {kind} (valid: {}); an option of a strategy or puzzle goes in `options`, \
                 as in options = {{ h = \"blind\" }}",
                printable(name),
                valid.join(", ")
            )
        } else {
            OptionError::unknown(kind, name, valid.iter().copied()).to_string()
        };
        Err(self.error(key.span(), cause))
    }

    fn toml_error(&self, error: &toml::de::Error) -> InputError {
        // The parser names Rust's types, which a config's author need not know.
        let plain = [
            ("u32", "a whole number"),
            ("u64", "a whole number"),
            ("a sequence", "a [list]"),
            ("a map", "a { table }"),
            ("struct ReportTable", "a [report] table"),
        ];
        let cause = plain.iter().fold(error.message().to_owned(), |cause, (term, words)| {
            cause.replace(&format!("expected {term}"), &format!("expected {words}"))
        });
        let Some(span) = error.span() else { return self.file_error(cause) };
        let line =
            self.source.text().lines().nth(line_at(self.source.text(), span.start) - 1).unwrap_or_default();
        let is_odd_space = |c: char| !c.is_ascii() && c.is_whitespace() || c == '\u{200b}';
        // It is the cause if the fault goes away, or moves on, once the spaces are plain.
        let respaced = self.source.text().replace(is_odd_space, " ");
        let fault_line = |text: &str| Some(line_at(text, DeTable::parse(text).err()?.span()?.start));
        if line.contains(is_odd_space) && fault_line(&respaced) != fault_line(self.source.text()) {
            let cause =
                "the line has a no-break space, or another that TOML does not allow; type a plain space";
            return self.error(span, format!("{cause} in its place, in {}", quoted(line.trim_ascii())));
        }
        self.error(span, format!("{cause}, in {}", quoted(line.trim())))
    }
}

pub(crate) fn has_data_extension(path: &Path) -> bool {
    let known =
        ["json", "jsonl", "ndjson", "csv", "tsv", "txt", "sok", "xsb", "slc", "scen", "map", "sas", "pddl"];
    known.iter().any(|extension| has_extension(path, extension))
}

fn line_at(text: &str, byte: usize) -> usize {
    text.bytes().take(byte).filter(|&byte| byte == b'\n').count() + 1
}

pub(super) fn is_name(text: &str) -> bool {
    (1..=100).contains(&text.len()) && text.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
}
