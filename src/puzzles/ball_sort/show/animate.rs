//! Frames for the replay pages.

use serde_json::json;

use crate::puzzles::Animation;
use crate::puzzles::ball_sort::rules::level::{Level, Rule};
use crate::puzzles::ball_sort::rules::replay::{Game, moves};

pub(crate) fn animate(level: &Level, rule: Rule, solution: &str) -> Animation {
    let mut game = Game::new(level, rule);
    let start = json!({"capacity": level.capacity, "colours": level.colours, "tubes": level.tubes});
    let step = |text: String| game.play(&text).ok().map(|_| (text, json!({"tubes": game.tubes()})));
    Animation::new("ball-sort", start, moves(solution).into_iter().map_while(step))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_follow_the_rule_of_the_domain() {
        let second = |rule| animate(&Level::from_letters(3, "abb b aa"), rule, "1-2").frames.remove(1);
        assert_eq!(second(Rule::Pour), json!({"tubes": [[0], [1, 1, 1], [0, 0]]}));
        assert_eq!(second(Rule::Single), json!({"tubes": [[0, 1], [1, 1], [0, 0]]}));
    }
}
