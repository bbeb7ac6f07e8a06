//! What globals and table slots can hold.

use super::Analysis;
use super::kinds::{Kinds, List};
use crate::fixed::Fixed;
use crate::syntax::symbols::Symbol;
use crate::syntax::tree::{ExprKind, Program, ROOT_ENV};

#[derive(Clone, Copy)]
pub enum Key {
    Named(Symbol),
    Computed(Kinds),
}

pub const LIST_INDEX: Key = Key::Computed(Kinds::WHOLE);

pub struct Places {
    /// The cart uses its `_ENV` as a value, so globals are fields like any others.
    pub globals_are_fields: bool,
    /// The names that start with two underscores.
    events: Vec<Symbol>,
    /// By symbol: what it is as a string.
    pub text_kinds: Vec<Kinds>,
    /// By symbol: what a global starts as, and what the cart stores.
    presets: Vec<Kinds>,
    globals: Vec<Kinds>,
    fields: Vec<Kinds>,
    /// All of `fields` together.
    named: Kinds,
    /// What is stored under a string that the cart computes.
    pub unnamed: Kinds,
    /// What is stored under any other key, and those keys.
    elements: Kinds,
    pub keys: Kinds,
}

impl Places {
    pub fn new(program: &Program, mut presets: Vec<Kinds>) -> Self {
        for (symbol, preset) in presets.iter_mut().enumerate() {
            match program.symbols.text(Symbol(symbol)) {
                [0x80..=0xff] => *preset = Kinds::NUMBER,
                // `pack` sets this field.
                b"n" => *preset = Kinds::WHOLE,
                b"_pausemenu" => *preset = Kinds::TABLE,
                _ => {}
            }
        }
        let globals_are_fields =
            program.any_expr(|expr| matches!(expr.kind, ExprKind::Local(ROOT_ENV)));
        Self {
            globals_are_fields,
            events: (0..presets.len())
                .map(Symbol)
                .filter(|&symbol| program.symbols.text(symbol).starts_with(b"__"))
                .collect(),
            text_kinds: Vec::from_fn(presets.len(), |at| {
                kinds_of_text(program.symbols.text(Symbol(at)))
            }),
            globals: vec![Kinds::NONE; presets.len()],
            fields: vec![Kinds::NONE; presets.len()],
            presets,
            named: Kinds::WHOLE
                | (Kinds::API_FUNCTION | Kinds::NUMBER | Kinds::TABLE).when(globals_are_fields),
            unnamed: Kinds::NONE,
            elements: Kinds::NONE,
            keys: Kinds::WHOLE | Kinds::WORD,
        }
    }

    pub fn replaced_globals(&self, program: &Program) -> Vec<bool> {
        let env_is_replaced = program.locals[ROOT_ENV].is_assigned;
        let replaced = |symbol: usize| {
            let as_field = (self.fields[symbol] | self.unnamed).when(self.globals_are_fields);
            env_is_replaced || self.globals[symbol] | as_field != Kinds::NONE
        };
        (0..self.globals.len()).map(replaced).collect()
    }

    pub fn raw_get(&self, key: Key) -> Kinds {
        match key {
            Key::Named(name) => {
                let preset = self.presets[name.0];
                let preset =
                    if self.globals_are_fields { preset } else { preset.only(Kinds::WHOLE) };
                self.fields[name.0] | self.unnamed | preset
            }
            Key::Computed(key) => {
                (self.named | self.unnamed).when(key.may_be(Kinds::TEXT))
                    | self.elements.when(!key.is(Kinds::TEXT))
            }
        }
    }
}

fn kinds_of_text(text: &[u8]) -> Kinds {
    // LuaJIT also reads such texts as "1e5" and "inf", which are errors to PICO-8.
    let is_float = str::from_utf8(text).is_ok_and(|text| text.trim().parse::<f64>().is_ok());
    if is_float || Fixed::parse(text).is_some() { Kinds::NUMERAL } else { Kinds::WORD }
}

