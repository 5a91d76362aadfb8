//! A set of pages under one masthead, with the style and the scripts that they need.

use std::collections::btree_map;
use std::path::Path;

use anyhow::{Context, Result};
use minijinja::value::Serde;
use minijinja::{Environment, Value, context};

use super::contents::{Card, Group};
use super::folder::{self, Files};
use super::replay::{self, Entry};
use super::scripts;
use super::verdict::Verdict;
use crate::report::templating;

pub(super) const INDEX: &str = "index.html";

pub(crate) struct Pages {
    pub templates: Environment<'static>,
    pub files: Files,
    pub warnings: Vec<String>,
}

impl Pages {
    /// Each link has its text and its address. The pages are playable if the games are among them.
    pub fn new(name: &str, links: &[(&str, &str)], is_playable: bool) -> Result<Self> {
        let mut templates = templating::environment()?;
        templates.add_template("layout.html", include_str!("templates/layout.html"))?;
        templates.add_template("replay.html", include_str!("templates/replay.html"))?;
        templates.add_template("contents.html", include_str!("templates/contents.html"))?;
        templates.add_global("masthead", context! { name, links => Serde(links), is_playable });
        let files = Files::from([("site.css".into(), include_str!("templates/site.css").into())]);
        Ok(Self { templates, files, warnings: Vec::new() })
    }

    /// Adds a page for each entry, linked to its neighbours, and returns a card for each with no label.
    /// The last also goes under the name `front`, if there is one.
    pub(super) fn replays(&mut self, entries: &[Entry], front: Option<&str>) -> Result<Vec<Card>> {
        let mut cards = Vec::new();
        for (place, entry) in entries.iter().enumerate() {
            let verdict = Verdict::of(&entry.instance, &entry.runs, &mut self.warnings);
            let (previous, next) = (entries[..place].last(), entries.get(place + 1));
            let (page, drawing) = replay::page(entry, &verdict, [previous, next])?;
            drawing.map_or(Ok(()), |drawing| self.script(drawing))?;
            for file in front.filter(|_| next.is_none()).into_iter().chain([&*entry.heading.file]) {
                self.render(file, "replay.html", page.clone())?;
            }
            let (file, title) = (Some(entry.heading.file.clone()), entry.heading.title.clone());
            cards.push(Card { file, title, length: verdict.brief, ..Card::default() });
        }
        Ok(cards)
    }

    pub(super) fn contents(
        &mut self,
        file: &str,
        title: &str,
        summary: &str,
        groups: &[Group],
    ) -> Result<()> {
        self.render(file, "contents.html", context! { title, summary, groups => Serde(groups) })
    }

    /// Returns the warnings.
    pub fn write(self, out: &Path) -> Result<Vec<String>> {
        folder::write(out, &self.files)?;
        Ok(self.warnings)
    }

    fn script(&mut self, drawing: &str) -> Result<()> {
        if let btree_map::Entry::Vacant(file) = self.files.entry(format!("{drawing}.js")) {
            let script =
                scripts::joined(drawing).with_context(|| format!("there is no drawing {drawing}.js"))?;
            file.insert(script.into());
        }
        Ok(())
    }

    pub fn render(&mut self, file: &str, template: &str, page: Value) -> Result<()> {
        let text = self.templates.get_template(template)?.render(context! { file, page })?;
        self.files.insert(file.into(), text.into());
        Ok(())
    }
}
