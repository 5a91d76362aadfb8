//! A set of pages under one masthead, with the style and the scripts that they need.

use std::collections::btree_map;
use std::path::Path;

use anyhow::{Context, Result};
use minijinja::value::Serde;
use minijinja::{Environment, context};
use serde::Serialize;

use super::contents::{Card, Contents};
use super::folder::{self, Files};
use super::replay::{Entry, Replay};
use super::scripts;
use super::verdict::Verdict;
use crate::report::templating;

pub(super) const INDEX: &str = "index.html";

#[derive(Serialize)]
pub(super) struct Masthead {
    pub name: String,
    /// Each with its text and its address.
    pub links: Vec<(&'static str, &'static str)>,
    /// Whether the games are among the pages.
    pub is_playable: bool,
}

pub(super) struct Pages {
    templates: Environment<'static>,
    masthead: Masthead,
    files: Files,
    warnings: Vec<String>,
}

impl Pages {
    pub fn new(masthead: Masthead) -> Result<Self> {
        let mut templates = templating::environment()?;
        templates.add_template("layout.html", include_str!("templates/layout.html"))?;
        templates.add_template("replay.html", include_str!("templates/replay.html"))?;
        templates.add_template("contents.html", include_str!("templates/contents.html"))?;
        let files = Files::from([("site.css".into(), include_str!("templates/site.css").into())]);
        Ok(Self { templates, masthead, files, warnings: Vec::new() })
    }

    /// Adds a page for each entry, linked to its neighbours, and returns a card for each with no label.
    /// The last also goes under the name `front`, if there is one.
    pub fn replays(&mut self, entries: &[Entry], front: Option<&str>) -> Result<Vec<Card>> {
        let mut cards = Vec::new();
        for (place, entry) in entries.iter().enumerate() {
            let verdict = Verdict::of(&entry.instance, &entry.runs, &mut self.warnings);
            let mut page = Replay::new(entry, &verdict)?;
            page.previous = entries[..place].last().map(|entry| &entry.heading);
            page.next = entries.get(place + 1).map(|entry| &entry.heading);
            if let Some(drawing) = page.drawing {
                self.script(drawing)?;
            }
            for file in front.filter(|_| page.next.is_none()).into_iter().chain([&*entry.heading.file]) {
                self.render(file, "replay.html", &page)?;
            }
            let (file, title) = (Some(entry.heading.file.clone()), entry.heading.title.clone());
            cards.push(Card { file, title, length: verdict.brief(), ..Card::default() });
        }
        Ok(cards)
    }

    pub fn contents(&mut self, file: &str, contents: &Contents) -> Result<()> {
        self.render(file, "contents.html", contents)
    }

    /// Returns the warnings.
    pub fn write(self, out: &Path) -> Result<Vec<String>> {
        folder::write(out, &self.files)?;
        Ok(self.warnings)
    }

    /// The pages for a server, and the warnings.
    pub fn into_files(self) -> (Files, Vec<String>) {
        (self.files, self.warnings)
    }

    pub fn asset(&mut self, file: &str, content: impl Into<Vec<u8>>) {
        self.files.insert(file.into(), content.into());
    }

    pub fn template(&mut self, name: &'static str, text: &'static str) -> Result<()> {
        Ok(self.templates.add_template(name, text)?)
    }

    fn script(&mut self, drawing: &str) -> Result<()> {
        let file = format!("{drawing}.js");
        if let btree_map::Entry::Vacant(entry) = self.files.entry(file) {
            let script =
                scripts::joined(drawing).with_context(|| format!("there is no drawing {}", entry.key()))?;
            entry.insert(script.into());
        }
        Ok(())
    }

    pub fn render(&mut self, file: &str, template: &str, page: &impl Serialize) -> Result<()> {
        let content = context! { file, masthead => Serde(&self.masthead), page => Serde(page) };
        self.files.insert(file.into(), self.templates.get_template(template)?.render(content)?.into());
        Ok(())
    }
}
