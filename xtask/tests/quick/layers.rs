//! No layer of xtask uses one that comes after it.

use xtask::commands::home::checkout;

const LAYERS: [&str; 5] = ["system", "problems", "bundler", "solutions", "commands"];

#[test]
fn no_import_runs_back_up() {
    let sources = checkout().join("xtask/src");
    for (index, layer) in LAYERS.iter().enumerate() {
        let within = walkdir::WalkDir::new(sources.join(layer)).into_iter();
        let paths = within.map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file());
        for path in paths.chain([sources.join(format!("{layer}.rs"))]) {
            let text = crate::read(&path);
            // A list in braces could hide any of them.
            assert!(!text.contains("\nuse crate::{"), "{path:?}");
            for later in &LAYERS[index + 1..] {
                assert!(!text.contains(&format!("use crate::{later}")), "{path:?} uses {later}");
                assert!(!text.contains(&format!("crate::{later}::")), "{path:?} uses {later}");
            }
        }
    }
}
