//! The IR to LuaJIT source, and the map from that back to the cart.

mod expressions;
pub mod names;
mod statements;

use std::io::Write;

use foldhash::HashMap;
use names::{HELPER, HELPERS, PREFIX};

use super::analysis::Analyses;
use super::analysis::flow::Flow;
use super::ir::{Counter, Function, Variable};
use super::source_map::{FunctionInfo, Scope, Site, SourceMap, VariableInfo};
use crate::syntax::tree::{Program, Span};

/// The prelude finds the counters by these names, in the function that the chunk returns.
const COUNTERS: [&str; 3] = ["__8fuel", "__8core_fuel", "__8stack_room"];
const CLOSURES: &str = "__8closures";
/// The variables above, and the table of helpers.
pub const FIXED_UPVALUES: usize = COUNTERS.len() + 2;

pub fn emit(analyses: &Analyses, main: &Function) -> (Vec<u8>, SourceMap) {
    let mut emitter = Emitter::new(analyses);
    emitter.function(main);
    emitter.finish(analyses.storage.helper_budget)
}

/// The code of a function's body alone, on one line and with short names.
#[cfg(test)]
pub fn show(analyses: &Analyses, main: &Function) -> String {
    let mut emitter = Emitter::new(analyses);
    emitter.block(&main.body);
    let names: Vec<String> = emitter.helpers.iter().map(|name| format!("@{name}")).collect();
    let code = String::from_utf8(emitter.with_helpers(Vec::new(), &names)).unwrap();
    let code = code.replace('\n', "").replace("@__8", "@").replace(PREFIX, "$");
    code.replace(';', " ").split_whitespace().collect::<Vec<_>>().join(" ")
}

struct Emitter<'e> {
    program: &'e Program,
    flow: &'e Flow,
    /// Without the names of the helpers, which depend on how much each is used.
    code: Vec<u8>,
    helpers: Vec<&'e str>,
    helper_numbers: HashMap<&'e str, usize>,
    /// The offset in `code` and the number of each mention of a helper.
    mentions: Vec<(usize, usize)>,
    map: SourceMap,
    /// Where in the cart the code being written is.
    site: Site,
}

impl<'e> Emitter<'e> {
    fn new(analyses: &'e Analyses) -> Self {
        let program = analyses.program;
        let functions = program.functions.iter().map(|function| FunctionInfo {
            name: function.name.clone(),
            line: function.line,
            compiled_line: 0,
        });
        let variables = program.locals.iter().map(|local| VariableInfo {
            name: program.symbols.text(local.name).to_vec(),
            span: local.span,
        });
        let (functions, variables) = (functions.collect(), variables.collect());
        Self {
            program,
            flow: &analyses.flow,
            code: Vec::with_capacity(16 * program.expression_count),
            helpers: Vec::new(),
            helper_numbers: HashMap::default(),
            mentions: Vec::new(),
            map: SourceMap { functions, variables, ..SourceMap::default() },
            site: Site::default(),
        }
    }

    /// The `budget` most used helpers become upvalues, which traces treat as constants.
    fn finish(self, budget: usize) -> (Vec<u8>, SourceMap) {
        let mut uses = vec![0; self.helpers.len()];
        self.mentions.iter().for_each(|&(_, helper)| uses[helper] += 1);
        let mut ranking: Vec<usize> = (0..uses.len()).collect();
        ranking.sort_by_key(|&helper| std::cmp::Reverse(uses[helper]));

        let mut names: Vec<_> =
            self.helpers.iter().map(|name| format!("{HELPERS}.{name}")).collect();
        let counters = COUNTERS.join(",");
        let mut header = format!("local {HELPERS},{CLOSURES},{counters}=...,{{}},0,0,0 ");
        for &helper in ranking.iter().take(budget) {
            let local = format!("{HELPER}{}", self.helpers[helper]);
            header += &format!("local {local}={} ", names[helper]);
            names[helper] = local;
        }
        (self.with_helpers((header + "return ").into_bytes(), &names), self.map)
    }

    fn with_helpers(&self, mut code: Vec<u8>, names: &[String]) -> Vec<u8> {
        let mut done = 0;
        for &(offset, helper) in &self.mentions {
            code.extend(&self.code[done..offset]);
            code.extend(names[helper].as_bytes());
            done = offset;
        }
        code.extend(&self.code[done..]);
        code
    }

    fn put(&mut self, code: &str) {
        self.code.extend(code.as_bytes());
    }

    fn put_formatted(&mut self, code: std::fmt::Arguments) {
        self.code.write_fmt(code).expect("a vector takes any bytes");
    }

    fn helper(&mut self, name: &'e str) {
        let number = *self.helper_numbers.entry(name).or_insert_with(|| {
            self.helpers.push(name);
            self.helpers.len() - 1
        });
        self.mentions.push((self.code.len(), number));
    }

    /// Starts a line of compiled code, for the current site.
    fn new_line(&mut self) {
        self.code.push(b'\n');
        self.map.sites.push(self.site);
    }

    /// Makes the code that follows belong to this site, on a new line if it has to.
    fn move_to(&mut self, site: Site) {
        self.site = site;
        if self.map.sites.last() != Some(&site) {
            self.new_line();
        }
    }

    fn site_at(&self, line: u32, span: Span) -> Site {
        Site { line, span, operands: [None; 2], ..self.site }
    }

    fn function(&mut self, function: &'e Function) {
        self.put("function");
        self.function_tail(function);
    }

    /// From the parameters to `end`.
    fn function_tail(&mut self, function: &'e Function) {
        let outer = self.site;
        if let Some(id) = function.id {
            let source = &self.program.functions[id];
            self.site =
                Site { function: id, line: source.line, span: source.span, ..Site::default() };
            // The native core knows a function by its line, so no other may start on it.
            self.new_line();
            self.map.functions[id].compiled_line = self.map.sites.len() as u32 + 1;
        } else {
            self.new_line();
        }
        self.put("(");
        self.variables(&function.params);
        if function.is_vararg {
            self.put(if function.params.is_empty() { "..." } else { ",..." });
        }
        self.put(")");
        if function.id.is_some() {
            self.declare(&function.params);
        }
        self.block(&function.body);
        self.put("end");
        self.move_to(outer);
    }

    /// Brings the cart's own among these variables into scope.
    fn declare(&mut self, variables: &[Variable]) {
        for variable in variables.iter().filter_map(|variable| variable.local()) {
            let outer = self.site.scope.replace(self.map.scopes.len() as u32);
            self.map.scopes.push(Scope { variable, outer });
        }
    }

    fn variables(&mut self, variables: &[Variable]) {
        for (position, &variable) in variables.iter().enumerate() {
            self.put(if position > 0 { "," } else { "" });
            self.variable(variable);
        }
    }

    fn variable(&mut self, variable: Variable) {
        match variable {
            Variable::Local(local) => names::mangle(self.program.local_name(local), &mut self.code),
            Variable::ValueOf(source) => {
                let operand = expressions::operand(source).map(|operand| (source.id, operand));
                self.map.temporaries.extend(operand);
                self.put_formatted(format_args!("{}{}", names::VALUE_OF, source.id));
            }
            Variable::Temporary(name, 0) => self.put_formatted(format_args!("{PREFIX}{name}")),
            Variable::Temporary(name, number) => {
                self.put_formatted(format_args!("{PREFIX}{name}{number}"));
            }
            Variable::Closures => self.put(CLOSURES),
        }
    }
}

impl Counter {
    /// The helper to call when it is below zero.
    fn handler(self) -> &'static str {
        if self == Self::StackRoom { "check_stack" } else { "refuel" }
    }
}
