//! Levels from plain text: where each starts and ends, and what is only its title.

use std::collections::HashSet;

use super::super::level::{Level, MAX_TUBES};
use super::draft::{Draft, Fault, Tube, is_balanced, is_full, tallest};
use super::tubes::{Layout, Line, are_single_words, is_skipped, spell_out};
use crate::input::{InputError, Record, Source, quoted};

const MAX_TITLE_LINES: usize = 4;

/// Whether the text splits into tubes whose words repeat as colours do.
pub(super) fn has_tubes(text: &str) -> bool {
    let layout = Layout::of(text);
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !is_skipped(line));
    let tubes: Vec<_> = lines.flat_map(|line| layout.tubes(line)).collect();
    let (balls, repeats) = (tubes.iter().flat_map(Tube::balls).count(), repeats(&tubes));
    let has_empty = tubes.iter().any(Tube::is_empty);
    let is_spelled = |titles: usize| spell_out(&mut tubes.iter().skip(titles).cloned().collect(), None);
    let is_listed = match are_single_words(&tubes) {
        true => has_empty,
        false => 2 * repeats >= balls || has_empty && (repeats > 0 || layout.tubes_share_a_line),
    };
    tubes.len() > 1 && balls > 0 && (is_listed || (0..=MAX_TITLE_LINES).any(is_spelled))
}

/// Reads a level from each paragraph, or from each line where tubes share lines. Unless at least two of
/// these blocks look like whole levels, the breaks mean nothing and the text is one level.
pub(super) fn read(source: &Source) -> Result<Vec<Record<Level>>, InputError> {
    source.lines().try_for_each(|(number, line)| source.check_instance_size(number, line))?;
    let reader = Reader { layout: Layout::of(source.head()), top_first: source.is_top_first() };
    reader.levels(source).map_err(|(line, cause)| source.error(line, cause))
}

struct Reader {
    layout: Layout,
    top_first: bool,
}

/// A level's tubes, and the lines above them that are not tubes.
struct Titled<'a> {
    titles: &'a [Line<'a>],
    draft: Draft,
}

impl Reader {
    fn levels(&self, source: &Source) -> Result<Vec<Record<Level>>, Fault> {
        let blocks = self.blocks(source)?;
        if blocks.is_empty() {
            return Ok(Vec::new());
        }
        let (mut whole, mut any_balanced) = (Vec::new(), false);
        for block in &blocks {
            let Draft { tubes, capacity, .. } = self.split(block)?.draft;
            let has_both = tubes.iter().any(Tube::is_empty) && !tubes.iter().all(Tube::is_empty);
            let balanced = is_balanced(&tubes, capacity);
            whole.push(tubes.len() > 1 && (has_both || balanced));
            any_balanced |= balanced;
        }
        // Games show a large level as two shelves, and each may have an empty tube.
        let balances = |Titled { draft, .. }| is_balanced(&draft.tubes, draft.capacity);
        if !any_balanced && self.split(&blocks.concat()).is_ok_and(balances) {
            return Ok(vec![self.record(&blocks.concat())?]);
        }
        match (whole.iter().filter(|&&whole| whole).count(), whole.iter().position(|&whole| !whole)) {
            (_, None) => blocks.iter().map(|block| self.record(block)).collect(),
            (0 | 1, _) => Ok(vec![self.record(&blocks.concat())?]),
            (_, Some(part)) => {
                let cause = "the file has several levels, but this part is not a whole one; check its colours, \
                             write - for each empty tube, and break only between levels";
                Err((blocks[part][0].0, cause.into()))
            }
        }
    }

