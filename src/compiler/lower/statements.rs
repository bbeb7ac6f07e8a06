//! Blocks and statements, other than loops.

use super::Lowering;
use super::numbers::Number;
use super::output::{PREFIX, mangle};
use crate::compiler::flow::Kinds;
use crate::syntax::tree::{
    BinaryOp, Block, Expr, ExprKind, LocalId, MAIN, Statement, StatementKind,
};

impl Lowering<'_> {
    pub(super) fn block(&mut self, block: &Block) -> String {
        let is_top_level = block.id == self.program.functions[MAIN].body.id;
        // A `goto` can declare a top-level local again, and closures must then follow it.
        let settles = is_top_level
            && !block.any(|statement| matches!(statement.kind, StatementKind::Goto { .. }));
        let outer = self.declared.len();
        let mut code = self.variables.block_prologue(block.id);
        let mut batch_end = 0;
        for (index, statement) in block.statements.iter().enumerate() {
            let mut start = self.site(statement.line, [None, None]).to_string();
            if index >= batch_end
                && let Some((count, closures)) = self.batch(&block.statements[index..])
            {
                batch_end = index + count;
                start += &format!("do {closures}");
            }
            let charge = self.probe(&block.statements, index)
                + &self.stretch_charge(&block.statements, index);
            self.foresee_fields(&block.statements[index..]);
            let lowered = self.with_substitutes(statement);
            if is_top_level {
                code += &std::mem::take(&mut self.hoisted);
            }
            code += &format!("{start}{charge}{lowered};");
            if index + 1 == batch_end {
                code += "end ";
            }
            match &statement.kind {
                StatementKind::Local { names, .. } if settles => {
                    self.variables.settled_below = names[names.len() - 1] + 1
                }
                StatementKind::LocalFunction { name, .. } if settles => {
                    self.variables.settled_below = name + 1
                }
                _ => {}
            }
            if let StatementKind::Local { names, .. } = &statement.kind {
                self.declared.extend(names);
            }
        }
        self.declared.truncate(outer);
        code
    }

    pub(super) fn statement(&mut self, statement: &Statement) -> String {
        match &statement.kind {
            StatementKind::Local { names, values } => self.declaration(names, values),
            StatementKind::LocalFunction { name, function } => {
                self.local_function(*name, *function)
            }
            StatementKind::Assign { targets, values }
                if targets.len() == 1 && values.len() == 1 =>
            {
                let (target, value) = (self.target(&targets[0]), self.number(&values[0]));
                let (value, wrap) = self.stored(targets[0].local(), value);
                format!("{target}={value}{wrap}")
            }
            StatementKind::Assign { targets, values } => {
                let targets: Vec<String> =
                    targets.iter().map(|target| self.target(target)).collect();
                format!("{}={}", targets.join(","), self.list(values))
            }
            StatementKind::Compound(operation) => self.compound(operation),
            StatementKind::Call(call) => {
                self.foreach_loop(call).unwrap_or_else(|| self.call_statement(call))
            }
            StatementKind::Do(body) => format!("do {} end", self.block(body)),
            StatementKind::If { branches, otherwise } => {
                self.branches(branches, otherwise.as_ref())
            }
            StatementKind::While { condition, body } => self.while_loop(condition, body),
            StatementKind::Repeat { body, condition } => self.repeat_loop(body, condition),
            StatementKind::NumericFor { variable, bounds, body } => {
                self.numeric_for(*variable, bounds, body)
            }
            StatementKind::GenericFor { variables, values, body } => {
                self.generic_for(variables, values, body)
            }
            StatementKind::Return(values) => match &self.return_label {
                Some(label) => format!("goto {label}"),
                // The game loop follows a `return` at the end of the cart.
                None => format!("do {} end", self.return_statement(values)),
            },
            StatementKind::Break => "break".into(),
            StatementKind::Goto(label) => {
                let charge = self.loop_charge(None, 0);
                format!("{charge}goto {}", mangle(self.program.symbols.text(*label)))
            }
            StatementKind::Label(label) => {
                format!("::{}::", mangle(self.program.symbols.text(*label)))
            }
            // A tail call closes the top-level locals, which makes them faster as upvalues.
            StatementKind::GameLoop(callbacks) => {
                let callbacks = self.function_code(*callbacks);
                format!("return {}", self.help("game_loop", &callbacks))
            }
        }
    }

    fn declaration(&mut self, names: &[LocalId], values: &[Expr]) -> String {
        let (mut codes, mut wraps) = (Vec::new(), String::new());
        for (index, value) in values.iter().enumerate() {
            let number = self.number(value);
            if let Some(&name) = names.get(index)
                && (number.is_narrowed() || self.flow.kinds(value).is(Kinds::NUMBER))
                && self.variables.is_plain(name)
                && !self.program.locals[name].is_assigned
            {
                self.ranges[name] = Some(number.range.wrapped());
            }
            // Of two locals with one name, only the last can be reached.
            let is_last = |name: &LocalId| {
                names[index + 1..].iter().all(|&later| {
                    self.program.locals[later].name != self.program.locals[*name].name
                })
            };
            let (code, wrap) = self.stored(names.get(index).copied().filter(is_last), number);
            codes.push(code);
            wraps += &wrap;
        }
        let values = if codes.is_empty() { "nil".into() } else { codes.join(",") };
        if names.iter().all(|&name| !self.variables.is_plain(name)) {
            return format!("{}={values}", self.locals(names));
        }
        let holder = |name: LocalId| {
            if self.variables.is_plain(name) {
                self.local(name)
            } else {
                format!("{PREFIX}v{name}")
            }
        };
        let holders: Vec<String> = names.iter().map(|&name| holder(name)).collect();
        let spills = names.iter().filter(|&&name| !self.variables.is_plain(name));
        spills.fold(format!("local {}={values}{wraps}", holders.join(",")), |code, &name| {
            format!("{code};{}={}", self.local(name), holder(name))
        })
    }

    /// Code for a value, and what must follow its assignment if that is to a local.
    fn stored(&self, local: Option<LocalId>, number: Number) -> (String, String) {
        match local.filter(|&local| self.variables.is_plain(local)) {
            Some(local) => number.stored_in(&self.local(local)),
            None => (number.finish(), String::new()),
        }
    }

    pub(super) fn target(&mut self, target: &Expr) -> String {
        match &target.kind {
            ExprKind::Index { table, key } => self.prefix(table) + &self.subscript(key, true),
            _ => self.plain_expr(target),
        }
    }

    /// The target's table and key are evaluated once.
    fn compound(&mut self, operation: &Expr) -> String {
        let ExprKind::Binary(op, target, value) = &operation.kind else { return String::new() };
        let is_simple = |expr: &Expr| {
            matches!(expr.kind, ExprKind::Local(_) | ExprKind::Text(_) | ExprKind::Number(_))
        };
        let (setup, place) = match &target.kind {
            ExprKind::Index { table, key } if is_simple(table) && is_simple(key) => {
                (String::new(), self.target(target))
            }
            ExprKind::Index { table, key } if is_simple(key) => (
                format!("local {PREFIX}t={};", self.expr(table)),
                format!("{PREFIX}t{}", self.subscript(key, true)),
            ),
            ExprKind::Index { table, key } => (
                format!("local {PREFIX}t,{PREFIX}k={},{};", self.expr(table), self.stored_key(key)),
                format!("{PREFIX}t[{PREFIX}k]"),
            ),
            _ => (String::new(), self.target(target)),
        };
        let (result, wrap) = match op {
            BinaryOp::Arithmetic(op) => {
                let operands: (Number, Number) =
                    (self.opaque(target, place.clone()), self.number(value));
                let result = self.operation(operation, *op, [target, value], operands);
                self.stored(target.local(), result)
            }
            _ => (self.concat(operation, place.clone(), target, value), String::new()),
        };
        format!("do {setup}{place}={result}{wrap} end")
    }

    fn branches(&mut self, branches: &[(Expr, Block)], otherwise: Option<&Block>) -> String {
        let (mut code, charges) = (String::new(), self.branch_charges(branches));
        for (index, (condition, body)) in branches.iter().enumerate() {
            let keyword = if index == 0 { "if" } else { "elseif" };
            let test = self.expr(condition);
            code += &format!("{keyword} {test} then {}{}", charges[index], self.block(body));
        }
        let charge = &charges[branches.len() - 1];
        if otherwise.is_some() || !charge.is_empty() {
            code += &format!(
                "else {charge}{}",
                otherwise.map(|body| self.block(body)).unwrap_or_default()
            );
        }
        code + "end"
    }
}
