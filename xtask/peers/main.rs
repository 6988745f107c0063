//! `peers read` only reads its input, `peers measure OUTPUT PROGRAM...` runs a program and prints
//! what it used, and `peers FORMAT` solves a workload with the `pathfinding` crate.

mod solutions;

use std::fs::File;
use std::io::{self, Read};
use std::process::{Command, Stdio};
use wait4::Wait4;

fn main() -> io::Result<()> {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    match &args[..] {
        [mode] if mode == "read" => read(),
        [mode, output, program, rest @ ..] if mode == "measure" => {
            let mut command = Command::new(program);
            let used = command
                .args(rest)
                .stdout(File::create(output)?)
                .stderr(Stdio::null())
                .spawn()?
                .wait4()?;
            if used.status.success() {
                println!(
                    "{} {}",
                    (used.rusage.utime + used.rusage.stime).as_micros(),
                    used.rusage.maxrss
                );
            }
            Ok(())
        }
        [format] => solutions::solve(&format.to_string_lossy(), &io::read_to_string(io::stdin())?),
        _ => Err(io::Error::other("cargo xtask bench runs this program")),
    }
}

fn read() -> io::Result<()> {
    // Aligned as gridcore's buffer is, since that changes the speed of the kernel's copy.
    #[repr(align(64))]
    struct Buffer([u8; 1 << 17]);
    let mut buffer = Buffer([0; 1 << 17]);
    while io::stdin().read(&mut buffer.0)? > 0 {}
    Ok(())
}
