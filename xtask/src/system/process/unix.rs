//! A program together with all that it starts, on Unix: a process group.

use crate::system::process::STACK;
use anyhow::Result;
use nix::sys::resource::{getrlimit, setrlimit, Resource};
use nix::sys::signal::{killpg, Signal};
use nix::unistd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Going through all of the machine's processes is slow, so only one look in so many does.
const LOOKS_A_CENSUS: u32 = 8;

/// Sets the limits that children inherit: a deep stack, and no core dumps.
pub(super) fn prepare() -> Result<()> {
    let (_, deepest) = getrlimit(Resource::RLIMIT_STACK)?;
    // Where this is refused, a solution has the usual stack.
    let _ = setrlimit(Resource::RLIMIT_STACK, deepest.min(STACK as _), deepest);
    Ok(setrlimit(Resource::RLIMIT_CORE, 0, 0)?)
}

pub(super) struct Group {
    /// That of its first process.
    id: unistd::Pid,
    members: Vec<Pid>,
    looks: u32,
    /// Most runs end before the first look.
    system: Option<System>,
}

impl Group {
    /// Starts `command` in a group of its own.
    pub(super) fn spawn(command: &mut Command) -> Result<(Child, Group)> {
        let child = command.process_group(0).spawn()?;
        let id = unistd::Pid::from_raw(child.id().try_into()?);
        let members = vec![Pid::from_u32(child.id())];
        Ok((child, Group { id, members, looks: 0, system: None }))
    }

    /// The processor time of all living members, and the memory of the largest.
    pub(super) fn usage(&mut self) -> (Duration, u64) {
        let system = self.system.get_or_insert_with(System::new);
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        self.looks += 1;
        if self.looks.is_multiple_of(LOOKS_A_CENSUS) {
            system.refresh_processes_specifics(ProcessesToUpdate::All, true, nothing);
            let group_of =
                |pid: &Pid| unistd::getpgid(Some(unistd::Pid::from_raw(pid.as_u32() as _)));
            let all = system.processes().keys().copied();
            self.members = all.filter(|pid| group_of(pid) == Ok(self.id)).collect();
        }
        let figures = nothing.with_cpu().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&self.members), true, figures);
        let living = self.members.iter().filter_map(|&member| system.process(member));
        let millis = living.clone().map(|member| member.accumulated_cpu_time()).sum();
        (Duration::from_millis(millis), living.map(|member| member.memory()).max().unwrap_or(0))
    }

    /// Ends every member.
    pub(super) fn kill(&mut self) {
        // It fails if the group is empty already.
        let _ = killpg(self.id, Signal::SIGKILL);
    }
}
