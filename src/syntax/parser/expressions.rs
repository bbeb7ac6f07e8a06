//! The grammar of expressions.

use super::{Parsed, Parser};
use crate::syntax::lexer::{Token, TokenKind};
use crate::syntax::tree::{
    Arithmetic, BinaryOp, Comparison, Expr, ExprKind, Field, Function, FunctionId, Origin, UnaryOp,
};

const UNARY_PRECEDENCE: u8 = 12;

/// The operator with this spelling, and its precedence.
pub(super) fn binary_op(word: &str) -> Option<(BinaryOp, u8)> {
    let compare = |comparison| (BinaryOp::Compare(comparison), 3);
    let arithmetic = |op: Arithmetic| (BinaryOp::Arithmetic(op), op.precedence());
    Some(match word {
        "" | "," | ")" | "end" => return None,
        "or" => (BinaryOp::Or, 1),
        "and" => (BinaryOp::And, 2),
        "==" => compare(Comparison::Equal),
        "~=" | "!=" => compare(Comparison::NotEqual),
        "<" => compare(Comparison::Less),
        "<=" => compare(Comparison::LessOrEqual),
        ">" => compare(Comparison::Greater),
        ">=" => compare(Comparison::GreaterOrEqual),
        ".." => (BinaryOp::Concat, 9),
        "~" => arithmetic(Arithmetic::BitXor),
        _ => arithmetic(Arithmetic::ALL.into_iter().find(|op| op.spelling() == word)?),
    })
}

