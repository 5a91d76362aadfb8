//! Puzzles and instances with their types erased, so that one registry can hold any of them.

use std::any::{Any, TypeId};
use std::sync::Arc;

use super::{Animation, Generated, Puzzle, Query, Rejection};
use crate::input::{InputError, Source, identify};
use crate::options::{OptionError, Options};
use crate::search::{Cost, Limit, Meter, Space};

pub(crate) type Settings = Box<dyn Any + Send + Sync>;

/// The methods of [`Puzzle`] that need no instance.
pub(crate) trait AnyPuzzle: Send + Sync {
    fn name(&self) -> &'static str;
    fn summary(&self) -> &'static str;
    fn recognises(&self, source: &Source) -> bool;
    fn samples(&self) -> Vec<(String, Option<Cost>)>;
    fn feature_names(&self) -> Vec<&'static str>;
    fn built_in_model(&self) -> Option<&'static str>;
    fn labelling_options(&self) -> &'static str;
    /// Puzzles that share it are rules for the same files.
    fn instance_type(&self) -> TypeId;
    fn instances(self: Arc<Self>, source: &Source) -> Result<Vec<Instance>, InputError>;
    fn configure(&self, options: &mut Options) -> Result<Settings, OptionError>;
    fn generate(&self, options: &mut Options, count: usize, seed: u64) -> Result<Generated, OptionError>;
    /// They answer only for this puzzle's own instances.
    fn queries(&self) -> Vec<Query<Instance>>;
}

/// The methods of [`Puzzle`] on one instance.
pub(crate) trait Playable: Any + Send + Sync {
    /// `settings` must come from this instance's own puzzle.
    fn space(&self, settings: &Settings, meter: &Meter) -> Result<Space, Limit>;
    fn replay(&self, solution: &str) -> Result<Cost, Rejection>;
    fn export(&self, id: &str) -> Vec<(&'static str, String)>;
    fn canonical(&self) -> Option<String>;
    fn draw(&self) -> String;
    fn draw_solution(&self, solution: &str) -> String;
    fn animate(&self, solution: &str) -> Option<Animation>;
    fn first_moves(&self, solution: &str, count: usize) -> String;
}

/// One board or level of any puzzle, from [`Registry::instances`](crate::Registry::instances).
pub struct Instance {
    pub(crate) domain: &'static str,
    pub(crate) id: String,
    pub(crate) name: Option<String>,
    pub(crate) line: usize,
    pub(crate) warnings: Vec<String>,
    pub(crate) puzzle: Box<dyn Playable>,
}

impl Instance {
    /// The name under which a puzzle exports an instance in its own format.
    pub(crate) const FILE: &str = "instance";

    /// Its id in its file, or else its position there from 1.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Plays a solution by the rules and returns its length.
    pub fn replay(&self, solution: &str) -> Result<Cost, Rejection> {
        self.puzzle.replay(solution)
    }

    pub(crate) fn export(&self) -> Vec<(&'static str, String)> {
        self.puzzle.export(&self.id)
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

    fn recognises(&self, source: &Source) -> bool {
        Puzzle::recognises(self, source)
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

    fn labelling_options(&self) -> &'static str {
        Puzzle::labelling_options(self)
    }

    fn instance_type(&self) -> TypeId {
        TypeId::of::<P::Instance>()
    }

    fn instances(self: Arc<Self>, source: &Source) -> Result<Vec<Instance>, InputError> {
        let records = identify(source, self.parse(source)?)?.into_iter();
        let instances = records.map(|(id, record)| Instance {
            domain: Puzzle::name(&*self),
            id,
            name: record.name,
            line: record.line,
            warnings: record.warnings,
            puzzle: Box::new(Typed { puzzle: self.clone(), instance: record.instance }),
        });
        Ok(instances.collect())
    }

    fn configure(&self, options: &mut Options) -> Result<Settings, OptionError> {
        Ok(Box::new(Puzzle::configure(self, options)?))
    }

    fn generate(&self, options: &mut Options, count: usize, seed: u64) -> Result<Generated, OptionError> {
        Puzzle::generate(self, options, count, seed)
    }

    fn queries(&self) -> Vec<Query<Instance>> {
        Puzzle::queries(self).into_iter().map(|query| query.through(Typed::<P>::instance_of)).collect()
    }
}

struct Typed<P: Puzzle> {
    puzzle: Arc<P>,
    instance: P::Instance,
}

impl<P: Puzzle> Typed<P> {
    fn instance_of(erased: &Instance) -> &P::Instance {
        let typed: &dyn Any = &*erased.puzzle;
        &typed.downcast_ref::<Self>().expect("the instance is of another puzzle").instance
    }
}

impl<P: Puzzle> Playable for Typed<P> {
    fn space(&self, settings: &Settings, meter: &Meter) -> Result<Space, Limit> {
        let settings = settings.downcast_ref().expect("the solver was made for another puzzle");
        self.puzzle.space(&self.instance, settings, meter)
    }

    fn replay(&self, solution: &str) -> Result<Cost, Rejection> {
        self.puzzle.replay(&self.instance, solution)
    }

    fn export(&self, id: &str) -> Vec<(&'static str, String)> {
        self.puzzle.export(id, &self.instance)
    }

    fn canonical(&self) -> Option<String> {
        self.puzzle.canonical(&self.instance)
    }

    fn draw(&self) -> String {
        self.puzzle.draw(&self.instance)
    }

    fn draw_solution(&self, solution: &str) -> String {
        self.puzzle.draw_solution(&self.instance, solution)
    }

    fn animate(&self, solution: &str) -> Option<Animation> {
        self.puzzle.animate(&self.instance, solution)
    }

    fn first_moves(&self, solution: &str, count: usize) -> String {
        self.puzzle.first_moves(&self.instance, solution, count)
    }
}
