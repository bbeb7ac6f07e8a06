//! Reads LuaJIT's values where they lie, for the native object core and for `#`.
//!
//! Lua's C API would end the trace and cost more than the work itself, so these are the layouts of
//! `lj_obj.h`. No table is written to: compiled traces take it that a call through the FFI leaves
//! tables alone. They finish their own stores before one, provided that they test its result.

use std::marker::PhantomData;
use std::slice;

use crate::fixed::Fixed;
use crate::objects::run::{self, Closure, Hint, Key, Value as _};
use crate::runtime::length::Keys;

/// The native core compares values by their bits, which takes 64-bit references.
pub const HAS_EXACT_BITS: bool = cfg!(target_pointer_width = "64");
pub(super) const NIL: u64 = u64::MAX;

const TAG_SHIFT: u32 = if HAS_EXACT_BITS { 47 } else { 32 };
const ADDRESS: u64 = (1 << TAG_SHIFT) - 1;
const FALSE: i64 = !1;
const TRUE: i64 = !2;
const STRING: i64 = !4;
const FUNCTION: i64 = !8;
const TABLE: i64 = !11;
/// Some processors keep whole numbers as integers. All lower tags are parts of doubles.
const INTEGER: i64 = !13;

/// Only [`Table::at`] makes one that refers to anything.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Value<'call>(u64, PhantomData<&'call ()>);

#[derive(Clone, Copy)]
pub struct Table<'call>(&'call RawTable);

#[repr(C)]
struct RawString {
    _next: usize,
    _tags: [u8; 4],
    id: u32,
}

#[repr(C)]
pub struct RawTable {
    _next: usize,
    _tags: [u8; 4],
    array: *const u64,
    _gray_list: usize,
    metatable: *const RawTable,
    nodes: *const Node,
    array_size: u32,
    node_mask: u32,
}

#[repr(C, align(8))]
struct Node {
    value: u64,
    key: u64,
    next: *const Node,
}

#[repr(C)]
pub(super) struct RawFunction {
    _next: usize,
    _tags: [u8; 2],
    /// 0 for a function that is written in Lua.
    builtin: u8,
    upvalue_count: u8,
    _environment_and_gray_list: [usize; 2],
    /// The bytecode, which follows the prototype. The upvalues follow this field.
    code: *mut Prototype,
}

#[repr(C)]
struct Prototype {
    _next: usize,
    _mark: u8,
    /// The complement of the tag of its values.
    kind: u8,
    _sizes: [u8; 6],
    #[cfg(target_pointer_width = "64")]
    _unused: u32,
    _gray_list: usize,
    /// The constants that are objects lie before this address.
    constants: *const *mut Prototype,
    _upvalues: usize,
    object_count: u32,
    _counts: [u8; 9],
    flags: u8,
    _trace: u16,
    chunk_name: usize,
    first_line: u32,
    _line_count: u32,
    _debug_tables: [usize; 3],
}

#[repr(C)]
pub(super) struct Upvalue {
    pub next: *mut Upvalue,
    _tags: [u8; 4],
    _closed_value: [usize; 2],
    pub value: *mut u64,
}

cfg_select! {
    target_arch = "x86" => {
        unsafe extern "fastcall" {
            fn lj_tab_getinth(table: *const RawTable, key: i32) -> *const u64;
        }
    }
    _ => {
        unsafe extern "C" {
            fn lj_tab_getinth(table: *const RawTable, key: i32) -> *const u64;
        }
    }
}

