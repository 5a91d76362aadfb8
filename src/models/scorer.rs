//! From what `model=` or `--model` names to a score for one puzzle's moves.

use std::iter::zip;
use std::path::Path;
use std::sync::Arc;

use super::digest;
use super::model::{Model, check_domain, check_names};
use super::network::{Kind, Network, Pass, Stored};
use super::scene::Scene;
use crate::input::Source;
use crate::options::OptionError;
use crate::puzzles::AnyPuzzle;
use crate::search::{self, Legend};
use crate::text::hex;

const BUILT_IN: &str = search::Model::BUILT_IN;
const NEURAL: &str = search::Model::NEURAL;
const ZERO: &str = "zero";

/// From a move's features to its score. Higher goes first.
type Score = Arc<dyn Fn(&[f32]) -> f32 + Send + Sync>;

/// Another crate's scorer, over the features that it names.
#[derive(Clone)]
pub(crate) struct Outside {
    pub name: String,
    pub features: Vec<String>,
    pub score: Score,
}

pub(crate) struct Scorer {
    /// What the user called it, without any folders.
    pub name: String,
    /// Changes whenever the scores do.
    pub hash: String,
    /// Only a linear model has weights here.
    pub model: Model,
    /// For each of the puzzle's features, whether the score depends on it.
    pub(super) wanted: Vec<bool>,
    pub(super) form: Form,
}

pub(super) enum Form {
    Function(Score),
    /// With the place of each of its inputs among the puzzle's features.
    Mlp(Network, Vec<usize>),
    Cnn(Network, Legend),
}

impl Scorer {
    /// A file's name is taken from `folder`. There is no scorer for `none`, or where the puzzle has
    /// no built-in model and that is asked for.
    pub fn find(
        name: &str,
        puzzle: &AnyPuzzle,
        outside: &[Outside],
        folder: &Path,
    ) -> Result<Option<Self>, OptionError> {
        let (domain, features) = (puzzle.name(), puzzle.can.feature_names.clone());
        let is = |keyword: &str| name.eq_ignore_ascii_case(keyword);
        let path = folder.join(name);
        let scorer = if let Some(outside) = outside.iter().find(|outside| is(&outside.name)) {
            Self::outside(outside, domain, &features)?
        } else if is(search::Model::NONE) {
            return Ok(None);
        } else if is(ZERO) {
            Self::linear(name, Model::default(), &features)
        } else if is(BUILT_IN) {
            // It gives no weight to the features that another crate adds.
            let Some(json) = puzzle.can.model else { return Ok(None) };
            let model = Model::parse(&Source::new("the built-in model", json)).map_err(OptionError::new)?;
            Self::linear(name, model, &features)
        } else if is(NEURAL) && !path.is_file() {
            let bytes = puzzle.can.network.ok_or_else(|| {
                let remedy = match (puzzle.can.legend, features.is_empty()) {
                    (Some(_), _) => "; make one with `searchlab ranker train --kind cnn`",
                    (None, false) => "; make one with `searchlab ranker train --kind mlp`",
                    (None, true) => ", and no features or planes to train one on",
                };
                format!("{domain} has no built-in network{remedy}")
            });
            bytes.and_then(|bytes| Self::neural(name, bytes, puzzle)).map_err(OptionError::new)?
        } else if path.exists() {
            Self::read(&path, puzzle)?
        } else {
            let names: Vec<_> =
                [BUILT_IN, ZERO].into_iter().chain(outside.iter().map(|scorer| &*scorer.name)).collect();
            let (path, names) = (path.display(), names.join(", "));
            let network = puzzle.can.network.map_or(String::new(), |_| format!(", {NEURAL}"));
            return Err(OptionError::new(format!(
                "{path}: no such file; name a model file, or one of {names}{network}"
            )));
        };
        Ok(Some(scorer))
    }

    /// Whether it reads scenes, and no features.
    pub fn reads_planes(&self) -> bool {
        matches!(self.form, Form::Cnn(..))
    }

    /// Appends a score for each move, given all of the puzzle's features for each in turn.
    pub fn score_features(&self, features: &[f32], pass: &mut Pass, scores: &mut Vec<f32>) {
        let moves = features.chunks(self.wanted.len());
        match &self.form {
            Form::Function(score) => scores.extend(moves.map(&**score)),
            Form::Mlp(network, places) => {
                let inputs = moves.flat_map(|features| places.iter().map(|&place| features[place]));
                scores.extend(pass.scores(network, &[], &inputs.collect::<Vec<_>>()));
            }
            Form::Cnn(..) => {}
        }
    }

