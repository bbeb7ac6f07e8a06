//! Visiting the parts of a syntax tree. No walk enters a nested function.

use super::tree::{Block, Expr, ExprKind, Program, Statement, StatementKind};

impl Expr {
    /// Visits the operands, in the order that they are evaluated.
    pub fn each_child<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        match &self.kind {
            ExprKind::Index { table: left, key: right } | ExprKind::Binary(_, left, right) => {
                visit(left);
                visit(right);
            }
            ExprKind::Call { callee: first, args }
            | ExprKind::MethodCall { object: first, args, .. } => {
                visit(first);
                args.iter().for_each(visit);
            }
            ExprKind::Table(fields) => {
                fields
                    .iter()
                    .flat_map(|field| field.key.iter().chain([&field.value]))
                    .for_each(visit);
            }
            ExprKind::Unary(_, operand) | ExprKind::First(operand) => visit(operand),
            _ => {}
        }
    }

    /// Visits this expression and every one inside it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        visit(self);
        self.each_child(&mut |child| child.walk(visit));
    }

    pub fn any(&self, mut wanted: impl FnMut(&Expr) -> bool) -> bool {
        let mut found = false;
        self.walk(&mut |expr| found = found || wanted(expr));
        found
    }
}

impl Statement {
    /// Visits the statement's own expressions, not those of its blocks.
    pub fn each_expr<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        match &self.kind {
            StatementKind::Local { values, .. }
            | StatementKind::GenericFor { values, .. }
            | StatementKind::NumericFor { bounds: values, .. }
            | StatementKind::Return(values) => values.iter().for_each(visit),
            StatementKind::Assign { targets, values } => {
                targets.iter().chain(values).for_each(visit)
            }
            StatementKind::Compound(expr)
            | StatementKind::Call(expr)
            | StatementKind::While { condition: expr, .. }
            | StatementKind::Repeat { condition: expr, .. } => visit(expr),
            StatementKind::If { branches, .. } => {
                branches.iter().for_each(|(condition, _)| visit(condition));
            }
            _ => {}
        }
    }

    pub fn any_expr(&self, mut wanted: impl FnMut(&Expr) -> bool) -> bool {
        let mut found = false;
        self.each_expr(&mut |expr| found = found || expr.any(&mut wanted));
        found
    }

    /// Whether this statement, or any in its blocks, is `wanted`.
    pub fn any(&self, mut wanted: impl FnMut(&Statement) -> bool) -> bool {
        let mut found = wanted(self);
        self.each_block(&mut |block| found = found || block.any(&mut wanted));
        found
    }

    pub fn each_block<'a>(&'a self, visit: &mut impl FnMut(&'a Block)) {
        match &self.kind {
            StatementKind::Do(body)
            | StatementKind::While { body, .. }
            | StatementKind::Repeat { body, .. }
            | StatementKind::NumericFor { body, .. }
            | StatementKind::GenericFor { body, .. } => visit(body),
            StatementKind::If { branches, otherwise } => {
                branches.iter().map(|(_, block)| block).chain(otherwise).for_each(visit);
            }
            _ => {}
        }
    }
}

impl Block {
    /// Visits every statement, those of nested blocks too.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Statement)) {
        for statement in &self.statements {
            visit(statement);
            statement.each_block(&mut |block| block.walk(visit));
        }
    }

    pub fn any(&self, mut wanted: impl FnMut(&Statement) -> bool) -> bool {
        let mut found = false;
        self.walk(&mut |statement| found = found || wanted(statement));
        found
    }

    pub fn any_expr(&self, mut wanted: impl FnMut(&Expr) -> bool) -> bool {
        self.any(|statement| statement.any_expr(&mut wanted))
    }
}

impl Program {
    /// Whether any statement of any function is `wanted`.
    pub fn any(&self, mut wanted: impl FnMut(&Statement) -> bool) -> bool {
        self.functions.iter().any(|function| function.body.any(&mut wanted))
    }

    pub fn any_expr(&self, mut wanted: impl FnMut(&Expr) -> bool) -> bool {
        self.any(|statement| statement.any_expr(&mut wanted))
    }
}
