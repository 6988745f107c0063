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

    /// The least member of the set that holds `member`.
    #[inline]
    pub(crate) fn root(&mut self, mut member: usize) -> usize {
        while self.parents[member] as usize != member {
            // Skipping a generation shortens the way for the next time.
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
}
