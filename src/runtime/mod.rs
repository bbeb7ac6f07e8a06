//! The Lua state, the API's bindings, the cycle meter and cart errors. All `unsafe` is here.

pub mod api;
pub mod bindings;
pub mod chunk;
pub mod context;
mod direct;
mod entries;
mod error;
mod length;
mod luajit;
pub mod meter;
pub mod objects;
mod profile;
mod services;
pub mod system;
mod traceback;

pub use error::{CartError, StackFrame};
pub use luajit::vm::{Argument, Snapshot, Stop, Vm};
pub use profile::Cost;
pub use traceback::Activation;
