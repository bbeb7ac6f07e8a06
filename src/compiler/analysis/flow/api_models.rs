//! How values pass through the API. Functions that treat values alike share a model.

use std::sync::LazyLock;

use super::Analysis;
use super::kinds::{Kinds, List, Outcome};
use super::places::{Key, LIST_INDEX};
use crate::compiler::api::{ApiFunction, Returns};

type Model = fn(&mut Analysis, &List) -> Outcome;

const PLAIN: Kinds = Kinds::NUMBER.with(Kinds::TEXT).with(Kinds::BOOLEAN).with(Kinds::NIL);
const ANY_KEY: Key = Key::Computed(Kinds::ANY);

/// Each model, after the functions that it stands for. A name in brackets is no API function: it stands for
/// an iterator, or for the functions that are known by their results alone.
const MODELS: &[(&[&str], Model)] = &[
    (&["(nothing)", "flip", "__flip"], |_, _| Outcome::one(Kinds::NIL)),
    (&["(integer)"], |_, _| Outcome::one(Kinds::WHOLE)),
    (&["(number)"], |_, _| Outcome::one(Kinds::NUMBER)),
    (&["(integers)", "peek", "peek2", "ord"], |_, _| Outcome::any_number_of(Kinds::WHOLE)),
    (&["(numbers)", "peek4", "tonum", "dget"], |_, _| Outcome::any_number_of(Kinds::NUMBER)),
    (&["(flag)", "rawequal"], |_, _| Outcome::one(Kinds::BOOLEAN | Kinds::WHOLE)),
    (&["(anything)"], |_, _| Outcome::any_number_of(PLAIN)),
    (&["stat"], |flow, _| {
        flow.flow.reads_meter = true;
        Outcome::any_number_of(PLAIN)
    }),
    (&["type", "__type", "costatus"], |_, _| Outcome::one(Kinds::WORD)),
    (&["chr"], |_, _| Outcome::one(Kinds::TEXT)),
    (&["sub"], |_, _| Outcome::one(Kinds::TEXT | Kinds::NIL)),
    (&["min", "max", "mid"], |_, args| {
        Outcome::one(Kinds::WHOLE | Kinds::FRACTION.when(!args.from(0).converts_to_whole()))
    }),
    (&["tostr", "tostring", "print", "printh", "trace", "__trace"], |flow, args| {
        flow.convert_to_text(args.get(0) | args.get(1));
        Outcome::one(Kinds::TEXT)
    }),
    (&["count"], |flow, args| {
        flow.length(args.get(0));
        if args.get(1) != Kinds::NIL {
            let element = flow.element(args.get(0));
            flow.compare(element, args.get(1));
        }
        Outcome::one(Kinds::WHOLE | Kinds::NIL)
    }),
    (&["split"], |flow, args| {
        let keeps_numerals = args.items.len() > 2 || args.rest != Kinds::NONE;
        flow.raw_set(LIST_INDEX, Kinds::NUMBER | Kinds::WORD | Kinds::NUMERAL.when(keeps_numerals));
        Outcome::one(Kinds::TABLE | Kinds::NIL)
    }),
    (&["ls"], |flow, _| {
        flow.raw_set(LIST_INDEX, Kinds::TEXT);
        Outcome::one(Kinds::TABLE | Kinds::NIL)
    }),
    (&["pack"], |flow, args| {
        flow.raw_set(LIST_INDEX, args.from(0));
        Outcome::one(Kinds::TABLE)
    }),
    (&["add"], |flow, args| {
        let moved = flow.element(args.get(0));
        flow.set(args.get(0), LIST_INDEX, args.get(1) | moved);
        Outcome::one(args.get(1) | Kinds::NIL)
    }),
    (&["del", "deli"], |flow, args| {
        let element = flow.element(args.get(0));
        flow.compare(element, args.get(1));
        flow.set(args.get(0), LIST_INDEX, element);
        Outcome::one(element)
    }),
    (&["unpack"], |flow, args| Outcome::any_number_of(flow.element(args.get(0)))),
    (&["rnd"], |flow, args| {
        let from_list = args.get(0).may_be(Kinds::TABLE);
        Outcome::one(Kinds::NUMBER | flow.element(args.get(0).only(Kinds::TABLE)).when(from_list))
    }),
    (&["all"], |flow, args| {
        let element = flow.element(args.get(0));
        flow.compare(element, element);
        Outcome::one(Kinds::api("(all)"))
    }),
    (&["(all)"], |flow, _| Outcome::one(flow.element(Kinds::TABLE | Kinds::TEXT))),
    (&["foreach"], |flow, args| {
        let element = flow.element(args.get(0));
        flow.compare(element, element);
        flow.call_back(args.get(1), &List::of(&[element.without(Kinds::NIL)]));
        Outcome::one(Kinds::NIL)
    }),
    (&["pairs"], |flow, args| flow.traversal("pairs", "next", args)),
    (&["ipairs"], |flow, args| flow.traversal("ipairs", "inext", args)),
    (&["next"], |flow, _| Outcome {
        first: flow.places.keys | Kinds::NIL,
        rest: flow.places.raw_get(ANY_KEY),
    }),
    (&["inext"], |flow, _| Outcome {
        first: Kinds::WHOLE | Kinds::NIL,
        rest: flow.places.raw_get(LIST_INDEX),
    }),
    (&["rawget"], |flow, args| {
        Outcome::one(flow.places.raw_get(Key::Computed(args.get(1))) | Kinds::NIL)
    }),
    (&["rawset"], |flow, args| {
        flow.raw_set(Key::Computed(args.get(1)), args.get(2));
        Outcome::one(Kinds::TABLE)
    }),
    (&["setmetatable"], |flow, _| {
        flow.changed |= !std::mem::replace(&mut flow.flow.has_metatables, true);
        Outcome::one(Kinds::TABLE)
    }),
    (&["getmetatable"], |flow, _| {
        Outcome::one(Kinds::TABLE | Kinds::NIL | flow.metafield("metatable"))
    }),
    (&["assert"], |flow, args| {
        flow.convert_to_text(args.get(1));
        Outcome { first: args.get(0), rest: args.from(1) }
    }),
    (&["select"], |_, args| Outcome::any_number_of(args.from(1) | Kinds::WHOLE)),
    (&["menuitem", "_menuitem"], |flow, args| {
        flow.convert_to_text(args.get(1));
        flow.call_back(args.get(2), &List::of(&[Kinds::WHOLE]));
        Outcome::one(Kinds::NIL)
    }),
    (&["cocreate"], |flow, args| {
        flow.changed |= flow.coroutine_bodies.grow(args.get(0));
        Outcome::one(Kinds::THREAD)
    }),
    (&["coresume"], |flow, args| {
        let passed = List::any_number_of(flow.coroutine_values);
        let returned = flow.call_back(flow.coroutine_bodies, &passed);
        flow.changed |= flow.coroutine_values.grow(args.from(1) | returned.first | returned.rest);
        Outcome { first: Kinds::BOOLEAN, rest: flow.coroutine_values | Kinds::TEXT }
    }),
    (&["yield"], |flow, args| {
        flow.changed |= flow.coroutine_values.grow(args.from(0));
        Outcome::any_number_of(flow.coroutine_values)
    }),
];

