//! Parses the judge path, which is the part of gridcore that can be sent to a judge.

use super::source::Source;
use anyhow::{Context, Result};
use std::path::Path;
use syn::Item;

/// Each file of the judge path: its path below `crates/`, and its text.
pub(super) const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));

/// The file at `path` below `crates/`, if it is on the judge path.
pub(super) fn source(path: &str) -> Option<&'static str> {
    SOURCES.iter().find(|file| file.0 == path).map(|file| file.1)
}

/// The whole library as one syntax tree, with each `mod name;` replaced by the module's contents.
///
/// It comes from the crate in `own_copy`, or else from the sources that are built into this
/// program.
pub(super) fn whole(own_copy: Option<&Path>) -> Result<syn::File> {
    let items = items_of("src/lib.rs", "src", own_copy)?;
    Ok(syn::File { items, ..syn::parse_file("")? })
}

/// The items of the file at `path`, whose modules are in `folder`.
fn items_of(path: &str, folder: &str, own_copy: Option<&Path>) -> Result<Vec<Item>> {
    let text = match own_copy {
        Some(root) => std::fs::read_to_string(root.join(path)).ok(),
        None => source(&format!("gridcore/{path}")).map(String::from),
    };
    let text = text.with_context(|| format!("cannot read gridcore's {path}"))?;
    let file = syn::parse_file(&Source::new(&text).finish());
    let mut items = Vec::new();
    for mut item in file.with_context(|| format!("cannot parse gridcore's {path}"))?.items {
        if let Item::Mod(module @ syn::ItemMod { content: None, .. }) = &mut item {
            // A module behind a feature is not on the judge path.
            if module.attrs.iter().any(|attribute| attribute.path().is_ident("cfg")) {
                continue;
            }
            let child = format!("{folder}/{}", module.ident);
            let content = items_of(&format!("{child}.rs"), &child, own_copy)?;
            module.content = Some((Default::default(), content));
        }
        items.push(item);
    }
    Ok(items)
}
