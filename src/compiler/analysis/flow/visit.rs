//! One pass of the analysis over a function's statements and expressions.

use super::Analysis;
use super::kinds::{Kinds, List, Outcome};
use super::places::{Key, LIST_INDEX};
use crate::syntax::tree::{
    Arithmetic, BinaryOp, Block, Expr, ExprKind, Field, FunctionId, LocalId, StatementKind, UnaryOp,
};

impl Analysis<'_> {
    pub(super) fn block(&mut self, block: &Block, function: FunctionId) {
        block.walk(&mut |statement| match &statement.kind {
            StatementKind::Local { names, values } => {
                let values = self.list(values);
                self.bind(names, &values);
            }
            StatementKind::LocalFunction { name, function } => {
                self.changed |= self.locals[*name].grow(Kinds::function(*function));
            }
            StatementKind::Assign { targets, values } => self.assign(targets, values),
            StatementKind::Compound(operation) => {
                let value = self.value(operation);
                if let ExprKind::Binary(_, target, _) = &operation.kind {
                    self.store(target, value);
                }
            }
            StatementKind::NumericFor { variable, bounds, .. } => {
                let bounds: Vec<Kinds> = bounds.iter().map(|bound| self.value(bound)).collect();
                let is_whole = bounds.iter().step_by(2).all(|bound| bound.converts_to_whole());
                self.changed |=
                    self.locals[*variable].grow(Kinds::WHOLE | Kinds::FRACTION.when(!is_whole));
            }
            StatementKind::GenericFor { variables, values, .. } => self.iterate(variables, values),
            StatementKind::Return(values) => {
                let values = self.list(values);
                self.give_back(function, &values);
            }
            StatementKind::GameLoop(callbacks) => {
                let callbacks = self.call(Kinds::function(*callbacks), &List::default());
                self.call(callbacks.first | callbacks.rest, &List::default());
            }
            _ => statement.each_expr(&mut |expr| _ = self.value(expr)),
        });
    }

    pub(super) fn bind(&mut self, locals: &[LocalId], values: &List) {
        for (index, &local) in locals.iter().enumerate() {
            self.changed |= self.locals[local].grow(values.get(index));
        }
    }

    fn iterate(&mut self, variables: &[LocalId], values: &[Expr]) {
        let values = self.list(values);
        let iterator = values.get(0);
        let control = values.get(2) | self.locals[variables[0]];
        let Outcome { first, rest } = self.call(iterator, &List::of(&[values.get(1), control]));
        // The loop ends on nil, and a table's slots never hold nil.
        let is_traversal = iterator.is(Kinds::api("next") | Kinds::api("inext") | Kinds::NIL);
        let second = if is_traversal { rest.without(Kinds::NIL) } else { rest | Kinds::NIL };
        self.bind(variables, &List { items: vec![first.without(Kinds::NIL), second], rest });
        if let &[key, value] = variables {
            let is_kept = |local: LocalId| !self.program.locals[local].is_assigned;
            let paired = (is_traversal && is_kept(key) && is_kept(value)).then_some(key);
            self.changed |= std::mem::replace(&mut self.paired_keys[value], paired) != paired;
        }
    }

    fn assign(&mut self, targets: &[Expr], values: &[Expr]) {
        let list = self.list(values);
        if let ([Expr { kind: ExprKind::Index { table, key }, .. }], [value]) = (targets, values)
            && let (ExprKind::Local(key_local), ExprKind::Local(value)) = (&key.kind, &value.kind)
            && self.paired_keys[*value] == Some(*key_local)
        {
            // Copying a slot to another table brings nothing new to fields of that name.
            let (table, key) = (self.value(table), self.value(key));
            self.call_metamethod("newindex", &[table, key, list.get(0)], table);
            return;
        }
        for (index, target) in targets.iter().enumerate() {
            self.store(target, list.get(index));
        }
    }

    fn store(&mut self, target: &Expr, value: Kinds) {
        match &target.kind {
            ExprKind::Local(local) => self.changed |= self.locals[*local].grow(value),
            ExprKind::Global { name, env } => self.set_global(*name, *env, value),
            ExprKind::Index { table, key } => {
                let (table, key) = (self.value(table), self.key(key));
                self.set(table, key, value);
            }
            _ => {}
        }
    }

    fn key(&mut self, key: &Expr) -> Key {
        let kinds = self.value(key);
        match key.kind {
            ExprKind::Text(name) => Key::Named(name),
            _ => Key::Computed(kinds),
        }
    }

    fn list(&mut self, exprs: &[Expr]) -> List {
        let items = exprs.iter().map(|expr| self.value(expr)).collect();
        List {
            items,
            rest: exprs.last().map_or(Kinds::NONE, |last| self.flow.outcomes[last.id].rest),
        }
    }

    fn value(&mut self, expr: &Expr) -> Kinds {
        let outcome = match &expr.kind {
            ExprKind::Varargs => Outcome::any_number_of(self.varargs),
            ExprKind::Call { callee, args } => {
                let mut callee = self.value(callee);
                if callee.may_be(self.stat) && args.first().is_some_and(is_other_stat) {
                    callee = callee.without(self.stat) | self.plain_function;
                }
                self.flow.callees[expr.id] = callee;
                let args = self.list(args);
                self.call(callee, &args)
            }
            ExprKind::MethodCall { object, name, args } => {
                let object = self.value(object);
                let (method, args) = (self.get(object, Key::Named(*name)), self.list(args));
                self.flow.callees[expr.id] = method;
                self.call(method, &args.prepend(object.without(Kinds::NIL)))
            }
            _ => Outcome::one(self.single(expr)),
        };
        self.flow.outcomes[expr.id] = outcome;
        outcome.first
    }

    fn single(&mut self, expr: &Expr) -> Kinds {
        match &expr.kind {
            ExprKind::Boolean(_) => Kinds::BOOLEAN,
            ExprKind::Number(number) if number.is_whole() => Kinds::WHOLE,
            ExprKind::Number(_) => Kinds::FRACTION,
            ExprKind::Text(text) => self.places.text_kinds[text.0],
            ExprKind::Local(local) => self.locals[*local],
            ExprKind::Global { name, env } => self.get_global(*name, *env),
            ExprKind::Index { table, key } => {
                let (table, key) = (self.value(table), self.key(key));
                self.get(table, key)
            }
            ExprKind::Function(function) => Kinds::function(*function),
            ExprKind::Table(fields) => self.table(fields),
            ExprKind::Unary(op, operand) => self.unary(expr, *op, operand),
            ExprKind::Binary(op, left, right) => self.binary(expr, *op, left, right),
            ExprKind::First(inner) => self.value(inner),
            _ => Kinds::NIL,
        }
    }

    fn table(&mut self, fields: &[Field]) -> Kinds {
        for Field { key, value } in fields {
            let key = key.as_ref().map_or(LIST_INDEX, |key| self.key(key));
            let first = self.value(value);
            self.raw_set(key, first | self.flow.outcomes[value.id].rest);
        }
        Kinds::TABLE
    }

    pub(super) fn length(&mut self, operand: Kinds) -> Kinds {
        Kinds::WHOLE | self.call_metamethod("len", &[operand, operand], operand).unwrap_or_default()
    }

    pub(super) fn compare(&mut self, left: Kinds, right: Kinds) {
        for event in ["eq", "lt", "le"] {
            self.call_metamethod(event, &[left | right; 2], left | right);
        }
    }

    /// What the operator's metamethod can give, if it might have one.
    fn overload(&mut self, expr: &Expr, event: &str, left: Kinds, right: Kinds) -> Kinds {
        let result = self.call_metamethod(event, &[left, right], left | right);
        self.flow.overloaded[expr.id] = result.is_some();
        result.unwrap_or_default()
    }

    fn unary(&mut self, expr: &Expr, op: UnaryOp, operand: &Expr) -> Kinds {
        let operand = self.value(operand);
        let plain = match op {
            UnaryOp::Not => return Kinds::BOOLEAN,
            UnaryOp::Length | UnaryOp::Peek | UnaryOp::Peek2 => Kinds::WHOLE,
            UnaryOp::Negate if operand.converts_to_whole() => Kinds::WHOLE,
            UnaryOp::Negate | UnaryOp::BitNot | UnaryOp::Peek4 => Kinds::NUMBER,
        };
        plain | self.overload(expr, op.event(), operand, operand)
    }

    fn binary(&mut self, expr: &Expr, op: BinaryOp, left_expr: &Expr, right_expr: &Expr) -> Kinds {
        let (left, right) = (self.value(left_expr), self.value(right_expr));
        match op {
            BinaryOp::Or => {
                left.without(Kinds::NIL).without(Kinds::BOOLEAN.when(self.is_never_true(left_expr)))
                    | right
            }
            BinaryOp::And => left.only(Kinds::NIL | Kinds::BOOLEAN) | right,
            BinaryOp::Compare(_) => {
                self.compare(left, right);
                Kinds::BOOLEAN
            }
            BinaryOp::Concat => {
                let is_word = self.spoils_numeral(left_expr) || self.spoils_numeral(right_expr);
                let plain = if is_word { Kinds::WORD } else { Kinds::TEXT };
                plain | self.overload(expr, "concat", left, right)
            }
            BinaryOp::Arithmetic(op) => {
                let is_whole = keeps_whole(op, left.converts_to_whole(), right.converts_to_whole());
                Kinds::WHOLE
                    | Kinds::FRACTION.when(!is_whole)
                    | self.overload(expr, op.event(), left, right)
            }
        }
    }

    /// As in `test and 1 or 2`, where only a false `test` can leave a boolean.
    fn is_never_true(&self, expr: &Expr) -> bool {
        match &expr.kind {
            ExprKind::Binary(BinaryOp::And, _, right) => self.is_never_true(right),
            _ => !self.flow.kinds(expr).may_be(Kinds::BOOLEAN),
        }
    }

    /// Whether no string with this one inside it can be a numeral.
    fn spoils_numeral(&self, expr: &Expr) -> bool {
        let fits = |byte: &u8| byte.is_ascii_hexdigit() || b"xX.+- \t\n\x0c\r".contains(byte);
        match &expr.kind {
            ExprKind::Text(text) => !self.program.symbols.text(*text).iter().all(fits),
            ExprKind::Binary(BinaryOp::Concat, left, right) if !self.flow.is_overloaded(expr) => {
                self.spoils_numeral(left) || self.spoils_numeral(right)
            }
            _ => false,
        }
    }
}

/// Whether `stat` says nothing of the CPU for this argument.
fn is_other_stat(index: &Expr) -> bool {
    matches!(index.kind, ExprKind::Number(index) if !matches!(index.int(), 1 | 2))
}

fn keeps_whole(op: Arithmetic, left: bool, right: bool) -> bool {
    use Arithmetic::*;
    match op {
        FloorDivide => true,
        BitAnd => left || right,
        Add | Subtract | Multiply | Modulo | BitOr | BitXor => left && right,
        _ => false,
    }
}
