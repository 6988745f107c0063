//! Holds a solution against all wrong twins, and drops each twin that it once contradicts.

use super::lab::{Lab, INPUTS_WANTED, MOST_INPUTS};
use super::mistakes::{Evidence, Mistake, MISTAKES};
use super::Cause;
use crate::commands::stress::trial::Attempt;
use crate::problems::boards::TestBoard;
use crate::problems::twin::{Guess, Queue, Twin};
use crate::problems::Statement;
use crate::system::process::Ending;
use anyhow::Result;
use itertools::Itertools;

/// With fewer boards than this, or fewer wrong answers among them, a twin proves nothing.
const FEWEST_BOARDS: usize = 12;
const FEWEST_WRONG: usize = 5;
/// So many boards are drawn for one that has what is wished for.
const MOST_DRAWS: usize = 400;

/// What the next board should show. Chance alone would seldom draw such boards.
#[derive(Clone, Copy, PartialEq)]
enum Wish {
    /// The first suspect may be wrong on it.
    Wrong,
    /// The suspects disagree on it.
    Dispute,
    /// The first suspect foretells an answer that the solution has not given yet.
    NewAnswer,
    Anything,
}

/// A board, with the gist of its right answer.
struct Case {
    board: TestBoard,
    input: String,
    right: String,
}

impl Case {
    /// On fewer cells, even a program that never moves may be right.
    fn has_room(&self) -> bool {
        self.board.cells.len() >= 4
    }
}

struct Inquiry<'l, 'a> {
    lab: &'l mut Lab<'a>,
    statement: &'a dyn Statement,
    /// The twins that fit so far, in the order of the table.
    suspects: Vec<(&'static Mistake, Twin)>,
    /// The fresh boards that it ran on, each with the gist of its answer unless it crashed.
    tried: Vec<(Case, Option<String>)>,
}

pub(super) fn narrow_down(lab: &mut Lab) -> Result<Option<Cause>> {
    let ([board], true) = (lab.failing, lab.has_a_small_failure()) else { return Ok(None) };
    let statement = lab.trial.reference.ours;
    let twins_of = |mistake: &'static Mistake| match mistake.evidence {
        Evidence::Twins(make) => {
            make(&statement.moves()).into_iter().map(|twin| (mistake, twin)).collect()
        }
        Evidence::Experiment(_) => Vec::new(),
    };
    let failure = lab.failure.clone();
    let suspects = MISTAKES.iter().flat_map(twins_of).collect();
    let mut inquiry = Inquiry { lab, statement, suspects, tried: Vec::new() };

    let case = inquiry.case(board.clone())?;
    // Then the fault lies in a route or in the spacing, of which a twin knows nothing.
    if inquiry.answer(&failure).as_ref() == Some(&case.right) {
        return Ok(None);
    }
    inquiry.drop_those_that_contradict(&case, &failure);
    inquiry.try_fresh_boards()?;
    Ok(inquiry.cause())
}

impl Inquiry<'_, '_> {
    fn case(&self, board: TestBoard) -> Result<Case> {
        let input = self.lab.write(std::slice::from_ref(&board));
        let right = self.statement.gist(&self.statement.answers(input.as_bytes())?);
        Ok(Case { board, input, right })
    }

    fn answer(&self, attempt: &Attempt) -> Option<String> {
        (attempt.run.ending == Ending::Success).then(|| self.statement.gist(&attempt.run.stdout))
    }

    fn guess(&self, twin: &Twin, case: &Case) -> Option<Guess> {
        self.statement.guess(twin, &case.board, &case.input)
    }

    fn drop_those_that_contradict(&mut self, case: &Case, attempt: &Attempt) {
        let answer = self.answer(attempt);
        let fits = |guess: Guess| match &guess {
            Guess::NoRoute(text) if *text != case.right => !attempt.has_passed(),
            _ => answer.as_ref().is_some_and(|answer| guess.allows(answer)),
        };
        let mut suspects = std::mem::take(&mut self.suspects);
        suspects.retain(|(_, twin)| self.guess(twin, case).is_some_and(fits));
        self.suspects = suspects;
    }

