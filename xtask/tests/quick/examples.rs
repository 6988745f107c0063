//! The examples, on cases whose answers were reasoned out. `.ci/run` tests their bundles.

use crate::{fixtures_of, outcome, problem, program, read};
use itertools::Itertools;
use xtask::commands::checkout::Programs;
use xtask::commands::home::checkout;
use xtask::problems::ProblemKind;

/// Each example's `.in` and `.out` files are in a folder of its name. `.ci/run` uses them too.
const CASES: &str = "xtask/tests/examples";

fn check(name: &str) {
    let files =
        checkout().join(CASES).join(name).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let inputs = files.filter(|path| path.extension().unwrap() == "in").collect_vec();
    assert!(!inputs.is_empty(), "{name}");
    for input in inputs {
        let expected = (0, read(input.with_extension("out")), String::new());
        let actual = outcome(program(&format!("examples/{name}")).write_stdin(read(&input)));
        assert_eq!(actual, expected, "{}", input.display());
    }
}

#[test]
fn each_of_the_librarys_examples_answers_its_cases() {
    // The manual's list counts, since people may put programs of their own beside the examples.
    let manual = read(checkout().join("crates/gridcore/README.md"));
    let listed = manual.lines().filter_map(|row| row.strip_prefix("| `")?.split_once(".rs` |"));
    let listed = listed.map(|(name, _)| name).sorted().collect_vec();
    let folders =
        checkout().join(CASES).read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(folders.sorted().collect_vec(), listed);
    listed.into_iter().for_each(check);
}

fn plain_solution_answers_the_fixtures(problem: ProblemKind, name: &str, groups: &[&str]) {
    let program = Programs::for_tests().path(&format!("examples/{name}"));
    for group in groups {
        let prefix = format!("{}/{group}/", problem.name);
        let mut fixtures = fixtures_of(problem);
        fixtures.retain(|fixture| fixture.name.starts_with(&prefix) && fixture.expected.is_some());
        assert!(!fixtures.is_empty(), "{prefix}");
        for fixture in fixtures {
            fixture
                .check(&fixture.run(&program, &[]).unwrap())
                .unwrap_or_else(|error| panic!("{}: {error}", fixture.name));
        }
    }
    let folder = checkout().join("crates").join(problem.name);
    let source = read(folder.join(format!("examples/{name}.rs")));
    let code = source.split_once("\n\n").unwrap().1;
    assert!(
        read(folder.join("README.md")).contains(code),
        "the manual does not show {name}.rs as it is"
    );
}

#[test]
fn teemo_has_a_plain_solution() {
    plain_solution_answers_the_fixtures(problem("teemo"), "sdut-3526", &["default", "ordinary"]);
}

#[test]
fn die_has_a_plain_solution() {
    plain_solution_answers_the_fixtures(problem("die"), "zoj-3059", &["default"]);
}

#[test]
fn maze_has_a_plain_solution() {
    plain_solution_answers_the_fixtures(problem("maze"), "cses-1193", &["cses-1193"]);
}

/// Near, far, top, right, bottom and left.
type Faces = [u32; 6];

/// The square and the faces after a roll by so many files and ranks.
fn timus_roll(
    (square, [near, far, top, right, bottom, left]): ([u8; 2], Faces),
    by: [i8; 2],
) -> ([u8; 2], Faces) {
    let faces = match by {
        [0, -1] => [top, bottom, far, right, near, left],
        [0, 1] => [bottom, top, near, right, far, left],
        [1, 0] => [near, far, left, top, right, bottom],
        [-1, 0] => [near, far, right, bottom, left, top],
        _ => panic!("{by:?} is no roll"),
    };
    ([0, 1].map(|axis| square[axis].wrapping_add_signed(by[axis])), faces)
}

/// The least sum of bottom faces, by Dijkstra's search over the numbers themselves.
fn timus_least(start: ([u8; 2], Faces), goal: [u8; 2]) -> u32 {
    let mut waiting = std::collections::BTreeSet::from([(start.1[4], start)]);
    let mut seen = std::collections::HashSet::new();
    loop {
        let (sum, state) = waiting.pop_first().unwrap();
        if state.0 == goal {
            return sum;
        }
        if matches!(state.0, [b'a'..=b'h', b'1'..=b'8']) && seen.insert(state) {
            let rolled = [[0, -1], [0, 1], [1, 0], [-1, 0]].map(|by| timus_roll(state, by));
            waiting.extend(rolled.map(|next| (sum + next.1[4], next)));
        }
    }
}

/// The judge takes any cheapest route, so this walks it.
#[test]
fn timus_1016_routes_are_cheapest_and_cost_what_they_claim() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..40 {
        let [start, goal] = [(); 2].map(|()| [rng.u8(b'a'..=b'h'), rng.u8(b'1'..=b'8')]);
        let faces: Faces = [(); 6].map(|()| rng.u32(..=1000));
        let input =
            format!("{} {} {}", start.escape_ascii(), goal.escape_ascii(), faces.iter().join(" "));
        let answer = outcome(program("examples/timus-1016").write_stdin(&*input)).1;
        let (claimed, route) = answer.split_once(' ').unwrap();
        let route: Vec<[u8; 2]> =
            route.split_whitespace().map(|square| square.as_bytes().try_into().unwrap()).collect();

        let mut state = (start, faces);
        let mut sum = faces[4];
        for (from, to) in route.iter().tuple_windows() {
            state = timus_roll(state, [0, 1].map(|axis| to[axis].wrapping_sub(from[axis]) as i8));
            sum += state.1[4];
        }
        assert_eq!((route[0], state.0), (start, goal), "{input}");
        assert_eq!(
            [claimed.parse().unwrap(), sum],
            [timus_least((start, faces), goal); 2],
            "{input}"
        );
    }
}
