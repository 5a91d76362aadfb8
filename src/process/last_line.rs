//! The last line of a stream of any length, and the last with each of a few tags, in bounded memory.

use std::collections::BTreeMap;
use std::io::{ErrorKind, Read};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

const MAX_BYTES: usize = 4 << 20;
const EXCERPT_CHARS: usize = 300;
/// How long to wait for the end of a stream that a process beyond our reach may be holding open.
const PATIENCE: Duration = Duration::from_secs(2);

/// A line that is not blank, trimmed. It is empty if there was none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Line {
    pub text: String,
    /// Whether it was too long to keep, so that `text` is only its start.
    pub is_cut: bool,
}

impl Line {
    fn new(bytes: &[u8]) -> Self {
        Self { text: String::from_utf8_lossy(bytes).trim().into(), is_cut: bytes.len() > MAX_BYTES }
    }

    /// Short enough for a message.
    pub(crate) fn excerpt(&self) -> String {
        let start: String = self.text.chars().take(EXCERPT_CHARS).collect();
        crate::input::printable(&start) + if start.len() < self.text.len() { "…" } else { "" }
    }
}

/// What is kept of a stream.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Output {
    /// The last line that starts with no tag.
    pub last: Line,
    /// For each tag that has started a line, in any letter case, the rest of the last such line.
    pub tagged: BTreeMap<String, Line>,
    /// Whether one of those came after `last`.
    pub ends_with_tag: bool,
}

/// Reads a stream on a thread of its own, so that the writer never waits.
pub(super) struct TailReader {
    tail: Arc<Mutex<Tail>>,
    reader: JoinHandle<()>,
}

impl TailReader {
    pub fn start(mut stream: impl Read + Send + 'static, tags: &[String]) -> Self {
        let tail = Arc::new(Mutex::new(Tail { tags: tags.into(), ..Tail::default() }));
        let shared = tail.clone();
        let reader = thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            loop {
                match stream.read(&mut buffer) {
                    Ok(count @ 1..) => lock(&shared).extend(&buffer[..count]),
                    Err(error) if error.kind() == ErrorKind::Interrupted => {}
                    _ => break,
                }
            }
        });
        Self { tail, reader }
    }

    /// Of the lines that have been ended so far.
    pub fn so_far(&self) -> Output {
        let Tail { ended, tagged, ends_with_tag, .. } = &*lock(&self.tail);
        Output { last: Line::new(ended), tagged: tagged.clone(), ends_with_tag: *ends_with_tag }
    }

    /// Whether every writer has closed the stream.
    pub fn is_closed(&self) -> bool {
        self.reader.is_finished()
    }

    /// Of the whole stream, whose last line needs no line end.
    pub fn finish(self) -> Output {
        let start = Instant::now();
        while !self.is_closed() && start.elapsed() < PATIENCE {
            thread::sleep(Duration::from_micros(200));
        }
        lock(&self.tail).extend(b"\n");
        self.so_far()
    }
}

fn lock(tail: &Mutex<Tail>) -> MutexGuard<'_, Tail> {
    tail.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A line that is longer than the limit keeps one byte more than that.
#[derive(Default)]
struct Tail {
    ended: Vec<u8>,
    open: Vec<u8>,
    tags: Vec<String>,
    tagged: BTreeMap<String, Line>,
    ends_with_tag: bool,
}

impl Tail {
    fn extend(&mut self, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            let room = MAX_BYTES + 1 - self.open.len();
            self.open.extend_from_slice(&piece[..piece.len().min(room)]);
            if piece.ends_with(b"\n") {
                self.end_line();
            }
        }
    }

    fn end_line(&mut self) {
        let line = self.open.trim_ascii();
        let starts_it =
            |tag: &&String| line.get(..tag.len()).is_some_and(|it| it.eq_ignore_ascii_case(tag.as_bytes()));
        if let Some(tag) = self.tags.iter().find(starts_it) {
            self.tagged.insert(tag.clone(), Line::new(&line[tag.len()..]));
            self.ends_with_tag = true;
        } else if !line.is_empty() {
            std::mem::swap(&mut self.ended, &mut self.open);
            self.ends_with_tag = false;
        }
        self.open.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_counts_once_it_has_ended_however_it_arrives() {
        let mut tail = Tail::default();
        for (piece, last) in [("one\ntw", "one"), ("o", "one"), ("\r\n \n\n", "two"), ("a\nb\n", "b")] {
            tail.extend(piece.as_bytes());
            assert_eq!(Line::new(&tail.ended), Line { text: last.into(), is_cut: false });
        }
    }

    #[test]
    fn an_endless_line_is_cut_and_marked() {
        let line = TailReader::start(std::io::repeat(b'x').take(3 * MAX_BYTES as u64), &[]).finish().last;
        assert_eq!((line.text.len(), line.is_cut), (MAX_BYTES + 1, true));
    }
}
