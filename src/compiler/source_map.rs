//! The map from compiled code back to the cart. LuaJIT tells only lines, so each site has its own.

use foldhash::HashMap;

use crate::syntax::tree::{FunctionId, LocalId, Span};

#[derive(Debug, Default)]
pub struct SourceMap {
    /// By [`FunctionId`].
    pub functions: Vec<FunctionInfo>,
    /// By [`LocalId`].
    pub variables: Vec<VariableInfo>,
    /// One for each line of compiled code, from the second on.
    pub(super) sites: Vec<Site>,
    pub(super) scopes: Vec<Scope>,
    /// By the id of an expression that a temporary holds the value of.
    pub(super) temporaries: HashMap<usize, Operand>,
}

#[derive(Debug)]
pub struct FunctionInfo {
    /// As the source spells it.
    pub name: Option<Vec<u8>>,
    pub line: u32,
    /// The line of compiled code where it starts; 0 if it has become the body of a loop.
    pub compiled_line: u32,
}

#[derive(Debug)]
pub struct VariableInfo {
    pub name: Vec<u8>,
    /// The name, where it is declared.
    pub span: Span,
}

/// A place in the cart's code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Site {
    pub function: FunctionId,
    pub line: u32,
    pub span: Span,
    /// A call, a check of the meter or a metamethod may run here. Nowhere else can code wait.
    pub can_suspend: bool,
    /// For an operator that the prelude works out.
    pub operands: [Option<Operand>; 2],
    /// The last of the function's variables to have come into scope.
    pub(super) scope: Option<u32>,
    /// The site of the `foreach` whose loop this function has become the body of.
    pub(super) inlined_at: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Scope {
    pub variable: LocalId,
    pub outer: Option<u32>,
}

/// How an error message names a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Operand {
    /// `local`, `global` or `field`.
    pub kind: &'static str,
    pub name: Span,
}

impl SourceMap {
    /// The calls that are in progress at a line of compiled code, innermost first.
    pub fn sites_at(&self, compiled_line: usize) -> impl Iterator<Item = &Site> {
        let innermost = compiled_line.checked_sub(2).and_then(|index| self.sites.get(index));
        std::iter::successors(innermost, |site| self.sites.get(site.inlined_at? as usize))
    }

    /// The function's own variables that are in scope at the site, the latest first.
    pub fn variables_at(&self, site: &Site) -> impl Iterator<Item = &VariableInfo> {
        let scope = |index: Option<u32>| self.scopes.get(index? as usize);
        let scopes = std::iter::successors(scope(site.scope), move |inner| scope(inner.outer));
        scopes.map(|scope| &self.variables[scope.variable])
    }

    pub fn temporary(&self, expression: usize) -> Option<Operand> {
        self.temporaries.get(&expression).copied()
    }
}
