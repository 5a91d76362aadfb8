//! Which level a title belongs to. Some collections put it above, and some below.

/// The text between two levels, or at either end of the file.
#[derive(Default)]
pub(super) struct Gap<'a> {
    /// After `Title:`.
    keyed: Option<&'a str>,
    /// The lines that could be a title, of the first paragraph that has any and of the last.
    first: Vec<&'a str>,
    last: Vec<&'a str>,
    /// Whether such a line touches the level before, and the level after.
    touches: [bool; 2],
    has_blank: bool,
    is_first_closed: bool,
    is_last_closed: bool,
}

impl<'a> Gap<'a> {
    pub fn add(&mut self, line: &'a str) {
        let text = line.trim().trim_start_matches([';', '#']).trim().trim_matches(['\'', '"']);
        let (key, value) = text
            .split_once(':')
            .map_or((String::new(), text), |(key, value)| (key.to_lowercase(), value.trim()));
        self.touches[1] &= !line.trim().is_empty();
        match &*key {
            "title" => self.keyed = Some(value).filter(|title| !title.is_empty()),
            _ if line.trim().is_empty() => {
                (self.has_blank, self.is_last_closed) = (true, true);
                self.is_first_closed = !self.first.is_empty();
            }
            "" if text.contains(char::is_alphanumeric) && !text.starts_with(':') && !is_solution(text) => {
                self.add_title(text)
            }
            _ if value.is_empty() && key.starts_with("level") => self.add_title(text.trim_end_matches(':')),
            _ => {}
        }
    }

    fn add_title(&mut self, text: &'a str) {
        const MOST_LINES: usize = 4;
        if std::mem::take(&mut self.is_last_closed) {
            self.last.clear();
        }
        self.first.extend((!self.is_first_closed && self.first.len() < MOST_LINES).then_some(text));
        self.last.extend((self.last.len() < MOST_LINES).then_some(text));
        self.touches = [self.touches[0] || !self.has_blank, true];
    }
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

/// Saved solutions stand below a level, under a heading.
fn is_solution(text: &str) -> bool {
    text.to_lowercase().starts_with("solution")
        || text.len() > 3 && text.chars().all(|key| "lurdLURD".contains(key))
}

/// Where a file's titles stand, for those with `Title:` and for the others.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    keyed_below: bool,
    plain_below: bool,
}

impl Placement {
    /// A title after the last level can only be below. One before the first may be the collection's, so if there is
    /// text at both ends, plain titles go with the level that more of them touch.
    pub fn of<'a>(mut gaps: impl Iterator<Item = Gap<'a>>) -> Self {
        let (opening, mut closing, mut lean) = (gaps.next().unwrap_or_default(), Gap::default(), 0);
        lean -= i64::from(opening.touches[1]);
        for gap in gaps {
            lean -= i64::from(closing.touches[1]);
            lean += i64::from(gap.touches[0]);
            closing = gap;
        }
        let plain_below = opening.last.is_empty() && (!closing.first.is_empty() || lean > 0)
            || !closing.first.is_empty() && lean > 0;
        Self { keyed_below: closing.keyed.is_some() || opening.keyed.is_none(), plain_below }
    }

    /// A level's id and name. A title that is one word or number is the id, and any other is the name.
    pub fn title<'a>(self, above: &Gap<'a>, below: &Gap<'a>) -> (Option<&'a str>, Option<&'a str>) {
        let keyed = if self.keyed_below { below.keyed } else { above.keyed };
        let titles =
            || if self.plain_below { &below.first } else { &above.last }.iter().copied().chain(keyed);
        let id = titles().find(|title| !title.contains(char::is_whitespace));
        (id, keyed.filter(|&title| Some(title) != id).or_else(|| titles().rfind(|&title| Some(title) != id)))
    }
}
