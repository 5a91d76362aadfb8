use crate::lab::Lab;

const SUDOKU: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const BOARD: &str = "-X--X-/--OW--/---W-X/X--X-O/-XX-XP/------";

#[test]
fn every_set_of_instructions_makes_the_same_search() {
    let lab = Lab::empty();
    for (instance, spec) in [(SUDOKU, "first"), (BOARD, "first"), (BOARD, "astar(h=two-xs)")] {
        let [best, others @ ..] = ["", "avx2", "portable"].map(|simd| {
            let mut command = lab.command(&["solve", instance, "--strategy", spec, "--format", "json"]);
            let printed = command.env("SEARCHLAB_SIMD", simd).output().unwrap().stdout;
            let rows: serde_json::Value = serde_json::from_slice(&printed).unwrap();
            ["outcome", "length", "expanded", "generated", "solution"].map(|column| rows[0][column].clone())
        });
        assert_eq!(best[0], "solved");
        assert!(others.iter().all(|other| *other == best), "{spec}: {best:?} {others:?}");
    }
}
