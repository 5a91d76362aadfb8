//! A finished chart.

use serde::Serialize;

use crate::results::Plot;

#[derive(Serialize)]
pub(in crate::report) struct Chart {
    pub(super) file: String,
    pub(super) pdf_file: Option<String>,
    pub(super) title: String,
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) topic: Topic,
    /// Whether the page shows it without being asked.
    pub(super) leads: bool,
    /// What the `[report]` table asked for, if it is one of those.
    #[serde(skip)]
    pub plot: Option<Plot>,
    pub(super) phone: Option<Box<Self>>,
    #[serde(skip)]
    pub(super) svg: String,
    #[serde(skip)]
    pub(super) pdf: Vec<u8>,
}

/// Where on the page a chart goes.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Topic {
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
        let pdf = self.pdf_file.as_deref().map(|file| (file, &self.pdf[..]));
        let forms = [self].into_iter().chain(self.phone.as_deref());
        forms.map(|chart| (chart.file.as_str(), chart.svg.as_bytes())).chain(pdf)
    }

    pub(super) fn leading_if(self, leads: bool) -> Self {
        Self { leads, ..self }
    }
}
