//! The search: a loop over a list for the first object that overlaps a rectangle.

use super::inputs::include;
use super::logic::Logic;
use super::{Assembler, each};
use crate::fixed::Fixed;
use crate::objects::normal::terms::{Need, Node, ON_ITEM, Term};
use crate::objects::normal::{Outcome, refuse};
use crate::objects::routine::{
    Callee, Class, Filter, GLOBALS, Group, Name, Probe, Question, Span, Sum, TOP_LEVEL, Test,
};
use crate::syntax::symbols::Symbol;

const MAX_FLAGS: usize = 32;
const NO_OVERLAP: &str = "compares objects other than by the overlap of their hitboxes";

/// What a condition reads of the objects, so far.
#[derive(Default)]
struct Reading {
    /// The comparison that the index takes care of.
    kind_test: Option<Term>,
    flags: Vec<Symbol>,
    edges: Option<[ItemEdge; 2]>,
    probes: Vec<Probe>,
}

/// An item's position, plus fields of its hitbox and a constant.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct ItemEdge {
    position: Symbol,
    hitbox: Symbol,
    fields: Vec<Symbol>,
    constant: Fixed,
}

/// One of the four comparisons of an overlap.
struct Side {
    is_far: bool,
    item: ItemEdge,
    own: Term,
    is_closed: bool,
}

