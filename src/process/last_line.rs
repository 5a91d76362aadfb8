//! The last line of a stream of any length, in bounded memory.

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
    /// Short enough for a message.
    pub(crate) fn excerpt(&self) -> String {
        let start: String = self.text.chars().take(EXCERPT_CHARS).collect();
        crate::input::printable(&start) + if start.len() < self.text.len() { "…" } else { "" }
    }
}

/// Reads a stream on a thread of its own, so that the writer never waits.
pub(super) struct TailReader {
    tail: Arc<Mutex<Tail>>,
    reader: JoinHandle<()>,
}

impl TailReader {
    pub fn start(mut stream: impl Read + Send + 'static) -> Self {
        let tail = Arc::new(Mutex::new(Tail::default()));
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

    /// The last line that has been ended so far.
    pub fn so_far(&self) -> Line {
        lock(&self.tail).last()
    }

    /// Whether every writer has closed the stream.
    pub fn is_closed(&self) -> bool {
        self.reader.is_finished()
    }

    /// The last line of the whole stream, which needs no line end.
    pub fn finish(self) -> Line {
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

/// Each holds one byte more than the limit if its line is longer.
#[derive(Default)]
struct Tail {
    ended: Vec<u8>,
    open: Vec<u8>,
}

impl Tail {
    fn extend(&mut self, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            let room = MAX_BYTES + 1 - self.open.len();
            self.open.extend_from_slice(&piece[..piece.len().min(room)]);
            if piece.ends_with(b"\n") {
                if !self.open.trim_ascii().is_empty() {
                    std::mem::swap(&mut self.ended, &mut self.open);
                }
                self.open.clear();
            }
        }
    }

    fn last(&self) -> Line {
        Line {
            text: String::from_utf8_lossy(&self.ended).trim().into(),
            is_cut: self.ended.len() > MAX_BYTES,
        }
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
            assert_eq!(tail.last(), Line { text: last.into(), is_cut: false });
        }
    }

    #[test]
    fn an_endless_line_is_cut_and_marked() {
        let line = TailReader::start(std::io::repeat(b'x').take(3 * MAX_BYTES as u64)).finish();
        assert_eq!((line.text.len(), line.is_cut), (MAX_BYTES + 1, true));
    }
}
