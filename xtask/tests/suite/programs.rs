//! What fixtures cannot show: pipes, files and pictures.

use crate::{fixtures_of, for_each_problem, outcome, program, read, words, xtask};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use xtask::commands::checkout::Programs;
use xtask::problems::ProblemKind;

/// A case and its answer.
fn example(problem: ProblemKind) -> (&'static str, &'static str) {
    match problem.name {
        "teemo" => ("1 2 2\n1 2\n1 1\n", "Teemo: 1 2\n"),
        "maze" => ("1 3\nS.E\n", "2\n"),
        _ => ("1 2\n..\n0 0 0 1\n1 6 5 2 4 3\n4 3 5 2 6 1\n", "1\n"),
    }
}

fn spawn(problem: ProblemKind) -> Child {
    let mut command = Command::new(Programs::for_tests().path(problem.name));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn answer_before_waiting_and_survive_a_closed_pipe(problem: ProblemKind) {
    let (mut child, (case, answer)) = (spawn(problem), example(problem));
    let mut stdin = child.stdin.take().unwrap();
    let stdout = child.stdout.take().unwrap();
    let (sender, lines) = std::sync::mpsc::channel();
    let reader = std::thread::spawn(move || {
        BufReader::new(stdout).lines().take(2).try_for_each(|line| sender.send(line.unwrap()))
    });
    for _ in 0..2 {
        stdin.write_all(case.as_bytes()).unwrap();
        assert_eq!(lines.recv_timeout(std::time::Duration::from_secs(60)).unwrap() + "\n", answer);
    }
    reader.join().unwrap().unwrap();
    while stdin.write_all(case.as_bytes()).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}
for_each_problem!(answer_before_waiting_and_survive_a_closed_pipe);

fn read_a_named_file_and_never_overwrite_it(problem: ProblemKind) {
    let (folder, (case, answer)) = (tempfile::tempdir().unwrap(), example(problem));
    std::fs::write(folder.path().join("case.in"), case).unwrap();
    let run = |line| outcome(program(problem.name).args(words(line)).current_dir(&folder));
    assert_eq!(run("case.in"), (0, answer.into(), String::new()));
    std::fs::write(folder.path().join("case.svg"), case).unwrap();
    for line in ["case.svg --svg ./case.svg", "case.svg --html case.svg", "--svg case.in case.svg"]
    {
        assert_eq!(run(line).0, 2, "{line}");
    }
    // Someone's own page is spared, even one that shows our picture. Our own files are replaced.
    for _ in 0..2 {
        assert_eq!(run("case.in --svg ours.svg --html ours.html").0, 0);
    }
    let page = format!("<!DOCTYPE html>\n<h1>Mine</h1>{}", read(folder.path().join("ours.svg")));
    std::fs::write(folder.path().join("index.html"), &page).unwrap();
    std::fs::write(folder.path().join("logo.svg"), "<svg ></svg>").unwrap();
    assert_eq!([run("case.in --html index.html").0, run("case.in --svg logo.svg").0], [2; 2]);
    assert_eq!(read(folder.path().join("index.html")), page);
    let mut redirected = Command::new(Programs::for_tests().path(problem.name));
    redirected.args(["--svg", "case.svg"]).current_dir(&folder).stderr(Stdio::null());
    redirected.stdin(std::fs::File::open(folder.path().join("case.svg")).unwrap());
    assert_eq!(redirected.status().unwrap().code(), Some(2));
    assert_eq!(["case.in", "case.svg"].map(|name| read(folder.path().join(name))), [case; 2]);
    for (line, stdout, reason) in [
        ("missing.in", "", "cannot read \"missing.in\""),
        ("case.in --svg a.svg --case 2", answer, "there is no case 2 among 1 case"),
        ("case.in --svg missing/a.svg", answer, "cannot write \"missing/a.svg\""),
    ] {
        let (status, printed, message) = run(line);
        assert_eq!((status, &*printed), (1, stdout));
        assert!(message.contains(reason), "{message}");
    }
    assert!(run("--help").1.contains("Example:"));
    assert_eq!(run("--version").1, format!("{} {}\n", problem.name, env!("CARGO_PKG_VERSION")));
}
for_each_problem!(read_a_named_file_and_never_overwrite_it);

fn explain_without_changing_the_answers(problem: ProblemKind) {
    let path = Programs::for_tests().path(problem.name);
    for fixture in
        fixtures_of(problem).iter().filter(|fixture| !fixture.options.contains(&"--explain".into()))
    {
        let plain = fixture.run(&path, &fixture.options).unwrap();
        let explained =
            fixture.run(&path, &[&fixture.options[..], &words("--explain")].concat()).unwrap();
        assert_eq!(
            (plain.stdout, plain.status),
            (explained.stdout, explained.status),
            "{}",
            fixture.name
        );
        assert!(!explained.stderr.contains(&0x1b), "colour is for terminals");
    }
}
for_each_problem!(explain_without_changing_the_answers);

fn draw_a_full_board_in_under_a_megabyte(problem: ProblemKind) {
    let folder = tempfile::tempdir().unwrap();
    let svg = folder.path().join("board.svg");
    for shape in
        if problem.name == "teemo" { ["random", "plateau"] } else { ["rubble", "serpentine"] }
    {
        let input = outcome(&mut xtask(&format!(
            "generate {} --size 100x100 --shape {shape}",
            problem.name
        )))
        .1;
        let (status, _, text) = outcome(
            program(problem.name).args(["--explain", "--svg"]).arg(&svg).write_stdin(input),
        );
        assert!(
            status == 0
                && text.contains("--svg FILE draws the whole board")
                && text.lines().count() < 460,
            "{text}"
        );
        assert!(svg.metadata().unwrap().len() < 1_000_000);
    }
}
for_each_problem!(draw_a_full_board_in_under_a_megabyte);

#[test]
fn maze_keeps_markup_as_text_and_refuses_huge_pictures() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line, input: &str| {
        outcome(program("maze").args(words(line)).current_dir(&folder).write_stdin(input))
    };
    run("--wall '<,&' --found '<script>]]>\x01{cost}' --svg a.svg --html a.html", "2 3 S<E ...");
    let page = read(folder.path().join("a.html"));
    assert!(
        page.matches("<script>").count() == 1 && !page.contains("src=") && !page.contains("url(")
    );
    let svg = std::fs::read_to_string(folder.path().join("a.svg")).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts: Vec<_> = document.descendants().filter_map(|node| node.text()).collect();
    assert!(
        texts.contains(&"maze: <script>]]>\\u{1}4") && texts.contains(&"wall \"<\" \"&\""),
        "{texts:?}"
    );

    let (status, answers, messages) = run("--layout 'R C' --explain --svg b.svg", "1001 1000\n1 1");
    assert_eq!((status, &*answers), (1, "1999\n0\n"));
    assert!(
        messages.contains("--explain draws up to 1000000 cells")
            && messages.contains("--svg draws up to 250000 cells")
    );
    assert!(!folder.path().join("b.svg").exists());
}

#[test]
fn maze_sums_costs_beyond_64_bits() {
    let steps = 18_500_000u128;
    let input = format!("1 {}\n{}", steps + 1, ".".repeat(steps as usize + 1));
    let answer = outcome(
        program("maze").args(words("--cost .=1000000000 --moves 4=1000")).write_stdin(input),
    )
    .1;
    assert_eq!(answer, format!("{}\n", steps * 1_000_000_000_000));
}

#[test]
#[ignore = "takes 2 GiB"]
fn maze_gives_up_a_search_that_outgrows_its_memory() {
    let costly_starts = format!("{}\n", "S".repeat(8192)).repeat(8192);
    let input = format!("1 2 SE\n8192 8192\n{costly_starts}");
    let mut maze = program("maze");
    maze.args(words("--cost S=1000000000 --count-start --found {path}"));
    let (status, answers, message) = outcome(maze.write_stdin(input));
    assert_eq!((status, &*answers), (1, "(1, 1)\n(1, 2)\n"));
    assert!(message.contains("(case 2): expected a case whose search fits in 2 GiB"), "{message}");
}
