//! A file's instances in memory. They share one store, so that loading costs little more than the file's size.

use std::any::Any;
use std::sync::Arc;

use super::{Animation, Packing, Puzzle, Rejection};
use crate::input::{Index, InputError, Source};
use crate::search::{Cost, Limit, Meter, Scale, SharedTable, Space};

/// A puzzle's [`Settings`](Puzzle::Settings), with their type erased.
pub(crate) type Settings = Box<dyn Any + Send + Sync>;

/// One instance of a store, with the methods of [`Puzzle`] on it.
pub(crate) struct Stored {
    store: Arc<Store>,
    place: u32,
}

struct Store {
    domain: &'static str,
    index: Index,
    instances: Box<dyn Instances>,
}

/// The instances of one puzzle, with its type erased.
trait Instances: Send + Sync {
    fn visit(&self, place: usize, visitor: &mut dyn FnMut(&dyn Playable));
}

struct Typed<P: Puzzle> {
    puzzle: Arc<P>,
    /// Empty if the puzzle packs its instances.
    whole: Vec<P::Instance>,
    packed: Vec<u8>,
    starts: Vec<u32>,
}

impl<P: Puzzle> Instances for Typed<P> {
    fn visit(&self, place: usize, visitor: &mut dyn FnMut(&dyn Playable)) {
        match self.puzzle.packing() {
            Some(Packing { unpack, .. }) => {
                visitor(&(&*self.puzzle, &unpack(&self.packed[self.starts[place] as usize..])));
            }
            None => visitor(&(&*self.puzzle, &self.whole[place])),
        }
    }
}

/// Reads every instance of a text.
pub(super) fn read<P: Puzzle>(
    puzzle: Arc<P>,
    source: &Source,
) -> Result<impl Iterator<Item = Stored> + use<P>, InputError> {
    let mut index = Index::default();
    let mut typed =
        Typed { puzzle: puzzle.clone(), whole: Vec::new(), packed: Vec::new(), starts: Vec::new() };
    puzzle.read_each(source, &mut |record| {
        let instance = match record {
            Ok(record) => index.push(record),
            Err(refusal) => return index.pass_over(source, refusal),
        };
        let Some(Packing { pack, .. }) = puzzle.packing() else {
            typed.whole.push(instance);
            return Ok(());
        };
        let start =
            typed.packed.len().try_into().map_err(|_| source.file_error("it is too large; split it"))?;
        typed.starts.push(start);
        pack(&instance, &mut typed.packed);
        Ok(())
    })?;
    index.shrink_to_fit();
    typed.starts.shrink_to_fit();
    typed.whole.shrink_to_fit();
    typed.packed.shrink_to_fit();
    index.check(source)?;
    let store = Arc::new(Store { domain: puzzle.name(), index, instances: Box::new(typed) });
    Ok((0..store.index.len()).map(move |place| Stored { store: store.clone(), place }))
}

/// Declares each method once for a puzzle with an instance, and once for [`Stored`], which hands it on.
macro_rules! playable {
    (|$puzzle:ident, $instance:ident| $(fn $name:ident($($argument:ident: $kind:ty),*) -> $result:ty $body:block)*) => {
        trait Playable {
            fn as_any(&self) -> &dyn Any;
            $(fn $name(&self, $($argument: $kind),*) -> $result;)*
        }

        impl<P: Puzzle> Playable for (&P, &P::Instance) {
            fn as_any(&self) -> &dyn Any {
                self.1
            }

            $(fn $name(&self, $($argument: $kind),*) -> $result {
                let ($puzzle, $instance) = *self;
                $body
            })*
        }

        impl Stored {
            $(pub(crate) fn $name(&self, $($argument: $kind),*) -> $result {
                self.play(|playable| playable.$name($($argument),*))
            })*
        }
    };
}

playable! { |puzzle, instance|
    fn space(settings: &Settings, meter: &Meter) -> Result<Space, Limit> {
        puzzle.space(instance, settings.downcast_ref().expect("the solver was made for another puzzle"), meter)
    }
    fn shared_tables(settings: &Settings) -> Vec<SharedTable> {
        settings.downcast_ref().map_or(Vec::new(), |settings| puzzle.shared_tables(instance, settings))
    }
    fn replay(solution: &str) -> Result<Cost, Rejection> { puzzle.replay(instance, solution) }
    fn scale() -> Scale { puzzle.scale(instance) }
    fn export(id: &str) -> Vec<(&'static str, String)> { puzzle.export(id, instance) }
    fn identity() -> Option<String> { puzzle.identity(instance) }
    fn convention() -> Option<String> { puzzle.convention(instance) }
    fn canonical() -> Option<String> { puzzle.canonical(instance) }
    fn attributes() -> Vec<(&'static str, f64)> { puzzle.attributes(instance) }
    fn draw() -> String { puzzle.draw(instance) }
    fn draw_narrow() -> String { puzzle.draw_narrow(instance) }
    fn draw_solution(solution: &str) -> String { puzzle.draw_solution(instance, solution) }
    fn animate(solution: &str) -> Option<Animation> { puzzle.animate(instance, solution) }
    fn first_moves(solution: &str, count: usize) -> String { puzzle.first_moves(instance, solution, count) }
}

impl Stored {
    pub(super) fn domain(&self) -> &'static str {
        self.store.domain
    }

    /// Its file's index, and its place there.
    pub(super) fn entry(&self) -> (&Index, u32) {
        (&self.store.index, self.place)
    }

    /// Calls `visitor` on the puzzle's own [`Instance`](Puzzle::Instance).
    pub(crate) fn with_any<T>(&self, visitor: impl Fn(&dyn Any) -> T) -> T {
        self.play(|playable| visitor(playable.as_any()))
    }

    fn play<T>(&self, visitor: impl Fn(&dyn Playable) -> T) -> T {
        let mut result = None;
        self.store.instances.visit(self.place as usize, &mut |playable| result = Some(visitor(playable)));
        result.expect("a store visits its instance")
    }
}
