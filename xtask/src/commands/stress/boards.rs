//! Our own boards as the source of inputs. We know what a board means, so we can edit a failing
//! board, explain its answer, and look for the mistake.

mod beyond;
mod diagnosis;
mod edits;
mod scaling;
mod shrink;
mod sizes;

use super::budget::Budget;
use super::coverage::Coverage;
use super::shrink::{Shrinker, Shrunk};
use super::source::{NamedInput, Source};
use super::trial::{Attempt, Trial};
use super::Args;
use crate::problems::boards::{
    below, pick, show_extent, EdgeCase, Ends, Generator, TestBoard, SEVERAL_AT_FULL_SIZE,
};
use crate::problems::input::{Input, InputSize};
use crate::problems::Statement;
use crate::solutions::crash::Crash;
use crate::solutions::languages::Pace;
use crate::solutions::reference::{Reference, ReferenceFailed};
use crate::solutions::verdict::Verdict;
use crate::system::{files, messages};
use anyhow::{ensure, Result};
use fastrand::Rng;
use gridcore::tools::words::counted;
use itertools::Itertools;
use std::cell::OnceCell;
use std::time::Duration;

/// The first rounds use tiny boards. They run before the large edge cases, because a failure on a
/// tiny board is easier to read.
const TINY_ROUNDS: usize = 11;
const MOST_SIZES_IN_A_CAPTION: usize = 10;

#[derive(Clone)]
pub(super) struct Boards<'a> {
    generator: &'a dyn Generator,
    ours: &'a dyn Statement,
    reference: &'a Reference<'a>,
    has_our_rules: OnceCell<bool>,
}

type BoardTrial<'a> = Trial<'a, Boards<'a>>;

impl<'a> Boards<'a> {
    pub(super) fn new(
        generator: &'a dyn Generator,
        ours: &'a dyn Statement,
        reference: &'a Reference<'a>,
    ) -> Boards<'a> {
        Boards { generator, ours, reference, has_our_rules: OnceCell::new() }
    }

    fn input(&self, boards: &[TestBoard]) -> Input {
        Input::of_boards(self.generator, boards)
    }

    /// The first rounds have one tiny test case, which is the easiest to read. Every 24th round has
    /// the largest size. The other rounds use mostly small boards, which have many ties and dead
    /// ends.
    fn boards_for_round(&self, rng: &mut Rng, round: usize) -> Vec<TestBoard> {
        const CYCLE: usize = 24;
        let generator = self.generator;
        let sizes = generator.sizes();
        if round % CYCLE == CYCLE - 1 {
            let large = sizes.largest();
            let small = sizes.random(rng, 3);
            let cycles = round / CYCLE;
            let extent = match cycles % 6 {
                3 => sizes.nearest([small[0], large[1], small[2]]),
                5 => sizes.nearest([small[0], small[1], large[2]]),
                _ => large,
            };
            let shape = generator.shapes()[cycles % generator.shapes().len()];
            let ends = pick(rng, &[Ends::Outermost, Ends::Far]);
            return Vec::from_iter(generator.draw(rng, extent, shape, ends));
        }
        let slack =
            if round < CYCLE { 1 + round / 8 } else { pick(rng, &[2, 3, 3, 3, 4, 5, 7, 12, 30]) };
        let cases = if sizes.many_cases && round > 3 { 1 + below(rng, 10) } else { 1 };
        (0..cases).filter_map(|_| generator.small_board(rng, slack)).collect()
    }
}

/// Whether our own program's output for `input` matches `answer`.
fn agrees_with_ours(trial: &BoardTrial, input: &Input, answer: &[u8]) -> bool {
    let ours = trial.source.ours.answers(&input.bytes);
    let ruling = ours.and_then(|ours| trial.checker.rule(&input.bytes, answer, ours));
    ruling.is_ok_and(|ruling| ruling.verdict == Verdict::Accepted)
}

