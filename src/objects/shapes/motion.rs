//! The move: along each axis, some stores and then a walk.

use super::inputs::include;
use super::{Assembler, each};
use crate::fixed::Fixed;
use crate::objects::normal::terms::{Need, Node, ON_LOOP, ON_MOVING, Term, Terms};
use crate::objects::normal::{Effect, NormalForm, Outcome, Store, Walk, refuse};
use crate::objects::routine::{
    Inquiry, Leg, MAX_OUTPUTS, Motion, Output, Question, Register, Test,
};
use crate::objects::{Movement, Path};
use crate::syntax::symbols::Symbol;

const NO_MOVE: &str = "changes fields other than by moving an object until it is blocked";

pub struct Plan<'a> {
    pub legs: Vec<PlannedLeg<'a>>,
    /// The fields that may change, and the terms for their first values.
    places: Vec<(Term, Symbol)>,
    pub starts: Vec<Term>,
}

pub struct PlannedLeg<'a> {
    pub stores: Vec<(Output, Term)>,
    pub walk: &'a Walk,
    pub position: Output,
    moving: Term,
    stops: Vec<Output>,
}

impl<'a> Plan<'a> {
    pub fn of(terms: &mut Terms, form: &'a NormalForm) -> Outcome<Self> {
        let (mut legs, mut places) = (Vec::new(), Vec::new());
        let mut stores: Vec<(Output, Term)> = Vec::new();
        for effect in &form.effects {
            match effect {
                &Effect::Store(Store { table, name, value }) => {
                    let output = include(&mut places, (table, name));
                    stores.retain(|&(earlier, _)| earlier != output);
                    stores.push((output, value));
                }
                Effect::Walk(walk) => {
                    let mut stop = |store: &Store| match terms.as_constant(store.value) {
                        Some(Fixed::ZERO) => Ok(include(&mut places, (store.table, store.name))),
                        _ => refuse("does more than stop when it is blocked"),
                    };
                    let stops = walk.when_blocked.iter().map(&mut stop).collect::<Outcome<_>>()?;
                    let position = include(&mut places, (walk.object, walk.axis));
                    let (stores, moving) =
                        (std::mem::take(&mut stores), terms.add(Node::Moving(walk.axis)));
                    legs.push(PlannedLeg { stores, walk, position, moving, stops });
                }
            }
        }
        let is_move = match legs.as_slice() {
            [_] => true,
            [first, second] => first.walk.object == second.walk.object,
            _ => false,
        };
        if !is_move || !stores.is_empty() || places.len() > MAX_OUTPUTS {
            return refuse(NO_MOVE);
        }
        let is_unsteady = |leg: &PlannedLeg| {
            let is_position = |output| legs.iter().any(|leg| leg.position == output);
            leg.walk.bounds.iter().any(|&bound| terms.depends(bound, ON_MOVING))
                || leg.stores.iter().any(|&(_, value)| terms.depends(value, ON_MOVING))
                || leg.stores.iter().any(|&(output, _)| is_position(output))
                || leg.stops.iter().copied().any(is_position)
        };
        if legs.iter().any(is_unsteady) {
            return refuse("moves along one axis by how far it got along the other");
        }
        if terms[form.result] != Node::Nothing {
            return refuse("returns a value after it has moved");
        }
        if !legs.iter().all(|leg| terms.depends(leg.walk.is_blocked, ON_LOOP)) {
            return refuse("is stopped by neither tiles nor objects");
        }
        let starts = places.iter().map(|&(table, name)| terms.add(Node::Field(table, name)));
        Ok(Self { legs, starts: starts.collect(), places })
    }
}

impl Assembler<'_> {
    pub(super) fn motion(
        &mut self,
        plan: &Plan,
        form: &NormalForm,
        hands_back: bool,
    ) -> Outcome<Motion> {
        self.written.clone_from(&plan.places);
        let first = plan.legs[0].walk;
        let object = self.register(first.object)?;
        let (mut tables, mut outputs) = (vec![object], Vec::new());
        for (&(table, _), &start) in plan.places.iter().zip(&plan.starts) {
            self.meet(&[Need::Number(start)])?;
            include(&mut tables, self.register(table)?);
            outputs.push(self.register(start)?);
        }
        if tables.len() > 3 {
            return refuse(NO_MOVE);
        }
        self.meet(&form.needs)?;
        self.meet(&form.member_needs)?;
        let gate = form.gate.map(|gate| self.register(gate)).transpose()?;
        let mut legs = Vec::new();
        for leg in &plan.legs {
            let is_blocked = self.question(leg.walk.is_blocked)?;
            if is_blocked.may_find(object) {
                return refuse("can be blocked by itself");
            }
            let stores = leg.stores.iter().map(|&(output, value)| Ok((output, self.sum(value)?)));
            legs.push(Leg {
                stores: stores.collect::<Outcome<_>>()?,
                position: leg.position,
                moving: self.moving(leg.moving)?,
                bounds: each(leg.walk.bounds, |bound| self.sum(bound))?,
                step: self.sum(leg.walk.step)?,
                is_blocked: Inquiry::new(is_blocked),
                stops: leg.stops.clone(),
            });
        }
        Ok(Motion { gate, legs, tables, outputs, hands_back })
    }

    pub(super) fn movement(
        &mut self,
        plan: &Plan,
        gate: Option<Term>,
        motion: &Motion,
    ) -> Outcome<Movement> {
        let outputs = plan.starts.iter().map(|&start| self.path(start));
        let outputs = outputs.collect::<Option<_>>().map_or_else(|| refuse(NO_MOVE), Ok)?;
        let is_only_gate = gate.is_some_and(|gate| !self.checked.contains(&gate));
        let gate = gate.and_then(|gate| self.path(gate)).filter(|path| path.names.len() == 1);
        let rest = self.rest(plan, motion, is_only_gate && gate.is_some());
        Ok(Movement { outputs, gate, rest })
    }

    /// How Lua gets from the arguments to a field that has been read.
    fn path(&mut self, term: Term) -> Option<Path> {
        match self.terms[term] {
            Node::Variable(_) => {
                Some(Path { arg: self.register(term).ok()?.into(), names: vec![] })
            }
            Node::Field(table, name) => {
                let mut path = self.path(table)?;
                path.names.push(self.name(name));
                Some(path)
            }
            _ => None,
        }
    }
}

impl Question {
    /// Whether a search might find the object in this register.
    fn may_find(&self, object: Register) -> bool {
        let is_it = |test: &Test| matches!(*test, Test::Is(one) if one == object).then_some(true);
        match self {
            Self::Search(_, test) => test.outcome(&is_it) != Some(false),
            Self::IsNil(inner) => inner.may_find(object),
            Self::And(two) | Self::Or(two) => two.iter().any(|one| one.may_find(object)),
            Self::If(three) => three.iter().any(|one| one.may_find(object)),
            Self::Fixed(_) | Self::Input(_) | Self::Tiles(_) => false,
        }
    }
}
