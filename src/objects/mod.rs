//! The native object core: recognises a Celeste-style object engine in a cart, and runs it.
//!
//! `normal` reduces each function to a formula, `shapes` turns those that it knows into routines,
//! and `run` runs a routine on the cart's own tables. `docs/object-core.md` has the whole picture.

mod normal;
mod recognise;
mod report;
pub mod routine;
pub mod run;
mod shapes;

use crate::compiler::hooks::ObjectHooks;
use crate::syntax::tree::LocalId;
pub use normal::Refusal;
pub use report::{Finding, Verdict};
use routine::{Class, Filter, Name, Output, Register, Routine};

/// All that was recognised in a cart.
#[derive(Default)]
pub struct Core {
    pub routines: Vec<Routine>,
    /// One for each routine.
    pub entries: Vec<Entry>,
    pub catalogue: Catalogue,
    /// What the compiler has to add to the cart's code.
    pub hooks: ObjectHooks,
    pub findings: Vec<Finding>,
}

/// How Lua calls a routine, and stores what it gives.
pub struct Entry {
    pub args: Vec<LocalId>,
    /// The routine applies only if one more argument, the last, is this string.
    pub axis: Option<Name>,
    /// `None` if the routine gives an answer.
    pub movement: Option<Movement>,
    /// It declines wherever it finds one of certain tiles.
    pub has_listed_tiles: bool,
}

pub struct Movement {
    pub outputs: Vec<Path>,
    /// A field of an argument. The routine would decline unless it is set.
    pub gate: Option<Path>,
    pub rest: Option<Rest>,
}

/// An object is at rest if all other arguments are 0, and so are these outputs.
pub struct Rest {
    /// The argument that is the object.
    pub object: usize,
    pub zeros: Vec<Output>,
}

/// The way from an argument to a field.
pub struct Path {
    pub arg: usize,
    pub names: Vec<Name>,
}

/// What the routines of one cart share.
#[derive(Clone)]
pub struct Catalogue {
    /// The strings that they use as keys.
    pub names: Vec<Vec<u8>>,
    pub classes: Vec<Class>,
    /// The variable that holds the list of objects: a key in the globals or the top-level locals.
    pub list: Option<(Register, Name)>,
    /// The top-level locals that they read, and the keys of their copies.
    mirrors: Vec<(LocalId, Name)>,
    /// The names behind checks that are made once and then skipped.
    relied_on: Vec<(Name, Watch)>,
}

/// What a store to a field of some name, in any table, may put out of date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Watch {
    /// The knowledge that objects are well formed, unless it stores a number.
    Measure,
    /// That knowledge, for the table that is stored to only.
    Part,
    /// That knowledge, whatever it stores.
    Form,
    /// The index of objects by kind, too.
    Membership,
}

impl Default for Catalogue {
    fn default() -> Self {
        let names = vec![b"__index".to_vec(), b"__eq".to_vec()];
        Self { names, classes: Vec::new(), list: None, mirrors: Vec::new(), relied_on: Vec::new() }
    }
}

impl Catalogue {
    fn name(&mut self, text: &[u8]) -> Name {
        shapes::include(&mut self.names, text.to_vec()) as Name
    }

    fn mirror(&mut self, local: LocalId) -> Name {
        let name = self.name(format!("local {local}").as_bytes());
        shapes::include(&mut self.mirrors, (local, name));
        name
    }

    /// By name.
    pub fn watches(&self) -> Vec<Option<Watch>> {
        let mut watches = vec![None::<Watch>; self.names.len()];
        let mut watch = |names: &[Name], watch: Watch| {
            for &name in names {
                let known = watches[usize::from(name)].get_or_insert(watch);
                if *known != watch {
                    *known = watch.max(*known).max(Watch::Form);
                }
            }
        };
        for Class { filter, hitbox, spans, methods, .. } in &self.classes {
            match filter {
                Filter::Kind(name) => watch(&[*name], Watch::Membership),
                Filter::Flagged(names) => watch(names, Watch::Membership),
            }
            watch(&[*hitbox], Watch::Part);
            methods.iter().for_each(|method| watch(&[method.name], Watch::Part));
            spans.iter().for_each(|s| watch(&[s.position, s.offset, s.size], Watch::Measure));
        }
        self.relied_on.iter().for_each(|&(name, kind)| watch(&[name], kind));
        if let Some((_, list)) = self.list {
            watch(&[list, routine::INDEX_EVENT, routine::EQUAL_EVENT], Watch::Membership);
        }
        watches
    }
}
