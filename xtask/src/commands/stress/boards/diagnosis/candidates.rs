//! Compares a solution with all wrong solvers. A wrong solver stops being a candidate as soon as
//! the solution gives a different answer.

use super::mistakes::{Evidence, Mistake, MISTAKES};
use super::tester::Tester;
use super::Cause;
use crate::commands::stress::boards::edits;
use crate::commands::stress::trial::Attempt;
use crate::problems::boards::{pick, TestBoard};
use crate::problems::wrong_solver::{Guess, WrongSolver};
use crate::problems::Statement;
use crate::system::process::Ending;
use anyhow::Result;
use itertools::Itertools;
use std::collections::HashSet;

/// With fewer boards than this, or fewer wrong answers among them, a match proves nothing.
const FEWEST_BOARDS: usize = 12;
const FEWEST_WRONG: usize = 5;
/// After the boards of the survey, this many boards are chosen to test the candidates. If that
/// proves nothing, more boards are chosen, up to the second number.
const CHOSEN_BOARDS: [usize; 2] = [24, 200];
/// Wrong solvers are slow, so they skip a board with more cells than this.
const MOST_CELLS: usize = 500;
/// At most this many boards are generated to find one that meets a `Need`.
const MOST_DRAWS: usize = 400;
/// The limit for all needs together.
const MOST_DRAWS_IN_ALL: usize = 12_000;

/// The kind of board to try next. Random boards are seldom of these kinds.
#[derive(Clone, Copy, PartialEq)]
enum Need {
    /// The first candidate predicts a wrong answer for the board.
    Wrong,
    /// The candidates give different answers for the board.
    Disagreement,
    /// The first candidate predicts an exact answer that it has not predicted before.
    NewAnswer,
}

/// A board, with the part of its right answer that a wrong solver can predict.
struct Case {
    board: TestBoard,
    input: String,
    right: String,
}

impl Case {
    /// Whether `guess` is one answer, and that answer is wrong.
    fn is_wrong_in(&self, guess: &Guess) -> bool {
        let is_open = matches!(guess, Guess::Between { costs, .. } if costs.start() < costs.end());
        !is_open && !guess.allows(&self.right)
    }

    /// The answer in `guess`, if there is only one and a match with it is evidence.
    fn exact_answer(&self, guess: Guess) -> Option<String> {
        match guess {
            // On so few cells, even a program that never moves may be right.
            _ if self.board.cells.len() < 4 => None,
            Guess::Exactly(answer) => Some(answer),
            Guess::NoRoute(answer) => Some(answer).filter(|answer| *answer == self.right),
            Guess::Between { costs, .. } => Some(costs.exactly_one().ok()?.to_string()),
        }
    }
}

struct Matcher<'l, 'a> {
    tester: &'l mut Tester<'a>,
    statement: &'a dyn Statement,
    /// The wrong solvers that match the solution so far, in the order of `MISTAKES`.
    candidates: Vec<(&'static Mistake, WrongSolver)>,
    /// The new boards that the solution ran on, each with its answer, or `None` if it gave none.
    tried: Vec<(Case, Option<String>)>,
    draws_left: usize,
}

pub(super) fn narrow_down(tester: &mut Tester) -> Result<Option<Cause>> {
    let ([board], true) = (tester.failing, tester.has_a_small_failure()) else { return Ok(None) };
    let statement = tester.trial.source.ours;
    let solvers_of = |mistake: &'static Mistake| match mistake.evidence {
        Evidence::WrongSolvers(make) => {
            make(&statement.moves()).into_iter().map(|solver| (mistake, solver)).collect()
        }
        Evidence::Experiment(_) => Vec::new(),
    };
    let failure = tester.failure.clone();
    let candidates = MISTAKES.iter().flat_map(solvers_of).collect();
    let mut matcher =
        Matcher { tester, statement, candidates, tried: Vec::new(), draws_left: MOST_DRAWS_IN_ALL };

    let case = matcher.case(board.clone())?;
    // Only the path or the spacing is wrong, and a wrong solver predicts neither.
    if matcher.answer(&failure).as_ref() == Some(&case.right) {
        return Ok(None);
    }
    matcher.drop_those_that_contradict(&case, &failure);
    matcher.compare_with_the_survey()?;
    matcher.try_chosen_boards()?;
    Ok(matcher.cause())
}

impl Matcher<'_, '_> {
    fn case(&self, board: TestBoard) -> Result<Case> {
        let input = self.tester.write_one(&board);
        let right = self.statement.summary(&self.statement.answers(input.as_bytes())?);
        Ok(Case { board, input, right })
    }

    fn answer(&self, attempt: &Attempt) -> Option<String> {
        (attempt.run.ending == Ending::Success).then(|| self.statement.summary(&attempt.run.stdout))
    }

    fn guess(&self, solver: &WrongSolver, case: &Case) -> Option<Guess> {
        self.statement.guess(solver, &case.board, &case.input)
    }

    fn drop_those_that_contradict(&mut self, case: &Case, attempt: &Attempt) {
        let answer = self.answer(attempt);
        let fits = |guess: Guess| match &guess {
            Guess::NoRoute(text) if *text != case.right => !attempt.has_passed(),
            _ => answer.as_ref().is_some_and(|answer| guess.allows(answer)),
        };
        let mut candidates = std::mem::take(&mut self.candidates);
        candidates.retain(|(_, solver)| self.guess(solver, case).is_some_and(fits));
        self.candidates = candidates;
    }

