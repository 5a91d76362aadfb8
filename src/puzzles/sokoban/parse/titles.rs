//! Which level a title belongs to. Some collections put it above, and some below.

/// The text between two levels, or at either end of the file.
#[derive(Default)]
pub(super) struct Gap<'a> {
    /// After `Title:`.
    keyed: Option<&'a str>,
    /// Of the lines that could be a title: the first two and the last two, as far as each pair is in one paragraph.
    first: Vec<Title<'a>>,
    last: Vec<Title<'a>>,
    /// The paragraphs that have such a line.
    paragraphs: usize,
    /// Whether such a line touches the level before, and the level after.
    touches: [bool; 2],
    has_blank: bool,
    /// From a `Solution` heading to the end of the paragraph that has its moves.
    is_below_solution: bool,
    has_moves: bool,
}

#[derive(Clone, Copy)]
struct Title<'a> {
    text: &'a str,
    /// Whether it stands after `;`, as the number of a level does in the older collections.
    is_comment: bool,
}

impl<'a> Gap<'a> {
    pub fn add(&mut self, line: &'a str) {
        let text = unquoted(line.trim().trim_start_matches([';', '#']).trim());
        let (key, value) = text
            .split_once(':')
            .map_or((String::new(), text), |(key, value)| (key.to_lowercase(), value.trim()));
        let title = |text| Title { text, is_comment: line.trim_start().starts_with(';') };
        match &*key {
            "title" => self.keyed = Some(unquoted(value)).filter(|title| !title.is_empty()),
            _ if line.trim().is_empty() => {
                (self.has_blank, self.touches[1]) = (true, false);
                self.is_below_solution &= !std::mem::take(&mut self.has_moves);
            }
            _ if text.to_lowercase().starts_with("solution") => self.is_below_solution = true,
            _ if are_moves(text, self.is_below_solution) => self.has_moves = true,
            "" if text.contains(char::is_alphanumeric) && !text.starts_with(':') => {
                self.add_title(title(text))
            }
            _ if key.starts_with("level") && (value.is_empty() || key.ends_with(char::is_numeric)) => {
                self.add_title(title(text.trim_end_matches(':')));
            }
            _ => {}
        }
    }

    fn add_title(&mut self, title: Title<'a>) {
        if !self.touches[1] {
            self.paragraphs += 1;
            self.last.clear();
        }
        self.first.extend((self.paragraphs == 1 && self.first.len() < 2).then_some(title));
        self.last.drain(..self.last.len().saturating_sub(1));
        self.last.push(title);
        (self.touches, self.is_below_solution) = ([self.touches[0] || !self.has_blank, true], false);
    }
}

/// Quotes come off only in a pair round the whole.
fn unquoted(text: &str) -> &str {
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote).filter(|inside| !inside.contains('"'));
    inside('"').or(inside('\'')).unwrap_or(text)
}

/// A title that is one word or number is the id, and any other is the name.
pub(super) fn is_label(title: &str) -> bool {
    !title.contains(char::is_whitespace)
}

/// If `line` opens a comment, in which a drawing is no level: the lines `below` it up to and with `Comment-End:`.
/// A `Comment:` that is not closed before the next one is an empty field, and opens nothing.
pub(super) fn comment_length<'a>(line: &str, below: impl Iterator<Item = &'a str>) -> Option<usize> {
    let after_word = |line: &str| {
        let (word, rest) =
            line.trim_start_matches([';', '#', ' ', '\t']).split_at_checked("comment".len())?;
        word.eq_ignore_ascii_case("comment")
            .then(|| rest.trim().trim_start_matches(['-', '_']).to_lowercase())
    };
    after_word(line).filter(|rest| rest == ":")?;
    let mut marks = (1..).zip(below).filter_map(|(length, line)| Some((length, after_word(line)?)));
    let (length, rest) = marks.find(|(_, rest)| rest.starts_with(':') || rest.starts_with("end"))?;
    rest.starts_with("end").then_some(length)
}

/// Whether a line is a saved solution, perhaps with counts. Only a heading tells a short one from a title like `3D`.
fn are_moves(text: &str, is_below_heading: bool) -> bool {
    let keys = text.matches(|key| "lurdLURD".contains(key)).count();
    let fewest = if text.contains(char::is_numeric) { 2 } else { 4 };
    text.chars().all(|key| "lurdLURD()[]* ".contains(key) || key.is_ascii_digit())
        && keys >= if is_below_heading { 1 } else { fewest }
}

/// Where a file's titles stand, for those with `Title:` and for the others.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    keyed_below: bool,
    plain_below: bool,
}

impl Placement {
    /// In the SOK format a title is the last text line before its board, and text after a board is its notes. Titles
    /// stand below only if nothing heads a later level, and the first has none above or all have a `;` line below.
    pub fn of<'a>(mut gaps: impl Iterator<Item = Gap<'a>>) -> Self {
        let (opening, mut closing) = (gaps.next().unwrap_or_default(), Gap::default());
        let (mut has_heading, mut has_footing, mut are_comments) = (false, false, true);
        for gap in gaps {
            has_heading |= closing.paragraphs > 1 || closing.touches == [false, true];
            has_footing |= closing.touches == [true, false];
            are_comments &= gap.touches[0] && gap.first[0].is_comment;
            closing = gap;
        }
        let is_below = match opening.last.last() {
            None => has_footing || closing.paragraphs > 0,
            Some(title) => are_comments && !opening.touches[1] && (has_footing || !title.is_comment),
        };
        let keyed_below = closing.keyed.is_some() || opening.keyed.is_none();
        Self { keyed_below, plain_below: is_below && !has_heading }
    }

    /// A level's label and name.
    pub fn title<'a>(self, above: &Gap<'a>, below: &Gap<'a>) -> (Option<&'a str>, Option<&'a str>) {
        let keyed = if self.keyed_below { below.keyed } else { above.keyed };
        let plain = match &above.last[..] {
            _ if self.plain_below => &below.first[..],
            // The line before a title is a note, unless it numbers the level.
            [note, title]
                if !note.is_comment && note.text.trim_start_matches("Level ").parse::<u32>().is_err() =>
            {
                std::slice::from_ref(title)
            }
            lines => lines,
        };
        let titles = || plain.iter().map(|title| title.text).chain(keyed);
        let label = titles().find(|title| is_label(title));
        (label, titles().rfind(|&title| Some(title) != label))
    }
}
