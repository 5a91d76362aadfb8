//! The data of trace.js: a line of JSON for each step and a last one that joins them, gzipped and in base 64.
//! Steps repeat each other's drawings and moves, so this is many times smaller than the JSON, and users' text in it
//! cannot end its tag.

use std::fs::File;
use std::io::{self, BufWriter, Write};

use base64::engine::GeneralPurpose;
use base64::engine::general_purpose::STANDARD;
use base64::write::EncoderWriter;
use flate2::Compression;
use flate2::write::GzEncoder;

use super::waste::{Standing, Visit};
use crate::results::Length;
use crate::search::{Closest, Place, Scale, Scene, Step};
use crate::text::{decimal, printable};

pub(super) struct Stepper {
    lines: BufWriter<GzEncoder<EncoderWriter<'static, GeneralPurpose, File>>>,
    visits: Vec<Visit>,
    states: Vec<u32>,
    places: Vec<Option<Place>>,
    /// Of a priority.
    decimals: usize,
}

impl Stepper {
    pub fn new(scratch: File, scale: Scale) -> Self {
        let lines =
            BufWriter::new(GzEncoder::new(EncoderWriter::new(scratch, &STANDARD), Compression::default()));
        let decimals = if scale == Scale::WHOLE { 3 } else { Length::DECIMALS };
        Self { lines, visits: Vec::new(), states: Vec::new(), places: Vec::new(), decimals }
    }

    pub fn add(&mut self, step: Step, scene: Scene) -> io::Result<()> {
        let standing = match step.parent {
            _ if step.on_path => Standing::Path,
            _ if scene.is_on_a_solution => Standing::Earlier,
            None => Standing::Start,
            Some(_) => Standing::Wasted,
        };
        self.visits.push(Visit {
            parent: scene.parent,
            h: step.h,
            member: step.member.map(|index| index as u32),
            standing,
        });
        self.states.push(scene.state);
        self.places.push(step.place);
        let moves = |moves: &Option<String>| moves.as_deref().map(printable);
        let successors: Vec<_> = scene
            .successors
            .iter()
            .map(|next| (next.cost, next.h, next.goal, next.state, moves(&next.moves)))
            .collect();
        let priority = step.priority.map(|value| {
            if value.abs() < 1e12 { decimal(value, self.decimals) } else { format!("{value:.3e}") }
        });
        let (is_drawn, state) =
            (scene.drawing.is_ok(), scene.drawing.map_or_else(|packed| packed, |text| drawing(&text)));
        let line = (
            step.g,
            step.h,
            priority,
            step.bound,
            step.member,
            is_drawn,
            state,
            moves(&scene.moves),
            successors,
        );
        serde_json::to_writer(&mut self.lines, &line)?;
        self.lines.write_all(b"\n")
    }

    /// Without a solution, the way to the most promising state stands in for its path.
    pub fn finish(mut self, closest: Option<&Closest>) -> io::Result<(Vec<Visit>, File)> {
        let mut next = closest.filter(|closest| !closest.goal).map(|closest| closest.step as usize);
        while let Some(visit) = next.and_then(|step| self.visits.get_mut(step.checked_sub(1)?)) {
            visit.standing = Standing::Path;
            next = visit.parent.map(|step| step as usize);
        }
        let parents: Vec<_> = self.visits.iter().map(|visit| visit.parent.unwrap_or(0)).collect();
        let standings: Vec<_> = self.visits.iter().map(|visit| visit.standing).collect();
        serde_json::to_writer(&mut self.lines, &(parents, self.states, standings, self.places))?;
        Ok((self.visits, self.lines.into_inner()?.finish()?.finish()?))
    }
}

pub(super) fn drawing(text: &str) -> String {
    text.trim_end().lines().map(printable).collect::<Vec<_>>().join("\n")
}
