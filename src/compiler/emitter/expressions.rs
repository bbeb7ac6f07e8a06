//! Writing expressions.

use super::{Emitter, names};
use crate::compiler::ir::{Expr, ExprKind, Field};
use crate::compiler::source_map::{Operand, Site};
use crate::syntax::tree::{self, BinaryOp, Comparison, ROOT_ENV, UnaryOp};

/// How Lua's error messages name the value of an expression.
pub fn operand(source: &tree::Expr) -> Option<Operand> {
    let (kind, name) = match &source.kind {
        tree::ExprKind::Local(_) => ("local", source.span),
        tree::ExprKind::Global { env: ROOT_ENV, .. } => ("global", source.span),
        tree::ExprKind::Global { .. } => ("field", source.span),
        tree::ExprKind::Index { key, .. } if key.text().is_some() => ("field", key.span),
        _ => return None,
    };
    Some(Operand { kind, name })
}

/// The operator's spelling and its operands.
fn binary<'e, 'a>(expr: &'e Expr<'a>) -> Option<(&'static str, &'e Expr<'a>, &'e Expr<'a>)> {
    let (op, left, right) = match &expr.kind {
        ExprKind::NativeBinary(op, left, right) => return Some((op, left, right)),
        ExprKind::Binary(op, left, right) => (op, left, right),
        _ => return None,
    };
    let spelling = match op {
        BinaryOp::Or => " or ",
        BinaryOp::And => " and ",
        BinaryOp::Compare(Comparison::Equal) => "==",
        BinaryOp::Compare(Comparison::NotEqual) => "~=",
        BinaryOp::Compare(Comparison::Less) => "<",
        BinaryOp::Compare(Comparison::LessOrEqual) => "<=",
        BinaryOp::Compare(Comparison::Greater) => ">",
        BinaryOp::Compare(Comparison::GreaterOrEqual) => ">=",
        BinaryOp::Concat => " .. ",
        BinaryOp::Arithmetic(op) => op.spelling(),
    };
    Some((spelling, left, right))
}

fn unary_spelling(op: UnaryOp) -> &'static str {
    match op {
        UnaryOp::Negate => "-",
        UnaryOp::Not => "not ",
        UnaryOp::Length => "#",
        UnaryOp::BitNot => "~",
        UnaryOp::Peek => "@",
        UnaryOp::Peek2 => "%",
        UnaryOp::Peek4 => "$",
    }
}

/// Whether LuaJIT reads a chain of these two from left to right.
fn chains(inner: &str, outer: &str) -> bool {
    matches!((inner, outer), ("+" | "-", "+" | "-") | (" and ", " and ") | (" or ", " or "))
}

impl<'e> Emitter<'e> {
    pub(super) fn list(&mut self, exprs: &'e [Expr]) {
        for (position, expr) in exprs.iter().enumerate() {
            self.put(if position > 0 { "," } else { "" });
            self.item(expr, position + 1 == exprs.len());
        }
    }

    fn item(&mut self, expr: &'e Expr, is_last: bool) {
        self.bracketed_if(is_last && matches!(expr.kind, ExprKind::First(_)), expr);
    }

    fn bracketed_if(&mut self, is_bracketed: bool, expr: &'e Expr) {
        self.put(if is_bracketed { "(" } else { "" });
        self.expr(expr);
        self.put(if is_bracketed { ")" } else { "" });
    }

    /// What is indexed or called.
    fn prefix(&mut self, expr: &'e Expr) {
        use ExprKind::*;
        match &expr.kind {
            First(inner) => self.prefix(inner),
            Variable(_) | Global(_) | Helper(_) | Index(..) | Call(..) | MethodCall(..) => {
                self.expr(expr);
            }
            _ => self.bracketed_if(true, expr),
        }
    }

    fn term(&mut self, expr: &'e Expr) {
        let is_compound = match expr.kind {
            ExprKind::First(ref inner) => return self.term(inner),
            ExprKind::Number(number) => number.is_sign_negative(),
            ExprKind::Unary(..) | ExprKind::NativeUnary(..) => true,
            _ => binary(expr).is_some(),
        };
        self.bracketed_if(is_compound, expr);
    }

