//! Where each variable lives. LuaJIT allows a function only 60 upvalues, against PICO-8's 255, and
//! the lowering needs some of those and of the 200 locals; so crowded variables spill into tables.

use foldhash::HashSet;

use super::Lowering;
use super::output::{FIXED_UPVALUES, GLOBALS, HELPERS, PREFIX, field, mangle, plain_name};
use crate::syntax::API_LOCALS;
use crate::syntax::symbols::Symbol;
use crate::syntax::tree::{BlockId, Function, LocalId, Origin, Program, ROOT_ENV};

const MAX_UPVALUES: usize = 60;
const ROOMY_UPVALUES: usize = 32;
const ROOMY_LOCALS: usize = 150;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Storage {
    Plain,
    /// In a table that its block creates on entry.
    Spilled(BlockId),
    /// Among the helpers, where scripts can reach it.
    Shared,
}

pub struct Variables {
    storage: Vec<Storage>,
    spilling_blocks: HashSet<BlockId>,
    /// How many helpers can be upvalues without pushing any function over the limit.
    pub helper_budget: usize,
    /// The top-level locals below this id were declared before the current top-level statement.
    pub settled_below: LocalId,
}

impl Variables {
    pub fn plan(program: &Program, is_open: bool) -> Self {
        let mut declared_counts = vec![0; program.functions.len()];
        for local in &program.locals {
            if let Origin::Declared { .. } = local.origin {
                declared_counts[local.function] += 1;
            }
        }
        let is_inner = |local: &&LocalId| program.locals[**local].origin != Origin::Outer;
        let crowded_upvalues: HashSet<LocalId> = (program.functions.iter())
            .filter(|function| function.upvalues.iter().filter(is_inner).count() > ROOMY_UPVALUES)
            .flat_map(|function| function.upvalues.iter().copied())
            .collect();
        // A script's own locals must not take the place of the cart's.
        let shares_top_level = is_open && program.game_loop().is_some();
        let place = |id: LocalId| match program.locals[id].origin {
            Origin::Outer => Storage::Shared,
            _ if shares_top_level && program.is_top_level(id) => Storage::Shared,
            Origin::Declared { block }
                if declared_counts[program.locals[id].function] > ROOMY_LOCALS
                    || crowded_upvalues.contains(&id) =>
            {
                Storage::Spilled(block)
            }
            _ => Storage::Plain,
        };
        let storage: Vec<Storage> = (0..program.locals.len()).map(place).collect();

        let upvalues_of = |function: &Function| {
            let places = function.upvalues.iter().map(|&local| storage[local]);
            let plain = places.clone().filter(|&place| place == Storage::Plain).count();
            plain
                + places
                    .filter(|place| matches!(place, Storage::Spilled(_)))
                    .collect::<HashSet<_>>()
                    .len()
        };
        let most_upvalues = program.functions.iter().map(upvalues_of).max().unwrap_or(0);
        let spilling_block = |place: &Storage| match *place {
            Storage::Spilled(block) => Some(block),
            _ => None,
        };
        Self {
            spilling_blocks: storage.iter().filter_map(spilling_block).collect(),
            helper_budget: (MAX_UPVALUES - FIXED_UPVALUES).saturating_sub(most_upvalues),
            storage,
            settled_below: 0,
        }
    }

    pub fn is_plain(&self, local: LocalId) -> bool {
        self.storage[local] == Storage::Plain
    }

    /// What the block must begin with.
    pub fn block_prologue(&self, block: BlockId) -> String {
        if self.spilling_blocks.contains(&block) {
            format!("local {PREFIX}s{block}={{}};")
        } else {
            String::new()
        }
    }
}

impl Lowering<'_> {
    pub(super) fn local(&self, id: LocalId) -> String {
        let program = self.program;
        let name = mangle(program.local_name(id));
        match self.variables.storage[id] {
            Storage::Plain => name,
            Storage::Spilled(block) => format!("{PREFIX}s{block}.{name}{PREFIX}n{id}"),
            Storage::Shared if id == ROOT_ENV => GLOBALS.to_owned(),
            Storage::Shared if id <= API_LOCALS.len() => format!("{HELPERS}.api_{name}"),
            // A script knows only the last of the cart's top-level locals with one name.
            Storage::Shared if self.is_visible_to_scripts(id) => format!("{HELPERS}.cart_{name}"),
            Storage::Shared => format!("{HELPERS}.cart_{name}{PREFIX}n{id}"),
        }
    }

    fn is_visible_to_scripts(&self, id: LocalId) -> bool {
        let locals = &self.program.locals;
        let is_twin = |later: LocalId| {
            locals[later].name == locals[id].name && self.program.is_top_level(later)
        };
        !(id + 1..locals.len()).any(is_twin)
    }

    pub(super) fn locals(&self, locals: &[LocalId]) -> String {
        locals.iter().map(|&local| self.local(local)).collect::<Vec<_>>().join(",")
    }

    pub(super) fn global(&self, name: Symbol, env: LocalId) -> String {
        let name = self.program.symbols.text(name);
        let is_native = env == ROOT_ENV && !self.program.locals[env].is_assigned;
        plain_name(name).filter(|_| is_native).unwrap_or_else(|| self.local(env) + &field(name))
    }

    /// Whether the variable has the same meaning just before the current top-level statement.
    pub(super) fn is_settled(&self, local: LocalId) -> bool {
        self.program.locals[local].origin == Origin::Outer
            || (self.program.is_top_level(local) && local < self.variables.settled_below)
    }
}
