//! The registry: strategies and puzzles by name.

use std::collections::HashSet;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::entries::{Configure, Entries, Starter, StrategyEntry, enter};
use super::graph::Graph;
use super::scope::Scope;
use crate::input::{PictureReader, Source, Switch};
use crate::models::{Outside, Scorer};
use crate::options::{Declared, OptionError, Spec};
use crate::puzzles::{
    AnyPuzzle, Heuristic, Instance, Plugin, Problem, ProblemPuzzle, Puzzle, instance_types,
};
use crate::search::{About, NamedEvaluator, Options, Run, Shareable, Started, Strategy};

/// The strategies and puzzles that a program offers. [`Registry::default`] has the built-in ones.
#[derive(Clone)]
pub struct Registry {
    pub(super) entries: Arc<Entries>,
    puzzles: Vec<Arc<AnyPuzzle>>,
    picture_readers: Vec<PictureReader>,
    database_readers: Vec<DatabaseReader>,
    /// What the entries that are being added rest on.
    pub(super) plugin: Option<Arc<dyn Plugin>>,
    pub(crate) has_plugins: bool,
    pub(super) plugin_loader: Option<PluginLoader>,
    /// The plugins' files, as absolute paths.
    pub(crate) loaded: Vec<PathBuf>,
}

/// Writes down the instances of a database, which must be opened and not just read. `None` for other files.
type DatabaseReader = fn(&Path) -> Option<anyhow::Result<Source>>;

pub(super) type PluginLoader = fn(Registry, &Path) -> Result<Registry, String>;

impl Registry {
    pub(crate) fn empty() -> Self {
        let (entries, puzzles, picture_readers, database_readers) = Default::default();
        let (plugin, has_plugins, plugin_loader, loaded) = Default::default();
        Self {
            entries,
            puzzles,
            picture_readers,
            database_readers,
            plugin,
            has_plugins,
            plugin_loader,
            loaded,
        }
    }

    /// Adds a strategy, in place of any with the same name.
    #[must_use]
    pub fn strategy<S: Strategy>(self) -> Self {
        self.with(S::about(), Arc::new(|options| Ok(Box::new(S::configure(options)?))))
    }

    /// As [`strategy`](Self::strategy), for one that is made at run time. `configure` declares and reads its options, and
    /// returns what [`Pausable::start`](crate::search::Pausable::start) would be.
    #[must_use]
    pub fn strategy_with<S>(
        self,
        about: About,
        configure: impl Fn(&mut Options) -> Result<S, OptionError> + Shareable,
    ) -> Self
    where
        S: Fn(&mut Run<'_>) -> Started<'static> + Shareable,
    {
        let about = About { pausable: true, ..about };
        self.with(about, Arc::new(move |options| Ok(Box::new(Starter(configure(options)?)))))
    }

    fn with(mut self, about: About, configure: Arc<Configure>) -> Self {
        let entry = StrategyEntry { about, configure, plugin: self.plugin.clone() };
        enter(&mut Arc::make_mut(&mut self.entries).strategies, entry, |entry| entry.about.name.clone());
        self
    }

    /// Adds a puzzle, in place of any with the same name. The heuristics that were added to that one stay if they fit.
    #[must_use]
    pub fn puzzle(mut self, puzzle: impl Puzzle) -> Self {
        let mut puzzle = AnyPuzzle::new(puzzle);
        puzzle.plugin = self.plugin.clone();
        Arc::make_mut(&mut self.entries).heuristics.retain(|(domain, heuristic)| {
            !domain.eq_ignore_ascii_case(puzzle.name())
                || heuristic.instance_types.contains(&puzzle.instance_type)
        });
        enter(&mut self.puzzles, Arc::new(puzzle), |puzzle| puzzle.name().into());
        self
    }

    /// Adds a kind of [`Problem`] as a puzzle. Each line of its files that is not blank is an instance, which `read`
    /// is given without the spaces around it.
    #[must_use]
    pub fn problem<P: Problem, E: Display>(
        self,
        name: &str,
        summary: &str,
        read: impl Fn(&str) -> Result<P, E> + Shareable,
    ) -> Self {
        self.puzzle(ProblemPuzzle { name: name.into(), summary: summary.into(), read })
    }

    /// Adds a value to the `h` option of the puzzle named `domain`, in place of any with the same name.
    ///
    /// # Panics
    ///
    /// If there is no such puzzle yet, or the heuristic is for another type of instance.
    #[must_use]
    #[track_caller]
    pub fn heuristic(mut self, domain: &str, mut heuristic: Heuristic) -> Self {
        heuristic.plugin = self.plugin.clone();
        let puzzle = self.find_puzzle(domain).unwrap_or_else(|error| panic!("{error}"));
        let (domain, Heuristic { name, instance_name, .. }) = (puzzle.name().to_owned(), &heuristic);
        assert!(
            heuristic.instance_types.contains(&puzzle.instance_type),
            "`{name}` takes a {instance_name}, which {domain}'s instances are not"
        );
        let heuristics = &mut Arc::make_mut(&mut self.entries).heuristics;
        enter(heuristics, (domain, heuristic), |(domain, heuristic)| format!("{domain} {}", heuristic.name));
        self
    }

    /// Whether a heuristic that is prepared from an `I` fits the puzzle named `domain`.
    pub fn has_instances_of<I: 'static>(&self, domain: &str) -> Result<bool, OptionError> {
        Ok(instance_types::<I>().contains(&self.find_puzzle(domain)?.instance_type))
    }

