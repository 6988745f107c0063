//! How much a run without a failure has shown.

use crate::problems::boards::{show_extent, Board, Extent};
use gridcore::tools::words::counted;
use itertools::Itertools;
use std::time::{Duration, Instant};

/// Fewer random cases miss even common mistakes.
const ENOUGH_CASES: usize = 200;
const USUAL_LIMIT: Duration = Duration::from_secs(1);

pub(super) struct Coverage {
    pub(super) cases: usize,
    corners: Vec<&'static str>,
    largest: Extent,
    /// The longest run, and the size of its first case.
    slowest: (Duration, Extent),
    began: Instant,
}

impl Coverage {
    pub(super) fn new() -> Coverage {
        Coverage {
            cases: 0,
            corners: Vec::new(),
            largest: [0; 3],
            slowest: Default::default(),
            began: Instant::now(),
        }
    }

    /// Counts a file that agreed in `time`.
    pub(super) fn add(&mut self, corner: Option<&'static str>, boards: &[Board], time: Duration) {
        self.cases += boards.len();
        self.corners.extend(corner);
        for board in boards {
            if board.cells.len() > self.largest.iter().product() {
                self.largest = board.extent;
            }
            self.slowest = self.slowest.max((time, board.extent));
        }
    }

    pub(super) fn summary(&self, sanitized: bool) -> String {
        format!(
            "No difference: {} agreed in {:.1?}{}, the largest of {}.\n\
             EdgeCase cases: {}.\n\
             The slowest run took {:.2} s, on {}.",
            counted(self.cases, "case"),
            self.began.elapsed(),
            if sanitized { ", under sanitizers too" } else { "" },
            show_extent(self.largest),
            self.corners.iter().unique().join("; "),
            self.slowest.0.as_secs_f64(),
            show_extent(self.slowest.1),
        )
    }

    pub(super) fn warnings(&self) -> Vec<String> {
        let random = self.cases - self.corners.len();
        let little = format!(
            "only {} beside the corners, which shows little; raise --seconds",
            counted(random, "random case")
        );
        let slow = format!("the slowest run is past a judge's usual limit of {USUAL_LIMIT:?}");
        let warnings = [(random < ENOUGH_CASES, little), (self.slowest.0 > USUAL_LIMIT, slow)];
        warnings.into_iter().filter_map(|(applies, warning)| applies.then_some(warning)).collect()
    }
}
