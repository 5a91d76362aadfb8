#[path = "../../src/daily/screenshot/tests/look_alike.rs"]
mod look_alike;

use image::imageops::crop_imm;

use crate::lab::{Lab, assert_says};
use look_alike::draw;

const BOARD: &str = "P---/-OO-/--WX";

#[test]
fn a_picture_is_solved_and_verified_and_the_board_read_is_printed() {
    let lab = Lab::empty();
    draw(BOARD, 30).save(lab.path("shot.png")).unwrap();
    let solved = lab.exits(0, &["solve", "shot.png", "--format", "csv"]);
    assert_says(&solved.out, "tic-tac-go,shot,1,");
    assert_says(&solved.err, BOARD);
    assert_eq!(lab.exits(0, &["verify", "shot.png", "D"]).out, "valid: solved in 1 move\n");
}

#[test]
fn a_refused_picture_gives_a_grid_that_solves_once_corrected() {
    let lab = Lab::empty();
    crop_imm(&draw(BOARD, 30), 0, 0, 300, 105).to_image().save(lab.path("cut.png")).unwrap();
    let refusal = lab.refusal(&["solve", "cut.png"]);
    assert_says(&refusal, "\nP---\n-OO-\n??W?\n");
    let grid = refusal.split('\'').nth(1).unwrap();
    lab.refusal(&["solve", grid]);
    assert_says(&lab.exits(0, &["solve", &grid.replace('?', "-")]).out, "Solved in 1 move");
}

#[test]
fn a_picture_that_ends_at_its_tiles_is_refused_with_the_board_to_type() {
    let lab = Lab::empty();
    crop_imm(&draw(BOARD, 30), 30, 30, 120, 90).to_image().save(lab.path("tight.png")).unwrap();
    assert_says(&lab.refusal(&["solve", "tight.png"]), &format!("give it as text: '{BOARD}'"));
}
