//! Reads the `.sas` files of Fast Downward's translator, format version 3.

use std::fmt::Display;
use std::path::Path;

use super::task::{Effect, Fact, Operator, Task, Variable};
use crate::input::{InputError, Pddl, Record, Source, printable, quoted};
use crate::search::{Cost, MAX_COST};

type Result<T> = std::result::Result<T, InputError>;

/// Those of the files that are tasks, in the order in which a folder is searched for them.
pub(super) const EXTENSIONS: &[&str] = &["sas", "pddl"];

const MARKERS: [&str; 3] = ["begin_version", "begin_metric", "begin_variable"];
const REMEDY: &str = "translate the task again";

/// Also what is only meant to be a task, so that no other puzzle takes it.
pub(super) fn recognises(source: &Source) -> bool {
    EXTENSIONS.iter().any(|extension| source.has_extension(extension))
        || has_markers(source)
        || Pddl::of(source).is_some()
}

fn has_markers(source: &Source) -> bool {
    let is_marker = |line: &str| MARKERS.iter().any(|marker| line.trim().eq_ignore_ascii_case(marker));
    source.head().lines().any(is_marker)
}

pub(super) fn parse(source: &Source) -> Result<Vec<Record<Task>>> {
    let refusal = match Pddl::of(source) {
        Some(Pddl::Domain) => Some("it is a PDDL domain; name one of its problems, or their folder"),
        Some(Pddl::Problem) => Some(
            "it is a PDDL problem, which is translated only from a file with its domain beside it; \
             name that file, or give the `.sas` file of Fast Downward's translator",
        ),
        None => (source.has_extension("pddl") && !has_markers(source))
            .then_some("a PDDL problem starts with `(define (problem`, and this does not; check its start"),
    };
    refusal.map_or(Ok(()), |cause| Err(source.file_error(cause)))?;
    let task = Parser { source, lines: source.lines(), line: 1, sizes: Vec::new() }.task()?;
    let id = Path::new(source.name()).file_stem().map(|stem| stem.to_string_lossy().into_owned());
    Ok(vec![Record { id, ..Record::new(1, task) }])
}

struct Parser<'a, L> {
    source: &'a Source,
    lines: L,
    /// The number of the last line that was taken.
    line: usize,
    /// How many values each variable has.
    sizes: Vec<usize>,
}

