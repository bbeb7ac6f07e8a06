//! Loads a routine's inputs, and checks them.

use super::values::{Hint, Table, Value, World};
use crate::fixed::Fixed;
use crate::objects::routine::{
    Functions, GLOBALS, Inputs, Operation, Read, Register, SUM_PARTS, Sum, TOP_LEVEL,
};

/// Each register as a number. What is no number gives nonsense, which [`Registers::load`] notices.
pub struct Numbers([Fixed; 1 << Register::BITS]);

/// `N` is a power of two.
pub struct Registers<'a, V, const N: usize> {
    values: [V; N],
    pub numbers: &'a mut Numbers,
}

#[inline(always)]
pub fn median(a: Fixed, b: Fixed, c: Fixed) -> Fixed {
    a.min(b).max(a.max(b).min(c))
}

impl Default for Numbers {
    fn default() -> Self {
        Self([Fixed::ZERO; _])
    }
}

impl Numbers {
    #[inline(always)]
    pub fn get(&self, register: Register) -> Fixed {
        self.0[usize::from(register)]
    }

    #[inline(always)]
    pub fn set(&mut self, register: Register, number: Fixed) {
        self.0[usize::from(register)] = number;
    }

    /// As `sum`, but quicker for one that has a single part or none.
    #[inline(always)]
    pub fn short_sum(&self, sum: &Sum) -> Fixed {
        match sum.factors {
            [0, ..] => sum.constant,
            [times, 0, ..] => {
                sum.constant + Fixed(self.get(sum.registers[0]).0.wrapping_mul(times))
            }
            _ => self.sum(sum),
        }
    }

    #[inline(always)]
    pub fn sum(&self, sum: &Sum) -> Fixed {
        let mut total = sum.constant.0;
        for part in 0..SUM_PARTS {
            total =
                total.wrapping_add(self.get(sum.registers[part]).0.wrapping_mul(sum.factors[part]));
        }
        Fixed(total)
    }
}

impl<'a, 'call, V: Value<'call>, const N: usize> Registers<'a, V, N> {
    #[inline(always)]
    pub fn new(numbers: &'a mut Numbers) -> Self {
        Self { values: [V::NIL; N], numbers }
    }

    #[inline(always)]
    pub fn get(&self, register: Register) -> V {
        self.values[usize::from(register) % N]
    }

    #[inline(always)]
    fn set(&mut self, register: Register, value: V) {
        self.values[usize::from(register) % N] = value;
        self.numbers.set(register, value.to_fixed());
    }

    #[inline(always)]
    pub fn take_args(&mut self, count: usize, world: &World<'call, V>) {
        for (register, &arg) in (0..).zip(world.args.iter().take(count)) {
            self.set(register, arg);
        }
        self.values[usize::from(GLOBALS)..=usize::from(TOP_LEVEL)].copy_from_slice(world.variables);
    }

    #[inline(always)]
    pub fn load(
        &mut self,
        inputs: &Inputs,
        world: &World<'call, V>,
        hints: &mut [Hint; 1 << Register::BITS],
    ) -> Option<()> {
        for (table, reads) in &inputs.reads {
            let table = self.get(*table).as_table()?;
            for read in reads {
                let mut value =
                    table.get_near(world.key(read.name), &mut hints[usize::from(read.into)]);
                if !value.is_number() {
                    value = if value.is(V::NIL) { self.read(*read, world)? } else { value };
                    (!read.is_number || value.is_number()).then_some(())?;
                }
                self.set(read.into, value);
            }
        }
        for (register, operation) in &inputs.operations {
            self.set(*register, self.compute(operation, world)?);
        }
        for &register in &inputs.numbers {
            self.get(register).as_number()?;
        }
        self.check(&inputs.methods, world)
    }

    #[inline(always)]
    pub fn check(&self, functions: &Functions, world: &World<'call, V>) -> Option<()> {
        for &(table, callee) in &functions.own {
            world.holds(self.get(table), callee)?;
        }
        for &(table, name) in &functions.api {
            let function = world.field(self.get(table).as_table()?, world.key(name))?;
            function.is(world.api.as_table()?.get(world.key(name))).then_some(())?;
        }
        Some(())
    }

    #[inline(never)]
    fn read(&self, read: Read, world: &World<'call, V>) -> Option<V> {
        let (table, key) = (self.get(read.table).as_table()?, world.key(read.name));
        match table.get(key) {
            value if !value.is(V::NIL) => Some(value),
            _ => world.field(table, key).filter(|_| read.may_inherit),
        }
    }

    #[inline(always)]
    fn compute(&self, operation: &Operation, world: &World<'call, V>) -> Option<V> {
        let numbers = &*self.numbers;
        Some(match *operation {
            Operation::Nil => V::NIL,
            Operation::Boolean(flag) => V::boolean(flag),
            Operation::Text(name) => *world.names.get(usize::from(name))?,
            Operation::Read(read) => self.read(read, world)?,
            Operation::Sum(ref sum) => V::number(numbers.sum(sum)),
            Operation::Floor(ref sum) => V::number(numbers.sum(sum).floor()),
            Operation::Abs(of) => V::number(numbers.get(of).abs()),
            Operation::Sign(of) => V::number(Fixed::from_int(numbers.get(of).0.signum())),
            Operation::Median(ref three) => {
                let [a, b, c] = &**three;
                V::number(median(numbers.sum(a), numbers.sum(b), numbers.sum(c)))
            }
            Operation::Arithmetic(op, left, right) => {
                V::number(op.apply(numbers.get(left), numbers.get(right)))
            }
            Operation::Less(left, right) => V::boolean(numbers.get(left) < numbers.get(right)),
            Operation::IsPositive(of) => V::boolean(numbers.get(of) > Fixed::ZERO),
            Operation::Equal(left, right) => {
                world.comparable(self.get(left))?;
                V::boolean(self.get(left).raw_equality_key() == self.get(right).raw_equality_key())
            }
            Operation::Choose(test, yes, no) => {
                self.get(if self.get(test).is_true() { yes } else { no })
            }
        })
    }
}
