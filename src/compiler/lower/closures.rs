//! Functions. LuaJIT cannot compile the creation of a closure, nor the return from a function that
//! has one anywhere in it. So closures are moved out to the top level where that cannot be seen.

use super::Lowering;
use super::output::{CLOSURES, PREFIX};
use crate::syntax::tree::{ExprKind, FunctionId, LocalId, MAIN, Statement, StatementKind};

/// More could use up the function's registers.
const MAX_CAPTURES: usize = 32;
const MAX_BATCH: usize = 12;

impl Lowering<'_> {
    /// `name` is the variable of a `local function`, which the function can see.
    pub(super) fn closure(&mut self, id: FunctionId, name: Option<LocalId>) -> String {
        if self.batched.contains(&id) {
            return batch_variable(id);
        }
        let Some(captures) = self.captured_values(id, name) else { return self.function_code(id) };
        let (code, slot) = (self.function_code(id), format!("{CLOSURES}[{id}]"));
        let is_recursive =
            name.is_some_and(|name| self.program.functions[id].upvalues.contains(&name));
        if captures.is_empty() && !is_recursive {
            // It would always be the same, so it is made once. Lua 5.2 reuses such closures too.
            self.hoisted += &format!("{slot}={code};");
            return slot;
        }
        let body = match name.map(|name| self.local(name)) {
            Some(name) if is_recursive => format!("{} return {name}", local_function(&name, &code)),
            _ => format!("return {code}"),
        };
        let values = self.locals(&captures);
        self.hoisted += &format!("{slot}=function({values}) {body} end;");
        let comma = if captures.is_empty() { "" } else { "," };
        format!("({})", self.help("untraced", &format!("{slot}{comma}{values}")))
    }

    /// Makes the closures of a row of statements such as `o.move=function...` in one call, since
    /// each call interrupts a trace. Gives the number of statements, and code that must precede them.
    pub(super) fn batch(&mut self, statements: &[Statement]) -> Option<(usize, String)> {
        let (mut ids, mut captures) = (Vec::new(), Vec::new());
        for id in statements.iter().take(MAX_BATCH).map_while(stored_function) {
            let Some(own) = self.captured_values(id, None).filter(|own| !own.is_empty()) else {
                break;
            };
            ids.push(id);
            captures.extend(own);
        }
        captures.sort_unstable();
        captures.dedup();
        // Inside a function, there is room for the upvalues of all of them at once.
        if ids.len() < 2 || captures.len() > MAX_CAPTURES || self.function == MAIN {
            return None;
        }
        let codes: Vec<String> = ids.iter().map(|&id| self.function_code(id)).collect();
        let (slot, values) = (format!("{CLOSURES}[{}]", ids[0]), self.locals(&captures));
        self.hoisted += &format!("{slot}=function({values}) return {} end;", codes.join(","));
        self.batched.extend(&ids);
        let variables: Vec<String> = ids.iter().copied().map(batch_variable).collect();
        let call = self.help("untraced", &format!("{slot},{values}"));
        Some((ids.len(), format!("local {}={call};", variables.join(","))))
    }

    pub(super) fn local_function(&mut self, name: LocalId, id: FunctionId) -> String {
        let variable = self.local(name);
        match (self.variables.is_plain(name), self.captured_values(id, Some(name))) {
            (false, _) => format!("{variable}={}", self.function_code(id)),
            (true, None) => local_function(&variable, &self.function_code(id)),
            (true, Some(_)) => format!("local {variable}={}", self.closure(id, Some(name))),
        }
    }

    /// The variables that the function would lose at the top level, if copies of them will do.
    fn captured_values(&self, id: FunctionId, name: Option<LocalId>) -> Option<Vec<LocalId>> {
        let upvalues = self.program.functions[id].upvalues.iter().copied();
        let mut captures: Vec<LocalId> =
            upvalues.filter(|&local| !self.is_settled(local)).collect();
        let is_constant = |&local: &LocalId| {
            self.variables.is_plain(local) && !self.program.locals[local].is_assigned
        };
        let can_move =
            self.may_repeat && captures.len() <= MAX_CAPTURES && captures.iter().all(is_constant);
        captures.retain(|&local| Some(local) != name);
        can_move.then_some(captures)
    }

    pub(super) fn function_code(&mut self, id: FunctionId) -> String {
        let function = &self.program.functions[id];
        let outer = (self.function, self.line, self.may_repeat, self.return_label.take());
        (self.function, self.may_repeat) = (id, id != MAIN);
        let params = function.params.iter().map(|&param| self.local(param));
        let params: Vec<String> = params.chain(function.is_vararg.then(|| "...".into())).collect();
        let (site, charge) = (self.site(function.line, [None, None]), self.entry_charge(id));
        let body = self.substitute_prologue(id) + &charge + &self.block(&function.body);
        let code = format!("function({}){site}{} end", params.join(","), self.profiled_body(body));
        (self.function, self.line, self.may_repeat, self.return_label) = outer;
        format!("{code}{}", self.site(self.line, [None, None]))
    }
}

fn stored_function(statement: &Statement) -> Option<FunctionId> {
    let StatementKind::Assign { values, .. } = &statement.kind else { return None };
    let [value] = values.as_slice() else { return None };
    if let ExprKind::Function(id) = value.kind { Some(id) } else { None }
}

fn batch_variable(id: FunctionId) -> String {
    format!("{PREFIX}m{id}")
}

fn local_function(name: &str, code: &str) -> String {
    format!("local function {name}{}", code.trim_start_matches("function"))
}
