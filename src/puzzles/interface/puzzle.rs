//! What people touch of a puzzle: files, rules and options.

use super::capabilities::Capabilities;
use super::rejection::Rejection;
use crate::input::{InputError, Record, Source};
use crate::options::OptionError;
use crate::search::{Cost, Limit, Meter, Options, Space};

/// A kind of puzzle. From an instance and options it builds the [`Domain`](crate::Domain) to search.
pub trait Puzzle: Send + Sync + 'static {
    /// One board or level.
    type Instance: Send + Sync + 'static;

    /// The puzzle's options, as read.
    type Settings: Send + Sync + 'static;

    /// The name that users call it by: the `domain` column.
    fn name(&self) -> &str;

    /// One line for `searchlab list`.
    fn summary(&self) -> &str;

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

    /// Plays a solution by the rules and returns its cost. This alone decides what counts as
    /// solved, so it should be plain, and share no code with the domain.
    fn replay(&self, instance: &Self::Instance, solution: &str) -> Result<Cost, Rejection>;

    /// Small instances for [`Conformance`](crate::Conformance): each one's text, and its least cost
    /// or `None` if it has no solution. Find those without the domain, which they are to judge.
    fn samples(&self) -> Vec<(String, Option<Cost>)> {
        Vec::new()
    }

    /// What serves particular commands and strategies. It is asked once, when the puzzle is registered.
    fn capabilities(&self) -> Capabilities<Self::Instance, Self::Settings> {
        Capabilities::default()
    }
}
