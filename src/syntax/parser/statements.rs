//! The grammar of statements, with PICO-8's short forms.

use super::expressions::binary_op;
use super::{Name, Parsed, Parser};
use crate::syntax::lexer::{Token, TokenKind};
use crate::syntax::tree::{Block, Expr, ExprKind, LocalId, Origin, StatementKind};

/// More than PICO-8's tokens allow. LuaJIT's time grows with the square of their number.
const MAX_BRANCHES: usize = 4000;

impl Parser<'_> {
    pub(super) fn block_ended(&self) -> bool {
        self.peek().kind == TokenKind::End
            || matches!(self.word(), "end" | "else" | "elseif" | "until")
            || self.short_form_ended()
    }

    pub(super) fn statements(&mut self, block: &mut Block) -> Parsed<()> {
        while !self.block_ended() {
            if self.accept(";") {
                continue;
            }
            let first = self.peek();
            let kind = self.statement()?;
            let is_last = matches!(kind, StatementKind::Return(_));
            block.statements.push(self.statement_node(first, kind));
            if is_last {
                self.accept(";");
                if self.in_short_form && !self.block_ended() {
                    return self.unexpected("the end of the line after 'return'");
                }
                break;
            }
        }
        Ok(())
    }

    /// A block in which `variables` are in scope. A short one stops at the line's end.
    fn block_with(&mut self, variables: &[Name], short: bool) -> Parsed<(Vec<LocalId>, Block)> {
        let mut block = self.open_block();
        let variables = self.declare_all(variables, Origin::Bound)?;
        self.nested(short, |parser| parser.statements(&mut block))?;
        self.close_block();
        Ok((variables, block))
    }

    fn block(&mut self, short: bool) -> Parsed<Block> {
        Ok(self.block_with(&[], short)?.1)
    }

    fn statement(&mut self) -> Parsed<StatementKind> {
        let parse = match self.word() {
            "if" => Self::if_statement,
            "while" => Self::while_statement,
            "for" => Self::for_statement,
            "repeat" => Self::repeat_statement,
            "do" => Self::do_statement,
            "function" => Self::function_statement,
            "local" => Self::local_statement,
            "return" | "break" | "goto" | "::" => Self::jump_or_label,
            "?" => return Ok(StatementKind::Call(self.short_print()?)),
            _ => return self.call_or_assignment(),
        };
        let keyword = self.advance();
        parse(self, keyword)
    }

    fn jump_or_label(&mut self, keyword: Token) -> Parsed<StatementKind> {
        Ok(match keyword.kind {
            TokenKind::Word("return") => StatementKind::Return(self.optional_expressions()?),
            TokenKind::Word("break") => StatementKind::Break,
            TokenKind::Word("goto") => StatementKind::Goto(self.name()?),
            _ => {
                let label = self.name()?;
                self.expect("::")?;
                StatementKind::Label(label)
            }
        })
    }

    /// Reads a condition and the word after it. With no such word, the statement is a short one.
    fn condition(&mut self, openers: &[&str]) -> Parsed<(Expr, bool)> {
        let (first, starts_with_bracket) = (self.at, self.word() == "(");
        let condition = self.nested(false, Self::expression)?;
        if openers.iter().any(|opener| self.accept(opener)) {
            return Ok((condition, false));
        }
        let ends_with_bracket = self.tokens[self.at - 1].kind == TokenKind::Word(")");
        if !(starts_with_bracket || ends_with_bracket) || self.peek().starts_line {
            self.expect(openers[0])?;
        }
        if !starts_with_bracket || ends_with_bracket && !self.is_one_bracket(first) {
            self.tolerate(
                self.tokens[first],
                "a short form whose condition is not all in brackets",
            );
        }
        Ok((condition, true))
    }

    /// Whether the bracket that token `first` opens is still open before the last token read.
    fn is_one_bracket(&self, first: usize) -> bool {
        let mut depth = 0;
        self.tokens[first..self.at - 1].iter().all(|token| {
            depth += i32::from(token.kind == TokenKind::Word("("));
            depth -= i32::from(token.kind == TokenKind::Word(")"));
            depth > 0
        })
    }

    fn if_statement(&mut self, keyword: Token) -> Parsed<StatementKind> {
        let (first, mut branches) = (self.at, Vec::new());
        let mut short = false;
        let continues = |parser: &mut Self, short: bool, word| {
            !(short && parser.peek().starts_line) && parser.accept(word)
        };
        while branches.is_empty() || continues(self, short, "elseif") {
            if branches.len() == MAX_BRANCHES {
                return self.error(format!("an `if` has more than {MAX_BRANCHES} branches"));
            }
            let (condition, is_short) = self.condition(&["then", "do"])?;
            if is_short && !branches.is_empty() {
                self.tolerate(self.peek(), "an 'elseif' without 'then'");
            }
            short |= is_short;
            branches.push((condition, self.block(short)?));
        }
        let otherwise = continues(self, short, "else").then(|| self.block(short)).transpose()?;
        self.close_conditional(keyword, first, short)?;
        Ok(StatementKind::If { branches, otherwise })
    }

    fn while_statement(&mut self, keyword: Token) -> Parsed<StatementKind> {
        let first = self.at;
        let (condition, short) = self.condition(&["do"])?;
        let body = self.block(short)?;
        self.close_conditional(keyword, first, short)?;
        Ok(StatementKind::While { condition, body })
    }

    /// Ends an `if` or a `while` whose condition began at token `first`.
    fn close_conditional(&mut self, keyword: Token, first: usize, short: bool) -> Parsed<()> {
        if !short {
            return self.close("end", keyword);
        }
        if self.tokens[first + 1..self.at].iter().any(|token| token.starts_line) {
            self.tolerate(keyword, &format!("a short {} of several lines", self.spelling(keyword)));
        }
        Ok(())
    }

    fn do_statement(&mut self, keyword: Token) -> Parsed<StatementKind> {
        let body = self.block(false)?;
        self.close("end", keyword)?;
        Ok(StatementKind::Do(body))
    }

    fn repeat_statement(&mut self, keyword: Token) -> Parsed<StatementKind> {
        let mut body = self.open_block();
        self.nested(false, |parser| parser.statements(&mut body))?;
        self.close("until", keyword)?;
        let condition = self.expression()?;
        self.close_block();
        Ok(StatementKind::Repeat { body, condition })
    }

    fn names(&mut self) -> Parsed<Vec<Name>> {
        let mut names = vec![self.new_name()?];
        while self.accept(",") {
            names.push(self.new_name()?);
        }
        Ok(names)
    }

    fn for_statement(&mut self, keyword: Token) -> Parsed<StatementKind> {
        let names = self.names()?;
        let is_numeric = names.len() == 1 && self.accept("=");
        if !is_numeric {
            self.expect("in")?;
        }
        let values = self.expressions()?;
        if is_numeric && !(2..=3).contains(&values.len()) {
            return self.error("a numeric 'for' needs a start, an end and at most a step");
        }
        self.expect("do")?;
        let (variables, body) = self.block_with(&names, false)?;
        self.close("end", keyword)?;
        Ok(if is_numeric {
            StatementKind::NumericFor { variable: variables[0], bounds: values, body }
        } else {
            StatementKind::GenericFor { variables, values, body }
        })
    }

    fn function_statement(&mut self, keyword: Token) -> Parsed<StatementKind> {
        let first = self.peek();
        let name = self.name()?;
        let mut target = self.variable(name, first)?;
        let mut is_method = false;
        while !is_method && matches!(self.word(), "." | ":") {
            is_method = self.advance().kind == TokenKind::Word(":");
            let key = Box::new(self.field_name()?);
            target = self.node(first, ExprKind::Index { table: Box::new(target), key })?;
        }
        self.mark_assigned(&target)?;
        let function =
            self.function_body(keyword, Some(self.source_from(first.start)), is_method)?;
        let value = self.node(keyword, ExprKind::Function(function))?;
        Ok(StatementKind::Assign { targets: vec![target], values: vec![value] })
    }

    /// The source from `start` to the end of the last token read.
    fn source_from(&self, start: usize) -> Vec<u8> {
        self.source[start..self.tokens[self.at - 1].end].to_vec()
    }

    fn local_statement(&mut self, _keyword: Token) -> Parsed<StatementKind> {
        let first = self.peek();
        if self.accept("function") {
            let name = self.new_name()?;
            let name = self.declare_locals(&[name])?[0];
            let text = self.program.local_name(name).to_vec();
            let function = self.function_body(first, Some(text), false)?;
            return Ok(StatementKind::LocalFunction { name, function });
        }
        let names = self.names()?;
        let values = match (self.peek().kind, names.as_slice()) {
            // Published carts from before 0.2.5d have this.
            (TokenKind::Compound(op), &[(name, _)]) => {
                self.tolerate(first, &format!("'local' with '{op}='"));
                let outer = self.variable(name, first)?;
                vec![self.compound(outer, op)?]
            }
            _ if self.accept("=") => self.expressions()?,
            _ => Vec::new(),
        };
        for (&(name, _), value) in names.iter().zip(&values) {
            self.name_function(value, self.program.symbols.text(name).to_vec());
        }
        Ok(StatementKind::Local { names: self.declare_locals(&names)?, values })
    }

    fn call_or_assignment(&mut self) -> Parsed<StatementKind> {
        let token = self.peek();
        let first = self.suffixed("a statement")?;
        if let TokenKind::Compound(op) = self.peek().kind {
            // Recorded by pico8-ls: `f()+=1` and `(a)+=1` are legal, and store nothing.
            if first.is_multiple() || self.tokens[self.at - 1].kind == TokenKind::Word(")") {
                let value = self.compound(first, op)?;
                return self.discard(token, value);
            }
            self.mark_assigned(&first)?;
            return Ok(StatementKind::Compound(self.compound(first, op)?));
        }
        if first.is_multiple() && !matches!(self.word(), "=" | ",") {
            return Ok(StatementKind::Call(first));
        }
        let first_name = self.source_from(token.start);
        let mut targets = vec![first];
        while self.accept(",") {
            targets.push(self.suffixed("a variable")?);
        }
        if !self.accept("=") {
            // The token that was found is often on the next line, which is not at fault.
            self.at -= usize::from(self.peek().starts_line);
            let name = crate::p8scii::to_unicode(&first_name);
            return self.error(format!("expected '=' or a call after '{name}'"));
        }
        targets.iter().try_for_each(|target| self.mark_assigned(target))?;
        let values = self.expressions()?;
        self.name_function(&values[0], first_name);
        Ok(StatementKind::Assign { targets, values })
    }

    /// Reads `+= value`, and gives `target + value`.
    fn compound(&mut self, target: Expr, spelling: &str) -> Parsed<Expr> {
        let Some((op, _)) = binary_op(spelling) else { return self.unexpected("'='") };
        let operator = self.advance();
        let value = self.nested(true, Self::expression)?;
        self.node(operator, ExprKind::Binary(op, Box::new(target), Box::new(value)))
    }

    /// `do local _=value end`
    fn discard(&mut self, first: Token, value: Expr) -> Parsed<StatementKind> {
        let mut block = self.open_block();
        let name = (self.program.symbols.intern(b"_"), first.span());
        let kind =
            StatementKind::Local { names: self.declare_locals(&[name])?, values: vec![value] };
        block.statements.push(self.statement_node(first, kind));
        self.close_block();
        Ok(StatementKind::Do(block))
    }

    fn mark_assigned(&mut self, target: &Expr) -> Parsed<()> {
        match target.kind {
            ExprKind::Local(local) => self.program.locals[local].is_assigned = true,
            ExprKind::Global { .. } | ExprKind::Index { .. } => {}
            _ => return self.error("only a variable or a field can be assigned to"),
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::syntax::{parse, tolerated_errors};

    #[test]
    fn what_pico8_refuses_is_noted() {
        for (code, line, form) in [
            ("s=7..' lives'", 1, "a number that touches '..'"),
            ("for i=1,3 do ?i end", 1, "code after '?'"),
            ("if (won) ?'yes' else run()", 1, "code after '?'"),
            ("if (won) lives=3 elseif (lost) lives=0", 1, "an 'elseif' without 'then'"),
            ("if (won) or btn(4) run()", 1, "not all in brackets"),
            ("if btn(4) run()", 1, "not all in brackets"),
            ("\nif (won or\nlost) run()", 2, "a short 'if' of several lines"),
            ("if (won) spr(1,\n2,3)", 1, "a short 'if' of several lines"),
            ("while (won) for i=1,3 do\nend", 1, "a short 'while' of several lines"),
            ("local lives+=1", 1, "'local' with '+='"),
            ("lives=3\nreturn lives", 2, "a 'return' in the cart's outermost block"),
        ] {
            let errors = tolerated_errors(code.as_bytes()).unwrap();
            let is_noted =
                matches!(&errors[..], [one] if one.line == line && one.message.contains(form));
            assert!(is_noted, "{code}: {errors:?}");
        }
        let legal =
            b"s=7 ..[[\n]] if (btn(4)) ?[[\n]] --\nif (a) or b x=1 elseif c then\ndo return end";
        assert_eq!(tolerated_errors(legal), Ok(Vec::new()));
    }

    #[test]
    fn what_has_no_plain_meaning_is_refused() {
        for (code, reason) in [
            ("s='\\x7!'", "invalid character code"),
            ("if (won) return 1 lives=3", "expected the end of the line after 'return'"),
        ] {
            let message = parse(code.as_bytes()).map(drop).unwrap_err().message;
            assert!(message.contains(reason), "{code}: {message}");
        }
    }
}
