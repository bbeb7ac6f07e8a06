//! Counts PICO-8's cycles. Hooks do not fire in machine code, so the code itself subtracts its cost
//! from a counter, and loops and calls hand control back when that has run out.
//!
//! Statements that always run together are paid for at once, before the first. Nothing here
//! depends on a setting.

use crate::compiler::analysis::Analyses;
use crate::compiler::analysis::costs::{Costs, ITERATOR_STEP, LOOP_STEP, RETURN};
use crate::compiler::analysis::pacing::Pacing;
use crate::compiler::ir::{Block, Counter, Function, Statement, StatementKind, Unit, Visitor};
use crate::syntax::symbols::Symbol;
use crate::syntax::tree::{self, MAIN};

/// In a game loop, a `for` of up to this many rounds is too short to need a check.
const UNCHECKED_ROUNDS: f64 = 256.0;

pub fn run<'a>(analyses: &'a Analyses<'a>, unit: &mut Unit<'a>) {
    let costs = Costs { program: analyses.program, function: MAIN };
    Metering { analyses, costs, counter: Counter::Fuel, labels: Vec::new() }
        .function(&mut unit.main);
}

struct Metering<'a> {
    analyses: &'a Analyses<'a>,
    costs: Costs<'a>,
    counter: Counter,
    /// Those that the function has passed, which a `goto` can loop back to.
    labels: Vec<Symbol>,
}

impl<'a> Visitor<'a> for Metering<'a> {
    fn function(&mut self, function: &mut Function<'a>) {
        let (program, hooks) = (self.analyses.program, self.analyses.hooks);
        let Some(id) = function.id.filter(|&id| Some(id) != program.game_loop()) else { return };
        let is_core = hooks.functions.contains_key(&id) || hooks.callees.contains(&id);
        let mut inner = Metering {
            analyses: self.analyses,
            costs: Costs { program, function: id },
            counter: if is_core { Counter::CoreFuel } else { Counter::Fuel },
            labels: Vec::new(),
        };
        let flow = self.analyses.own_flow;
        let may_recurse = id == MAIN || program.functions[id].body.any_expr(|e| flow.may_call(e));
        inner.metered(&mut function.body, RETURN, may_recurse);
    }

    fn block(&mut self, block: &mut Block<'a>) {
        self.metered(block, 0, false);
    }

    fn statement(&mut self, statement: &mut Statement<'a>) {
        use tree::StatementKind as Source;
        let Some(source) = statement.source else { return statement.walk(self) };
        match (&mut statement.kind, &source.kind) {
            (StatementKind::If { branches, otherwise }, Source::If { branches: sources, .. }) => {
                // All the conditions have been paid for, so a branch gets the later ones back.
                let mut untested: i32 = sources.iter().map(|(test, _)| self.costs.test(test)).sum();
                for ((condition, body), (test, _)) in branches.iter_mut().zip(sources) {
                    untested -= self.costs.test(test);
                    self.expr(condition);
                    self.metered(body, -untested, false);
                }
                self.block(otherwise);
            }
            (StatementKind::While { condition, body }, Source::While { condition: test, .. }) => {
                self.expr(condition);
                self.metered(body, LOOP_STEP + self.costs.test(test), true);
            }
            (StatementKind::Repeat { body, condition }, Source::Repeat { condition: test, .. }) => {
                self.metered(body, self.costs.test(test), true);
                self.expr(condition);
            }
            (
                StatementKind::NumericFor { bounds, body, .. },
                Source::NumericFor { variable, .. },
            ) => {
                self.exprs(bounds);
                let outer = self.counter;
                if self.analyses.hooks.loops.contains_key(variable) {
                    self.counter = Counter::CoreFuel;
                }
                self.metered(body, LOOP_STEP, !self.is_short_loop(source));
                self.counter = outer;
            }
            (StatementKind::GenericFor { values, body, .. }, _) => {
                self.exprs(values);
                self.metered(body, ITERATOR_STEP, true);
            }
            (_, Source::Label(label)) => self.labels.push(*label),
            (_, Source::Goto(label)) if self.labels.contains(label) => {
                statement.kind =
                    StatementKind::Sequence(vec![self.charge(0, true), statement.take()]);
            }
            _ => statement.walk(self),
        }
    }
}

