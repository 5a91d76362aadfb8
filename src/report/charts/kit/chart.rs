//! A finished chart.

use serde::Serialize;

use crate::results::Plot;

#[derive(Serialize)]
pub(crate) struct Chart {
    pub(super) title: String,
    #[serde(flatten)]
    pub wide: Picture,
    pub(super) phone: Picture,
    pub(super) paper: Option<Paper>,
    /// In place of `paper`, the size that it would take.
    pub(super) needs: Option<String>,
    pub(super) topic: Topic,
    /// Whether the page shows it without being asked.
    pub(super) leads: bool,
    /// What the `[report]` table asked for, if it is one of those.
    #[serde(skip)]
    pub plot: Option<Plot>,
}

#[derive(Serialize)]
pub(crate) struct Picture {
    pub(super) file: String,
    pub(super) width: i32,
    pub(super) height: i32,
    #[serde(skip)]
    pub svg: String,
}

/// A PDF and its caption.
#[derive(Serialize)]
pub(super) struct Paper {
    pub pdf_file: String,
    pub caption_file: String,
    #[serde(skip)]
    pub pdf: Vec<u8>,
    #[serde(skip)]
    pub caption: String,
}

/// Where on the page a chart goes.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Topic {
    Sweep,
    Plot,
    Coverage,
    Scores,
    Averages,
    SpeedUp,
    Scatter,
    Ranker,
}

impl Chart {
    /// Names and contents.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let pictures = [&self.wide, &self.phone].map(|picture| (&*picture.file, picture.svg.as_bytes()));
        let paper = self.paper.iter().flat_map(|paper| {
            [(&*paper.pdf_file, &*paper.pdf), (&*paper.caption_file, paper.caption.as_bytes())]
        });
        pictures.into_iter().chain(paper)
    }

    /// As LaTeX.
    pub fn caption(&self) -> Option<&str> {
        self.paper.as_ref().map(|paper| &*paper.caption)
    }

    /// Says that its PDF is left out, if it is.
    pub fn warning(&self) -> Option<String> {
        let (name, size) = (self.wide.file.trim_end_matches(".svg"), self.needs.as_ref()?);
        Some(format!(
            "{name}.pdf is left out, since it needs {size} to be legible. Raise `figure_size`, or show fewer `strategies`."
        ))
    }

    pub fn leading_if(self, leads: bool) -> Self {
        Self { leads, ..self }
    }
}
