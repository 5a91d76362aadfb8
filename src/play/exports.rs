//! What the module exports, for `scripts/play/worker.js`: it writes a request into [`buffer`], calls [`answer`], and
//! reads the reply from the same buffer.

// SAFETY: an export and a custom section have no other form. The attributes are sound as long as no other symbol
// or section has these names, and the module is linked from this crate alone.
#![allow(unsafe_code)]

use std::cell::RefCell;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::{Call, VERSION, answerer};
use crate::Registry;
use crate::puzzles::ball_sort::BallSort;
use crate::puzzles::sudoku::Sudoku;
use crate::puzzles::tic_tac_go::TicTacGo;
use crate::strategies::{Curious, Diving, First, Greedy, Shortest, WeightedAStar};

#[used]
#[unsafe(link_section = "searchlab")]
static STAMP: [u8; VERSION.len()] = *VERSION.as_bytes().first_chunk().unwrap();

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    /// Only what the games call, so that the linker drops the rest.
    static REGISTRY: Registry = Registry::empty()
        .strategy::<First>()
        .strategy::<Shortest>()
        .strategy::<Greedy>()
        .strategy::<WeightedAStar>()
        .strategy::<Curious>()
        .strategy::<Diving>()
        .puzzle(Sudoku)
        .puzzle(TicTacGo::default())
        .puzzle(BallSort::POUR)
        .puzzle(BallSort::SINGLE);
}

/// What the server would get at `/api/GAME/ACTION`, and the date, which a module cannot know.
#[derive(Deserialize)]
struct Request {
    game: String,
    action: String,
    body: Box<RawValue>,
    today: u64,
}

/// Gives the buffer this length, and returns its address.
#[unsafe(export_name = "searchlab_buffer")]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Puts the reply in the place of the request, and returns its length.
#[unsafe(export_name = "searchlab_answer")]
extern "C" fn answer() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        let reply = reply(buffer).unwrap_or_else(|cause| json!({"error": format!("{cause:#}")}));
        *buffer = reply.to_string().into_bytes();
        buffer.len()
    })
}

fn reply(request: &[u8]) -> Result<Value> {
    let Request { game, action, body, today } = serde_json::from_slice(request)?;
    let answer = answerer(&game).context("there is no such game")?;
    let call = Call::read(&action, body.get().as_bytes(), today).context("there is no such action")??;
    REGISTRY.with(|registry| answer(registry, call))
}
