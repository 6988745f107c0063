//! Runs someone else's program, within limits, and leaves none of its processes behind.

pub mod measure;

use crate::system::files;
use anyhow::{ensure, Context, Result};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{mpsc, Once};
use std::time::{Duration, Instant};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
const KEPT_OF_STDERR: u64 = 1 << 14;

/// The stack that a solution gets, where the system allows. Judges allow deep recursion.
pub(crate) const STACK: u64 = 256 << 20;

/// The error of a run that the user has stopped.
#[derive(Debug)]
pub(crate) struct Interrupted;

impl std::fmt::Display for Interrupted {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("interrupted")
    }
}

/// How a run ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    /// By itself.
    Exited(ExitStatus),
    /// It took too long.
    TimedOut,
    /// It printed too much.
    Flooded,
}

/// What a program did.
#[allow(missing_docs)]
pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    /// By the clock.
    pub elapsed: Duration,
}

/// Runs `command` on the file `input`, for at most `timeout` and `most_output` bytes.
///
/// # Errors
/// If it cannot be started, or the user interrupts us.
pub fn run(
    mut command: Command,
    input: &Path,
    timeout: Duration,
    most_output: usize,
) -> Result<Run> {
    static SETUP: Once = Once::new();
    SETUP.call_once(|| {
        // The child is in a group of its own, which a Ctrl-C at the terminal does not reach.
        let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
        system::deepen_stacks();
    });
    command.stdin(File::open(input)?).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = system::spawn(&mut command)
        .with_context(|| format!("cannot run {:?}", command.get_program()))?;
    let stdout = collect(child.stdout.take().context("no pipe")?, most_output as u64 + 1, false);
    let stderr = collect(child.stderr.take().context("no pipe")?, KEPT_OF_STDERR, true);

    let began = Instant::now();
    let mut printed = None;
    let ending = loop {
        // Standard output closes as a program exits, so this wakes us at the right moment.
        match printed {
            None => printed = stdout.recv_timeout(Duration::from_millis(10)).ok(),
            Some(_) => std::thread::sleep((began.elapsed() / 20).min(Duration::from_millis(10))),
        }
        if printed.as_ref().is_some_and(|bytes| bytes.len() > most_output) {
            break Ending::Flooded;
        } else if let Some(status) = child.try_wait()? {
            break Ending::Exited(status);
        } else if began.elapsed() > timeout || INTERRUPTED.load(Ordering::Relaxed) {
            break Ending::TimedOut;
        }
    };
    let elapsed = began.elapsed();
    system::kill_group(&mut child);
    child.wait()?;
    ensure!(!INTERRUPTED.load(Ordering::Relaxed), Interrupted);
    let last = |pipe: mpsc::Receiver<Vec<u8>>| {
        pipe.recv_timeout(Duration::from_secs(2)).unwrap_or_default()
    };
    let printed = printed.unwrap_or_else(|| last(stdout));
    let ending = if printed.len() > most_output { Ending::Flooded } else { ending };
    Ok(Run {
        ending,
        stdout: files::decode(&printed),
        stderr: files::decode(&last(stderr)),
        elapsed,
    })
}

/// The first `most` bytes of `pipe`, once they are in, or with `drain` once it has closed.
fn collect(
    mut pipe: impl Read + Send + 'static,
    most: u64,
    drain: bool,
) -> mpsc::Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut bytes = Vec::new();
        let _ = pipe.by_ref().take(most).read_to_end(&mut bytes);
        if drain {
            let _ = io::copy(&mut pipe, &mut io::sink());
        }
        sender.send(bytes)
    });
    receiver
}

#[cfg(unix)]
mod system {
    use super::*;
    use rustix::process::{self, Pid, Resource, Signal};
    use std::os::unix::process::CommandExt;

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        command.process_group(0).spawn()
    }

    pub fn kill_group(child: &mut Child) {
        // It fails if the group is empty already.
        let _ = process::kill_process_group(Pid::from_child(child), Signal::KILL);
    }

    /// Children inherit this limit.
    pub fn deepen_stacks() {
        let mut limit = process::getrlimit(Resource::Stack);
        limit.current = Some(limit.maximum.unwrap_or(u64::MAX).min(STACK));
        let _ = process::setrlimit(Resource::Stack, limit);
    }
}

#[cfg(not(unix))]
mod system {
    use super::*;

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn kill_group(child: &mut Child) {
        let _ = child.kill();
    }

    /// Here a program's stack is settled when it is linked.
    pub fn deepen_stacks() {}
}
