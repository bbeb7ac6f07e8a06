//! Walking the IR. A pass overrides the methods for the nodes that it rewrites.

use super::{Block, Expr, ExprKind, Function, Statement, StatementKind};
use crate::syntax::tree::FunctionId;

pub trait Visitor<'a>: Sized {
    /// Where a pass wants to be kept told which of the cart's functions it is in.
    fn current_function(&mut self) -> Option<&mut FunctionId> {
        None
    }

    fn function(&mut self, function: &mut Function<'a>) {
        let enter = |visitor: &mut Self, id: Option<FunctionId>| {
            Some(std::mem::replace(visitor.current_function()?, id?))
        };
        let outer = enter(self, function.id);
        self.block(&mut function.body);
        enter(self, outer);
    }

    fn block(&mut self, block: &mut Block<'a>) {
        block.iter_mut().for_each(|statement| self.statement(statement));
    }

    fn statement(&mut self, statement: &mut Statement<'a>) {
        statement.walk(self);
    }

    fn expr(&mut self, expr: &mut Expr<'a>) {
        expr.walk(self);
    }

    fn exprs(&mut self, exprs: &mut [Expr<'a>]) {
        exprs.iter_mut().for_each(|expr| self.expr(expr));
    }
}

impl<'a> Statement<'a> {
    /// Visits the statement's parts, in the order of the code.
    pub fn walk(&mut self, visitor: &mut impl Visitor<'a>) {
        use StatementKind::*;
        match &mut self.kind {
            Local { values, .. } | Return(values) => visitor.exprs(values),
            LocalFunction { function, .. } => visitor.function(function),
            Assign { targets, values } => {
                visitor.exprs(targets);
                visitor.exprs(values);
            }
            Call(call) => visitor.expr(call),
            Sequence(statements) => statements.iter_mut().for_each(|one| visitor.statement(one)),
            Do(body) | Inlined(_, body) => visitor.block(body),
            If { branches, otherwise } => {
                for (condition, body) in branches {
                    visitor.expr(condition);
                    visitor.block(body);
                }
                visitor.block(otherwise);
            }
            While { condition, body } => {
                visitor.expr(condition);
                visitor.block(body);
            }
            Repeat { body, condition } => {
                visitor.block(body);
                visitor.expr(condition);
            }
            NumericFor { bounds: values, body, .. } | GenericFor { values, body, .. } => {
                visitor.exprs(values);
                visitor.block(body);
            }
            Break | Goto(_) | Label(_) | Charge { .. } => {}
        }
    }
}

impl<'a> Expr<'a> {
    /// Visits the operands, in the order that they are evaluated.
    pub fn walk(&mut self, visitor: &mut impl Visitor<'a>) {
        use ExprKind::*;
        match &mut self.kind {
            Index(left, right) | Binary(_, left, right) | NativeBinary(_, left, right) => {
                visitor.expr(left);
                visitor.expr(right);
            }
            Call(first, args) | MethodCall(first, _, args) => {
                visitor.expr(first);
                visitor.exprs(args);
            }
            Function(function) => visitor.function(function),
            Table(fields) => {
                for field in fields {
                    field.key.iter_mut().for_each(|key| visitor.expr(key));
                    visitor.expr(&mut field.value);
                }
            }
            First(operand) | Unary(_, operand) | NativeUnary(_, operand) => visitor.expr(operand),
            Nil | Boolean(_) | Number(_) | Text(_) => {}
            Varargs | Variable(_) | Global(_) | Helper(_) => {}
        }
    }
}
