use console::strip_ansi_codes;

use super::*;
use crate::puzzles::tests::{assert_refused, instances};

/// `rows` has `S` and `G` on it.
fn query(rows: &[&str]) -> Query {
    let (width, height, cells) = (rows[0].len(), rows.len(), rows.concat());
    let [start, goal] =
        ['S', 'G'].map(|end| cells.find(end).map(|at| format!("{} {}", at % width, at / width)).unwrap());
    let map =
        format!("type octile\nheight {height}\nwidth {width}\nmap\n{}", rows.join("\n").replace('S', "."));
    instances(&Grid, &format!("{map}\nversion 1\n0 a.map {width} {height} {start} {goal} 0")).remove(0)
}

const BEND: [&str; 3] = [
    "S.@G", //
    "..@.", //
    "....",
];

#[test]
fn a_path_costs_its_straight_and_diagonal_steps_however_many_corners_it_lists() {
    let (query, units) = (query(&BEND), query(&BEND).units());
    for path in ["0,0 1,1 1,2 3,2 3,0", " 0,0  1,1 1,2 2,2 3,2 3,1 3,0\n"] {
        assert_eq!(replay::replay(&query, path), Ok(units.diagonal + 5 * units.straight));
    }
}

#[test]
fn a_path_that_breaks_a_rule_is_refused_at_its_leg() {
    for (path, cause) in [
        ("", "it ends at 0,0, and the goal is 3,0"),
        ("1,1 1,2 3,2 3,0", "it begins at 1,1, and the start is 0,0"),
        ("0,0 3,0", "move 1: the leg from 0,0 to 3,0 enters a blocked cell"),
        ("0,0 2,2 3,2 3,0", "move 1: the leg from 0,0 to 2,2 cuts the corner"),
        ("0,0 0,2 2,2 3,1 3,0", "move 3: the leg from 2,2 to 3,1 cuts the corner"),
        ("0,0 1,2", "is neither straight nor diagonal"),
        ("0,0 0,1 -1,1 3,0", "move 2: the leg from 0,1 to -1,1 leaves the map"),
        ("0,0 0,-2147483648", "leaves the map"),
        ("0,0 R", "\"R\" is no cell"),
    ] {
        assert_refused(replay::replay(&query(&BEND), path).map_err(|refusal| refusal.to_string()), cause);
    }
}

#[test]
fn a_path_of_no_stated_length_is_in_range_however_its_map_winds() {
    let (open, wall) = (".".repeat(999), "@".repeat(999));
    let bend = [format!("{open}."), format!("{wall}."), format!("{open}."), format!(".{wall}")];
    let ends = [format!("S{open}"), format!("G{open}")];
    let winding = bend.iter().cycle().take(160).skip(1);
    let query =
        query(&Vec::from_iter([&ends[0]].into_iter().chain(winding).chain([&ends[1]]).map(|row| &**row)));
    let bends: String = (0..160).step_by(4).map(|y| format!("0,{y} 999,{y} 999,{0} 0,{0} ", y + 2)).collect();
    assert_eq!(replay::replay(&query, &(bends + "0,160")), Ok(80_080 * query.units().straight));
}

#[test]
fn a_path_is_drawn_on_its_map() {
    let drawing = draw::draw_solution(&query(&BEND), "0,0 1,1 1,2 3,2 3,0");
    let lines: Vec<_> = strip_ansi_codes(&drawing).lines().skip(2).map(String::from).collect();
    assert_eq!(lines, ["S · ██G ", "· * ██* ", "· * * * "]);
}

#[test]
fn a_drawing_fits_the_terminal_whatever_the_map() {
    for (width, height) in [(1, 1), (50, 40), (51, 3), (3, 41), (149, 7), (4096, 1), (1, 4096), (700, 700)] {
        let map = std::sync::Arc::new(Map::new(width, vec![true; width * height]));
        let (start, goal) = (Cell { x: 0, y: 0 }, Cell { x: map.width() - 1, y: map.height() - 1 });
        let path = format!("{start} {},0 {goal}", goal.x);
        let drawing = draw::draw_solution(&Query::new(map, start, goal, None), &path);
        let widest = drawing.lines().map(console::measure_text_width).max().unwrap();
        assert!(widest <= 100 && drawing.lines().count() <= 42 && drawing.contains('G'), "{drawing}");
    }
}

#[test]
fn the_shipped_lengths_are_the_least_costs_by_the_replays_rules() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/datasets/grid.scen");
    for Record { instance: query, .. } in
        Grid.parse(&Source::read(file.as_ref()).unwrap()).unwrap().iter().step_by(5)
    {
        let length = f64::from(samples::least_cost(query).unwrap()) / f64::from(query.units().straight);
        assert!((length - query.stated.unwrap()).abs() < 1e-4);
    }
}

#[test]
fn some_samples_have_no_path_and_most_have_one() {
    let unsolvable = Grid.samples().iter().filter(|(_, cost)| cost.is_none()).count();
    assert!((3..12).contains(&unsolvable), "{unsolvable}");
}
