//! One walk along a shortest solution, with the candidates at each step.

use super::example::Example;
use crate::models::network::Pass;
use crate::models::{Camera, Scorer};
use crate::puzzles::Instance;
use crate::search::{Cost, Features, Space, Successor, Successors};

/// A step of a shortest solution at which at least one candidate is wrong.
pub(super) struct Decision {
    /// The moves played so far.
    pub prefix: String,
    pub candidates: Vec<Candidate>,
    /// If planes are wanted. Its moves are the candidates and then the dead ends, which a search meets too.
    pub example: Option<Example>,
}

impl Decision {
    /// By candidate.
    pub fn scores(&self, scorer: &Scorer) -> Vec<f32> {
        let (pass, mut scores) = (&mut Pass::default(), Vec::new());
        match self.example.as_ref().filter(|_| scorer.reads_planes()) {
            Some(example) => scores = scorer.score_scene(&example.scene, pass),
            None => {
                self.candidates.iter().for_each(|one| scorer.score_features(&one.features, pass, &mut scores))
            }
        }
        scores.truncate(self.candidates.len());
        scores
    }
}

/// A move that is not proven dead.
pub(super) struct Candidate {
    /// In the puzzle's notation.
    pub moves: String,
    /// Whether it begins some shortest solution from here.
    pub right: bool,
    /// Its cost plus the puzzle's default estimate.
    pub lower_bound: Cost,
    pub features: Vec<f32>,
}

/// An instance under its puzzle's options for labelling.
pub(super) struct Walker<'a> {
    pub instance: &'a Instance,
    pub space: &'a Space,
    pub features: Features,
    pub feature_count: usize,
    pub camera: Option<Camera>,
}

impl Walker<'_> {
    /// At each step, `judge` is given the cost so far and the candidates, and names the right ones
    /// with the one to play first. There is no result unless these lead to a solution that replays
    /// in exactly `length` moves.
    pub fn walk(
        &self,
        length: Cost,
        mut judge: impl FnMut(Cost, &[(Successor<'_>, String)]) -> Vec<String>,
    ) -> Option<Vec<Decision>> {
        let (mut path, mut g, mut decisions) = (vec![self.space.start()], 0, Vec::new());
        let (mut successors, mut beyond) = (Successors::default(), Successors::default());
        while g < length {
            let (here, prefix) = (path.last()?.clone(), self.space.solution(&path));
            self.space.expand_freely(&here, &mut successors);
            let mut options: Vec<(Successor<'_>, String)> = Vec::new();
            let mut dead_ends = Vec::new();
            for next in successors.iter() {
                // A domain may only find a state dead when it comes to expand it.
                let is_alive = next.goal || self.space.expand_freely(next.key, &mut beyond) > 0;
                path.push(next.key.to_vec());
                let played = self.space.solution(&path);
                path.pop();
                let moves = played.strip_prefix(&prefix).unwrap_or(&played).trim();
                // Moves that lead to one state are one candidate, at the lowest cost.
                match options.iter_mut().find(|(other, _)| other.key == next.key) {
                    Some((other, _)) => other.cost = other.cost.min(next.cost),
                    None if is_alive => options.push((next, moves.to_owned())),
                    None => dead_ends.push((next, false)),
                }
            }
            let right = judge(g, &options);
            let &(played, _) = options.iter().find(|(_, moves)| Some(moves) == right.first())?;
            let mut judged: Vec<_> =
                options.iter().map(|(next, moves)| (*next, right.contains(moves))).collect();
            judged.extend(dead_ends);
            let candidate = |(next, moves): (Successor<'_>, String)| {
                let mut features = vec![0.0; self.feature_count];
                (self.features)(&here, next.key, next.cost, &mut features);
                Candidate { right: right.contains(&moves), moves, lower_bound: next.cost + next.h, features }
            };
            let candidates: Vec<_> = options.into_iter().map(candidate).collect();
            if candidates.iter().any(|candidate| !candidate.right) {
                let example =
                    self.camera.as_ref().map(|camera| Example::new(camera, &here, &judged, length - g));
                decisions.push(Decision { prefix, candidates, example });
            }
            g += played.cost;
            path.push(played.key.to_vec());
        }
        (self.instance.replay(&self.space.solution(&path)).ok()? == length).then_some(decisions)
    }
}
