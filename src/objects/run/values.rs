//! The cart's values as a routine sees them. It can read them, but never change one.

use crate::compiler::source_map::FunctionInfo;
use crate::fixed::Fixed;
use crate::machine::memory::Memory;
use crate::objects::routine::{
    Callee, EQUAL_EVENT, GLOBALS, INDEX_EVENT, MAX_ARGS, MAX_NAMES, Name, Register,
};

/// How many tables a field may be inherited through.
const LONGEST_INHERITANCE: usize = 4;

/// A Lua value that stays valid for `'call`.
pub trait Value<'call>: Copy + 'call {
    type Table: Table<'call, Self>;
    const NIL: Self;

    fn boolean(flag: bool) -> Self;
    fn number(number: Fixed) -> Self;
    /// Equal for the same table, string, function or constant. It says nothing of numbers.
    fn identity(self) -> u64;
    fn is_true(self) -> bool;
    fn is_number(self) -> bool;
    /// NaN unless this is a number, so one test serves for a whole sum.
    fn to_float(self) -> f64;
    fn as_table(self) -> Option<Self::Table>;
    fn as_key(self) -> Option<Key>;
    fn as_closure(self) -> Option<Closure>;

    #[inline(always)]
    fn is(self, other: Self) -> bool {
        self.identity() == other.identity()
    }

    /// Meaningless unless this is a number.
    #[inline(always)]
    fn to_fixed(self) -> Fixed {
        Fixed::from_f64(self.to_float())
    }

    #[inline(always)]
    fn as_number(self) -> Option<Fixed> {
        self.is_number().then(|| self.to_fixed())
    }

    /// Equal for values that are equal without metamethods.
    #[inline(always)]
    fn raw_equality_key(self) -> u64 {
        let Some(number) = self.as_number() else { return self.identity() };
        std::hint::cold_path();
        Self::number(number).identity()
    }
}

pub trait Table<'call, V: Value<'call>>: Copy {
    /// Without metamethods.
    fn get(self, key: Key) -> V;
    /// The same, but it looks first where the hint says, and leaves a better hint.
    fn get_near(self, key: Key, hint: &mut Hint) -> V;
    fn metatable(self) -> Option<Self>;
    /// The slots from 1 on that are stored as an array. Any of them may be nil.
    fn slots(self) -> &'call [V];
    /// Whether it also has numbers as keys outside those slots.
    fn has_other_indices(self) -> bool;
}

/// A string, as a table needs it in order to find its field.
#[derive(Clone, Copy, Default)]
pub struct Key {
    pub identity: u64,
    pub hash: u32,
}

/// Where a field was in the last table. Objects that are built alike are laid out alike.
pub type Hint = u32;

/// A function that is written in Lua.
pub struct Closure {
    pub chunk: u64,
    /// The line of compiled code where it starts.
    pub line: u32,
    /// The identity of the first variable that it captures.
    pub owner: u64,
}

/// Everything that a call can see.
pub struct World<'call, V> {
    pub args: &'call [V; MAX_ARGS],
    /// The globals, and the copies of top-level locals.
    pub variables: &'call [V; 2],
    /// The API's functions, by name.
    pub api: V,
    /// The strings of the catalogue.
    pub names: &'call [V],
    /// The same strings, ready for looking up.
    pub keys: &'call [Key; MAX_NAMES],
    /// The identity of the cart's chunk.
    pub chunk: u64,
    pub functions: &'call [FunctionInfo],
    /// Changes when a store may have changed which objects there are of a kind.
    pub membership: u64,
    /// Changes when a store may have spoilt any object, or replaced a function.
    pub form: u64,
    /// Changes when one object is added, or has a part replaced.
    pub growth: u64,
    pub memory: &'call Memory,
}

/// `None`, here and in all of `run`, means that the cart's own code must run instead.
impl<'call, V: Value<'call>> World<'call, V> {
    #[inline(always)]
    pub(super) fn key(&self, name: Name) -> Key {
        self.keys[usize::from(name)]
    }

    #[inline(always)]
    pub(super) fn field(&self, table: V::Table, key: Key) -> Option<V> {
        let value = table.get(key);
        if value.is(V::NIL) && table.metatable().is_some() {
            return self.inherited(table, key);
        }
        Some(value)
    }

    /// Without metamethods.
    #[inline(always)]
    pub(super) fn variable(&self, (holder, name): (Register, Name)) -> Option<V> {
        let holder = self.variables[usize::from(holder != GLOBALS)];
        Some(holder.as_table()?.get(self.key(name)))
    }

    /// A bit for each of these fields that is set.
    pub(super) fn flags(&self, table: V::Table, names: &[Name]) -> Option<u32> {
        let mut flags = 0;
        for (bit, &name) in names.iter().enumerate() {
            flags |= u32::from(self.field(table, self.key(name))?.is_true()) << bit;
        }
        Some(flags)
    }

    #[cold]
    fn inherited(&self, mut table: V::Table, key: Key) -> Option<V> {
        for _ in 0..LONGEST_INHERITANCE {
            let Some(parent) = self.parent(table)? else { return Some(V::NIL) };
            let value = parent.get(key);
            if !value.is(V::NIL) {
                return Some(value);
            }
            table = parent;
        }
        None
    }

    fn parent(&self, table: V::Table) -> Option<Option<V::Table>> {
        let key = self.key(INDEX_EVENT);
        let parent = table.metatable().map_or(V::NIL, |metatable| metatable.get(key));
        if parent.is(V::NIL) { Some(None) } else { parent.as_table().map(Some) }
    }

    /// Makes sure that comparing the value calls no function.
    #[inline(always)]
    pub(super) fn comparable(&self, value: V) -> Option<()> {
        match value.as_table().and_then(Table::metatable) {
            Some(metatable) => metatable.get(self.key(EQUAL_EVENT)).is(V::NIL).then_some(()),
            None => Some(()),
        }
    }

    /// The table, if neither comparing it nor reading any field of it calls a function.
    #[inline(always)]
    pub(super) fn plain(&self, value: V) -> Option<V::Table> {
        let table = value.as_table()?;
        if table.metatable().is_some() {
            self.comparable(value)?;
            let mut ancestor = table;
            for _ in 0..LONGEST_INHERITANCE {
                let Some(parent) = self.parent(ancestor)? else { return Some(table) };
                ancestor = parent;
            }
            return None;
        }
        Some(table)
    }

    /// Makes sure that the table still holds this function of the cart's.
    #[inline(always)]
    pub(super) fn holds(&self, table: V, callee: Callee) -> Option<()> {
        let closure = self.field(table.as_table()?, self.key(callee.name))?.as_closure()?;
        let is_same = closure.line == self.functions.get(callee.function)?.compiled_line
            && closure.chunk == self.chunk;
        (is_same && (!callee.is_method || closure.owner == table.identity())).then_some(())
    }
}
