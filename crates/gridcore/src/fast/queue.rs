//! A queue as a vector and two cursors, with a branch-free push.
//!
//! ```text
//! [ popped ... | waiting ... | spare ... ]
//!                ^ head        ^ tail
//! ```
//!
//! On a random board, the processor cannot predict whether a cell is new, and a wrong prediction
//! costs more than a push. So every item is written at the tail, but the tail moves forward only if
//! the item is wanted.

/// Items can be popped from both ends, so this is also a stack.
#[derive(Default)]
pub(crate) struct Queue<T> {
    items: Vec<T>,
    head: usize,
    tail: usize,
}

impl<T: Copy + Default> Queue<T> {
    /// An empty queue that takes over this queue's memory. The compiler can keep the cursors of a
    /// local variable in registers.
    pub(crate) fn fresh(&mut self) -> Self {
        Queue { items: std::mem::take(&mut self.items), head: 0, tail: 0 }
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.head == self.tail
    }

    #[inline]
    pub(crate) fn push(&mut self, item: T) {
        self.push_if(true, item);
    }

    #[inline]
    pub(crate) fn push_if(&mut self, wanted: bool, item: T) {
        if self.tail >= self.items.len() {
            self.items = with_room(std::mem::take(&mut self.items), self.head);
            self.tail -= self.head;
            self.head = 0;
        }
        self.items[self.tail] = item;
        self.tail += usize::from(wanted);
    }

    #[inline]
    pub(crate) fn pop_oldest(&mut self) -> Option<T> {
        (!self.is_empty()).then(|| {
            self.head += 1;
            self.items[self.head - 1]
        })
    }

    #[inline]
    pub(crate) fn pop_newest(&mut self) -> Option<T> {
        (!self.is_empty()).then(|| {
            self.tail -= 1;
            self.items[self.tail]
        })
    }
}

/// Removes the popped items, which keeps the queue in the cache. The vector grows only if that
/// frees too little room.
#[cold]
fn with_room<T: Copy + Default>(mut items: Vec<T>, popped: usize) -> Vec<T> {
    items.copy_within(popped.., 0);
    if popped <= items.len() / 2 {
        items.resize(items.len() * 3 / 2 + 1024, T::default());
    }
    items
}
