//! P8SCII source to tokens.

use std::ops::RangeInclusive;

use super::SyntaxError;
use super::symbols::{Symbol, Symbols};
use super::tree::Span;
use crate::fixed::Fixed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Name(Symbol),
    Number(Fixed),
    Text(Symbol),
    /// A keyword, an operator or punctuation.
    Word(&'static str),
    /// An operator with `=` after it.
    Compound(&'static str),
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: TokenKind,
    pub line: u32,
    /// Byte offsets in the source.
    pub start: usize,
    pub end: usize,
    /// Line breaks inside long strings and long comments do not count.
    pub starts_line: bool,
}

impl Token {
    pub fn span(self) -> Span {
        Span { start: self.start as u32, end: self.end as u32 }
    }
}

pub const KEYWORDS: [&str; 22] = [
    "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if", "in",
    "local", "nil", "not", "or", "repeat", "return", "then", "true", "until", "while",
];

/// Longer spellings come first. The flag says whether `=` may follow, to make an assignment.
#[rustfmt::skip]
const PUNCTUATION: [(&str, bool); 41] = [
    ("(", false), (")", false), (",", false), ("[", false), ("]", false), ("{", false),
    ("}", false), ("==", false), ("=", false), ("...", false), ("..", true), (".", false),
    ("+", true), ("-", true), ("*", true), ("/", true), ("\\", true), ("%", true),
    (">>>", true), (">><", true), ("<<>", true), (">>", true), ("<<", true), ("<=", false),
    (">=", false), ("<", false), (">", false), ("~=", false), ("!=", false), ("~", false),
    ("^^", true), ("^", true), ("&", true), ("|", true), ("::", false), (":", false),
    (";", false), ("#", false), ("@", false), ("$", false), ("?", false),
];

pub fn tokenize(source: &[u8], symbols: &mut Symbols) -> Result<Vec<Token>, SyntaxError> {
    let mut lexer = Lexer { source, symbols, at: 0, line: 1 };
    let mut tokens = Vec::with_capacity(source.len() / 3);
    loop {
        let starts_line = lexer.skip_blanks()?;
        let (start, line) = (lexer.at, lexer.line);
        let kind = lexer.token()?;
        tokens.push(Token { kind, line, start, end: lexer.at, starts_line });
        if kind == TokenKind::End {
            return Ok(tokens);
        }
    }
}

pub(super) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | 0x1e | 0x1f | 0x80..)
}

