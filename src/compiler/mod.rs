//! PICO-8 Lua to LuaJIT source: analyses of the tree, then passes over the IR, then one emitter.
//!
//! A cart has one meaning. [`Settings`] can add observers and remove optimisations, and neither
//! changes a result, a count of cycles or where a frame is sliced.

mod analysis;
pub mod api;
mod emitter;
pub mod hooks;
mod ir;
mod passes;
mod settings;
pub mod source_map;

use analysis::Analyses;
pub use analysis::costs::FOREACH_STEP;
pub use analysis::flow::Flow;
pub use analysis::pacing::Pacing;
use api::ApiFunction;
pub use emitter::names::{self, PREFIX};
use hooks::ObjectHooks;
pub use settings::{Instrument, Optimisations, Settings};
use source_map::SourceMap;

use crate::syntax::tree::Program;

#[derive(Debug)]
pub struct Compiled {
    /// A chunk that takes the table of the prelude's helpers, and returns the top-level function.
    pub code: Vec<u8>,
    pub map: SourceMap,
    /// For each coverage counter, the lines of the statements that it stands for.
    pub counters: Vec<Vec<u32>>,
}

/// `flow` is the program's own, whatever the settings.
pub fn compile(
    program: &Program,
    api: &[ApiFunction],
    flow: &Flow,
    hooks: &ObjectHooks,
    settings: Settings,
) -> Compiled {
    let analyses = Analyses::new(program, api, flow, hooks, settings);
    let mut unit = ir::build(&analyses);
    for pass in passes::ALL {
        pass(&analyses, &mut unit);
    }
    let (code, map) = emitter::emit(&analyses, &unit.main);
    Compiled { code, map, counters: unit.counters }
}
