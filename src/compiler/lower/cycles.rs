//! PICO-8's CPU costs, and the code that counts them.
//!
//! Hooks do not fire in compiled code, so lowered code subtracts its cost from a fuel counter and
//! calls the scheduler when that runs out. `docs/compatibility.md` says which costs are estimates.

use super::output::FUEL;
use super::{Instrument, Lowering};
use crate::syntax::CALLBACKS;
use crate::syntax::tree::{
    Arithmetic, BinaryOp, Block, Expr, ExprKind, FunctionId, MAIN, Origin, Program, Statement,
    StatementKind, UnaryOp,
};

/// What most of the virtual machine's instructions cost.
const INSTRUCTION: u32 = 2;
pub const LOOP_STEP: u32 = 2;
pub const ITERATOR_STEP: u32 = 10;
/// The prelude's `foreach` charges the same.
pub const FOREACH_STEP: u32 = 16;
const FOR_SETUP: u32 = 7;
/// A guard pays for a loop of up to this many rounds before it starts.
const PREPAID_ROUNDS: u32 = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Counting {
    /// Only loops and functions that may recurse pay, and roughly: enough to stop a runaway cart.
    #[default]
    Guard,
    /// Every stretch of straight code pays.
    Exact,
}

/// How a cart ends its frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pacing {
    /// It has `_update`, `_update60` or `_draw`.
    Callbacks,
    /// It calls `flip` in a loop of its own.
    Flips,
    /// It does neither, so a frame ends when its time is up.
    FreeRunning,
}

impl Pacing {
    pub fn of(program: &Program) -> Self {
        let is_callback =
            |name: &[u8]| CALLBACKS[1..].iter().any(|callback| callback.as_bytes() == name);
        let names_callback = |expr: &Expr| match expr.kind {
            ExprKind::Text(text) => is_callback(program.symbols.text(text)),
            _ => program.variable_name(expr).is_some_and(is_callback),
        };
        // The last function is the game loop's, which names every callback.
        let own_functions = &program.functions[..program.functions.len() - 1];
        if own_functions.iter().any(|function| function.body.any_expr(names_callback))
            || program.locals.iter().any(|local| is_callback(program.symbols.text(local.name)))
        {
            Self::Callbacks
        } else if program.any_expr(|expr| waits_for_frame(program, expr)) {
            Self::Flips
        } else {
            Self::FreeRunning
        }
    }
}

fn waits_for_frame(program: &Program, expr: &Expr) -> bool {
    match expr.kind {
        // The control codes from `\^1` to `\^9` wait for frames.
        ExprKind::Text(text) => {
            program.symbols.text(text).windows(2).any(|code| matches!(code, [6, b'1'..=b'9']))
        }
        _ => program.variable_name(expr) == Some(b"flip"),
    }
}

impl Counting {
    /// Exact if the cart can see the count: it reads the CPU or memory `stat`s, draws without a game
    /// loop, or has weak tables, which are cleared by the count.
    pub fn needed_by(program: &Program, pacing: Pacing) -> Self {
        let reads_cpu = |expr: &Expr| match &expr.kind {
            ExprKind::Call { args, .. } if program.is_call_to(expr, "stat") => {
                args.first().is_some_and(|arg| match arg.kind {
                    ExprKind::Number(code) => matches!(code.int(), 0..=2),
                    ExprKind::Text(text) => {
                        matches!(program.symbols.text(text), b"0" | b"1" | b"2")
                    }
                    // Sums such as `stat(46+channel)` ask about sound.
                    _ => !arg
                        .any(|term| matches!(term.kind, ExprKind::Number(base) if base.int() > 2)),
                })
            }
            _ => false,
        };
        let is_seen = pacing != Pacing::Callbacks
            || program.any_expr(reads_cpu)
            || program.symbols.find(b"__mode").is_some();
        if is_seen { Self::Exact } else { Self::Guard }
    }
}

