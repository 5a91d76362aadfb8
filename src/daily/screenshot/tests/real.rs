//! The one real capture, and other boards laid out from its own tiles and wood. Each must be read as it is, and
//! never misread under a patch or a cut.

use super::*;

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/tic-tac-go");
const BOARD: &str = "-X-O-/X-X--/-OX-X/P--X-";

/// The game's part of the capture.
const GAME: [u32; 4] = [690, 300, 1230, 860];

fn capture(name: &str) -> RgbImage {
    image::open(format!("{DATA}/screenshots/{name}.png")).unwrap().into_rgb8()
}

/// The pixels of one cell of the 8 × 8 field, in [`GAME`].
fn cell(index: usize) -> [u32; 4] {
    let (left, top) = (80 + 95 * (index as u32 % 8) / 2, 78 + 95 * (index as u32 / 8) / 2);
    [left, top, left + 48, top + 48]
}

/// Each cell is copied from a cell of its kind in the capture, a different one as `turn` goes up.
fn rearranged(game: &RgbImage, cells: &str, turn: usize) -> RgbImage {
    let own = "WWWWWWWWWWWWWWWWWW-X-O-WWWX-X--WWW-OX-XWWWP--X-WWWWWWWWWWWWWWWWW";
    let mut picture = game.clone();
    for (index, symbol) in cells.char_indices() {
        let sources: Vec<_> = own.match_indices(symbol).map(|(source, _)| source).collect();
        let [left, top, ..] = cell(index);
        let tile = cropped(game, cell(sources[(7 * index + turn) % sources.len()]));
        imageops::replace(&mut picture, &tile, left.into(), top.into());
    }
    picture
}

fn without_outer_walls(cells: &str) -> String {
    let span = |line: fn(usize) -> usize| {
        let lines = || cells.match_indices(|symbol| symbol != 'W').map(|(index, _)| line(index));
        lines().min().unwrap()..=lines().max().unwrap()
    };
    let rows = span(|index| index / 8).map(|row| &cells[8 * row..][span(|index| index % 8)]);
    rows.collect::<Vec<_>>().join("/")
}

fn real_boards() -> Vec<String> {
    let text = std::fs::read_to_string(format!("{DATA}/daily-boards.json")).unwrap();
    let records: Vec<serde_json::Value> = serde_json::from_str(&text).unwrap();
    records.iter().map(|record| record["puzzle"].as_str().unwrap().to_owned()).collect()
}

#[test]
#[ignore = "needs ../shared"]
fn the_capture_is_read_at_every_size_and_crop_and_the_empty_one_is_refused() {
    assert_eq!(outcome(&capture("no-board")).unwrap_err(), NO_BOARD);
    let capture = capture("20260608");
    assert_eq!(outcome(&capture).as_deref(), Ok(BOARD));
    for crop in
        [GAME, [762, 368, 1158, 768], [850, 460, 1120, 680], [862, 470, 1106, 666], [867, 475, 1101, 661]]
    {
        for factor in [0.5, 0.6, 0.75, 1.0, 1.33, 2.0, 3.0, 4.0] {
            let picture = scaled(&cropped(&capture, crop), factor);
            assert_eq!(outcome(&picture).as_deref(), Ok(BOARD), "{crop:?} × {factor}");
            assert_eq!(outcome(&compressed(&picture, 60)).as_deref(), Ok(BOARD), "{crop:?} × {factor}, JPEG");
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_real_board_is_read_from_the_captures_tiles() {
    let game = cropped(&capture("20260608"), GAME);
    for (turn, cells) in real_boards().iter().enumerate() {
        let factor = [0.5, 0.57, 0.8, 1.0, 1.5][turn % 5];
        let picture = scaled(&rearranged(&game, cells, turn), factor);
        let picture = if turn % 2 == 0 { compressed(&picture, 60) } else { picture };
        assert_eq!(outcome(&picture), Ok(without_outer_walls(cells)), "board {turn} × {factor}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn real_boards_partly_hidden_or_cut_off_are_refused() {
    let game = cropped(&capture("20260608"), GAME);
    for (turn, cells) in real_boards().iter().enumerate() {
        let picture = rearranged(&game, cells, turn);
        let tiles: Vec<_> = cells.match_indices(|symbol| symbol != 'W').map(|(index, _)| index).collect();
        let [left, top, right, bottom] = cell(tiles[turn % tiles.len()]);
        let (width, height) = picture.dimensions();
        let patches = [
            [left, top, right, bottom],
            [left + 12, top + 12, right - 12, bottom - 12],
            [left, 0, width, height],
        ];
        let inset = turn as u32 % 40;
        let cuts = [[0, 0, left + inset, height], [0, bottom - inset, width, height]];
        let patch = patches[turn / PATCHES.len() % 3];
        let hidden = outcome(&patched(&picture, patch, PATCHES[turn % PATCHES.len()]));
        // A small brown patch on an X leaves it an X.
        let is_harmless = patch == patches[1] && hidden == Ok(without_outer_walls(cells));
        assert!(hidden.is_err() || is_harmless, "board {turn}, hidden");
        assert!(outcome(&cropped(&picture, cuts[turn / 40 % 2])).is_err(), "board {turn}, cut off");
    }
}
