//! A puzzle with its types erased, so that one registry can hold any of them.

use std::any::{Any, TypeId};
use std::sync::Arc;

use super::capabilities::{Capabilities, Generated, Offers, Storage, own};
use super::plugin::Plugin;
use super::puzzle::Puzzle;
use super::rejection::Rejection;
use super::stored::{self, Instances};
use crate::input::{Index, InputError, Source};
use crate::options::{Declared, OptionError};
use crate::search::{Cost, Limit, Meter, Options, Space};

pub(crate) struct AnyPuzzle {
    name: String,
    pub summary: String,
    /// Puzzles that share it are rules for the same files.
    pub instance_type: TypeId,
    pub can: Offers,
    pub plugin: Option<Arc<dyn Plugin>>,
    pub(super) rules: Box<dyn Rules>,
}

/// A puzzle's [`Settings`](Puzzle::Settings), which only it can read.
pub(crate) struct Settings(pub(super) Box<dyn Any + Send + Sync>);

impl AnyPuzzle {
    pub fn new<P: Puzzle>(puzzle: P) -> Self {
        let (name, summary) = (puzzle.name().into(), puzzle.summary().into());
        let Capabilities { erased, storage, .. } = puzzle.capabilities();
        let instance_type = TypeId::of::<P::Instance>();
        Self { name, summary, instance_type, can: erased, plugin: None, rules: Box::new((puzzle, storage)) }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn configure(&self, options: &mut Options) -> Result<Settings, OptionError> {
        self.rules.configure(options)
    }

    pub fn samples(&self) -> Vec<(String, Option<Cost>)> {
        self.rules.samples()
    }

    pub fn recognises(&self, source: &Source) -> bool {
        if source.is_folder() {
            return source.files(self.can.folder_extensions).any(|(_, file)| self.recognises(file));
        }
        self.can.recognises.is_some_and(|recognises| recognises(source))
    }

    /// Why the graph of these settings cannot be reversed, if it cannot.
    pub fn why_irreversible(&self, settings: &Settings) -> Option<&'static str> {
        let cause = self.can.why_irreversible.as_ref().and_then(|cause| cause(&*settings.0));
        cause.or(self.can.reversal.is_none().then_some("it does not offer its moves backwards"))
    }

    pub fn generate(&self, options: &mut Options, count: usize, seed: u64) -> Result<Generated, OptionError> {
        let missing = || OptionError::new(format!("{} has no generator", self.name));
        self.can.generator.as_ref().ok_or_else(missing)?(options, count, seed)
    }

    /// Its generator's options, with their defaults.
    pub fn generator_options(&self) -> Vec<Declared> {
        Options::declared_by(|options| self.generate(options, 0, 0))
    }

    /// Adds to a refusal which puzzle the text was taken for, and a form that works.
    pub fn named_in(&self, refusal: InputError, opening: &str) -> InputError {
        let example = self.can.example.map(|example| format!("; a form that works is {example}"));
        refusal.with_note(format!("{opening} {}{}", self.name, example.unwrap_or_default()))
    }
}

/// The methods of [`Puzzle`].
pub(super) trait Rules: Send + Sync {
    fn read(&self, source: &Source, extensions: &[&str]) -> Result<(Index, Instances), InputError>;
    fn configure(&self, options: &mut Options) -> Result<Settings, OptionError>;
    fn space(&self, instance: &dyn Any, settings: &Settings, meter: &Meter) -> Result<Space, Limit>;
    fn replay(&self, instance: &dyn Any, solution: &str) -> Result<Cost, Rejection>;
    fn samples(&self) -> Vec<(String, Option<Cost>)>;
}

impl<P: Puzzle> Rules for (P, Storage<P::Instance>) {
    fn read(&self, source: &Source, extensions: &[&str]) -> Result<(Index, Instances), InputError> {
        stored::read(&self.0, &self.1, source, extensions)
    }

    fn configure(&self, options: &mut Options) -> Result<Settings, OptionError> {
        Ok(Settings(Box::new(self.0.configure(options)?)))
    }

    fn space(&self, instance: &dyn Any, settings: &Settings, meter: &Meter) -> Result<Space, Limit> {
        self.0.space(own(instance), own(&*settings.0), meter)
    }

    fn replay(&self, instance: &dyn Any, solution: &str) -> Result<Cost, Rejection> {
        self.0.replay(own(instance), solution)
    }

    fn samples(&self) -> Vec<(String, Option<Cost>)> {
        self.0.samples()
    }
}
