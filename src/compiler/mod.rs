//! PICO-8 Lua to LuaJIT source.

pub mod api;
pub mod flow;
pub mod lower;
