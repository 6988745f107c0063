//! A program and all processes that it starts, on Unix. Some may have left its process group.

use crate::system::process::STACK;
use anyhow::Result;
use nix::sys::resource::{getrlimit, setrlimit, Resource};
use nix::sys::signal::{kill, killpg, Signal};
use nix::sys::wait::{waitpid, WaitPidFlag, WaitStatus};
use nix::unistd;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use std::collections::HashMap;
use std::io::IsTerminal;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Listing all processes of the machine is slow, so it is done only once in this many polls.
const POLLS_PER_FULL_LIST: u32 = 8;
/// A process may start new processes while it is being killed, so killing takes several rounds.
const MOST_ROUNDS_OF_KILLING: u32 = 200;

/// Calls `handler` whenever the user asks this program to stop.
pub(super) fn on_interrupt(handler: fn()) -> Result<()> {
    // `nohup` sends the output to a file and ignores SIGHUP. A handler would undo that.
    let hang_up = std::io::stdout().is_terminal().then_some(SIGHUP);
    let mut signals = Signals::new([SIGINT, SIGTERM].into_iter().chain(hang_up))?;
    std::thread::spawn(move || signals.forever().for_each(|_| handler()));
    Ok(())
}

/// Gives the supervisor its own process group, so that Ctrl-Z in the terminal does not pause it.
pub(super) fn detach(supervisor: &mut Command) {
    supervisor.process_group(0);
}

/// Sets the limits that children inherit: a large stack, and no core dumps.
pub(super) fn prepare() -> Result<()> {
    // A process whose parent has ended becomes our child, so we can still find it.
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true)?;
    let (_, deepest) = getrlimit(Resource::RLIMIT_STACK)?;
    // If the system refuses this, a solution has the default stack size.
    let _ = setrlimit(Resource::RLIMIT_STACK, deepest.min(STACK as _), deepest);
    Ok(setrlimit(Resource::RLIMIT_CORE, 0, 0)?)
}

pub(super) struct Group {
    /// The process id of its first process.
    id: unistd::Pid,
    members: Vec<Pid>,
    /// The CPU time in milliseconds that each member had used when it was last seen.
    times: HashMap<Pid, u64>,
    polls: u32,
    /// Created at the first poll, because most runs end before that.
    system: Option<System>,
}

impl Group {
    /// Starts `command` in a group of its own.
    pub(super) fn spawn(command: &mut Command) -> Result<(Child, Group)> {
        let child = command.process_group(0).spawn()?;
        let first = Pid::from_u32(child.id());
        let times = HashMap::new();
        Ok((child, Group { id: raw(first), members: vec![first], times, polls: 0, system: None }))
    }

    /// The CPU time of all members, and the memory of the largest member.
    pub(super) fn usage(&mut self) -> (Duration, u64) {
        self.polls += 1;
        if self.polls.is_multiple_of(POLLS_PER_FULL_LIST) {
            self.find_members();
        }
        let system = self.system.get_or_insert_with(System::new);
        let figures = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&self.members), true, figures);
        let living = self.members.iter().filter_map(|&member| system.process(member));
        self.times.extend(living.clone().map(|it| (it.pid(), it.accumulated_cpu_time())));
        let memory = living.map(|member| member.memory()).max().unwrap_or(0);
        (Duration::from_millis(self.times.values().sum()), memory)
    }

    /// Whether some thread is only waiting for a CPU or the disk. Only Linux reports this.
    pub(super) fn waits_for_the_machine(&mut self) -> bool {
        if self.members.iter().any(has_a_ready_thread) {
            return true;
        }
        // The members may be waiting for a child that we have not found yet.
        self.find_members();
        self.members.iter().any(has_a_ready_thread)
    }

    /// Kills the first process, and all processes that are still in its group.
    pub(super) fn kill(&mut self) {
        // It fails if the group is empty already.
        let _ = killpg(self.id, Signal::SIGKILL);
    }

    /// Ends every member. The first process must have been waited for.
    pub(super) fn end_the_rest(&mut self) {
        self.kill();
        for _ in 0..MOST_ROUNDS_OF_KILLING {
            if !has_children() && self.members.iter().all(|&member| raw(member) == self.id) {
                return;
            }
            self.find_members();
            for &member in &self.members {
                let _ = kill(raw(member), Signal::SIGKILL);
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// The supervisor watches one run at a time, so all its descendants belong to this run.
    fn find_members(&mut self) {
        let system = self.system.get_or_insert_with(System::new);
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, nothing);
        let supervisor = Pid::from_u32(std::process::id());
        let parent_of = |&pid: &Pid| system.process(pid)?.parent();
        let is_member = |pid: &Pid| {
            let ancestors = std::iter::successors(parent_of(pid), parent_of);
            self.members.contains(pid)
                || unistd::getpgid(Some(raw(*pid))) == Ok(self.id)
                || ancestors.take(system.processes().len()).any(|it| it == supervisor)
        };
        self.members = system.processes().keys().copied().filter(is_member).collect();
    }
}

fn raw(pid: Pid) -> unistd::Pid {
    unistd::Pid::from_raw(pid.as_u32() as _)
}

/// Reaps the children that have ended, and returns whether any child is still running.
fn has_children() -> bool {
    loop {
        match waitpid(None, Some(WaitPidFlag::WNOHANG)) {
            Ok(WaitStatus::StillAlive) => return true,
            Ok(_) => {}
            Err(_) => return false,
        }
    }
}

/// Whether a thread of `process` is ready to run (`R`) or waits for the disk (`D`).
fn has_a_ready_thread(process: &Pid) -> bool {
    let threads =
        std::fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    threads.filter_map(|thread| std::fs::read(thread.path().join("stat")).ok()).any(|line| {
        // The state comes after the thread's name, which is in parentheses.
        matches!(line.rsplit(|&byte| byte == b')').next(), Some([b' ', b'R' | b'D', ..]))
    })
}