impl Assembler<'_> {
    pub(super) fn search(
        &mut self,
        list: Term,
        condition: Term,
        needs: &[Need],
    ) -> Outcome<Question> {
        let (holder, name) = self.holder(list)?;
        let variable = (if holder == TOP_LEVEL { holder } else { GLOBALS }, name);
        if *self.catalogue.list.get_or_insert(variable) != variable {
            return refuse("searches a second list of objects");
        }
        let mut reading = Reading::default();
        let (filter, kind) = self.filter(condition, &mut reading)?;
        let logic = self.logic(condition, false)?;
        let test = self.test(&logic, &mut reading)?;
        let is_overlap = |test: &Test| matches!(test, Test::Overlaps(_)).then_some(false);
        if test.outcome(&is_overlap) != Some(false) {
            return refuse("can find an object that overlaps nothing");
        }
        let class = self.class(filter, &reading, needs)?;
        self.searched.extend(kind.into_iter().chain([list]));
        let (class, list) = (include(&mut self.catalogue.classes, class), self.register(list)?);
        let kind = kind.map(|kind| self.register(kind)).transpose()?;

        let is_same = |group: &Group| (group.class, group.list, group.kind) == (class, list, kind);
        let number = self.groups.iter().position(is_same).unwrap_or_else(|| {
            self.groups.push(Group { class, list, kind, probes: Vec::new() });
            self.groups.len() - 1
        });
        let known = &mut self.groups[number].probes;
        let probes: Vec<usize> =
            reading.probes.into_iter().map(|one| include(known, one)).collect();
        Ok(Question::Search(number, test.renumbered(&probes)))
    }

    fn as_item_field(&self, term: Term) -> Option<Symbol> {
        let Node::Field(table, name) = self.terms[term] else { return None };
        (self.terms[table] == Node::Item).then_some(name)
    }

    /// A test that rules an object out before anything else of it is touched, and the kind it wants.
    fn filter(
        &mut self,
        condition: Term,
        reading: &mut Reading,
    ) -> Outcome<(Filter, Option<Term>)> {
        let logic = self.logic(condition, true)?;
        let rules_out = |atoms: &[Term]| matches!(logic.without(atoms), Ok(Some(false)));
        let mut flags = logic.atoms();
        for &atom in &flags {
            let Node::Equal(left, right) = self.terms[atom] else { continue };
            for (field, kind) in [(left, right), (right, left)] {
                if let Some(field) = self.as_item_field(field).filter(|_| rules_out(&[atom])) {
                    reading.kind_test = Some(atom);
                    return Ok((Filter::Kind(self.item_name(field)?), Some(kind)));
                }
            }
        }
        flags.retain(|&atom| self.as_item_field(atom).is_some());
        let Some(count) =
            (1..=flags.len().min(MAX_FLAGS)).find(|&count| rules_out(&flags[..count]))
        else {
            return refuse("does not first pick out objects by their type or by a flag");
        };
        let names: Vec<_> = flags[..count].iter().flat_map(|&f| self.as_item_field(f)).collect();
        let names = names.into_iter().map(|name| self.item_name(name));
        Ok((Filter::Flagged(names.collect::<Outcome<_>>()?), None))
    }

    /// A field that is read once for a whole motion, so the motion must not write it.
    fn item_name(&mut self, symbol: Symbol) -> Outcome<Name> {
        match self.written.iter().any(|&(_, name)| name == symbol) {
            true => refuse("changes a field that decides what blocks it"),
            false => Ok(self.name(symbol)),
        }
    }

    fn test(&mut self, logic: &Logic, reading: &mut Reading) -> Outcome<Test> {
        Ok(match logic {
            Logic::Fixed(flag) => Test::Fixed(*flag),
            Logic::Risk => Test::Fixed(true),
            Logic::Atom(term) => self.atom(*term, reading)?,
            Logic::Not(inner) => Test::Not(Box::new(self.test(inner, reading)?)),
            Logic::All(conjuncts) => {
                let (mut tests, mut sides) = (Vec::new(), Vec::new());
                for conjunct in conjuncts {
                    match self.side(conjunct) {
                        Some(side) => sides.push(side),
                        None => tests.push(self.test(conjunct, reading)?),
                    }
                }
                for four in sides.chunks(4) {
                    tests.push(self.overlap(four, reading)?);
                }
                tests.retain(|test| !matches!(test, Test::Fixed(true)));
                Test::All(tests)
            }
        })
    }

    fn atom(&mut self, term: Term, reading: &mut Reading) -> Outcome<Test> {
        if let Some(flag) = self.as_item_field(term) {
            return Ok(Test::Flag(include(&mut reading.flags, flag)));
        }
        match self.terms[term] {
            _ if reading.kind_test == Some(term) => Ok(Test::Fixed(true)),
            _ if !self.terms.depends(term, ON_ITEM) => Ok(Test::Input(self.register(term)?)),
            Node::Equal(item, other) | Node::Equal(other, item)
                if self.terms[item] == Node::Item =>
            {
                Ok(Test::Is(self.register(other)?))
            }
            _ => refuse(NO_OVERLAP),
        }
    }

    fn side(&self, logic: &Logic) -> Option<Side> {
        let (atom, is_closed) = match logic {
            Logic::Not(inner) => (&**inner, true),
            _ => (logic, false),
        };
        let &Logic::Atom(term) = atom else { return None };
        let Node::Less(left, right) = self.terms[term] else { return None };
        let (low, high) = if is_closed { (right, left) } else { (left, right) };
        let is_far = self.terms.depends(high, ON_ITEM);
        let (item, own) = if is_far { (high, low) } else { (low, high) };
        Some(Side { is_far, item: self.item_edge(item)?, own, is_closed })
    }

    fn item_edge(&self, term: Term) -> Option<ItemEdge> {
        let sum = self.terms.as_sum(term);
        let (mut positions, mut hitboxes, mut fields) = (Vec::new(), Vec::new(), Vec::new());
        for (part, times) in sum.parts {
            let (&Node::Field(table, name), 1) = (&self.terms[part], times) else { return None };
            if self.terms[table] == Node::Item {
                positions.push(name);
            } else {
                include(&mut hitboxes, self.as_item_field(table)?);
                fields.push(name);
            }
        }
        let (&[position], &[hitbox]) = (&positions[..], &hitboxes[..]) else { return None };
        Some(ItemEdge { position, hitbox, fields, constant: sum.constant })
    }

    fn overlap(&mut self, sides: &[Side], reading: &mut Reading) -> Outcome<Test> {
        let mut sides: Vec<&Side> = sides.iter().collect();
        sides.sort_by_key(|side| (side.is_far, side.item.position));
        let [near_a, near_b, far_a, far_b] = sides[..] else { return refuse(NO_OVERLAP) };
        let spans = [(near_a, far_a), (near_b, far_b)].map(|(near, far)| {
            let (low, high) = (&near.item, &far.item);
            let (&[offset], &[one, other]) = (&low.fields[..], &high.fields[..]) else {
                return None;
            };
            let size = if one == offset { other } else { (other == offset).then_some(one)? };
            let is_pair = !near.is_far && far.is_far && low.position == high.position;
            (is_pair && low.constant == Fixed::ZERO)
                .then(|| ItemEdge { fields: vec![offset, size], ..high.clone() })
        });
        let is_closed = near_a.is_closed;
        let is_even =
            |side: &&Side| side.is_closed == is_closed && side.item.hitbox == near_a.item.hitbox;
        let ([Some(a), Some(b)], true) = (spans, sides.iter().all(is_even)) else {
            return refuse(NO_OVERLAP);
        };
        let edges = [a, b];
        if *reading.edges.get_or_insert_with(|| edges.clone()) != edges {
            return refuse(NO_OVERLAP);
        }
        let near = each([far_a, far_b], |side| self.own_edge(side.own))?;
        let far = each([near_a, near_b], |side| self.own_edge(side.own))?;
        Ok(Test::Overlaps(include(&mut reading.probes, Probe { near, far, is_closed })))
    }

    fn own_edge(&mut self, term: Term) -> Outcome<Sum> {
        let sum = self.terms.as_sum(term);
        let is_scaled = |&(part, times): &(Term, i32)| {
            times != 1 && matches!(self.terms[part], Node::Moving(_))
        };
        if sum.parts.iter().any(is_scaled) { refuse(NO_OVERLAP) } else { self.sum_of(sum) }
    }

    fn class(&mut self, filter: Filter, reading: &Reading, needs: &[Need]) -> Outcome<Class> {
        let (Some(edges), ..=MAX_FLAGS) = (&reading.edges, reading.flags.len()) else {
            return refuse(NO_OVERLAP);
        };
        let is_measure = |term: Term| {
            let Node::Field(table, name) = self.terms[term] else { return false };
            edges.iter().any(|edge| match self.as_item_field(table) {
                Some(hitbox) => hitbox == edge.hitbox && edge.fields.contains(&name),
                None => self.terms[table] == Node::Item && name == edge.position,
            })
        };
        let mut calls = Vec::new();
        for &need in needs {
            match (need, self.as_item_field(need.term())) {
                (Need::Readable(_), Some(_)) => {}
                (Need::Readable(term) | Need::Number(term), _) if is_measure(term) => {}
                (Need::Function { function, is_method, .. }, Some(name)) => {
                    include(&mut calls, (name, function, is_method));
                }
                _ => return refuse("needs more of an object than its hitbox and its flags"),
            }
        }
        calls.sort_unstable();
        let callee = |(name, function, is_method)| {
            Ok(Callee { name: self.item_name(name)?, function, is_method })
        };
        let methods = calls.into_iter().map(callee).collect::<Outcome<_>>()?;
        let flags = reading.flags.iter().map(|&flag| self.item_name(flag));
        let flags = flags.collect::<Outcome<_>>()?;
        let spans = edges.each_ref().map(|edge| {
            let [position, offset, size] =
                [edge.position, edge.fields[0], edge.fields[1]].map(|name| self.name(name));
            Span { position, offset, size, far_shift: edge.constant }
        });
        Ok(Class { filter, hitbox: self.item_name(edges[0].hitbox)?, spans, flags, methods })
    }
}

impl Test {
    /// The outcome, if what is assumed of some parts settles it.
    pub(super) fn outcome(&self, assume: &impl Fn(&Self) -> Option<bool>) -> Option<bool> {
        match self {
            Self::Fixed(flag) => Some(*flag),
            Self::Not(inner) => inner.outcome(assume).map(|flag| !flag),
            Self::All(tests) => {
                let outcomes: Vec<_> = tests.iter().map(|test| test.outcome(assume)).collect();
                let is_false = outcomes.contains(&Some(false));
                (is_false || !outcomes.contains(&None)).then_some(!is_false)
            }
            _ => assume(self),
        }
    }

    fn renumbered(self, probes: &[usize]) -> Self {
        match self {
            Self::Overlaps(probe) => Self::Overlaps(probes[probe]),
            Self::Not(inner) => Self::Not(Box::new(inner.renumbered(probes))),
            Self::All(tests) => {
                Self::All(tests.into_iter().map(|t| t.renumbered(probes)).collect())
            }
            other => other,
        }
    }
}
