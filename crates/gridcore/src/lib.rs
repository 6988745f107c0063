#![doc = include_str!("../README.md")]

// The library. Only these modules are promised to users. They, `fast` and `maze` are sent to
// judges, so they use only `std`, and compile on Rust 1.63 in every edition.
pub mod cases;
pub mod cube;
pub mod grid;
pub mod input;
pub mod prelude;
pub mod search;

// The modules below are public only for our own programs, and may change.
#[doc(hidden)]
pub mod fast;
#[doc(hidden)]
pub mod maze;

// Never sent to a judge.
#[cfg(feature = "tools")]
#[doc(hidden)]
#[clippy::msrv = "1.89"]
pub mod tools;
