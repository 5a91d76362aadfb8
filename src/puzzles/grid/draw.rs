//! Drawings of the part of a map that matters. Those in text take a time that does not grow with the map.

use console::style;

use super::map::{Cell, Map};
use super::query::Query;
use super::replay::corners;
use crate::puzzles::shelf::COLUMNS;
use crate::search::{Place, Terrain};

/// The most lines of a drawing.
const LINES: i32 = 40;
/// The least of the map that is shown round the cells of interest.
const MARGIN: i32 = 8;
/// A character that stands for many cells is shaded by at most so many of them each way.
const SAMPLES: i32 = 4;
/// From all free to all blocked.
const SHADES: [char; 5] = ['·', '░', '▒', '▓', '█'];

pub(super) fn draw(query: &Query) -> String {
    picture(query, &[], COLUMNS as i32)
}

pub(super) fn draw_narrow(query: &Query) -> String {
    picture(query, &[], 44)
}

/// The solution must be valid.
pub(super) fn draw_solution(query: &Query, solution: &str) -> String {
    picture(query, &corners(solution).collect::<Vec<_>>(), COLUMNS as i32)
}

/// A cell among those near it. The frame stays put while a search moves within it, so that a trace marks only the move.
pub(super) fn draw_state(query: &Query, cell: Cell) -> String {
    let (left, top) = (cell.x / 8 * 8 - 2, cell.y / 6 * 6 - 1);
    let symbol = |other: Cell| match other {
        _ if other == cell => '@',
        _ if other == query.goal => 'G',
        _ if other == query.start => 'S',
        _ if query.map.is_free(other) => '.',
        _ if query.map.contains(other) => '#',
        _ => ' ',
    };
    let row = |y| (left..left + 12).map(move |x| symbol(Cell { x, y })).chain(['\n']);
    format!("At {cell}\n{}", String::from_iter((top..top + 8).flat_map(row)))
}

pub(super) fn place(Cell { x, y }: Cell) -> Place {
    [x as u32, y as u32]
}

pub(super) fn terrain(query: &Query, solution: &str) -> Terrain {
    let map = query.map.clone();
    let size = [map.width() as u32, map.height() as u32];
    Terrain::new(size, move |[x, y]| !map.is_free(Cell { x: x as i32, y: y as i32 }))
        .between(place(query.start), place(query.goal))
        .with_path(corners(solution).map(place))
}

fn picture(query: &Query, corners: &[Cell], columns: i32) -> String {
    let (map, ends) = (&query.map, [query.start, query.goal]);
    let window = Window::round(map, &[corners, &ends].concat(), columns);
    let Window { first, last, zoom } = window;
    let (last_column, last_line) = window.position(last);
    let line = |line| {
        (0..=last_column + usize::from(zoom == 1)).map(|column| window.shade(map, column, line)).collect()
    };
    let mut lines: Vec<Vec<char>> = (0..=last_line).map(line).collect();
    let on_path = corners.array_windows().flat_map(|&[from, to]| {
        let (across, down) = (to.x - from.x, to.y - from.y);
        let cell = move |step| Cell { x: from.x + step * across.signum(), y: from.y + step * down.signum() };
        (0..across.abs().max(down.abs())).map(cell)
    });
    for (cell, mark) in on_path.map(|cell| (cell, '*')).chain(ends.into_iter().zip(['S', 'G'])) {
        let (column, line) = window.position(cell);
        lines[line][column] = mark;
    }

    let mut text = match corners {
        [] => format!(
            "From S at {} to G at {}, on {} × {} cells",
            query.start,
            query.goal,
            map.width(),
            map.height()
        ),
        _ => "The path".into(),
    };
    text += &format!("\nShown: {first} to {last}");
    if zoom > 1 {
        text += &format!(", {zoom} rows a line");
    }
    for line in lines {
        text.push('\n');
        for run in line.chunk_by(|a, b| a == b) {
            let styled = style(String::from_iter(run));
            let styled = match run[0] {
                'S' | 'G' => styled.yellow().bold(),
                '*' => styled.red().bold(),
                _ => styled.dim(),
            };
            text += &styled.to_string();
        }
    }
    text + "\n"
}

/// The cells from `first` to `last`. A line covers `zoom` rows, and a character half as many columns, since it is
/// about half as wide as it is high.
#[derive(Clone, Copy)]
struct Window {
    first: Cell,
    last: Cell,
    zoom: i32,
}

impl Window {
    fn round(map: &Map, cells: &[Cell], columns: i32) -> Self {
        let span = |along: fn(&Cell) -> i32, side: i32| {
            let (least, most) = cells.iter().map(along).fold((side, 0), |(a, b), at| (a.min(at), b.max(at)));
            ((least - MARGIN).max(0), (most + MARGIN).min(side - 1))
        };
        let ((left, right), (top, bottom)) =
            (span(|cell| cell.x, map.width()), span(|cell| cell.y, map.height()));
        let zoom = 1 + i32::max((right - left) / (columns / 2), (bottom - top) / LINES);
        // A drawing that is scaled down is hard to place, so it gets all the surroundings that there is room for.
        let widened = |least: i32, most: i32, room: i32, side: i32| {
            let length = if zoom > 1 { side.min(room * zoom) } else { most + 1 - least };
            let least = ((least + most + 1 - length) / 2).clamp(0, side - length);
            (least, least + length - 1)
        };
        let (left, right) = widened(left, right, columns / 2, map.width());
        let (top, bottom) = widened(top, bottom, LINES, map.height());
        Self { first: Cell { x: left, y: top }, last: Cell { x: right, y: bottom }, zoom }
    }

    /// A cell's column and line.
    fn position(self, cell: Cell) -> (usize, usize) {
        ((2 * (cell.x - self.first.x) / self.zoom) as usize, ((cell.y - self.first.y) / self.zoom) as usize)
    }

    fn shade(self, map: &Map, column: usize, line: usize) -> char {
        let Self { first, last, zoom } = self;
        let samples = |from: i32, count: i32, last: i32| {
            let (from, taken) = (from.min(last), count.min(SAMPLES));
            (0..taken).map(move |sample| from + sample * count / taken).filter(move |&at| at <= last)
        };
        let xs = samples(first.x + (column as i32 * zoom + i32::from(zoom > 1)) / 2, (zoom + 1) / 2, last.x);
        let ys = samples(first.y + line as i32 * zoom, zoom, last.y);
        let cells = ys.flat_map(|y| xs.clone().map(move |x| Cell { x, y }));
        let blocked = cells.clone().filter(|&cell| !map.is_free(cell)).count();
        match SHADES[((SHADES.len() - 1) * blocked).div_ceil(cells.count())] {
            '·' if zoom > 1 || column % 2 == 1 => ' ',
            shade => shade,
        }
    }
}