    /// The solution has run on these boards already, so comparing them costs no runs.
    fn compare_with_the_survey(&mut self) -> Result<()> {
        for sample in self.tester.seen.survey.samples.iter().skip(1) {
            let [board] = sample.boards() else { continue };
            if board.cells.len() <= MOST_CELLS && !self.candidates.is_empty() {
                self.record(self.case(board.clone())?, &sample.attempt);
            }
        }
        Ok(())
    }

    fn record(&mut self, case: Case, attempt: &Attempt) {
        self.drop_those_that_contradict(&case, attempt);
        self.tried.push((case, self.answer(attempt)));
    }

    fn try_chosen_boards(&mut self) -> Result<()> {
        let [enough, most] = CHOSEN_BOARDS;
        let needs = [Need::Wrong, Need::Disagreement, Need::NewAnswer];
        // If no board meets a need, skip that need until a candidate is removed.
        let mut unmet = Vec::new();
        for (number, need) in needs.into_iter().cycle().take(most).enumerate() {
            let is_over = self.draws_left == 0 || self.tester.budget.is_spent();
            if self.candidates.is_empty() || is_over || (number >= enough && self.cause().is_some())
            {
                break;
            }
            if unmet.contains(&(need, self.candidates.len())) {
                continue;
            }
            match self.find(need)? {
                Some(case) => {
                    let attempt = self.tester.run(std::slice::from_ref(&case.board))?;
                    self.record(case, &attempt);
                }
                // The first candidate cannot be proved, and it cannot be ruled out either.
                None if need == Need::NewAnswer
                    && !self.has_predicted_enough(&self.candidates[0].1) =>
                {
                    break
                }
                None if need == Need::Wrong && self.cause().is_none() => {}
                None => unmet.push((need, self.candidates.len())),
            }
        }
        Ok(())
    }

    fn find(&mut self, need: Need) -> Result<Option<Case>> {
        let predicted = match need {
            Need::NewAnswer => self.exact_predictions(&self.candidates[0].1),
            _ => HashSet::new(),
        };
        for draw in 0..MOST_DRAWS.min(self.draws_left) {
            self.draws_left -= 1;
            // A new board is better evidence. But if wrong answers are rare, only a board that is
            // similar to a failing board is likely to give one.
            let board = match need == Need::Wrong && draw > MOST_DRAWS / 2 {
                true => self.varied_failure(),
                false => self.tester.fresh_board(),
            };
            let Some(board) = board else { continue };
            let case = self.case(board)?;
            let is_fresh = self.tried.iter().all(|(old, _)| old.input != case.input);
            if is_fresh && self.meets(need, &case, &predicted) {
                return Ok(Some(case));
            }
        }
        Ok(None)
    }

    fn varied_failure(&mut self) -> Option<TestBoard> {
        let wrong = self.tried.iter().filter(|(case, answer)| answer.as_ref() != Some(&case.right));
        let boards = wrong.map(|(case, _)| &case.board).chain(self.tester.failing).collect_vec();
        let board = pick(&mut self.tester.rng, &boards);
        edits::varied(self.tester.trial.source.generator, &mut self.tester.rng, board)
    }

    /// `predicted` has the exact answers that the first candidate has predicted so far.
    fn meets(&self, need: Need, case: &Case, predicted: &HashSet<String>) -> bool {
        let first = self.guess(&self.candidates[0].1, case);
        match need {
            Need::Wrong => first.is_some_and(|guess| case.is_wrong_in(&guess)),
            Need::Disagreement => {
                let solvers = self.candidates.iter().map(|(_, solver)| solver);
                let mut others = solvers.unique_by(|solver| &solver.description).skip(1);
                others.any(|other| self.guess(other, case) != first)
            }
            Need::NewAnswer => {
                let answer = first.and_then(|guess| case.exact_answer(guess));
                answer.is_some_and(|answer| !predicted.contains(&answer))
            }
        }
    }

    /// The different answers that `solver` has predicted exactly on the boards tried so far.
    fn exact_predictions(&self, solver: &WrongSolver) -> HashSet<String> {
        let exact = |(case, _): &(Case, _)| case.exact_answer(self.guess(solver, case)?);
        self.tried.iter().filter_map(exact).collect()
    }

    /// Whether `solver` has predicted several different answers exactly. A solver that finds no
    /// path, or that allows a range of costs, would match many other mistakes too.
    fn has_predicted_enough(&self, solver: &WrongSolver) -> bool {
        let right_answers = self.tried.iter().map(|(case, _)| &case.right).unique().count();
        self.exact_predictions(solver).len() >= right_answers.clamp(2, 4)
    }

    /// The first candidate's mistake, if there is enough evidence for it.
    fn cause(&self) -> Option<Cause> {
        let (mistake, solver) = self.candidates.first()?;
        let boards = self.tried.len();
        let is_predicted_wrong = |(case, _): &&(Case, _)| {
            self.guess(solver, case).is_some_and(|guess| case.is_wrong_in(&guess))
        };
        let wrong = self.tried.iter().filter(is_predicted_wrong).count();
        if boards < FEWEST_BOARDS || wrong < FEWEST_WRONG || !self.has_predicted_enough(solver) {
            return None;
        }
        let mut evidence = format!(
            "Your program acts as if it {}. A simple solver with that mistake has the same result \
             as your program on this input, and on {boards} of {boards} other boards. On {wrong} of \
             those boards, both are wrong.",
            solver.description
        );
        if let Some(options) = self.statement.options_for(solver) {
            evidence += &format!(
                " Your answers would be correct {options}, so also check that your options match \
                 the statement."
            );
        }
        Some((mistake, evidence))
    }
}
