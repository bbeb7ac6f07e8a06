//! Where each variable lives. LuaJIT allows a function only 60 upvalues, against PICO-8's 255, and
//! the compiler needs some of those and of the 200 locals; so crowded variables spill into tables.

use foldhash::HashSet;

use crate::compiler::emitter::{FIXED_UPVALUES, names};
use crate::syntax::tree::{Block, Function, LocalId, Origin, Program, StatementKind};

const MAX_UPVALUES: usize = 60;
const ROOMY_UPVALUES: usize = 32;
const ROOMY_LOCALS: usize = 150;

#[derive(Clone)]
pub struct Spill {
    /// The first local in the table, which is made where that is declared.
    pub table: LocalId,
    pub key: Vec<u8>,
}

pub struct Storage {
    /// By local.
    pub spills: Vec<Option<Spill>>,
    /// How many helpers can be upvalues without pushing any function over the limit.
    pub helper_budget: usize,
}

impl Storage {
    pub fn plan(program: &Program) -> Self {
        let is_inner = |local: &&LocalId| program.locals[**local].origin != Origin::Outer;
        let mut declared_counts = vec![0; program.functions.len()];
        for local in &program.locals {
            declared_counts[local.function] +=
                usize::from(matches!(local.origin, Origin::Declared { .. }));
        }
        let crowded_upvalues: HashSet<LocalId> = (program.functions.iter())
            .filter(|function| function.upvalues.iter().filter(is_inner).count() > ROOMY_UPVALUES)
            .flat_map(|function| function.upvalues.iter().copied())
            .collect();
        let is_crowded = |local: LocalId| {
            declared_counts[program.locals[local].function] > ROOMY_LOCALS
                || crowded_upvalues.contains(&local)
        };
        let mut spills = vec![None; program.locals.len()];
        for function in &program.functions {
            spill_block(program, &function.body, &is_crowded, &mut spills);
        }

        let upvalues_of = |function: &Function| {
            let home = |&local: &LocalId| spills[local].as_ref().map_or(local, |spill| spill.table);
            function.upvalues.iter().filter(is_inner).map(home).collect::<HashSet<_>>().len()
        };
        let most_upvalues = program.functions.iter().map(upvalues_of).max().unwrap_or(0);
        Self {
            spills,
            helper_budget: (MAX_UPVALUES - FIXED_UPVALUES).saturating_sub(most_upvalues),
        }
    }

    pub fn is_spilled(&self, local: LocalId) -> bool {
        self.spills[local].is_some()
    }
}

fn spill_block(
    program: &Program,
    block: &Block,
    is_crowded: &impl Fn(LocalId) -> bool,
    spills: &mut [Option<Spill>],
) {
    let mut table = None;
    for statement in &block.statements {
        // A `goto` can declare the locals after a label again, and closures keep the earlier ones.
        if matches!(statement.kind, StatementKind::Label(_)) {
            table = None;
        }
        for &local in statement.declared().iter().filter(|&&local| is_crowded(local)) {
            let key = names::spill_key(program.local_name(local), local);
            spills[local] = Some(Spill { table: *table.get_or_insert(local), key });
        }
        statement.each_block(&mut |inner| spill_block(program, inner, is_crowded, spills));
    }
}
