//! Writing statements.

use super::{Emitter, names};
use crate::compiler::ir::{Block, Counter, Expr, Label, Statement, StatementKind, Variable};
use crate::compiler::source_map::Site;
use crate::syntax::tree::{self, FunctionId};

impl<'e> Emitter<'e> {
    pub(super) fn block(&mut self, block: &'e Block) {
        self.block_with(&[], block);
    }

    fn block_with(&mut self, variables: &[Variable], block: &'e Block) {
        let scope = self.site.scope;
        self.declare(variables);
        self.statements(block, true);
        self.site.scope = scope;
    }

    fn statements(&mut self, statements: &'e [Statement], ends_block: bool) {
        self.put(" ");
        for (position, statement) in statements.iter().enumerate() {
            if let Some(source) = statement.source {
                self.move_to(Site { can_suspend: false, ..self.site_at(source.line, source.span) });
            }
            let scope = self.site.scope;
            self.statement(&statement.kind, ends_block && position + 1 == statements.len());
            self.put(";");
            // Spilled variables come into scope too, though nothing declares them.
            if let Some(declared @ [_, ..]) = statement.source.map(tree::Statement::declared) {
                self.site.scope = scope;
                self.declare(&declared.iter().copied().map(Variable::Local).collect::<Vec<_>>());
            }
        }
    }

    fn statement(&mut self, statement: &'e StatementKind, ends_block: bool) {
        match statement {
            StatementKind::Local { variables, values } => {
                self.put("local ");
                self.variables(variables);
                self.put(if values.is_empty() { "" } else { "=" });
                self.list(values);
                self.declare(variables);
            }
            StatementKind::LocalFunction { variable, function } => {
                self.put("local function ");
                self.variable(*variable);
                self.function_tail(function);
            }
            StatementKind::Assign { targets, values } => {
                self.list(targets);
                self.put("=");
                self.list(values);
            }
            StatementKind::Call(call) => self.expr(call),
            StatementKind::Do(body) => self.do_block(&[], body),
            StatementKind::Sequence(statements) => self.statements(statements, ends_block),
            StatementKind::Inlined(function, body) => self.inlined(*function, body),
            StatementKind::If { branches, otherwise } => self.branches(branches, otherwise),
            StatementKind::While { condition, body } => {
                self.put("while ");
                self.expr(condition);
                self.do_block(&[], body);
            }
            StatementKind::Repeat { body, condition } => {
                let scope = self.site.scope;
                self.put("repeat");
                self.statements(body, true);
                self.put("until ");
                self.expr(condition);
                self.site.scope = scope;
            }
            StatementKind::NumericFor { variable, bounds, body } => {
                self.for_loop(std::slice::from_ref(variable), "=", bounds, body);
            }
            StatementKind::GenericFor { variables, values, body } => {
                self.for_loop(variables, " in ", values, body);
            }
            StatementKind::Return(values) => {
                self.put(if ends_block { "return " } else { "do return " });
                self.list(values);
                self.put(if ends_block { "" } else { " end" });
            }
            StatementKind::Break => self.put("break"),
            StatementKind::Goto(label) => {
                self.put("goto ");
                self.label(*label);
            }
            StatementKind::Label(label) => {
                self.put("::");
                self.label(*label);
                self.put("::");
            }
            StatementKind::Charge { counter, amount, is_checked } => {
                self.charge(*counter, *amount, *is_checked);
            }
        }
    }

    fn do_block(&mut self, variables: &[Variable], body: &'e Block) {
        self.put(" do");
        self.block_with(variables, body);
        self.put("end");
    }

    fn inlined(&mut self, function: FunctionId, body: &'e Block) {
        let (call, source) = (self.site, &self.program.functions[function]);
        self.move_to(Site { can_suspend: true, ..call });
        let inlined_at = Some(self.map.sites.len() as u32 - 1);
        self.move_to(Site {
            function,
            line: source.line,
            span: source.span,
            inlined_at,
            ..Site::default()
        });
        self.do_block(&[], body);
        self.move_to(call);
    }

    fn branches(&mut self, branches: &'e [(Expr, Block)], otherwise: &'e Block) {
        for (position, (condition, body)) in branches.iter().enumerate() {
            self.put(if position == 0 { "if " } else { "elseif " });
            self.expr(condition);
            self.put(" then");
            self.block(body);
        }
        if !otherwise.is_empty() {
            self.put("else");
            self.block(otherwise);
        }
        self.put("end");
    }

    fn for_loop(
        &mut self,
        variables: &[Variable],
        word: &str,
        values: &'e [Expr],
        body: &'e Block,
    ) {
        // LuaJIT puts the call of an iterator on the line where its values start.
        let head = Site { can_suspend: word != "=", ..self.site };
        self.put("for ");
        self.variables(variables);
        self.put(word);
        self.move_to(head);
        self.list(values);
        self.move_to(head);
        self.do_block(variables, body);
    }

    fn label(&mut self, label: Label) {
        match label {
            Label::Named(name) => names::mangle(name, &mut self.code),
            Label::EndOf(function) => self.variable(Variable::Temporary("end", function)),
        }
    }

    fn charge(&mut self, counter: Counter, amount: i32, is_checked: bool) {
        let name = super::COUNTERS[counter as usize];
        if amount != 0 {
            self.put_formatted(format_args!("{name}={name}{:+} ", -amount));
        }
        if is_checked {
            self.move_to(Site { can_suspend: true, ..self.site });
            self.put_formatted(format_args!("if {name}<0 then "));
            self.helper(counter.handler());
            self.put("() end");
        }
    }
}