impl Source for Boards<'_> {
    fn describe(&self) -> String {
        self.generator.describe()
    }

    fn paces(&self) -> Vec<Pace> {
        Vec::from_iter(self.reference.pace())
    }

    fn answers(&self, input: &Input, timeout: Duration) -> Result<Vec<u8>> {
        self.reference.answers_to_boards(input, self.generator, timeout)
    }

    fn small_input(&self, rng: &mut Rng) -> Result<Option<Input>> {
        Ok(self.generator.small_board(rng, 4).map(|board| self.input(&[board])))
    }

    fn first_inputs(&self, rng: &mut Rng) -> impl Iterator<Item = Result<NamedInput>> {
        let (small, large): (Vec<_>, Vec<_>) =
            self.generator.edge_cases().into_iter().partition(EdgeCase::is_small);
        let edge_case = |edge_case: EdgeCase| (Some(edge_case.name), vec![edge_case.board]);
        let mut files = small.into_iter().map(edge_case).collect_vec();
        files.extend((0..TINY_ROUNDS).map(|round| (None, self.boards_for_round(rng, round))));
        files.extend(large.into_iter().map(edge_case));
        let several = self.generator.several_at_full_size(&mut rng.clone());
        files.push((Some(SEVERAL_AT_FULL_SIZE), several));
        files.retain(|(_, boards)| !boards.is_empty());
        files.into_iter().map(|(name, boards)| Ok((name, self.input(&boards))))
    }

    fn random_input(&self, rng: &mut Rng, round: usize) -> Result<Option<Input>> {
        let boards = self.boards_for_round(rng, TINY_ROUNDS + round);
        Ok((!boards.is_empty()).then(|| self.input(&boards)))
    }

    /// Whether the reference gives the same answers as our program, on up to 300 small boards.
    fn has_our_rules(trial: &Trial<Self>) -> bool {
        let Boards { generator, reference, has_our_rules, .. } = trial.source;
        let agrees = |board: TestBoard| {
            let input = trial.source.input(&[board]);
            let theirs = reference.answers(&input.bytes, Duration::from_secs(3));
            theirs.is_ok_and(|theirs| agrees_with_ours(trial, &input, &theirs))
        };
        let compare = || {
            let mut budget = Budget::for_about(3);
            let price = reference.pace().map_or(0, |pace| pace.for_cells(0));
            let mut rng = Rng::with_seed(0);
            let boards = (0..300).filter_map(|_| generator.small_board(&mut rng, 6));
            let mut boards = boards.take_while(|_| {
                budget.pay(price);
                !budget.is_spent()
            });
            boards.all(agrees)
        };
        reference.is_ours() || *has_our_rules.get_or_init(compare)
    }

    fn conclude(
        trial: &Trial<Self>,
        coverage: &Coverage,
        args: &Args,
        rng: &mut Rng,
    ) -> Result<()> {
        let Some((largest, slowest)) = coverage.largest.zip(coverage.slowest) else {
            anyhow::bail!("cannot generate any board that fits these assumptions");
        };
        let edge_cases = coverage.edge_cases.iter().unique().join("; ");
        files::print_line(format_args!(
            "{} The largest board was {largest}.\n\
             Edge cases: {}.\n\
             The slowest run took {:.2} s, on a board of {}.",
            coverage.no_difference(trial.is_sanitized()),
            if edge_cases.is_empty() { "none" } else { &edge_cases },
            slowest.time.as_secs_f64(),
            slowest.size,
        ))?;
        if edge_cases.is_empty() {
            messages::warn(
                "no edge case could be drawn, because none fits the assumptions. Check the line \
                 that begins with \"Assuming\"",
            );
        }
        let allowed = InputSize::LargestBoard(trial.source.generator.sizes().largest());
        if largest != allowed {
            messages::warn(format_args!(
                "no board of {allowed} could be drawn that fits the assumptions, so a solution \
                 that fails only on large boards would pass"
            ));
        }
        coverage.warn();
        beyond::try_past_the_defaults(args, trial, rng)
    }

    fn check_the_reference(trial: &Trial<Self>, failure: &Attempt) -> Result<()> {
        let Boards { generator, reference, .. } = *trial.source;
        let Attempt { input, answer, run, .. } = failure;
        reference.check_each_case(input, generator, answer, trial.time_for_the_reference(input))?;
        ensure!(
            reference.is_ours()
                || !(agrees_with_ours(trial, input, &run.output) && Self::has_our_rules(trial)),
            ReferenceFailed::on(
                &input.bytes,
                "agrees with our program on small boards, but here it differs from both our \
                 program and the solution. So the reference is wrong, unless the problem has an \
                 extra rule that matters only for this input."
            )
        );
        Ok(())
    }

    fn shrink(shrinker: &mut Shrinker<Self>, rng: &mut Rng) -> Result<()> {
        shrinker.shrink_the_boards(rng)
    }

    fn smaller_copies(&self, input: &Input) -> Result<Vec<Input>> {
        let copies = scaling::smaller_copies(self.generator, input.boards());
        Ok(copies.iter().map(|boards| self.input(boards)).collect())
    }

    fn what_else_is_slow(trial: &Trial<Self>, input: &Input) -> Result<Option<String>> {
        scaling::slow_corridor(trial, input.boards())
    }

    fn caption(&self, input: &Input) -> String {
        let boards = input.boards().iter().take(MOST_SIZES_IN_A_CAPTION);
        let sizes = boards.map(|board| show_extent(board.extent)).join(" and ");
        format!("{}, {sizes}", counted(input.cases(), "case"))
    }

    fn explain_the_answer(trial: &Trial<Self>, failure: &Attempt) -> Option<String> {
        let Boards { ours, reference, .. } = trial.source;
        let Attempt { input, answer, run, ruling, .. } = failure;
        // The user's reference may follow other rules. Then our explanation would be wrong.
        let has_our_answer =
            || agrees_with_ours(trial, input, answer) && Self::has_our_rules(trial);
        // Over a limit, the right answer is not the question.
        if !ruling.verdict.is_over_a_limit() && (reference.is_ours() || has_our_answer()) {
            return Some(format!("Why:\n{}", ours.explanation(&input.bytes).trim_end()));
        }
        let blames_the_reference =
            ruling.verdict == Verdict::WrongAnswer && agrees_with_ours(trial, input, &run.output);
        blames_the_reference.then(|| {
            "Our own program gives the same answer as the solution. So the reference is wrong \
             here, unless the problem has a rule that the options do not describe."
                .into()
        })
    }

    fn diagnose(
        trial: &Trial<Self>,
        shrunk: &Shrunk,
        crash: Option<Crash>,
        rng: Rng,
    ) -> Result<()> {
        diagnosis::print(trial, shrunk, crash, rng)
    }
}
