//! What one line of text holds.

use crate::input::quoted;
use crate::puzzles::sudoku::rules::grid::{BLANK, Digit};

const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// Signs for a blank besides `.` and `0`. They also draw frames and stand in words, so a puzzle keeps to one.
const SIGNS: [char; 7] = ['-', '_', '*', 'x', 'X', '?', '·'];

pub(super) enum Line<'a> {
    /// A comment, or a rule between rows.
    Nothing,
    Title,
    Row(Row),
    /// With the word that stands before its 81 cells.
    Puzzle(Vec<Digit>, Option<&'a str>),
    /// Cells, but not 9 or 81 of them and nothing else.
    Broken(String),
}

pub(super) struct Row {
    pub cells: Vec<Digit>,
    /// What it writes for a blank, if that is none of the usual ones.
    pub sign: Option<char>,
}

impl Row {
    pub fn has_clues(&self) -> bool {
        self.cells.iter().any(|&cell| cell != BLANK)
    }
}

impl<'a> Line<'a> {
    /// Rows of a spreadsheet, where a blank is an empty field, count only in a `sheet`.
    pub fn of(text: &'a str, sheet: bool) -> Self {
        if let Some(cells) = plain_puzzle(text) {
            return Self::Puzzle(cells, None);
        }
        if let Some(cells) = sheet.then(|| sheet_row(text)).flatten() {
            return Self::Row(Row { cells, sign: None });
        }
        let text = without_comment(text).trim();
        if let Some(puzzle) = Self::among_words(text) {
            return puzzle;
        }
        if let Some(cells) = spaced_row(text) {
            return Self::Row(Row { cells, sign: Some(' ') });
        }
        if has_pencil_marks(text) {
            return Self::Broken(
                "its cells hold pencil marks, which do not tell a clue from a last candidate; write the clues alone, \
                 with . or 0 for a blank"
                    .into(),
            );
        }
        match signed_cells(text) {
            Ok((cells, sign))
                if cells.len() == 9 && (sign != Some('-') || !text.contains('+') || has_clue(text)) =>
            {
                Self::Row(Row { cells, sign })
            }
            Ok((cells, sign)) if cells.len() == 81 && (sign.is_none() || has_clue(text)) => {
                Self::Puzzle(cells, None)
            }
            _ if is_rule(text) || is_saved_move(text) => Self::Nothing,
            _ if !counts(text).is_empty() || is_date(text) || is_rating(text) => Self::Title,
            Ok((cells, _)) => Self::Broken(format!(
                "found {} cells; a line has the 81 of a puzzle or the 9 of a row, with . or 0 for a blank",
                cells.len()
            )),
            Err(_) if is_prose(text) => Self::Title,
            Err(cause) => Self::Broken(cause + ", or start a comment with #"),
        }
    }

    /// Finds 81 cells in one word, beside an id, a rating, a solution or HoDoKu's fields.
    fn among_words(text: &'a str) -> Option<Self> {
        let is_break = |c: char| c.is_whitespace() || ",;:|=\"'".contains(c);
        let words = || text.split(is_break).filter(|word| !word.is_empty());
        let puzzle = |word: &str| {
            // A comment may follow the cells with nothing between.
            let run = word
                .find(|c| cell(c).is_none())
                .filter(|&length| length == 81)
                .map_or(word, |end| &word[..end]);
            let (cells, sign) = (word.len() >= 81).then(|| signed_cells(run).ok())??;
            (cells.len() == 81 && (sign.is_none() || has_clue(run))).then_some(cells)
        };
        let grids = words().enumerate().filter_map(|(at, word)| Some((at, puzzle(word)?)));
        let (at, cells) = grids.min_by_key(|(_, cells)| !cells.contains(&BLANK))?;
        let before: Vec<_> = words().take(at).collect();
        let is_solution = before.iter().any(|word| ["solution", "answer"].contains(&&*word.to_lowercase()));
        if is_solution && !cells.contains(&BLANK) {
            return Some(Self::Nothing);
        }
        // A long word before a full grid is a damaged puzzle before its solution.
        if let Some(long) = before.iter().find(|word| word.len() > 70 && puzzle(word).is_none()) {
            return Some(Self::of(long, false));
        }
        let label = before.first().copied().filter(|word| word.len() <= 70 && !text.starts_with(':'));
        Some(Self::Puzzle(cells, label))
    }
}

/// The usual line of a large collection: 81 cells and nothing else.
fn plain_puzzle(text: &str) -> Option<Vec<Digit>> {
    let cells = text.bytes().map(|byte| if byte == b'.' { BLANK } else { byte.wrapping_sub(b'0') });
    (text.len() == 81 && cells.clone().max() <= Some(9)).then(|| cells.collect())
}

