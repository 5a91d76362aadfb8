//! Many first-in first-out queues of nodes in one arena.

use crate::search::{Arena, Limit, Meter, Node};

/// A queue is a chain of cache lines. The last word of each is the number of the next.
const LINE: usize = 16;
const LINK: usize = LINE - 1;

/// Places in the lines, counted in words. An empty queue owns no line.
#[derive(Clone, Copy, Default)]
pub(super) struct Queue {
    head: usize,
    tail: usize,
}

impl Queue {
    #[inline]
    pub fn is_empty(self) -> bool {
        self.head == self.tail
    }
}

pub(super) struct Queues {
    lines: Arena,
    /// The first of a chain of lines that are free again.
    free: Option<u32>,
}

impl Queues {
    pub fn new(meter: &Meter) -> Self {
        Self { lines: Arena::new(LINE, meter), free: None }
    }

    #[inline(always)]
    pub fn push(&mut self, queue: &mut Queue, node: Node) -> Result<(), Limit> {
        if queue.is_empty() {
            let first = self.take_line()? as usize * LINE;
            *queue = Queue { head: first, tail: first };
        } else if queue.tail % LINE == LINK {
            let next = self.take_line()?;
            self.lines.get_mut(queue.tail / LINE)[LINK] = next;
            queue.tail = next as usize * LINE;
        }
        self.lines.get_mut(queue.tail / LINE)[queue.tail % LINE] = node.0;
        queue.tail += 1;
        Ok(())
    }

    /// The queue must not be empty.
    #[inline(always)]
    pub fn pop(&mut self, queue: &mut Queue) -> Node {
        let number = queue.head / LINE;
        let line = self.lines.get_mut(number);
        let node = Node(line[queue.head % LINE]);
        queue.head += 1;
        if queue.is_empty() || queue.head % LINE == LINK {
            if !queue.is_empty() {
                queue.head = line[LINK] as usize * LINE;
            }
            // The last free line links to itself.
            line[LINK] = self.free.replace(number as u32).unwrap_or(number as u32);
        }
        node
    }

    #[inline]
    pub fn first(&self, queue: Queue) -> Option<Node> {
        (!queue.is_empty()).then(|| Node(self.lines.get(queue.head / LINE)[queue.head % LINE]))
    }

    pub fn bytes(&self) -> usize {
        self.lines.len() * size_of::<[u32; LINE]>()
    }

    fn take_line(&mut self) -> Result<u32, Limit> {
        let Some(number) = self.free else { return Ok(self.lines.push()? as u32) };
        self.free = Some(self.lines.get(number as usize)[LINK]).filter(|&next| next != number);
        Ok(number)
    }
}
