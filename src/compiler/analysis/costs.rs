//! What code costs on PICO-8's CPU: the instructions that Lua 5.2 compiles it to, in cycles.
//!
//! `docs/compatibility.md` says which figures were measured, and which are estimates.

use crate::syntax::tree::{
    Arithmetic, BinaryOp, Expr, ExprKind, Field, FunctionId, Program, Statement, StatementKind,
    UnaryOp,
};

/// What most instructions cost.
const INSTRUCTION: i32 = 2;
/// Sums, bit operators, peeks, tests, and loading a constant or a local.
const CHEAP: i32 = 1;
const CONCAT: i32 = 6;
const POWER: i32 = 8;

pub const RETURN: i32 = INSTRUCTION;
pub const LOOP_STEP: i32 = INSTRUCTION;
pub const ITERATOR_STEP: i32 = 10;
/// Without the callback's own cost.
pub const FOREACH_STEP: i32 = 16;

/// The costs of one function's code.
#[derive(Clone, Copy)]
pub struct Costs<'a> {
    pub program: &'a Program,
    pub function: FunctionId,
}

impl Costs<'_> {
    /// Without its blocks, but with all the conditions of an `if`.
    pub fn statement(self, statement: &Statement) -> i32 {
        match &statement.kind {
            StatementKind::Local { values, .. } => self.loaded_all(values).max(CHEAP),
            StatementKind::Assign { targets, values } => {
                let stores = targets.iter().map(|target| self.operand(target)).sum::<i32>();
                let operands = values.iter().map(|value| self.operand(value)).sum::<i32>();
                match targets.len() {
                    1 => (stores + operands).max(CHEAP),
                    _ => stores + self.loaded_all(values),
                }
            }
            StatementKind::Compound(operation) => {
                self.operand(operation) + self.operand(&statement.targets()[0])
            }
            StatementKind::Call(call) => self.operand(call),
            StatementKind::If { branches, .. } => {
                branches.iter().map(|(condition, _)| self.test(condition)).sum()
            }
            StatementKind::While { condition, .. } => self.test(condition),
            StatementKind::NumericFor { bounds, .. } => {
                self.loaded_all(bounds) + (3 - bounds.len() as i32) * CHEAP + 2 * LOOP_STEP
            }
            StatementKind::GenericFor { values, .. } => self.loaded_all(values) + ITERATOR_STEP,
            StatementKind::Return(values) => match values.as_slice() {
                [only] if self.is_in_register(only) => 0,
                _ => self.loaded_all(values),
            },
            StatementKind::Break | StatementKind::Goto(_) | StatementKind::LocalFunction { .. } => {
                INSTRUCTION
            }
            StatementKind::Do(_) | StatementKind::Repeat { .. } => 0,
            StatementKind::Label(_) | StatementKind::GameLoop(_) => 0,
        }
    }

    /// A condition with its jump, which a comparison includes.
    pub fn test(self, condition: &Expr) -> i32 {
        match &condition.kind {
            ExprKind::Binary(BinaryOp::Compare(_), ..) => self.operand(condition),
            ExprKind::Unary(UnaryOp::Not, inner) => self.test(inner),
            _ => self.operand(condition) + CHEAP,
        }
    }

    fn is_in_register(self, expr: &Expr) -> bool {
        expr.local().is_some_and(|local| self.program.locals[local].function == self.function)
    }

    /// For a value that has to be in a new register, such as an argument.
    fn loaded(self, expr: &Expr) -> i32 {
        self.operand(expr).max(CHEAP)
    }

    fn loaded_all(self, exprs: &[Expr]) -> i32 {
        exprs.iter().map(|expr| self.loaded(expr)).sum()
    }

    /// For a value that an instruction can read where it is.
    fn operand(self, expr: &Expr) -> i32 {
        match &expr.kind {
            ExprKind::Nil | ExprKind::Boolean(_) | ExprKind::Number(_) | ExprKind::Text(_) => 0,
            ExprKind::Local(_) if self.is_in_register(expr) => 0,
            ExprKind::Local(_) | ExprKind::Global { .. } => INSTRUCTION,
            ExprKind::Varargs | ExprKind::Function(_) => INSTRUCTION,
            // One instruction reads a field of an upvalue.
            ExprKind::Index { table, key } if table.local().is_some() => {
                INSTRUCTION + self.operand(key)
            }
            ExprKind::Index { table, key } => INSTRUCTION + self.operand(table) + self.operand(key),
            ExprKind::Call { callee, args } => {
                self.loaded(callee) + self.loaded_all(args) + INSTRUCTION
            }
            ExprKind::MethodCall { object, args, .. } => {
                self.operand(object) + self.loaded_all(args) + 2 * INSTRUCTION
            }
            ExprKind::Table(fields) => {
                let has_items = fields.iter().any(|field| field.key.is_none());
                let stores = fields.iter().map(|field| self.field(field)).sum::<i32>();
                INSTRUCTION * (1 + i32::from(has_items)) + stores
            }
            ExprKind::Unary(UnaryOp::Negate | UnaryOp::Not | UnaryOp::Length, operand) => {
                INSTRUCTION + self.operand(operand)
            }
            ExprKind::Unary(_, operand) => CHEAP + self.operand(operand),
            // The right side runs only sometimes. It pays half, whether it runs or not.
            ExprKind::Binary(BinaryOp::And | BinaryOp::Or, left, right) => {
                self.test(left) + self.operand(right) / 2
            }
            ExprKind::Binary(op, left, right) => {
                operator(*op) + self.operand(left) + self.operand(right)
            }
            ExprKind::First(inner) => self.operand(inner),
        }
    }

    fn field(self, Field { key, value }: &Field) -> i32 {
        match key {
            Some(key) => INSTRUCTION + self.operand(key) + self.operand(value),
            None => self.loaded(value),
        }
    }
}

fn operator(op: BinaryOp) -> i32 {
    use Arithmetic::{Divide, FloorDivide, Modulo, Multiply, Power};
    match op {
        BinaryOp::Concat => CONCAT,
        BinaryOp::Arithmetic(Power) => POWER,
        BinaryOp::Arithmetic(Multiply | Divide | FloorDivide | Modulo) => INSTRUCTION,
        BinaryOp::Arithmetic(_) => CHEAP,
        BinaryOp::Compare(_) | BinaryOp::And | BinaryOp::Or => INSTRUCTION,
    }
}
