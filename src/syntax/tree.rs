//! The syntax tree. Every name in it is already resolved to its variable.

use super::symbols::{Symbol, Symbols};
use crate::fixed::Fixed;

/// An index into [`Program::functions`].
pub type FunctionId = usize;
/// An index into [`Program::locals`].
pub type LocalId = usize;
pub type BlockId = usize;

/// The function that holds the top-level code.
pub const MAIN: FunctionId = 0;
/// The `_ENV` that holds the cart's globals.
pub const ROOT_ENV: LocalId = 0;

#[derive(Debug, Default)]
pub struct Program {
    pub functions: Vec<Function>,
    pub locals: Vec<Local>,
    pub symbols: Symbols,
    /// Every [`Expr::id`] is below this.
    pub expression_count: usize,
    /// Every [`Statement::id`] is below this.
    pub statement_count: usize,
    /// As PICO-8 counts them against its limit.
    pub token_count: usize,
}

/// Byte offsets in the code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

#[derive(Debug, Default)]
pub struct Function {
    /// As the source spells it, for tracebacks and profiles.
    pub name: Option<Vec<u8>>,
    pub line: u32,
    pub span: Span,
    pub params: Vec<LocalId>,
    pub is_vararg: bool,
    pub body: Block,
    /// The variables from outside that this function, or one inside it, uses.
    pub upvalues: Vec<LocalId>,
}

#[derive(Debug)]
pub struct Local {
    pub name: Symbol,
    /// The name, where it is declared.
    pub span: Span,
    /// The function that declares it.
    pub function: FunctionId,
    pub origin: Origin,
    /// Assigned to after its declaration.
    pub is_assigned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Declared around the code: `_ENV`, some API functions, and what a script sees of its cart.
    Outer,
    /// A parameter or a loop's variable.
    Bound,
    /// Declared by a `local` statement.
    Declared { block: BlockId },
}

#[derive(Debug, Default)]
pub struct Block {
    pub id: BlockId,
    pub statements: Vec<Statement>,
}

#[derive(Debug)]
pub struct Statement {
    pub id: usize,
    pub line: u32,
    pub span: Span,
    pub kind: StatementKind,
}

#[derive(Debug)]
pub enum StatementKind {
    Local {
        names: Vec<LocalId>,
        values: Vec<Expr>,
    },
    LocalFunction {
        name: LocalId,
        function: FunctionId,
    },
    /// Also `function name() end`.
    Assign {
        targets: Vec<Expr>,
        values: Vec<Expr>,
    },
    /// `target += value`, held as the expression `target + value`.
    Compound(Expr),
    Call(Expr),
    Do(Block),
    If {
        branches: Vec<(Expr, Block)>,
        otherwise: Option<Block>,
    },
    While {
        condition: Expr,
        body: Block,
    },
    Repeat {
        body: Block,
        condition: Expr,
    },
    NumericFor {
        variable: LocalId,
        bounds: Vec<Expr>,
        body: Block,
    },
    GenericFor {
        variables: Vec<LocalId>,
        values: Vec<Expr>,
        body: Block,
    },
    Return(Vec<Expr>),
    Break,
    Goto(Symbol),
    Label(Symbol),
    /// The game loop that PICO-8 puts after a cart's code. The function returns the current
    /// `_init`, `_update60`, `_update` and `_draw`.
    GameLoop(FunctionId),
}

#[derive(Debug)]
pub struct Expr {
    pub id: usize,
    /// Of its operator or bracket, where errors are reported.
    pub line: u32,
    pub span: Span,
    pub kind: ExprKind,
}

#[derive(Debug)]
pub enum ExprKind {
    Nil,
    Boolean(bool),
    Number(Fixed),
    Text(Symbol),
    Varargs,
    Local(LocalId),
    /// A field of the `_ENV` in scope.
    Global {
        name: Symbol,
        env: LocalId,
    },
    Index {
        table: Box<Expr>,
        key: Box<Expr>,
    },
    Call {
        callee: Box<Expr>,
        args: Vec<Expr>,
    },
    MethodCall {
        object: Box<Expr>,
        name: Symbol,
        args: Vec<Expr>,
    },
    Function(FunctionId),
    Table(Vec<Field>),
    Unary(UnaryOp, Box<Expr>),
    Binary(BinaryOp, Box<Expr>, Box<Expr>),
    /// Brackets that cut a call or `...` down to one value. Others leave no node.
    First(Box<Expr>),
}

