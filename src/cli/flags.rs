//! Declared options as the flags of a command.

use clap::builder::PossibleValue;
use clap::{Arg, ArgMatches};

use crate::options::{Declared, Kind, Value};
use crate::search::Options;

pub(super) fn flag(option: Declared) -> Arg {
    let value = option.value.to_string();
    let default = if value.is_empty() { value } else { format!(" [default: {value}]") };
    let flag =
        Arg::new(&option.name).long(option.name.replace('_', "-")).help(explanation(&option) + &default);
    match option.kind {
        Kind::Flag => flag.value_name("BOOL").num_args(0..=1).default_missing_value("true"),
        Kind::Number(_) => flag.value_name("N").allow_negative_numbers(true),
        Kind::List => flag.value_name("LIST"),
        Kind::Text => flag.value_name("TEXT"),
        Kind::Choice(choices) => {
            let choices = choices.into_iter().map(|(name, summary)| PossibleValue::new(name).help(summary));
            flag.value_name("NAME").ignore_case(true).value_parser(choices.collect::<Vec<_>>())
        }
    }
}

/// The values that the user gave to these options' flags.
pub(super) fn given(options: Vec<Declared>, flags: &ArgMatches) -> Options {
    let given = options.into_iter().filter_map(|option| {
        let text: &String = flags.get_one(&option.name)?;
        Some((option.name, Value::parse(text).unwrap_or_else(|_| Value::Text(text.clone()))))
    });
    Options::new(given.collect())
}

pub(super) fn explanation(option: &Declared) -> String {
    match &option.kind {
        Kind::Number([least, most]) => format!("{} ({least} to {most})", option.help),
        _ => option.help.clone(),
    }
}
