//! Sets that can be joined: union-find, with path halving.
//!
//! ```text
//!   0 <- 1 <- 4      2 <- 3      Each member points towards the root of its set, which is its
//!                                least member. Joining points one root at the other.
//! ```

pub(crate) struct UnionFind {
    parents: Vec<u32>,
}

impl UnionFind {
    /// Each of `0..count` in a set of its own.
    pub(crate) fn new(count: usize) -> UnionFind {
        UnionFind { parents: (0..count as u32).collect() }
    }

    /// The smallest member of the set that contains `member`.
    #[inline]
    pub(crate) fn root(&mut self, mut member: usize) -> usize {
        while self.parents[member] as usize != member {
            // Pointing to the grandparent makes the path shorter for the next call.
            let grandparent = self.parents[self.parents[member] as usize];
            self.parents[member] = grandparent;
            member = grandparent as usize;
        }
        member
    }

    #[inline]
    pub(crate) fn join(&mut self, first: usize, second: usize) {
        let first = self.root(first);
        let second = self.root(second);
        self.parents[first.max(second)] = first.min(second) as u32;
    }

    /// The size of each set whose root `counts`, in the order of the roots. It needs no extra
    /// memory.
    pub(crate) fn sizes(self, counts: impl Fn(usize) -> bool) -> Vec<u32> {
        // A root's entry becomes `ROOT` plus its size. Any other member's entry becomes its root.
        const ROOT: u32 = 1 << 31;
        let mut entries = self.parents;
        for member in 0..entries.len() {
            // A parent is less than its member, so its entry has been changed already.
            let parent = entries[member];
            if parent as usize == member {
                entries[member] = ROOT + u32::from(counts(member));
                continue;
            }
            let above = entries[parent as usize];
            let root = if above >= ROOT { parent } else { above };
            entries[member] = root;
            entries[root as usize] += 1;
        }
        entries.retain(|&entry| entry > ROOT);
        entries.iter_mut().for_each(|entry| *entry -= ROOT);
        entries
    }
}