impl Key {
    fn kinds(self) -> Kinds {
        match self {
            Self::Named(_) => Kinds::TEXT,
            Self::Computed(kinds) => kinds,
        }
    }
}

impl Analysis<'_> {
    /// What can be the metamethod for `event` of one of these values.
    pub(super) fn metamethod(&self, event: &str, operands: Kinds) -> Kinds {
        if !operands.may_be(Kinds::TABLE) || !self.flow.has_metatables {
            return Kinds::NONE;
        }
        // A table with `__call` serves too, except for the events that look into a table instead.
        let held = self.metafield(event);
        let takes_tables = held.may_be(Kinds::TABLE)
            && !matches!(event, "index" | "newindex" | "call")
            && self.metafield("call").may_be(Kinds::FUNCTION);
        held.only(Kinds::FUNCTION | Kinds::TABLE.when(takes_tables))
    }

    /// What a metatable can hold for `event`.
    pub(super) fn metafield(&self, event: &str) -> Kinds {
        let symbol = self
            .places
            .events
            .iter()
            .find(|&&symbol| &self.program.symbols.text(symbol)[2..] == event.as_bytes());
        let named = symbol.map_or(Kinds::NONE, |symbol| self.places.fields[symbol.0]);
        named | self.places.unnamed
    }

    pub(super) fn get(&mut self, table: Kinds, key: Key) -> Kinds {
        let is_index = matches!(key, Key::Computed(_));
        let stored = self.places.raw_get(key).when(table.may_be(Kinds::TABLE));
        let reaches_text = table.may_be(Kinds::TEXT)
            || (self.flow.has_metatables && self.metafield("index").may_be(Kinds::TEXT));
        let character = Kinds::WORD.when(reaches_text && (is_index || self.is_numeral(key)));
        let computed = self.call_metamethod("index", &[table, key.kinds()], table);
        stored | character | computed.unwrap_or_default() | Kinds::NIL
    }

    fn is_numeral(&self, key: Key) -> bool {
        matches!(key, Key::Named(name) if self.places.text_kinds[name.0] == Kinds::NUMERAL)
    }

    pub(super) fn set(&mut self, table: Kinds, key: Key, value: Kinds) {
        self.call_metamethod("newindex", &[table, key.kinds(), value], table);
        self.raw_set(key, value);
    }

    pub(super) fn raw_set(&mut self, key: Key, value: Kinds) {
        let numeral = Kinds::NUMERAL.when(self.is_numeral(key));
        let places = &mut self.places;
        self.changed |= match key {
            Key::Named(name) => {
                places.fields[name.0].grow(value)
                    | places.named.grow(value)
                    | places.keys.grow(numeral)
            }
            Key::Computed(key) => {
                places.unnamed.grow(value.when(key.may_be(Kinds::TEXT)))
                    | places.elements.grow(value.when(!key.is(Kinds::TEXT | Kinds::NIL)))
                    | places.keys.grow(key)
            }
        };
    }

    pub(super) fn get_global(&mut self, name: Symbol, env: usize) -> Kinds {
        if env != ROOT_ENV || self.places.globals_are_fields {
            return self.get(self.locals[env], Key::Named(name));
        }
        self.places.globals[name.0] | self.places.presets[name.0] | Kinds::NIL
    }

    pub(super) fn set_global(&mut self, name: Symbol, env: usize, value: Kinds) {
        if env != ROOT_ENV || self.places.globals_are_fields {
            return self.set(self.locals[env], Key::Named(name), value);
        }
        self.changed |= self.places.globals[name.0].grow(value);
    }

    /// The first result of the metamethod, if `operands` might have one.
    pub(super) fn call_metamethod(
        &mut self,
        event: &str,
        args: &[Kinds],
        operands: Kinds,
    ) -> Option<Kinds> {
        let metamethod = self.metamethod(event, operands);
        self.flow.has_metamethods |= metamethod != Kinds::NONE;
        (metamethod != Kinds::NONE).then(|| self.call_back(metamethod, &List::of(args)).first)
    }
}
