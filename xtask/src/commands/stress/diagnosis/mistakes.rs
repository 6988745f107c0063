//! The table of the usual mistakes. `docs/mistakes.md` has a section for each.

use super::tester::Tester;
use super::{cases, reading, sizes, wording, wrong_solvers};
use crate::problems::wrong_solver::WrongSolver;
use anyhow::Result;
use gridcore::maze::dialect::Move;
use Evidence::{Experiment, WrongSolvers};

pub(super) struct Mistake {
    pub(super) name: &'static str,
    pub(super) evidence: Evidence,
    /// What the user must change.
    pub(super) fix: &'static str,
}

pub(super) enum Evidence {
    /// Runs the solution on inputs that are changed in one way. Returns the evidence, if it fits.
    Experiment(fn(&mut Tester) -> Result<Option<String>>),
    /// Takes the statement's moves, and makes the wrong solvers that have this mistake.
    WrongSolvers(fn(&[Move]) -> Vec<WrongSolver>),
}

/// If two mistakes fit, the earlier one is named. So the more specific mistake must come first.
pub(super) const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "one-case",
        evidence: Experiment(cases::only_the_first_is_answered),
        fix: "Put the reading and the search in a loop over all test cases.",
    },
    Mistake {
        name: "no-end",
        evidence: Experiment(cases::goes_on_past_the_end),
        fix: "Stop the loop when the input ends, or when you read the zeros that end it.",
    },
    Mistake {
        name: "wording",
        evidence: Experiment(wording::only_the_text_differs),
        fix: "Copy the text from the statement, and print nothing else.",
    },
    Mistake {
        name: "stale-state",
        evidence: Experiment(cases::each_case_passes_alone),
        fix: "Reset the visited array, the queue and every counter at the start of each test case.",
    },
    Mistake {
        name: "line-breaks",
        evidence: Experiment(reading::passes_without_line_breaks),
        fix:
            "Your program reads a line break as a cell. Read each row as a string, or use \" %c\".",
    },
    Mistake {
        name: "swapped-sizes",
        evidence: Experiment(reading::passes_with_swapped_sizes),
        fix: "Check in the statement whether the number of rows or of columns comes first.",
    },
    Mistake {
        name: "repeated-work",
        evidence: Experiment(sizes::a_room_is_too_much),
        fix: "Mark a cell as visited when you push it, not when you pop it, and never unmark it.",
    },
    Mistake {
        name: "small-array",
        evidence: Experiment(sizes::fails_from_some_size_on),
        fix: "Make every array, and the queue, large enough for the statement's largest board.",
    },
    Mistake {
        name: "off-by-one",
        evidence: WrongSolvers(wrong_solvers::that_miscount),
        fix: "Check whether the statement counts steps (start at 0) or cells (start at 1).",
    },
    Mistake {
        name: "wrong-moves",
        evidence: WrongSolvers(wrong_solvers::with_other_moves),
        fix: "Check your array of moves, and the bounds of the loop over that array.",
    },
    Mistake {
        name: "lost-edge",
        evidence: WrongSolvers(wrong_solvers::that_lose_an_edge),
        fix: "Check each < and <= in the test of whether a cell is on the board.",
    },
    Mistake {
        name: "one-start",
        evidence: WrongSolvers(wrong_solvers::that_know_one_start),
        fix: "Push every start, and every fire, into its queue before the search begins.",
    },
    Mistake {
        name: "fire-tie",
        evidence: WrongSolvers(wrong_solvers::that_beat_the_fire),
        fix: "Move the fire first. Enter a cell only if you arrive strictly before the fire.",
    },
    Mistake {
        name: "tie-order",
        evidence: WrongSolvers(wrong_solvers::in_another_order),
        fix: "Try the directions in the statement's order, and keep the first of equal values.",
    },
    Mistake {
        name: "planted-ignored",
        evidence: WrongSolvers(wrong_solvers::that_ignore_planted_cells),
        fix: "First find the largest value of all neighbours. Then check whether it is planted.",
    },
    Mistake {
        name: "small-state",
        evidence: WrongSolvers(wrong_solvers::that_remember_too_little),
        fix: "Index the visited array by the cell, the top face and one side face.",
    },
    Mistake {
        name: "plain-queue",
        evidence: WrongSolvers(wrong_solvers::with_a_plain_queue),
        fix: "When steps have different costs, use Dijkstra's algorithm with a priority queue.",
    },
    Mistake {
        name: "not-shortest",
        evidence: WrongSolvers(wrong_solvers::that_go_depth_first),
        fix: "DFS does not find the shortest path. Use BFS, with a queue.",
    },
];
