//! What people touch of a puzzle: files, rules, pictures and options.

use super::{Animation, Packing, Query, Rejection};
use crate::input::{InputError, Record, Sink, Source, Switch};
use crate::options::{OptionError, Options};
use crate::search::{Cost, Legend, Limit, Meter, Scale, SharedTable, Space};

/// The lines of a generated dataset, one instance each. It ends early if it runs out of new ones.
pub type Generated = Box<dyn Iterator<Item = String>>;

/// A kind of puzzle. From an instance and options it builds the [`Domain`](crate::Domain) to search.
pub trait Puzzle: Send + Sync + 'static {
    /// One board or level.
    type Instance: Send + Sync + 'static;

    /// The puzzle's options, as read.
    type Settings: Send + Sync + 'static;

    /// The name that users call it by: the `domain` column.
    fn name(&self) -> &'static str;

    /// One line for `searchlab list`.
    fn summary(&self) -> &'static str;

    /// Reads every instance of a file.
    fn parse(&self, source: &Source) -> Result<Vec<Record<Self::Instance>>, InputError>;

    /// Hands over the records of [`parse`](Self::parse) one by one, for a reader that need not hold them all.
    #[doc(hidden)]
    fn read_each(&self, source: &Source, sink: Sink<Self::Instance>) -> Result<(), InputError> {
        self.parse(source)?.into_iter().map(Ok).try_for_each(sink)
    }

    /// What the user can say of how to read its files, by flags and a config's keys.
    fn switches(&self) -> Vec<Switch> {
        Vec::new()
    }

    /// Declares the puzzle's options, and reads their values.
    fn configure(&self, options: &mut Options) -> Result<Self::Settings, OptionError>;

    /// Builds the graph to search. Large tables are charged to `meter`.
    fn space(
        &self,
        instance: &Self::Instance,
        settings: &Self::Settings,
        meter: &Meter,
    ) -> Result<Space, Limit>;

    /// Plays a solution by the rules and returns its length. This alone decides what counts as
    /// solved, so it should be plain, and share no code with the domain.
    fn replay(&self, instance: &Self::Instance, solution: &str) -> Result<Cost, Rejection>;

    /// The units in which the domain and the replay count this instance's costs.
    fn scale(&self, _instance: &Self::Instance) -> Scale {
        Scale::WHOLE
    }

    /// Whether a file looks like this puzzle's, for when the user names no domain. It is then solved as
    /// this puzzle, so answer only on evidence that another puzzle's file would not show.
    fn recognises(&self, _source: &Source) -> bool {
        false
    }

    /// How much a file that no puzzle recognises is like this one's, from 0 to 1. The file is refused whatever
    /// the answer, and the refusal speaks of the puzzle with the highest above 0. As a guide, 0.3 is for the
    /// right symbols alone, and 0.7 for the right shape too.
    fn resemblance(&self, _source: &Source) -> f32 {
        0.0
    }

    /// A small instance on one line, which a refusal shows as a form that works.
    fn example(&self) -> Option<&'static str> {
        None
    }

    /// The tables that [`space`](Self::space) will [get](SharedTable::get) for this instance.
    fn shared_tables(&self, _instance: &Self::Instance, _settings: &Self::Settings) -> Vec<SharedTable> {
        Vec::new()
    }

    /// Whether its graphs can be [reversed](crate::Domain::reversed), or else why not.
    fn reversibility(&self) -> Result<(), &'static str> {
        Err("it does not offer its moves backwards")
    }

    /// The instance as text for a terminal.
    fn draw(&self, _instance: &Self::Instance) -> String {
        String::new()
    }

    /// The same for the page of a trace, in about 44 columns if it can be.
    fn draw_narrow(&self, instance: &Self::Instance) -> String {
        self.draw(instance)
    }

    /// A valid solution as text for a terminal.
    fn draw_solution(&self, _instance: &Self::Instance, _solution: &str) -> String {
        String::new()
    }

    /// The positions along a solution, up to any bad move. Without them, a replay page shows text.
    #[doc(hidden)]
    fn animate(&self, _instance: &Self::Instance, _solution: &str) -> Option<Animation> {
        None
    }

    /// Numbers that describe an instance, for the x-axis of a report's plots. The built-in puzzles have at
    /// least `size` and `pieces`.
    fn attributes(&self, _instance: &Self::Instance) -> Vec<(&'static str, f64)> {
        Vec::new()
    }

    /// The first `count` moves of a valid solution. By default, moves are separated by spaces.
    fn first_moves(&self, _instance: &Self::Instance, solution: &str, count: usize) -> String {
        solution.split_whitespace().take(count).collect::<Vec<_>>().join(" ")
    }

    /// The instance as files for outside programs, each under the name that a `command` asks for it by.
    /// The one named `instance` must be a text that [`parse`](Self::parse) reads back as this instance alone.
    fn export(&self, _id: &str, _instance: &Self::Instance) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// The text whose hash tells a results folder that an instance is still the same, if that is not its export.
    #[doc(hidden)]
    fn identity(&self, _instance: &Self::Instance) -> Option<String> {
        None
    }

    /// What an instance was taken to mean that its file need not say. It ends the `note` of each of its rows.
    #[doc(hidden)]
    fn convention(&self, _instance: &Self::Instance) -> Option<String> {
        None
    }

    /// Small instances for [`Conformance`](crate::Conformance): each one's text, and its fewest moves
    /// or `None` if it has no solution. Find those without the domain, which they are to judge.
    fn samples(&self) -> Vec<(String, Option<Cost>)> {
        Vec::new()
    }

    /// Declares the generator's options, which become flags of `searchlab generate`, and makes
    /// `count` instances, the same for the same seed. The work belongs in the iterator.
    fn generate(&self, _options: &mut Options, _count: usize, _seed: u64) -> Result<Generated, OptionError> {
        Err(OptionError::new(format!("{} has no generator", self.name())))
    }

    /// The names of the numbers that [`Domain::features`](crate::Domain::features) gives for a move.
    fn feature_names(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// The text of the file from `searchlab ranker train` that `model=built-in` stands for.
    fn built_in_model(&self) -> Option<&'static str> {
        None
    }

    /// The names of what [`Domain::planes`](crate::Domain::planes) draws, if it draws anything.
    fn legend(&self) -> Option<Legend> {
        None
    }

    /// The bytes of the network's file that `model=neural` stands for.
    fn built_in_network(&self) -> Option<&'static [u8]> {
        None
    }

    /// Options for the [generator](Self::generate), as in `difficulty=easy`, for each level of
    /// `searchlab ranker bootstrap`, easiest first. By default there is one, of the generator's defaults.
    fn curriculum(&self) -> Vec<&'static str> {
        vec![""]
    }

    /// Options for the graph that the ranker labels, as in `macros=off`, if the default one has
    /// edges that are more than the player's choices.
    fn labelling_options(&self) -> &'static str {
        ""
    }

    /// A text that equivalent instances, such as mirror images, have in common. The ranker keeps
    /// them on one side of a split. Without it, only instances that start and are drawn alike count as one.
    fn canonical(&self, _instance: &Self::Instance) -> Option<String> {
        None
    }

    /// How a dataset keeps its instances, if not as they are.
    #[doc(hidden)]
    fn packing(&self) -> Option<Packing<Self::Instance>> {
        None
    }

    /// The puzzle's own subcommands.
    #[doc(hidden)]
    fn queries(&self) -> Vec<Query<Self::Instance>> {
        Vec::new()
    }
}
