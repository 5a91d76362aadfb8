//! One instance of any puzzle, and what its puzzle can do with it.

use std::any::Any;
use std::sync::Arc;

use super::animation::Animation;
use super::capabilities::{OfInstance, Offers};
use super::erased::{AnyPuzzle, Settings};
use super::rejection::Rejection;
use super::stored::Instances;
use crate::input::{Index, InputError, Source};
use crate::search::{Cost, Features, Limit, MAX_COST, Meter, Planes, Scale, SharedTable, Space, Terrain};

/// One board or level of any puzzle, from [`Registry::instances`](crate::Registry::instances).
#[derive(Clone)]
pub struct Instance {
    file: Arc<File>,
    place: u32,
}

struct File {
    puzzle: Arc<AnyPuzzle>,
    index: Index,
    instances: Instances,
}

impl AnyPuzzle {
    /// Reads every instance of a text.
    pub fn instances(self: Arc<Self>, source: &Source) -> Result<Vec<Instance>, InputError> {
        let (index, instances) = self.rules.read(source, self.can.folder_extensions)?;
        let file = Arc::new(File { puzzle: self, index, instances });
        Ok((0..file.index.len()).map(|place| Instance { file: file.clone(), place }).collect())
    }
}

impl Instance {
    /// The name under which a puzzle exports an instance in its own format.
    pub(crate) const FILE: &str = "instance";

    /// Its id in its file, or else its position there from 1.
    pub fn id(&self) -> &str {
        self.file.index.id(self.place)
    }

    /// The units of its costs.
    pub fn scale(&self) -> Scale {
        self.ask(|can| &can.scale).unwrap_or_default()
    }

    /// Plays a solution by the rules and returns its cost.
    pub fn replay(&self, solution: &str) -> Result<Cost, Rejection> {
        match self.replay_at_any_cost(solution)? {
            MAX_COST.. => Err(Rejection::new(self.scale().out_of_range())),
            cost => Ok(cost),
        }
    }

    /// From [`MAX_COST`] on, the cost is not exact.
    pub(crate) fn replay_at_any_cost(&self, solution: &str) -> Result<Cost, Rejection> {
        self.lend(|own| self.file.puzzle.rules.replay(own, solution))
    }

    pub(crate) fn domain(&self) -> &str {
        self.file.puzzle.name()
    }

    /// Its title.
    pub(crate) fn name(&self) -> Option<&str> {
        self.file.index.name(self.place)
    }

    /// The line where it starts in its file.
    pub(crate) fn line(&self) -> usize {
        self.file.index.line(self.place)
    }

    /// What its reader allowed but took for a mistake.
    pub(crate) fn warnings(&self) -> impl Iterator<Item = &str> {
        self.file.index.warnings(self.place)
    }

    pub(crate) fn space(&self, settings: &Settings, meter: &Meter) -> Result<Space, Limit> {
        self.lend(|own| self.file.puzzle.rules.space(own, settings, meter))
    }

    /// Calls a function of its puzzle's on the puzzle's own form of it.
    pub(crate) fn lend<T>(&self, visit: impl Fn(&dyn Any) -> T) -> T {
        let mut result = None;
        (self.file.instances)(self.place as usize, &mut |own| result = Some(visit(own)));
        result.expect("a file lends its instance")
    }

    fn can(&self) -> &Offers {
        &self.file.puzzle.can
    }

    fn ask<F: Fn(&dyn Any) -> T, T>(&self, offer: impl Fn(&OfInstance) -> &Option<F>) -> Option<T> {
        self.call(offer(&self.can().of_instance), |ask, own| ask(own))
    }

    fn call<F, T>(&self, offer: &Option<F>, call: impl Fn(&F, &dyn Any) -> T) -> Option<T> {
        offer.as_ref().map(|function| self.lend(|own| call(function, own)))
    }
}

/// Its puzzle's [capabilities](crate::Capabilities).
impl Instance {
    pub(crate) fn export(&self) -> Vec<(&'static str, String)> {
        self.lend(|own| self.can().export(own, self.id()))
    }

