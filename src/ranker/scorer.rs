//! From what `model=` or `--model` names to a score for one puzzle's moves.

use std::iter::zip;
use std::path::Path;
use std::sync::Arc;

use super::model::Model;
use super::{digest, hex};
use crate::input::Source;
use crate::options::OptionError;
use crate::puzzles::AnyPuzzle;
use crate::search::{BUILT_IN, NO_MODEL, Score};

const ZERO: &str = "zero";

/// Another crate's scorer, over the features that it names.
pub(crate) struct Outside {
    pub name: &'static str,
    pub features: Vec<&'static str>,
    pub score: Score,
}

pub(crate) struct Scorer {
    /// What the user called it, without any folders.
    pub name: String,
    /// Changes whenever the weights do.
    pub hash: String,
    pub feature_count: usize,
    pub score: Score,
    /// Another crate's scorer has an empty one.
    pub(super) model: Model,
}

impl Scorer {
    /// A file's name is taken from `folder`. There is no scorer for `none`, or where the puzzle has
    /// no built-in model and that is asked for.
    pub fn find(
        name: &str,
        puzzle: &dyn AnyPuzzle,
        outside: &[Outside],
        folder: &Path,
    ) -> Result<Option<Self>, OptionError> {
        let (domain, features) = (puzzle.name(), puzzle.feature_names());
        let is = |keyword: &str| name.eq_ignore_ascii_case(keyword);
        if let Some(outside) = outside.iter().rfind(|outside| is(outside.name)) {
            return Self::outside(outside, domain, &features).map(Some);
        }
        let model = if is(NO_MODEL) {
            return Ok(None);
        } else if is(ZERO) {
            Model::default()
        } else if is(BUILT_IN) {
            // It gives no weight to the features that another crate adds.
            let Some(json) = puzzle.built_in_model() else { return Ok(None) };
            Model::parse(&Source::new("the built-in model", json)).map_err(OptionError::new)?
        } else {
            let path = folder.join(name);
            if !path.exists() {
                let names: Vec<_> =
                    [BUILT_IN, ZERO].into_iter().chain(outside.iter().map(|scorer| scorer.name)).collect();
                let (path, names) = (path.display(), names.join(", "));
                return Err(OptionError::new(format!(
                    "{path}: no such file; name a model file, or one of {names}"
                )));
            }
            let source = Source::read(&path).map_err(OptionError::new)?;
            let model = Model::parse(&source).map_err(OptionError::new)?;
            model.check(domain, &features).map_err(|cause| OptionError::new(source.file_error(cause)))?;
            model
        };
        let name = Path::new(name).file_name().unwrap_or_default().to_string_lossy();
        Ok(Some(Self::linear(&name, model, &features)))
    }

    pub(super) fn linear(name: &str, model: Model, features: &[&str]) -> Self {
        let weight = |name: &&str| model.weights.get(*name).map_or(0.0, |&weight| weight as f32);
        let weights: Vec<f32> = features.iter().map(weight).collect();
        Self {
            name: name.to_owned(),
            hash: hex(digest(&format!("{features:?} {weights:?}"))),
            feature_count: features.len(),
            score: Arc::new(move |values| zip(&weights, values).map(|(weight, value)| weight * value).sum()),
            model,
        }
    }

    fn outside(outside: &Outside, domain: &str, features: &[&str]) -> Result<Self, OptionError> {
        let place = |wanted: &&str| {
            let unknown =
                || OptionError::unknown(&format!("{domain} feature"), wanted, features.iter().copied());
            features.iter().position(|name| name == wanted).ok_or_else(|| unknown().within(outside.name))
        };
        let places = outside.features.iter().map(place).collect::<Result<Vec<_>, _>>()?;
        let score = outside.score.clone();
        Ok(Self {
            name: outside.name.to_owned(),
            hash: hex(digest(&format!("{} {:?}", outside.name, outside.features))),
            feature_count: features.len(),
            score: Arc::new(move |values| {
                score(&places.iter().map(|&place| values[place]).collect::<Vec<_>>())
            }),
            model: Model::default(),
        })
    }
}
