//! The table of the usual mistakes. `docs/mistakes.md` has a section for each.

use super::tester::Tester;
use super::{cases, large_boards, reading, rooms, wording, wrong_solvers};
use crate::problems::wrong_solver::WrongSolver;
use crate::problems::Algorithm::{self, Bfs, Dijkstra, FloodFill, Walk};
use anyhow::Result;
use gridcore::maze::dialect::Move;
use Evidence::{Experiment, WrongSolvers};

pub(super) struct Mistake {
    pub(super) name: &'static str,
    pub(super) evidence: Evidence,
    /// What the user must change, in a problem that needs this algorithm.
    pub(super) fix: fn(Algorithm) -> &'static str,
}

const CHECK_THE_BOUNDS: &str =
    "Check each < and <= in your loops over the board, and in the test of whether a cell is on it.";
const USE_DIJKSTRA: &str =
    "When steps have different costs, use Dijkstra's algorithm with a priority queue.";

pub(super) enum Evidence {
    /// Changes the input or the output in one way. Returns the evidence if the failure goes away.
    Experiment(fn(&mut Tester) -> Result<Option<String>>),
    /// Takes the statement's moves, and makes the wrong solvers that have this mistake.
    WrongSolvers(fn(&[Move]) -> Vec<WrongSolver>),
}

/// If two mistakes fit, the earlier one is named. So the more specific mistake must come first.
pub(super) const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "one-case",
        evidence: Experiment(cases::only_the_first_is_answered),
        fix: |_| "Put the reading and the search in a loop over all test cases.",
    },
    Mistake {
        name: "no-end",
        evidence: Experiment(cases::goes_on_past_the_end),
        fix: |_| "Stop the loop when the input ends, or when you read the zeros that end it.",
    },
    Mistake {
        name: "wording",
        evidence: Experiment(wording::passes_with_other_words),
        fix: |_| "Copy the text from the statement, and print nothing else.",
    },
    Mistake {
        name: "stale-state",
        evidence: Experiment(cases::each_case_passes_alone),
        fix: |_| "Reset every array, queue and counter at the start of each test case.",
    },
    Mistake {
        name: "line-breaks",
        evidence: Experiment(reading::passes_without_line_breaks),
        fix: |_| {
            "Your program reads a line break as a cell. Read each row as a string, or use \" %c\"."
        },
    },
    Mistake {
        name: "swapped-sizes",
        evidence: Experiment(reading::passes_with_swapped_sizes),
        fix: |_| "Check in the statement whether the number of rows or of columns comes first.",
    },
    Mistake {
        name: "repeated-work",
        evidence: Experiment(rooms::a_room_is_too_much),
        fix: |algorithm| match algorithm {
            Bfs => "Use BFS. Mark a cell as visited when you push it, and never unmark it.",
            Dijkstra => {
                "Use Dijkstra's algorithm. Push a cell only if its new cost is strictly lower than \
                 its best cost so far."
            }
            FloodFill | Walk => {
                "Mark a cell as visited when you first reach it, and never unmark it."
            }
        },
    },
    Mistake {
        name: "small-array",
        evidence: Experiment(large_boards::an_array_is_too_small),
        fix: |_| "Make the array large enough for the statement's largest board.",
    },
    Mistake {
        name: "off-by-one",
        evidence: WrongSolvers(wrong_solvers::that_miscount),
        fix: |_| "Check whether the first cell counts, and so whether to start at 0 or at 1.",
    },
    Mistake {
        name: "wrong-moves",
        evidence: WrongSolvers(wrong_solvers::with_other_moves),
        fix: |algorithm| match algorithm {
            Bfs | Dijkstra => {
                "Check your array of moves, and the loop over that array. If you search from the \
                 goal to the start, check the opposite move."
            }
            FloodFill | Walk => "Check your array of moves, and the loop over that array.",
        },
    },
    Mistake {
        name: "lost-edge",
        evidence: WrongSolvers(wrong_solvers::that_lose_an_edge),
        fix: |_| CHECK_THE_BOUNDS,
    },
    Mistake {
        name: "extra-edge",
        evidence: WrongSolvers(wrong_solvers::with_an_extra_edge),
        fix: |_| CHECK_THE_BOUNDS,
    },
    Mistake {
        name: "one-start",
        evidence: WrongSolvers(wrong_solvers::that_know_one_start),
        fix: |_| "Before the search begins, push every such cell into the queue.",
    },
    Mistake {
        name: "fire-tie",
        evidence: WrongSolvers(wrong_solvers::that_beat_the_fire),
        fix: |_| "Move the fire first. Enter a cell only if you arrive strictly before the fire.",
    },
    Mistake {
        name: "tie-order",
        evidence: WrongSolvers(wrong_solvers::in_another_order),
        fix: |_| "Try the directions in the statement's order, and keep the first of equal values.",
    },
    Mistake {
        name: "planted-ignored",
        evidence: WrongSolvers(wrong_solvers::that_ignore_planted_cells),
        fix: |_| {
            "First find the largest value of all neighbours. Then check whether it is planted."
        },
    },
    Mistake {
        name: "small-state",
        evidence: WrongSolvers(wrong_solvers::that_remember_too_little),
        fix: |_| "Index the visited array by the cell, the top face and one side face.",
    },
    Mistake {
        name: "plain-queue",
        evidence: WrongSolvers(wrong_solvers::with_a_plain_queue),
        fix: |_| USE_DIJKSTRA,
    },
    Mistake {
        name: "not-shortest",
        evidence: WrongSolvers(wrong_solvers::that_go_depth_first),
        fix: |algorithm| match algorithm {
            Dijkstra => USE_DIJKSTRA,
            _ => "DFS does not find the shortest path. Use BFS, with a queue.",
        },
    },
];
