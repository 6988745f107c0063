#![doc = include_str!("../README.md")]

// The judge path: `std` alone, Rust 1.63, any edition from 2018. A bundle picks from these.
pub mod cases;
pub mod cube;
pub mod grid;
pub mod input;
pub mod search;

// The rest of the judge path. What is public here serves our own programs, and is not promised.
mod corridors;
#[doc(hidden)]
pub mod floor;
#[doc(hidden)]
pub mod maze;
#[doc(hidden)]
pub mod output;
mod queue;
#[doc(hidden)]
pub mod rolling;
mod tiles;
#[doc(hidden)]
pub mod values;

// Never sent to a judge.
#[cfg(feature = "tools")]
#[doc(hidden)]
#[clippy::msrv = "1.88"]
pub mod tools;