/// Tells the JIT whether there are many closures of this function, and of each one inside it.
///
/// While there are few, a trace is specialised to the closure, and its upvalues become constants.
/// The trace then keeps that closure alive, which a weak table would show. LuaJIT also mistakes its
/// own mark for "has bit operators" for a large count, which this clears.
///
/// # Safety
/// This is a live function that is written in Lua.
pub(super) unsafe fn set_polymorphic(function: *const RawFunction, is_polymorphic: bool) {
    const PROTOTYPE: u8 = 7;
    const CLOSURE_COUNT: u8 = 0xe0;
    // SAFETY: a prototype's object constants are live, and each starts as a prototype does.
    unsafe {
        let mut waiting = vec![(*function).code.sub(1)];
        while let Some(prototype) = waiting.pop() {
            (*prototype).flags &= !CLOSURE_COUNT;
            (*prototype).flags |= if is_polymorphic { CLOSURE_COUNT } else { 0 };
            let count = (*prototype).object_count as usize;
            let objects = slice::from_raw_parts((*prototype).constants.sub(count), count);
            waiting.extend(objects.iter().filter(|&&object| (*object).kind == PROTOTYPE));
        }
    }
}

impl<'call> Table<'call> {
    /// # Safety
    /// This is a live table, and Lua neither runs nor collects garbage during `'call`.
    pub unsafe fn at(table: *const RawTable) -> Self {
        // SAFETY: passed on from the caller.
        Self(unsafe { &*table })
    }

    #[inline(always)]
    fn node(self, index: u32) -> &'call Node {
        // SAFETY: a table has one node more than its mask.
        unsafe { &*self.0.nodes.add((index & self.0.node_mask) as usize) }
    }

    /// The number of items that its constructor made room for, if LuaJIT's own size still tells.
    /// Any other size is a power of two, which may depend on when the table was last rehashed.
    pub fn constructed_size(self) -> Option<u32> {
        let size = self.0.array_size.checked_sub(1)?;
        (self.0.node_mask == 0 && size > 0 && !size.is_power_of_two()).then_some(size)
    }

    /// Its keys outside the array that have values.
    fn hashed_keys(self) -> impl Iterator<Item = Value<'call>> {
        let nodes = (0..=self.0.node_mask).map(move |index| self.node(index));
        nodes.filter(|node| !Value::of(node.value).is_nil()).map(|node| Value::of(node.key))
    }

    /// From index 0.
    fn array(self) -> &'call [Value<'call>] {
        match self.0.array_size as usize {
            0 => &[],
            // SAFETY: the array has that many values.
            size => unsafe { slice::from_raw_parts(self.0.array.cast(), size) },
        }
    }

    #[inline(always)]
    fn find(self, key: Key) -> Option<&'call Node> {
        let mut node = self.node(key.hash);
        while node.key != key.identity {
            // SAFETY: a table's nodes link only to each other.
            node = unsafe { node.next.as_ref() }?;
        }
        Some(node)
    }
}

impl Value<'_> {
    const fn of(bits: u64) -> Self {
        Self(bits, PhantomData)
    }

    #[inline(always)]
    fn tag(self) -> i64 {
        self.0 as i64 >> TAG_SHIFT
    }

    fn is_nil(self) -> bool {
        self.tag() == -1
    }

    fn as_whole_number(self) -> Option<i32> {
        let number = self.to_float();
        Some(number as i32).filter(|&whole| f64::from(whole) == number)
    }

    #[inline(always)]
    fn address<T>(self, tag: i64) -> Option<*const T> {
        // This clears the tag if it is the right one, and leaves high bits if not.
        let address = self.0 ^ (tag << TAG_SHIFT) as u64;
        (address >> TAG_SHIFT == 0).then_some(address as *const T)
    }

    /// What [`Closure::chunk`] is for the chunk of this name.
    pub fn as_chunk(self) -> u64 {
        self.0 & ADDRESS
    }
}

