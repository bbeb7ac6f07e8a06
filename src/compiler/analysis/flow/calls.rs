//! Values that pass into and out of the cart's functions.

use super::Analysis;
use super::kinds::{GROUPS, Kinds, List, Outcome};
use crate::syntax::tree::{FunctionId, StatementKind};

const TRACKED_ARGS: usize = 8;
/// The API can call itself without end, as in `foreach(list, foreach)`.
const MAX_CALLBACK_DEPTH: usize = 1;

/// What the functions of one group are called with, and what they return.
#[derive(Clone, Default)]
pub struct Group {
    args: [Kinds; TRACKED_ARGS],
    later_args: Kinds,
    outcome: Outcome,
}

impl Group {
    /// Adds the arguments of `call`, and says whether that was news.
    fn receive(&mut self, call: &Self) -> bool {
        let pairs = self.args.iter_mut().zip(call.args);
        pairs.fold(self.later_args.grow(call.later_args), |grew, (known, passed)| {
            known.grow(passed) | grew
        })
    }
}

impl Analysis<'_> {
    pub(super) fn function(&mut self, id: FunctionId) {
        let function = &self.program.functions[id];
        let Group { args, later_args, .. } = self.groups[id % GROUPS];
        let args = List { items: args.to_vec(), rest: later_args };
        self.bind(&function.params, &args);
        self.varargs = args.from(function.params.len());
        self.block(&function.body, id);
        let last = function.body.statements.last().map(|statement| &statement.kind);
        if !matches!(last, Some(StatementKind::Return(_))) {
            self.give_back(id, &List::default());
        }
    }

    pub(super) fn give_back(&mut self, function: FunctionId, values: &List) {
        let outcome = &mut self.groups[function % GROUPS].outcome;
        self.changed |= outcome.first.grow(values.get(0)) | outcome.rest.grow(values.from(1));
    }

    pub(super) fn call(&mut self, callee: Kinds, args: &List) -> Outcome {
        let mut outcome = self.call_functions(callee, args);
        let handler = self.metamethod("call", callee);
        if handler != Kinds::NONE {
            outcome |= self.call_functions(handler, &args.prepend(Kinds::TABLE));
        }
        outcome
    }

    /// A call that the API or an operator makes.
    pub(super) fn call_back(&mut self, callee: Kinds, args: &List) -> Outcome {
        self.callback_depth += 1;
        let outcome = self.call(callee, args);
        self.callback_depth -= 1;
        outcome
    }

    fn call_groups(&mut self, groups: u128, args: &List) -> Outcome {
        let passed = Group {
            args: std::array::from_fn(|index| args.get(index)),
            later_args: args.from(TRACKED_ARGS),
            outcome: Outcome::default(),
        };
        // Many calls go to the same large set of functions, and few of them pass anything new.
        let is_wide = groups.count_ones() > 4;
        if is_wide
            && let Some(known) = self.wide_calls.get_mut(&groups)
            && !known.receive(&passed)
        {
            return known.outcome;
        }
        let (mut outcome, mut rest) = (Outcome::default(), groups);
        while rest != 0 {
            let group = &mut self.groups[rest.trailing_zeros() as usize];
            rest &= rest - 1;
            self.changed |= group.receive(&passed);
            outcome |= group.outcome;
        }
        if is_wide {
            self.wide_calls.entry(groups).or_insert(passed).outcome = outcome;
        }
        outcome
    }

    fn call_functions(&mut self, callee: Kinds, args: &List) -> Outcome {
        let mut outcome = self.call_groups(callee.groups, args);
        if !callee.may_be(Kinds::API_FUNCTION) {
            return outcome;
        }
        if self.callback_depth > MAX_CALLBACK_DEPTH {
            // Too tangled to follow, so assume that any value can be anywhere.
            self.flow.is_open = true;
            return Outcome::any_number_of(Kinds::ANY);
        }
        outcome |= self.call_api(callee, args);
        outcome
    }
}