#[derive(Debug)]
pub struct Field {
    /// None for a list item.
    pub key: Option<Expr>,
    pub value: Expr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOp {
    Negate,
    Not,
    Length,
    BitNot,
    Peek,
    Peek2,
    Peek4,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOp {
    Or,
    And,
    Compare(Comparison),
    Concat,
    Arithmetic(Arithmetic),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

pub use super::arithmetic::Arithmetic;

impl UnaryOp {
    /// The name of the operator's metamethod, without its underscores.
    pub fn event(self) -> &'static str {
        match self {
            Self::Negate => "unm",
            Self::Not | Self::BitNot => "not",
            Self::Length => "len",
            Self::Peek => "peek",
            Self::Peek2 => "peek2",
            Self::Peek4 => "peek4",
        }
    }
}

impl Program {
    pub fn local_name(&self, local: LocalId) -> &[u8] {
        self.symbols.text(self.locals[local].name)
    }

    /// The name of a variable, whether it is local or global.
    pub fn variable_name(&self, expr: &Expr) -> Option<&[u8]> {
        match expr.kind {
            ExprKind::Local(local) => Some(self.local_name(local)),
            ExprKind::Global { name, .. } => Some(self.symbols.text(name)),
            _ => None,
        }
    }

    /// Whether `expr` calls a variable of this name.
    pub fn is_call_to(&self, expr: &Expr, name: &str) -> bool {
        matches!(&expr.kind, ExprKind::Call { callee, .. }
            if self.variable_name(callee) == Some(name.as_bytes()))
    }

    /// The function that gives the game loop its callbacks. A script has none.
    pub fn game_loop(&self) -> Option<FunctionId> {
        match self.functions[MAIN].body.statements.last()?.kind {
            StatementKind::GameLoop(function) => Some(function),
            _ => None,
        }
    }

    /// Whether the variable is declared outside every function, loop and block.
    pub fn is_top_level(&self, local: LocalId) -> bool {
        let block = self.functions[MAIN].body.id;
        self.locals[local].origin == Origin::Declared { block }
    }
}

impl Function {
    pub fn has_goto(&self) -> bool {
        self.body.any(|statement| matches!(statement.kind, StatementKind::Goto(_)))
    }
}

impl Statement {
    /// The locals that it brings into its block's scope.
    pub fn declared(&self) -> &[LocalId] {
        match &self.kind {
            StatementKind::Local { names, .. } => names,
            StatementKind::LocalFunction { name, .. } => std::slice::from_ref(name),
            _ => &[],
        }
    }

    /// The variables and fields that it assigns to.
    pub fn targets(&self) -> &[Expr] {
        match &self.kind {
            StatementKind::Assign { targets, .. } => targets,
            StatementKind::Compound(Expr { kind: ExprKind::Binary(_, target, _), .. }) => {
                std::slice::from_ref(target)
            }
            _ => &[],
        }
    }

    pub fn is_loop(&self) -> bool {
        use StatementKind::*;
        matches!(self.kind, While { .. } | Repeat { .. } | NumericFor { .. } | GenericFor { .. })
    }

    pub fn is_game_loop(&self) -> bool {
        matches!(self.kind, StatementKind::GameLoop(_))
    }
}

impl Expr {
    pub fn text(&self) -> Option<Symbol> {
        if let ExprKind::Text(text) = self.kind { Some(text) } else { None }
    }

    pub fn local(&self) -> Option<LocalId> {
        if let ExprKind::Local(local) = self.kind { Some(local) } else { None }
    }

    /// Whether this is a call or `...`, which can give any number of values.
    pub fn is_multiple(&self) -> bool {
        matches!(self.kind, ExprKind::Call { .. } | ExprKind::MethodCall { .. } | ExprKind::Varargs)
    }
}