impl<'call> run::Value<'call> for Value<'call> {
    type Table = Table<'call>;
    const NIL: Self = Self::of(NIL);

    #[inline(always)]
    fn boolean(flag: bool) -> Self {
        Self::of(((if flag { TRUE } else { FALSE }) << TAG_SHIFT) as u64 | ADDRESS)
    }

    #[inline(always)]
    fn number(number: Fixed) -> Self {
        Self::of(number.to_f64().to_bits())
    }

    #[inline(always)]
    fn identity(self) -> u64 {
        self.0
    }

    #[inline(always)]
    fn is_true(self) -> bool {
        (self.tag() as u64) < FALSE as u64
    }

    #[inline(always)]
    fn is_number(self) -> bool {
        self.tag() as u64 <= INTEGER as u64
    }

    #[inline(always)]
    fn to_float(self) -> f64 {
        if cfg!(not(target_arch = "x86_64")) && self.tag() == INTEGER {
            return (self.0 as i32).into();
        }
        // Every tag makes a NaN.
        f64::from_bits(self.0)
    }

    #[inline(always)]
    fn as_table(self) -> Option<Table<'call>> {
        // SAFETY: a value that was read from a live table is live, and the tag gives its type.
        self.address(TABLE).map(|table| unsafe { Table::at(table) })
    }

    #[inline(always)]
    fn as_key(self) -> Option<Key> {
        // SAFETY: as in `as_table`.
        let hash = unsafe { (*self.address::<RawString>(STRING)?).id };
        Some(Key { identity: self.0, hash })
    }

    #[inline(always)]
    fn as_closure(self) -> Option<Closure> {
        let address = self.address::<RawFunction>(FUNCTION)?;
        // SAFETY: as in `as_table`. A Lua function has a prototype, and as many upvalues as it says.
        unsafe {
            let function = Some(&*address).filter(|function| function.builtin == 0)?;
            let prototype = &*function.code.sub(1);
            let owner = match function.upvalue_count {
                0 => Self::NIL.0,
                _ => *(**address.add(1).cast::<*const Upvalue>()).value,
            };
            let (chunk, line) = (prototype.chunk_name as u64, prototype.first_line);
            Some(Closure { chunk, line, owner })
        }
    }
}

impl<'call> run::Table<'call, Value<'call>> for Table<'call> {
    #[inline(always)]
    fn get(self, key: Key) -> Value<'call> {
        self.find(key).map_or(run::Value::NIL, |node| Value::of(node.value))
    }

    #[inline(always)]
    fn get_near(self, key: Key, hint: &mut Hint) -> Value<'call> {
        let node = self.node(*hint);
        if node.key == key.identity {
            return Value::of(node.value);
        }
        std::hint::cold_path();
        let Some(node) = self.find(key) else { return run::Value::NIL };
        *hint = ((&raw const *node).addr().wrapping_sub(self.0.nodes.addr()) / size_of::<Node>())
            as Hint;
        Value::of(node.value)
    }

    #[inline(always)]
    fn metatable(self) -> Option<Self> {
        // SAFETY: a live table's metatable is null or live.
        unsafe { self.0.metatable.as_ref() }.map(Self)
    }

    #[inline(always)]
    fn slots(self) -> &'call [Value<'call>] {
        self.array().get(1..).unwrap_or_default()
    }

    fn has_other_indices(self) -> bool {
        self.hashed_keys().any(Value::is_number)
    }
}

impl Keys for Table<'_> {
    fn contains(self, key: i32) -> bool {
        let hashed = || {
            // SAFETY: the table is live, and the result is null or one of its values.
            unsafe { lj_tab_getinth(self.0, key).as_ref() }.map(|&bits| Value::of(bits))
        };
        self.array().get(key as usize).copied().or_else(hashed).is_some_and(|value| !value.is_nil())
    }

    fn survey(self, mut visit: impl FnMut(i32)) -> u32 {
        (0..)
            .zip(self.array())
            .filter(|(_, value)| !value.is_nil())
            .for_each(|(key, _)| visit(key));
        self.hashed_keys().filter(|key| key.as_whole_number().map(&mut visit).is_none()).count()
            as u32
    }

    fn other_count(self) -> u32 {
        self.hashed_keys().filter(|key| key.as_whole_number().is_none()).count() as u32
    }
}
