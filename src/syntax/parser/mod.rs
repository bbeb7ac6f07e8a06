//! Tokens to a syntax tree, by recursive descent.

mod expressions;
mod jumps;
mod scopes;
mod statements;

use super::SyntaxError;
use super::lexer::{Token, TokenKind, tokenize};
use super::symbols::Symbol;
use super::tree::{
    Expr, ExprKind, Function, MAIN, Origin, Program, Span, Statement, StatementKind,
};
use crate::p8scii;
use scopes::Scopes;

/// As in Lua 5.2.
const MAX_NESTING: usize = 200;
/// Long chains such as `a+b+c` nest in the tree but not in the parser.
const MAX_TREE_HEIGHT: usize = 500;

/// The API functions that PICO-8 declares as locals around a cart, so that they survive a change
/// of `_ENV`.
pub const API_LOCALS: [&str; 58] = [
    "add", "atan2", "band", "bnot", "bor", "bxor", "ceil", "chr", "circ", "circfill", "clip",
    "color", "cos", "del", "deli", "fget", "fillp", "flr", "fset", "line", "lshr", "max", "memcpy",
    "memset", "mget", "mid", "min", "mset", "ord", "oval", "ovalfill", "pal", "palt", "peek",
    "peek2", "peek4", "pget", "poke", "poke2", "poke4", "pset", "rect", "rectfill", "rotl", "rotr",
    "sget", "shl", "shr", "sin", "spr", "srand", "sset", "sspr", "sub", "time", "tline", "tonum",
    "tostr",
];

pub const CALLBACKS: [&str; 4] = ["_init", "_update60", "_update", "_draw"];

type Parsed<T> = Result<T, SyntaxError>;

/// The name of a variable that is about to be declared.
type Name = (Symbol, Span);

/// Parses a cart's code, and puts the game loop after it.
pub fn parse(source: &[u8]) -> Parsed<Program> {
    Parser::new(source, &[])?.program(true)
}

/// What PICO-8 would refuse in a cart that runs here, in the order of the code.
pub fn tolerated_errors(source: &[u8]) -> Parsed<Vec<SyntaxError>> {
    let mut parser = Parser::new(source, &[])?;
    parser.program(true)?;
    parser.tolerated.sort_by_key(|error| error.offset);
    Ok(parser.tolerated)
}

/// Parses code that runs beside a cart, and sees the cart's top-level locals.
pub fn parse_script(source: &[u8], cart_locals: &[Vec<u8>]) -> Parsed<Program> {
    Parser::new(source, cart_locals)?.program(false)
}

struct Parser<'a> {
    source: &'a [u8],
    tokens: Vec<Token>,
    at: usize,
    program: Program,
    scopes: Scopes,
    nesting: usize,
    /// The height of each expression, by its id.
    heights: Vec<usize>,
    /// Inside a short `if`, `while` or `?`, and outside any bracket: the line's end matters.
    in_short_form: bool,
    tolerated: Vec<SyntaxError>,
}

impl<'a> Parser<'a> {
    fn new(source: &'a [u8], outer_names: &[Vec<u8>]) -> Parsed<Self> {
        let mut program = Program::default();
        let tokens = tokenize(source, &mut program.symbols)?;
        let scopes = Scopes::default();
        let heights = Vec::new();
        let mut parser = Self {
            source,
            tokens,
            at: 0,
            program,
            scopes,
            nesting: 0,
            heights,
            in_short_form: false,
            tolerated: Vec::new(),
        };
        let built_in = ["_ENV"].iter().chain(&API_LOCALS).map(|name| name.as_bytes());
        for name in built_in.chain(outer_names.iter().map(Vec::as_slice)) {
            let name = parser.program.symbols.intern(name);
            parser.declare((name, Span::default()), Origin::Outer);
        }
        Ok(parser)
    }

    fn program(&mut self, with_game_loop: bool) -> Parsed<Program> {
        let span = Span { start: 0, end: self.source.len() as u32 };
        self.open_function(Function { is_vararg: true, line: 1, span, ..Function::default() });
        let mut body = self.open_block();
        self.statements(&mut body)?;
        if self.peek().kind != TokenKind::End {
            return self.unexpected("the end of the code");
        }
        if with_game_loop {
            if let Some(&Statement { kind: StatementKind::Return(_), span, .. }) =
                body.statements.last()
            {
                let keyword = self.tokens.partition_point(|token| token.span().start < span.start);
                self.tolerate(self.tokens[keyword], "a 'return' in the cart's outermost block");
            }
            body.statements.push(self.game_loop()?);
        }
        self.program.functions[MAIN].body = body;
        self.program.token_count = super::token_count::count(&self.tokens);
        self.program.expression_count = self.heights.len();
        jumps::check(&self.program)?;
        Ok(std::mem::take(&mut self.program))
    }

