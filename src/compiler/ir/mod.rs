//! The intermediate representation: a tree of Lua, which the passes rewrite in place.
//!
//! It starts with PICO-8's operators and ends with LuaJIT's. A node that stands for a part of the
//! cart points to it, which gives its place and what the analyses know of it.

mod build;
mod make;
mod operands;
mod visit;

use std::borrow::Cow;

pub use build::build;
pub use operands::name_operands;
pub use visit::Visitor;

use crate::syntax::tree::{self, BinaryOp, FunctionId, LocalId, UnaryOp};

pub struct Unit<'a> {
    pub main: Function<'a>,
    /// See [`super::Compiled::counters`].
    pub counters: Vec<Vec<u32>>,
}

#[derive(Clone, Debug, Default)]
pub struct Function<'a> {
    /// `None` for one that a pass has made.
    pub id: Option<FunctionId>,
    pub params: Vec<Variable<'a>>,
    pub is_vararg: bool,
    pub body: Block<'a>,
}

pub type Block<'a> = Vec<Statement<'a>>;

#[derive(Clone, Copy, Debug)]
pub enum Variable<'a> {
    Local(LocalId),
    /// A temporary that holds the value of this expression. Errors name it as they would that.
    ValueOf(&'a tree::Expr),
    /// Any other temporary. The number tells apart those of one name that are in scope together.
    Temporary(&'static str, usize),
    /// The table of the closures and closure factories that are made once.
    Closures,
}

/// A variable that compiled code counts down, and shares with the prelude.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    /// The cycles left until the meter must be asked for more.
    Fuel,
    /// The same, for code that the native object core can stand in for.
    CoreFuel,
    /// The slots of the stack that may be used before it must be looked at.
    StackRoom,
}

#[derive(Clone, Copy, Debug)]
pub enum Label<'a> {
    Named(&'a [u8]),
    /// The end of a function that has become the body of a loop.
    EndOf(FunctionId),
}

#[derive(Clone, Debug)]
pub struct Statement<'a> {
    pub kind: StatementKind<'a>,
    /// Only the outermost node of what a statement becomes has it.
    pub source: Option<&'a tree::Statement>,
}

#[derive(Clone, Debug)]
pub enum StatementKind<'a> {
    Local {
        variables: Vec<Variable<'a>>,
        values: Vec<Expr<'a>>,
    },
    LocalFunction {
        variable: Variable<'a>,
        function: Function<'a>,
    },
    Assign {
        targets: Vec<Expr<'a>>,
        values: Vec<Expr<'a>>,
    },
    Call(Expr<'a>),
    Do(Block<'a>),
    /// Statements with no scope of their own.
    Sequence(Block<'a>),
    /// The body of this function, in place of a call to it.
    Inlined(FunctionId, Block<'a>),
    If {
        branches: Vec<(Expr<'a>, Block<'a>)>,
        otherwise: Block<'a>,
    },
    While {
        condition: Expr<'a>,
        body: Block<'a>,
    },
    Repeat {
        body: Block<'a>,
        condition: Expr<'a>,
    },
    NumericFor {
        variable: Variable<'a>,
        bounds: Vec<Expr<'a>>,
        body: Block<'a>,
    },
    GenericFor {
        variables: Vec<Variable<'a>>,
        values: Vec<Expr<'a>>,
        body: Block<'a>,
    },
    Return(Vec<Expr<'a>>),
    Break,
    Goto(Label<'a>),
    Label(Label<'a>),
    /// Subtracts from a counter. If it is checked, the prelude is called when it is below zero.
    Charge {
        counter: Counter,
        amount: i32,
        is_checked: bool,
    },
}

#[derive(Clone, Debug, Default)]
pub struct Expr<'a> {
    pub kind: ExprKind<'a>,
    /// The cart's expression that has the same value.
    pub source: Option<&'a tree::Expr>,
}

#[derive(Clone, Debug, Default)]
pub enum ExprKind<'a> {
    #[default]
    Nil,
    Boolean(bool),
    Number(f64),
    Text(&'a [u8]),
    Varargs,
    Variable(Variable<'a>),
    /// One of LuaJIT's globals, which are the cart's for as long as it leaves `_ENV` alone.
    Global(&'a [u8]),
    /// A value of the prelude's that never changes.
    Helper(Cow<'static, str>),
    Index(Box<Expr<'a>>, Box<Expr<'a>>),
    Call(Box<Expr<'a>>, Vec<Expr<'a>>),
    MethodCall(Box<Expr<'a>>, &'a [u8], Vec<Expr<'a>>),
    Function(Box<Function<'a>>),
    Table(Vec<Field<'a>>),
    /// The first value of a call or of `...`.
    First(Box<Expr<'a>>),
    /// PICO-8's operators. Only logic and comparisons, which are LuaJIT's too, outlast the passes.
    Unary(UnaryOp, Box<Expr<'a>>),
    Binary(BinaryOp, Box<Expr<'a>>, Box<Expr<'a>>),
    /// LuaJIT's operators, by their spelling.
    NativeUnary(&'static str, Box<Expr<'a>>),
    NativeBinary(&'static str, Box<Expr<'a>>, Box<Expr<'a>>),
}

#[derive(Clone, Debug)]
pub struct Field<'a> {
    /// `None` for a list item.
    pub key: Option<Expr<'a>>,
    pub value: Expr<'a>,
}

impl<'a> Expr<'a> {
    /// Whether this can give any number of values.
    pub fn is_multiple(&self) -> bool {
        matches!(self.kind, ExprKind::Call(..) | ExprKind::MethodCall(..) | ExprKind::Varargs)
    }

    pub fn is_literal(&self) -> bool {
        use ExprKind::*;
        matches!(self.kind, Nil | Boolean(_) | Number(_) | Text(_))
    }

    pub fn local(&self) -> Option<LocalId> {
        if let ExprKind::Variable(variable) = self.kind { variable.local() } else { None }
    }

    /// Leaves `nil` with the same source.
    pub fn take(&mut self) -> Self {
        Self { kind: std::mem::take(&mut self.kind), source: self.source }
    }
}

impl Variable<'_> {
    pub fn local(self) -> Option<LocalId> {
        if let Self::Local(local) = self { Some(local) } else { None }
    }
}

impl<'a> Statement<'a> {
    /// Leaves an empty statement with the same source.
    pub fn take(&mut self) -> Self {
        std::mem::replace(&mut self.kind, StatementKind::Sequence(Vec::new())).into()
    }
}
