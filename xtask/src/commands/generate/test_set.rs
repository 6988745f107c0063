//! Writes a numbered set of tests with their answers.

use crate::problems::input::Input;
use crate::solutions::generator::TooLarge;
use crate::system::files::{self, OutputFile};
use crate::system::{messages, text};
use anyhow::{anyhow, Context, Error, Result};
use gridcore::tools::words::counted;
use itertools::izip;
use std::path::Path;

pub(super) struct Test {
    /// What the test is for, or how it was made.
    pub(super) purpose: String,
    pub(super) input: Input,
}

/// Writes the `tests` into `folder`, lists them, and returns their answers. If there is an error,
/// nothing is written.
pub(super) fn write(
    tests: &[Test],
    answer_to: impl Fn(&Input) -> Result<Vec<u8>>,
    folder: &Path,
) -> Result<Vec<Vec<u8>>> {
    let path = |number: usize, extension| folder.join(format!("{number:02}.{extension}"));
    // The answers may take long, so look for files that are in the way first.
    for (number, Test { input, .. }) in (1..).zip(tests) {
        if claim_unless_same(&path(number, "in"), Some(&input.bytes))?.is_some() {
            // If the input is new, an existing answer file belongs to another test.
            claim_unless_same(&path(number, "out"), None)?;
        }
    }

    let answers = answers_until_too_slow(tests, answer_to)?;
    let mut new_files = Vec::new();
    let mut listing = String::new();
    for (number, Test { purpose, input }, answer) in izip!(1.., tests, &answers) {
        for (extension, text) in [("in", &*input.bytes), ("out", answer)] {
            let file = claim_unless_same(&path(number, extension), Some(text))?;
            new_files.extend(file.map(|file| (file, text)));
        }
        let size = match input.cases() {
            1 => input.size().to_string(),
            cases => counted(cases, "case"),
        };
        listing += &format!("{number:02}  {size:11} {purpose}\n");
    }
    for (file, text) in new_files {
        // Never replace these files later: a mix of two sets of tests would be useless.
        file.write_to_keep(text).map_err(Error::msg)?;
    }
    let count = counted(answers.len(), "test");
    files::print_line(format_args!("{listing}{}: {count} with answers", text::name(folder)))?;
    Ok(answers)
}

fn answers_until_too_slow(
    tests: &[Test],
    answer_to: impl Fn(&Input) -> Result<Vec<u8>>,
) -> Result<Vec<Vec<u8>>> {
    let mut answers = Vec::new();
    for (number, test) in (1..).zip(tests) {
        match answer_to(&test.input) {
            Err(error) if error.is::<TooLarge>() => {
                messages::warn(format_args!("{error}, so the set ends before that input"));
                break;
            }
            answer => {
                answers.push(answer.with_context(|| format!("test {number:02} has no answer"))?)
            }
        }
    }
    Ok(answers)
}

/// Claims `path` for writing. Returns `None` if the file contains `text` already.
fn claim_unless_same(path: &Path, text: Option<&[u8]>) -> Result<Option<OutputFile>> {
    if text.is_some_and(|text| std::fs::read(path).is_ok_and(|old| old == text)) {
        return Ok(None);
    }
    OutputFile::claim("generate", path).map(Some).map_err(|_| {
        anyhow!(
            "{} would be overwritten; remove the old set, or name another folder",
            path.display()
        )
    })
}
