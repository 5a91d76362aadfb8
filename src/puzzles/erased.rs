//! Puzzles and instances with their types erased, so that one registry can hold any of them.

use std::any::TypeId;
use std::sync::Arc;

use super::stored::{self, Settings, Stored};
use super::{Generated, Puzzle, Query, Rejection};
use crate::input::{InputError, Source, Switch};
use crate::options::{OptionError, Options};
use crate::search::{Cost, Legend, Scale};

/// The methods of [`Puzzle`] that need no instance.
pub(crate) trait AnyPuzzle: Send + Sync {
    fn name(&self) -> &'static str;
    fn summary(&self) -> &'static str;
    fn switches(&self) -> Vec<Switch>;
    fn recognises(&self, source: &Source) -> bool;
    fn resemblance(&self, source: &Source) -> f32;
    fn example(&self) -> Option<&'static str>;
    fn samples(&self) -> Vec<(String, Option<Cost>)>;
    fn feature_names(&self) -> Vec<&'static str>;
    fn built_in_model(&self) -> Option<&'static str>;
    fn legend(&self) -> Option<Legend>;
    fn built_in_network(&self) -> Option<&'static [u8]>;
    fn curriculum(&self) -> Vec<&'static str>;
    fn labelling_options(&self) -> &'static str;
    fn reversibility(&self) -> Result<(), &'static str>;
    /// Puzzles that share it are rules for the same files.
    fn instance_type(&self) -> TypeId;
    fn instances(self: Arc<Self>, source: &Source) -> Result<Vec<Instance>, InputError>;
    fn configure(&self, options: &mut Options) -> Result<Settings, OptionError>;
    fn generate(&self, options: &mut Options, count: usize, seed: u64) -> Result<Generated, OptionError>;
    /// They answer only for this puzzle's own instances.
    fn queries(&self) -> Vec<Query<Instance>>;
}

/// One board or level of any puzzle, from [`Registry::instances`](crate::Registry::instances).
pub struct Instance {
    pub(crate) puzzle: Stored,
}

impl Instance {
    /// The name under which a puzzle exports an instance in its own format.
    pub(crate) const FILE: &str = "instance";

    /// Its id in its file, or else its position there from 1.
    pub fn id(&self) -> &str {
        let (index, place) = self.puzzle.entry();
        index.id(place)
    }

    pub(crate) fn domain(&self) -> &'static str {
        self.puzzle.domain()
    }

    /// Its title.
    pub(crate) fn name(&self) -> Option<&str> {
        let (index, place) = self.puzzle.entry();
        index.name(place)
    }

    /// The line where it starts in its file.
    pub(crate) fn line(&self) -> usize {
        let (index, place) = self.puzzle.entry();
        index.line(place)
    }

    /// What its reader allowed but took for a mistake.
    pub(crate) fn warnings(&self) -> impl Iterator<Item = &str> {
        let (index, place) = self.puzzle.entry();
        index.warnings(place)
    }

    /// The units of its costs.
    pub fn scale(&self) -> Scale {
        self.puzzle.scale()
    }

    /// Plays a solution by the rules and returns its length.
    pub fn replay(&self, solution: &str) -> Result<Cost, Rejection> {
        self.puzzle.replay(solution)
    }

    /// Whether a valid solution has more than `count` moves, whatever they cost.
    pub(crate) fn has_more_moves(&self, solution: &str, count: usize) -> bool {
        self.puzzle.first_moves(solution, count) != self.puzzle.first_moves(solution, count + 1)
    }

    pub(crate) fn export(&self) -> Vec<(&'static str, String)> {
        self.puzzle.export(self.id())
    }

    /// The instance alone in its puzzle's own format, if the puzzle can write that.
    pub(crate) fn exported(&self) -> Option<String> {
        Self::own_file(self.export())
    }

    /// Of the files that a puzzle exports, the one in its own format.
    pub(crate) fn own_file(files: Vec<(&str, String)>) -> Option<String> {
        files.into_iter().find(|(name, _)| *name == Self::FILE).map(|(_, text)| text)
    }
}

impl<P: Puzzle> AnyPuzzle for P {
    fn name(&self) -> &'static str {
        Puzzle::name(self)
    }

    fn summary(&self) -> &'static str {
        Puzzle::summary(self)
    }

    fn switches(&self) -> Vec<Switch> {
        Puzzle::switches(self)
    }

    fn recognises(&self, source: &Source) -> bool {
        Puzzle::recognises(self, source)
    }

    fn resemblance(&self, source: &Source) -> f32 {
        Puzzle::resemblance(self, source)
    }

    fn example(&self) -> Option<&'static str> {
        Puzzle::example(self)
    }

    fn samples(&self) -> Vec<(String, Option<Cost>)> {
        Puzzle::samples(self)
    }

    fn feature_names(&self) -> Vec<&'static str> {
        Puzzle::feature_names(self)
    }

    fn built_in_model(&self) -> Option<&'static str> {
        Puzzle::built_in_model(self)
    }

    fn legend(&self) -> Option<Legend> {
        Puzzle::legend(self)
    }

    fn built_in_network(&self) -> Option<&'static [u8]> {
        Puzzle::built_in_network(self)
    }

    fn curriculum(&self) -> Vec<&'static str> {
        Puzzle::curriculum(self)
    }

    fn labelling_options(&self) -> &'static str {
        Puzzle::labelling_options(self)
    }

    fn reversibility(&self) -> Result<(), &'static str> {
        Puzzle::reversibility(self)
    }

    fn instance_type(&self) -> TypeId {
        TypeId::of::<P::Instance>()
    }

    fn instances(self: Arc<Self>, source: &Source) -> Result<Vec<Instance>, InputError> {
        Ok(stored::read(self, source)?.map(|puzzle| Instance { puzzle }).collect())
    }

    fn configure(&self, options: &mut Options) -> Result<Settings, OptionError> {
        Ok(Box::new(Puzzle::configure(self, options)?))
    }

    fn generate(&self, options: &mut Options, count: usize, seed: u64) -> Result<Generated, OptionError> {
        Puzzle::generate(self, options, count, seed)
    }

    fn queries(&self) -> Vec<Query<Instance>> {
        let lend = |erased: &Instance, answer: &dyn Fn(&P::Instance) -> String| {
            erased
                .puzzle
                .with_any(|own| answer(own.downcast_ref().expect("the instance is of another puzzle")))
        };
        Puzzle::queries(self).into_iter().map(|query| query.through(lend)).collect()
    }
}
