//! A level as its file drew it.

use std::fmt;

/// The most rows and columns.
pub(crate) const MOST_SIDE: usize = 128;

/// What a solution's length counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Moves,
    Pushes,
}

/// A level whose player is enclosed, and whose boxes are as many as its goals. Squares count row by row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Level {
    width: usize,
    /// One of `# $.*@+` for each square.
    symbols: Vec<u8>,
}

impl Level {
    /// Checks rows of the usual symbols, which may be of uneven length.
    pub(crate) fn new(rows: &[Vec<u8>]) -> Result<Self, String> {
        let indent =
            rows.iter().filter_map(|row| row.iter().position(|&symbol| symbol != b' ')).min().unwrap_or(0);
        let rows: Vec<_> =
            rows.iter().map(|row| row.get(indent..).unwrap_or_default().trim_ascii_end()).collect();
        let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        if width.max(rows.len()) > MOST_SIDE {
            return Err(format!(
                "it is {width} wide and {} high; a level is at most {MOST_SIDE} each way",
                rows.len()
            ));
        }
        let symbols = rows.iter().flat_map(|row| (0..width).map(|column| *row.get(column).unwrap_or(&b' ')));
        let level = Self { width, symbols: symbols.collect() };
        let [players, boxes, goals] =
            [&b"@+"[..], b"$*", b".*+"].map(|kinds| level.squares_with(kinds).count());
        if players != 1 {
            Err(format!("found {players} players; a level has exactly one @ or +"))
        } else if boxes != goals || boxes == 0 {
            Err(format!(
                "its boxes are {boxes} and its goals {goals}; it needs as many of each, and at least one"
            ))
        } else if level.inside().iter().any(|&square| level.is_on_edge(square)) {
            Err("the player is not enclosed; close the gap in the walls".into())
        } else {
            Ok(level)
        }
    }

    /// The squares in a row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The rows.
    pub fn height(&self) -> usize {
        self.symbols.len() / self.width
    }

    /// Whether a square is a wall.
    pub fn is_wall(&self, square: usize) -> bool {
        self.symbols[square] == b'#'
    }

    /// The squares of the goals.
    pub fn goals(&self) -> impl Iterator<Item = usize> {
        self.squares_with(b".*+")
    }

    /// The squares of the boxes at the start.
    pub fn boxes(&self) -> impl Iterator<Item = usize> {
        self.squares_with(b"$*")
    }

    /// The player's square at the start.
    pub fn player(&self) -> usize {
        self.squares_with(b"@+").next().unwrap_or(0)
    }

    /// The squares that the player could reach if there were no boxes, in order. It stops at the edge.
    pub(crate) fn inside(&self) -> Vec<usize> {
        let (mut is_inside, mut open) = (vec![false; self.symbols.len()], vec![self.player()]);
        while let Some(square) = open.pop() {
            if !self.is_wall(square)
                && !std::mem::replace(&mut is_inside[square], true)
                && !self.is_on_edge(square)
            {
                open.extend([square - self.width, square - 1, square + 1, square + self.width]);
            }
        }
        (0..self.symbols.len()).filter(|&square| is_inside[square]).collect()
    }

    /// The same level with the boxes and the player elsewhere.
    pub(crate) fn with_pieces(&self, boxes: impl Iterator<Item = usize>, player: usize) -> Self {
        let bare = |&symbol: &u8| match symbol {
            b'$' | b'@' => b' ',
            b'*' | b'+' => b'.',
            other => other,
        };
        let mut symbols: Vec<_> = self.symbols.iter().map(bare).collect();
        for (square, [off_goal, on_goal]) in boxes.map(|square| (square, *b"$*")).chain([(player, *b"@+")]) {
            symbols[square] = if symbols[square] == b'.' { on_goal } else { off_goal };
        }
        Self { width: self.width, symbols }
    }

    /// The same for a level, its rotations and its mirror images.
    pub(crate) fn canonical(&self) -> String {
        let mut images = vec![self.symbols.chunks(self.width).map(<[u8]>::to_vec).collect::<Vec<_>>()];
        for turn in 0..7 {
            let rows = &images[turn];
            let transposed =
                || (0..rows[0].len()).map(|column| rows.iter().map(|row| row[column]).collect()).collect();
            images.push(if turn % 2 == 0 { transposed() } else { rows.iter().rev().cloned().collect() });
        }
        String::from_utf8_lossy(&images.iter().map(|rows| rows.join(&b'|')).min().unwrap_or_default()).into()
    }

    /// As an entry of a collection.
    pub(crate) fn with_title(&self, title: &str) -> String {
        format!("; {}\n{self}", title.replace(char::is_control, " "))
    }

    /// Its width, its height, and then runs of a symbol, so that it takes about as much room as its shortest text.
    pub(crate) fn pack(&self, bytes: &mut Vec<u8>) {
        bytes.extend([self.width as u8, self.height() as u8]);
        for run in self.symbols.chunk_by(|a, b| a == b).flat_map(|run| run.chunks(32)) {
            bytes.push(
                (run.len() as u8 - 1) << 3
                    | SYMBOLS.iter().position(|&symbol| symbol == run[0]).unwrap_or(0) as u8,
            );
        }
    }

    pub(crate) fn unpack(bytes: &[u8]) -> Self {
        let [width, height] = [bytes[0], bytes[1]].map(usize::from);
        let runs = bytes[2..]
            .iter()
            .flat_map(|&run| std::iter::repeat_n(SYMBOLS[usize::from(run & 7)], usize::from(run >> 3) + 1));
        Self { width, symbols: runs.take(width * height).collect() }
    }

    fn squares_with(&self, kinds: &'static [u8]) -> impl Iterator<Item = usize> {
        (0..self.symbols.len()).filter(|&square| kinds.contains(&self.symbols[square]))
    }

    fn is_on_edge(&self, square: usize) -> bool {
        [0, self.height() - 1].contains(&(square / self.width))
            || [0, self.width - 1].contains(&(square % self.width))
    }
}

const SYMBOLS: &[u8] = b"# $.*@+";

/// Its rows, in the usual symbols.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A row of nothing but floor would read as the end of the level.
        let rows = self
            .symbols
            .chunks(self.width)
            .map(<[u8]>::trim_ascii_end)
            .map(|row| if row.is_empty() { b"-" } else { row });
        rows.into_iter().try_for_each(|row| writeln!(f, "{}", String::from_utf8_lossy(row)))
    }
}
