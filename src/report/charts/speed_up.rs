//! Each strategy's speed-up on the baseline, with its interval.

use anyhow::Result;

use super::kit::{Axis, Chart, Figures, Frame, Look, Rows, Sheet, Subject, Topic, draw_whisker};
use super::legend;
use crate::report::comparison::contest::Contest;
use crate::report::comparison::section::Section;
use crate::report::output::tables;

/// Where the true value lies if the strategy had a run cut, and if the baseline had.
const BOUNDS: [(Look, i32, &str); 2] = [(Look::LEFT, -8, "upper bound"), (Look::RIGHT, 8, "lower bound")];

pub(super) fn draw(section: &Section, subject: &Subject) -> Result<Option<Chart>> {
    let measured = section.rivals().filter_map(|series| Some((series, section.contest(series)?)));
    let (series, contests): (Vec<_>, Vec<&Contest>) = measured.unzip();
    if series.is_empty() {
        return Ok(None);
    }
    let (measure, baseline) = (section.measure, &section.baseline().name);
    let has_bars = contests.iter().any(|contest| contest.speed_up.interval.is_some());
    let bars = if has_bars { " Bars are 95% intervals." } else { "" };
    let is_whole = section.complete.len() == section.seen.len();
    let scope = if is_whole { section.scope() } else { "Over the instances that both have run.".into() };
    let mut notes = vec![format!("Right of 1× is better than {baseline}.{bars}"), scope];
    notes.extend(section.cap_note(measure));
    if contests.iter().any(|contest| contest.is_cut == [true; 2]) {
        notes.push("With both arrows, the ratio is no bound.".into());
    }
    let title = format!("Speed-up in {}", measure.title().to_lowercase());
    let cautions = section.cautions(measure);
    let frame = Frame { subject, name: "speed-up", topic: Topic::SpeedUp, title, notes, cautions };
    let ends = |contest: &Contest| contest.speed_up.interval.unwrap_or([contest.speed_up.value; 2]);
    let key =
        (0..2).filter(|&side| contests.iter().any(|contest| contest.is_cut[side])).map(|side| BOUNDS[side]);
    let rows = Rows {
        names: series.iter().map(|series| legend::entry(series)).collect(),
        brief: legend::brief(section, &series),
        axis: (
            Axis::ratios(contests.iter().flat_map(|contest| ends(contest))).padded(),
            "Speed-up in capped mean",
        ),
        figures: Figures {
            heading: "speed-up",
            cells: contests.iter().map(|contest| tables::speed_up(contest).text).collect(),
        },
        key: key.map(|(arrow, _, name)| (arrow, name.into())).collect(),
        rule: Some(1.0),
    };
    let chart = frame.draw(Sheet::FULL, |sheet| {
        rows.draw(sheet, |body, plot, row| {
            let (look, contest) = (rows.names[row.number].0, contests[row.number]);
            let (x, ends) = (plot.x(contest.speed_up.value), ends(contest).map(|end| plot.x(end)));
            draw_whisker(body, ends, row.middle, look.colour)?;
            let beyond = [ends[0].min(x - 4), ends[1].max(x + 4)];
            for (side, (arrow, gap, _)) in BOUNDS.into_iter().enumerate().filter(|it| contest.is_cut[it.0]) {
                arrow.draw_marker(body, (beyond[side] + gap, row.middle))?;
            }
            look.draw_marker(body, (x, row.middle))
        })
    })?;
    Ok(Some(chart))
}