    fn game_loop(&mut self) -> Parsed<Statement> {
        let end = self.peek();
        let (line, span) = (end.line, end.span());
        let function = self.open_function(Function { line, span, ..Function::default() });
        let mut body = self.open_block();
        let callbacks = CALLBACKS.iter().map(|name| {
            let name = self.program.symbols.intern(name.as_bytes());
            self.variable(name, end)
        });
        let kind = StatementKind::Return(callbacks.collect::<Parsed<_>>()?);
        body.statements.push(self.statement_node(end, kind));
        self.close_function(body);
        Ok(self.statement_node(end, StatementKind::GameLoop(function)))
    }

    fn peek(&self) -> Token {
        self.tokens[self.at]
    }

    fn advance(&mut self) -> Token {
        let token = self.peek();
        self.at += usize::from(token.kind != TokenKind::End);
        token
    }

    /// The next token's spelling, if it is a keyword or punctuation.
    fn word(&self) -> &'static str {
        match self.peek().kind {
            TokenKind::Word(word) => word,
            _ => "",
        }
    }

    fn accept(&mut self, word: &str) -> bool {
        let found = self.word() == word;
        self.at += usize::from(found);
        found
    }

    fn expect(&mut self, word: &str) -> Parsed<()> {
        if self.accept(word) { Ok(()) } else { self.unexpected(&format!("'{word}'")) }
    }

    /// Expects the word that closes what `opener` began.
    fn close(&mut self, word: &str, opener: Token) -> Parsed<()> {
        if self.accept(word) {
            return Ok(());
        }
        let opened = self.spelling(opener);
        if self.peek().kind == TokenKind::End {
            let message = format!("unclosed {opened}: expected '{word}'");
            return Err(SyntaxError { line: opener.line, offset: opener.start, message });
        }
        self.unexpected(&format!("'{word}' to close {opened}"))
    }

    fn name(&mut self) -> Parsed<Symbol> {
        match self.peek().kind {
            TokenKind::Name(name) => {
                self.at += 1;
                Ok(name)
            }
            _ => self.unexpected("a name"),
        }
    }

    fn new_name(&mut self) -> Parsed<Name> {
        let span = self.peek().span();
        Ok((self.name()?, span))
    }

    fn spelling(&self, token: Token) -> String {
        match token.kind {
            TokenKind::End => "the end of the code".into(),
            TokenKind::Text(_) => "a string".into(),
            _ => format!("'{}'", p8scii::to_unicode(&self.source[token.start..token.end])),
        }
    }

    fn unexpected<T>(&self, wanted: &str) -> Parsed<T> {
        self.error(format!("expected {wanted}, found {}", self.spelling(self.peek())))
    }

    fn error<T>(&self, message: impl Into<String>) -> Parsed<T> {
        let at_end = self.peek().kind == TokenKind::End;
        let Token { line, start, .. } = self.tokens[self.at.saturating_sub(at_end.into())];
        Err(SyntaxError { line, offset: start, message: message.into() })
    }

    /// Notes a form that PICO-8 0.2.7 refuses, as pico8-ls recorded, and whose meaning is plain.
    fn tolerate(&mut self, Token { line, start, .. }: Token, form: &str) {
        let message = format!("PICO-8 0.2.7 refuses {form}");
        self.tolerated.push(SyntaxError { line, offset: start, message });
    }

    fn at_line_end(&self) -> bool {
        self.peek().starts_line || self.peek().kind == TokenKind::End
    }

    fn short_form_ended(&self) -> bool {
        self.in_short_form && self.peek().starts_line
    }

    /// Parses something one level deeper, where the line's end does or does not matter.
    fn nested<T>(&mut self, short: bool, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.nesting == MAX_NESTING {
            return self.error(format!("code is nested more than {MAX_NESTING} levels deep"));
        }
        let outer = std::mem::replace(&mut self.in_short_form, short);
        self.nesting += 1;
        let parsed = parse(self);
        self.nesting -= 1;
        self.in_short_form = outer;
        parsed
    }

    /// From `first` to the last token read.
    fn span_from(&self, first: Token) -> Span {
        let end = self.tokens[..self.at].last().map_or(0, |last| last.end).max(first.end);
        Span { start: first.start as u32, end: end as u32 }
    }

    fn statement_node(&mut self, first: Token, kind: StatementKind) -> Statement {
        let id = self.program.statement_count;
        self.program.statement_count += 1;
        Statement { id, line: first.line, span: self.span_from(first), kind }
    }

    /// An expression that ends with the last token read. `token` is its first, or its operator.
    fn node(&mut self, token: Token, kind: ExprKind) -> Parsed<Expr> {
        let mut span = self.span_from(token);
        let mut expr = Expr { id: self.heights.len(), line: token.line, span, kind };
        expr.each_child(&mut |child| span.start = span.start.min(child.span.start));
        expr.span = span;
        let mut height = 0;
        let mut measure = |child: &Expr| height = self.heights[child.id].max(height);
        match expr.kind {
            ExprKind::Function(function) => self.program.functions[function]
                .body
                .walk(&mut |statement| statement.each_expr(&mut measure)),
            _ => expr.each_child(&mut measure),
        }
        if height == MAX_TREE_HEIGHT {
            return self.error(format!("an expression is more than {MAX_TREE_HEIGHT} levels deep"));
        }
        self.heights.push(height + 1);
        Ok(expr)
    }
}
