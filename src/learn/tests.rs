//! Labels against plain search, the splits, the fit, and search under bad models.

use std::collections::HashSet;
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::cache::{Entry, Verdict};
use super::train::split;
use super::*;
use crate::models::{Model, seed_of};
use crate::search;
use crate::{Instance, Limits, Outcome, Registry, Source};

const DOMAINS: [&str; 3] = ["tic-tac-go", "ball-sort", "ball-sort-single"];

fn instance(domain: &str, text: &str) -> Instance {
    Registry::default().instances(domain, &Source::new("test", text)).unwrap().remove(0)
}

/// A puzzle's samples, each with its fewest moves.
fn samples(domain: &str) -> Vec<(Instance, Option<u32>)> {
    let samples = Registry::default().find_puzzle(domain).unwrap().samples();
    samples.into_iter().map(|(text, fewest)| (instance(domain, &text), fewest)).collect()
}

fn label<'a>(domain: &str, instances: impl IntoIterator<Item = &'a Instance>) -> Corpus {
    let registry = Registry::default();
    let numbered = instances.into_iter().enumerate().map(|(place, one)| (place.to_string(), one)).collect();
    let labelling = Labelling { limits: Limits::default(), jobs: 1, cache: None, shown: Shown::FEATURES };
    Corpus::label(&registry, registry.find_puzzle(domain).unwrap(), numbered, &labelling, || {}).unwrap()
}

/// Whether some `left` more keys win, by trying them all on the replay.
fn wins_within(board: &Instance, keys: &str, left: u32) -> bool {
    board.replay(keys).is_ok()
        || left > 0 && "UDLR".chars().any(|key| wins_within(board, &format!("{keys}{key}"), left - 1))
}

#[test]
fn a_push_is_right_exactly_when_some_shortest_solution_begins_with_it() {
    let samples = samples("tic-tac-go");
    let corpus = label("tic-tac-go", samples.iter().map(|(board, _)| board));
    let mut checked = [0, 0];
    for labelled in &corpus.instances {
        let (board, fewest) = &samples[labelled.id.parse::<usize>().unwrap()];
        assert_eq!(Some(labelled.length), *fewest);
        for decision in
            labelled.decisions.iter().filter(|one| labelled.length - (one.prefix.len() as u32) < 8)
        {
            for candidate in &decision.candidates {
                let keys = format!("{}{}", decision.prefix, candidate.moves);
                let left = labelled.length.checked_sub(keys.len() as u32);
                assert_eq!(
                    candidate.right,
                    left.is_some_and(|left| wins_within(board, &keys, left)),
                    "{keys}"
                );
                checked[usize::from(candidate.right)] += 1;
            }
        }
    }
    assert!(checked.iter().all(|&count| count > 30), "{checked:?}");
}

#[test]
fn every_decision_has_a_right_and_a_wrong_move_and_every_instance_is_accounted_for() {
    for domain in DOMAINS {
        let samples = samples(domain);
        let Corpus { coverage, instances, .. } = label(domain, samples.iter().map(|(one, _)| one));
        assert_eq!(
            coverage.left_out["unsolvable"],
            samples.iter().filter(|(_, fewest)| fewest.is_none()).count()
        );
        assert_eq!(coverage.labelled + coverage.left_out.values().sum::<usize>(), samples.len());
        assert_eq!(coverage.left_out.len(), 2, "{coverage:?}");
        for decision in instances.iter().flat_map(|one| &one.decisions) {
            assert_eq!(decision.candidates.iter().map(|one| one.right).collect::<HashSet<_>>().len(), 2);
        }
    }
}

#[test]
fn no_board_or_image_of_one_crosses_a_split() {
    let rows = |text: &str| {
        let board: serde_json::Value = serde_json::from_str(text).unwrap();
        let (cells, width) = (board["puzzle"].as_str().unwrap(), board["width"].as_u64().unwrap() as usize);
        (0..cells.len()).step_by(width).map(|at| cells[at..][..width].to_owned()).collect()
    };
    let mirrored = |rows: &Vec<String>| rows.iter().map(|row| row.chars().rev().collect()).collect();
    let turned = |rows: &Vec<String>| {
        (0..rows[0].len()).map(|at| rows.iter().rev().map(|row| &row[at..=at]).collect()).collect()
    };
    let samples = Registry::default().find_puzzle("tic-tac-go").unwrap().samples();
    let images = samples
        .iter()
        .map(|(text, _)| rows(text))
        .flat_map(|rows| [mirrored(&rows), turned(&rows), rows.clone(), rows]);
    let boards: Vec<_> = images.map(|rows: Vec<String>| instance("tic-tac-go", &rows.join("/"))).collect();
    let corpus = label("tic-tac-go", &boards);
    assert!(corpus.instances.len() > 100);

    let originals = |side: &[&labels::Labelled]| {
        side.iter().map(|one| one.id.parse::<usize>().unwrap() / 4).collect::<HashSet<_>>()
    };
    let splits = split(&corpus.instances, 5);
    for split in &splits {
        assert!(
            !split.held_out.is_empty() && originals(&split.held_out).is_disjoint(&originals(&split.training))
        );
    }
    assert_eq!(splits.iter().map(|split| split.held_out.len()).sum::<usize>(), corpus.instances.len());
}

