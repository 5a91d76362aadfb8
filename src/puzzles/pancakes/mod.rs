//! The pancake puzzle: sort a stack by turning over its top.

mod cursor;
mod domain;
mod draw;
mod gaps;
mod generate;
mod packing;
mod parse;
mod replay;
mod samples;
mod stack;
#[cfg(test)]
mod tests;

pub use stack::{Position, Stack};

use super::{Capabilities, Puzzle, Rejection};
use crate::input::{self, InputError, Record, Source};
use crate::options::OptionError;
use crate::search::{Cost, Limit, Meter, Options, Space};
use gaps::Ignored;

pub(crate) struct Pancakes;

impl Puzzle for Pancakes {
    type Instance = Stack;
    type Settings = Ignored;

    fn name(&self) -> &str {
        "pancakes"
    }

    fn summary(&self) -> &str {
        "Flip the top of a stack until the pancakes are in order of size"
    }

    fn parse(&self, source: &Source) -> Result<Vec<Record<Stack>>, InputError> {
        input::collect(source, parse::read_each)
    }

    fn configure(&self, options: &mut Options) -> Result<Ignored, OptionError> {
        Ignored::read(options)
    }

    fn space(&self, stack: &Stack, &ignored: &Ignored, _meter: &Meter) -> Result<Space, Limit> {
        Ok(domain::forward(stack, ignored))
    }

    fn replay(&self, stack: &Stack, solution: &str) -> Result<Cost, Rejection> {
        replay::replay(stack, solution)
    }

    fn samples(&self) -> Vec<(String, Option<Cost>)> {
        samples::samples()
    }

    fn capabilities(&self) -> Capabilities<Stack, Ignored> {
        Capabilities::<Stack, Ignored>::default()
            .recognition(parse::recognises)
            .resemblance(parse::resemblance, r#"{"stack": [3, 1, 2]}"#)
            .streaming(parse::read_each)
            .packing(Stack::pack, Stack::unpack)
            .export(|stack, id| vec![("instance", stack.to_json(id) + "\n")])
            .generator(generate::generate)
            .reversal(|stack, &ignored, _| Ok(domain::backward(stack, ignored)))
            // The gaps lead almost straight to a goal. Novelty draws a search off that way, and the shortener gains nothing.
            .preset("first(members=[wastar(weight=2)], improve=false)")
            .preset("shortest(members=[wastar(weight=2)], improve=false)")
            .drawing(|stack| draw::draw(&stack.as_written()))
            .solution_drawing(draw::draw_solution)
            .attributes(|stack| ["size", "pieces"].map(|name| (name, stack.sizes().len() as f64)).into())
    }
}
