//! Runs a routine.

mod geometry;
mod index;
mod neighbours;
mod precheck;
mod registers;
mod stepping;
mod values;

use super::routine::{
    Answer, Group, Inquiry, MAX_OUTPUTS, Question, Register, Routine, Task, Test,
};
use super::{Catalogue, Core};
use crate::fixed::Fixed;
use index::Index;
use neighbours::Neighbour;
use registers::{Numbers, Registers};
use stepping::Written;
pub use values::{Closure, Hint, Key, Table, Value, World};

/// What any call counts for, in the units of [`Call::work`].
const CALL_WORK: usize = 100;

/// What calls leave for later ones. It only saves time, and is void once Lua's state is replaced.
#[derive(Default)]
pub struct Scratch {
    index: Index,
    neighbours: Vec<Neighbour>,
    shortlist: Vec<u16>,
    numbers: Numbers,
    routines: Vec<Memo>,
}

#[derive(Clone)]
struct Memo {
    /// By the register that a field is read into.
    hints: [Hint; 1 << Register::BITS],
    helpers_checked_at: Option<u64>,
}

pub enum Reply {
    Answer(Answer),
    /// A move that neither steps nor stores anything new.
    Idle,
    /// The outputs are to be stored.
    Moved,
    /// The same, and then the cart's own loop is to take the step that is blocked.
    Blocked,
}

struct Call<'a, 'call, V, const N: usize> {
    routine: &'a Routine,
    catalogue: &'a Catalogue,
    world: &'a World<'call, V>,
    index: &'a mut Index,
    neighbours: &'a mut Vec<Neighbour>,
    shortlist: &'a mut Vec<u16>,
    registers: Registers<'a, V, N>,
    written: Written,
    /// Cycles to charge, so that a cart that calls without end is cut off in good time.
    work: usize,
}

impl Core {
    /// Gives the reply and its cost in cycles, or `None` if the cart's own code has to run.
    #[inline(always)]
    pub fn run<'call, V: Value<'call>>(
        &self,
        number: usize,
        world: &World<'call, V>,
        scratch: &mut Scratch,
        outputs: &mut [Fixed; MAX_OUTPUTS],
    ) -> Option<(Reply, u32)> {
        let routine = self.routines.get(number)?;
        if let Some(precheck) = &routine.precheck
            && scratch
                .routines
                .get(number)
                .is_some_and(|memo| memo.helpers_checked_at == Some(world.form))
            && let Some(length) = precheck.finds_nothing(world, &self.catalogue, &mut scratch.index)
        {
            return Some((Reply::Answer(precheck.answer), (CALL_WORK + length) as u32));
        }
        // Clearing registers that it does not use would be much of a small routine's time.
        match routine.registers {
            ..=32 => self.call::<V, 32>(number, world, scratch, outputs),
            33..=64 => self.call::<V, 64>(number, world, scratch, outputs),
            _ => self.call::<V, 256>(number, world, scratch, outputs),
        }
    }

    #[inline(never)]
    fn call<'call, V: Value<'call>, const N: usize>(
        &self,
        number: usize,
        world: &World<'call, V>,
        scratch: &mut Scratch,
        outputs: &mut [Fixed; MAX_OUTPUTS],
    ) -> Option<(Reply, u32)> {
        let routine = &self.routines[number];
        if scratch.routines.len() <= number {
            scratch.routines.resize(number + 1, Memo { hints: [0; _], helpers_checked_at: None });
        }
        let mut call = Call {
            routine,
            catalogue: &self.catalogue,
            world,
            index: &mut scratch.index,
            neighbours: &mut scratch.neighbours,
            shortlist: &mut scratch.shortlist,
            registers: Registers::<V, N>::new(&mut scratch.numbers),
            written: Written::default(),
            work: CALL_WORK,
        };
        let Memo { hints, helpers_checked_at: checked_at } = &mut scratch.routines[number];
        call.registers.take_args(routine.args, world);
        call.registers.load(&routine.inputs, world, hints)?;
        if *checked_at != Some(world.form) {
            call.registers.check(&routine.helpers, world)?;
            // Stores are reported only in a cart that has a list of objects.
            *checked_at = self.catalogue.list.map(|_| world.form);
        }
        let reply = match &routine.task {
            Task::Move(motion) => call.travel(motion, outputs)?,
            Task::Answer(inquiry) => {
                call.collect(Some(0))?;
                Reply::Answer(call.inquire(inquiry).filter(|&answer| answer != Answer::Other)?)
            }
        };
        Some((reply, call.work as u32))
    }
}

impl<'call, V: Value<'call>, const N: usize> Call<'_, 'call, V, N> {
    #[inline(always)]
    fn inquire(&self, inquiry: &Inquiry) -> Option<Answer> {
        self.answer(if self.neighbours.is_empty() {
            &inquiry.when_alone
        } else {
            &inquiry.question
        })
    }

    #[inline(always)]
    fn answer(&self, question: &Question) -> Option<Answer> {
        match question {
            Question::Fixed(answer) => Some(*answer),
            Question::Tiles(scan) => {
                self.registers.numbers.scan_tiles(scan, self.world.memory).map(Answer::from)
            }
            _ => self.work_out(question),
        }
    }

    fn work_out(&self, question: &Question) -> Option<Answer> {
        Some(match question {
            Question::Fixed(_) | Question::Tiles(_) => self.answer(question)?,
            Question::Input(register) => match self.registers.get(*register) {
                value if value.is(V::NIL) => Answer::Nil,
                value if value.is(V::boolean(value.is_true())) => value.is_true().into(),
                _ => Answer::Other,
            },
            Question::Search(number, test) => {
                let group = &self.routine.groups[*number];
                let mut members = self.neighbours.iter().filter(|one| one.group == *number);
                let found = members.find(|member| self.passes(member, test, group));
                found.map_or(Answer::Nil, |member| Answer::Object(member.position))
            }
            Question::IsNil(inner) => (self.answer(inner)? == Answer::Nil).into(),
            Question::And(two) | Question::Or(two) => {
                let first = self.answer(&two[0])?;
                let goes_on = first.is_true() == matches!(question, Question::And(_));
                if goes_on { self.answer(&two[1])? } else { first }
            }
            Question::If(three) => {
                self.answer(&three[if self.answer(&three[0])?.is_true() { 1 } else { 2 }])?
            }
        })
    }

    fn passes(&self, object: &Neighbour, test: &Test, group: &Group) -> bool {
        match test {
            Test::Fixed(flag) => *flag,
            Test::Input(register) => self.registers.get(*register).is_true(),
            Test::Flag(bit) => object.flags >> bit & 1 != 0,
            Test::Is(register) => self.registers.get(*register).identity() == object.identity,
            Test::Overlaps(probe) => {
                self.registers.numbers.rectangle(&group.probes[*probe]).overlaps(&object.rectangle)
            }
            Test::Not(inner) => !self.passes(object, inner, group),
            Test::All(tests) => tests.iter().all(|test| self.passes(object, test, group)),
        }
    }
}
