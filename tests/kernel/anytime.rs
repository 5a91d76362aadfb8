//! How soon `first` and `shortest` have an answer, and how it improves.

use searchlab::{Attempt, Instance, Outcome, Registry};

use crate::lab::{TIC_TAC_GO, hard_board, instance, within};

const TILES: &str = "sliding-tile";

/// The first of Korf's hundred. Under `h=manhattan`, its proof takes over a hundred million expansions.
const TRAY: &str = "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3";

fn run(domain: &str, spec: &str, instance: &Instance, expansions: u64) -> Attempt {
    Registry::default().solver(domain, spec).unwrap().run(instance, within(expansions))
}

#[test]
fn first_is_nearly_as_quick_as_greedy_and_then_far_shorter() {
    let tray = instance(&Registry::default(), TILES, TRAY);
    let [first, greedy] =
        ["first(h=manhattan)", "greedy(h=manhattan)"].map(|spec| run(TILES, spec, &tray, 100_000));
    assert!(first.first_expanded.unwrap() <= 2 * greedy.expanded, "{first:?}");
    assert!(3 * first.length.unwrap() < 2 * greedy.length.unwrap(), "{first:?}");
}

#[test]
fn shortest_has_the_solution_of_first_soon_after_it() {
    let registry = Registry::default();
    let cases = [
        (TILES, "h=manhattan", instance(&registry, TILES, TRAY), 8000),
        (TIC_TAC_GO, "h=lines", hard_board(&registry), 1000),
    ];
    for (domain, h, instance, head_start) in cases {
        let first = run(domain, &format!("first({h})"), &instance, 200_000);
        let shortest = run(domain, &format!("shortest({h})"), &instance, first.expanded + head_start);
        assert!(!shortest.optimal && shortest.length.unwrap() <= first.length.unwrap(), "{shortest:?}");
    }
}

#[test]
fn shortest_improves_its_solution_while_the_proof_is_far_off() {
    let tray = instance(&Registry::default(), TILES, TRAY);
    let [early, late] = [30_000, 1_500_000]
        .map(|expansions| run(TILES, "shortest(h=manhattan, improve=false)", &tray, expansions));
    assert!(!late.optimal && 3 * late.length.unwrap() < 2 * early.length.unwrap(), "{early:?} {late:?}");
}

#[test]
fn a_few_xs_that_bar_every_win_are_found_among_many() {
    let board = "X-XW-O-X/X-W-----/W-X-P-XX/W-O-----/-XX--X--/---X---X/X-WW-X-X/X---X-W-";
    let board = instance(&Registry::default(), TIC_TAC_GO, board);
    for spec in
        ["first", "shortest(threads=2)", "first(space=keys)", "first(space=regions)", "ranked(model=neural)"]
    {
        assert_eq!(run(TIC_TAC_GO, spec, &board, 20_000).outcome, Outcome::Unsolvable, "{spec}");
    }
    for spec in ["first(sharpen=false)", "first(members=[ranked(model=neural)], sharpen=false)"] {
        assert_eq!(run(TIC_TAC_GO, spec, &board, 20_000).outcome, Outcome::ExpansionLimit, "{spec}");
    }
}
