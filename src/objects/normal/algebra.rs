//! Operators on terms. They simplify, so that different spellings of one formula end up alike.

use super::terms::{Node, ON_ITEM, ON_LOOP, ON_NOTHING, Term, Terms};
use crate::fixed::Fixed;
use crate::syntax::tree::Arithmetic;

impl Terms {
    pub fn arithmetic(&mut self, op: Arithmetic, left: Term, right: Term) -> Term {
        let whole = |term| self.as_constant(term).filter(|number| number.is_whole());
        match (op, whole(left), whole(right)) {
            (Arithmetic::Add, ..) => self.sum(&[(left, 1), (right, 1)]),
            (Arithmetic::Subtract, ..) => self.sum(&[(left, 1), (right, -1)]),
            (Arithmetic::Multiply, Some(factor), _) => self.sum(&[(right, factor.int())]),
            (Arithmetic::Multiply, _, Some(factor)) => self.sum(&[(left, factor.int())]),
            (Arithmetic::FloorDivide, ..) => {
                let quotient = self.arithmetic(Arithmetic::Divide, left, right);
                self.floor(quotient)
            }
            _ => match (self.as_constant(left), self.as_constant(right)) {
                (Some(left), Some(right)) => self.constant(op.apply(left, right)),
                _ => self.add(Node::Arithmetic(op, left, right)),
            },
        }
    }

    pub fn floor(&mut self, term: Term) -> Term {
        match self.as_constant(term) {
            Some(number) => self.constant(number.floor()),
            None => self.add(Node::Floor(term)),
        }
    }

    pub fn less(&mut self, left: Term, right: Term) -> Term {
        self.add(match (self.as_constant(left), self.as_constant(right)) {
            (Some(left), Some(right)) => Node::Boolean(left < right),
            _ => Node::Less(left, right),
        })
    }

    pub fn equal(&mut self, left: Term, right: Term) -> Term {
        let is_literal = |term| {
            matches!(self[term], Node::Nil | Node::Boolean(_) | Node::Text(_))
                || self.as_constant(term).is_some()
        };
        let is_item_and = |item, other| self[item] == Node::Item && is_literal(other);
        let is_known = (is_literal(left) && is_literal(right))
            || is_item_and(left, right)
            || is_item_and(right, left);
        self.add(match is_known {
            true => Node::Boolean(left == right),
            false => Node::Equal(left.min(right), left.max(right)),
        })
    }

    pub fn not(&mut self, term: Term) -> Term {
        let [no, yes] = [false, true].map(|flag| self.add(Node::Boolean(flag)));
        self.choose(term, no, yes)
    }

    pub fn and(&mut self, left: Term, right: Term) -> Term {
        self.choose(left, right, left)
    }

    pub fn or(&mut self, left: Term, right: Term) -> Term {
        match self[left] {
            // `test and 1 or 2` is a choice.
            Node::If([test, yes, no])
                if self.ends_in_known_truths(left, 3)
                    && !self.depends(right, ON_LOOP | ON_ITEM) =>
            {
                let (yes, no) = (self.or(yes, right), self.or(no, right));
                self.choose(test, yes, no)
            }
            _ => self.choose(left, left, right),
        }
    }

    fn ends_in_known_truths(&self, term: Term, depth: usize) -> bool {
        match self[term] {
            Node::If([_, yes, no]) if depth > 0 => {
                [yes, no].into_iter().all(|end| self.ends_in_known_truths(end, depth - 1))
            }
            _ => self.truth(term).is_some(),
        }
    }

    pub fn choose(&mut self, test: Term, yes: Term, no: Term) -> Term {
        if let Some(truth) = self.truth(test) {
            return if truth { yes } else { no };
        }
        let is_boolean = self.is_boolean(test);
        let mut branch = |term, flag| match term == test && is_boolean {
            true => self.add(Node::Boolean(flag)),
            false => term,
        };
        let (yes, no) = (branch(yes, true), branch(no, false));
        if let Some(opposite) = self.as_negation(test) {
            return self.choose(opposite, no, yes);
        }
        match (&self[test], &self[yes], &self[no]) {
            (Node::Find { .. }, _, Node::Nil) if yes == test => test,
            (_, Node::Boolean(true), Node::Boolean(false)) if is_boolean => test,
            _ => {
                let choice = self.add(Node::If([test, yes, no]));
                self.as_sign(choice).map_or(choice, |number| self.add(Node::Sign(number)))
            }
        }
    }

    /// The number that the choice compares with 0 in order to give -1, 0 or 1.
    fn as_sign(&self, choice: Term) -> Option<Term> {
        let Node::If([test, ..]) = self[choice] else { return None };
        let (Node::Less(left, right) | Node::Equal(left, right)) = self[test] else { return None };
        let number = if self.as_constant(left).is_some() { right } else { left };
        let stand_in = |term, sign| match term == number {
            true => Some(sign),
            false => self.as_constant(term).filter(|&constant| constant == Fixed::ZERO),
        };
        let gives = |sign: Fixed| {
            let mut term = choice;
            while let Node::If([test, yes, no]) = self[term] {
                let holds = match self[test] {
                    Node::Less(left, right) => stand_in(left, sign)? < stand_in(right, sign)?,
                    Node::Equal(left, right) => stand_in(left, sign)? == stand_in(right, sign)?,
                    _ => return None,
                };
                term = if holds { yes } else { no };
            }
            self.as_constant(term)
        };
        let signs = [-Fixed::ONE, Fixed::ZERO, Fixed::ONE];
        signs.into_iter().all(|sign| gives(sign) == Some(sign)).then_some(number)
    }

    /// Whether the test holds only if some field of the item equals something.
    pub fn requires_kind(&self, test: Term, depth: usize) -> bool {
        let is_of_item =
            |term| matches!(self[term], Node::Field(table, _) if self[table] == Node::Item);
        let is_false = |term| self.truth(term) == Some(false);
        match self[test] {
            Node::Equal(left, right) => is_of_item(left) || is_of_item(right),
            Node::If([first, yes, no]) if depth > 0 => {
                let requires = |term| self.requires_kind(term, depth - 1);
                if no == first || is_false(no) {
                    requires(first) || requires(yes)
                } else {
                    is_false(yes) && requires(no)
                }
            }
            _ => false,
        }
    }

    /// A function's result where exactly one value is wanted.
    pub fn single(&mut self, result: Term) -> Term {
        match self[result] {
            _ if !self.depends(result, ON_NOTHING) => result,
            Node::If([test, yes, no]) => {
                let (yes, no) = (self.single(yes), self.single(no));
                self.choose(test, yes, no)
            }
            Node::Risky(inner) => {
                let inner = self.single(inner);
                self.add(Node::Risky(inner))
            }
            _ => self.add(Node::Nil),
        }
    }
}