    fn blocks<'a>(&self, source: &'a Source) -> Result<Vec<Vec<Line<'a>>>, Fault> {
        let mut blocks: Vec<Vec<Line>> = Vec::new();
        let (mut next_number, mut ended) = (0, true);
        for (number, line) in source.lines() {
            // A lone line may be the title of what follows, so a blank line after it ends nothing.
            let may_end =
                !self.layout.tubes_share_a_line && blocks.last().is_some_and(|block| block.len() > 1);
            let is_blank_row = is_skipped(line) && !line.starts_with(['#', '/']);
            ended |= may_end && (number > next_number || is_blank_row);
            next_number = number + 1;
            if is_skipped(line) {
                continue;
            }
            match blocks.last_mut().filter(|_| !ended) {
                Some(block) if block.len() > MAX_TUBES + MAX_TITLE_LINES => {
                    return Err(too_many_tubes(block[0].0));
                }
                Some(block) => block.push((number, line)),
                None => blocks.push(vec![(number, line)]),
            }
            ended = self.layout.tubes_share_a_line && line.contains(';');
        }
        Ok(blocks)
    }

    fn split<'a>(&self, block: &'a [Line<'a>]) -> Result<Titled<'a>, Fault> {
        let mut capacity = None;
        let mut tubes = Vec::new();
        for &(number, line) in block {
            match stated_capacity(line) {
                Some(stated) => capacity = Some(stated),
                None => tubes.extend(self.layout.tubes((number, line))),
            }
            if tubes.len() > MAX_TUBES + MAX_TITLE_LINES {
                return Err(too_many_tubes(block[0].0));
            }
        }
        let tubes_above = |titles: usize| tubes.partition_point(|tube| tube.line < block[titles].0);
        let shows = |test: fn(&Cut) -> bool| {
            let tubes = &tubes;
            move |&titles: &usize| test(&Cut::new(tubes, tubes_above(titles), capacity))
        };
        let mut counts = 0..block.len().min(MAX_TITLE_LINES + 1);
        let balanced = counts.clone().find(shows(Cut::balances));
        let titles = balanced.or_else(|| counts.rfind(shows(Cut::drops_only_foreign_words))).unwrap_or(0);
        let tubes = Cut::new(&tubes, tubes_above(titles), capacity).below;
        Ok(Titled { titles: &block[..titles], draft: Draft { line: block[titles].0, capacity, tubes } })
    }

    fn record(&self, block: &[Line]) -> Result<Record<Level>, Fault> {
        let Titled { titles, draft } = self.split(block)?;
        let has_word = draft.tubes.iter().flat_map(Tube::balls).any(|ball| ball.chars().count() > 1);
        if draft.capacity.is_none() && has_word && are_single_words(&draft.tubes) {
            let cause = "no tube has two balls, and read as a letter a ball the colours do not fill whole tubes; \
                         put spaces or commas between the balls";
            return Err((draft.line, cause.into()));
        }
        let mut record = draft.finish(self.top_first)?;
        for &(number, title) in titles.iter().filter(|(_, line)| stated_capacity(line).is_none()) {
            record.name.get_or_insert_with(|| title.trim_end_matches([',', ';', ':']).to_owned());
            record
                .warnings
                .push(format!("{} on line {number} was read as a title, not a tube", quoted(title)));
        }
        if !draft.tubes.iter().any(Tube::is_empty) && !is_full(&record.instance) {
            record
                .warnings
                .push("the level has no empty tube; a blank line is not one, so write - for each".into());
        }
        Ok(record)
    }
}

/// A guess at where the titles end. Any word can be a colour, so only the counts can tell.
struct Cut {
    below: Vec<Tube>,
    capacity: Option<usize>,
    /// For each supposed title, how many of its words are colours, and how many it has.
    overlaps: Vec<(usize, usize)>,
}

impl Cut {
    fn new(tubes: &[Tube], at: usize, capacity: Option<usize>) -> Self {
        let mut below = tubes[at..].to_vec();
        let height = spell_out(&mut below, capacity).then(|| tallest(&below));
        let words = |title: &Tube| -> Vec<_> {
            match &title.slots[..] {
                [word] if Some(word.chars().count()) == height => {
                    word.to_lowercase().chars().map(String::from).collect()
                }
                _ => title.balls().map(str::to_lowercase).collect(),
            }
        };
        let titles: Vec<_> = tubes[..at].iter().map(words).collect();
        // A word that the supposed titles repeat is a colour too, even if no tube below has it.
        let mut colours: HashSet<_> = below.iter().flat_map(Tube::balls).map(str::to_lowercase).collect();
        let mut seen = HashSet::new();
        colours.extend(titles.iter().flatten().filter(|&word| !seen.insert(word)).cloned());
        let overlap =
            |title: &Vec<_>| (title.iter().filter(|&word| colours.contains(word)).count(), title.len());
        Self { overlaps: titles.iter().map(overlap).collect(), below, capacity }
    }

    /// Every colour below fills whole tubes, and at most half of a title's words are colours.
    fn balances(&self) -> bool {
        is_balanced(&self.below, self.capacity)
            && self.overlaps.iter().all(|&(colours, words)| words > 0 && 2 * colours <= words)
    }

    /// For levels with a typing mistake: no word of a title is a colour, though the colours do repeat.
    fn drops_only_foreign_words(&self) -> bool {
        repeats(&self.below) > 1 && self.overlaps.iter().all(|&(colours, words)| words > 0 && colours == 0)
    }
}

/// How many balls are of a colour that came before.
fn repeats(tubes: &[Tube]) -> usize {
    let mut seen = HashSet::new();
    tubes.iter().flat_map(Tube::balls).filter(|ball| !seen.insert(ball.to_lowercase())).count()
}

/// Reads a line such as `capacity: 4`.
fn stated_capacity(line: &str) -> Option<usize> {
    let (word, number) = line.split_at_checked("capacity".len())?;
    let number = number.trim_matches(|c: char| c.is_whitespace() || ":=,;".contains(c));
    number.parse().ok().filter(|_| word.eq_ignore_ascii_case("capacity"))
}

fn too_many_tubes(line: usize) -> Fault {
    (line, format!("the level has over {MAX_TUBES} tubes, the limit; put a blank line between levels"))
}
