//! The table of the usual mistakes. `docs/mistakes.md` has a section for each.

use super::tester::Tester;
use super::{cases, reading, sizes, wording, wrong_solvers};
use crate::problems::twin::Twin;
use anyhow::Result;
use gridcore::maze::dialect::Move;
use Evidence::{Experiment, WrongSolvers};

pub(super) struct Mistake {
    pub(super) name: &'static str,
    pub(super) evidence: Evidence,
    /// What to change.
    pub(super) fix: &'static str,
}

pub(super) enum Evidence {
    /// Runs the solution on inputs that are changed in one way. It says what it saw, if that fits.
    Experiment(fn(&mut Tester) -> Result<Option<String>>),
    /// Makes the twins that have the mistake, from the statement's moves.
    WrongSolvers(fn(&[Move]) -> Vec<Twin>),
}

/// If two fit, the earlier is named. So one that predicts more exactly must stand first.
pub(super) const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "one-case",
        evidence: Experiment(cases::only_the_first_is_answered),
        fix: "Put the reading and the search in a loop over all cases.",
    },
    Mistake {
        name: "no-end",
        evidence: Experiment(cases::goes_on_past_the_end),
        fix: "Leave the loop as soon as the input ends, or the closing zeros are read.",
    },
    Mistake {
        name: "wording",
        evidence: Experiment(wording::only_the_text_differs),
        fix: "Copy the text from the statement, and print nothing else.",
    },
    Mistake {
        name: "stale-state",
        evidence: Experiment(cases::each_case_passes_alone),
        fix: "Reset the visited array, the queue and every counter at the start of each case.",
    },
    Mistake {
        name: "line-breaks",
        evidence: Experiment(reading::passes_without_line_breaks),
        fix: "It reads a line break as a cell. Read each row as one word, or skip blanks before a cell.",
    },
    Mistake {
        name: "swapped-sizes",
        evidence: Experiment(reading::passes_with_swapped_sizes),
        fix: "Look up whether the rows or the columns come first, and read them in that order.",
    },
    Mistake {
        name: "repeated-work",
        evidence: Experiment(sizes::a_room_is_too_much),
        fix: "Mark a cell when it enters the queue, not when it leaves, and never unmark it.",
    },
    Mistake {
        name: "small-array",
        evidence: Experiment(sizes::fails_from_some_size_on),
        fix: "Make every array, and the queue, large enough for the statement's largest board.",
    },
    Mistake {
        name: "off-by-one",
        evidence: WrongSolvers(wrong_solvers::that_miscount),
        fix: "Look up whether steps or cells are counted, and start the count from that.",
    },
    Mistake {
        name: "wrong-moves",
        evidence: WrongSolvers(wrong_solvers::with_other_moves),
        fix: "Check your table of moves, and how far the loop over it runs.",
    },
    Mistake {
        name: "lost-edge",
        evidence: WrongSolvers(wrong_solvers::that_lose_an_edge),
        fix: "Check < against <= where you test whether a cell is on the board.",
    },
    Mistake {
        name: "one-start",
        evidence: WrongSolvers(wrong_solvers::that_know_one_start),
        fix: "There may be several: put all of them into the queue before the search begins.",
    },
    Mistake {
        name: "fire-tie",
        evidence: WrongSolvers(wrong_solvers::that_beat_the_fire),
        fix: "Let the fire move first: enter a cell only if you are there strictly before it.",
    },
    Mistake {
        name: "tie-order",
        evidence: WrongSolvers(wrong_solvers::in_another_order),
        fix: "Try the directions in the statement's order, and keep the first of equal values.",
    },
    Mistake {
        name: "planted-ignored",
        evidence: WrongSolvers(wrong_solvers::that_ignore_planted_cells),
        fix: "Find the largest among all neighbours first, and only then ask whether it is planted.",
    },
    Mistake {
        name: "small-state",
        evidence: WrongSolvers(wrong_solvers::that_remember_too_little),
        fix: "A state is the cell and the whole orientation: remember the top face and one side face.",
    },
    Mistake {
        name: "plain-queue",
        evidence: WrongSolvers(wrong_solvers::with_a_plain_queue),
        fix: "Where cells differ in cost, use a priority queue.",
    },
    Mistake {
        name: "not-shortest",
        evidence: WrongSolvers(wrong_solvers::that_go_depth_first),
        fix: "A depth-first search does not find the shortest route. Search breadth first, with a queue.",
    },
];
