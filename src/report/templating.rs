//! Fills templates, escaping every value for the language of the file.

use anyhow::Result;
use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior, Value};
use serde::Serialize;

use super::maths;

pub(super) fn html(template: &'static str, content: &impl Serialize) -> Result<String> {
    let mut environment = environment()?;
    environment.add_template("style.css", include_str!("templates/style.css"))?;
    environment.add_global("script", Value::from_safe_string(include_str!("templates/instances.js").into()));
    environment.add_template("parts.html", include_str!("templates/parts.html"))?;
    Ok(environment.render_named_str("page.html", template, Serde(content))?)
}

/// Enough for text that never starts a line, which the template sees to.
pub(super) fn markdown(template: &'static str, content: &impl Serialize) -> Result<String> {
    escaped(template, content, |c| if r"\`*_[]<>|&~$#".contains(c) { format!("\\{c}") } else { c.into() })
}

pub(super) fn latex_of(c: char) -> String {
    match c {
        '&' | '%' | '$' | '#' | '_' | '{' | '}' => format!("\\{c}"),
        // At the start of a row, these would be read as arguments of the line break.
        '[' | '*' => format!("{{{c}}}"),
        '\\' => r"\textbackslash{}".into(),
        '~' => r"\textasciitilde{}".into(),
        '^' => r"\textasciicircum{}".into(),
        '<' => r"\textless{}".into(),
        '>' => r"\textgreater{}".into(),
        '|' => r"\textbar{}".into(),
        '–' => "--".into(),
        _ => maths::command(c).map_or_else(|| c.into(), |name| format!("$\\{name}$")),
    }
}

pub(super) fn escaped(
    template: &'static str,
    content: &impl Serialize,
    escape: fn(char) -> String,
) -> Result<String> {
    let mut environment = environment()?;
    environment.set_formatter(move |out, _, value| {
        let text = value.to_string();
        Ok(out.write_str(&if value.is_safe() { text } else { text.chars().map(escape).collect() })?)
    });
    Ok(environment.render_str(template, Serde(content))?)
}

pub(crate) fn environment() -> Result<Environment<'static>> {
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    let mut syntax = SyntaxConfig::builder();
    environment.set_syntax(syntax.trim_blocks(true).lstrip_blocks(true).keep_trailing_newline(true).build()?);
    Ok(environment)
}
