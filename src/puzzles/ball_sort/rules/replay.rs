//! The rules, played out on plain vectors. Nothing here is shared with the move generator.

use super::level::{Level, Rule};
use crate::input::{printable, quoted};
use crate::puzzles::Rejection;

/// Plays a solution and returns its number of moves.
pub(crate) fn replay(level: &Level, rule: Rule, solution: &str) -> Result<u32, Rejection> {
    let mut game = Game::new(level, rule);
    let mut length = 0;
    for text in moves(solution) {
        length += 1;
        game.play(&text)
            .map_err(|cause| Rejection::at_move(length as usize, format!("{} {cause}", quoted(&text))))?;
    }
    if game.is_sorted() {
        Ok(length)
    } else {
        Err(Rejection::new("every move is legal, but the solution ends with the tubes unsorted"))
    }
}

/// The first `count` moves of a solution.
pub(crate) fn first_moves(solution: &str, count: usize) -> String {
    moves(solution).into_iter().take(count).collect::<Vec<_>>().join(" ")
}

/// A solution's moves, each spelled as `1-13` even if it was typed as `1 - 13` or `1->13`.
pub(crate) fn moves(solution: &str) -> Vec<String> {
    let solution = solution.replace("->", "-").replace(['>', '→', '–'], "-");
    let solution = solution.split('-').map(str::trim).collect::<Vec<_>>().join("-");
    let between_moves = |c: char| c.is_whitespace() || c == ',' || c == ';';
    solution.split(between_moves).filter(|text| !text.is_empty()).map(str::to_owned).collect()
}

/// What one move carried.
pub(crate) struct Carried {
    pub(crate) colour: u8,
    pub(crate) balls: usize,
}

/// A game under way.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Game<'a> {
    level: &'a Level,
    rule: Rule,
    tubes: Vec<Vec<u8>>,
}

impl<'a> Game<'a> {
    pub(crate) fn new(level: &'a Level, rule: Rule) -> Self {
        Self { level, rule, tubes: level.tubes.clone() }
    }

    pub(crate) fn tubes(&self) -> &[Vec<u8>] {
        &self.tubes
    }

    /// Plays one move, or says what is wrong with it.
    pub(crate) fn play(&mut self, text: &str) -> Result<Carried, String> {
        let (from, to) = self.tubes_named(text)?;
        if self.is_sorted() {
            return Err("comes after the win".into());
        }
        self.carry(from, to)
    }

    /// Plays a move between tubes counted from 0. A refused move changes nothing.
    pub(crate) fn carry(&mut self, from: usize, to: usize) -> Result<Carried, String> {
        if from == to {
            return Err("names the same tube twice".into());
        }
        let Some(&colour) = self.tubes[from].last() else {
            return Err("takes from an empty tube".into());
        };
        let room = self.level.capacity - self.tubes[to].len();
        if room == 0 {
            return Err("goes onto a full tube".into());
        }
        if let Some(&top) = self.tubes[to].last().filter(|&&top| top != colour) {
            return Err(printable(&format!(
                "puts {} on {}",
                self.level.colour(colour),
                self.level.colour(top)
            )));
        }
        let balls = match self.rule {
            Rule::Pour => self.tubes[from].iter().rev().take_while(|&&ball| ball == colour).count().min(room),
            Rule::Single => 1,
        };
        for _ in 0..balls {
            self.tubes[from].pop();
            self.tubes[to].push(colour);
        }
        Ok(Carried { colour, balls })
    }

    /// The two tubes of a move, counted from 0.
    fn tubes_named(&self, text: &str) -> Result<(usize, usize), String> {
        let numbers =
            text.split_once('-').and_then(|(from, to)| Some((from.parse().ok()?, to.parse().ok()?)));
        let (from, to): (usize, usize) = numbers.ok_or("is not a move; write two tube numbers, as in 1-3")?;
        let count = self.tubes.len();
        match [from, to].into_iter().find(|number| !(1..=count).contains(number)) {
            Some(number) => Err(format!("names tube {number}, but the tubes are 1 to {count}")),
            None => Ok((from - 1, to - 1)),
        }
    }

    pub(crate) fn is_sorted(&self) -> bool {
        let mut part_filled = Vec::new();
        for tube in &self.tubes {
            let Some(&colour) = tube.first() else { continue };
            if tube.iter().any(|&ball| ball != colour) {
                return false;
            }
            if tube.len() < self.level.capacity {
                if part_filled.contains(&colour) {
                    return false;
                }
                part_filled.push(colour);
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play(tubes: &str, rule: Rule, solution: &str) -> Result<u32, String> {
        replay(&Level::from_letters(3, tubes), rule, solution).map_err(|rejection| rejection.to_string())
    }

    #[test]
    fn a_pour_carries_the_run_and_a_single_move_one_ball() {
        assert_eq!(play("abb b aa", Rule::Pour, "1-2 1-3"), Ok(2));
        assert_eq!(play("abb b aa", Rule::Single, "1-2 1-2 1-3"), Ok(3));
        assert!(play("abb b aa", Rule::Single, "1-2 1-3").unwrap_err().contains("puts b on a"));
    }

    #[test]
    fn a_pour_stops_when_the_tube_is_full() {
        assert_eq!(play("aa aa", Rule::Pour, "1-2"), Ok(1));
    }

    #[test]
    fn a_colour_may_fill_two_tubes_but_not_part_fill_two() {
        assert_eq!(play("aaa aaa b -", Rule::Pour, ""), Ok(0));
        assert!(play("aa a -", Rule::Pour, "").unwrap_err().contains("unsorted"));
    }

    #[test]
    fn moves_may_have_spaces_commas_and_arrows() {
        assert_eq!(play("abb b aa", Rule::Pour, " 1 - 2,\n1->3, "), Ok(2));
        assert_eq!(first_moves("1 - 2, 13-4 5-6", 2), "1-2 13-4");
    }

    #[test]
    fn the_first_bad_move_is_named() {
        for (solution, expected) in [
            ("4-1", r#"move 1: "4-1" takes from an empty tube"#),
            ("2-1", r#"move 1: "2-1" goes onto a full tube"#),
            ("2-2", r#"move 1: "2-2" names the same tube twice"#),
            ("1-2 0-1", r#"move 2: "0-1" names tube 0, but the tubes are 1 to 4"#),
            ("1-2 13", r#"move 2: "13" is not a move; write two tube numbers, as in 1-3"#),
            ("1-2 1-3 2-4", r#"move 3: "2-4" comes after the win"#),
        ] {
            assert_eq!(play("abb b aa -", Rule::Pour, solution).unwrap_err(), expected);
        }
    }
}
