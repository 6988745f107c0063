//! Finds the parts of a source that can be removed: items, their members, and imported names.

use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Ident, ImplItem, Item, TraitItem, UseTree, Visibility};

#[derive(Clone)]
pub(super) struct Part {
    pub(super) kind: Kind,
    pub(super) bytes: Range<usize>,
    /// The name that the part defines, exports or implements, and the byte position of that name.
    pub(super) name: Option<(String, usize)>,
    /// Whether the part can be removed when all the parts inside it are removed.
    pub(super) is_container: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// A function, type, trait, constant or module.
    Definition,
    /// An `impl` block.
    Impl,
    /// A `use`, or one of the names in its braces.
    Import,
}

/// The parts of the items in `text`. Each part comes after the parts inside it.
pub(super) fn of(text: &str) -> syn::Result<Vec<Part>> {
    let mut finder = Finder(Vec::new());
    finder.visit_file(&syn::parse_file(text)?);
    Ok(finder.0)
}

/// The name that `item` defines.
pub(super) fn name_of(item: &Item) -> Option<&Ident> {
    match item {
        Item::Const(syn::ItemConst { ident, .. })
        | Item::Enum(syn::ItemEnum { ident, .. })
        | Item::Fn(syn::ItemFn { sig: syn::Signature { ident, .. }, .. })
        | Item::Mod(syn::ItemMod { ident, .. })
        | Item::Static(syn::ItemStatic { ident, .. })
        | Item::Struct(syn::ItemStruct { ident, .. })
        | Item::Trait(syn::ItemTrait { ident, .. })
        | Item::Type(syn::ItemType { ident, .. }) => Some(ident),
        _ => None,
    }
}

struct Finder(Vec<Part>);

impl Finder {
    fn add(&mut self, node: &impl Spanned, kind: Kind, name: Option<&Ident>, is_container: bool) {
        let name = name.map(|name| (name.to_string(), name.span().byte_range().start));
        self.0.push(Part { kind, bytes: node.span().byte_range(), name, is_container });
    }

    fn define(&mut self, node: &impl Spanned, name: &Ident) {
        self.add(node, Kind::Definition, Some(name), false);
    }

    /// Adds `node`, which imports `tree`, and each of the entries in its braces.
    fn import(&mut self, node: &impl Spanned, tree: &UseTree, visibility: &Visibility) {
        match tree {
            UseTree::Path(path) => self.import(node, &path.tree, visibility),
            UseTree::Group(braces) => {
                for entry_and_comma in braces.items.pairs() {
                    self.import(&entry_and_comma, entry_and_comma.value(), visibility);
                }
                self.add(node, Kind::Import, None, true);
            }
            UseTree::Name(name) if matches!(visibility, Visibility::Public(_)) => {
                self.add(node, Kind::Import, Some(&name.ident), false)
            }
            _ => self.add(node, Kind::Import, None, false),
        }
    }
}

impl Visit<'_> for Finder {
    fn visit_item(&mut self, item: &Item) {
        visit::visit_item(self, item);
        match item {
            Item::Mod(module) => self.add(item, Kind::Definition, Some(&module.ident), true),
            Item::Impl(block) => {
                let name = block.trait_.as_ref().and_then(|(path, _)| path.segments.last());
                self.add(item, Kind::Impl, name.map(|name| &name.ident), name.is_none())
            }
            Item::Use(import) => self.import(item, &import.tree, &import.vis),
            _ => name_of(item).into_iter().for_each(|name| self.define(item, name)),
        }
    }

    fn visit_impl_item(&mut self, member: &ImplItem) {
        visit::visit_impl_item(self, member);
        match member {
            ImplItem::Const(constant) => self.define(member, &constant.ident),
            ImplItem::Fn(function) => self.define(member, &function.sig.ident),
            _ => {}
        }
    }

    fn visit_trait_item(&mut self, member: &TraitItem) {
        visit::visit_trait_item(self, member);
        match member {
            TraitItem::Const(constant) => self.define(member, &constant.ident),
            TraitItem::Fn(function) => self.define(member, &function.sig.ident),
            _ => {}
        }
    }
}
