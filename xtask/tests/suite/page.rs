//! The page of `--html`: what it says, and its script in a browser.

use crate::{folder_with, outcome, program, read, words, xtask};
use assert_cmd::Command;
use itertools::Itertools;

fn page(name: &str, options: &str, input: &str) -> String {
    let folder = folder_with(&[]);
    let mut command = program(name);
    command.args(words(options)).args(["--html", "a.html"]).current_dir(&folder);
    command.write_stdin(input).assert().success();
    read(folder.path().join("a.html"))
}

/// What the page says in each frame, with a bar for its markup.
fn frames(page: &str) -> Vec<String> {
    let texts = |section: &str| {
        let texts = section.split('<').filter_map(|part| Some(part.split_once('>')?.1));
        texts.filter(|text| !text.is_empty()).join("|")
    };
    page.lines().filter(|line| line.starts_with("<section")).map(texts).collect()
}

#[test]
fn maze_page_takes_one_cell_at_a_time_and_keeps_the_answer_for_the_end() {
    let page = page("maze", "--cost x=5 --found 'Cost {cost}'", "2 3 Sx# ..E");
    let frames = frames(&page);
    assert_eq!(
        frames[2],
        "Take (2, 1) from the queue|distance 1|up to (1, 1): seen already|down: off the board|\
         left: off the board|right to (2, 2): |new, so it is added|\
         The queue contains 2 states. Its front is on the left.|(2, 2)|distance 2|(1, 2)|distance 5"
    );
    assert!(frames[4].starts_with("Take (2, 3) from the queue|distance 3|It is a goal"));
    assert!(frames[9].starts_with("The answer: Cost 3|The route from (1, 1) to (2, 3)"));
    assert_eq!((frames.len(), page.matches("Cost 3").count()), (10, 1));
}

#[test]
fn maze_page_gives_each_reason() {
    for (options, input, frame, part) in [
        ("", "1 3 S#E", 1, "right to (1, 2): a wall"),
        ("--fire F", "2 3 S.F ..E", 1, "right to (1, 2): on fire at that time"),
        ("--found {regions}", "1 4 ..#.", 3, "Begin region b|(1, 4) is the first open cell"),
        ("--moves 4,1x1=3", "2 2 S. .E", 2, "right to (2, 2): |cheaper than before"),
        ("--layout 'R C'", "50 50", 2, "Finished all states up to distance 1"),
        ("--start A", "1 1 .", 0, "There is no cell to search from"),
    ] {
        let frames = frames(&page("maze", options, input));
        assert!(frames[frame].contains(part), "{options}: {}", frames[frame]);
    }
}

#[test]
fn die_page_shows_each_state_whole() {
    let frames = frames(&page("die", "", "3 3 ... ... ... 0 0 2 2  1 6 5 2 4 3  1 6 5 2 3 4"));
    assert!(frames[2].starts_with(
        "Take (1, 0) from the queue|distance 1|top 5, bottom 2|back 6, front 1|left 4, right 3|"
    ));
    // The mirror image is never reached, so every state has its turn: 12 orientations on each cell.
    let taken = frames.iter().filter(|frame| frame.starts_with("Take"));
    let states = taken.map(|frame| {
        frame.split('|').take(5).filter(|part| !part.starts_with("distance")).join("|")
    });
    assert_eq!(states.unique().count(), 9 * 12);
}

#[test]
fn teemo_page_has_no_queue() {
    assert!(frames(&page("teemo", "", "1 2 2  1 1  1 1"))[1]
        .contains("(1, 2)|The rules decide each step"));
}

#[test]
fn maze_page_of_the_largest_board_is_a_few_megabytes() {
    let input = outcome(&mut xtask("generate maze --size 500x500 --shape rubble")).1;
    assert!(page("maze", "", &input).len() < 4_000_000);
}

/// Uses the controls, and notes after each use what can be seen.
const VISITOR: &str = r#"<script>
const notes = [];
const note = () => {
  const heading = document.querySelector("section:not([hidden]) h2").textContent;
  const labels = [...document.querySelectorAll("g[data-from][visibility=visible] > text")];
  notes.push(`${element("count").value}, ${heading}, ${labels.length} labels`);
};
const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
note();
for (const key of ["PageDown", "ArrowDown", "PageUp", "End", "ArrowLeft", "Home"]) press(key), note();
element("forward").click(), note();
slider.value = 4, slider.dispatchEvent(new Event("input")), note();
element("play").click();
setTimeout(() => (note(), (document.body.textContent = notes.join("; "))), 9000);
</script>"#;

/// Goes through all frames, and counts the parts that do not lie within the window.
const MEASURER: &str = r#"<script>
let cut = 0;
sections.forEach((section, frame) => {
  show(frame);
  for (const part of [document.documentElement, ...section.querySelectorAll("div, ol")])
    cut += part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;
});
const share = document.querySelector("svg").clientHeight / innerHeight;
document.body.textContent = `${cut} cut off; the picture is ${share > 0.65 ? "large" : share}`;
</script>"#;

/// What is in the window after `script` has run on `page`.
fn in_a_browser(page: String, script: &str) -> String {
    let folder = folder_with(&[("page.html", &(page + script))]);
    let mut browser = Command::new("chromium");
    browser.args(["--headless", "--disable-gpu", "--disable-background-networking"]);
    browser.args(["--disable-component-update", "--virtual-time-budget=10000", "--dump-dom"]);
    // Chromium does not start as root unless its sandbox is off.
    #[cfg(unix)]
    browser.args(nix::unistd::geteuid().is_root().then_some("--no-sandbox"));
    browser
        .arg(format!("--user-data-dir={}", folder.path().display()))
        .arg("--window-size=1280,720")
        .arg(folder.path().join("page.html"));
    let (_, document, messages) = outcome(&mut browser);
    document.split_once("<body").map_or(messages, |(_, body)| body.into())
}

#[test]
#[ignore = "needs Chromium"]
fn maze_page_steps_by_its_keys_buttons_and_slider() {
    let expected = [
        "0 / 8, Put each start in the queue, 1 labels",
        "1 / 8, Take (1, 1) from the queue, 3 labels",
        "3 / 8, Take (1, 2) from the queue, 4 labels",
        "2 / 8, Take (2, 1) from the queue, 4 labels",
        "8 / 8, The answer: 2, 4 labels",
        "7 / 8, Step 2 of the route: (2, 2), 4 labels",
        "0 / 8, Put each start in the queue, 1 labels",
        "1 / 8, Take (1, 1) from the queue, 3 labels",
        "4 / 8, Take (2, 2) from the queue, 4 labels",
        "8 / 8, The answer: 2, 4 labels",
    ];
    let seen = in_a_browser(page("maze", "", "2 2 S. .E"), VISITOR);
    assert!(seen.contains(&expected.join("; ")), "{seen}");
}

#[test]
#[ignore = "needs Chromium"]
fn pages_fit_a_window_of_1280_by_720() {
    for (name, options, size) in [
        ("die", "", "6x6"),
        ("maze", "--moves knight", "14x14"),
        ("maze", "--moves 8,knight --fire F", "9x30"),
        ("maze", "--preset poj-2251", "4x6x6"),
        ("maze", "--preset uva-929", "30x5"),
    ] {
        let input = outcome(&mut xtask(&format!(
            "generate {name} --size {size} --shape open -- {options}"
        )))
        .1;
        let seen = in_a_browser(page(name, options, &input), MEASURER);
        assert!(seen.contains(">0 cut off; the picture is large"), "{options}: {seen}");
    }
}
