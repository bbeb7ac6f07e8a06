//! Which variable each name means.

use super::{Name, Parsed, Parser};
use crate::syntax::lexer::Token;
use crate::syntax::symbols::Symbol;
use crate::syntax::tree::{
    Block, BlockId, Expr, ExprKind, Function, FunctionId, Local, LocalId, Origin, ROOT_ENV,
};

/// As in Lua 5.2.
const MAX_LOCALS: usize = 200;

#[derive(Default)]
pub struct Scopes {
    /// The variables in scope, innermost last.
    visible: Vec<LocalId>,
    functions: Vec<OpenFunction>,
    blocks: Vec<OpenBlock>,
    block_count: usize,
}

struct OpenFunction {
    id: FunctionId,
    /// The length of `visible` outside the function.
    outer_locals: usize,
}

struct OpenBlock {
    id: BlockId,
    outer_locals: usize,
}

impl Parser<'_> {
    pub(super) fn open_function(&mut self, function: Function) -> FunctionId {
        let id = self.program.functions.len();
        self.program.functions.push(function);
        self.scopes.functions.push(OpenFunction { id, outer_locals: self.scopes.visible.len() });
        id
    }

    /// Closes the function and its body's block.
    pub(super) fn close_function(&mut self, body: Block) {
        self.close_block();
        if let Some(open) = self.scopes.functions.pop() {
            self.program.functions[open.id].body = body;
        }
    }

    pub(super) fn current_function(&self) -> FunctionId {
        self.scopes.functions.last().map_or(0, |open| open.id)
    }

    pub(super) fn open_block(&mut self) -> Block {
        let id = self.scopes.block_count;
        self.scopes.block_count += 1;
        let outer_locals = self.scopes.visible.len();
        self.scopes.blocks.push(OpenBlock { id, outer_locals });
        Block { id, statements: Vec::new() }
    }

    pub(super) fn close_block(&mut self) {
        if let Some(open) = self.scopes.blocks.pop() {
            self.scopes.visible.truncate(open.outer_locals);
        }
    }

    pub(super) fn declare(&mut self, (name, span): Name, origin: Origin) -> LocalId {
        let (id, function) = (self.program.locals.len(), self.current_function());
        self.program.locals.push(Local { name, span, function, origin, is_assigned: false });
        self.scopes.visible.push(id);
        id
    }

    /// Declares the variables of a `local` statement.
    pub(super) fn declare_locals(&mut self, names: &[Name]) -> Parsed<Vec<LocalId>> {
        let block = self.scopes.blocks.last().map_or(0, |open| open.id);
        self.declare_all(names, Origin::Declared { block })
    }

    pub(super) fn declare_all(&mut self, names: &[Name], origin: Origin) -> Parsed<Vec<LocalId>> {
        let outer_locals = self.scopes.functions.last().map_or(0, |open| open.outer_locals);
        if self.scopes.visible.len() - outer_locals + names.len() > MAX_LOCALS {
            return self.error(format!("a function has more than {MAX_LOCALS} local variables"));
        }
        Ok(names.iter().map(|&name| self.declare(name, origin)).collect())
    }

    pub(super) fn variable(&mut self, name: Symbol, token: Token) -> Parsed<Expr> {
        let kind = match self.resolve(name) {
            Some(local) => ExprKind::Local(local),
            None => {
                let env = self.resolve(self.program.locals[ROOT_ENV].name).unwrap_or(ROOT_ENV);
                ExprKind::Global { name, env }
            }
        };
        self.node(token, kind)
    }

    /// Finds a local, and makes it an upvalue of each function in between.
    fn resolve(&mut self, name: Symbol) -> Option<LocalId> {
        let locals = &self.program.locals;
        let position = self.scopes.visible.iter().rposition(|&local| locals[local].name == name)?;
        let local = self.scopes.visible[position];
        for open in
            self.scopes.functions.iter().rev().take_while(|open| open.outer_locals > position)
        {
            let upvalues = &mut self.program.functions[open.id].upvalues;
            if !upvalues.contains(&local) {
                upvalues.push(local);
            }
        }
        Some(local)
    }
}
