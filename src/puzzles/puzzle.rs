//! What people touch of a puzzle: files, rules, pictures and options.

use super::{Animation, Query, Rejection};
use crate::input::{InputError, Record, Source};
use crate::options::{OptionError, Options};
use crate::search::{Cost, Limit, Meter, Space};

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

    /// Whether a file looks like this puzzle's, for when the user names no domain.
    fn recognises(&self, _source: &Source) -> bool {
        false
    }

    /// The instance as text for a terminal.
    fn draw(&self, _instance: &Self::Instance) -> String {
        String::new()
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

    /// The first `count` moves of a valid solution. By default, moves are separated by spaces.
    fn first_moves(&self, _instance: &Self::Instance, solution: &str, count: usize) -> String {
        solution.split_whitespace().take(count).collect::<Vec<_>>().join(" ")
    }

    /// The instance as files for outside programs, each under the name that a `command` asks for it by.
    /// The one named `instance` must be a text that [`parse`](Self::parse) reads back as this instance alone.
    fn export(&self, _id: &str, _instance: &Self::Instance) -> Vec<(&'static str, String)> {
        Vec::new()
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

    /// The puzzle's own subcommands.
    #[doc(hidden)]
    fn queries(&self) -> Vec<Query<Self::Instance>> {
        Vec::new()
    }
}
