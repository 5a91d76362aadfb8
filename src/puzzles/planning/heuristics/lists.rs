//! Many short lists of numbers in one piece of memory.

use std::ops::Index;

pub(super) struct Lists {
    /// Where each begins, and where the last ends.
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl Lists {
    pub fn new() -> Self {
        Self { starts: vec![0], items: Vec::new() }
    }

    pub fn push(&mut self, items: impl IntoIterator<Item = u32>) {
        self.items.extend(items);
        self.starts.push(self.items.len() as u32);
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[u32]> {
        (0..self.starts.len() as u32 - 1).map(|list| &self[list])
    }

    /// For each number below `count`, the lists that hold it.
    pub fn inverted(&self, count: usize) -> Self {
        let mut starts = vec![0; count + 2];
        self.items.iter().for_each(|&item| starts[item as usize + 2] += 1);
        (1..starts.len()).for_each(|place| starts[place] += starts[place - 1]);
        let mut items = vec![0; self.items.len()];
        for (list, held) in (0..).zip(self.iter()) {
            for &item in held {
                let next = &mut starts[item as usize + 1];
                items[*next as usize] = list;
                *next += 1;
            }
        }
        starts.pop();
        Self { starts, items }
    }
}

impl Index<u32> for Lists {
    type Output = [u32];

    #[inline(always)]
    fn index(&self, list: u32) -> &[u32] {
        &self.items[self.starts[list as usize] as usize..self.starts[list as usize + 1] as usize]
    }
}
