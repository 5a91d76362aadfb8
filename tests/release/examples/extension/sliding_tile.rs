//! The sliding-tile puzzle, up to 4 × 4. A file has a tray a line, as in `123/405`: a hexadecimal digit
//! a tile, with 0 for the blank. A solution is the tiles to slide, as in `5`.

use searchlab::{
    Cost, Domain, Guarantees, InputError, Limit, Meter, Moves, OptionError, Options, Puzzle, Record,
    Rejection, Source, Space, Word,
};

pub struct SlidingTile;

#[derive(Clone)]
pub struct Tray {
    width: usize,
    tiles: Vec<usize>,
}

impl Puzzle for SlidingTile {
    type Instance = Tray;
    type Settings = ();

    fn name(&self) -> &'static str {
        "sliding-tile"
    }

    fn summary(&self) -> &'static str {
        "Slide the tiles into order, with the blank last"
    }

    fn parse(&self, source: &Source) -> Result<Vec<Record<Tray>>, InputError> {
        let lines = (1..).zip(source.text().lines()).filter(|(_, text)| !text.trim().is_empty());
        let record = |(line, text): (_, &str)| match Tray::read(text.trim()) {
            Some(tray) => Ok(Record::new(line, tray)),
            None => Err(source.error(line, "write rows of one length with each tile once, as in 123/405")),
        };
        lines.map(record).collect()
    }

    fn configure(&self, _: &mut Options) -> Result<(), OptionError> {
        Ok(())
    }

    fn space(&self, tray: &Tray, _: &(), _: &Meter) -> Result<Space, Limit> {
        Ok(Space::new(tray.clone()))
    }

    fn replay(&self, tray: &Tray, solution: &str) -> Result<Cost, Rejection> {
        let (mut tiles, mut length) = (tray.tiles.clone(), 0);
        for text in solution.split_whitespace() {
            length += 1;
            let place = |tile| tiles.iter().position(|&other| other == tile);
            match usize::from_str_radix(text, 16).ok().and_then(place).zip(place(0)) {
                Some((tile, blank)) if tray.steps(tile, blank) == 1 => tiles.swap(tile, blank),
                _ => return Err(Rejection::at_move(length, format!("{text:?} is no tile beside the blank"))),
            }
        }
        let sorted = tiles.iter().copied().eq((1..tiles.len()).chain([0]));
        if sorted { Ok(length as Cost) } else { Err(Rejection::new("the tiles end out of order")) }
    }

    fn samples(&self) -> Vec<(String, Option<Cost>)> {
        let known = [("12/30", Some(0)), ("412/503", Some(5)), ("450/123", Some(21)), ("123/540", None)];
        known.map(|(text, fewest)| (text.to_owned(), fewest)).into()
    }
}

impl Tray {
    fn read(text: &str) -> Option<Self> {
        let digits =
            text.chars().filter(|&symbol| symbol != '/').map(|digit| Some(digit.to_digit(16)? as usize));
        let (tiles, width): (Vec<_>, _) = (digits.collect::<Option<_>>()?, text.find('/')?);
        let even = width > 0 && text.split('/').all(|row| row.len() == width);
        (even && (0..tiles.len()).all(|tile| tiles.contains(&tile))).then_some(Self { width, tiles })
    }

    fn steps(&self, a: usize, b: usize) -> usize {
        (a / self.width).abs_diff(b / self.width) + (a % self.width).abs_diff(b % self.width)
    }
}

impl Domain for Tray {
    /// Each tile's place, with the blank's first.
    type State = [u8; 16];

    fn guarantees(&self) -> Guarantees {
        Guarantees::NONE.solvability(true).shortest(true).unit_costs(true).admissible(true)
    }

    fn key_words(&self) -> usize {
        4
    }

    fn pack(&self, places: &[u8; 16], key: &mut [Word]) {
        key.iter_mut()
            .zip(places.as_chunks().0)
            .for_each(|(word, &bytes)| *word = Word::from_le_bytes(bytes));
    }

    fn unpack(&self, key: &[Word]) -> [u8; 16] {
        std::array::from_fn(|tile| key[tile / 4].to_le_bytes()[tile % 4])
    }

    fn start(&self) -> [u8; 16] {
        std::array::from_fn(|tile| self.tiles.iter().position(|&other| other == tile).unwrap_or(0) as u8)
    }

    fn is_goal(&self, places: &[u8; 16]) -> bool {
        self.estimate(places) == Some(0)
    }

    fn successors(&self, places: &[u8; 16], moves: &mut Moves<'_, Self>) {
        for tile in
            (1..self.tiles.len()).filter(|&tile| self.steps(places[tile].into(), places[0].into()) == 1)
        {
            let mut next = *places;
            next.swap(0, tile);
            moves.add(&next, 1);
        }
    }

    /// Manhattan distance. Admissible, as a move brings one tile at most one step nearer to its place.
    fn estimate(&self, places: &[u8; 16]) -> Option<Cost> {
        Some((1..self.tiles.len()).map(|tile| self.steps(places[tile].into(), tile - 1) as Cost).sum())
    }

    fn solution(&self, path: &[[u8; 16]]) -> String {
        let slid = |[from, to]: &[[u8; 16]; 2]| (1..16).find(|&tile| from[tile] != to[tile]);
        path.array_windows().filter_map(slid).map(|tile| format!("{tile:X}")).collect::<Vec<_>>().join(" ")
    }
}
