//! The parts of a form that do not change while an object moves: each gets a register.

use super::{Assembler, each};
use crate::fixed::Fixed;
use crate::objects::Watch;
use crate::objects::normal::terms::{Linear, Need, Node, ON_LOOP, ON_MOVING, Term};
use crate::objects::normal::{Outcome, refuse};
use crate::objects::routine::{
    Callee, Functions, GLOBALS, MAX_ARGS, Name, Operation, Read, Register, SUM_PARTS, Sum,
    TOP_LEVEL,
};
use crate::syntax::symbols::Symbol;

impl Assembler<'_> {
    pub(super) fn name(&mut self, symbol: Symbol) -> Name {
        self.catalogue.name(self.program.symbols.text(symbol))
    }

    pub(super) fn meet(&mut self, needs: &[Need]) -> Outcome<()> {
        for &need in needs {
            match need {
                Need::Readable(term) => _ = self.register(term)?,
                Need::Number(term) => _ = self.number(term)?,
                Need::Function { callee, function, is_method } => {
                    let (table, name) = self.holder(callee)?;
                    include(
                        &mut self.functions_in(table, name).own,
                        (table, Callee { name, function, is_method }),
                    );
                }
                Need::Api(callee) => {
                    let (table, name) = self.holder(callee)?;
                    include(&mut self.functions_in(table, name).api, (table, name));
                }
            }
        }
        Ok(())
    }

    fn functions_in(&mut self, table: Register, name: Name) -> &mut Functions {
        if table != GLOBALS && table != TOP_LEVEL {
            return &mut self.inputs.methods;
        }
        include(&mut self.catalogue.relied_on, (name, Watch::Form));
        &mut self.helpers
    }

    /// The table and the key of a field or a variable.
    pub(super) fn holder(&mut self, term: Term) -> Outcome<(Register, Name)> {
        match self.terms[term] {
            Node::Field(table, name) => {
                self.checked.push(table);
                Ok((self.register(table)?, self.name(name)))
            }
            Node::TopLevel(local) => Ok((TOP_LEVEL, self.catalogue.mirror(local))),
            _ => refuse("searches a list that is not in a variable of its own"),
        }
    }

    fn number(&mut self, term: Term) -> Outcome<Register> {
        if let Node::Moving(_) = self.terms[term] {
            return self.moving(term);
        }
        let register = self.register(term)?;
        if !self.terms.is_number(term) {
            self.checked.push(term);
            match self.reads.iter_mut().find(|read| read.into == register) {
                Some(read) => read.is_number = true,
                None => _ = include(&mut self.inputs.numbers, register),
            }
        }
        Ok(register)
    }

    /// The register in which a motion keeps a position up to date.
    pub(super) fn moving(&mut self, term: Term) -> Outcome<Register> {
        if let Some(&register) = self.registers.get(&term) {
            return Ok(register);
        }
        let register = self.allocate()?;
        self.registers.insert(term, register);
        Ok(register)
    }

    pub(super) fn sum(&mut self, term: Term) -> Outcome<Sum> {
        self.sum_of(self.terms.as_sum(term))
    }

    pub(super) fn sum_of(&mut self, Linear { constant, mut parts }: Linear) -> Outcome<Sum> {
        // A long sum starts with a partial one, which is worked out once and so holds no position.
        parts.sort_by_key(|&(part, _)| self.terms.depends(part, ON_MOVING));
        let (mut sum, mut used) = (Sum::default(), 0);
        let moving = parts.iter().filter(|&&(part, _)| self.terms.depends(part, ON_MOVING)).count();
        for (index, &(part, times)) in parts.iter().enumerate() {
            let left = parts.len() - index;
            if used == SUM_PARTS || (left == moving && used + left > SUM_PARTS) {
                let partial = self.emit(Operation::Sum(std::mem::take(&mut sum)))?;
                (sum.registers[0], sum.factors[0], used) = (partial, 1, 1);
            }
            (sum.registers[used], sum.factors[used]) = (self.number(part)?, times);
            used += 1;
        }
        Ok(Sum { constant, ..sum })
    }

    fn allocate(&mut self) -> Outcome<Register> {
        self.next_register += 1;
        Register::try_from(self.next_register - 1).or_else(|_| refuse("is too long"))
    }

    pub(super) fn register(&mut self, term: Term) -> Outcome<Register> {
        if self.terms.depends(term, ON_MOVING) {
            return refuse("tests the object's position other than against tiles and objects");
        }
        if self.terms.depends(term, ON_LOOP) {
            return refuse("goes on to use what it finds");
        }
        if let Some(&register) = self.registers.get(&term) {
            return Ok(register);
        }
        self.spend()?;
        let register = match self.terms[term] {
            Node::Globals => return Ok(GLOBALS),
            Node::Variable(local) => {
                let position = include(&mut self.args, local);
                return match position < MAX_ARGS {
                    true => Ok(position as Register),
                    false => refuse("uses too many variables"),
                };
            }
            Node::Field(..) | Node::TopLevel(_) => self.read(term)?,
            _ => {
                let operation = self.operation(term)?;
                self.emit(operation)?
            }
        };
        self.registers.insert(term, register);
        Ok(register)
    }

    fn emit(&mut self, operation: Operation) -> Outcome<Register> {
        let register = self.allocate()?;
        self.inputs.operations.push((register, operation));
        Ok(register)
    }

    fn read(&mut self, term: Term) -> Outcome<Register> {
        let (table, name) = self.holder(term)?;
        // A field that the motion might write must not change under another name.
        let mut may_inherit = true;
        if let Node::Field(owner, symbol) = self.terms[term]
            && self.written.iter().any(|place| place.1 == symbol)
        {
            may_inherit = false;
            if self.written.iter().all(|place| place.0 != owner) {
                include(&mut self.inputs.bystanders, table);
            }
        }
        let read = Read { into: self.allocate()?, table, name, may_inherit, is_number: false };
        match self.inputs.operations.iter().any(|&(register, _)| register == table) {
            true => self.inputs.operations.push((read.into, Operation::Read(read))),
            false => self.reads.push(read),
        }
        Ok(read.into)
    }

    fn operation(&mut self, term: Term) -> Outcome<Operation> {
        Ok(match self.terms[term] {
            Node::Nil => Operation::Nil,
            Node::Boolean(flag) => Operation::Boolean(flag),
            Node::Text(text) => Operation::Text(self.name(text)),
            Node::Sum(_) => Operation::Sum(self.sum(term)?),
            Node::Floor(number) => Operation::Floor(self.sum(number)?),
            Node::Abs(number) => Operation::Abs(self.number(number)?),
            Node::Sign(number) => Operation::Sign(self.number(number)?),
            Node::Median(three) => Operation::Median(Box::new(each(three, |one| self.sum(one))?)),
            Node::Arithmetic(op, left, right) => {
                Operation::Arithmetic(op, self.number(left)?, self.number(right)?)
            }
            Node::Less(left, right) if self.terms.as_constant(left) == Some(Fixed::ZERO) => {
                Operation::IsPositive(self.number(right)?)
            }
            Node::Less(left, right) => Operation::Less(self.number(left)?, self.number(right)?),
            Node::Equal(left, right) => {
                Operation::Equal(self.register(left)?, self.register(right)?)
            }
            Node::If(three) => {
                let [test, yes, no] = each(three, |one| self.register(one))?;
                Operation::Choose(test, yes, no)
            }
            Node::Length(_) => return refuse("takes the length of a list"),
            Node::Record(_) => return refuse("makes a table"),
            Node::Unknown => return refuse("reads a field that being blocked may have changed"),
            _ => return refuse("reads the map, or loops, in a way that the core does not know"),
        })
    }
}

/// Adds the item unless it is there already, and gives its position.
pub fn include<T: PartialEq>(items: &mut Vec<T>, item: T) -> usize {
    items.iter().position(|known| *known == item).unwrap_or_else(|| {
        items.push(item);
        items.len() - 1
    })
}
