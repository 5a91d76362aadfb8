//! Levels from plain text: where each starts and ends.

pub(super) mod brackets;
pub(super) mod titles;
pub(super) mod tubes;

use std::iter;

use self::titles::MAX_TITLE_LINES;
use self::tubes::{Layout, Line, check_spelling, is_skipped, padded_width};
use super::draft::Draft;
use super::marks::refuse_hidden;
use super::order::TOP_FIRST;
use super::remarks;
use super::slots::{Fault, Tube, is_balanced};
use super::stated::{Stated, is_setting};
use crate::input::{InputError, Record, Sink, Source};
use crate::puzzles::ball_sort::rules::level::{Level, MAX_TUBES};

const MAX_LINES: usize = MAX_TUBES + 2 * MAX_TITLE_LINES;

/// Reads a level from each paragraph, or from each line where tubes share lines. Unless at least two of
/// these blocks look like whole levels, the breaks mean nothing and the text is one level.
pub(super) fn read(source: &Source, sink: Sink<Level>) -> Result<(), InputError> {
    source.lines().try_for_each(|(number, line)| source.check_instance_size(number, line))?;
    let refuse = |(line, cause): Fault| source.error(line, cause);
    let mut first_capacity = None;
    let reader = Reader { source, layout: Layout::of(source.head()), has_blank_line: has_blank_line(source) };
    let opening: Vec<_> = reader.blocks().take(MAX_LINES).collect();
    if reader.are_one_level(&opening).map_err(refuse)? {
        return sink(
            reader.split(&opening.concat()).and_then(|titled| reader.finish(titled, 1)).map_err(refuse),
        );
    }
    let blocks = reader.blocks().filter(|block| !block.iter().all(|(_, line)| is_hint(line)));
    for (position, block) in (1..).zip(blocks) {
        let titled = reader.split(&block).map_err(refuse)?;
        if !is_whole(&titled.draft) {
            let cause = "the file has several levels, but this part is not a whole one; check its colours, \
                         write - for each empty tube, and break only between levels";
            return Err(source.error(block[0].0, cause));
        }
        // A capacity that heads the file may be meant for all of its levels.
        let capacity = titled.draft.stated.capacity;
        first_capacity = if position == 1 { capacity } else { first_capacity };
        sink(match reader.finish(titled, position) {
            Ok(record) if capacity.is_none() && first_capacity > Some(record.instance.capacity) => {
                let cause =
                    "the first level states a capacity above this one's tallest tube; state it here too";
                Err(source.error(record.line, cause))
            }
            record => record.map_err(refuse),
        })?;
    }
    Ok(())
}

/// Whether a line below the first is blank, or a blank row of a spreadsheet.
fn has_blank_line(source: &Source) -> bool {
    source.text().trim_start().lines().any(|line| is_skipped(line) && !line.contains(['#', '/']))
}

/// A comment that is no setting, but speaks of a size.
fn is_hint(line: &str) -> bool {
    is_skipped(line) && !is_setting(line) && !remarks::sizes(line).is_empty()
}

fn is_whole(Draft { tubes, stated, .. }: &Draft) -> bool {
    let has_both = tubes.iter().any(Tube::is_empty) && !tubes.iter().all(Tube::is_empty);
    tubes.len() > 1 && (has_both || is_balanced(tubes, stated.capacity))
}

struct Reader<'s> {
    source: &'s Source,
    layout: Layout,
    has_blank_line: bool,
}

/// A level's tubes, and the lines above them that are not tubes.
struct Titled<'a> {
    titles: Vec<Line<'a>>,
    draft: Draft,
}

impl Reader<'_> {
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
    fn blocks(&self) -> impl Iterator<Item = Vec<Line<'_>>> {
        let (mut lines, shared) = (self.source.lines().peekable(), self.layout.tubes_share_a_line);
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
        for &(number, line) in block {
            if stated.note_line(line).map_err(|cause| (number, cause))? {
                continue;
            }
            if is_skipped(line) {
                stated.note_remark(line);
                continue;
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
        let (titles, tubes) = titles::split(&lines, &tubes, stated.capacity);
        let line = lines[titles].0;
        if let Some(width) = padded_width(&lines[titles..]).filter(|_| !self.layout.tubes_share_a_line) {
            stated.note_width(width);
        }
        lines.truncate(titles);
        lines.iter().for_each(|(_, title)| stated.note_remark(title));
        Ok(Titled { titles: lines, draft: Draft { line, stated, tubes } })
    }

    fn finish(&self, Titled { titles, draft }: Titled, position: usize) -> Result<Record<Level>, Fault> {
        refuse_hidden(&draft.tubes)?;
        if let Some(cause) = self.doubt(&draft) {
            return Err((draft.line, cause.into()));
        }
        let capacity = draft.stated.capacity;
        if draft.may_be_partial(self.source) {
            remarks::refuse_as_tubes(&draft.tubes)?;
        }
        let mut record = draft.finish(self.source)?;
        for &(number, title) in &titles {
            titles::check_counts(title, &record.instance, position, capacity.is_some())
                .map_err(|cause| (number, cause))?;
            record.name.get_or_insert_with(|| title.trim_end_matches([',', ';', ':']).to_owned());
        }
        let may_be_a_tube = self.has_blank_line && !self.layout.tubes_share_a_line;
        if may_be_a_tube && record.instance.tubes().all(|tube| !tube.is_empty()) {
            let cause = "the level has no empty tube, and a blank line may be meant as one; write - for each, \
                         or else remove the blank lines or put ; between the tubes";
            return Err((record.line, cause.into()));
        }
        Ok(record)
    }

    /// Why the tubes may be meant in another way than they were split.
    fn doubt(&self, Draft { tubes, stated, .. }: &Draft) -> Option<&'static str> {
        let is_row_of_picture =
            |tube: &Tube| tube.slots.len() == tubes.len() && tube.balls().count() == tubes[0].balls().count();
        let has_empty_column =
            tubes.first().is_some_and(|tube| (1..tubes.len()).contains(&tube.balls().count()));
        if stated.is_counted && !self.source.has_switch(TOP_FIRST) {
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

/// Reads the two counts of `4;3;a,b,a;b,a,b;e,e,e;e,e,e`: the tubes, and the places in each. `e` is an empty one.
fn take_counts(tubes: &mut Vec<Tube>, stated: &mut Stated) {
    let [count, capacity, rest @ ..] = &tubes[..] else { return };
    let is = |tube: &Tube, number: usize| tube.slots == [number.to_string()];
    let is_counted =
        |tube: &Tube| tube.line == count.line && tube.slots.len() > 1 && is(capacity, tube.slots.len());
    if is(count, rest.len()) && !rest.is_empty() && rest.iter().all(is_counted) {
        (stated.capacity, stated.is_counted) = (Some(rest[0].slots.len()), true);
        tubes.drain(..2);
        tubes.iter_mut().flat_map(|tube| &mut tube.slots).filter(|slot| *slot == "e").for_each(String::clear);
    }
}
