//! How much a run without a failure has shown.

use crate::problems::boards::{show_extent, Extent, TestBoard};
use gridcore::tools::words::counted;
use itertools::Itertools;
use std::time::Duration;

/// Fewer random cases miss even common mistakes.
const ENOUGH_CASES: usize = 200;
const USUAL_LIMIT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Coverage {
    pub(super) cases: usize,
    /// The files on which only the routes differed, under rules that we do not know.
    pub(super) other_routes: usize,
    random_cases: usize,
    edge_cases: Vec<&'static str>,
    largest: Extent,
    /// The longest run, and the size of its first case.
    slowest: (Duration, Extent),
}

impl Coverage {
    /// Counts a file that agreed in `time`.
    pub(super) fn add(
        &mut self,
        edge_case: Option<&'static str>,
        boards: &[TestBoard],
        time: Duration,
    ) {
        self.cases += boards.len();
        self.random_cases += if edge_case.is_none() { boards.len() } else { 0 };
        self.edge_cases.extend(edge_case);
        for board in boards {
            if board.cells.len() > self.largest.iter().product() {
                self.largest = board.extent;
            }
            self.slowest = self.slowest.max((time, board.extent));
        }
    }

    pub(super) fn summary(&self, elapsed: Duration, sanitized: bool) -> String {
        format!(
            "No difference: {} agreed in {elapsed:.1?}{}, the largest of {}.\n\
             Edge cases: {}.\n\
             The slowest run took {:.2} s, on {}.",
            counted(self.cases, "case"),
            if sanitized { ", under sanitizers too" } else { "" },
            show_extent(self.largest),
            self.edge_cases.iter().unique().join("; "),
            self.slowest.0.as_secs_f64(),
            show_extent(self.slowest.1),
        )
    }

    pub(super) fn warnings(&self) -> Vec<String> {
        let random = self.random_cases;
        let little = format!(
            "only {} beside the edge cases, which shows little; raise --seconds",
            counted(random, "random case")
        );
        let slow = format!("the slowest run is past a judge's usual limit of {USUAL_LIMIT:?}");
        let warnings = [(random < ENOUGH_CASES, little), (self.slowest.0 > USUAL_LIMIT, slow)];
        warnings.into_iter().filter_map(|(applies, warning)| applies.then_some(warning)).collect()
    }
}
