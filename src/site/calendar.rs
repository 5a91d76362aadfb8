//! Days laid out in months.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::Date;

use super::contents::{Card, Group};
use crate::text::distinct;

/// The months that have a card, newest first, each with all its days.
pub(super) fn months(mut cards: BTreeMap<Date, Card>) -> Vec<Group> {
    let firsts = distinct(cards.keys().rev().map(|date| date.first_of_month()));
    let month = |first: Date| {
        let days = first.series(1.day()).take_while(|date| date.month() == first.month());
        let card =
            |date: Date| Card { label: date.day().to_string(), ..cards.remove(&date).unwrap_or_default() };
        Group {
            title: first.strftime("%B %Y").to_string(),
            first_column: Some(first.weekday().to_monday_one_offset()),
            cards: days.map(card).collect(),
        }
    };
    firsts.into_iter().map(month).collect()
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn months_without_a_board_are_left_out_and_the_others_are_whole() {
        let card = || Card { file: Some("page".into()), ..Card::default() };
        let months = months([(date(2024, 2, 29), card()), (date(2026, 6, 8), card())].into());
        let shapes: Vec<_> =
            months.iter().map(|month| (&*month.title, month.first_column, month.cards.len())).collect();
        assert_eq!(shapes, [("June 2026", Some(1), 30), ("February 2024", Some(4), 29)]);
        let linked = months[0].cards.iter().filter(|card| card.file.is_some());
        assert_eq!(linked.map(|card| &card.label).collect::<Vec<_>>(), ["8"]);
    }
}
