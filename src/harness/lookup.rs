//! The registry: strategies and puzzles by name.

use std::path::Path;
use std::sync::Arc;

use super::solver::Method;
use crate::input::{PictureReader, Source};
use crate::options::{Declared, OptionError, Options};
use crate::puzzles::{AnyPuzzle, Instance, Puzzle};
use crate::ranker::{Outside, Scorer};
use crate::search::{About, Strategy};

/// The strategies and puzzles that a program offers. [`Registry::default`] has the built-in ones.
pub struct Registry {
    strategies: Vec<StrategyEntry>,
    puzzles: Vec<Arc<dyn AnyPuzzle>>,
    picture_readers: Vec<PictureReader>,
    pub(super) scorers: Vec<Outside>,
    database_readers: Vec<DatabaseReader>,
}

/// Writes down the instances of a database, which must be opened and not just read. `None` for other files.
type DatabaseReader = fn(&Path) -> Option<anyhow::Result<Source>>;

pub(crate) struct StrategyEntry {
    pub about: About,
    pub(super) configure: fn(&mut Options) -> Result<Box<dyn Strategy>, OptionError>,
}

impl Registry {
    pub(crate) fn empty() -> Self {
        Self {
            strategies: Vec::new(),
            puzzles: Vec::new(),
            picture_readers: Vec::new(),
            database_readers: Vec::new(),
            scorers: Vec::new(),
        }
    }

    /// Adds a strategy, in place of any with the same name.
    #[must_use]
    pub fn strategy<S: Strategy>(mut self) -> Self {
        let entry =
            StrategyEntry { about: S::about(), configure: |options| Ok(Box::new(S::configure(options)?)) };
        match self.strategies.iter_mut().find(|old| old.about.name == entry.about.name) {
            Some(old) => *old = entry,
            None => self.strategies.push(entry),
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
        self.scorers.push(Outside { name, features: features.to_vec(), score: Arc::new(score) });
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
        &self.strategies
    }

    pub(crate) fn puzzles(&self) -> &[Arc<dyn AnyPuzzle>] {
        &self.puzzles
    }

    pub(crate) fn picture_readers(&self) -> &[PictureReader] {
        &self.picture_readers
    }

    pub(crate) fn find_strategy(&self, name: &str) -> Result<&StrategyEntry, OptionError> {
        let found = self.strategies.iter().find(|entry| entry.about.name.eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            OptionError::unknown("strategy", name, self.strategies.iter().map(|entry| entry.about.name))
        })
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
        Scorer::find(name, puzzle, &self.scorers, folder)?.ok_or_else(|| OptionError::new(cause()))
    }

    /// The options that the harness offers with every strategy.
    pub(crate) fn shared_options() -> Vec<Declared> {
        Options::declared_by(Method::shared_options)
    }
}

impl StrategyEntry {
    /// Its own options, with their defaults.
    pub fn options(&self) -> Vec<Declared> {
        Options::declared_by(self.configure)
    }
}

impl dyn AnyPuzzle {
    /// Its search options, with their defaults.
    pub fn options(&self) -> Vec<Declared> {
        Options::declared_by(|options| self.configure(options))
    }

    /// Its generator's options, with their defaults.
    pub fn generator_options(&self) -> Vec<Declared> {
        Options::declared_by(|options| self.generate(options, 0, 0))
    }
}
