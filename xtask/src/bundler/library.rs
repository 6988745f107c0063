//! Chooses whole modules of gridcore for a program.
//!
//! A path that leads into a module chooses it, and a private module comes with its parent. A user's
//! program also gets each documented module that any of its words names, since it may come by a
//! path in ways that no tool can follow. Our own programs write plain paths, so they go without a
//! private module whose re-exports they do not name.

use super::minify::{Minifier, Privacy};
use super::source::{Source, Tokens};
use anyhow::{Context, Result};
use quote::ToTokens;
use std::collections::{BTreeMap, BTreeSet};
use syn::{Item, Visibility};

/// Each file of the judge path, after its path below `crates/`.
pub(super) const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));

/// A module's place in gridcore. The root's is empty.
type Place = Vec<String>;

/// The file at `path` below `crates/`, if it is on the judge path.
pub(super) fn source(path: &str) -> Option<&'static str> {
    SOURCES.iter().find(|file| file.0 == path).map(|file| file.1)
}

/// The inside of `mod gridcore` for `program`. Only a user's comes with a `privacy` to keep.
pub(super) fn for_program(program: &Tokens, privacy: Option<Privacy>) -> Result<String> {
    let words = privacy.map(|_| program.names().into_iter().collect());
    let mut library = Library { words, chosen: BTreeMap::new() };
    library.choose(&[])?;
    for path in program.paths(&[]) {
        library.follow(&[], &path)?;
    }
    let mut minifier = Minifier::new(privacy);
    library.write(&[], &mut minifier);
    Ok(minifier.text)
}

struct Library {
    /// All the names in a user's program.
    words: Option<BTreeSet<String>>,
    chosen: BTreeMap<Place, Vec<Item>>,
}

impl Library {
    fn choose(&mut self, place: &[String]) -> Result<()> {
        let stem = if place.is_empty() { "lib".into() } else { place.join("/") };
        let Some(text) =
            source(&format!("gridcore/src/{stem}.rs")).filter(|_| !self.chosen.contains_key(place))
        else {
            return Ok(());
        };
        let mut items = syn::parse_file(&Source::new(text).finish())
            .with_context(|| format!("cannot parse {stem}.rs"))?
            .items;
        super::locals::shorten(&mut items);
        self.chosen.insert(place.into(), items.clone());
        for item in &items {
            match item {
                Item::Mod(child) if self.comes_along(place, child, &items) => {
                    self.choose(&within(place, &child.ident))?
                }
                _ if reexport(item).is_some() => {}
                _ => Tokens::from(item.to_token_stream())
                    .paths(&[])
                    .iter()
                    .try_for_each(|path| self.follow(place, path))?,
            }
        }
        Ok(())
    }

    fn comes_along(&self, parent: &[String], child: &syn::ItemMod, siblings: &[Item]) -> bool {
        let name = child.ident.to_string();
        let is_hidden = |module: &String| module == "fast" || module == "maze";
        match (&child.vis, &self.words) {
            (Visibility::Public(_), Some(words)) => {
                words.contains(&name) && !is_hidden(parent.first().unwrap_or(&name))
            }
            (Visibility::Inherited, Some(_)) => true,
            (Visibility::Inherited, None) => {
                !siblings.iter().filter_map(reexport).any(|(from, _)| from == name)
            }
            _ => false,
        }
    }

    /// Chooses each module that `path` goes through, from the module at `from`.
    fn follow(&mut self, from: &[String], path: &[String]) -> Result<()> {
        let mut place = from.to_vec();
        for (index, name) in path.iter().enumerate() {
            let exporter = self.chosen[&place]
                .iter()
                .filter_map(reexport)
                .find(|(_, names)| names.contains(name));
            match name.as_str() {
                "crate" | "gridcore" => place.clear(),
                "super" => drop(place.pop()),
                "self" => {}
                // A path that opens with a bare name goes on from a `use`, which has been followed.
                _ if index == 0 && exporter.is_none() => break,
                _ => {
                    place.push(exporter.map_or(name.clone(), |(child, _)| child));
                    self.choose(&place)?;
                    if !self.chosen.contains_key(&place) {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    fn write(&self, place: &[String], out: &mut Minifier) {
        for item in &self.chosen[place] {
            match (item, reexport(item)) {
                (Item::Mod(child), _) if self.chosen.contains_key(&within(place, &child.ident)) => {
                    out.tokens(child.vis.to_token_stream());
                    out.push(&format!("mod {}{{", child.ident));
                    self.write(&within(place, &child.ident), out);
                    out.push("}");
                }
                (Item::Mod(_), _) => {}
                (_, Some((child, _))) if !self.chosen.contains_key(&within(place, &child)) => {}
                _ => out.tokens(item.to_token_stream()),
            }
        }
    }
}

fn within(place: &[String], child: &impl ToString) -> Place {
    [place, &[child.to_string()]].concat()
}

/// For `pub use self::child::…`, the child and the names.
fn reexport(item: &Item) -> Option<(String, Vec<String>)> {
    let Item::Use(syn::ItemUse { vis: Visibility::Public(_), tree, .. }) = item else {
        return None;
    };
    match &Tokens::from(tree.to_token_stream()).names()[..] {
        [first, child, names @ ..] if first == "self" => Some((child.clone(), names.into())),
        _ => None,
    }
}