    /// A score for each move, if it [reads planes](Self::reads_planes).
    pub fn score_scene(&self, scene: &Scene, pass: &mut Pass) -> Vec<f32> {
        let Form::Cnn(network, _) = &self.form else { return Vec::new() };
        pass.look(network, &scene.grid.neighbours, &scene.picture);
        pass.scores(network, &scene.cells, &scene.values).collect()
    }

    pub(super) fn network(&self) -> Option<&Network> {
        match &self.form {
            Form::Function(_) => None,
            Form::Mlp(network, _) | Form::Cnn(network, _) => Some(network),
        }
    }

    fn read(path: &Path, puzzle: &AnyPuzzle) -> Result<Self, OptionError> {
        let (name, shown) =
            (path.file_name().unwrap_or_default().to_string_lossy(), path.display().to_string());
        let refuse = |cause: String| OptionError::new(format!("{shown}: {cause}"));
        let bytes = Source::read_bytes(path).map_err(OptionError::new)?;
        let is_named_so = name.ends_with(".safetensors") && !bytes.trim_ascii_start().starts_with(b"{");
        if Stored::recognises(&bytes) || is_named_so {
            return Self::neural(&name, &bytes, puzzle).map_err(refuse);
        }
        let source = Source::from_bytes(&shown, bytes);
        let model = source.and_then(|source| Model::parse(&source)).map_err(OptionError::new)?;
        model.check(puzzle.name(), &puzzle.can.feature_names).map_err(refuse)?;
        Ok(Self::linear(&name, model, &puzzle.can.feature_names))
    }

    fn linear(name: &str, model: Model, features: &[&str]) -> Self {
        let weight = |name: &&str| model.weights.get(*name).map_or(0.0, |&weight| weight as f32);
        let weights: Vec<f32> = features.iter().map(weight).collect();
        Self {
            name: name.to_owned(),
            hash: hex(&digest(&format!("{features:?} {weights:?}"))),
            model,
            wanted: weights.iter().map(|&weight| weight != 0.0).collect(),
            form: Form::Function(Arc::new(move |values| {
                zip(&weights, values).map(|(weight, value)| weight * value).sum()
            })),
        }
    }

    pub fn neural(name: &str, bytes: &[u8], puzzle: &AnyPuzzle) -> Result<Self, String> {
        let (stored, domain, features) =
            (Stored::parse(bytes)?, puzzle.name(), puzzle.can.feature_names.clone());
        let header = stored.header.clone();
        check_domain(&header.domain, domain)?;
        let (network, hash) = stored.into_scoring();
        let form = match (header.kind, puzzle.can.legend) {
            (Kind::Mlp, _) => {
                check_names("features", header.features.iter(), &features, false)?;
                let place = |name: &String| features.iter().position(|known| known == name);
                Form::Mlp(network, header.features.iter().filter_map(place).collect())
            }
            (Kind::Cnn, Some(legend)) => {
                for (what, own, known) in [
                    ("planes", &header.planes, legend.planes),
                    ("values of a move", &header.features, legend.values),
                ] {
                    check_names(what, own.iter(), known, true)?;
                    if own != known {
                        return Err(format!(
                            "the model's {what} must be in this order: {}",
                            known.join(", ")
                        ));
                    }
                }
                Form::Cnn(network, legend)
            }
            (Kind::Cnn, None) => return Err(format!("the model reads planes, and {domain} has none")),
        };
        let wanted = features.iter().map(|name| header.features.iter().any(|own| own == name)).collect();
        let model = Model { trained_on: header.trained_on, ..Model::default() };
        Ok(Self { name: name.to_owned(), hash, model, wanted, form })
    }

    fn outside(outside: &Outside, domain: &str, features: &[&str]) -> Result<Self, OptionError> {
        let place = |wanted: &String| {
            let unknown =
                || OptionError::unknown(&format!("{domain} feature"), wanted, features.iter().copied());
            features.iter().position(|name| name == wanted).ok_or_else(|| unknown().within(&outside.name))
        };
        let places = outside.features.iter().map(place).collect::<Result<Vec<_>, _>>()?;
        let score = outside.score.clone();
        Ok(Self {
            name: outside.name.to_owned(),
            hash: hex(&digest(&format!("{} {:?}", outside.name, outside.features))),
            model: Model::default(),
            wanted: (0..features.len()).map(|place| places.contains(&place)).collect(),
            form: Form::Function(Arc::new(move |values| {
                score(&places.iter().map(|&place| values[place]).collect::<Vec<_>>())
            })),
        })
    }
}
