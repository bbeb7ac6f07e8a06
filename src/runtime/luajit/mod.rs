//! All that depends on LuaJIT's insides: the layout of its values, its stacks, its allocator and
//! the wording of its errors. `Cargo.toml` pins the one release that this is true of.

mod arena;
mod block;
pub mod heap;
pub mod messages;
pub mod stack;
mod values;
pub mod vm;

#[cfg(target_endian = "big")]
compile_error!("LuaJIT lays its values out in another way on big-endian processors");
