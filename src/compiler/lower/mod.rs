//! A syntax tree to LuaJIT source in which every number is a double holding an exact 16.16 value.
//!
//! The chunk takes the table of the prelude's helpers, and returns the cart's top-level function.

mod calls;
mod closures;
mod cycles;
mod expressions;
mod instruments;
mod loops;
mod numbers;
mod operators;
mod output;
mod statements;
mod substitutes;
mod tables;
mod variables;

use foldhash::{HashMap, HashSet};

use super::api::ApiFunction;
use super::flow::Flow;
use crate::syntax::symbols::Symbol;
use crate::syntax::tree::{FunctionId, LocalId, MAIN, Program};
pub use cycles::{Counting, Pacing};
pub use instruments::Instrument;
use numbers::Range;
use output::Output;
pub use output::{Lowered, PREFIX, Site, demangle};
pub use substitutes::{Substitute, Substitutes, WatchedStores};
use variables::Variables;

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub counting: Counting,
    /// Scripts will run beside this code, and may read or change any of its state.
    pub is_open: bool,
    /// Every operator goes through the prelude, which can then report overflow.
    pub checks_overflow: bool,
    pub instrument: Instrument,
    /// Native code may stand in for some of the cart's, if nothing above would notice.
    pub allows_native: bool,
}

pub fn lower(
    program: &Program,
    api: &[ApiFunction],
    settings: Settings,
    substitutes: &Substitutes,
) -> Lowered {
    let mut lowering = Lowering {
        program,
        api,
        settings,
        substitutes,
        flow: Flow::analyse(program, api, settings.is_open),
        variables: Variables::plan(program, settings.is_open),
        ranges: vec![None; program.locals.len()],
        output: Output::default(),
        function: MAIN,
        line: 1,
        hoisted: String::new(),
        batched: HashSet::default(),
        declared: Vec::new(),
        foreseen_fields: HashMap::default(),
        may_repeat: false,
        return_label: None,
    };
    let main = lowering.function_code(MAIN);
    lowering.output.finish(&main, lowering.variables.helper_budget)
}

struct Lowering<'a> {
    program: &'a Program,
    api: &'a [ApiFunction],
    settings: Settings,
    substitutes: &'a Substitutes,
    flow: Flow,
    variables: Variables,
    /// The values of each local that is a number from its declaration on.
    ranges: Vec<Option<Range>>,
    output: Output,
    /// Where in the cart the code being lowered is.
    function: FunctionId,
    line: u32,
    /// Closures to create before the current top-level statement.
    hoisted: String,
    /// Closures that have been made ahead of their statements.
    batched: HashSet<FunctionId>,
    /// By the id of a constructor: the fields that later statements give its table.
    foreseen_fields: HashMap<usize, Vec<Symbol>>,
    /// The variables of the `local` statements that are in scope.
    declared: Vec<LocalId>,
    /// Inside a function or a loop.
    may_repeat: bool,
    /// Where `return` jumps to, inside a callback that became a loop's body.
    return_label: Option<String>,
}

impl Lowering<'_> {
    /// Marks the code that follows as coming from `line`.
    fn site(&mut self, line: u32, operands: [Option<String>; 2]) -> char {
        self.line = line;
        self.output.site(Site { line, function: self.function, operands })
    }

    /// Calls one of the prelude's helpers.
    fn help(&mut self, helper: &str, args: &str) -> String {
        format!("{}({args})", self.output.helper(helper))
    }
}
