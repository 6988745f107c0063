//! gridcore's examples, on cases whose answers were reasoned out, built by Cargo and as bundles.

use crate::{outcome, program};
use assert_cmd::Command;
use xtask::bundle::{Bundle, SOURCE_LIMIT};
use xtask::workspace::root;

fn check(name: &str, cases: &[(&str, &str)]) {
    let bundle =
        Bundle::new(&root().join(format!("crates/gridcore/examples/{name}.rs")), &[]).unwrap();
    assert!(bundle.text.len() <= SOURCE_LIMIT);
    let (input, expected): (String, String) =
        cases.iter().map(|(case, answer)| (format!("{case}\n"), format!("{answer}\n"))).unzip();
    for mut command in [
        program(&format!("examples/{name}")),
        Command::new(bundle.compile(&["-Dwarnings"]).unwrap()),
    ] {
        assert_eq!(
            outcome(command.write_stdin(input.clone())),
            (0, expected.clone(), String::new())
        );
    }
}

#[test]
fn boj_2206_saves_its_blow_for_the_wall_that_needs_it() {
    // In the last, two early walls offer short cuts, but only the blow gets through the full row.
    let trap = "7 3 000 110 000 011 000 111 000";
    check("boj-2206", &[("1 1 0", "1"), ("1 3 010", "3"), ("1 4 0110", "-1"), (trap, "13")]);
}

#[test]
fn hdu_1429_goes_back_for_a_key() {
    check("hdu-1429", &[("1 5 7 j.@J^", "6"), ("1 5 6 j.@J^", "-1"), ("1 5 99 a.@B^", "-1")]);
}

#[test]
fn kattis_fire3_loses_a_tie_with_the_fire() {
    check(
        "kattis-fire3",
        &[
            ("1 1 J", "1"),
            ("3 4 ##.# #J.F ####", "IMPOSSIBLE"),
            ("3 6 ##.### #J...F ######", "3"),
            ("3 3 ### #J# ###", "IMPOSSIBLE"),
        ],
    );
}

#[test]
fn hdu_1026_walks_round_a_strong_monster() {
    let log = "It takes 5 seconds to reach the target position, let me show you the way.\n\
        1s:(0,0)->(1,0)\n2s:(1,0)->(1,1)\n3s:(1,1)->(1,2)\n4s:FIGHT AT (1,2)\n5s:FIGHT AT (1,2)\nFINISH";
    check(
        "hdu-1026",
        &[("2 3 .9. ..2", log), ("2 2 .X X.", "God please help our poor hero.\nFINISH")],
    );
}

#[test]
fn timus_1016_pays_for_both_ends() {
    // The far face lands on a roll towards rank 8, and the right face on one towards file h.
    check(
        "timus-1016",
        &[
            ("c3 c3 1 2 3 4 5 6", "5 c3"),
            ("a1 a2 50 2 50 50 1 50", "3 a1 a2"),
            ("a1 c1 50 50 4 2 1 50", "7 a1 b1 c1"),
        ],
    );
}

/// The sum of the bottom faces along `squares`, for a cube with a case's six numbers.
fn timus_walk(squares: &[&str], numbers: &[&str]) -> u32 {
    // Near, far, top, right, bottom, left.
    let mut faces: Vec<u32> = numbers.iter().map(|number| number.parse().unwrap()).collect();
    let mut sum = faces[4];
    for step in squares.windows(2) {
        let change =
            |at: usize| i32::from(step[1].as_bytes()[at]) - i32::from(step[0].as_bytes()[at]);
        let (ahead, behind) = match (change(0), change(1)) {
            (0, -1) => (0, 1),
            (0, 1) => (1, 0),
            (1, 0) => (3, 5),
            (-1, 0) => (5, 3),
            _ => panic!("{step:?} is no roll"),
        };
        (faces[ahead], faces[4], faces[behind], faces[2]) =
            (faces[2], faces[ahead], faces[4], faces[behind]);
        sum += faces[4];
    }
    sum
}

/// The judge takes any cheapest route. `TIMUS_SAMPLE` may name one more `.in` beside its `.out`.
#[test]
fn timus_1016_routes_cost_what_they_claim() {
    // With equal faces, the shortest route is the cheapest: 15 squares of 7.
    let mut cases = vec![("h8 a1 7 7 7 7 7 7".to_string(), "105".to_string())];
    if let Some(path) = std::env::var_os("TIMUS_SAMPLE").map(std::path::PathBuf::from) {
        cases.push(
            ["in", "out"]
                .map(|end| std::fs::read_to_string(path.with_extension(end)).unwrap())
                .into(),
        );
    }
    for (input, expected) in cases {
        let answer = outcome(program("examples/timus-1016").write_stdin(&*input)).1;
        let [input, expected, answer] =
            [&input, &expected, &answer].map(|text| text.split_whitespace().collect::<Vec<_>>());
        assert_eq!(
            [answer[0], answer[1], answer[answer.len() - 1]],
            [expected[0], input[0], input[1]]
        );
        assert_eq!(timus_walk(&answer[1..], &input[2..]).to_string(), expected[0]);
    }
}