fn of_call(args: usize) -> u32 {
    2 * INSTRUCTION + INSTRUCTION * args as u32
}

fn of_expr(program: &Program, expr: &Expr) -> u32 {
    let own = match &expr.kind {
        ExprKind::Nil | ExprKind::Boolean(_) | ExprKind::Number(_) | ExprKind::Text(_) => 0,
        ExprKind::Local(_) | ExprKind::First(_) => 0,
        ExprKind::Call { callee, args } => match callee.kind {
            // The API functions that are locals are made cheap.
            ExprKind::Local(local) if program.locals[local].origin == Origin::Outer => {
                2 + args.len() as u32
            }
            _ => of_call(args.len()),
        },
        ExprKind::MethodCall { args, .. } => of_call(args.len() + 1),
        ExprKind::Table(fields) => INSTRUCTION * (1 + fields.len() as u32),
        ExprKind::Unary(UnaryOp::BitNot | UnaryOp::Peek | UnaryOp::Peek2 | UnaryOp::Peek4, _) => 1,
        ExprKind::Binary(BinaryOp::Concat, ..) => 6,
        ExprKind::Binary(BinaryOp::And | BinaryOp::Or, _, right) => {
            // The right side runs only sometimes; it pays half.
            let mut cost = 0;
            expr.each_child(&mut |child| {
                cost += of_expr(program, child) >> u32::from(child.id == right.id)
            });
            return cost + 1;
        }
        ExprKind::Binary(BinaryOp::Arithmetic(op), ..) => match op {
            Arithmetic::Multiply
            | Arithmetic::Divide
            | Arithmetic::FloorDivide
            | Arithmetic::Modulo => 2,
            Arithmetic::Power => 8,
            _ => 1,
        },
        _ => INSTRUCTION,
    };
    let mut cost = own;
    expr.each_child(&mut |child| cost += of_expr(program, child));
    cost
}

/// A comparison includes its jump.
pub fn of_test(program: &Program, condition: &Expr) -> u32 {
    let is_comparison = matches!(condition.kind, ExprKind::Binary(BinaryOp::Compare(_), ..));
    of_expr(program, condition) + if is_comparison { 0 } else { INSTRUCTION }
}

/// Without its blocks, or any but the first condition of an `if`.
fn of_statement(program: &Program, statement: &Statement) -> u32 {
    let sum = |exprs: &[Expr]| exprs.iter().map(|expr| of_expr(program, expr)).sum::<u32>();
    // Moving a value that needs no work into a local is an instruction of its own.
    let moved = |exprs: &[Expr]| {
        exprs
            .iter()
            .map(|expr| {
                Some(of_expr(program, expr)).filter(|&cost| cost > 0).unwrap_or(INSTRUCTION)
            })
            .sum::<u32>()
    };
    match &statement.kind {
        StatementKind::Local { values, .. } => moved(values).max(1),
        StatementKind::Assign { targets, values } => (sum(targets) + sum(values)).max(1),
        StatementKind::Compound(operation) => {
            let ExprKind::Binary(_, target, _) = &operation.kind else { return 0 };
            of_expr(program, operation) + of_expr(program, target)
        }
        StatementKind::Call(call) => of_expr(program, call),
        StatementKind::If { branches, .. } => of_test(program, &branches[0].0),
        StatementKind::While { condition, .. } => of_test(program, condition),
        StatementKind::NumericFor { bounds, .. } => FOR_SETUP + sum(bounds),
        StatementKind::GenericFor { values, .. } => ITERATOR_STEP + sum(values),
        StatementKind::Return(values) => INSTRUCTION * values.len() as u32 + sum(values),
        StatementKind::Break | StatementKind::Goto { .. } | StatementKind::LocalFunction { .. } => {
            INSTRUCTION
        }
        _ => 0,
    }
}

