//! Tokens, as PICO-8 counts them against its limit.

use super::SyntaxError;
use super::lexer::{Token, TokenKind, tokenize};
use super::symbols::Symbols;

const FREE: [&str; 10] = [",", ".", ":", ";", "::", ")", "]", "}", "end", "local"];

/// After one of these, `-` and `~` are operators and not signs. pico8-ls recorded it of `..` too.
const ENDS_OPERAND: [&str; 7] = [")", "]", "}", ";", "end", "...", ".."];

pub fn token_count(source: &[u8]) -> Result<usize, SyntaxError> {
    Ok(count(&tokenize(source, &mut Symbols::default())?))
}

pub(super) fn count(tokens: &[Token]) -> usize {
    let is_counted = |token: &&Token| match token.kind {
        TokenKind::Word(word) => !FREE.contains(&word),
        kind => kind != TokenKind::End,
    };
    let signs = tokens.array_windows().filter(|around| is_sign(around)).count();
    tokens.iter().filter(is_counted).count() - signs
}

/// Whether the middle token is part of the number that it touches.
fn is_sign([before, sign, number]: &[Token; 3]) -> bool {
    matches!(sign.kind, TokenKind::Word("-" | "~"))
        && matches!(number.kind, TokenKind::Number(_))
        && sign.end == number.start
        && match before.kind {
            TokenKind::Word(word) => !ENDS_OPERAND.contains(&word),
            kind => matches!(kind, TokenKind::Compound(_)),
        }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn closers_separators_and_signs_are_free() {
        for (code, count) in [
            ("-- nothing", 0),
            ("local a,b=f(1,'x y'),{t[2]};", 11),
            ("function a.b:c() end ::l:: goto l", 8),
            ("x=-1 x+=~2", 6),
            ("x=- 1", 4),
            ("x=y-1 x=(y)-1", 11),
            ("x=-y", 4),
            ("x=y..-1", 6),
            ("if (a!=b) ?[[c]]", 7),
        ] {
            assert_eq!(token_count(code.as_bytes()), Ok(count), "{code}");
        }
    }
}
