//! The registry: strategies and puzzles by name.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use super::entries::{Entries, StrategyEntry};
use super::graph::Graph;
use super::heuristic::Heuristic;
use super::scope::Scope;
use crate::input::{PictureReader, Source, Switch};
use crate::models::{Outside, Scorer};
use crate::options::{Declared, OptionError, Options, Spec};
use crate::puzzles::{AnyPuzzle, Instance, Puzzle};
use crate::search::{NamedEvaluator, Strategy};

/// The strategies and puzzles that a program offers. [`Registry::default`] has the built-in ones.
pub struct Registry {
    entries: Arc<Entries>,
    puzzles: Vec<Arc<dyn AnyPuzzle>>,
    picture_readers: Vec<PictureReader>,
    database_readers: Vec<DatabaseReader>,
}

/// Writes down the instances of a database, which must be opened and not just read. `None` for other files.
type DatabaseReader = fn(&Path) -> Option<anyhow::Result<Source>>;

impl Registry {
    pub(crate) fn empty() -> Self {
        Self {
            entries: Arc::default(),
            puzzles: Vec::new(),
            picture_readers: Vec::new(),
            database_readers: Vec::new(),
        }
    }

    /// Adds a strategy, in place of any with the same name.
    #[must_use]
    pub fn strategy<S: Strategy>(mut self) -> Self {
        let entry =
            StrategyEntry { about: S::about(), configure: |options| Ok(Box::new(S::configure(options)?)) };
        let Entries { strategies, replaced, .. } = Arc::make_mut(&mut self.entries);
        match strategies.iter_mut().find(|old| old.about.name == entry.about.name) {
            Some(old) => replaced.push(std::mem::replace(old, entry)),
            None => strategies.push(entry),
        }
        self
    }

    /// Adds a puzzle, in place of any with the same name.
    #[must_use]
    pub fn puzzle(mut self, puzzle: impl Puzzle) -> Self {
        let entry: Arc<dyn AnyPuzzle> = Arc::new(puzzle);
        match self.puzzles.iter_mut().find(|old| old.name() == entry.name()) {
            Some(old) => *old = entry,
            None => self.puzzles.push(entry),
        }
        self
    }

    /// Adds a value to the `h` option of the puzzle named `domain`, in place of any with the same name.
    ///
    /// # Panics
    ///
    /// If there is no such puzzle yet, or the heuristic is for another type of instance.
    #[must_use]
    #[track_caller]
    pub fn heuristic(mut self, domain: &str, heuristic: Heuristic) -> Self {
        let puzzle = self.find_puzzle(domain).unwrap_or_else(|error| panic!("{error}"));
        let (domain, name, (instance_type, type_name)) =
            (puzzle.name(), heuristic.name, heuristic.instance_type);
        assert!(
            instance_type == puzzle.instance_type(),
            "`{name}` takes a {type_name}, which {domain}'s instances are not"
        );
        let heuristics = &mut Arc::make_mut(&mut self.entries).heuristics;
        heuristics.retain(|old| (old.0, old.1.name) != (domain, name));
        heuristics.push((domain, heuristic));
        self
    }

    /// Adds an evaluator for options such as `focal(by=…)` to name, in place of any with the same name.
    #[must_use]
    pub fn evaluator(mut self, evaluator: NamedEvaluator) -> Self {
        let evaluators = &mut Arc::make_mut(&mut self.entries).evaluators;
        evaluators.retain(|old| old.name != evaluator.name);
        evaluators.push(evaluator);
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
        name: &'static str,
        features: &[&'static str],
        score: impl Fn(&[f32]) -> f32 + Send + Sync + 'static,
    ) -> Self {
        Arc::make_mut(&mut self.entries).scorers.push(Outside {
            name,
            features: features.to_vec(),
            score: Arc::new(score),
        });
        self
    }

    /// Adds a way to read instances from a database.
    #[must_use]
    pub(crate) fn database_reader(mut self, reader: DatabaseReader) -> Self {
        self.database_readers.push(reader);
        self
    }

    /// A text file, or a database as text.
    pub(crate) fn read_dataset(&self, path: &Path) -> anyhow::Result<Source> {
        self.read_database(path).unwrap_or_else(|| Ok(Source::read(path)?))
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
        let switches = self.puzzles().iter().flat_map(|puzzle| puzzle.switches());
        switches.filter(|switch| names.insert(switch.name)).collect()
    }

    pub(crate) fn puzzles(&self) -> &[Arc<dyn AnyPuzzle>] {
        &self.puzzles
    }

    pub(crate) fn picture_readers(&self) -> &[PictureReader] {
        &self.picture_readers
    }

    pub(crate) fn find_strategy(&self, name: &str) -> Result<&StrategyEntry, OptionError> {
        self.entries.strategy(name)
    }

    pub(crate) fn find_puzzle(&self, name: &str) -> Result<&Arc<dyn AnyPuzzle>, OptionError> {
        let found = self.puzzles.iter().find(|puzzle| puzzle.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            OptionError::unknown("domain", name, self.puzzles.iter().map(|puzzle| puzzle.name()))
        })
    }

    /// The model or scorer of this name, or in this file of `folder`.
    pub(crate) fn find_scorer(
        &self,
        name: &str,
        puzzle: &dyn AnyPuzzle,
        folder: &Path,
    ) -> Result<Scorer, OptionError> {
        let cause =
            || format!("`{name}` is no model for {}; make one with `searchlab ranker train`", puzzle.name());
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
        let bare = Spec { name: entry.about.name.into(), options: Vec::new() };
        self.scope(None, Path::new("")).enter(&bare).map_or(Vec::new(), |(mut options, _)| {
            _ = (entry.configure)(&mut options);
            options.declared().to_vec()
        })
    }

    /// A puzzle's search options, with their defaults.
    pub(crate) fn puzzle_options(&self, puzzle: &dyn AnyPuzzle) -> Vec<Declared> {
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
        puzzle: &dyn AnyPuzzle,
        given: &[(String, crate::options::Value)],
    ) -> Result<(), OptionError> {
        Graph::configure(&self.entries, puzzle, given).map(drop)
    }

    pub(super) fn scope(&self, puzzle: Option<Arc<dyn AnyPuzzle>>, folder: &Path) -> Scope {
        Scope {
            entries: self.entries.clone(),
            puzzle,
            folder: folder.into(),
            inherited: Vec::new(),
            inherits_model: false,
            further_graphs: Arc::default(),
        }
    }
}

impl dyn AnyPuzzle {
    /// Its generator's options, with their defaults.
    pub fn generator_options(&self) -> Vec<Declared> {
        Options::declared_by(|options| self.generate(options, 0, 0))
    }
}
