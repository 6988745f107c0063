//! Limits count only what a solution used, and no process is left after a run.
#![cfg(target_os = "linux")]

use crate::{expect, folder_with, outcome, read, xtask};
use tempfile::TempDir;

/// In a solution's script, the process id of the command that runs it.
const COMMAND: &str = "$(cut -d ' ' -f 4 /proc/$PPID/stat)";

fn folder_with_script(script: &str) -> TempDir {
    folder_with(&[("t/1.in", ""), ("t/1.out", "3"), ("a.sh", script)])
}

#[test]
fn a_pause_is_not_a_time_out() {
    // The script stops the process that watches it, for longer than the 1.3 s that a run may take.
    let folder =
        folder_with_script("kill -STOP $PPID; sleep 1.6; kill -CONT $PPID; sleep 0.1; echo 3");
    expect(&folder, "judge --tests t --time 0.1 --against 'sh a.sh'", 0, &["AC"]);
    std::fs::write(folder.path().join("a.sh"), "sleep 600").unwrap();
    expect(&folder, "judge --tests t --time 0.1 --against 'sh a.sh'", 1, &["TLE", "still running"]);
}

#[test]
#[ignore = "needs taskset and chrt"]
fn a_busy_machine_is_not_a_time_out() {
    // The solution needs little time, but for 2 s it shares a CPU with a loop of higher priority.
    let processor = read("/proc/self/status");
    let processor = processor.split("Cpus_allowed_list:\t").nth(1).unwrap();
    let processor = processor.split(|next: char| !next.is_ascii_digit()).next().unwrap();
    let folder = folder_with_script("i=0; while [ $i -lt 30000 ]; do i=$((i + 1)); done; echo 3");
    let mut rival = std::process::Command::new("taskset");
    rival.args(["-c", processor, "timeout", "2", "sh", "-c", "while :; do :; done"]);
    let mut rival = rival.spawn().unwrap();
    let against = format!("'taskset -c {processor} chrt --idle 0 sh a.sh'");
    expect(&folder, &format!("judge --tests t --time 0.25 --against {against}"), 0, &["AC"]);
    rival.wait().unwrap();
}

#[test]
fn a_process_that_leaves_the_group_ends_with_the_run() {
    let leave = "setsid sh -c 'echo $$ > $0; exec sleep 60' $0.pid";
    for (script, status) in [
        (format!("{leave}; :"), 1),
        (format!("{leave} & while [ ! -s $0.pid ]; do :; done; echo 3"), 0),
    ] {
        let folder = folder_with_script(&script);
        expect(&folder, "judge --tests t --time 0.3 --against 'sh a.sh'", status, &[]);
        let child = read(folder.path().join("a.sh.pid"));
        assert!(!std::path::Path::new("/proc").join(child.trim()).exists(), "{script}");
    }
}

#[test]
fn a_hang_up_under_nohup_is_ignored() {
    let folder = folder_with_script(&format!("kill -HUP {COMMAND}; sleep 0.2; echo 3"));
    let mut nohup = assert_cmd::Command::new("nohup");
    let judge = xtask("judge --tests t --against 'sh a.sh'");
    nohup.arg(judge.get_program()).args(judge.get_args()).current_dir(&folder);
    let (status, report, messages) = outcome(&mut nohup);
    assert_eq!(status, 0, "{report}{messages}");
}

#[test]
#[ignore = "needs Java"]
fn java_is_charged_for_what_it_keeps_and_not_for_its_garbage() {
    // Each row is 4 MiB.
    let keeping = |rows: u32| {
        format!(
            "public class Main {{ public static void main(String[] a) {{ int[][] kept = new int[{rows}][]; \
             for (int i = 0; i < 200; i++) kept[i % {rows}] = new int[1 << 20]; System.out.println(3); }} }}"
        )
    };
    let folder = folder_with_script("");
    for (rows, status, verdict) in [(1, 0, "AC"), (13, 0, "AC"), (24, 1, "MLE")] {
        std::fs::write(folder.path().join("Main.java"), keeping(rows)).unwrap();
        for solution in ["Main.java", "'java Main.java'"] {
            let line = format!("judge --tests t --memory 64 --time 20 --against {solution}");
            expect(&folder, &line, status, &[verdict]);
        }
    }
}
