//! The statements that give a variable a number, and so tell its range.

use super::Numbers;
use super::arithmetic::Number;
use super::range::Range;
use crate::compiler::analysis::flow::Kinds;
use crate::compiler::ir::{Expr, Statement, StatementKind, Variable, Visitor};
use crate::fixed::Fixed;
use crate::syntax::tree::{Comparison, LocalId};

impl<'a> Numbers<'a> {
    pub(super) fn rewrite_statement(&mut self, statement: &mut Statement<'a>) {
        match &mut statement.kind {
            StatementKind::Local { variables, values } => {
                let wraps = self.declaration(variables, values);
                statement.follow_with(wraps);
            }
            StatementKind::Assign { targets, values }
                if let ([target], [_]) = (targets.as_slice(), values.as_slice())
                    && let Some(local) = target.local() =>
            {
                let value = &mut values[0];
                let wrap = self.computed(value).and_then(|number| self.store(number, local, value));
                statement.follow_with(wrap);
            }
            StatementKind::Call(call) => match self.direct_target(call) {
                Some(function) => _ = self.call_directly(call, function),
                None => call.walk(self),
            },
            StatementKind::NumericFor { .. } => self.numeric_for(statement),
            _ => statement.walk(self),
        }
    }

    /// Puts the number in `value`, and gives what must follow its assignment to the local.
    fn store(
        &self,
        number: Number<'a>,
        local: LocalId,
        value: &mut Expr<'a>,
    ) -> Option<Statement<'a>> {
        let (code, wrap) = match self.analyses.storage.is_spilled(local) {
            true => (number.finish(), None),
            false => number.stored_in(Variable::Local(local)),
        };
        value.kind = code.kind;
        wrap
    }

    fn declaration(
        &mut self,
        variables: &[Variable],
        values: &mut [Expr<'a>],
    ) -> Vec<Statement<'a>> {
        let name = |local: LocalId| self.analyses.program.locals[local].name;
        let names: Vec<_> = variables.iter().map(|variable| variable.local().map(name)).collect();
        let mut wraps = Vec::new();
        for (position, value) in values.iter_mut().enumerate() {
            // Of two locals with one name, only the last can be reached.
            let local = variables.get(position).and_then(|variable| variable.local());
            let Some(local) = local.filter(|_| !names[position + 1..].contains(&names[position]))
            else {
                self.expr(value);
                continue;
            };
            let (kinds, number) = (self.analyses.kinds(value), self.computed(value));
            let range = match &number {
                Some(number) if number.is_narrowed() || kinds.is(Kinds::NUMBER) => {
                    Some(number.range.wrapped())
                }
                _ => kinds.is(Kinds::NUMBER).then(|| Range::full(!kinds.may_be(Kinds::FRACTION))),
            };
            self.note_range(local, range);
            wraps.extend(number.and_then(|number| self.store(number, local, value)));
        }
        wraps
    }

    fn note_range(&mut self, local: LocalId, range: Option<Range>) {
        self.ranges[local] = range.filter(|_| self.inlines && self.analyses.is_constant(local));
    }

    fn bound(&mut self, bound: &mut Expr<'a>) -> Number<'a> {
        let (kinds, number) = (self.analyses.kinds(bound), self.number(bound).wrapped());
        if !kinds.may_be(Kinds::TEXT) || number.is_narrowed() {
            return number;
        }
        Number::new(number.finish().through("loop_bound"), Range::full(kinds.converts_to_whole()))
    }

    fn numeric_for(&mut self, statement: &mut Statement<'a>) {
        let StatementKind::NumericFor { variable, bounds, body } = &mut statement.kind else {
            return;
        };
        let (start, limit) = (self.bound(&mut bounds[0]), self.bound(&mut bounds[1]));
        let step = bounds.get_mut(2).map_or(Number::constant(Fixed::ONE), |step| self.bound(step));
        let (first, last) = match step.range {
            Range { low: 0.0.., .. } => (start.range, limit.range),
            Range { high: ..0.0, .. } => (limit.range, start.range),
            _ => (Range::ANY, Range::ANY),
        };
        let is_whole = start.range.is_whole && step.range.is_whole;
        let (low, high) =
            if is_whole { (first.low.floor(), last.high.floor()) } else { (first.low, last.high) };
        if let Some(local) = variable.local() {
            self.note_range(local, (low <= high).then_some(Range { low, high, is_whole }));
        }
        self.block(body);

        let may_stand_still = step.constant.is_none_or(|step| step == Fixed::ZERO);
        *bounds = [start, limit, step].map(Number::finish).into();
        if may_stand_still {
            // With a step of 0, PICO-8 runs the loop no times.
            let held = ["start", "limit", "step"].map(|name| Variable::Temporary(name, 0));
            let values = std::mem::replace(bounds, held.map(Expr::from).into());
            let moves = Expr::from(held[2]).compare(Comparison::NotEqual, 0.0);
            let rounds = Statement::when(moves, [statement.take()]);
            statement.kind = StatementKind::Do(vec![Statement::local(held, values), rounds]);
        }
    }
}
