//! Shorthands for the nodes that passes make.

use std::borrow::Cow;

use super::{Block, Expr, ExprKind, Function, Statement, StatementKind, Variable};
use crate::syntax::tree::{self, BinaryOp, Comparison};

impl<'a> From<ExprKind<'a>> for Expr<'a> {
    fn from(kind: ExprKind<'a>) -> Self {
        Self { kind, source: None }
    }
}

impl<'a> From<Variable<'a>> for Expr<'a> {
    fn from(variable: Variable<'a>) -> Self {
        let source = if let Variable::ValueOf(source) = variable { Some(source) } else { None };
        Self { kind: ExprKind::Variable(variable), source }
    }
}

impl From<f64> for Expr<'_> {
    fn from(number: f64) -> Self {
        ExprKind::Number(number).into()
    }
}

impl<'a> From<Function<'a>> for Expr<'a> {
    fn from(function: Function<'a>) -> Self {
        ExprKind::Function(Box::new(function)).into()
    }
}

impl<'a> From<StatementKind<'a>> for Statement<'a> {
    fn from(kind: StatementKind<'a>) -> Self {
        Self { kind, source: None }
    }
}

impl<'a> Expr<'a> {
    pub fn count(count: usize) -> Self {
        (count as f64).into()
    }

    pub fn text(text: &'a [u8]) -> Self {
        ExprKind::Text(text).into()
    }

    pub fn helper(name: impl Into<Cow<'static, str>>) -> Self {
        ExprKind::Helper(name.into()).into()
    }

    /// A call to a helper, with all its results.
    pub fn help(name: impl Into<Cow<'static, str>>, args: impl Into<Vec<Self>>) -> Self {
        Self::helper(name).call(args)
    }

    /// Gives this value to a helper that returns one in its place. It is never a tail call, which
    /// would hide the cart's line from an error.
    pub fn through(self, helper: impl Into<Cow<'static, str>>) -> Self {
        let source = self.source;
        Self::help(helper, [self.first()]).standing_for(source).first()
    }

    pub fn call(self, args: impl Into<Vec<Self>>) -> Self {
        ExprKind::Call(Box::new(self), args.into()).into()
    }

    pub fn index(self, key: impl Into<Self>) -> Self {
        ExprKind::Index(Box::new(self), Box::new(key.into())).into()
    }

    /// Exactly one value.
    pub fn first(self) -> Self {
        if !self.is_multiple() {
            return self;
        }
        Self { source: self.source, kind: ExprKind::First(Box::new(self)) }
    }

    pub fn native(self, op: &'static str, right: impl Into<Self>) -> Self {
        ExprKind::NativeBinary(op, Box::new(self), Box::new(right.into())).into()
    }

    pub fn native_unary(self, op: &'static str) -> Self {
        ExprKind::NativeUnary(op, Box::new(self)).into()
    }

    pub fn binary(self, op: BinaryOp, right: impl Into<Self>) -> Self {
        ExprKind::Binary(op, Box::new(self), Box::new(right.into())).into()
    }

    pub fn compare(self, comparison: Comparison, right: impl Into<Self>) -> Self {
        self.binary(BinaryOp::Compare(comparison), right)
    }

    pub fn equals_nil(self) -> Self {
        self.compare(Comparison::Equal, ExprKind::Nil)
    }

    pub fn standing_for(self, source: Option<&'a tree::Expr>) -> Self {
        Self { source, ..self }
    }
}

impl<'a> Statement<'a> {
    pub fn local(
        variables: impl Into<Vec<Variable<'a>>>,
        values: impl Into<Vec<Expr<'a>>>,
    ) -> Self {
        StatementKind::Local { variables: variables.into(), values: values.into() }.into()
    }

    pub fn assign(target: impl Into<Expr<'a>>, value: Expr<'a>) -> Self {
        StatementKind::Assign { targets: vec![target.into()], values: vec![value] }.into()
    }

    pub fn help(name: impl Into<Cow<'static, str>>, args: impl Into<Vec<Expr<'a>>>) -> Self {
        StatementKind::Call(Expr::help(name, args)).into()
    }

    pub fn when(condition: Expr<'a>, body: impl Into<Block<'a>>) -> Self {
        StatementKind::If { branches: vec![(condition, body.into())], otherwise: Vec::new() }.into()
    }

    pub fn returning(values: impl Into<Vec<Expr<'a>>>) -> Self {
        StatementKind::Return(values.into()).into()
    }

    /// Puts other statements after this one, in its scope.
    pub fn follow_with(&mut self, later: impl IntoIterator<Item = Self>) {
        let mut later = later.into_iter().peekable();
        if later.peek().is_some() {
            self.kind = StatementKind::Sequence([self.take()].into_iter().chain(later).collect());
        }
    }
}

impl<'a> Function<'a> {
    pub fn new(params: impl Into<Vec<Variable<'a>>>, body: impl Into<Block<'a>>) -> Self {
        Self { id: None, params: params.into(), is_vararg: false, body: body.into() }
    }
}