impl<'a, L: Iterator<Item = (usize, &'a str)>> Parser<'a, L> {
    fn task(mut self) -> Result<Task> {
        self.block("version", |parser| match parser.number("the version")? {
            3 => Ok(()),
            other => Err(parser.fault(format!("the format's version is {other}, and only 3 is read"))),
        })?;
        let has_costs = self.block("metric", |parser| match parser.number("the metric")? {
            metric @ (0 | 1) => Ok(metric == 1),
            other => Err(parser.fault(format!("the metric is {other}, not 0 or 1"))),
        })?;
        let variables = self.list("variables", |parser| parser.block("variable", Self::variable))?;
        if variables.is_empty() {
            return Err(self.fault("the task has no variable"));
        }
        self.sizes = variables.iter().map(|variable| variable.values.len()).collect();
        let mutex_groups = self.list("mutex groups", |parser| parser.block("mutex_group", Self::facts))?;
        let start = self.block("state", Self::start)?;
        let goal =
            self.block("goal", |parser| parser.facts().and_then(|all| parser.jointly("the goal", all)))?;
        let operators =
            self.list("operators", |parser| parser.block("operator", |parser| parser.operator(has_costs)))?;
        if self.count("axioms")? > 0 {
            return Err(self.axioms());
        }
        if let Some((line, text)) = self.lines.next() {
            let cause = format!("{} comes after the task's end; a file has one task", quoted(text));
            return Err(self.source.error(line, cause));
        }
        let (variables, operators, mutex_groups) = (variables.into(), operators.into(), mutex_groups.into());
        Ok(Task { variables, operators, start, goal, mutex_groups })
    }

    fn variable(&mut self) -> Result<Variable> {
        let name = self.text("a variable's name")?.into();
        match self.number("the variable's axiom layer")? {
            -1 => {}
            0.. => return Err(self.axioms()),
            other => return Err(self.fault(format!("the axiom layer is {other}, not -1"))),
        }
        let values = self.list("values", |parser| parser.text("a value's name").map(String::from))?;
        if values.is_empty() {
            return Err(self.fault("the variable has no value"));
        }
        Ok(Variable { name, values })
    }

    fn start(&mut self) -> Result<Vec<u32>> {
        let variables = 0..self.sizes.len() as i64;
        let value = |variable| {
            let value = self.number(format_args!("the first value of variable {variable}"))?;
            Ok(self.fact(variable, value)?.value)
        };
        variables.map(value).collect()
    }

    fn operator(&mut self, has_costs: bool) -> Result<Operator> {
        let name = self.text("an operator's name")?;
        if name.contains(['(', ')', ';']) || printable(name) != name {
            let cause = "has a bracket, `;` or control character, so no plan could name it; rename it";
            return Err(self.source.error(self.line, format!("the operator {} {cause}", quoted(name))));
        }
        let mut preconditions = self.facts()?;
        let effects = self.list("effects", |parser| parser.effect(&mut preconditions))?;
        let preconditions = self.jointly("the operator", preconditions)?;
        let cost = match self.number("the operator's cost")? {
            ..0 => return Err(self.fault("the cost is negative")),
            _ if !has_costs => 1,
            cost if cost < MAX_COST.into() => cost as Cost,
            _ => return Err(self.source.error(self.line, "the cost is 2³⁰ or more; use smaller costs")),
        };
        Ok(Operator { name: name.into(), preconditions, effects, cost })
    }

    /// The value that it replaces is a precondition of the whole operator, even if the effect has conditions.
    fn effect(&mut self, preconditions: &mut Vec<Fact>) -> Result<Effect> {
        let form = "an effect: a count, so many conditions, a variable, its old value or -1, and its new one";
        let numbers = self.numbers(form, |numbers| match numbers {
            [count, conditions @ .., _, _, _] => count.checked_mul(2) == Some(conditions.len() as i64),
            _ => false,
        })?;
        let [_, ref conditions @ .., variable, old, new] = numbers[..] else { unreachable!("it fits") };
        let conditions = conditions.chunks(2).map(|pair| self.fact(pair[0], pair[1]));
        let conditions = self.jointly("the effect", conditions.collect::<Result<_>>()?)?;
        if old != -1 {
            preconditions.push(self.fact(variable, old)?);
        }
        Ok(Effect { conditions, fact: self.fact(variable, new)? })
    }

    fn facts(&mut self) -> Result<Vec<Fact>> {
        self.list("facts", |parser| {
            let pair = parser.numbers("a variable and its value", |numbers| numbers.len() == 2)?;
            parser.fact(pair[0], pair[1])
        })
    }

    fn fact(&self, variable: i64, value: i64) -> Result<Fact> {
        let Some(&size) = usize::try_from(variable).ok().and_then(|place| self.sizes.get(place)) else {
            let last = self.sizes.len() - 1;
            return Err(self.fault(format!("there is no variable {variable}, only 0 to {last}")));
        };
        if !(0..size as i64).contains(&value) {
            let last = size - 1;
            return Err(self.fault(format!("variable {variable} has no value {value}, only 0 to {last}")));
        }
        Ok(Fact { variable: variable as u32, value: value as u32 })
    }

    /// Facts that must hold together, in order and each once.
    fn jointly(&self, owner: &str, mut facts: Vec<Fact>) -> Result<Vec<Fact>> {
        facts.sort_unstable();
        facts.dedup();
        match facts.array_windows().find(|[first, second]| first.variable == second.variable) {
            Some([Fact { variable, value }, other]) => Err(self
                .fault(format!("{owner} needs variable {variable} to be both {value} and {}", other.value))),
            None => Ok(facts),
        }
    }

    /// What stands between `begin_NAME` and `end_NAME`.
    fn block<T>(&mut self, name: &str, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.marker("begin", name)?;
        let content = read(self)?;
        self.marker("end", name).map(|()| content)
    }

    fn marker(&mut self, side: &str, name: &str) -> Result<()> {
        let expected = format_args!("`{side}_{name}`");
        let text = self.text(expected)?;
        let is_it =
            |(first, rest): (&str, &str)| first.eq_ignore_ascii_case(side) && rest.eq_ignore_ascii_case(name);
        if text.split_once('_').is_some_and(is_it) { Ok(()) } else { Err(self.unexpected(expected, text)) }
    }

    /// A count, and so many items. No room is set aside for them, since the count may be absurd.
    fn list<T>(&mut self, items: &str, mut read: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut list = (0..self.count(items)?).map(|_| read(self)).collect::<Result<Vec<_>>>()?;
        list.shrink_to_fit();
        Ok(list)
    }

    fn count(&mut self, items: &str) -> Result<i64> {
        Ok(self.numbers(format_args!("the number of {items}"), |numbers| matches!(numbers, [(0..)]))?[0])
    }

    fn number(&mut self, expected: impl Display) -> Result<i64> {
        Ok(self.numbers(expected, |numbers| numbers.len() == 1)?[0])
    }

    fn numbers(&mut self, expected: impl Display, fit: impl Fn(&[i64]) -> bool) -> Result<Vec<i64>> {
        let text = self.text(&expected)?;
        let numbers: Option<Vec<_>> = text.split_whitespace().map(|word| word.parse().ok()).collect();
        numbers.filter(|numbers| fit(numbers)).ok_or_else(|| self.unexpected(expected, text))
    }

    fn text(&mut self, expected: impl Display) -> Result<&'a str> {
        let Some((line, text)) = self.lines.next() else {
            return Err(self.fault(format!("the file ends before {expected}")));
        };
        self.line = line;
        Ok(text)
    }

    fn unexpected(&self, expected: impl Display, found: &str) -> InputError {
        self.fault(format!("expected {expected}, but found {}", quoted(found)))
    }

    fn fault(&self, cause: impl Display) -> InputError {
        self.source.error(self.line, format!("{cause}; {REMEDY}"))
    }

    fn axioms(&self) -> InputError {
        let cause = "the task has axioms, which are not supported; \
                     write it without derived predicates, `forall` conditions or a goal with `or` or `exists`";
        // The line would be one of the translation.
        if self.source.has_extension("pddl") {
            self.source.file_error(cause)
        } else {
            self.source.error(self.line, cause)
        }
    }
}
