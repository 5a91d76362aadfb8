//! Levels from plain text: where each starts and ends.

use std::iter;

use super::super::level::{Level, MAX_TUBES};
use super::draft::{Draft, Fault, Tube, is_balanced, is_full};
use super::marks::refuse_hidden;
use super::order::BallOrder;
use super::remarks;
use super::stated::{Stated, is_setting};
use super::titles::{self, MAX_TITLE_LINES, repeats};
use super::tubes::{
    Layout, Line, are_single_words, check_spelling, is_skipped, padded_width, spell_out, without_label,
};
use crate::input::{InputError, Record, Sink, Source, quoted};

const MAX_LINES: usize = MAX_TUBES + 2 * MAX_TITLE_LINES;

/// Whether the text splits into tubes whose words repeat as colours do.
pub(super) fn has_tubes(text: &str) -> bool {
    let layout = Layout::of(text);
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !is_skipped(line));
    let tubes: Vec<_> = lines.flat_map(|line| layout.tubes(line)).collect();
    let (balls, repeats) = (tubes.iter().flat_map(Tube::balls).count(), repeats(&tubes));
    let has_empty = tubes.iter().any(Tube::is_empty);
    let is_spelled = |titles: usize| spell_out(&mut tubes.iter().skip(titles).cloned().collect(), None);
    let repeats_in_a_tube = tubes.chunks(1).any(|tube| titles::repeats(tube) > 0);
    let is_listed = match are_single_words(&tubes) {
        true => has_empty,
        false if has_empty => repeats > 0 || layout.tubes_share_a_line,
        false => 3 * repeats >= balls && (repeats_in_a_tube || tubes[0].slots.len() < 9),
    };
    let has_walls = text.contains("###");
    tubes.len() > 1 && balls > 0 && !has_walls && (is_listed || (0..=MAX_TITLE_LINES).any(is_spelled))
}

/// Reads a level from each paragraph, or from each line where tubes share lines. Unless at least two of
/// these blocks look like whole levels, the breaks mean nothing and the text is one level.
pub(super) fn read(source: &Source, sink: Sink<Level>) -> Result<(), InputError> {
    source.lines().try_for_each(|(number, line)| source.check_instance_size(number, line))?;
    let refuse = |(line, cause): Fault| source.error(line, cause);
    let mut first_capacity = None;
    let reader = Reader { layout: Layout::of(source.head()), top_first: source.is_top_first() };
    let opening: Vec<_> = reader.blocks(source).take(MAX_LINES).collect();
    if reader.are_one_level(&opening).map_err(refuse)? {
        return sink(reader.record(&opening.concat(), 1).map_err(refuse)?);
    }
    let blocks = reader.blocks(source).filter(|block| !block.iter().all(|(_, line)| is_hint(line)));
    for (position, block) in (1..).zip(blocks) {
        let titled = reader.split(&block).map_err(refuse)?;
        if !is_whole(&titled.draft) {
            let cause = "the file has several levels, but this part is not a whole one; check its colours, \
                         write - for each empty tube, and break only between levels";
            return Err(source.error(block[0].0, cause));
        }
        // A capacity that heads the file may be meant for all of its levels.
        let capacity = titled.draft.stated.capacity;
        let record = reader.finish(titled, position).map_err(refuse)?;
        if position == 1 {
            first_capacity = capacity;
        } else if capacity.is_none() && first_capacity > Some(record.instance.capacity) {
            let cause = "the first level states a capacity above this one's tallest tube; state it here too";
            return Err(source.error(record.line, cause));
        }
        sink(record)?;
    }
    Ok(())
}

/// A comment that is no setting, but speaks of a size.
fn is_hint(line: &str) -> bool {
    is_skipped(line) && !is_setting(line) && !remarks::sizes(line).is_empty()
}

fn is_whole(Draft { tubes, stated, .. }: &Draft) -> bool {
    let has_both = tubes.iter().any(Tube::is_empty) && !tubes.iter().all(Tube::is_empty);
    tubes.len() > 1 && (has_both || is_balanced(tubes, stated.capacity))
}

struct Reader {
    layout: Layout,
    top_first: bool,
}

/// A level's tubes, and the lines above them that are not tubes.
struct Titled<'a> {
    titles: Vec<Line<'a>>,
    draft: Draft,
}

impl Reader {
    fn are_one_level(&self, blocks: &[Vec<Line>]) -> Result<bool, Fault> {
        let drafts =
            blocks.iter().map(|block| Ok(self.split(block)?.draft)).collect::<Result<Vec<_>, _>>()?;
        let balances = |draft: &Draft| is_balanced(&draft.tubes, draft.stated.capacity);
        let whole = drafts.iter().filter(|draft| is_whole(draft)).count();
        // Games show a large level as two shelves, and each may have an empty tube.
        let are_shelves = !drafts.iter().any(balances)
            && self.split(&blocks.concat()).is_ok_and(|titled| balances(&titled.draft));
        Ok(are_shelves || whole < drafts.len().min(2))
    }

