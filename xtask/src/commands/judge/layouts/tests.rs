use super::pair;
use itertools::Itertools;
use std::collections::BTreeSet;

/// The tests as `INPUT>ANSWER`, and then the others. The error is the ambiguous.
fn paired(names: &[String]) -> Result<(BTreeSet<String>, String), String> {
    let list = |files: &[usize]| files.iter().map(|&file| &names[file]).join(" ");
    let pairing = pair(names).map_err(|ambiguous| list(&ambiguous))?;
    let answer_of = |answer: Option<usize>| answer.map_or("", |answer| &names[answer]);
    let tests = pairing.tests.iter();
    let tests = tests.map(|(&input, &answer)| format!("{}>{}", names[input], answer_of(answer)));
    Ok((tests.collect(), list(&pairing.others)))
}

fn words<C: FromIterator<String>>(text: &str) -> C {
    text.split([' ', '>']).filter(|word| !word.is_empty()).map(String::from).collect()
}

#[test]
fn every_file_is_an_input_or_an_answer_or_neither() {
    for (tests, others) in [
        ("1.in>1.out ok1.in>ok1.out input1.txt>output1.txt input/1.txt>output/1.txt", ""),
        ("test1.in>test1.out", "out/test1.out"),
        ("1.in>1.ans 2.in>2.sol 8.IN>8.OUT 10.in>10.in.out", "1.out check-input.py input.log"),
        ("in/max_ans_01.txt>out/max_ans_01.txt in/in01.txt>out/in01.txt", "in/README out/README"),
        ("in/walled_in.txt> in/walled_out.txt> in/1.in>out/1.out", "out/lost_in.txt"),
        ("input/input6.txt>output/output6.txt input9.in>output9.out", ""),
        ("I.1>O.1 03>03.a 4.txt>4.ans slikar.in.7a>slikar.out.7a 5.in.txt>5.out.txt", ""),
        ("1.in> walled-in.in> 07>", "1.txt walled-out.out"),
        ("1.in>expected/1.out", ""),
        ("1.txt> 2.txt>", ""),
        ("input/input1.txt>input/output1.txt", ""),
    ] {
        let names: Vec<String> = words(&format!("{tests} {others}"));
        let expected = tests.split(' ').map(String::from).collect();
        assert_eq!(paired(&names), Ok((expected, others.into())));
    }
}

#[test]
fn what_pairs_up_in_two_ways_is_refused() {
    for ambiguous in [
        "1.in 1.out 1.sol",
        "1.in 1.IN 1.out",
        "in/1.txt out/1.txt output/1.txt",
        "1 1.txt 1.ans",
        "in_1_in.txt in_1_out.txt out_1_in.txt",
    ] {
        assert_eq!(paired(&words::<Vec<_>>(ambiguous)), Err(ambiguous.into()));
    }
}

#[test]
fn no_mix_of_layouts_and_awkward_names_is_paired_wrongly() {
    const LAYOUTS: [&str; 10] = [
        "#.in>#.out",
        "#.in>#.ans",
        "#.in>#.sol",
        "secret/#.in>secret/#.ans",
        "in/#.txt>out/#.txt",
        "input/#.in>output/#.out",
        "input_#.txt>output_#.txt",
        "#_in.txt>#_out.txt",
        "maze.in.0#>maze.out.0#",
        "I.0#>O.0#",
    ];
    const PARTS: [&str; 12] =
        ["1", "01", "in", "out", "ans", "ok", "a", "_", "-", "max", "input", "图"];
    let mut rng = fastrand::Rng::with_seed(1);
    let mut refused = 0;
    for _ in 0..200 {
        let mut test = |_| {
            let name = (0..rng.u8(1..4)).map(|_| rng.choice(PARTS).unwrap()).join("");
            (name, rng.choice(LAYOUTS).unwrap())
        };
        // One name in two layouts is two tests, but no two tests have a file in common.
        let tests = (0..8).map(&mut test).map(|(name, layout)| layout.replace('#', &name));
        let tests: BTreeSet<_> = tests.unique_by(|test| words::<Vec<_>>(test).remove(0)).collect();
        let names: BTreeSet<_> = words(&tests.iter().join(" "));
        match paired(&Vec::from_iter(names)) {
            Ok(found) => assert_eq!(found, (tests, String::new())),
            Err(_) => refused += 1,
        }
    }
    assert!(refused < 10, "{refused}");
}
