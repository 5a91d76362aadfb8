//! A puzzle's capabilities. Each is declared by one method here, which also erases its types.

use std::any::Any;
use std::marker::PhantomData;

use super::animation::Animation;
use super::query::Query;
use crate::input::{Reader, Source, Switch};
use crate::options::{OptionError, Spec};
use crate::search::{
    Features, Legend, Limit, Meter, Options, Planes, Scale, Shareable, SharedTable, Space, Terrain,
};

/// The lines of a generated dataset, one instance each. It ends early if it runs out of new ones.
pub type Generated = Box<dyn Iterator<Item = String>>;

/// What a [`Puzzle`](crate::Puzzle) with instances `I` and settings `S` offers beyond its rules. Every command
/// works without any of it, or says what it lacks.
#[must_use]
pub struct Capabilities<I, S> {
    pub(crate) erased: Offers,
    pub(super) storage: Storage<I>,
    settings: PhantomData<fn(&S)>,
}

/// How a file's instances are read and kept.
#[expect(clippy::type_complexity, reason = "a pair of functions")]
pub(super) struct Storage<I> {
    pub reader: Option<Reader<I>>,
    pub packing: Option<(fn(&I, &mut Vec<u8>), fn(&[u8]) -> I)>,
}

/// A function that may be declared, with `&dyn Any` for the puzzle's own instance or settings.
macro_rules! offer {
    (($($argument:ty),*) -> $result:ty) => { Option<Box<dyn Fn($($argument),*) -> $result + Send + Sync>> };
}

