//! The generator's flags.

use std::iter;

use super::difficulty::{DIFFICULTIES, Difficulty};
use super::outline::Size;
use crate::options::OptionError;
use crate::puzzles::tic_tac_go::rules::board::SIDE;
use crate::search::Options;

/// With fewer cells than this for each O, the Os are nearly in line wherever they stand.
const CELLS_PER_O: usize = 4;

/// The boards that a user asked for.
pub(super) struct Request {
    pub size: Option<Size>,
    pub os: usize,
    /// To draw from; one that is listed twice is twice as likely.
    pub difficulties: Vec<&'static Difficulty>,
}

impl Request {
    pub fn read(options: &mut Options) -> Result<Self, OptionError> {
        let named = DIFFICULTIES.iter().map(|level| (level.name, level.summary, Some(level)));
        let choices: Vec<_> =
            named.chain([("mixed", "From trivial to hard, most in between", None)]).collect();
        let difficulty = options.choice("difficulty", "mixed", &choices, "How hard the boards are")?;
        let width =
            options.number("width", 0, 0..=*SIDE.end(), "The columns, at least 3; 0 is `height`, or any")?;
        let height =
            options.number("height", 0, 0..=*SIDE.end(), "The rows, at least 3; 0 is `width`, or any")?;
        let os = options.number("os", 2, 2..=6, "The Os besides the player")?;

        for (name, side) in [("width", width), ("height", height)] {
            if side != 0 && !SIDE.contains(&side) {
                return Err(OptionError::new(format!(
                    "`{name}` is {side}; a board is 3 to 8 cells each way"
                )));
            }
        }
        let size = match (width, height) {
            (0, 0) => None,
            (side, 0) | (0, side) => Some((side, side)),
            size => Some(size),
        };
        let (width, height) = size.unwrap_or((*SIDE.end(), *SIDE.end()));
        let require = |least: usize, what: &str, remedy: &str| {
            let cause = format!("{what} need {least} cells, and {width}x{height} has {}", width * height);
            let error = OptionError::new(format!("{cause}; raise `width` or `height`, or lower `{remedy}`"));
            if width * height < least { Err(error) } else { Ok(()) }
        };
        require(CELLS_PER_O * os, &format!("{os} Os"), "os")?;
        let difficulties = match difficulty {
            Some(level) => {
                require(level.least_cells, &format!("{} boards", level.name), "difficulty")?;
                vec![level]
            }
            None => (DIFFICULTIES.iter().filter(|level| level.least_cells <= width * height))
                .flat_map(|level| iter::repeat_n(level, level.share))
                .collect(),
        };
        Ok(Self { size, os, difficulties })
    }
}
