//! Which functions look recursive. They watch the stack, and let it grow past LuaJIT's limit.
//!
//! A function leads to those that it makes, and to those that are stored under a name that it
//! mentions. One with no name that calls what has no name may call itself. Recursion by any other
//! way still works, to the depth that LuaJIT allows.

use crate::syntax::symbols::Symbol;
use crate::syntax::tree::{Expr, ExprKind, MAIN, Origin, Program, Statement, StatementKind};

pub fn find(program: &Program) -> Vec<bool> {
    // A node for each function, and then one for each name.
    let count = program.functions.len();
    let mut graph = Graph { program, edges: vec![Vec::new(); count + program.symbols.count()] };
    for (id, function) in program.functions.iter().enumerate() {
        function.body.walk(&mut |statement| graph.statement(id, statement));
    }
    let mut is_in_cycle = cycles(&graph.edges);
    is_in_cycle.truncate(count);
    is_in_cycle
}

struct Graph<'a> {
    program: &'a Program,
    edges: Vec<Vec<usize>>,
}

impl Graph<'_> {
    fn name(&self, expr: &Expr) -> Option<Symbol> {
        match &expr.kind {
            ExprKind::Local(local) => Some(self.program.locals[*local].name),
            ExprKind::Global { name, .. } | ExprKind::MethodCall { name, .. } => Some(*name),
            ExprKind::Index { key, .. } => key.text(),
            _ => None,
        }
    }

    fn node(&self, name: Symbol) -> usize {
        self.program.functions.len() + name.0
    }

    fn define(&mut self, name: Option<Symbol>, value: &Expr) {
        if let (Some(name), ExprKind::Function(function)) = (name, &value.kind) {
            let node = self.node(name);
            self.edges[node].push(*function);
        }
    }

    fn statement(&mut self, function: usize, statement: &Statement) {
        let local_name = |local: usize| self.program.locals[local].name;
        match &statement.kind {
            StatementKind::LocalFunction { name, function } => {
                let node = self.node(local_name(*name));
                self.edges[node].push(*function);
            }
            StatementKind::Local { names, values } => {
                let names: Vec<Symbol> = names.iter().copied().map(local_name).collect();
                names.into_iter().zip(values).for_each(|(name, one)| self.define(Some(name), one));
            }
            StatementKind::Assign { targets, values } => {
                targets.iter().zip(values).for_each(|(to, one)| self.define(self.name(to), one));
            }
            _ => {}
        }
        statement.each_expr(&mut |expr| expr.walk(&mut |expr| self.expression(function, expr)));
    }

    fn expression(&mut self, function: usize, expr: &Expr) {
        let (callee, args) = match &expr.kind {
            ExprKind::Call { callee, args } => (&**callee, args),
            ExprKind::MethodCall { args, .. } => (expr, args),
            ExprKind::Table(fields) => {
                for field in fields {
                    self.define(field.key.as_ref().and_then(Expr::text), &field.value);
                }
                return;
            }
            _ => return,
        };
        // What is passed to a call may be called back.
        let callbacks = args.iter().filter(|arg| !arg.is_multiple());
        for called in callbacks.chain([callee]) {
            let target = match called.kind {
                ExprKind::Function(inner) => Some(inner),
                _ => self.name(called).map(|name| self.node(name)),
            };
            self.edges[function].extend(target);
        }
        let own_name = self.program.functions[function].name.as_deref();
        if self.name(callee).is_none() && own_name.is_none_or(|name| name.ends_with(b"]")) {
            self.edges[function].extend((function != MAIN).then_some(function));
        }
        // As in `f(f, n-1)`.
        let is_param = |local: &usize| self.program.locals[*local].origin == Origin::Bound;
        if let Some(param) = callee.local().filter(is_param)
            && args.iter().any(|arg| arg.local() == Some(param))
        {
            self.edges[function].push(function);
        }
    }
}

/// Whether each node lies on a cycle, or on a path between two.
fn cycles(edges: &[Vec<usize>]) -> Vec<bool> {
    let mut reversed = vec![Vec::new(); edges.len()];
    for (from, targets) in edges.iter().enumerate() {
        targets.iter().for_each(|&to| reversed[to].push(from));
    }
    let (after, before) = (reached_from_cycles(edges), reached_from_cycles(&reversed));
    after.into_iter().zip(before).map(|(after, before)| after && before).collect()
}

/// The nodes that a topological sort cannot take.
fn reached_from_cycles(edges: &[Vec<usize>]) -> Vec<bool> {
    let mut incoming = vec![0; edges.len()];
    edges.iter().flatten().for_each(|&to| incoming[to] += 1);
    let mut ready: Vec<usize> = (0..edges.len()).filter(|&node| incoming[node] == 0).collect();
    while let Some(node) = ready.pop() {
        for &to in &edges[node] {
            incoming[to] -= 1;
            ready.extend((incoming[to] == 0).then_some(to));
        }
    }
    incoming.into_iter().map(|count| count > 0).collect()
}
