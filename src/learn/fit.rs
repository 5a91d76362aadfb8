//! Ridge regression on standardised right-minus-wrong differences, reweighted until it settles.
//!
//! Plain least squares spends its effort on candidates that are already far behind. So each round
//! weights a wrong candidate by its softmax probability under the last round's weights, and asks for
//! a margin one greater than it had. At the fixed point, the ridge-penalised likelihood of choosing
//! a right candidate is stationary.

use anyhow::{Context, Result, ensure};
use linfa::Dataset;
use linfa::traits::Fit;
use linfa_linear::LinearRegression;
use ndarray::{Array1, Array2, ArrayView2, Axis, s};

use super::labels::Labelled;

const MOST_ROUNDS: usize = 40;
/// A round that moves no standardised weight further than this is the last.
const SETTLED: f64 = 0.02;
/// A wrong candidate that is less likely than this adds nothing but time.
const NEGLIGIBLE: f64 = 1e-4;

pub(super) struct Differences {
    /// The root mean square of each feature's differences, or 1 where there are none.
    pub spreads: Array1<f64>,
    /// For each decision: the number of right candidates, and standardised features with theirs first.
    decisions: Vec<(usize, Array2<f64>)>,
}

impl Differences {
    pub fn new(instances: &[&Labelled], features: usize) -> Self {
        let (mut decisions, mut squares, mut pairs) = (Vec::new(), Array1::<f64>::zeros(features), 0.0);
        for decision in instances.iter().flat_map(|instance| &instance.decisions) {
            let mut candidates: Vec<_> = decision.candidates.iter().collect();
            candidates.sort_by_key(|candidate| !candidate.right);
            let right = candidates.partition_point(|candidate| candidate.right);
            let value = |(row, column): (usize, usize)| f64::from(candidates[row].features[column]);
            let rows = Array2::from_shape_fn((candidates.len(), features), value);
            squares += &(&rows.slice(s![right.., ..]) - &rows.row(0)).pow2().sum_axis(Axis(0));
            pairs += (candidates.len() - right) as f64;
            decisions.push((right, rows));
        }
        let spreads = squares.mapv(|sum| if sum > 0.0 { (sum / pairs).sqrt() } else { 1.0 });
        decisions.iter_mut().for_each(|(_, rows)| *rows /= &spreads);
        Self { spreads, decisions }
    }

    /// Improves standardised weights until they settle.
    pub fn fit(&self, ridge: f64, weights: &mut Array1<f64>) -> Result<()> {
        for _ in 0..MOST_ROUNDS {
            let step = self.step(ridge, weights)?;
            ensure!(
                step.iter().all(|change| change.is_finite()),
                "the fit gave NaN; check the features' values"
            );
            // Far from the fit, a whole step can overshoot.
            let longest = step.fold(0.0, |longest: f64, change| longest.max(change.abs()));
            weights.scaled_add(1.0 / longest.max(1.0), &step);
            if longest < SETTLED {
                break;
            }
        }
        Ok(())
    }

    fn step(&self, ridge: f64, weights: &Array1<f64>) -> Result<Array1<f64>> {
        // A row for each wrong candidate, times the root of its weight. So is its target of 1.
        let (mut rows, mut targets) = (Vec::new(), Vec::new());
        for (right, features) in &self.decisions {
            let scores = features.dot(weights).to_vec();
            let mut right_features = Array1::zeros(weights.len());
            for (share, row) in softmax(&scores[..*right]).zip(features.rows()) {
                right_features.scaled_add(share, &row);
            }
            let wrong = softmax(&scores).zip(features.rows()).skip(*right);
            for (root, row) in
                wrong.filter(|&(chance, _)| chance > NEGLIGIBLE).map(|(chance, row)| (chance.sqrt(), row))
            {
                rows.extend(right_features.iter().zip(row).map(|(right, wrong)| root * (right - wrong)));
                targets.push(root);
            }
        }
        let rows = ArrayView2::from_shape((targets.len(), weights.len()), &rows)?;
        // linfa gets the normal equations, which it solves far sooner than the rows. The ridge keeps
        // them regular where features are constant or collinear, on which it would fail or run wild.
        let normal = rows.t().dot(&rows) + Array2::<f64>::eye(weights.len()) * ridge;
        let pull = rows.t().dot(&Array1::from(targets)) - weights * ridge;
        let fitted = LinearRegression::new().with_intercept(false).fit(&Dataset::new(normal, pull));
        Ok(fitted.context("the fit failed")?.params().clone())
    }
}

fn softmax(scores: &[f64]) -> impl Iterator<Item = f64> {
    let best = scores.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    let total: f64 = scores.iter().map(|score| (score - best).exp()).sum();
    scores.iter().map(move |score| (score - best).exp() / total)
}