    pub(super) fn expr(&mut self, expr: &'e Expr) {
        if let Some(source) = expr.source {
            let can_suspend = self.site.can_suspend || self.flow.may_call(source);
            if (source.line, can_suspend) != (self.site.line, self.site.can_suspend) {
                self.move_to(Site { can_suspend, ..self.site_at(source.line, source.span) });
            }
        }
        match &expr.kind {
            ExprKind::Nil => self.put("nil"),
            ExprKind::Boolean(flag) => self.put(if *flag { "true" } else { "false" }),
            ExprKind::Number(number) => self.put_formatted(format_args!("{number}")),
            ExprKind::Text(text) => self.quoted(text),
            ExprKind::Varargs => self.put(" ... "),
            ExprKind::Variable(variable) => self.variable(*variable),
            ExprKind::Global(name) => self.code.extend(*name),
            ExprKind::Helper(name) => self.helper(name),
            ExprKind::Index(table, key) => {
                self.prefix(table);
                self.key(key, ".");
            }
            ExprKind::Call(callee, args) => {
                self.prefix(callee);
                let named = |position: usize| operand(args.get(position)?.source?);
                let is_helper = matches!(callee.kind, ExprKind::Helper(_));
                self.arguments(expr, args, if is_helper { [0, 1].map(named) } else { [None; 2] });
            }
            ExprKind::MethodCall(object, name, args) => {
                self.prefix(object);
                self.put(":");
                self.code.extend(*name);
                self.arguments(expr, args, [None; 2]);
            }
            ExprKind::Function(function) => self.function(function),
            ExprKind::Table(fields) => self.table(fields),
            ExprKind::First(inner) => self.expr(inner),
            ExprKind::Unary(op, operand) => {
                self.put(unary_spelling(*op));
                self.term(operand);
            }
            ExprKind::NativeUnary(op, operand) => {
                self.put(op);
                self.term(operand);
            }
            ExprKind::Binary(..) | ExprKind::NativeBinary(..) => self.chain(expr),
        }
    }

    /// A chain of like operators gets no inner brackets, since LuaJIT limits their depth.
    fn chain(&mut self, expr: &'e Expr) {
        let Some((op, left, right)) = binary(expr) else { return };
        let inner = |operand| binary(operand).map_or("", |(inner, ..)| inner);
        if chains(inner(left), op) {
            self.expr(left)
        } else {
            self.term(left)
        }
        self.put(op);
        if op == " .. " && inner(right) == op { self.expr(right) } else { self.term(right) }
    }

    /// LuaJIT puts a call on the line of its opening bracket.
    fn arguments(&mut self, call: &Expr, args: &'e [Expr], operands: [Option<Operand>; 2]) {
        let site = call.source.map_or(self.site, |source| self.site_at(source.line, source.span));
        self.move_to(Site { can_suspend: true, operands, ..site });
        self.put("(");
        self.list(args);
        self.put(")");
    }

    fn table(&mut self, fields: &'e [Field]) {
        self.put("{");
        for (position, Field { key, value }) in fields.iter().enumerate() {
            self.put(if position > 0 { "," } else { "" });
            if let Some(key) = key {
                self.key(key, "");
                self.put("=");
            }
            self.item(value, key.is_none() && position + 1 == fields.len());
        }
        self.put("}");
    }

    fn key(&mut self, key: &'e Expr, before_name: &str) {
        match key.kind {
            ExprKind::Text(name) if names::is_plain(name) => {
                self.put(before_name);
                self.code.extend(name);
            }
            _ => {
                self.put("[");
                self.expr(key);
                self.put("]");
            }
        }
    }

    fn quoted(&mut self, text: &[u8]) {
        self.put("\"");
        for &byte in text {
            match byte {
                ..b' ' | b'"' | b'\\' => self.put_formatted(format_args!("\\{byte:03}")),
                _ => self.code.push(byte),
            }
        }
        self.put("\"");
    }
}