fn unary_op(word: &str) -> Option<UnaryOp> {
    Some(match word {
        "-" => UnaryOp::Negate,
        "not" => UnaryOp::Not,
        "#" => UnaryOp::Length,
        "~" => UnaryOp::BitNot,
        "@" => UnaryOp::Peek,
        "%" => UnaryOp::Peek2,
        "$" => UnaryOp::Peek4,
        _ => return None,
    })
}

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Parsed<Expr> {
        self.binding_above(0)
    }

    pub(super) fn expressions(&mut self) -> Parsed<Vec<Expr>> {
        let mut list = vec![self.expression()?];
        while !self.short_form_ended() && self.accept(",") {
            list.push(self.expression()?);
        }
        Ok(list)
    }

    fn operand(&mut self, limit: u8) -> Parsed<Box<Expr>> {
        self.nested(self.in_short_form, |parser| parser.binding_above(limit)).map(Box::new)
    }

    /// An expression whose operators all bind tighter than `limit`.
    fn binding_above(&mut self, limit: u8) -> Parsed<Expr> {
        let mut left = match unary_op(self.word()) {
            Some(op) => {
                let token = self.advance();
                let operand = self.operand(UNARY_PRECEDENCE)?;
                let kind = match (op, &operand.kind) {
                    (UnaryOp::Negate, ExprKind::Number(number)) => ExprKind::Number(-*number),
                    _ => ExprKind::Unary(op, operand),
                };
                self.node(token, kind)?
            }
            None => self.simple()?,
        };
        while let Some((op, precedence)) = binary_op(self.word()).filter(|found| found.1 > limit) {
            let token = self.advance();
            let groups_right =
                matches!(op, BinaryOp::Concat | BinaryOp::Arithmetic(Arithmetic::Power));
            let right = self.operand(precedence - u8::from(groups_right))?;
            left = self.node(token, ExprKind::Binary(op, Box::new(left), right))?;
        }
        Ok(left)
    }

    fn simple(&mut self) -> Parsed<Expr> {
        let token = self.peek();
        let kind = match token.kind {
            TokenKind::Number(number) => {
                if self.source.get(token.end) == Some(&b'.') {
                    self.tolerate(token, "a number that touches '..'");
                }
                ExprKind::Number(number)
            }
            TokenKind::Text(text) => ExprKind::Text(text),
            TokenKind::Word("nil") => ExprKind::Nil,
            TokenKind::Word("true") => ExprKind::Boolean(true),
            TokenKind::Word("false") => ExprKind::Boolean(false),
            TokenKind::Word("...") if self.program.functions[self.current_function()].is_vararg => {
                ExprKind::Varargs
            }
            TokenKind::Word("...") => {
                return self.error("cannot use '...' outside a vararg function");
            }
            TokenKind::Word("{") => return self.table(),
            TokenKind::Word("?") => return self.short_print(),
            TokenKind::Word("function") => {
                self.advance();
                let function = self.function_body(token, None, false)?;
                return self.node(token, ExprKind::Function(function));
            }
            _ => return self.suffixed("an expression"),
        };
        self.advance();
        self.node(token, kind)
    }

    /// `?` calls whichever `print` is in scope, with the rest of the line.
    pub(super) fn short_print(&mut self) -> Parsed<Expr> {
        let token = self.advance();
        let print = self.program.symbols.intern(b"print");
        let callee = Box::new(self.variable(print, token)?);
        let args = self.nested(true, Self::optional_expressions)?;
        if !self.at_line_end() {
            self.tolerate(self.peek(), "code after '?' on its line");
        }
        self.node(token, ExprKind::Call { callee, args })
    }

    pub(super) fn optional_expressions(&mut self) -> Parsed<Vec<Expr>> {
        if self.block_ended() || self.word() == ";" { Ok(Vec::new()) } else { self.expressions() }
    }

    /// A name or a bracketed expression, with any fields and calls after it.
    pub(super) fn suffixed(&mut self, wanted: &str) -> Parsed<Expr> {
        let mut expr = self.primary(wanted)?;
        loop {
            let token = self.peek();
            let kind = match token.kind {
                TokenKind::Word(".") => {
                    self.advance();
                    ExprKind::Index { table: Box::new(expr), key: Box::new(self.field_name()?) }
                }
                TokenKind::Word("[") => {
                    ExprKind::Index { table: Box::new(expr), key: Box::new(self.bracketed("]")?) }
                }
                TokenKind::Word(":") => {
                    self.advance();
                    let name = self.name()?;
                    ExprKind::MethodCall { object: Box::new(expr), name, args: self.arguments()? }
                }
                TokenKind::Word("(") if self.short_form_ended() => return Ok(expr),
                TokenKind::Word("(" | "{") | TokenKind::Text(_) => {
                    ExprKind::Call { callee: Box::new(expr), args: self.arguments()? }
                }
                _ => return Ok(expr),
            };
            expr = self.node(token, kind)?;
        }
    }

    fn primary(&mut self, wanted: &str) -> Parsed<Expr> {
        let token = self.peek();
        match token.kind {
            TokenKind::Name(name) => {
                self.advance();
                self.variable(name, token)
            }
            TokenKind::Word("(") => {
                let inner = self.bracketed(")")?;
                if !inner.is_multiple() {
                    return Ok(inner);
                }
                self.node(token, ExprKind::First(Box::new(inner)))
            }
            _ => self.unexpected(wanted),
        }
    }

    fn bracketed(&mut self, closer: &str) -> Parsed<Expr> {
        let opener = self.advance();
        let inner = self.nested(false, Self::expression)?;
        self.close(closer, opener)?;
        Ok(inner)
    }

    pub(super) fn field_name(&mut self) -> Parsed<Expr> {
        let token = self.peek();
        let name = self.name()?;
        self.node(token, ExprKind::Text(name))
    }

    fn arguments(&mut self) -> Parsed<Vec<Expr>> {
        let opener = self.peek();
        if matches!(opener.kind, TokenKind::Word("{") | TokenKind::Text(_)) {
            return Ok(vec![self.simple()?]);
        }
        self.expect("(")?;
        let args =
            if self.word() == ")" { Vec::new() } else { self.nested(false, Self::expressions)? };
        self.close(")", opener)?;
        Ok(args)
    }

    fn table(&mut self) -> Parsed<Expr> {
        let opener = self.advance();
        let mut fields = Vec::new();
        while self.word() != "}" && self.peek().kind != TokenKind::End {
            fields.push(self.nested(false, Self::field)?);
            if !self.accept(",") && !self.accept(";") {
                break;
            }
        }
        self.close("}", opener)?;
        self.node(opener, ExprKind::Table(fields))
    }

    fn field(&mut self) -> Parsed<Field> {
        let key = match self.peek().kind {
            TokenKind::Word("[") => self.bracketed("]")?,
            TokenKind::Name(_) if self.tokens[self.at + 1].kind == TokenKind::Word("=") => {
                self.field_name()?
            }
            _ => return Ok(Field { key: None, value: self.expression()? }),
        };
        self.expect("=")?;
        let value = self.expression()?;
        if let ExprKind::Text(name) = key.kind {
            self.name_function(&value, self.program.symbols.text(name).to_vec());
        }
        Ok(Field { key: Some(key), value })
    }

    /// An anonymous function takes the name of what it is stored in.
    pub(super) fn name_function(&mut self, value: &Expr, name: Vec<u8>) {
        if let ExprKind::Function(function) = value.kind {
            self.program.functions[function].name = Some(name);
        }
    }

    /// From the parameters to `end`.
    pub(super) fn function_body(
        &mut self,
        keyword: Token,
        name: Option<Vec<u8>>,
        is_method: bool,
    ) -> Parsed<FunctionId> {
        let mut names = Vec::from_iter(
            is_method.then(|| (self.program.symbols.intern(b"self"), keyword.span())),
        );
        let mut is_vararg = false;
        self.expect("(")?;
        let mut more = self.word() != ")";
        while more {
            is_vararg = self.accept("...");
            if !is_vararg {
                names.push(self.new_name()?);
            }
            more = !is_vararg && self.accept(",");
        }
        self.expect(")")?;
        let function = Function { name, line: keyword.line, is_vararg, ..Function::default() };
        let id = self.open_function(function);
        let mut body = self.open_block();
        self.program.functions[id].params = self.declare_all(&names, Origin::Bound)?;
        self.nested(false, |parser| parser.statements(&mut body))?;
        self.close_function(body);
        self.close("end", keyword)?;
        self.program.functions[id].span = self.span_from(keyword);
        Ok(id)
    }
}
