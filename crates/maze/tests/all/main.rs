//! maze's tests. They are one program, so that Cargo runs them in parallel.
#![allow(clippy::incompatible_msrv)]

mod methods;
mod options;
mod plain;
mod reading;
