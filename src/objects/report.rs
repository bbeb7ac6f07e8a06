//! What became of each function of an object engine, for `cairn8 info`.

use std::collections::BTreeSet;

use super::normal::Refusal;
use super::normal::definitions::{Definitions, Home};
use crate::syntax::tree::{ExprKind, FunctionId, Program, ROOT_ENV};

pub struct Finding {
    pub function: FunctionId,
    pub verdict: Verdict,
}

pub enum Verdict {
    Native,
    /// Native, except where it finds one of certain tiles.
    Screened,
    /// The native functions that call it do its work themselves.
    Included,
    /// It makes the objects, whose methods have verdicts of their own.
    Constructor,
    /// Its stepping loop is native, and the rest is not.
    Partly(Refusal),
    Lua(Refusal),
}

/// How the recogniser got on with one function.
#[derive(Default)]
pub struct Attempt {
    pub refusal: Option<Refusal>,
    pub has_native_loop: bool,
    pub has_listed_tiles: bool,
    /// The functions that its routines include.
    pub callees: Vec<FunctionId>,
}

/// Covers what is native, the constructors of such objects, their methods, and what those call.
pub fn findings(
    program: &Program,
    definitions: &Definitions,
    attempts: &[Attempt],
) -> Vec<Finding> {
    let is_native =
        |&id: &FunctionId| attempts[id].refusal.is_none() || attempts[id].has_native_loop;
    let included: BTreeSet<_> = attempts.iter().flat_map(|attempt| &attempt.callees).collect();
    let mut listed: BTreeSet<FunctionId> = (1..attempts.len()).filter(is_native).collect();
    listed.extend(included.iter().copied());
    let mut constructors = Vec::new();
    for (constructor, methods) in definitions.constructors() {
        constructors.push(constructor);
        listed.insert(constructor);
        listed.extend(methods);
        for &method in methods {
            program.functions[method].body.any_expr(|expr| {
                if let ExprKind::Global { name, env: ROOT_ENV } = expr.kind {
                    listed.extend(definitions.guess(Home::Global(name)));
                }
                false
            });
            let culprit = attempts[method].refusal.as_ref().and_then(|refusal| refusal.place);
            listed.extend(culprit.map(|(function, _)| function));
        }
    }
    let finding = |function: FunctionId| {
        let verdict = match attempts[function].refusal.clone() {
            None if attempts[function].has_listed_tiles => Verdict::Screened,
            None => Verdict::Native,
            Some(refusal) if attempts[function].has_native_loop => Verdict::Partly(refusal),
            _ if included.contains(&function) => Verdict::Included,
            _ if constructors.contains(&function) => Verdict::Constructor,
            Some(refusal) => Verdict::Lua(refusal),
        };
        Finding { function, verdict }
    };
    listed.into_iter().map(finding).collect()
}