    /// Adds an evaluator for options such as `focal(by=…)` to name, in place of any with the same name.
    #[must_use]
    pub fn evaluator(mut self, evaluator: NamedEvaluator) -> Self {
        enter(&mut Arc::make_mut(&mut self.entries).evaluators, evaluator, |evaluator| {
            evaluator.name.clone()
        });
        self
    }

    /// Adds a way to read an instance from a picture.
    #[must_use]
    pub(crate) fn picture_reader(mut self, reader: PictureReader) -> Self {
        self.picture_readers.push(reader);
        self
    }

    /// Adds a scorer of moves, for use by name wherever a model is. `score` is given the values of
    /// `features` in that order, and a move with a higher score goes first.
    #[must_use]
    pub fn scorer(
        mut self,
        name: &str,
        features: &[&str],
        score: impl Fn(&[f32]) -> f32 + Shareable,
    ) -> Self {
        let features = features.iter().map(|&name| name.into()).collect();
        let scorer = Outside { name: name.into(), features, score: Arc::new(score) };
        enter(&mut Arc::make_mut(&mut self.entries).scorers, scorer, |scorer| scorer.name.clone());
        self
    }

    /// Adds a way to read instances from a database.
    #[must_use]
    pub(crate) fn database_reader(mut self, reader: DatabaseReader) -> Self {
        self.database_readers.push(reader);
        self
    }

    /// `None` if the file is no database.
    pub(crate) fn read_database(&self, path: &Path) -> Option<anyhow::Result<Source>> {
        self.database_readers.iter().find_map(|read| read(path))
    }

    /// Reads every instance of a text as the puzzle named `domain`.
    pub fn instances(&self, domain: &str, source: &Source) -> Result<Vec<Instance>, crate::Error> {
        Ok(self.find_puzzle(domain)?.clone().instances(source)?)
    }

    pub(crate) fn strategies(&self) -> &[StrategyEntry] {
        &self.entries.strategies
    }

    /// Those of all puzzles, each once.
    pub(crate) fn switches(&self) -> Vec<Switch> {
        let mut names = HashSet::new();
        let switches = self.puzzles().iter().flat_map(|puzzle| &puzzle.can.switches);
        switches.filter(|switch| names.insert(switch.name)).copied().collect()
    }

    pub(crate) fn puzzles(&self) -> &[Arc<AnyPuzzle>] {
        &self.puzzles
    }

    pub(crate) fn picture_readers(&self) -> &[PictureReader] {
        &self.picture_readers
    }

    pub(crate) fn find_strategy(&self, name: &str) -> Result<&StrategyEntry, OptionError> {
        self.entries.strategy(name)
    }

    pub(crate) fn find_puzzle(&self, name: &str) -> Result<&Arc<AnyPuzzle>, OptionError> {
        let found = self.puzzles.iter().find(|puzzle| puzzle.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            OptionError::unknown("domain", name, self.puzzles.iter().map(|puzzle| puzzle.name()))
        })
    }

    /// The model or scorer of this name, or in this file of `folder`.
    pub(crate) fn find_scorer(
        &self,
        name: &str,
        puzzle: &AnyPuzzle,
        folder: &Path,
    ) -> Result<Scorer, OptionError> {
        let remedy = puzzle
            .can
            .features
            .as_ref()
            .map_or(", which has no features", |_| "; make one with `searchlab ranker train`");
        let cause = || format!("`{name}` is no model for {}{remedy}", puzzle.name());
        Scorer::find(name, puzzle, &self.entries.scorers, folder)?.ok_or_else(|| OptionError::new(cause()))
    }

    /// The options that the harness offers with every strategy.
    pub(crate) fn shared_options() -> Vec<Declared> {
        Options::declared_by(Self::read_shorten)
    }

    pub(super) fn read_shorten(options: &mut Options) -> Result<bool, OptionError> {
        options.flag("shorten", false, "Spend a little more search on shortening the solution")
    }

    /// A strategy's own options, with their defaults.
    pub(crate) fn strategy_options(&self, entry: &StrategyEntry) -> Vec<Declared> {
        let bare = Spec { name: entry.about.name.clone(), options: Vec::new() };
        self.scope(None, Path::new("")).enter(&bare).map_or(Vec::new(), |(mut options, _)| {
            _ = entry.read(&mut options);
            options.declared().to_vec()
        })
    }

    /// A puzzle's search options, with their defaults.
    pub(crate) fn puzzle_options(&self, puzzle: &AnyPuzzle) -> Vec<Declared> {
        let graph = Graph::configure(&self.entries, puzzle, &[]);
        graph.map_or_else(
            |_| Options::declared_by(|options| puzzle.configure(options)),
            |graph| graph.declared,
        )
    }

    /// Refuses a bad value for an option of the puzzle, and passes over all other options.
    #[cfg(feature = "cli")]
    pub(crate) fn check_puzzle_options(
        &self,
        puzzle: &AnyPuzzle,
        given: &[(String, crate::options::Value)],
    ) -> Result<(), OptionError> {
        Graph::configure(&self.entries, puzzle, given).map(drop)
    }

    pub(super) fn scope(&self, puzzle: Option<Arc<AnyPuzzle>>, folder: &Path) -> Scope {
        Scope {
            entries: self.entries.clone(),
            puzzle,
            folder: folder.into(),
            inherited: Vec::new(),
            inherits_model: false,
            chosen: Arc::default(),
        }
    }
}
