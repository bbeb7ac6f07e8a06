//! Loops that move an object a step at a time until it is blocked.

use super::statements::Rest;
use super::terms::{Node, ON_MOVING};
use super::{Effect, NormalForm, Normaliser, Outcome, Store, Walk};
use crate::syntax::symbols::Symbol;
use crate::syntax::tree::{Block, Expr, ExprKind, LocalId, Statement, StatementKind};

/// A counted loop whose body either takes a step or ends the loop.
pub struct SteppingLoop<'a> {
    pub counter: LocalId,
    bounds: &'a [Expr],
    test: &'a Expr,
    /// Whether it is a true test that ends the loop.
    test_blocks: bool,
    advance: &'a Statement,
    /// Its last statement leaves the loop.
    blocked: &'a [Statement],
}

impl<'a> SteppingLoop<'a> {
    pub fn of(statement: &'a Statement) -> Option<Self> {
        let StatementKind::NumericFor { variable, bounds, body } = &statement.kind else {
            return None;
        };
        let (first, after) = body.statements.split_first()?;
        let StatementKind::If { branches, otherwise } = &first.kind else { return None };
        let [(test, taken)] = branches.as_slice() else { return None };
        let leaves = |statements: &[Statement]| {
            let last = statements.last().map(|last| &last.kind);
            matches!(last, Some(StatementKind::Break | StatementKind::Return(_)))
        };
        let (taken, test_blocks) = (taken.statements.as_slice(), leaves(&taken.statements));
        let (advance, blocked) = match (test_blocks, otherwise, after) {
            (true, None, _) => (after, taken),
            (true, Some(other), []) => (other.statements.as_slice(), taken),
            (false, Some(other), []) => (taken, other.statements.as_slice()),
            _ => return None,
        };
        let [advance] = advance else { return None };
        let is_store =
            matches!(advance.kind, StatementKind::Assign { .. } | StatementKind::Compound(_));
        let counts = |expr: &Expr| {
            expr.local() == Some(*variable) || matches!(expr.kind, ExprKind::Function(_))
        };
        (is_store && bounds.len() == 2 && leaves(blocked) && !body.any_expr(counts))
            .then_some(Self { counter: *variable, bounds, test, test_blocks, advance, blocked })
    }

    /// Whether the step uses this local, as in `object[axis] += step`.
    pub fn advances_along(&self, axis: LocalId) -> bool {
        self.advance.any_expr(|expr| expr.local() == Some(axis))
    }
}

impl Normaliser<'_> {
    /// The free steps of a loop in a function that has no normal form as a whole.
    pub fn free_steps(
        mut self,
        stepping: &SteppingLoop,
        axis: Option<(LocalId, Symbol)>,
    ) -> Outcome<NormalForm> {
        if let Some((variable, name)) = axis {
            self.locals.insert(variable, self.terms.add(Node::Text(name)));
        }
        let walk = self.walk(stepping)?;
        // The cart's code starts the loop afresh after the free steps.
        let start = self.terms.add(Node::Field(walk.object, walk.axis));
        if self.needs.iter().any(|need| need.term() == start) {
            return self.refuse("counts its steps from where the object is");
        }
        self.effects.push(Effect::Walk(walk));
        let nothing = self.terms.add(Node::Nothing);
        Ok(self.finish(nothing))
    }

    pub(super) fn whole_walk(&mut self, stepping: &SteppingLoop) -> Outcome<()> {
        let mut walk = self.walk(stepping)?;
        let [statements @ .., Statement { kind: StatementKind::Break, .. }] = stepping.blocked
        else {
            return self.refuse("returns when it is blocked");
        };
        let locals = self.locals.clone();
        walk.when_blocked = self.stores_of(statements)?;
        if locals.iter().any(|(local, value)| self.locals[local] != *value) {
            return self.refuse("takes note of being blocked");
        }
        for store in &walk.when_blocked {
            self.stored.insert((store.table, store.name), self.terms.add(Node::Unknown));
        }
        self.effects.push(Effect::Walk(walk));
        Ok(())
    }

    fn walk(&mut self, stepping: &SteppingLoop) -> Outcome<Walk> {
        let bounds = [self.number(&stepping.bounds[0])?, self.number(&stepping.bounds[1])?];
        let mark = self.needs.len();
        let [Store { table: object, name: axis, .. }] =
            self.stores_of(std::slice::from_ref(stepping.advance))?[..]
        else {
            return self.refuse("does more than step");
        };
        // Now that the field is known, the step is worked out again from a position that changes.
        self.needs.truncate(mark);
        let moving = self.terms.add(Node::Moving(axis));
        if self.stored.insert((object, axis), moving).is_some() {
            return self.refuse("changes a position twice");
        }
        let next = self.stores_of(std::slice::from_ref(stepping.advance))?[0].value;
        self.need_number(next);
        let step = self.terms.sum(&[(next, 1), (moving, -1)]);
        if self.terms.depends(step, ON_MOVING) {
            return self.refuse("takes steps of changing size");
        }
        let test = self.value(stepping.test)?;
        let is_blocked = if stepping.test_blocks { test } else { self.terms.not(test) };
        Ok(Walk { object, axis, bounds, step, is_blocked, when_blocked: Vec::new() })
    }

    /// What the statements would store. Later code does not see it.
    fn stores_of(&mut self, statements: &[Statement]) -> Outcome<Vec<Store>> {
        let (mark, stored) = (self.effects.len(), self.stored.clone());
        self.run_through(statements)?;
        self.stored = stored;
        let effects = self.effects.split_off(mark).into_iter();
        let store = |effect| match effect {
            Effect::Store(store) => Ok(store),
            Effect::Walk(_) => self.refuse("moves in two ways"),
        };
        effects.map(store).collect()
    }

    /// For an `if` that decides whether the code steps at all: takes it that it does, and gives
    /// the statements of that branch.
    pub(super) fn way_to_steps<'b>(
        &mut self,
        branches: &'b [(Expr, Block)],
        otherwise: Option<&'b Block>,
        rest: Rest,
    ) -> Outcome<Option<&'b [Statement]>> {
        let ([(test, taken)], false) = (branches, self.is_pure) else { return Ok(None) };
        let steps = |block: &[Statement]| block.iter().any(|s| SteppingLoop::of(s).is_some());
        let (taken, other) = (&*taken.statements, otherwise.map_or(&[][..], |b| &b.statements));
        let returns = matches!(taken.last().map(|last| &last.kind), Some(StatementKind::Return(_)));
        let steps_later = returns && matches!(rest, Rest::Statements(later, _) if steps(later));
        let (gate, way) = match (steps(taken), steps(other) || steps_later) {
            (true, false) => (self.value(test)?, taken),
            (false, true) => (self.value(test).map(|test| self.terms.not(test))?, other),
            _ => return Ok(None),
        };
        self.gate = Some(match self.gate {
            Some(earlier) if earlier != gate => self.terms.and(earlier, gate),
            _ => gate,
        });
        Ok(Some(way))
    }
}
