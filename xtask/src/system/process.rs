//! The one runner: it runs someone else's program within limits, measures it, and leaves none of
//! its processes behind.
//!
//! A child's peak memory starts at its parent's, and ours may hold large tests. So a second, small
//! copy of this program, the [`supervisor`], starts every child. It lasts for all our runs.

#[cfg_attr(unix, path = "process/unix.rs")]
#[cfg_attr(windows, path = "process/windows.rs")]
mod group;
pub(crate) mod supervisor;

use super::text;
use anyhow::{anyhow, ensure, Context, Result};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, Once};
use std::time::Duration;

/// The stack that a program gets, where the system allows. Judges allow deep recursion.
pub(crate) const STACK: u64 = 256 << 20;

/// A program, and what it is started with.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Launch {
    /// The program and its arguments.
    pub words: Vec<OsString>,
    /// Environment variables beside our own.
    pub variables: Vec<(String, OsString)>,
    /// Where it runs. Without one it gets an empty folder, so that no run leaves anything for the next.
    pub folder: Option<OsString>,
}

impl Launch {
    /// A program and its arguments, and nothing else.
    pub fn of(words: impl IntoIterator<Item = impl Into<OsString>>) -> Launch {
        Launch { words: words.into_iter().map(Into::into).collect(), ..Launch::default() }
    }
}

/// What a run may use, or has used.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Resources {
    /// Processor time, the user's and the system's together.
    pub time: Duration,
    /// Time by the clock, less any pause and any wait for a busy machine.
    pub clock: Duration,
    /// Bytes in use by the largest process. It is 0 if the system does not tell.
    pub memory: u64,
    /// Bytes of standard output.
    pub output: u64,
}

impl Resources {
    /// Limits on nothing but the clock, and on output that could fill a disk.
    pub const fn by_the_clock(clock: Duration) -> Resources {
        Resources { time: Duration::MAX, clock, memory: u64::MAX, output: 1 << 28 }
    }
}

/// How a run ended.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Ending {
    Success,
    /// With the exit status if it has one, and the system's words for it.
    Failure(Option<i32>, String),
    OverTime,
    OverClock,
    OverMemory,
    OverOutput,
}

/// What a program did.
#[derive(Clone)]
#[allow(missing_docs)]
pub struct Run {
    pub ending: Ending,
    pub limits: Resources,
    pub usage: Resources,
    /// Whether it has read any of its standard input.
    pub has_read: bool,
    /// The time that it has lost to a pause or to a busy machine.
    pub delay: Duration,
    /// The very bytes that it printed.
    pub output: Vec<u8>,
    /// The same as text, for a report.
    pub stdout: String,
    /// Only its beginning.
    pub stderr: String,
}

/// The error of a run that the user has stopped. All later runs end in it too.
#[derive(Debug)]
pub(crate) struct Interrupted;

impl std::fmt::Display for Interrupted {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("interrupted")
    }
}

/// A line to the supervisor. The paths need not be UTF-8.
#[derive(Serialize, Deserialize)]
struct Request {
    launch: Launch,
    limits: Resources,
    /// The folder of the three files and the one folder below.
    scratch: OsString,
}

const STDIN: &str = "stdin";
const STDOUT: &str = "stdout";
const STDERR: &str = "stderr";
const WORKING_FOLDER: &str = "here";

/// Its line back: how the run went, or why it could not start.
type Reply = Result<Measurement, String>;

/// What the supervisor has seen of a [`Run`].
#[derive(Serialize, Deserialize)]
struct Measurement {
    ending: Ending,
    usage: Resources,
    has_read: bool,
    delay: Duration,
}

/// Closing this pipe makes the supervisor stop its run, so Ctrl-C does just that.
static REQUESTS: Mutex<Option<ChildStdin>> = Mutex::new(None);
static REPLIES: Mutex<Option<BufReader<ChildStdout>>> = Mutex::new(None);
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C does not end this program, but makes each run end in [`Interrupted`].
pub(crate) fn catch_interrupts() {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // Without the handler, Ctrl-C ends this program at once, and the supervisor ends the run.
        let _ = group::on_interrupt(|| {
            IS_INTERRUPTED.store(true, SeqCst);
            *REQUESTS.lock().unwrap() = None;
        });
    });
}

pub(crate) fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(SeqCst)
}

/// Runs a program with `input` as a file on its standard input.
///
/// # Errors
/// If it cannot be started, or the user interrupts us.
pub fn run(launch: &Launch, input: &[u8], limits: Resources) -> Result<Run> {
    let scratch = tempfile::tempdir()?;
    let path = |name| scratch.path().join(name);
    std::fs::write(path(STDIN), input)?;
    std::fs::create_dir(path(WORKING_FOLDER))?;
    let request = Request { launch: launch.clone(), limits, scratch: scratch.path().into() };
    let Measurement { ending, usage, has_read, delay } =
        ask(&request)?.map_err(|reason| anyhow!(reason))?;
    let output = std::fs::read(path(STDOUT))?;
    let stdout = text::spell_lines(&output);
    let stderr = text::spell(&text::read(&path(STDERR))?);
    Ok(Run { ending, limits, usage, has_read, delay, output, stdout, stderr })
}

fn ask(request: &Request) -> Result<Reply> {
    let mut supervisor = REPLIES.lock().unwrap();
    let replies = match &mut *supervisor {
        Some(replies) => replies,
        none => none.insert(start_supervisor()?),
    };
    ensure!(!is_interrupted(), Interrupted);
    let line = serde_json::to_string(request)? + "\n";
    if let Some(requests) = &mut *REQUESTS.lock().unwrap() {
        // If the supervisor is gone, the missing reply says so.
        let _ = requests.write_all(line.as_bytes());
    }
    let mut reply = String::new();
    replies.read_line(&mut reply)?;
    ensure!(!is_interrupted(), Interrupted);
    Ok(serde_json::from_str(&reply).unwrap_or_else(|_| {
        // The next run gets a new one.
        *supervisor = None;
        Err("the process that watched it was ended".into())
    }))
}

fn start_supervisor() -> Result<BufReader<ChildStdout>> {
    catch_interrupts();
    let mut command = Command::new(std::env::current_exe()?);
    group::detach(&mut command);
    command.arg(supervisor::FLAG).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::null()).spawn().context("cannot start a supervisor")?;
    *REQUESTS.lock().unwrap() = child.stdin.take();
    child.stdout.map(BufReader::new).context("the supervisor has no pipe")
}