/// A `#` starts a comment, unless it numbers a puzzle that follows it, as in `#1 …` and `Puzzle #2: …`.
fn without_comment(text: &str) -> &str {
    let text = text.split("//").next().unwrap_or(text);
    let Some((before, after)) = text.split_once('#') else { return text };
    let is_cells = |word: &str| {
        let strange = word.chars().filter(|symbol| cell(*symbol).is_none() && !SIGNS.contains(symbol));
        word.len() > 70 && has_clue(word) && strange.count() <= 2
    };
    let is_number = (1..8).contains(&after.bytes().take_while(u8::is_ascii_digit).count());
    let mut words = after.split(|c: char| c.is_whitespace() || ",;:".contains(c)).skip(1);
    if (is_number || !before.trim().is_empty()) && words.any(is_cells) { text } else { before }
}

/// The cells of a text that holds nothing else but a frame.
pub(super) fn cells(text: &str) -> Result<Vec<Digit>, String> {
    Ok(signed_cells(text)?.0)
}

/// Also the unusual sign that stands for a blank, if the cells come to one, a row or a puzzle with it.
fn signed_cells(text: &str) -> Result<(Vec<Digit>, Option<char>), String> {
    let is_whole = |cells: &Vec<Digit>| matches!(cells.len(), 1 | 9 | 81);
    if text.contains("-1") {
        let word = |word: &str| if word == "-1" { Some(BLANK) } else { cell(word.parse().ok()?) };
        if let Some(cells) = words(text).map(word).collect::<Option<Vec<_>>>().filter(is_whole) {
            return Ok((cells, None));
        }
    }
    let read = |sign: Option<char>| -> Result<Vec<Digit>, char> {
        let symbols = text.chars().filter(|&symbol| Some(symbol) == sign || !is_frame(symbol));
        let one = |symbol| match cell(symbol) {
            Some(BLANK) if sign.is_some() => Err(symbol),
            None if Some(symbol) == sign => Ok(BLANK),
            digit => digit.ok_or(symbol),
        };
        symbols.map(one).collect()
    };
    let usual = read(None);
    if !usual.as_ref().is_ok_and(|cells| matches!(cells.len(), 9 | 81)) {
        let mut signed = SIGNS.into_iter().filter(|&sign| text.contains(sign));
        if let Some(found) =
            signed.find_map(|sign| Some((read(Some(sign)).ok().filter(is_whole)?, Some(sign))))
        {
            return Ok(found);
        }
    }
    let odd =
        |odd: char| format!("{} is no cell; write 1 to 9, and . or 0 for a blank", quoted(&odd.to_string()));
    Ok((usual.map_err(odd)?, None))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol| symbol != '-' && is_frame(symbol)).filter(|word| !word.is_empty())
}

/// A framed row whose blanks are spaces: three boxes, or nine cells, of one width.
fn spaced_row(text: &str) -> Option<Vec<Digit>> {
    const BARS: [char; 4] = ['|', '│', '┃', '║'];
    let parts: Vec<_> = text.strip_prefix(BARS)?.strip_suffix(BARS)?.split(BARS).collect();
    let places: &[usize] = match (parts.len(), parts[0].len()) {
        (3, 3) => &[0, 1, 2],
        (3, 5) => &[0, 2, 4],
        (3, 7) => &[1, 3, 5],
        (3, 9) => &[1, 4, 7],
        (9, 1) => &[0],
        (9, 3) => &[1],
        _ => return None,
    };
    let mut cells = Vec::new();
    for part in &parts {
        for (place, symbol) in part.bytes().enumerate() {
            match symbol {
                _ if part.len() != parts[0].len() => return None,
                b' ' => cells.extend(places.contains(&place).then_some(BLANK)),
                b'1'..=b'9' if places.contains(&place) => cells.push(symbol - b'0'),
                _ => return None,
            }
        }
    }
    (cells.len() == 9 && cells.contains(&BLANK)).then_some(cells)
}

/// Nine numbers, of which some are lists of candidates. Nine numbers of nine digits are a puzzle's rows.
pub(super) fn has_pencil_marks(text: &str) -> bool {
    let is_list =
        |word: &str| word.bytes().all(|digit| matches!(digit, b'1'..=b'9')) && word.as_bytes().is_sorted();
    let lengths: Option<Vec<_>> =
        words(text).take(10).map(|word| is_list(word).then_some(word.len())).collect();
    lengths.is_some_and(|lengths| lengths.len() == 9 && lengths.iter().any(|&length| length > 1))
}

