use super::look_alike::draw;
use super::*;

const SMALL: &str = "-X-O-/X-X--/-OX-X/P--X-";
const FULL: &str = "-X-W----/XO-W-XO-/--XW---X/X--WW-X-/--XWW---/-X-P-X-X/-X-----X/---X-X--";
const ISLANDS: &str = "P-OWWWW-/-X-WWWWX/WWWWWWWW/WWWWWO--";

#[test]
fn every_outline_is_read_at_every_size_and_through_jpeg() {
    for board in [SMALL, FULL, ISLANDS, "P-O/-X-/O--", "WW-WW/W-O-W/-XPX-/W-O-W/WW-WW"] {
        for pitch in [24, 35, 48] {
            let picture = draw(board, pitch);
            assert_eq!(outcome(&picture).as_deref(), Ok(board), "pitch {pitch}");
            assert_eq!(outcome(&compressed(&picture, 60)).as_deref(), Ok(board), "pitch {pitch}, JPEG");
        }
    }
    assert_eq!(outcome(&scaled(&draw(FULL, 48), 4.0)).as_deref(), Ok(FULL));
}

#[test]
fn outer_walls_are_dropped_down_to_the_smallest_board() {
    assert_eq!(outcome(&draw("WWWWWW/WWWWWW/WPO-OW", 30)).unwrap(), "PO-O/WWWW/WWWW");
}

#[test]
fn a_crop_to_the_grid_is_read_and_flagged_unless_the_board_is_of_full_size() {
    for (board, crop, may_be_cut) in [
        (SMALL, [41, 41, 239, 199], true),
        (SMALL, [30, 30, 250, 210], false),
        (FULL, [41, 41, 359, 359], false),
    ] {
        let grid = read(&cropped(&draw(board, 40), crop)).unwrap();
        assert_eq!((grid.rows.join("/").as_str(), grid.may_be_cut), (board, may_be_cut));
    }
}

#[test]
fn a_grid_cut_off_anywhere_is_refused() {
    let picture = draw(FULL, 30);
    for cut in (36..264).step_by(3) {
        for crop in [[cut, 0, 300, 300], [0, cut, 300, 300], [0, 0, cut, 300], [0, 0, 300, cut]] {
            assert!(outcome(&cropped(&picture, crop)).is_err(), "{crop:?}");
        }
    }
    assert_eq!(doubts(&cropped(&draw(SMALL, 30), [0, 0, 165, 300])), "-X-O?/X-X-?/-OX-?/P--X?");
}

#[test]
fn a_patch_of_any_colour_marks_the_cells_under_it() {
    let (small, islands) = (draw(SMALL, 30), draw(ISLANDS, 30));
    for colour in PATCHES {
        assert_eq!(doubts(&patched(&small, [90, 60, 120, 90], colour)), "-X-O-/X-?--/-OX-X/P--X-");
        assert_eq!(doubts(&patched(&small, [150, 30, 180, 150], colour)), "-X-O?/X-X-?/-OX-?/P--X?");
        let hidden_island = doubts(&patched(&islands, [240, 30, 270, 90], colour));
        assert_eq!(hidden_island, "P-OWWWW?/-X-WWWW?/WWWWWWWW/WWWWWO--");
        let hidden_islands = doubts(&patched(&islands, [180, 30, 270, 150], colour));
        assert_eq!(hidden_islands, "P-OWW???/-X-WW???/WWWWW???/WWWWW???");
    }
    // A tile's own colour shows only by covering the gutters.
    assert!(doubts(&patched(&small, [88, 58, 122, 92], [234, 178, 88])).contains('?'));
}

#[test]
fn a_covered_column_is_missed_even_in_a_crop_to_the_grid() {
    let covered = patched(&draw(SMALL, 30), [150, 30, 180, 150], [255; 3]);
    assert_eq!(doubts(&cropped(&covered, [30, 30, 180, 150])), "-X-O?/X-X-?/-OX-?/P--X?");
}

#[test]
fn the_rings_are_in_doubt_unless_exactly_one_has_eyes() {
    assert_eq!(doubts(&draw("O-O/-X-/O--", 30)), "?-?/-X-/?--");
    assert_eq!(doubts(&draw("P-O/-X-/P--", 30)), "?-?/-X-/?--");
}

#[test]
fn two_boards_or_none_are_refused() {
    let mut two = RgbImage::new(600, 300);
    imageops::replace(&mut two, &draw(SMALL, 30), 0, 0);
    imageops::replace(&mut two, &draw(FULL, 30), 300, 0);
    assert_eq!(outcome(&two).unwrap_err(), SEVERAL_BOARDS);
    for empty in [draw("", 30), RgbImage::new(1, 1), RgbImage::from_pixel(40, 40, Rgb([234, 178, 88]))] {
        assert_eq!(outcome(&empty).unwrap_err(), NO_BOARD);
    }
}
