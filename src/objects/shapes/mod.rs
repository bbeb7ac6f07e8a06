//! The shapes that the core knows. A normal form that is made of them becomes a routine.

mod inputs;
mod logic;
mod motion;
mod precheck;
mod rest;
mod search;
mod shortcuts;
mod tiles;

use foldhash::HashMap;

use super::normal::terms::{Node, ON_LOOP, ON_NOTHING, Term, Terms};
use super::normal::{NormalForm, Outcome, refuse};
use super::routine::{
    Answer, FIRST_FREE, Functions, GLOBALS, Group, Inputs, Inquiry, MAX_NAMES, Question, Read,
    Register, Routine, Task,
};
use super::{Catalogue, Entry};
use crate::syntax::symbols::Symbol;
use crate::syntax::tree::{LocalId, Program};
pub use inputs::include;

/// How many parts one routine may have.
const BUDGET: usize = 10_000;

struct Assembler<'a> {
    program: &'a Program,
    terms: &'a Terms,
    catalogue: &'a mut Catalogue,
    registers: HashMap<Term, Register>,
    next_register: usize,
    inputs: Inputs,
    reads: Vec<Read>,
    helpers: Functions,
    /// What must be a table or a number, and the lists and kinds of the searches.
    checked: Vec<Term>,
    searched: Vec<Term>,
    groups: Vec<Group>,
    /// The fields that a motion writes.
    written: Vec<(Term, Symbol)>,
    args: Vec<LocalId>,
    has_listed_tiles: bool,
    budget: usize,
}

/// The catalogue is changed even if the form is refused.
pub fn assemble(
    program: &Program,
    terms: &mut Terms,
    catalogue: &mut Catalogue,
    form: &NormalForm,
    hands_back: bool,
) -> Outcome<(Routine, Entry)> {
    let plan = (!form.effects.is_empty()).then(|| motion::Plan::of(terms, form)).transpose()?;
    let mut assembler = Assembler {
        program,
        terms,
        catalogue,
        registers: HashMap::default(),
        next_register: FIRST_FREE.into(),
        inputs: Inputs::default(),
        reads: Vec::new(),
        helpers: Functions::default(),
        checked: Vec::new(),
        searched: Vec::new(),
        groups: Vec::new(),
        written: Vec::new(),
        args: Vec::new(),
        has_listed_tiles: false,
        budget: BUDGET,
    };
    let mut precheck = None;
    let (inputs, task, movement) = match plan {
        Some(plan) => {
            let motion = assembler.motion(&plan, form, hands_back)?;
            let movement = assembler.movement(&plan, form.gate, &motion)?;
            (assembler.take_inputs(), Task::Move(motion), Some(movement))
        }
        None if form.gate.is_none() && assembler.terms.depends(form.result, ON_LOOP) => {
            assembler.meet(&form.needs)?;
            let Assembler { reads, inputs, .. } = &assembler;
            let always_measures =
                reads.iter().any(|read| read.table < GLOBALS) || !inputs.numbers.is_empty();
            assembler.meet(&form.member_needs)?;
            let inquiry = Inquiry::new(assembler.question(form.result)?);
            precheck = assembler.precheck(&inquiry.when_alone, always_measures);
            (assembler.take_inputs(), Task::Answer(inquiry), None)
        }
        None => return refuse("does not search the objects, scan tiles or move an object"),
    };
    let Assembler {
        next_register: registers,
        helpers,
        groups,
        args,
        catalogue,
        has_listed_tiles,
        ..
    } = assembler;
    if catalogue.names.len() > MAX_NAMES {
        return refuse("is one too many");
    }
    let routine = Routine { args: args.len(), registers, inputs, helpers, groups, task, precheck };
    Ok((routine, Entry { args, movement, axis: None, has_listed_tiles }))
}

impl Assembler<'_> {
    fn spend(&mut self) -> Outcome<()> {
        self.budget = self.budget.checked_sub(1).map_or_else(|| refuse("is too long"), Ok)?;
        Ok(())
    }

    fn take_inputs(&mut self) -> Inputs {
        let reads = shortcuts::by_table(std::mem::take(&mut self.reads));
        Inputs { reads, ..std::mem::take(&mut self.inputs) }
    }

    fn question(&mut self, term: Term) -> Outcome<Question> {
        self.spend()?;
        let terms = self.terms;
        Ok(match terms[term] {
            Node::Nothing => Question::Fixed(Answer::Nothing),
            Node::Nil => Question::Fixed(Answer::Nil),
            Node::Boolean(flag) => Question::Fixed(Answer::from(flag)),
            _ if terms.truth(term) == Some(true) => return refuse("returns a number or a string"),
            _ if !terms.depends(term, ON_LOOP | ON_NOTHING) => {
                Question::Input(self.register(term)?)
            }
            Node::If([test, yes, no]) if yes == test => Question::Or(self.questions([test, no])?),
            Node::If([test, yes, no]) if no == test => Question::And(self.questions([test, yes])?),
            Node::If(three) => Question::If(self.questions(three)?),
            Node::Equal(nil, other) | Node::Equal(other, nil) if terms[nil] == Node::Nil => {
                Question::IsNil(Box::new(self.question(other)?))
            }
            Node::Any { .. } => Question::Tiles(Box::new(self.tile_scan(term)?)),
            Node::Find { list, condition, ref needs } => self.search(list, condition, needs)?,
            _ => return refuse("goes on to use what it finds"),
        })
    }

    fn questions<const N: usize>(&mut self, terms: [Term; N]) -> Outcome<Box<[Question; N]>> {
        each(terms, |term| self.question(term)).map(Box::new)
    }
}

fn each<T, U, const N: usize>(
    items: [T; N],
    convert: impl FnMut(T) -> Outcome<U>,
) -> Outcome<[U; N]> {
    let converted = items.into_iter().map(convert).collect::<Outcome<Vec<U>>>()?;
    Ok(converted.try_into().unwrap_or_else(|_| unreachable!("mapping keeps the length")))
}