    /// The instance alone in its puzzle's own format, if the puzzle can write that.
    pub(crate) fn exported(&self) -> Option<String> {
        Self::own_file(self.export())
    }

    /// Of the files that a puzzle exports, the one in its own format.
    pub(crate) fn own_file(files: Vec<(&str, String)>) -> Option<String> {
        files.into_iter().find(|(name, _)| *name == Self::FILE).map(|(_, text)| text)
    }

    /// A text that stays the same as long as the instance does, whatever its id.
    pub(crate) fn identity(&self) -> Option<String> {
        self.ask(|can| &can.identity).or_else(|| Self::own_file(self.lend(|own| self.can().export(own, ""))))
    }

    pub(crate) fn convention(&self) -> Option<String> {
        self.ask(|can| &can.convention)
    }

    pub(crate) fn reference(&self) -> Option<(f64, f64)> {
        self.ask(|can| &can.reference)?
    }

    pub(crate) fn canonical(&self) -> Option<String> {
        self.ask(|can| &can.canonical)
    }

    pub(crate) fn attributes(&self) -> Vec<(&'static str, f64)> {
        self.ask(|can| &can.attributes).unwrap_or_default()
    }

    pub(crate) fn draw(&self) -> String {
        self.ask(|can| &can.drawing).unwrap_or_default()
    }

    pub(crate) fn draw_narrow(&self) -> String {
        self.ask(|can| &can.narrow_drawing).unwrap_or_else(|| self.draw())
    }

    pub(crate) fn draw_solution(&self, solution: &str) -> String {
        self.call(&self.can().of_instance.solution_drawing, |draw, own| draw(own, solution))
            .unwrap_or_default()
    }

    pub(crate) fn terrain(&self, solution: &str) -> Option<Terrain> {
        self.call(&self.can().of_instance.terrain, |terrain, own| terrain(own, solution))
    }

    pub(crate) fn plan_file(&self, solution: &str) -> Option<String> {
        self.call(&self.can().of_instance.plan_file, |write, own| write(own, solution))
    }

    pub(crate) fn animate(&self, solution: &str) -> Option<Animation> {
        self.call(&self.can().of_instance.animation, |animate, own| animate(own, solution))
    }

    pub(crate) fn first_moves(&self, solution: &str, count: usize) -> String {
        self.lend(|own| self.can().first_moves(own, solution, count))
    }

    /// Whether a valid solution has more than `count` moves, whatever they cost.
    pub(crate) fn has_more_moves(&self, solution: &str, count: usize) -> bool {
        self.first_moves(solution, count) != self.first_moves(solution, count + 1)
    }

    pub(crate) fn shared_tables(&self, settings: &Settings) -> Vec<SharedTable> {
        self.call(&self.can().shared_tables, |tables, own| tables(own, &*settings.0)).unwrap_or_default()
    }

    /// Returns the bytes of its own tables.
    pub(crate) fn prepare(&self, settings: &Settings) -> u64 {
        self.call(&self.can().preparation, |prepare, own| prepare(own, &*settings.0)).unwrap_or(0)
    }

    pub(crate) fn reversed(&self, settings: &Settings, meter: &Meter) -> Result<Option<Space>, Limit> {
        self.call(&self.can().reversal, |space, own| space(own, &*settings.0, meter)).transpose()
    }

    pub(crate) fn features(
        &self,
        settings: &Settings,
        wanted: &[bool],
        meter: &Meter,
    ) -> Result<Option<Features>, Limit> {
        self.call(&self.can().features, |prepare, own| prepare(own, &*settings.0, wanted, meter)).transpose()
    }

    pub(crate) fn planes(
        &self,
        settings: &Settings,
        meter: &Meter,
    ) -> Result<Option<Box<dyn Planes>>, Limit> {
        self.call(&self.can().planes, |prepare, own| prepare(own, &*settings.0, meter)).transpose()
    }
}
