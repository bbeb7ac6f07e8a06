//! Reading and printing numbers.

use std::fmt;

use super::Fixed;

impl Fixed {
    /// Reads the unsigned numeral that `text` starts with, and gives its length too.
    pub fn parse_prefix(text: &[u8]) -> Option<(Self, usize)> {
        let (radix, start) = match text {
            [b'0', b'x' | b'X', ..] => (16, 2),
            [b'0', b'b' | b'B', ..] => (2, 2),
            _ => (10, 0),
        };
        let digit = |byte: &u8| char::from(*byte).to_digit(radix);
        let run = |from: usize| &text[from..][..text[from..].iter().map_while(digit).count()];
        let whole = run(start);
        let mut end = start + whole.len();
        let mut fraction: &[u8] = &[];
        if text.get(end) == Some(&b'.') {
            fraction = run(end + 1);
            end += 1 + fraction.len();
        }
        if whole.is_empty() && fraction.is_empty() {
            return None;
        }
        let whole =
            whole.iter().filter_map(digit).fold(0, |sum, next| (sum * radix + next) & 0xffff);
        // Dividing from the last digit back rounds the exact value down.
        let fraction = fraction
            .iter()
            .rev()
            .filter_map(digit)
            .fold(0, |sum, next| (sum + (next << 16)) / radix);
        Some((Self((whole << 16 | fraction) as i32), end))
    }

    /// Reads a whole string as a number, as `tonum` and arithmetic on strings do.
    pub fn parse(text: &[u8]) -> Option<Self> {
        let (negative, numeral) = match text.trim_ascii() {
            [b'-', rest @ ..] => (true, rest),
            [b'+', rest @ ..] | rest => (false, rest),
        };
        let (value, length) = Self::parse_prefix(numeral)?;
        let value = match numeral[length..] {
            [] => value,
            // Unlike a literal, a string may have an exponent. Its value saturates at 64 bits.
            [b'e' | b'E', ..] => {
                Self((str::from_utf8(numeral).ok()?.parse::<f64>().ok()? * 65536.0) as i64 as i32)
            }
            _ => return None,
        };
        Some(if negative { -value } else { value })
    }

    /// The form of `tostr(x, 1)`, such as `0x0011.8000`.
    pub fn to_hex(self) -> String {
        format!("0x{:04x}.{:04x}", (self.0 >> 16) as u16, self.0 as u16)
    }
}

/// Four decimals with halves rounded up. What is within 0.0001 of a whole number is that number.
impl fmt::Display for Fixed {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scaled = u64::from(self.0.unsigned_abs()) * 10_000;
        let rounded = match scaled >> 16 {
            cut if cut % 10_000 == 0 => cut,
            cut if cut % 10_000 == 9999 => cut + 1,
            _ => (scaled + 0x8000) >> 16,
        };
        let sign = if self.0 < 0 { "-" } else { "" };
        write!(out, "{sign}{}", rounded / 10_000)?;
        let (mut decimals, mut width) = (rounded % 10_000, 4);
        if decimals == 0 {
            return Ok(());
        }
        while decimals % 10 == 0 {
            (decimals, width) = (decimals / 10, width - 1);
        }
        write!(out, ".{decimals:0width$}")
    }
}