struct Lexer<'a> {
    source: &'a [u8],
    symbols: &'a mut Symbols,
    at: usize,
    line: u32,
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a [u8] {
        &self.source[self.at..]
    }

    fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a [u8] {
        self.take(self.rest().iter().take_while(|&&byte| wanted(byte)).count())
    }

    fn take(&mut self, length: usize) -> &'a [u8] {
        let taken = &self.rest()[..length];
        self.at += length;
        self.line += taken.iter().filter(|&&byte| byte == b'\n').count() as u32;
        taken
    }

    fn error<T>(&self, message: impl Into<String>) -> Result<T, SyntaxError> {
        Err(SyntaxError { line: self.line, offset: self.at, message: message.into() })
    }

    /// Skips white space and comments, and says whether a line ended.
    fn skip_blanks(&mut self) -> Result<bool, SyntaxError> {
        let mut line_ended = false;
        loop {
            line_ended |=
                self.take_while(|byte| matches!(byte, b' ' | b'\t'..=b'\r' | 0)).contains(&b'\n');
            let dashes = self.rest().starts_with(b"--");
            if !dashes && !self.rest().starts_with(b"//") {
                return Ok(line_ended);
            }
            self.at += 2;
            if !dashes || self.long_bracket("comment")?.is_none() {
                self.take_while(|byte| byte != b'\n');
            }
        }
    }

    fn token(&mut self) -> Result<TokenKind, SyntaxError> {
        match *self.rest() {
            [] => Ok(TokenKind::End),
            [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => Ok(self.number()),
            [quote @ (b'"' | b'\''), ..] => self.quoted(quote),
            [first, ..] if is_name_byte(first) => {
                let name = self.take_while(is_name_byte);
                Ok(match KEYWORDS.iter().find(|keyword| keyword.as_bytes() == name) {
                    Some(keyword) => TokenKind::Word(keyword),
                    None => TokenKind::Name(self.symbols.intern(name)),
                })
            }
            _ => match self.long_bracket("string")? {
                Some(text) => {
                    let text = text.strip_prefix(b"\n").unwrap_or(text);
                    Ok(TokenKind::Text(self.symbols.intern(text)))
                }
                None => self.punctuation(),
            },
        }
    }

    fn number(&mut self) -> TokenKind {
        // A prefix with no digits after it, as in `0x`, is read as 0.
        let (value, mut length) = Fixed::parse_prefix(self.rest()).unwrap_or((Fixed::ZERO, 2));
        if self.rest()[length - 1..].starts_with(b"..") {
            length -= 1;
        }
        self.at += length;
        TokenKind::Number(value)
    }

    fn punctuation(&mut self) -> Result<TokenKind, SyntaxError> {
        let rest = self.rest();
        let Some(&(word, compounds)) =
            PUNCTUATION.iter().find(|(word, _)| rest.starts_with(word.as_bytes()))
        else {
            let symbol = crate::p8scii::to_unicode(&rest[..1]);
            return self.error(format!("unexpected symbol '{symbol}'"));
        };
        let assigns = compounds && rest.get(word.len()) == Some(&b'=');
        self.at += word.len() + usize::from(assigns);
        Ok(if assigns { TokenKind::Compound(word) } else { TokenKind::Word(word) })
    }

    /// Reads `[==[ ... ]==]`, if one starts here.
    fn long_bracket(&mut self, what: &str) -> Result<Option<&'a [u8]>, SyntaxError> {
        let Some(after) = self.rest().strip_prefix(b"[") else { return Ok(None) };
        let level = after.iter().take_while(|&&byte| byte == b'=').count();
        let Some(body) = after[level..].strip_prefix(b"[") else { return Ok(None) };
        let closer = [b"]", &after[..level], b"]"].concat();
        let Some(length) = body.windows(closer.len()).position(|window| window == closer) else {
            return self.error(format!("unfinished long {what}"));
        };
        self.take(length + 2 * closer.len());
        Ok(Some(&body[..length]))
    }

    fn quoted(&mut self, quote: u8) -> Result<TokenKind, SyntaxError> {
        self.at += 1;
        let mut text = Vec::new();
        loop {
            text.extend(self.take_while(|byte| byte != quote && byte != b'\\' && byte != b'\n'));
            match *self.rest() {
                [b'\\', _, ..] => {
                    self.at += 1;
                    text.extend(self.escape()?);
                }
                [byte, ..] if byte == quote => {
                    self.at += 1;
                    return Ok(TokenKind::Text(self.symbols.intern(&text)));
                }
                _ => return self.error("unfinished string"),
            }
        }
    }

    fn escape(&mut self) -> Result<Option<u8>, SyntaxError> {
        if self.rest()[0].is_ascii_digit() {
            return self.character_code(10, 1..=3);
        }
        let letter = self.take(1)[0];
        if let Some(code) = b"*#-|+^abtnvfr".iter().position(|&known| known == letter) {
            return Ok(Some(code as u8 + 1));
        }
        match letter {
            b'\\' | b'"' | b'\'' | b'\n' => Ok(Some(letter)),
            b'x' => self.character_code(16, 2..=2),
            b'z' => {
                self.take_while(|byte| byte.is_ascii_whitespace());
                Ok(None)
            }
            _ => {
                let letter = crate::p8scii::to_unicode(&[letter]);
                self.error(format!("invalid escape sequence '\\{letter}'"))
            }
        }
    }

    fn character_code(
        &mut self,
        radix: u32,
        lengths: RangeInclusive<usize>,
    ) -> Result<Option<u8>, SyntaxError> {
        let digits = self
            .rest()
            .iter()
            .take(*lengths.end())
            .map_while(|&byte| char::from(byte).to_digit(radix));
        let (code, length) =
            digits.fold((0, 0), |(code, length), digit| (code * radix + digit, length + 1));
        self.at += length;
        match u8::try_from(code) {
            Ok(code) if lengths.contains(&length) => Ok(Some(code)),
            _ => self.error("invalid character code in an escape sequence"),
        }
    }
}
