//! Which function a call is likely to reach. It is only a guess: routines check it on every call.

use foldhash::HashMap;

use crate::syntax::symbols::Symbol;
use crate::syntax::tree::{
    Expr, ExprKind, FunctionId, LocalId, MAIN, Origin, Program, ROOT_ENV, StatementKind,
};

/// A function that gives one table this many closures over it is taken for a constructor.
const FEWEST_METHODS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Home {
    Global(Symbol),
    Field(Symbol),
    TopLevel(LocalId),
}

#[derive(Default)]
pub struct Definitions {
    /// Each function that is stored there, after the function that stores it.
    by_home: HashMap<Home, Vec<(FunctionId, FunctionId)>>,
    /// By function: the closures that it stores in a table that they capture.
    methods: Vec<Vec<FunctionId>>,
}

/// The locals that a function captures, other than those that exist only once.
pub fn captures(program: &Program, function: FunctionId) -> impl Iterator<Item = LocalId> {
    let upvalues = program.functions[function].upvalues.iter().copied();
    upvalues.filter(|&local| {
        program.locals[local].origin != Origin::Outer && !program.is_top_level(local)
    })
}

impl Definitions {
    pub fn of(program: &Program) -> Self {
        let methods = vec![Vec::new(); program.functions.len()];
        let mut definitions = Self { methods, ..Self::default() };
        for (parent, function) in program.functions.iter().enumerate() {
            function.body.walk(&mut |statement| match &statement.kind {
                StatementKind::Assign { targets, values } => {
                    for (target, value) in targets.iter().zip(values) {
                        definitions.assignment(program, parent, target, value);
                    }
                }
                StatementKind::Local { names, values } => {
                    for (&name, value) in names.iter().zip(values) {
                        definitions.value(parent, Home::TopLevel(name), value);
                    }
                }
                StatementKind::LocalFunction { name, function } => {
                    let known = definitions.by_home.entry(Home::TopLevel(*name));
                    known.or_default().push((parent, *function));
                }
                _ => {}
            });
        }
        definitions
    }

    fn assignment(&mut self, program: &Program, parent: FunctionId, target: &Expr, value: &Expr) {
        let (home, owner) = match &target.kind {
            ExprKind::Local(local) => (Home::TopLevel(*local), None),
            ExprKind::Global { name, env: ROOT_ENV } => (Home::Global(*name), None),
            ExprKind::Global { name, env } => (Home::Field(*name), Some(*env)),
            ExprKind::Index { table, key } => match key.text() {
                Some(name) => (Home::Field(name), table.local()),
                None => return,
            },
            _ => return,
        };
        if let ExprKind::Function(function) = value.kind
            && captures(program, function).any(|local| Some(local) == owner)
        {
            self.methods[parent].push(function);
        }
        self.value(parent, home, value);
    }

    fn value(&mut self, parent: FunctionId, home: Home, value: &Expr) {
        match &value.kind {
            ExprKind::Function(function) => {
                self.by_home.entry(home).or_default().push((parent, *function));
            }
            ExprKind::Table(fields) => {
                for field in fields {
                    if let Some(name) = field.key.as_ref().and_then(Expr::text) {
                        self.value(parent, Home::Field(name), &field.value);
                    }
                }
            }
            _ => {}
        }
    }

    /// A constructor's method comes before one that replaces it here and there, and what the
    /// top-level code defines last comes before what a function may define later.
    pub fn guess(&self, home: Home) -> Option<FunctionId> {
        let rank = |&&(parent, function): &&(FunctionId, FunctionId)| {
            let siblings = &self.methods[parent];
            let siblings = if siblings.contains(&function) { siblings.len() } else { 0 };
            (siblings, parent == MAIN, function)
        };
        self.by_home.get(&home)?.iter().max_by_key(rank).map(|&(_, function)| function)
    }

    /// Each constructor, with its methods.
    pub fn constructors(&self) -> impl Iterator<Item = (FunctionId, &[FunctionId])> {
        let all = self.methods.iter().map(Vec::as_slice).enumerate();
        all.filter(|(_, methods)| methods.len() >= FEWEST_METHODS)
    }
}
