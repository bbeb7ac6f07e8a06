//! Sets of the values that an expression might have.

use std::ops::{BitOr, BitOrAssign};

use crate::syntax::tree::FunctionId;

/// The cart's functions are tracked in this many groups, by their ids.
pub const GROUPS: usize = 128;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kinds {
    /// The low byte holds the plain types; each higher bit is a model of API functions.
    pub(super) types: u64,
    /// A bit for each group of the cart's functions.
    pub(super) groups: u128,
}

impl Kinds {
    pub const NONE: Self = Self::of(0);
    pub const NIL: Self = Self::of(1);
    pub const BOOLEAN: Self = Self::of(2);
    pub const WHOLE: Self = Self::of(4);
    pub const FRACTION: Self = Self::of(8);
    /// A string that LuaJIT's arithmetic treats as PICO-8's does: a digit, or no number at all.
    pub const WORD: Self = Self::of(16);
    /// A string that may hold any numeral.
    pub const NUMERAL: Self = Self::of(32);
    pub const TABLE: Self = Self::of(64);
    pub const THREAD: Self = Self::of(128);

    pub const NUMBER: Self = Self::WHOLE.with(Self::FRACTION);
    pub const TEXT: Self = Self::WORD.with(Self::NUMERAL);
    pub const API_FUNCTION: Self = Self::of(!0xff);
    pub const FUNCTION: Self = Self { types: !0xff, groups: !0 };
    /// What is compared by identity.
    pub const OBJECT: Self = Self::FUNCTION.with(Self::TABLE).with(Self::THREAD);
    pub const ANY: Self = Self { types: !0, groups: !0 };

    pub(super) const fn of(types: u64) -> Self {
        Self { types, groups: 0 }
    }

    pub const fn function(id: FunctionId) -> Self {
        Self { types: 0, groups: 1 << (id % GROUPS) }
    }

    pub const fn with(self, other: Self) -> Self {
        Self { types: self.types | other.types, groups: self.groups | other.groups }
    }

    pub const fn without(self, other: Self) -> Self {
        Self { types: self.types & !other.types, groups: self.groups & !other.groups }
    }

    pub const fn only(self, other: Self) -> Self {
        Self { types: self.types & other.types, groups: self.groups & other.groups }
    }

    pub fn may_be(self, other: Self) -> bool {
        self.only(other) != Self::NONE
    }

    pub fn is(self, other: Self) -> bool {
        self.without(other) == Self::NONE
    }

    /// Whether this is whole, if it works as a number at all.
    pub fn converts_to_whole(self) -> bool {
        !self.may_be(Self::FRACTION | Self::NUMERAL)
    }

    pub fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }

    /// Adds `more`, and says whether that was news.
    pub(super) fn grow(&mut self, more: Self) -> bool {
        let grew = !more.is(*self);
        *self |= more;
        grew
    }
}

impl BitOr for Kinds {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.with(other)
    }
}

impl BitOrAssign for Kinds {
    fn bitor_assign(&mut self, other: Self) {
        *self = self.with(other);
    }
}

/// A list of arguments or results.
#[derive(Clone, Debug, Default)]
pub struct List {
    pub items: Vec<Kinds>,
    /// Any number of further values, perhaps none.
    pub rest: Kinds,
}

impl List {
    pub fn of(items: &[Kinds]) -> Self {
        Self { items: items.to_vec(), rest: Kinds::NONE }
    }

    pub fn any_number_of(rest: Kinds) -> Self {
        Self { items: Vec::new(), rest }
    }

    pub fn get(&self, index: usize) -> Kinds {
        self.items.get(index).copied().unwrap_or(self.rest | Kinds::NIL)
    }

    /// Every value from `start` on.
    pub fn from(&self, start: usize) -> Kinds {
        self.items.iter().skip(start).fold(self.rest, |all, &item| all | item)
    }

    pub fn prepend(&self, first: Kinds) -> Self {
        Self { items: [&[first], self.items.as_slice()].concat(), rest: self.rest }
    }
}

/// What a call can give back.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outcome {
    /// Includes nil if there may be no result.
    pub first: Kinds,
    pub rest: Kinds,
}

impl Outcome {
    pub fn one(first: Kinds) -> Self {
        Self { first, rest: Kinds::NONE }
    }

    pub fn any_number_of(kinds: Kinds) -> Self {
        Self { first: kinds | Kinds::NIL, rest: kinds }
    }
}

impl BitOrAssign for Outcome {
    fn bitor_assign(&mut self, other: Self) {
        self.first |= other.first;
        self.rest |= other.rest;
    }
}
