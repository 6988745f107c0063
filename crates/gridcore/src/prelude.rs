//! All that a program needs: `use gridcore::prelude::*;`.

pub use crate::cases::{self, answer_or, letters, spaced};
pub use crate::cube::{Face, Orientation, Orientations};
pub use crate::grid::{Direction, Grid, Point, Size, DIAGONALS, KING, KNIGHT, MAX_CELLS, SIDES};
pub use crate::input::{self, Input};
pub use crate::search::{bfs, dijkstra, flood, hashed};
pub use crate::search::{Found, Layers, NewSearch, PricedSteps, Search, States, Steps};
pub use std::process::ExitCode;
