//! Says when a solution fails, from the results of a survey.

use super::answers::is_short;
use super::survey::{Count, Sample, Survey};
use crate::problems::traits::Trait;
use crate::solutions::verdict::Verdict;

/// A rare failure may have any trait by chance. So "only when" needs this many passed inputs
/// without the trait. And if the trait did not matter, this many of those inputs would have failed.
const FEWEST_WITHOUT: usize = 60;
const FEWEST_MISSING_FAILURES: f64 = 20.0;
/// A count of fewer inputs than this is not worth a sentence.
const FEWEST_TO_COUNT: usize = 10;
const MOST_CELLS_IF_SMALL: usize = 2500;
/// A trait of only some failures is reported if at most this share of the other inputs fail.
const MOST_SHARE_WITHOUT: f64 = 0.25;

/// How often the solution fails on the inputs that have a trait, and on the other inputs.
struct Split {
    /// The words for the trait.
    when: String,
    with: Count,
    without: Count,
}

impl Split {
    /// Whether the counts justify "It fails only when ...".
    fn is_exclusive(&self) -> bool {
        let Split { with, without, .. } = *self;
        without.failures == 0
            && without.inputs >= FEWEST_WITHOUT
            && with.share() * without.inputs as f64 >= FEWEST_MISSING_FAILURES
            && (with.failures >= 5 || with.failures == with.inputs)
    }

    /// Whether every input with the trait fails, and few other inputs do.
    fn is_sufficient(&self) -> bool {
        let Split { with, without, .. } = *self;
        with.inputs >= FEWEST_TO_COUNT
            && with.failures == with.inputs
            && without.inputs >= 2 * FEWEST_TO_COUNT
            && without.share() <= MOST_SHARE_WITHOUT
    }
}

impl Survey {
    fn split(&self, when: String, applies: impl Fn(&Sample) -> bool) -> Split {
        Split { when, with: self.count(&applies), without: self.count(|sample| !applies(sample)) }
    }

    /// One split for each trait of the smallest failing input. Its right answer is a trait too,
    /// which needs no knowledge of the problem's rules.
    fn splits(&self) -> Vec<Split> {
        let smallest = &self.samples[0];
        let of_trait = |name: &Trait| self.split(name.to_string(), |it| it.traits.contains(name));
        let mut splits: Vec<_> = smallest.traits.iter().map(of_trait).collect();

        let answer = smallest.attempt.expected.trim();
        let when = format!("the right answer is \"{answer}\"");
        let of_answer = self.split(when, |it| it.attempt.expected.trim() == answer);
        // The survey does not look for more boards with this answer, so it may have too few.
        if is_short(answer) && of_answer.with.inputs >= 5 {
            splits.push(of_answer);
        }
        splits
    }

    /// One sentence on when the solution fails.
    pub(super) fn summary(&self) -> Option<String> {
        let noun = if self.needs_several_cases() { "inputs" } else { "boards" };
        let fails = self.verb();
        let splits = self.splits();

        // The trait with the highest share of failures says the most. Of equal traits, `min_by`
        // returns the first.
        let exclusive = splits.iter().filter(|split| split.is_exclusive());
        let best = exclusive.min_by(|a, b| b.with.share().total_cmp(&a.with.share()));
        if let Some(Split { when, with, without }) = best {
            return Some(format!(
                "It {fails} only when {when}: on {with} such {noun}, and on {without} others."
            ));
        }
        let sufficient = splits.iter().filter(|split| split.is_sufficient());
        if let Some(Split { when, with, without }) = sufficient.min_by_key(|it| it.without.failures)
        {
            return Some(format!(
                "It {fails} on {with} {noun} where {when}, and on {without} others."
            ));
        }
        let small = self.count(|sample| sample.attempt.input.cells() <= MOST_CELLS_IF_SMALL);
        if small.failures == 0 && small.inputs >= FEWEST_TO_COUNT {
            return Some(format!("It passes {0} of {0} small {noun}.", small.inputs));
        }
        let all = self.count(|_| true);
        (all.inputs >= FEWEST_TO_COUNT)
            .then(|| format!("It {fails} on {all} {noun} that were tried."))
    }

    /// "fails", unless the solution also fails in another way, which the counts leave out.
    fn verb(&self) -> &'static str {
        let fails_otherwise = |sample: &Sample| !sample.is_failure && !sample.attempt.has_passed();
        match self.samples[0].attempt.ruling.verdict {
            _ if !self.samples.iter().any(fails_otherwise) => "fails",
            Verdict::WrongAnswer => "gives a wrong answer",
            Verdict::RuntimeError => "crashes",
            Verdict::OutputLimit => "prints endlessly",
            _ => "runs out of time or memory",
        }
    }
}