#[test]
fn a_level_is_known_under_other_tube_orders_and_colour_names() {
    let canonical = |text| instance("ball-sort", text).canonical().unwrap();
    let level = canonical("[[1,2,2],[3,1,3],[2,3,1],[]]");
    assert_eq!(level, canonical("[[],[7,9,8],[9,8,9],[8,7,7]]"));
    assert_ne!(level, canonical("[[2,1,2],[3,1,3],[2,3,1],[]]"));
}

/// Trains on the samples, after `rewrite` has replaced each candidate's features.
fn held_out_top1(rewrite: impl Fn(bool, u64) -> Vec<f32>) -> [f64; 2] {
    let samples = samples("tic-tac-go");
    let mut corpus = label("tic-tac-go", samples.iter().map(|(board, _)| board));
    let decisions = corpus.instances.iter_mut().flat_map(|one| &mut one.decisions);
    for (number, candidate) in (0..).zip(decisions.flat_map(|decision| &mut decision.candidates)) {
        candidate.features = rewrite(candidate.right, number);
        corpus.features.truncate(candidate.features.len());
    }
    let (model, held_out) = train(&corpus, 4).unwrap();
    assert!(model.weights.values().all(|weight| weight.abs() < 100.0), "{model:?}");
    [0, 2].map(|scorer| held_out.scorers[scorer].top1.value)
}

#[test]
fn constant_and_collinear_features_do_not_upset_the_fit() {
    let [model, _] =
        held_out_top1(|right, _| vec![0.0, 5.0, right.into(), right.into(), -2.0 * f32::from(right)]);
    assert_eq!(model, 1.0);
}

#[test]
fn features_of_pure_noise_score_near_chance_when_held_out() {
    let noise =
        |_, number| (0..30).map(|feature| (seed_of(&format!("{number} {feature}")) % 100) as f32).collect();
    let [model, chance] = held_out_top1(noise);
    assert!((model - chance).abs() < 0.1, "{model} and {chance}");
}

fn built_in(domain: &str) -> Model {
    let registry = Registry::default();
    registry
        .find_scorer(search::Model::BUILT_IN, registry.find_puzzle(domain).unwrap(), Path::new(""))
        .unwrap()
        .model
}

#[test]
fn the_built_in_models_have_todays_features() {
    for puzzle in Registry::default().puzzles().iter().filter(|puzzle| puzzle.can.model.is_some()) {
        assert_eq!(built_in(puzzle.name()).check(puzzle.name(), &puzzle.can.feature_names), Ok(()));
    }
}

#[test]
fn files_of_version_1_are_read() {
    let text = include_str!("../../tests/fixtures/ranker-v1/model.json");
    let model = Model::parse(&Source::new("model.json", text)).unwrap();
    assert_eq!((model.check("maze", &["steps", "turns"]), model.weights["turns"]), (Ok(()), -0.5));
    assert_eq!((model.learning_curve[0].instances, &*model.trained_on[0]), (8, "00c0ffee1234"));

    let entry = serde_json::from_str(include_str!("../../tests/fixtures/ranker-v1/labels.json")).ok();
    let steps = vec![vec!["RD".into(), "DR".into()], vec!["L".into()]];
    assert_eq!(entry, Some(Entry { needs: 12, verdict: Verdict::Solved { length: 3, steps } }));
}

/// Each strategy, given up to its `model`, answers every sample as breadth-first search did.
pub(super) fn assert_answers_with(model: &[u8], domain: &str, specs: &[&str]) {
    let (file, samples) = (tempfile::NamedTempFile::new().unwrap(), samples(domain));
    std::fs::write(&file, model).unwrap();
    for spec in specs {
        let spec = format!("{spec}model={})", file.path().display());
        let solver = Registry::default().solver(domain, &spec).unwrap();
        for (instance, fewest) in &samples {
            let attempt = solver.run(instance, Limits::default());
            let expected = if fewest.is_some() { Outcome::Solved } else { Outcome::Unsolvable };
            assert_eq!(attempt.outcome, expected, "{spec} on {domain}: {}", attempt.note);
            assert!(!attempt.optimal || attempt.length == *fewest, "{spec} on {domain}");
        }
    }
}

fn assert_answers_the_samples(domain: &str, reweigh: impl Fn(usize, f64) -> f64) {
    let mut model = built_in(domain);
    model.weights.values_mut().enumerate().for_each(|(place, weight)| *weight = reweigh(place, *weight));
    let specs = ["ranked(", "portfolio(members=[ranked], ", "beam(width=100000, "];
    assert_answers_with(&serde_json::to_vec(&model).unwrap(), domain, &specs);
}

#[test]
fn reversed_weights_change_no_answer() {
    DOMAINS.into_iter().for_each(|domain| assert_answers_the_samples(domain, |_, weight| -weight));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 9, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn random_weights_change_no_answer(domain in 0..3_usize, weights in prop::collection::vec(-1.0..1.0, 64), scale in -1..12) {
        assert_answers_the_samples(DOMAINS[domain], |place, _| weights[place] * 10_f64.powi(scale));
    }
}
