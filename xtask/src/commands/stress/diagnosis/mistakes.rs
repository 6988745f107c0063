//! The table of the usual mistakes. `docs/mistakes.md` has a section for each.

use super::lab::Lab;
use super::{cases, reading, sizes, twins, wording};
use crate::problems::twin::Twin;
use anyhow::Result;
use gridcore::maze::dialect::Move;
use Evidence::{Experiment, Twins};

pub(super) struct Mistake {
    pub(super) name: &'static str,
    pub(super) evidence: Evidence,
    /// What to change.
    pub(super) remedy: &'static str,
}

pub(super) enum Evidence {
    /// Runs the solution on inputs that are changed in one way. It says what it saw, if that fits.
    Experiment(fn(&mut Lab) -> Result<Option<String>>),
    /// Makes the twins that have the mistake, from the statement's moves.
    Twins(fn(&[Move]) -> Vec<Twin>),
}

/// If two fit, the earlier is named. So one that predicts more exactly must stand first.
pub(super) const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "one-case",
        evidence: Experiment(cases::only_the_first_is_answered),
        remedy: "Put the reading and the search in a loop over all cases.",
    },
    Mistake {
        name: "no-end",
        evidence: Experiment(cases::goes_on_past_the_end),
        remedy: "Leave the loop as soon as the input ends, or the closing zeros are read.",
    },
    Mistake {
        name: "wording",
        evidence: Experiment(wording::only_the_text_differs),
        remedy: "Copy the text from the statement, and print nothing else.",
    },
    Mistake {
        name: "stale-state",
        evidence: Experiment(cases::each_case_passes_alone),
        remedy: "Reset the visited array, the queue and every counter at the start of each case.",
    },
    Mistake {
        name: "line-breaks",
        evidence: Experiment(reading::passes_without_line_breaks),
        remedy: "It reads a line break as a cell. Read each row as one word, or skip blanks before a cell.",
    },
    Mistake {
        name: "swapped-sizes",
        evidence: Experiment(reading::passes_with_swapped_sizes),
        remedy: "Look up whether the rows or the columns come first, and read them in that order.",
    },
    Mistake {
        name: "repeated-work",
        evidence: Experiment(sizes::a_room_is_too_much),
        remedy: "Mark a cell when it enters the queue, not when it leaves, and never unmark it.",
    },
    Mistake {
        name: "small-array",
        evidence: Experiment(sizes::fails_from_some_size_on),
        remedy: "Make every array, and the queue, large enough for the statement's largest board.",
    },
    Mistake {
        name: "off-by-one",
        evidence: Twins(twins::that_miscount),
        remedy: "Look up whether steps or cells are counted, and start the count from that.",
    },
    Mistake {
        name: "wrong-moves",
        evidence: Twins(twins::with_other_moves),
        remedy: "Check your table of moves, and how far the loop over it runs.",
    },
    Mistake {
        name: "lost-edge",
        evidence: Twins(twins::that_lose_an_edge),
        remedy: "Check < against <= where you test whether a cell is on the board.",
    },
    Mistake {
        name: "one-start",
        evidence: Twins(twins::that_know_one_start),
        remedy: "There may be several: put all of them into the queue before the search begins.",
    },
    Mistake {
        name: "fire-tie",
        evidence: Twins(twins::that_beat_the_fire),
        remedy: "Let the fire move first: enter a cell only if you are there strictly before it.",
    },
    Mistake {
        name: "tie-order",
        evidence: Twins(twins::in_another_order),
        remedy: "Try the directions in the statement's order, and keep the first of equal values.",
    },
    Mistake {
        name: "planted-ignored",
        evidence: Twins(twins::that_ignore_planted_cells),
        remedy: "Find the largest among all neighbours first, and only then ask whether it is planted.",
    },
    Mistake {
        name: "small-state",
        evidence: Twins(twins::that_remember_too_little),
        remedy: "A state is the cell and the whole orientation: remember the top face and one side face.",
    },
    Mistake {
        name: "plain-queue",
        evidence: Twins(twins::with_a_plain_queue),
        remedy: "Where cells differ in cost, use a priority queue.",
    },
    Mistake {
        name: "not-shortest",
        evidence: Twins(twins::that_go_depth_first),
        remedy: "A depth-first search does not find the shortest route. Search breadth first, with a queue.",
    },
];
