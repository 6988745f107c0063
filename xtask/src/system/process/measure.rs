//! Measures a program's processor time and peak memory, and stops it at its limits.
//!
//! A child's peak memory starts at its parent's. So a fresh, small copy of this program stands in
//! between: it starts the child, watches it, and writes down what it used.

use super::{Ending, Run};
use anyhow::{Context, Result};
use itertools::Itertools;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use wait4::Wait4;

/// The first argument of the copy in between.
const REQUEST: &str = "--measure-for-parent";
const LOOK_EVERY: Duration = Duration::from_millis(20);

/// When a program is stopped.
#[derive(Clone, Copy)]
pub struct Guards {
    /// Processor time. Only Unix stops a program for it, and to the second.
    pub time: Duration,
    /// Time by the clock.
    pub clock: Duration,
    /// Bytes in use. Only Linux stops a program for them.
    pub memory: u64,
    /// Bytes of standard output.
    pub output: usize,
}

/// What a program did and used.
pub struct Measured {
    /// Its output. It has timed out if the clock stopped it.
    pub run: Run,
    /// How it failed, if it did not end by itself with success.
    pub failure: Option<String>,
    /// Processor time, the user's and the system's together.
    pub time: Duration,
    /// Peak memory in bytes.
    pub peak: u64,
}

/// Runs the program and arguments `words` in `folder`, on the file `input`.
pub fn run(words: &[OsString], folder: &Path, input: &Path, guards: Guards) -> Result<Measured> {
    let report = tempfile::NamedTempFile::new()?.into_temp_path();
    let limits = [guards.time.as_secs() + 1, guards.clock.as_millis() as u64, guards.memory];
    let mut command = Command::new(std::env::current_exe()?);
    command.arg(REQUEST).arg(&report).args(limits.map(|limit| limit.to_string())).args(words);
    command.current_dir(folder).env("RUST_BACKTRACE", "0");
    let mut run =
        super::run(command, input, guards.clock + Duration::from_secs(10), guards.output)?;
    if !matches!(run.ending, Ending::Exited(_)) {
        return Ok(Measured { run, failure: None, time: Duration::ZERO, peak: 0 });
    }
    let report = std::fs::read_to_string(&report)?;
    let (micros, peak, is_late, failure) =
        report.split('\n').collect_tuple().with_context(|| run.stderr.trim().to_string())?;
    if is_late.parse()? {
        run.ending = Ending::TimedOut;
    }
    let failure = Some(failure.to_string()).filter(|failure| !failure.is_empty());
    Ok(Measured { run, failure, time: Duration::from_micros(micros.parse()?), peak: peak.parse()? })
}

/// Does the work of the copy in between, if that is what this process is.
pub(crate) fn serve_if_asked() -> Option<Result<bool>> {
    let args = std::env::args_os().skip(1).collect_vec();
    let [request, report, seconds, millis, memory, program, rest @ ..] = &args[..] else {
        return None;
    };
    let [seconds, millis, memory] =
        [seconds, millis, memory].map(|limit| limit.to_str()?.parse().ok());
    let limits =
        (request == REQUEST).then_some((seconds?, Duration::from_millis(millis?), memory?))?;
    Some(
        watch(Command::new(program).args(rest), limits)
            .and_then(|used| Ok(std::fs::write(report, used)?))
            .map(|()| true),
    )
}

/// Returns the report.
fn watch(command: &mut Command, (seconds, clock, memory): (u64, Duration, u64)) -> Result<String> {
    confine(seconds);
    let began = Instant::now();
    let mut child =
        command.spawn().with_context(|| format!("cannot run {:?}", command.get_program()))?;
    let id = child.id();
    let (still_running, ended) = mpsc::channel::<()>();
    let guard = std::thread::spawn(move || {
        let mut is_late = false;
        while ended.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
            is_late = began.elapsed() > clock;
            if is_late || memory_in_use(id).is_some_and(|bytes| bytes > memory) {
                kill(id);
            }
        }
        is_late
    });
    let used = child.wait4()?;
    drop(still_running);
    let is_late = guard.join().unwrap_or(false);
    let time = used.rusage.utime + used.rusage.stime;
    let failure = if used.status.success() { String::new() } else { used.status.to_string() };
    Ok(format!("{}\n{}\n{is_late}\n{failure}", time.as_micros(), used.rusage.maxrss))
}

fn memory_in_use(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes: u64 = status.split_once("VmRSS:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes << 10)
}

#[cfg(unix)]
fn kill(process: u32) {
    use rustix::process::{kill_process, Pid, Signal};
    if let Some(process) = Pid::from_raw(process as i32) {
        let _ = kill_process(process, Signal::KILL);
    }
}

#[cfg(windows)]
fn kill(process: u32) {
    let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &process.to_string()]).output();
}

/// Children inherit these limits.
#[cfg(unix)]
fn confine(seconds: u64) {
    use rustix::process::{setrlimit, Resource, Rlimit};
    // A little more, so that a program stopped here is measured as over its time.
    let _ =
        setrlimit(Resource::Cpu, Rlimit { current: Some(seconds + 1), maximum: Some(seconds + 1) });
    let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
}

/// Makes the children end when this process does.
#[cfg(windows)]
fn confine(_seconds: u64) {
    let mut limits = win32job::ExtendedLimitInfo::new();
    if let Ok(job) = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close()) {
        let _ = job.assign_current_process();
        job.into_handle();
    }
}
