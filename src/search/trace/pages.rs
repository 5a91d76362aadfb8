//! An array that may be larger than the memory that it is given.

use std::io::{self, Read, Seek, SeekFrom, Write};

use crate::search::Word;

/// An empty temporary file, or a buffer in its place.
pub(crate) trait Scratch: Read + Write + Seek + Send {}

impl<T: Read + Write + Seek + Send> Scratch for T {}

/// The records in a page. They are used at random, so larger pages would only make each miss dearer.
const RECORDS: usize = 16;

/// Equally long records, zero at first. Page `p` is held in frame `p % frames`, and lies in the file while
/// another is there. With a frame for each page, the file is never used.
pub(super) struct PagedArray {
    stride: usize,
    words: Vec<Word>,
    frames: Vec<Frame>,
    file: Box<dyn Scratch>,
}

struct Frame {
    page: usize,
    is_changed: bool,
}

impl PagedArray {
    /// For `len` records of `stride` words, in `memory` bytes or one page, whichever is more.
    pub fn new(len: usize, stride: usize, memory: usize, mut file: Box<dyn Scratch>) -> io::Result<Self> {
        let (pages, page_bytes) = (len.div_ceil(RECORDS), RECORDS * stride * size_of::<Word>());
        let frames = (memory / (page_bytes + size_of::<Frame>())).min(pages).max(1);
        if frames < pages {
            // So that a page that was never written reads as zeros.
            file.seek(SeekFrom::Start(pages as u64 * page_bytes as u64))?;
            file.write_all(&[0])?;
        }
        let words = vec![0; frames * RECORDS * stride];
        let frames = (0..frames).map(|page| Frame { page, is_changed: false }).collect();
        Ok(Self { stride, words, frames, file })
    }

    pub fn get(&mut self, index: usize) -> io::Result<&[Word]> {
        self.fetch(index, false).map(|record| &*record)
    }

    pub fn get_mut(&mut self, index: usize) -> io::Result<&mut [Word]> {
        self.fetch(index, true)
    }

    fn fetch(&mut self, index: usize, will_change: bool) -> io::Result<&mut [Word]> {
        let (page, page_words) = (index / RECORDS, RECORDS * self.stride);
        let place = page % self.frames.len();
        let (frame, words) = (&mut self.frames[place], &mut self.words[place * page_words..][..page_words]);
        if frame.page != page {
            let start = |page: usize| SeekFrom::Start(page as u64 * (page_words * size_of::<Word>()) as u64);
            if frame.is_changed {
                self.file.seek(start(frame.page))?;
                self.file.write_all(bytemuck::cast_slice(words))?;
            }
            self.file.seek(start(page))?;
            self.file.read_exact(bytemuck::cast_slice_mut(words))?;
            *frame = Frame { page, is_changed: false };
        }
        frame.is_changed |= will_change;
        Ok(&mut words[index % RECORDS * self.stride..][..self.stride])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn records_keep_their_values_in_any_amount_of_memory() {
        for memory in [0, 1000, usize::MAX] {
            let mut array = PagedArray::new(1000, 3, memory, Box::new(io::Cursor::new(Vec::new()))).unwrap();
            assert!(size_of_val(&array.words[..]) <= memory.max(RECORDS * 12));
            let scattered = (0..1000).map(|turn| turn * 377 % 1000);
            for index in scattered.clone().filter(|index| index % 2 == 1) {
                array.get_mut(index).unwrap().fill(index as Word);
            }
            for index in scattered {
                assert_eq!(array.get(index).unwrap(), [(index % 2 * index) as Word; 3]);
            }
        }
    }
}
