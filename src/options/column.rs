//! The `options` column: every option of a run with its value, in order.

use std::fmt::{self, Display, Write};
use std::hash::{Hash, Hasher};
use std::ops::Range;

use serde::Serialize;

const ALGORITHM: &str = "algorithm";
/// The algorithm of an outside program, and the name of the option that follows it.
const COMMAND: &str = "command";
/// Ends the options of a run that had a process of its own.
const ISOLATED: (&str, &str) = ("isolate", "true");

/// Ordered pairs of a name and a value, spelled `algorithm=wastar; weight=2`.
///
/// It keeps its spelling, so that a cell is written back as it was read, whatever is in it.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(transparent)]
pub(crate) struct OptionColumn {
    text: String,
    /// Where each name and its value stand in `text`.
    #[serde(skip)]
    pairs: Vec<[Range<usize>; 2]>,
}

impl OptionColumn {
    /// The option that holds the hash of a model, whose file can change under one name.
    pub(crate) const WEIGHTS: &str = "weights";

    /// The option that holds the run's plugins, as `ideas.py@1f2e3d4c+other.py@5b6a7988`.
    pub(crate) const PLUGIN: &str = "plugin";

    pub(crate) fn of_algorithm(name: &str) -> Self {
        Self::default().with(ALGORITHM, name)
    }

    /// An outside program's.
    pub(crate) fn of_program(command: &[String]) -> Self {
        Self::of_algorithm(COMMAND).with(COMMAND, Self::json(command))
    }

    /// A value as JSON with each `;` escaped, since that would end it.
    pub(crate) fn json(value: impl Serialize) -> String {
        serde_json::json!(value).to_string().replace(';', "\\u003b")
    }

    #[must_use]
    pub(crate) fn with(mut self, name: &str, value: impl Display) -> Self {
        let separator = if self.text.is_empty() { "" } else { "; " };
        let start = self.text.len() + separator.len();
        let equals = start + name.len();
        write!(self.text, "{separator}{name}={value}").expect("a string takes any text");
        self.pairs.push([start..equals, equals + 1..self.text.len()]);
        self
    }

    /// With each plugin's name and digest, if there is any.
    #[must_use]
    pub(crate) fn with_plugins<'a>(self, plugins: impl Iterator<Item = (&'a str, &'a str)>) -> Self {
        let spelled =
            |(name, digest): (&str, _)| format!("{}@{digest}", name.replace([';', '=', '+', '@'], "_"));
        let plugins: Vec<_> = plugins.map(spelled).collect();
        if plugins.is_empty() { self } else { self.with(Self::PLUGIN, plugins.join("+")) }
    }

    /// The name and the digest of each of the run's plugins.
    pub(crate) fn plugins(&self) -> Vec<(&str, &str)> {
        let plugins = self.all(Self::PLUGIN).next_back().unwrap_or_default().split('+');
        plugins.filter_map(|plugin| plugin.split_once('@')).collect()
    }

    /// The same search, in a process of its own.
    #[must_use]
    pub(crate) fn isolated(self) -> Self {
        self.with(ISOLATED.0, ISOLATED.1)
    }

    /// Without the option that says where the search ran, which does not change it.
    pub(crate) fn of_search(&self) -> Self {
        let mut search = self.clone();
        if self.is_isolated() {
            search.pairs.pop();
            search.text.truncate(search.pairs.last().map_or(0, |[_, value]| value.end));
        }
        search
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.text
    }

    pub(crate) fn is_outside(&self) -> bool {
        let mut pairs = self.iter();
        pairs.next() == Some((ALGORITHM, COMMAND)) && pairs.next().is_some_and(|(name, _)| name == COMMAND)
    }

    pub(crate) fn is_isolated(&self) -> bool {
        self.iter().next_back() == Some(ISOLATED)
    }

    /// The hash of the run's model. It follows the strategy's own options, one of which may share its name.
    pub(crate) fn weights(&self) -> Option<&str> {
        self.all(Self::WEIGHTS).next_back()
    }

    /// The most threads that the run may use.
    pub(crate) fn threads(&self) -> usize {
        self.all("threads").filter_map(|count| count.parse().ok()).fold(1, usize::max)
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.all(name).next()
    }

    /// The pairs that `other` lacks.
    pub(crate) fn difference<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.iter().filter(|&pair| other.iter().all(|others| others != pair))
    }

    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = (&str, &str)> {
        self.pairs.iter().map(|places| places.clone().map(|place| self.text[place].trim()).into())
    }

    fn all(&self, wanted: &str) -> impl DoubleEndedIterator<Item = &str> {
        self.iter().filter(move |&(name, _)| name == wanted).map(|(_, value)| value)
    }
}

impl From<String> for OptionColumn {
    /// Reads a cell. What follows a `;` and has no `=` is still the value before, such as a file's name.
    fn from(text: String) -> Self {
        let (mut pairs, mut start) = (Vec::<[Range<usize>; 2]>::new(), 0);
        for piece in text.split(';') {
            let end = start + piece.len();
            match (piece.find('='), pairs.last_mut()) {
                (Some(at), _) => pairs.push([start..start + at, start + at + 1..end]),
                (None, Some([_, value])) if !piece.trim().is_empty() => value.end = end,
                (None, _) => {}
            }
            start = end + 1;
        }
        Self { text, pairs }
    }
}

impl From<&str> for OptionColumn {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl Display for OptionColumn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// By spelling, so that a column equals its stored self even if a value looks like further pairs.
impl PartialEq for OptionColumn {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for OptionColumn {}

impl Hash for OptionColumn {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_written_column_reads_back_as_the_same_pairs() {
        let search = OptionColumn::of_algorithm("ranked").with("model", "é; b.json").with("with", "[a(b=1)]");
        let written = search.clone().isolated();
        assert_eq!(written.to_string(), "algorithm=ranked; model=é; b.json; with=[a(b=1)]; isolate=true");
        let read = OptionColumn::from(written.to_string());
        assert_eq!(read.iter().collect::<Vec<_>>(), written.iter().collect::<Vec<_>>());
        assert!(read.is_isolated() && !search.is_isolated() && !read.is_outside());
        assert_eq!([read.of_search(), written.of_search()], [search.clone(), search]);
    }

    #[test]
    fn any_cell_is_written_back_as_it_was_read() {
        for cell in ["", ";", "words", "a=1;b = 2 ;", "=; ;=="] {
            assert_eq!(OptionColumn::from(cell).to_string(), cell);
        }
        assert_eq!(OptionColumn::from("a=1;b = 2 ;").get("b"), Some("2"));
    }

    #[test]
    fn a_programs_command_cannot_pass_for_options() {
        let written = OptionColumn::of_program(&["sh".into(), "a; threads=9".into()]).with("threads", 2);
        let read = OptionColumn::from(written.to_string());
        assert_eq!((read.is_outside(), read.threads(), read.iter().count()), (true, 2, 3));
    }
}