/// Whether the statements after this one pay for themselves.
fn ends_stretch(program: &Program, statement: &Statement) -> bool {
    let is_straight = matches!(
        statement.kind,
        StatementKind::Local { .. }
            | StatementKind::Assign { .. }
            | StatementKind::Compound(_)
            | StatementKind::Call(_)
    );
    !is_straight
        || statement
            .any_expr(|expr| program.is_call_to(expr, "stat") || program.is_call_to(expr, "flip"))
}

/// The stretch of straight code that starts at `index`, if one does.
pub fn stretch_at<'a>(
    program: &Program,
    statements: &'a [Statement],
    index: usize,
) -> Option<&'a [Statement]> {
    if index > 0 && !ends_stretch(program, &statements[index - 1]) {
        return None;
    }
    statements[index..].split_inclusive(|statement| ends_stretch(program, statement)).next()
}

impl Lowering<'_> {
    fn charge(&self, cycles: u32) -> String {
        if cycles == 0 { String::new() } else { format!("{FUEL}={FUEL}-{cycles};") }
    }

    fn checked_charge(&mut self, cycles: u32) -> String {
        format!("{}if {FUEL}<0 then {} end ", self.charge(cycles), self.help("refuel", ""))
    }

    /// What a guard charges for one run through a block.
    fn estimate(&self, block: &Block) -> u32 {
        match self.settings.counting {
            Counting::Guard => {
                block.statements.iter().map(|statement| of_statement(self.program, statement)).sum()
            }
            Counting::Exact => 0,
        }
    }

    /// Pays for the stretch of straight code that starts at `index`, if one does.
    pub(super) fn stretch_charge(&self, statements: &[Statement], index: usize) -> String {
        let stretch = match self.settings.counting {
            Counting::Guard => None,
            _ if self.settings.instrument == Instrument::Profile => {
                Some(&statements[index..=index])
            }
            Counting::Exact => stretch_at(self.program, statements, index),
        };
        self.charge(
            stretch
                .into_iter()
                .flatten()
                .map(|statement| of_statement(self.program, statement))
                .sum(),
        )
    }

    /// For each branch, what pays for the `elseif` tests that led to it.
    pub(super) fn branch_charges(&self, branches: &[(Expr, Block)]) -> Vec<String> {
        if self.settings.counting == Counting::Guard {
            return vec![String::new(); branches.len()];
        }
        let sums = branches[1..].iter().scan(0, |sum, (test, _)| {
            *sum += of_test(self.program, test);
            Some(*sum)
        });
        std::iter::once(0).chain(sums).map(|cycles| self.charge(cycles)).collect()
    }

    pub(super) fn loop_charge(&mut self, body: Option<&Block>, step: u32) -> String {
        let least = if self.settings.counting == Counting::Guard { ITERATOR_STEP } else { 0 };
        self.checked_charge(step.max(least) + body.map_or(0, |body| self.estimate(body)))
    }

    /// Pays for a whole short loop at once, which keeps the guard out of its trace.
    pub(super) fn prepaid_charge(&mut self, body: &Block, rounds: u32) -> Option<String> {
        (self.settings.counting == Counting::Guard && rounds <= PREPAID_ROUNDS)
            .then(|| self.checked_charge(rounds * (LOOP_STEP + self.estimate(body))))
    }

    /// An exact count must not depend on what the analysis finds, or inspecting would change a run.
    pub(super) fn entry_charge(&mut self, id: FunctionId) -> String {
        let body = &self.program.functions[id].body;
        let may_recurse = |expr: &Expr| match &expr.kind {
            ExprKind::Call { callee, .. } => {
                self.api_name(callee).is_none_or(|name| name == "foreach")
            }
            kind => matches!(kind, ExprKind::MethodCall { .. }),
        };
        let pays = id == MAIN
            || self.settings.counting == Counting::Exact
            || self.flow.has_metamethods()
            || body.any_expr(may_recurse);
        if pays { self.checked_charge(INSTRUCTION + self.estimate(body)) } else { String::new() }
    }
}