/// Declares the capabilities that are one function of an instance. Each becomes a method, and a field of `OfInstance`.
macro_rules! of_instance {
    ($($(#[$doc:meta])* fn $name:ident($($argument:ident: $kind:ty),*) -> $result:ty;)*) => {
        #[derive(Default)]
        pub(crate) struct OfInstance {
            $(pub $name: offer!((&dyn Any $(, $kind)*) -> $result),)*
        }

        /// What it tells of an instance.
        impl<I: 'static, S: 'static> Capabilities<I, S> {
            $($(#[$doc])*
            pub fn $name(mut self, $name: impl Fn(&I $(, $kind)*) -> $result + Shareable) -> Self {
                let erased = move |instance: &dyn Any $(, $argument: $kind)*| $name(own(instance) $(, $argument)*);
                self.erased.of_instance.$name = Some(Box::new(erased));
                self
            })*
        }
    };
}

of_instance! {
    /// The units in which the domain and the replay count an instance's costs, if those are not whole.
    fn scale() -> Scale;
    /// An instance with this id as files for outside programs, each under the name that a `command` asks for it by.
    /// The one named `instance` must be a text that the puzzle reads back as this instance alone.
    fn export(id: &str) -> Vec<(&'static str, String)>;
    /// The text whose hash tells a results folder that an instance is still the same, if that is not its export.
    fn identity() -> String;
    /// What an instance was taken to mean that its file need not say. It ends the `note` of each of its rows.
    fn convention() -> String;
    /// The shortest length, where the instance's own file states it, and how far that may be off. A report holds runs
    /// against it, as against a config's `reference`.
    fn reference() -> Option<(f64, f64)>;
    /// A text that equivalent instances, such as mirror images, have in common. The ranker keeps
    /// them on one side of a split. Without it, only instances that start and are drawn alike count as one.
    fn canonical() -> String;
    /// Numbers that describe an instance, for the x-axis of a report's plots. The built-in puzzles have at
    /// least `size` and `pieces`.
    fn attributes() -> Vec<(&'static str, f64)>;
    /// An instance as text for a terminal.
    fn drawing() -> String;
    /// The same in about 44 columns, for the page of a trace, where the drawing may be wider.
    fn narrow_drawing() -> String;
    /// A valid solution as text for a terminal.
    fn solution_drawing(solution: &str) -> String;
    /// The ground on which the page of a trace shows the expanded states' [places](crate::search::SpaceBuilder::place),
    /// with a solution that is valid or empty.
    fn terrain(solution: &str) -> Terrain;
    /// A valid solution as the file that `solve --plan-file` writes. The replay should read it back.
    fn plan_file(solution: &str) -> String;
    /// The positions along a solution, up to any bad move. Without them, a replay page shows text.
    fn animation(solution: &str) -> Animation;
    /// So many of the first moves of a valid solution, if moves are not separated by spaces.
    fn first_moves(solution: &str, count: usize) -> String;
}

#[derive(Default)]
pub(crate) struct Offers {
    pub of_instance: OfInstance,
    pub recognises: Option<fn(&Source) -> bool>,
    pub resemblance: Option<fn(&Source) -> f32>,
    pub example: Option<&'static str>,
    pub switches: Vec<Switch>,
    pub folder_extensions: &'static [&'static str],
    pub generator: offer!((&mut Options, usize, u64) -> Result<Generated, OptionError>),
    pub queries: Vec<Query<dyn Any>>,
    pub shared_tables: offer!((&dyn Any, &dyn Any) -> Vec<SharedTable>),
    pub reversal: offer!((&dyn Any, &dyn Any, &Meter) -> Result<Space, Limit>),
    pub why_irreversible: offer!((&dyn Any) -> Option<&'static str>),
    pub preparation: offer!((&dyn Any, &dyn Any) -> u64),
    pub presets: Vec<Spec>,
    pub feature_names: Vec<&'static str>,
    pub features: offer!((&dyn Any, &dyn Any, &[bool], &Meter) -> Result<Features, Limit>),
    pub legend: Option<Legend>,
    pub planes: offer!((&dyn Any, &dyn Any, &Meter) -> Result<Box<dyn Planes>, Limit>),
    pub model: Option<&'static str>,
    pub network: Option<&'static [u8]>,
    pub curriculum: Option<&'static [&'static str]>,
    pub labelling_options: &'static str,
}

/// An instance or settings under its own type again. Both come from the puzzle that is asked about them.
pub(super) fn own<T: 'static>(erased: &dyn Any) -> &T {
    erased.downcast_ref().expect("the solver was made for another puzzle")
}

impl<I, S> Default for Capabilities<I, S> {
    fn default() -> Self {
        Self {
            erased: Offers::default(),
            storage: Storage { reader: None, packing: None },
            settings: PhantomData,
        }
    }
}

/// Files.
impl<I: 'static, S: 'static> Capabilities<I, S> {
    /// Whether a file looks like this puzzle's, for when the user names no domain. It is then solved as
    /// this puzzle, so answer only on evidence that another puzzle's file would not show.
    pub fn recognition(mut self, recognises: fn(&Source) -> bool) -> Self {
        self.erased.recognises = Some(recognises);
        self
    }

    /// How much a file that no puzzle recognises is like this one's, from 0 to 1: about 0.3 for the right symbols, and 0.7
    /// for the right shape too. The refusal speaks of the likeliest puzzle, and shows its one-line `example`.
    pub fn resemblance(mut self, resemblance: fn(&Source) -> f32, example: &'static str) -> Self {
        (self.erased.resemblance, self.erased.example) = (Some(resemblance), Some(example));
        self
    }

    /// What the user can say of how to read its files, by flags and a config's keys.
    pub fn switches(mut self, switches: &[Switch]) -> Self {
        self.erased.switches = switches.into();
        self
    }

    /// Makes a folder a dataset: of its files at any depth with the first of these extensions that it has, as in `["sas"]`.
    /// Each must hold one instance, whose id is the path below the folder without the extension.
    pub fn folders(mut self, extensions: &'static [&'static str]) -> Self {
        self.erased.folder_extensions = extensions;
        self
    }

    /// Hands over the records of [`parse`](crate::Puzzle::parse) one by one, so that they are never all held.
    pub fn streaming(mut self, reader: Reader<I>) -> Self {
        self.storage.reader = Some(reader);
        self
    }

    /// Keeps a dataset's instances as bytes until they are used. `pack` appends an instance's, and `unpack` reads
    /// the instance that the bytes start with.
    pub fn packing(mut self, pack: fn(&I, &mut Vec<u8>), unpack: fn(&[u8]) -> I) -> Self {
        self.storage.packing = Some((pack, unpack));
        self
    }

    /// Declares the options that become flags of `searchlab generate`, and makes so many instances, the same
    /// for the same seed. The work belongs in the iterator.
    pub fn generator(
        mut self,
        generate: impl Fn(&mut Options, usize, u64) -> Result<Generated, OptionError> + Shareable,
    ) -> Self {
        self.erased.generator = Some(Box::new(generate));
        self
    }

    /// Subcommands of the puzzle's own.
    pub fn queries(mut self, queries: Vec<Query<I>>) -> Self {
        self.erased.queries = queries.into_iter().map(|query| query.through(own)).collect();
        self
    }
}

/// Search.
impl<I: 'static, S: 'static> Capabilities<I, S> {
    /// The tables that [`space`](crate::Puzzle::space) will [get](SharedTable::get), to be readied before any clock starts.
    pub fn shared_tables(mut self, tables: impl Fn(&I, &S) -> Vec<SharedTable> + Shareable) -> Self {
        self.erased.shared_tables =
            Some(Box::new(move |instance, settings| tables(own(instance), own(settings))));
        self
    }

    /// The graph with every edge turned round and keys packed alike, for bidirectional search. It starts at the
    /// instance's only goal, and its goal is the start.
    pub fn reversal(mut self, space: impl Fn(&I, &S, &Meter) -> Result<Space, Limit> + Shareable) -> Self {
        self.erased.reversal =
            Some(Box::new(move |instance, settings, meter| space(own(instance), own(settings), meter)));
        self
    }

    /// Why there is no [`reversal`](Self::reversal), for the refusal of a bidirectional strategy.
    pub fn irreversible(mut self, cause: &'static str) -> Self {
        self.erased.reversal = None;
        self.irreversible_under(move |_| Some(cause))
    }

    /// The same, for a puzzle that can be reversed under only some of its settings.
    pub fn irreversible_under(mut self, cause: impl Fn(&S) -> Option<&'static str> + Shareable) -> Self {
        self.erased.why_irreversible = Some(Box::new(move |settings| cause(own(settings))));
        self
    }

    /// Builds the tables that an instance keeps and shares with others, as queries share a map's, and returns their bytes.
    /// It is called before each run's clock starts. For tables that belong to no instance, see [`shared_tables`](Self::shared_tables).
    pub fn preparation(mut self, prepare: impl Fn(&I, &S) -> u64 + Shareable) -> Self {
        self.erased.preparation =
            Some(Box::new(move |instance, settings| prepare(own(instance), own(settings))));
        self
    }

    /// Other defaults for one strategy on this puzzle, as in `shortest(space=jumps)`. They give way to the user's options
    /// and the dataset's.
    ///
    /// # Panics
    ///
    /// If that is no SPEC.
    pub fn preset(mut self, spec: &str) -> Self {
        self.erased.presets.push(spec.parse().unwrap_or_else(|error| panic!("{error}")));
        self
    }
}

/// Learning. The functions are called as part of the setup of a run that uses a model, and can share the graph's
/// tables through [`Meter::table`].
impl<I: 'static, S: 'static> Capabilities<I, S> {
    /// How to describe a move to the ranker, by one number for each of the `names`. `prepare` is told which of them the
    /// model reads. The others may be given any finite value, so that their work can be spared.
    pub fn features(
        mut self,
        names: Vec<&'static str>,
        prepare: impl Fn(&I, &S, &[bool], &Meter) -> Result<Features, Limit> + Shareable,
    ) -> Self {
        self.erased.feature_names = names;
        self.erased.features = Some(Box::new(move |instance, settings, wanted, meter| {
            prepare(own(instance), own(settings), wanted, meter)
        }));
        self
    }

    /// How to draw a state for a convolutional network, with the names of what is drawn.
    pub fn planes(
        mut self,
        legend: Legend,
        prepare: impl Fn(&I, &S, &Meter) -> Result<Box<dyn Planes>, Limit> + Shareable,
    ) -> Self {
        self.erased.legend = Some(legend);
        self.erased.planes =
            Some(Box::new(move |instance, settings, meter| prepare(own(instance), own(settings), meter)));
        self
    }

    /// The text of the file from `searchlab ranker train` that `model=built-in` stands for.
    pub fn built_in_model(mut self, json: &'static str) -> Self {
        self.erased.model = Some(json);
        self
    }

    /// The bytes of the network's file that `model=neural` stands for.
    pub fn built_in_network(mut self, bytes: &'static [u8]) -> Self {
        self.erased.network = Some(bytes);
        self
    }

    /// Options for the [generator](Self::generator), as in `difficulty=easy`, for each level of
    /// `searchlab ranker bootstrap`, easiest first. By default there is one, of the generator's defaults.
    pub fn curriculum(mut self, levels: &'static [&'static str]) -> Self {
        self.erased.curriculum = Some(levels);
        self
    }

    /// Options for the graph that the ranker labels, as in `macros=off`, if the default one has
    /// edges that are more than the player's choices.
    pub fn labelling_options(mut self, options: &'static str) -> Self {
        self.erased.labelling_options = options;
        self
    }
}

impl Offers {
    pub fn first_moves(&self, instance: &dyn Any, solution: &str, count: usize) -> String {
        match &self.of_instance.first_moves {
            Some(first) => first(instance, solution, count),
            None => solution.split_whitespace().take(count).collect::<Vec<_>>().join(" "),
        }
    }

    pub fn export(&self, instance: &dyn Any, id: &str) -> Vec<(&'static str, String)> {
        self.of_instance.export.as_ref().map_or(Vec::new(), |export| export(instance, id))
    }
}
