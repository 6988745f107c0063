//! teemo: the greedy walk.

mod boards;

use super::boards::Generator;
use super::{cpp, Assumptions, Checked, Statement};
use anyhow::Result;
use gridcore::tools::words::direction_name;
use minijinja::context;

impl Statement for Checked<teemo::tools::Options> {
    fn generator(&self, flags: &Assumptions) -> Result<Box<dyn Generator>> {
        self.refuse(flags)?;
        Ok(Box::new(boards::TeemoGenerator))
    }

    fn cpp(&self) -> Result<String> {
        let ties = self.problem.ties;
        let steps = ties.map(|way| format!("{{{}, {}}}", way.offset().0, way.offset().1));
        let order = ties.map(direction_name);
        let blanks = context! { steps => steps.join(", "), order => order.join(", ") };
        cpp::fill(include_str!("teemo/solution.cpp"), blanks)
    }
}
