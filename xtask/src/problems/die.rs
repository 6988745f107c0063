//! die: the rolling die.

mod boards;

use super::boards::Generator;
use super::{Assumptions, Checked, Statement};
use anyhow::Result;

impl Statement for Checked<die::tools::Options> {
    fn generator(&self, flags: &Assumptions) -> Result<Box<dyn Generator>> {
        self.refuse(flags)?;
        Ok(Box::new(boards::DieGenerator))
    }

    fn cpp(&self) -> Result<String> {
        Ok(include_str!("die/solution.cpp").into())
    }
}
