//! The syntax tree to the IR. It spells out `_ENV`, compound assignments and the game loop.

use super::{Block, Expr, ExprKind, Field, Function, Statement, StatementKind, Unit, Variable};
use crate::compiler::analysis::Analyses;
use crate::compiler::api::WEAK_MODE;
use crate::compiler::emitter::names;
use crate::syntax::API_LOCALS;
use crate::syntax::tree::{self, FunctionId, LocalId, MAIN, Origin, Program, ROOT_ENV};

pub fn build<'a>(analyses: &Analyses<'a>) -> Unit<'a> {
    Unit { main: Builder { program: analyses.program }.function(MAIN), counters: Vec::new() }
}

struct Builder<'a> {
    program: &'a Program,
}

fn variables<'a>(locals: &[LocalId]) -> Vec<Variable<'a>> {
    locals.iter().copied().map(Variable::Local).collect()
}

impl<'a> Builder<'a> {
    fn function(&self, id: FunctionId) -> Function<'a> {
        let tree::Function { params, is_vararg, body, .. } = &self.program.functions[id];
        let (params, body) = (variables(params), self.block(body));
        Function { id: Some(id), params, is_vararg: *is_vararg, body }
    }

    fn block(&self, block: &'a tree::Block) -> Block<'a> {
        let statement = |source| Statement { kind: self.statement(source), source: Some(source) };
        block.statements.iter().map(statement).collect()
    }

    fn statement(&self, statement: &'a tree::Statement) -> StatementKind<'a> {
        use tree::StatementKind::*;
        match &statement.kind {
            Local { names, values } => Statement::local(variables(names), self.list(values)).kind,
            LocalFunction { name, function } => StatementKind::LocalFunction {
                variable: Variable::Local(*name),
                function: self.function(*function),
            },
            Assign { targets, values } => {
                StatementKind::Assign { targets: self.list(targets), values: self.list(values) }
            }
            Compound(operation) => self.compound(operation),
            Call(call) => StatementKind::Call(self.expr(call)),
            Do(body) => StatementKind::Do(self.block(body)),
            If { branches, otherwise } => StatementKind::If {
                branches: (branches.iter())
                    .map(|(condition, body)| (self.expr(condition), self.block(body)))
                    .collect(),
                otherwise: otherwise.as_ref().map_or_default(|body| self.block(body)),
            },
            While { condition, body } => {
                StatementKind::While { condition: self.expr(condition), body: self.block(body) }
            }
            Repeat { body, condition } => {
                StatementKind::Repeat { body: self.block(body), condition: self.expr(condition) }
            }
            NumericFor { variable, bounds, body } => StatementKind::NumericFor {
                variable: Variable::Local(*variable),
                bounds: self.list(bounds),
                body: self.block(body),
            },
            GenericFor { variables: names, values, body } => StatementKind::GenericFor {
                variables: variables(names),
                values: self.list(values),
                body: self.block(body),
            },
            Return(values) => StatementKind::Return(self.list(values)),
            Break => StatementKind::Break,
            Goto(label) => StatementKind::Goto(super::Label::Named(self.text(*label))),
            Label(label) => StatementKind::Label(super::Label::Named(self.text(*label))),
            // A tail call closes the top-level locals, which makes them faster as upvalues.
            GameLoop(callbacks) => {
                Statement::returning([Expr::help("game_loop", [self.function(*callbacks).into()])])
                    .kind
            }
        }
    }

    /// The target's table and key are evaluated once.
    fn compound(&self, operation: &'a tree::Expr) -> StatementKind<'a> {
        let (mut value, mut block) = (self.expr(operation), Vec::new());
        let ExprKind::Binary(_, target, _) = &mut value.kind else {
            unreachable!("the parser makes a compound assignment of a binary operator");
        };
        if let ExprKind::Index(table, key) = &mut target.kind {
            for operand in [table, key] {
                if let (Some(source), None, false) =
                    (operand.source, operand.local(), operand.is_literal())
                {
                    let variable = Variable::ValueOf(source);
                    let value = std::mem::replace(&mut **operand, variable.into());
                    block.push(Statement::local([variable], [value]));
                }
            }
        }
        let store = Statement::assign(Expr::clone(target), value);
        if block.is_empty() {
            return store.kind;
        }
        block.push(store);
        StatementKind::Do(block)
    }

    fn text(&self, symbol: crate::syntax::symbols::Symbol) -> &'a [u8] {
        self.program.symbols.text(symbol)
    }

    fn list(&self, exprs: &'a [tree::Expr]) -> Vec<Expr<'a>> {
        exprs.iter().map(|expr| self.expr(expr)).collect()
    }

    fn expr(&self, source: &'a tree::Expr) -> Expr<'a> {
        use tree::ExprKind::*;
        let boxed = |operand: &'a tree::Expr| Box::new(self.expr(operand));
        let kind = match &source.kind {
            Nil => ExprKind::Nil,
            Boolean(flag) => ExprKind::Boolean(*flag),
            Number(number) => ExprKind::Number(number.to_f64()),
            Text(text) => ExprKind::Text(self.text(*text)),
            Varargs => ExprKind::Varargs,
            Local(local) => self.local(*local).kind,
            Global { name, env } => self.global(self.text(*name), *env),
            Index { table, key } => ExprKind::Index(boxed(table), boxed(key)),
            Call { callee, args } => ExprKind::Call(boxed(callee), self.list(args)),
            MethodCall { object, name, args } if names::is_plain(self.text(*name)) => {
                ExprKind::MethodCall(boxed(object), self.text(*name), self.list(args))
            }
            MethodCall { object, name, args } => {
                let method = vec![self.expr(object), Expr::text(self.text(*name))];
                Expr::help("invoke", [method, self.list(args)].concat()).kind
            }
            Function(id) => ExprKind::Function(Box::new(self.function(*id))),
            Table(fields) => ExprKind::Table(fields.iter().map(|one| self.field(one)).collect()),
            Unary(op, operand) => ExprKind::Unary(*op, boxed(operand)),
            Binary(op, left, right) => ExprKind::Binary(*op, boxed(left), boxed(right)),
            First(inner) => ExprKind::First(boxed(inner)),
        };
        Expr { kind, source: Some(source) }
    }

    fn field(&self, tree::Field { key, value }: &'a tree::Field) -> Field<'a> {
        Field { key: key.as_ref().map(|key| self.expr(key)), value: self.expr(value) }
    }

    /// The variables from around the code lie in the prelude's tables, where scripts share them.
    fn local(&self, id: LocalId) -> Expr<'a> {
        let (local, name) = (&self.program.locals[id], self.program.local_name(id));
        match id {
            _ if local.origin != Origin::Outer => Variable::Local(id).into(),
            ROOT_ENV if local.is_assigned => Expr::helper("api_locals").index(Expr::text(name)),
            ROOT_ENV => Expr::helper("globals"),
            _ if id <= API_LOCALS.len() => Expr::helper("api_locals").index(Expr::text(name)),
            _ => Expr::helper("cart_locals").index(Expr::text(name)),
        }
    }

    fn global(&self, name: &'a [u8], env: LocalId) -> ExprKind<'a> {
        let is_root = env == ROOT_ENV && !self.program.locals[env].is_assigned;
        if is_root && names::is_plain(name) && name != WEAK_MODE {
            return ExprKind::Global(name);
        }
        self.local(env).index(Expr::text(name)).kind
    }
}
