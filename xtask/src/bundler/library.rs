//! Parses the judge path, which is the part of gridcore that can be sent to a judge.

use super::source::Source;
use anyhow::{Context, Result};
use syn::Item;

/// Each file of the judge path: its path below `crates/`, and its text.
pub(super) const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));

/// The file at `path` below `crates/`, if it is on the judge path.
pub(super) fn source(path: &str) -> Option<&'static str> {
    SOURCES.iter().find(|file| file.0 == path).map(|file| file.1)
}

/// The whole library as one syntax tree, with each `mod name;` replaced by the module's contents.
pub(super) fn whole() -> Result<syn::File> {
    let items = items_of("gridcore/src/lib.rs", "gridcore/src")?;
    Ok(syn::File { items, ..syn::parse_file("")? })
}

/// The items of the file at `path`, whose modules are in `folder`.
fn items_of(path: &str, folder: &str) -> Result<Vec<Item>> {
    let text = source(path).with_context(|| format!("{path} is missing"))?;
    let file = syn::parse_file(&Source::new(text).finish());
    let mut items = Vec::new();
    for mut item in file.with_context(|| format!("cannot parse {path}"))?.items {
        if let Item::Mod(module @ syn::ItemMod { content: None, .. }) = &mut item {
            // A module behind a feature is not on the judge path.
            if module.attrs.iter().any(|attribute| attribute.path().is_ident("cfg")) {
                continue;
            }
            let child = format!("{folder}/{}", module.ident);
            module.content = Some((Default::default(), items_of(&format!("{child}.rs"), &child)?));
        }
        items.push(item);
    }
    Ok(items)
}