    fn try_fresh_boards(&mut self) -> Result<()> {
        use Wish::{Anything, Dispute, NewAnswer, Wrong};
        let wishes = [Wrong, Dispute, NewAnswer, Wrong, NewAnswer, Anything];
        // A wish that no board grants is not worth a second search, until a suspect drops out.
        let mut in_vain = Vec::new();
        for wish in wishes.into_iter().cycle().take(MOST_INPUTS * wishes.len()) {
            let is_proved = self.tried.len() >= INPUTS_WANTED && self.cause().is_some();
            let is_over = self.tried.len() >= MOST_INPUTS || !self.lab.has_time();
            if self.suspects.is_empty() || is_proved || is_over {
                break;
            }
            if in_vain.contains(&(wish, self.suspects.len())) {
                continue;
            }
            match self.find(wish)? {
                Some(case) => {
                    let attempt = self.lab.run(std::slice::from_ref(&case.board))?;
                    self.drop_those_that_contradict(&case, &attempt);
                    self.tried.push((case, self.answer(&attempt)));
                }
                None if wish == Wrong => {}
                None => in_vain.push((wish, self.suspects.len())),
            }
        }
        Ok(())
    }

    fn find(&mut self, wish: Wish) -> Result<Option<Case>> {
        for _ in 0..MOST_DRAWS {
            let Some(board) = self.lab.fresh_board().filter(|_| self.lab.has_time()) else {
                continue;
            };
            let case = self.case(board)?;
            let is_fresh = self.tried.iter().all(|(old, _)| old.input != case.input);
            if is_fresh && self.grants(wish, &case) {
                return Ok(Some(case));
            }
        }
        Ok(None)
    }

    fn grants(&self, wish: Wish, case: &Case) -> bool {
        let first = self.guess(&self.suspects[0].1, case);
        let is_open = first.as_ref().is_some_and(Guess::is_open);
        let may_be_right = first.as_ref().is_some_and(|guess| guess.allows(&case.right));
        match wish {
            Wish::Wrong if self.suspects[0].1.queue == Queue::NewestFirst => is_open,
            Wish::Wrong => !may_be_right,
            Wish::Dispute => {
                let twins = self.suspects.iter().map(|(_, twin)| twin);
                let mut rivals = twins.unique_by(|twin| &twin.description).skip(1);
                rivals.any(|rival| self.guess(rival, case) != first)
            }
            Wish::NewAnswer if !case.has_room() => false,
            Wish::NewAnswer => match first {
                Some(Guess::Exactly(answer)) => !self.has_given(&answer),
                _ => may_be_right && !is_open && !self.has_given(&case.right),
            },
            Wish::Anything => true,
        }
    }

    fn has_given(&self, answer: &str) -> bool {
        self.tried.iter().any(|(case, given)| case.has_room() && given.as_deref() == Some(answer))
    }

    /// Whether `twin` has foretold several different answers exactly. A twin that finds no route,
    /// or leaves the cost open, would fit many other mistakes too.
    fn is_pinned_down(&self, twin: &Twin) -> bool {
        let exact = |(case, _): &(Case, _)| match self.guess(twin, case)? {
            Guess::Exactly(answer) => Some(answer),
            Guess::NoRoute(answer) => Some(answer).filter(|answer| *answer == case.right),
            Guess::Between { costs, .. } => {
                costs.clone().exactly_one().ok().map(|it| it.to_string())
            }
        };
        let right_answers = self.tried.iter().map(|(case, _)| &case.right).unique().count();
        let with_room = self.tried.iter().filter(|(case, _)| case.has_room());
        with_room.filter_map(exact).unique().count() >= right_answers.clamp(2, 4)
    }

    /// The first suspect, if the evidence for it is enough.
    fn cause(&self) -> Option<Cause> {
        let (mistake, twin) = self.suspects.first()?;
        let boards = self.tried.len();
        let wrong =
            self.tried.iter().filter(|(case, answer)| answer.as_ref() != Some(&case.right)).count();
        if boards < FEWEST_BOARDS || wrong < FEWEST_WRONG || !self.is_pinned_down(twin) {
            return None;
        }
        let mut evidence = format!(
            "Your program acts as if it {}. That explains this input, and your answers on {boards} \
             of {boards} further boards, {wrong} of which are wrong.",
            twin.description
        );
        if let Some(options) = self.statement.options_for(twin) {
            evidence += &format!(
                " They would be right {options}, so check the command line against the statement too."
            );
        }
        Some((mistake, evidence))
    }
}
