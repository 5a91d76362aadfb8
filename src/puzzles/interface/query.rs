//! A puzzle's own subcommands.

use crate::options::{Declared, OptionError};
use crate::search::{Options, Shareable};

type Answer<I> = Box<dyn Fn(&I) -> String>;
type Configure<I> = Box<dyn Fn(&mut Options) -> Result<Answer<I>, OptionError> + Send + Sync>;

/// A question with a line's answer for each instance: `searchlab DOMAIN NAME INPUT [--option value]…`.
pub struct Query<I: ?Sized> {
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) configure: Configure<I>,
}

impl<I: ?Sized + 'static> Query<I> {
    /// `configure` declares the options, which become flags, and returns the function that answers.
    pub fn new<A: Fn(&I) -> String + 'static>(
        name: &'static str,
        summary: &'static str,
        configure: impl Fn(&mut Options) -> Result<A, OptionError> + Shareable,
    ) -> Self {
        Self { name, summary, configure: Box::new(move |options| Ok(Box::new(configure(options)?))) }
    }

    /// Its options, with their defaults.
    pub(crate) fn options(&self) -> Vec<Declared> {
        Options::declared_by(&*self.configure)
    }

    /// The same question, asked of something that holds an instance.
    pub(super) fn through<J: ?Sized + 'static>(self, inner: fn(&J) -> &I) -> Query<J> {
        Query::new(self.name, self.summary, move |options| {
            let answer = (self.configure)(options)?;
            Ok(move |outer: &J| answer(inner(outer)))
        })
    }
}