fn member(position: usize) -> Kinds {
    Kinds::of(0x100 << position)
}

impl Kinds {
    /// The API function of this name, with the others that share its model.
    pub fn api(name: &str) -> Self {
        MODELS.iter().position(|(names, _)| names.contains(&name)).map_or(Self::NONE, member)
    }
}

/// The functions in which some of the cart's code can run, with no metamethod.
pub fn running_cart_code() -> Kinds {
    static KINDS: LazyLock<Kinds> =
        LazyLock::new(|| Kinds::api("foreach") | Kinds::api("coresume") | Kinds::api("yield"));
    *KINDS
}

pub fn kinds_of(function: &ApiFunction) -> Kinds {
    let by_results = match function.returns {
        Returns::Nothing => "(nothing)",
        Returns::Integers(1) => "(integer)",
        Returns::Numbers(1) => "(number)",
        Returns::Integers(_) => "(integers)",
        Returns::Numbers(_) => "(numbers)",
        Returns::BooleanFrom(_) => "(flag)",
        Returns::IntegerFrom(_) | Returns::Anything => "(anything)",
    };
    match (function.name, Kinds::api(function.name)) {
        ("print" | "printh", by_name) => by_name | Kinds::api("(integers)"),
        (_, Kinds::NONE) => Kinds::api(by_results),
        (_, by_name) => by_name,
    }
}

impl Analysis<'_> {
    pub(super) fn call_api(&mut self, callee: Kinds, args: &List) -> Outcome {
        let mut outcome = Outcome::default();
        for (position, (_, model)) in MODELS.iter().enumerate() {
            if callee.may_be(member(position)) {
                outcome |= model(self, args);
            }
        }
        outcome
    }

    fn convert_to_text(&mut self, value: Kinds) {
        self.call_metamethod("tostring", &[value], value);
    }

    fn element(&mut self, list: Kinds) -> Kinds {
        self.length(list);
        self.get(list, LIST_INDEX)
    }

    fn traversal(&mut self, event: &str, step: &str, args: &List) -> Outcome {
        let mut outcome = Outcome { first: Kinds::api(step), rest: Kinds::TABLE | Kinds::WHOLE };
        let metamethod = self.metamethod(event, args.get(0));
        if metamethod != Kinds::NONE {
            outcome |= self.call_back(metamethod, &List::of(&[Kinds::TABLE]));
        }
        outcome
    }
}
