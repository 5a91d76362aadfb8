//! index.html and report.md, which show the same content.

use anyhow::Result;
use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior};
use serde::Serialize;

use super::charts::{self, Chart};
use super::merge::{Merged, describe};
use super::section::Section;
use super::tables::{self, Column};
use super::text::{distinct, plural, printable};
use crate::results::Manifest;

/// A strategy that fails on every instance must not bury the report.
const PROBLEMS_SHOWN: usize = 20;

pub(super) struct Pages {
    pub html: String,
    pub markdown: String,
}

#[derive(Serialize)]
struct Page<'a> {
    name: String,
    extent: String,
    problem_count: String,
    problems: &'a [String],
    more_problems: usize,
    warnings: Vec<String>,
    parts: Vec<Part<'a>>,
    setup: Vec<(&'static str, String)>,
    repeated: bool,
}

#[derive(Serialize)]
struct Part<'a> {
    title: String,
    slug: &'a str,
    instances: String,
    strategies: Vec<Strategy>,
    coverage: Vec<Column>,
    averages: Vec<Column>,
    scope: String,
    cautions: Vec<String>,
    charts: &'a [Chart],
}

#[derive(Serialize)]
struct Strategy {
    name: String,
    marker: String,
}

pub(super) fn render(
    merged: &Merged,
    problems: &[String],
    sections: &[Section],
    charts: &[Vec<Chart>],
) -> Result<Pages> {
    let strategies = distinct(merged.rows.iter().map(|row| &row.strategy)).len();
    let strategies = if strategies == 1 { "1 strategy".into() } else { format!("{strategies} strategies") };
    let shown = problems.len().min(PROBLEMS_SHOWN);
    let page = Page {
        name: merged.values(|manifest| printable(&manifest.name)).join(" + "),
        extent: format!("{} of {strategies}", plural(merged.rows.len(), "run")),
        problem_count: plural(problems.len(), "failed check"),
        problems: &problems[..shown],
        more_problems: problems.len() - shown,
        warnings: merged.mismatches(),
        parts: sections
            .iter()
            .zip(charts)
            .map(|(section, charts)| part(section, charts))
            .collect::<Result<_>>()?,
        setup: setup(merged),
        repeated: merged.rows.iter().any(|row| row.repeat > 1),
    };

    let mut html = environment()?;
    html.add_template("style.css", include_str!("templates/style.css"))?;
    let mut markdown = environment()?;
    markdown.set_formatter(|out, _, value| {
        let text = value.to_string();
        Ok(out.write_str(&if value.is_safe() { text } else { escape_markdown(&text) })?)
    });
    Ok(Pages {
        html: html.render_named_str("index.html", include_str!("templates/index.html"), Serde(&page))?,
        markdown: markdown.render_str(include_str!("templates/report.md"), Serde(&page))?,
    })
}

fn environment() -> Result<Environment<'static>> {
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    let mut syntax = SyntaxConfig::builder();
    environment.set_syntax(syntax.trim_blocks(true).lstrip_blocks(true).keep_trailing_newline(true).build()?);
    Ok(environment)
}

/// Enough for text that never starts a line, which the template sees to.
fn escape_markdown(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        if r"\`*_[]<>|&~$#".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

fn part<'a>(section: &'a Section, charts: &'a [Chart]) -> Result<Part<'a>> {
    let strategies = section.series.iter().map(|series| {
        Ok(Strategy { name: printable(series.strategy), marker: charts::marker(series.position)? })
    });
    let spaces = section.spaces.differ() && !section.common.is_empty();
    let spaces = spaces.then(|| section.spaces.notes().join(" "));
    Ok(Part {
        title: section.title(),
        slug: &section.slug,
        instances: plural(section.instances, "instance"),
        strategies: strategies.collect::<Result<_>>()?,
        coverage: tables::coverage(section),
        averages: tables::averages(section),
        scope: section.scope(),
        cautions: section.cautions().into_iter().chain(spaces).collect(),
        charts,
    })
}

fn setup(merged: &Merged) -> Vec<(&'static str, String)> {
    let all = |value: fn(&Manifest) -> String| printable(&merged.values(value).join(" | "));
    let mut setup = vec![
        ("Limits of a run", all(|manifest| describe(manifest.limits))),
        ("Repeats", all(|manifest| manifest.repeats.to_string())),
        ("Seed", all(|manifest| manifest.seed.to_string())),
        ("CPU", all(|manifest| manifest.cpu.clone())),
        ("Runs side by side", all(|manifest| manifest.jobs.to_string())),
        ("searchlab", all(|manifest| format!("{}, build {}", manifest.tool_version, manifest.build))),
        ("Compiler", all(|manifest| manifest.compiler.clone())),
    ];
    let datasets = merged.manifests.iter().flat_map(|manifest| &manifest.datasets).map(|dataset| {
        let instances = plural(dataset.instances, "instance");
        ("Dataset", printable(&format!("{}: {instances}, SHA-256 {:.16}", dataset.name, dataset.sha256)))
    });
    setup.extend(distinct(datasets));
    setup
}
