//! `--explain` and `--svg`: which cases are drawn, and where the pictures go.

use super::scene::{Explain, MAX_SVG_CELLS, MAX_TEXT_CELLS};
use super::words::counted;
use crate::cases::answer_all;
use crate::input::Input;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(next_help_heading = "Pictures")]
pub(super) struct Pictures {
    /// Draw each case on standard error, with the reason for its answer (up to 1,000,000 cells)
    #[arg(long)]
    explain: bool,
    /// Write an animation of one case to FILE (up to 250,000 cells)
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// The case for --svg [default: 1]
    #[arg(long, value_name = "N", requires = "svg", value_parser = clap::value_parser!(u64).range(1..))]
    case: Option<u64>,
}

impl Pictures {
    /// Refuses to write a picture over `input`.
    pub(super) fn spare(&self, input: &Path) -> Result<(), String> {
        match self.svg.as_ref().and_then(|svg| svg.canonicalize().ok()) {
            Some(svg) if input.canonicalize().is_ok_and(|input| input == svg) => {
                Err("--svg names the input file, which it would overwrite".into())
            }
            _ => Ok(()),
        }
    }

    /// Returns the exit status. A picture that fails makes it 1, but costs no answer.
    pub(super) fn answer_and_draw<P: Explain>(&self, problem: &P, input: &mut Input) -> u8 {
        let colour =
            io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|v| v.is_empty());
        let (wanted, mut cases, mut failed) = (self.case.unwrap_or(1), 0, false);
        let status = answer_all(problem, input, |case, input| {
            cases = input.case();
            if (self.explain || self.svg.is_some()) && !input.has_failed() {
                let svg = self.svg.as_deref().filter(|_| cases == wanted);
                let text = self.explain.then(|| {
                    fits::<P>(case, "--explain", MAX_TEXT_CELLS)
                        .map(|()| input.output.show(&problem.picture(case).text(cases, colour)))
                });
                let image = svg.map(|path| {
                    fits::<P>(case, "--svg", MAX_SVG_CELLS)?;
                    std::fs::write(path, problem.picture(case).svg(P::NAME))
                        .map_err(|error| format!("cannot write {path:?}: {error}"))
                });
                for reason in text.into_iter().chain(image).filter_map(Result::err) {
                    input.output.report(format_args!("case {cases}: {reason}"));
                    failed = true;
                }
            }
        });
        if status == 0 && self.svg.is_some() && cases < wanted {
            let count = counted(cases, "case");
            input.output.report(format_args!("--svg: there is no case {wanted} among {count}"));
            failed = true;
        }
        status.max(failed.into())
    }
}

fn fits<P: Explain>(case: &P::Case, option: &str, most: usize) -> Result<(), String> {
    match P::cells(case) {
        cells if cells > most => Err(format!("{option} draws up to {most} cells, not {cells}")),
        _ => Ok(()),
    }
}
