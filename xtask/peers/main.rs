//! `peers read` only reads its input, and `peers FORMAT` solves it with the `pathfinding` crate.

mod solutions;

use std::io::{self, Read};

fn main() -> io::Result<()> {
    match std::env::args().nth(1).as_deref() {
        Some("read") => read(),
        Some(format) => solutions::solve(format, &io::read_to_string(io::stdin())?),
        None => Err(io::Error::other("cargo xtask bench runs this program")),
    }
}

fn read() -> io::Result<()> {
    // Aligned like gridcore's buffer, because alignment changes how fast the kernel copies.
    #[repr(align(64))]
    struct Buffer([u8; 1 << 17]);
    let mut buffer = Buffer([0; 1 << 17]);
    while io::stdin().read(&mut buffer.0)? > 0 {}
    Ok(())
}
