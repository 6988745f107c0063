//! A program and all processes that it starts, on Windows. They are kept in a job object.

use anyhow::Result;
use std::os::windows::io::{AsHandle, AsRawHandle, OwnedHandle};
use std::process::{Child, Command};
use std::time::Duration;
use win32job::utils::get_process_memory_info;
use win32job::{ExtendedLimitInfo, Job};

/// Calls `handler` whenever the user asks this program to stop.
pub(super) fn on_interrupt(handler: fn()) -> Result<()> {
    Ok(ctrlc::set_handler(handler)?)
}

/// Nothing is needed here, because Ctrl-Z does not pause a process on Windows.
pub(super) fn detach(_supervisor: &mut Command) {}

/// A job whose processes end when it is dropped.
fn new_job() -> Result<Job> {
    Ok(Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?)
}

/// A child joins its own job only after it has started. Any process that it starts before then is
/// in the supervisor's job, and so ends when the supervisor ends.
pub(super) fn prepare() -> Result<()> {
    let job = new_job()?;
    job.assign_current_process()?;
    job.into_handle();
    Ok(())
}

pub(super) struct Group {
    job: Option<Job>,
    first: OwnedHandle,
}

impl Group {
    /// Starts `command` in a group of its own.
    pub(super) fn spawn(command: &mut Command) -> Result<(Child, Group)> {
        let job = new_job()?;
        let child = command.spawn()?;
        // It fails if the child has ended already.
        let _ = job.assign_process(child.as_raw_handle() as isize);
        let first = child.as_handle().try_clone_to_owned()?;
        Ok((child, Group { job: Some(job), first }))
    }

    /// The CPU time of all members, and the memory of the first member.
    pub(super) fn usage(&mut self) -> (Duration, u64) {
        let account =
            self.job.as_ref().and_then(|job| job.query_basic_and_io_accounting_info().ok());
        let time = account.map(|account| account.total_user_time + account.total_kernel_time);
        let memory = get_process_memory_info(self.first.as_raw_handle() as isize);
        (time.unwrap_or_default(), memory.map_or(0, |memory| memory.peak_working_set_size as u64))
    }

    /// Windows does not report whether a thread is ready to run.
    pub(super) fn waits_for_the_machine(&mut self) -> bool {
        false
    }

    /// Ends every member.
    pub(super) fn kill(&mut self) {
        self.job = None;
    }

    /// Ends the members that are left after the first process has ended.
    pub(super) fn end_the_rest(&mut self) {
        self.kill();
    }
}
