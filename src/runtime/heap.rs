//! Reads LuaJIT's values where they lie, for the native object core.
//!
//! Lua's C API would end the trace and cost more than the work itself, so these are the layouts
//! of `lj_obj.h` with 64-bit references. Nothing here writes: compiled traces take it that a call
//! through the FFI leaves tables alone, but they finish their own stores before one.

use std::marker::PhantomData;
use std::slice;

use crate::fixed::Fixed;
use crate::objects::run::{self, Closure, Hint, Key};

/// On other targets LuaJIT lays its values out differently, and carts run their own code.
pub const IS_READABLE: bool = cfg!(all(target_pointer_width = "64", target_endian = "little"));

const TAG_SHIFT: u32 = 47;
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
    _header: [u32; 3],
    id: u32,
}

#[repr(C)]
pub struct RawTable {
    _header: [u64; 2],
    array: *const u64,
    _gray_list: u64,
    metatable: *const RawTable,
    nodes: *const Node,
    array_size: u32,
    node_mask: u32,
}

#[repr(C)]
struct Node {
    value: u64,
    key: u64,
    next: *const Node,
}

#[repr(C)]
struct RawFunction {
    _header: [u16; 5],
    /// 0 for a function that is written in Lua.
    builtin: u8,
    upvalue_count: u8,
    _environment_and_gray_list: [u64; 2],
    /// The bytecode, which follows the prototype. The upvalues follow this field.
    code: *const Prototype,
}

/// The end of a prototype.
#[repr(C)]
struct Prototype {
    chunk_name: u64,
    first_line: u32,
    _line_count: u32,
    _debug_tables: [u64; 3],
}

#[repr(C)]
struct Upvalue {
    _header: [u64; 4],
    value: *const u64,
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
    const NIL: Self = Self::of(u64::MAX);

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
            let (chunk, line) = (prototype.chunk_name, prototype.first_line);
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
        match self.0.array_size as usize {
            0 => {
                std::hint::cold_path();
                &[]
            }
            // SAFETY: the array has that many values, from index 0.
            size => unsafe { slice::from_raw_parts(self.0.array.add(1).cast(), size - 1) },
        }
    }

    fn has_other_indices(self) -> bool {
        use run::Value as _;
        (0..=self.0.node_mask)
            .map(|index| self.node(index))
            .any(|node| Value::of(node.key).is_number() && !Value::of(node.value).is(Value::NIL))
    }
}
