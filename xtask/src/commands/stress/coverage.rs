//! Counts what was tested, for the summary after "No difference".

use crate::problems::input::{Input, InputSize};
use crate::system::messages;
use gridcore::tools::words::counted;
use std::time::{Duration, Instant};

/// With fewer random test cases than this, even common mistakes are often missed.
const ENOUGH_CASES: usize = 200;
const USUAL_LIMIT: Duration = Duration::from_secs(1);

pub(super) struct Coverage {
    began: Instant,
    pub(super) cases: usize,
    random_cases: usize,
    pub(super) edge_cases: Vec<&'static str>,
    pub(super) largest: Option<InputSize>,
    pub(super) slowest: Option<TimedRun>,
}

#[derive(Clone, Copy)]
pub(super) struct TimedRun {
    pub(super) time: Duration,
    pub(super) size: InputSize,
}

impl Coverage {
    pub(super) fn new() -> Coverage {
        Coverage {
            began: Instant::now(),
            cases: 0,
            random_cases: 0,
            edge_cases: Vec::new(),
            largest: None,
            slowest: None,
        }
    }

    /// Counts an input file that the solution passed.
    pub(super) fn add(&mut self, edge_case: Option<&'static str>, input: &Input) {
        self.cases += input.cases();
        self.random_cases += if edge_case.is_none() { input.cases() } else { 0 };
        self.edge_cases.extend(edge_case);
        let size = input.size();
        if self.largest.is_none_or(|largest| size.amount() > largest.amount()) {
            self.largest = Some(size);
        }
    }

    pub(super) fn add_time(&mut self, input: &Input, time: Duration) {
        if self.slowest.is_none_or(|slowest| time > slowest.time) {
            self.slowest = Some(TimedRun { time, size: input.size() });
        }
    }

    /// The first sentence of the summary.
    pub(super) fn no_difference(&self, is_sanitized: bool) -> String {
        format!(
            "No difference: {} passed in {:.1?}{}.",
            counted(self.cases, "test case"),
            self.began.elapsed(),
            if is_sanitized { ", also with sanitizers" } else { "" },
        )
    }

    /// Warns if too little was tested, or if the solution was slow.
    pub(super) fn warn(&self) {
        if self.random_cases < ENOUGH_CASES {
            messages::warn(format_args!(
                "tried only {}, so a mistake is easy to miss; increase --seconds",
                counted(self.random_cases, "random test case")
            ));
        }
        if self.slowest.is_some_and(|slowest| slowest.time > USUAL_LIMIT) {
            messages::warn(format_args!(
                "the slowest run took more than {USUAL_LIMIT:?}, a usual time limit"
            ));
        }
    }
}