fn has_clue(text: &str) -> bool {
    text.contains(|symbol| matches!(symbol, '1'..='9'))
}

/// A frame's line, with any corners: `---+---`, `*-----*`, `.-----.`.
fn is_rule(text: &str) -> bool {
    let has_stroke = ["--", "==", "__", "**"].iter().any(|stroke| text.contains(stroke));
    text.chars().all(|symbol| is_frame(symbol) || has_stroke && "*.:_".contains(symbol))
}

/// Simple Sudoku saves the player's moves below the grid, as in `I3205` and `E12007`.
fn is_saved_move(text: &str) -> bool {
    let digits = text.strip_prefix(['I', 'E']).unwrap_or_default();
    (3..=6).contains(&digits.len()) && digits.bytes().all(|digit| digit.is_ascii_digit())
}

/// The numbers of a line that only counts: the puzzles that follow, or the `9 9` of their size.
pub(super) fn counts(text: &str) -> Vec<usize> {
    let count = |word: &str| word.parse().ok().filter(|_| word.len() < 8 && !word.starts_with('0'));
    let numbers: Vec<_> = words(text).take(3).map(count).collect::<Option<_>>().unwrap_or_default();
    if matches!(numbers[..], [_] | [9, 9] | [3, 3]) { numbers } else { Vec::new() }
}

fn is_date(text: &str) -> bool {
    matches!(text.split(['-', '/']).map(str::len).collect::<Vec<_>>()[..], [4, 2, 2] | [2, 2, 4])
}

fn is_rating(text: &str) -> bool {
    let is_number =
        |part: &str| (1..=2).contains(&part.len()) && part.bytes().all(|digit| digit.is_ascii_digit());
    text.split_once('.').is_some_and(|(whole, part)| is_number(whole) && is_number(part))
}

/// A puzzle with a typing mistake must be refused, not skipped, so prose has words or few cells.
fn is_prose(text: &str) -> bool {
    let symbols = || text.chars().filter(|&symbol| !is_frame(symbol));
    let (count, cells) = (symbols().count(), symbols().filter_map(cell).count());
    let mut others = symbols().filter(|&symbol| cell(symbol).is_none());
    let odd = others.next();
    let is_one_sign = others.all(|symbol| Some(symbol) == odd);
    let is_labelled = text.split_once(": ").is_some_and(|(label, _)| label.starts_with(char::is_alphabetic));
    // As in `No. 12345` and `ED=7.2/1.2/1.2`.
    let word = text.split(|c: char| !c.is_alphabetic() || SIGNS.contains(&c)).next().unwrap_or_default();
    let is_note = word.len() > 1 && (cells < 9 || cells < 17 && text[word.len()..].starts_with('='));
    is_note
        || is_labelled && cells < 40
        || 3 * cells < 2 * count && cells < 17 && !(is_one_sign && count >= 9)
}

/// The name of a section of a SadMan file, such as `[Puzzle]`.
pub(super) fn section(text: &str) -> Option<&str> {
    let name = text.trim().strip_prefix('[')?.strip_suffix(']')?;
    (name.len() > 2 && name.chars().all(|c| c.is_ascii_alphabetic() || c == ' ')).then_some(name)
}

/// Whether a line is a spreadsheet's row, with clues, and with empty fields or decimal points.
pub(super) fn needs_sheet(text: &str) -> bool {
    let clues = text.chars().filter_map(cell).count();
    clues != 0 && clues != 9 && sheet_row(text).is_some()
}

fn sheet_row(text: &str) -> Option<Vec<Digit>> {
    let field = |field: &str| match field.trim().trim_matches('"').as_bytes() {
        [] => Some(BLANK),
        &[symbol] | &[symbol, b'.', b'0'] => cell(symbol.into()),
        _ => None,
    };
    let mut fields = text.split(SEPARATORS);
    let row = fields.by_ref().take(9).map(field).collect::<Option<Vec<_>>>()?;
    (row.len() == 9 && fields.all(|field| field.trim().is_empty())).then_some(row)
}

pub(super) fn cell(symbol: char) -> Option<Digit> {
    if symbol == '.' { Some(BLANK) } else { symbol.to_digit(10).map(|digit| digit as Digit) }
}

/// What is drawn between cells, box-drawing characters included.
pub(super) fn is_frame(symbol: char) -> bool {
    !symbol.is_ascii_digit()
        && (symbol.is_whitespace()
            || "|!-+=,;/\"'[]()".contains(symbol)
            || ('\u{2500}'..='\u{257f}').contains(&symbol))
}