impl<'a> Metering<'a> {
    fn charge(&self, amount: i32, is_checked: bool) -> Statement<'a> {
        StatementKind::Charge { counter: self.counter, amount, is_checked }.into()
    }

    /// `entry` is what it costs to get into the block.
    fn metered(&mut self, block: &mut Block<'a>, entry: i32, is_checked: bool) {
        block.iter_mut().for_each(|statement| self.statement(statement));
        let mut charges = vec![(0, entry)];
        for (position, statement) in block.iter().enumerate() {
            let Some(source) = statement.source else { continue };
            charges.last_mut().expect("the first stays").1 += self.costs.statement(source);
            if ends_straight_code(source, false) || self.analyses.meter_readers.are_in(source) {
                charges.push((position + 1, 0));
            }
        }
        let mut charges = charges.into_iter().peekable();
        let mut charge_at = |position: usize| {
            let (_, amount) = charges.next_if(|&(start, _)| start == position)?;
            let is_checked = is_checked && position == 0;
            (amount != 0 || is_checked).then(|| self.charge(amount, is_checked))
        };
        let statements = std::mem::replace(block, Vec::from_iter(charge_at(0)));
        for (position, statement) in statements.into_iter().enumerate() {
            block.push(statement);
            block.extend(charge_at(position + 1));
        }
    }

    /// Whether it is an innermost loop with constant bounds, and few rounds.
    fn is_short_loop(&self, statement: &tree::Statement) -> bool {
        let tree::StatementKind::NumericFor { bounds, body, .. } = &statement.kind else {
            return false;
        };
        let bound = |position: usize| match bounds.get(position).map(|bound| &bound.kind) {
            Some(tree::ExprKind::Number(number)) => number.to_f64(),
            Some(_) => f64::NAN,
            None => 1.0,
        };
        self.analyses.pacing == Pacing::Callbacks
            && (bound(1) - bound(0)) / bound(2) < UNCHECKED_ROUNDS
            && !body.any(tree::Statement::is_loop)
    }
}

/// Whether the next statement can be skipped, or reached in another way.
fn ends_straight_code(statement: &tree::Statement, is_in_loop: bool) -> bool {
    use tree::StatementKind::{Break, Goto, Label, Return};
    let mut ends = match statement.kind {
        Return(_) | Goto(_) | Label(_) => true,
        Break => !is_in_loop,
        _ => false,
    };
    let is_in_loop = is_in_loop || statement.is_loop();
    statement.each_block(&mut |block| {
        ends = ends || block.statements.iter().any(|inner| ends_straight_code(inner, is_in_loop));
    });
    ends
}

#[cfg(test)]
mod tests {
    use super::run;
    use crate::compiler::passes::show;

    const CHECK: &str = "if $fuel<0 then @refuel() end";

    #[test]
    fn code_that_runs_together_is_paid_for_at_once() {
        assert_eq!(
            show(run, "function f(a) x=a if a then y=a*2 end if x then return end z=1 end"),
            format!(
                "$fuel=$fuel-6 {CHECK} f=function(a) $fuel=$fuel-8 x=a if a then $fuel=$fuel-4 \
                 y=a*2 end if x then return end $fuel=$fuel-2 z=1 end"
            )
        );
    }

    #[test]
    fn loops_pay_and_check_in_every_round() {
        assert_eq!(
            show(run, "while x do y=1 end ::a:: goto a"),
            format!(
                "$fuel=$fuel-5 {CHECK} while x do $fuel=$fuel-7 {CHECK} y=1 end ::a:: \
                 $fuel=$fuel-2 {CHECK} goto a"
            )
        );
    }

    #[test]
    fn nothing_is_paid_for_ahead_of_a_reading_by_any_name() {
        assert_eq!(
            show(run, "local s=stat a=s(1) b=s(6) c=1"),
            format!("$fuel=$fuel-10 {CHECK} local s=stat a=s(1) $fuel=$fuel-8 b=s(6) c=1")
        );
    }
}
