//! `--explain`, `--svg` and `--html`: which cases are drawn, and where the pictures go.

use super::scene::{Explain, Scene, MAX_SVG_CELLS, MAX_TEXT_CELLS};
use super::words::{counted, wants_colour};
use crate::cases::answer_all;
use crate::input::Input;
use same_file::Handle;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(next_help_heading = "Pictures", group = clap::ArgGroup::new("files").multiple(true))]
pub(super) struct Pictures {
    /// Draw each case on standard error, with the reason for its answer (up to 1,000,000 cells)
    #[arg(long)]
    explain: bool,
    /// Write an animation of one case to FILE (up to 250,000 cells)
    #[arg(long, value_name = "FILE", group = "files")]
    svg: Option<PathBuf>,
    /// Write the same picture as a page that can be paused and stepped through
    #[arg(long, value_name = "FILE", group = "files")]
    html: Option<PathBuf>,
    /// The case for --svg and --html [default: 1]
    #[arg(long, value_name = "N", requires = "files", value_parser = clap::value_parser!(u64).range(1..))]
    case: Option<u64>,
}

impl Pictures {
    /// The files to write, each after its option.
    fn files(&self) -> impl Iterator<Item = (&'static str, &Path)> {
        let files = [("--svg", &self.svg), ("--html", &self.html)];
        files.into_iter().filter_map(|(option, path)| Some((option, path.as_deref()?)))
    }

    /// Refuses to write over `input`, which is standard input if `None`, or over what may be another.
    pub(super) fn spare_inputs(&self, input: Option<&Path>) -> Result<(), String> {
        if self.svg.is_some() && self.svg == self.html {
            return Err("--svg and --html name the same file".into());
        }
        // Opening a pipe could block, and writing to one destroys nothing.
        let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        for (option, path) in self.files().filter(|(_, path)| path.is_file()) {
            let input = input.map_or_else(|| Handle::stdin().ok(), handle);
            if input.is_some() && input == handle(path) {
                return Err(format!("{option} names the input file, which it would overwrite"));
            }
            if !may_be_replaced(path) {
                return Err(format!(
                    "{option} would overwrite {path:?}, which is no picture of ours"
                ));
            }
        }
        Ok(())
    }

    /// Returns the exit status. A picture that fails makes it 1, but costs no answer.
    pub(super) fn answer_and_draw<P: Explain>(&self, problem: &P, input: &mut Input) -> u8 {
        let colour = self.explain && wants_colour(&io::stderr());
        let wanted = self.case.unwrap_or(1);
        let mut cases = 0;
        let mut failed = false;
        let status = answer_all(problem, input, |case, input| {
            cases = input.case();
            if input.has_failed() {
                return;
            }
            let mut failures = Vec::new();
            if self.explain {
                match picture(problem, case, "--explain", MAX_TEXT_CELLS) {
                    Ok(scene) => input.output.show(&scene.text(cases, colour)),
                    Err(reason) => failures.push(reason),
                }
            }
            if cases == wanted {
                failures.extend(
                    self.files()
                        .filter_map(|(option, path)| write(problem, case, option, path).err()),
                );
            }
            for reason in failures {
                input.output.report(format_args!("case {cases}: {reason}"));
                failed = true;
            }
        });
        for (option, _) in self.files().filter(|_| status == 0 && cases < wanted) {
            let count = counted(cases, "case");
            input.output.report(format_args!("{option}: there is no case {wanted} among {count}"));
            failed = true;
        }
        status.max(failed.into())
    }
}

/// Whether an existing file is empty, or a picture of ours.
///
/// Every release has begun its pages and its pictures in the same way, which is our mark. Someone's
/// own page may show one of our pictures, but it begins otherwise.
fn may_be_replaced(path: &Path) -> bool {
    const PAGE: &str = include_str!("html/page.html");
    const IN_A_PICTURE: &str = r##"role="img" font-family="sans-serif" font-size="13" fill="#"##;
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(1 << 26).read_to_end(&mut bytes));
    let text = String::from_utf8_lossy(&bytes).replace('\r', "");
    let page_opening = PAGE.split("{title}").next().unwrap_or(PAGE).replace('\r', "");
    let begins_as_ours = text.starts_with("<svg ") || text.starts_with(&page_opening);
    read.is_ok() && (text.is_empty() || (begins_as_ours && text.contains(IN_A_PICTURE)))
}

fn picture<P: Explain>(
    problem: &P,
    case: &P::Case,
    option: &str,
    most: usize,
) -> Result<Scene, String> {
    match P::cells(case) {
        cells if cells > most => Err(format!("{option} draws up to {most} cells, not {cells}")),
        _ => Ok(problem.picture(case)),
    }
}

fn write<P: Explain>(problem: &P, case: &P::Case, option: &str, path: &Path) -> Result<(), String> {
    let scene = picture(problem, case, option, MAX_SVG_CELLS)?;
    let markup = match option {
        "--svg" => scene.svg(P::NAME),
        _ => {
            let trace = problem.trace(case, &scene);
            scene.html(P::NAME, &trace)
        }
    };
    std::fs::write(path, markup).map_err(|error| format!("cannot write {path:?}: {error}"))
}
