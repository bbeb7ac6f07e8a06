//! Picks out the plainest search: for one kind, in the seeker's own hitbox, shifted.

use super::Assembler;
use crate::fixed::Fixed;
use crate::objects::routine::{
    GLOBALS, Inputs, Name, Operand, Precheck, Question, Read, Register, Sum, TOP_LEVEL,
};

impl Assembler<'_> {
    /// `None` unless the precheck reads and checks all that the routine does.
    pub(super) fn precheck(
        &self,
        when_alone: &Question,
        always_measures: bool,
    ) -> Option<Precheck> {
        let Self { catalogue, inputs, groups, .. } = self;
        let ([group], &Question::Fixed(answer)) = (groups.as_slice(), when_alone) else {
            return None;
        };
        let [probe] = group.probes.as_slice() else { return None };
        let class = &catalogue.classes[group.class];
        let reads = || self.reads.iter();
        let field = |table: Register, name: Name| {
            reads().find(|read| (read.table, read.name) == (table, name)).map(|read| read.into)
        };
        let Read { table: seeker, into: hitbox, .. } =
            *reads().find(|read| read.name == class.hitbox)?;

        let (mut measures, mut shifts) = (Vec::new(), [None; 2]);
        for (axis, span) in class.spans.iter().enumerate() {
            let (position, offset) = (field(seeker, span.position)?, field(hitbox, span.offset)?);
            let size = field(hitbox, span.size)?;
            let shift = probe.near[axis].registers_used().find(|&register| register < GLOBALS);
            let near: Vec<_> = [position, offset].into_iter().chain(shift).collect();
            let is_own = probe.near[axis].is_total(near.clone(), Fixed::ZERO)
                && probe.far[axis].is_total([near, vec![size]].concat(), span.far_shift);
            is_own.then_some(())?;
            measures.extend([position, offset, size]);
            shifts[axis] = shift;
        }

        let variable = |register: Register| {
            let read = reads().find(|read| read.into == register)?;
            [GLOBALS, TOP_LEVEL].contains(&read.table).then_some((read.table, read.name))
        };
        let kind = match group.kind? {
            argument @ ..GLOBALS => Operand::Argument(argument),
            register => Operand::Variable(variable(register)?),
        };
        let is_covered = |read: &Read| {
            measures.contains(&read.into)
                || (!read.is_number
                    && ([hitbox, group.list].contains(&read.into) || group.kind == Some(read.into)))
        };
        let Inputs { operations, numbers, methods, .. } = inputs;
        let is_plain = seeker < GLOBALS
            && variable(group.list) == catalogue.list
            && reads().all(is_covered)
            && operations.is_empty()
            && numbers
                .iter()
                .all(|number| shifts.contains(&Some(*number)) || measures.contains(number))
            && methods.api.is_empty()
            && methods.own.iter().all(|&(table, _)| table == seeker);
        let methods = methods.own.iter().map(|&(_, method)| method).collect();
        let (class, is_closed) = (group.class, probe.is_closed);
        is_plain.then_some(Precheck {
            seeker,
            kind,
            shifts,
            class,
            is_closed,
            methods,
            always_measures,
            answer,
        })
    }
}

impl Sum {
    fn registers_used(&self) -> impl Iterator<Item = Register> {
        let parts = self.registers.into_iter().zip(self.factors);
        parts.filter(|&(_, times)| times != 0).map(|(register, _)| register)
    }

    /// Whether it adds each of these registers once, and the constant.
    fn is_total(&self, mut wanted: Vec<Register>, constant: Fixed) -> bool {
        let mut own: Vec<_> = self.registers_used().collect();
        own.sort_unstable();
        wanted.sort_unstable();
        own == wanted
            && self.constant == constant
            && self.factors.iter().all(|times| (0..=1).contains(times))
    }
}
