//! Instances to try strategies on.

use searchlab::{Attempt, Instance, Limits, Registry, Source};

pub const TIC_TAC_GO: &str = "tic-tac-go";

/// The first `count` generated boards of a difficulty.
pub fn boards(registry: &Registry, difficulty: &str, count: usize) -> Vec<Instance> {
    let lines =
        include_str!("../../datasets/tic-tac-go.jsonl").lines().filter(|line| line.contains(difficulty));
    let text = lines.take(count).collect::<Vec<_>>().join("\n");
    registry.instances(TIC_TAC_GO, &Source::new("boards", &text)).unwrap()
}

pub fn instance(registry: &Registry, domain: &str, text: &str) -> Instance {
    registry.instances(domain, &Source::new("instance", text)).unwrap().remove(0)
}

/// A* takes thousands of expansions on it.
pub const HARD_BOARD: &str = "-X--X---/--OW--X-/---W-XO-/X--X-X-X/-XX-XP-X/---W----/--XWX---/--------";

pub fn hard_board(registry: &Registry) -> Instance {
    instance(registry, TIC_TAC_GO, HARD_BOARD)
}

pub fn within(expansions: u64) -> Limits {
    let mut limits = Limits::default();
    limits.expansions = Some(expansions);
    limits
}

/// A run on a Tic Tac Go board that must not end in a fault.
#[track_caller]
pub fn solve(registry: &Registry, spec: &str, board: &Instance) -> Attempt {
    let attempt = registry.solver(TIC_TAC_GO, spec).unwrap().run(board, within(300_000));
    assert!(!["error", "invalid"].contains(&&*attempt.outcome.to_string()), "{spec}: {attempt:?}");
    attempt
}

/// What does not depend on the clock.
pub fn counts(attempt: &Attempt) -> impl PartialEq + std::fmt::Debug + use<> {
    (attempt.solution.clone(), attempt.lower_bound, attempt.expanded, attempt.generated, attempt.evaluated)
}

#[track_caller]
pub fn refusal(registry: &Registry, spec: &str) -> String {
    registry.solver(TIC_TAC_GO, spec).err().expect("it was accepted").to_string()
}