    /// A block that is too long for a level is cut short.
    fn blocks<'a>(&self, source: &'a Source) -> impl Iterator<Item = Vec<Line<'a>>> + use<'a> {
        let (mut lines, shared) = (source.lines().peekable(), self.layout.tubes_share_a_line);
        iter::from_fn(move || {
            let (mut block, mut has_tubes, mut next_number) = (Vec::new(), 0, 0);
            while let Some(&(number, line)) = lines.peek().filter(|_| block.len() <= MAX_LINES) {
                // A lone line may be the title of what follows, so a blank line after it ends nothing.
                let is_blank_row = is_skipped(line) && !line.starts_with(['#', '/']);
                if !shared && has_tubes > 1 && (number > next_number || is_blank_row) {
                    break;
                }
                lines.next();
                next_number = number + 1;
                if is_setting(line) || is_hint(line) {
                    block.push((number, line));
                } else if !is_skipped(line) {
                    block.push((number, line));
                    has_tubes += 1;
                    if shared && line.contains(';') {
                        break;
                    }
                }
            }
            (!block.is_empty()).then_some(block)
        })
    }

    fn split<'a>(&self, block: &[Line<'a>]) -> Result<Titled<'a>, Fault> {
        let (mut stated, mut lines, mut tubes) = (Stated::default(), Vec::new(), Vec::new());
        let mut most_titles = MAX_TITLE_LINES;
        for &(number, line) in block {
            if stated.note_line(line).map_err(|cause| (number, cause))? {
                continue;
            }
            if is_skipped(line) {
                stated.note_remark(line);
                continue;
            }
            // Under a stated capacity a colour may have one ball, so a lone word there is a tube.
            let is_lone_word = stated.capacity.is_some() && line.chars().all(char::is_alphabetic);
            let is_labelled = without_label(line) != line && !without_label(line).trim().is_empty();
            let is_short = line.chars().count() == 1 || line.starts_with(char::is_lowercase);
            if is_lone_word && is_short || is_labelled && stated.capacity.is_some() {
                most_titles = most_titles.min(lines.len());
            }
            lines.push((number, line));
            tubes.extend(self.layout.tubes((number, line)));
            if tubes.len().max(block.len()) > MAX_LINES {
                let cause = format!(
                    "the level has over {MAX_TUBES} tubes, the limit; put a blank line between levels"
                );
                return Err((block[0].0, cause));
            }
        }
        if lines.is_empty() {
            let line = block.first().map_or(1, |first| first.0);
            return Ok(Titled { titles: lines, draft: Draft { line, stated, tubes } });
        }
        take_counts(&mut tubes, &mut stated);
        let (titles, tubes) = titles::split(&lines, &tubes, stated.capacity, most_titles);
        let line = lines[titles].0;
        if let Some(width) = padded_width(&lines[titles..]).filter(|_| !self.layout.tubes_share_a_line) {
            stated.note_width(width);
        }
        lines.truncate(titles);
        lines.iter().for_each(|(_, title)| stated.note_remark(title));
        Ok(Titled { titles: lines, draft: Draft { line, stated, tubes } })
    }

    fn record(&self, block: &[Line], position: usize) -> Result<Record<Level>, Fault> {
        self.finish(self.split(block)?, position)
    }

    fn finish(&self, Titled { titles, draft }: Titled, position: usize) -> Result<Record<Level>, Fault> {
        refuse_hidden(&draft.tubes)?;
        if let Some(cause) = self.doubt(&draft) {
            return Err((draft.line, cause.into()));
        }
        let capacity = draft.stated.capacity;
        capacity.map_or(Ok(()), |capacity| remarks::refuse_as_tubes(&draft.tubes, capacity))?;
        let mut record = draft.finish(self.top_first)?;
        let level = &record.instance;
        for &(number, title) in &titles {
            titles::check_counts(title, level, position, capacity.is_some())
                .map_err(|cause| (number, cause))?;
            record.name.get_or_insert_with(|| title.trim_end_matches([',', ';', ':']).to_owned());
            record
                .warnings
                .push(format!("{} on line {number} was read as a title, not a tube", quoted(title)));
        }
        let no_empty_tube = "the level has no empty tube; a blank line is not one, so write - for each";
        let is_mixed = level.tubes().any(|tube| tube.iter().any(|&ball| ball != tube[0]));
        if is_full(level) && is_mixed && !(self.layout.tubes_share_a_line && titles.is_empty()) {
            return Err((record.line, no_empty_tube.into()));
        }
        if !is_full(level) && level.tubes().all(|tube| !tube.is_empty()) {
            record.warnings.push(no_empty_tube.into());
        }
        Ok(record)
    }

    /// Why the tubes may be meant in another way than they were split.
    fn doubt(&self, Draft { tubes, stated, .. }: &Draft) -> Option<&'static str> {
        let is_row_of_picture =
            |tube: &Tube| tube.slots.len() == tubes.len() && tube.balls().count() == tubes[0].balls().count();
        let has_empty_column =
            tubes.first().is_some_and(|tube| (1..tubes.len()).contains(&tube.balls().count()));
        if stated.e_is_empty && !self.top_first {
            Some(
                "this layout, with two counts first, lists the top ball first; add --top-first, or drop the counts",
            )
        } else if stated.capacity.is_none()
            && !self.layout.tubes_share_a_line
            && has_empty_column
            && tubes.iter().all(is_row_of_picture)
        {
            Some("the tubes may be the lines or the columns; write a tube a line, below `capacity: N`")
        } else {
            check_spelling(tubes, stated.capacity).err()
        }
    }
}

/// Reads the two counts of `4;3;a,b,a;b,a,b;e,e,e;e,e,e`: the tubes, and the places in each.
fn take_counts(tubes: &mut Vec<Tube>, stated: &mut Stated) {
    let [count, capacity, rest @ ..] = &tubes[..] else { return };
    let is = |tube: &Tube, number: usize| tube.slots == [number.to_string()];
    let is_counted =
        |tube: &Tube| tube.line == count.line && tube.slots.len() > 1 && is(capacity, tube.slots.len());
    if is(count, rest.len()) && !rest.is_empty() && rest.iter().all(is_counted) {
        (stated.capacity, stated.e_is_empty) = (Some(rest[0].slots.len()), true);
        tubes.drain(..2);
    }
}
