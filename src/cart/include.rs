//! `#include`, and the record of where each line of code came from.

use std::path::Path;

use super::{Cart, Format, Includer, LoadError, Location, MAX_CODE_SIZE, Problem, text};
use crate::p8scii;

pub const MAX_INCLUDES: usize = 1000;
pub const MAX_INCLUDED_BYTES: usize = 32 << 20;

const TAB_BREAK: &[u8] = b"-->8";

/// The code from `code_line` up to the next origin is the file's text from `location` on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    pub code_line: u32,
    pub location: Location,
}

/// Turns the code of a .p8 file into P8SCII, with each `#include` line replaced by what it names.
pub fn expand(cart: &mut Cart, include: Includer) -> Result<(), LoadError> {
    let mut expansion =
        Expansion { include, code: Vec::new(), origins: Vec::new(), lines: 0, files: 0, bytes: 0 };
    expansion.append(cart, true, None)?;
    expansion.code.pop();
    (cart.code, cart.origins) = (expansion.code, expansion.origins);
    Ok(())
}

struct Expansion<'a> {
    include: Includer<'a>,
    /// Each line ends in a newline.
    code: Vec<u8>,
    origins: Vec<Origin>,
    lines: u32,
    files: usize,
    bytes: usize,
}

impl Expansion<'_> {
    /// Appends the code of `source`, or one tab of it, and gives the number of its last tab. Its code
    /// is still spelled as in its file.
    fn append(
        &mut self,
        source: &Cart,
        may_include: bool,
        tab: Option<i32>,
    ) -> Result<i32, LoadError> {
        let mut context = Context::Code;
        let (mut current_tab, mut follows_on, mut is_break) = (0, false, false);
        for (number, line) in (1..).zip(source.code.split(|&byte| byte == b'\n')) {
            // Recorded by pico8-ls: a tab's first line never ends it.
            is_break = line == TAB_BREAK && number > 1 && !is_break;
            current_tab += i32::from(is_break);
            if tab.is_some_and(|tab| is_break || tab != current_tab) {
                continue;
            }
            let fail = |problem| {
                let Location { file, line } = source.locate(number);
                LoadError::new(&file, Some(line), problem)
            };
            if let (Context::Code, Some(argument)) = (context, directive(line)) {
                if !may_include {
                    return Err(fail(Problem::NestedInclude));
                }
                self.include(source, &argument, &fail)?;
                follows_on = false;
                continue;
            }
            self.lines += 1;
            if !follows_on {
                self.origins
                    .push(Origin { code_line: self.lines, location: source.locate(number) });
                follows_on = true;
            }
            self.code.extend(p8scii::from_file_bytes(line));
            self.code.push(b'\n');
            if self.code.len() > MAX_CODE_SIZE {
                return Err(fail(Problem::CodeTooLarge));
            }
            context = context.after(line);
        }
        Ok(current_tab)
    }

    fn include(
        &mut self,
        cart: &Cart,
        argument: &str,
        fail: &dyn Fn(Problem) -> LoadError,
    ) -> Result<(), LoadError> {
        let (name, tab) = split_tab(argument);
        let bytes =
            (self.include)(name).map_err(|error| fail(Problem::Include(name.into(), error)))?;
        self.files += 1;
        self.bytes += bytes.len();
        if self.files > MAX_INCLUDES || self.bytes > MAX_INCLUDED_BYTES {
            return Err(fail(Problem::TooMuchIncluded));
        }
        let folder = Path::new(&cart.name).parent().unwrap_or(Path::new(""));
        let source = read_source(&folder.join(name).to_string_lossy(), &bytes)?;
        // Recorded by pico8-ls: other files come whole.
        let has_tabs = Format::of(&bytes).is_some() || name.to_lowercase().contains(".lua");
        let tab = tab.filter(|_| has_tabs);
        let last_tab = self.append(&source, false, tab)?;
        match tab {
            // Also recorded: a number that no cart's tab can have includes nothing.
            Some(tab @ 0..=16) if tab > last_tab => Err(fail(Problem::NoSuchTab(name.into(), tab))),
            _ => Ok(()),
        }
    }
}

/// An included cart or plain text file, with its code spelled as a file spells it.
pub fn read_source(name: &str, bytes: &[u8]) -> Result<Cart, LoadError> {
    match Format::of(bytes) {
        Some(Format::Text) => Cart::unexpanded(name, bytes),
        Some(Format::Picture | Format::Rom) => {
            let cart = Cart::unexpanded(name, bytes)?;
            Ok(Cart { code: p8scii::to_unicode(&cart.code).into_bytes(), ..cart })
        }
        None => match text::encoding_problem(bytes) {
            Some(problem) => Err(LoadError::new(name, None, problem)),
            None => Ok(Cart {
                code: text::lines(bytes).collect::<Vec<_>>().join(&b'\n'),
                ..Cart::blank(name)
            }),
        },
    }
}

/// The index of the first line that a .p8 file with this code would take for an `#include`.
pub fn first_directive(code: &[u8]) -> Option<usize> {
    let mut context = Context::Code;
    code.split(|&byte| byte == b'\n').position(|line| {
        let begins_in = context;
        context = begins_in.after(line);
        matches!(begins_in, Context::Code) && directive(line).is_some()
    })
}

/// What follows `#include` up to any comment, if the line is such a directive.
fn directive(line: &[u8]) -> Option<String> {
    let (keyword, rest) = line.trim_ascii().split_at_checked("#include".len())?;
    let is_directive =
        keyword.eq_ignore_ascii_case(b"#include") && rest.first()?.is_ascii_whitespace();
    let rest = String::from_utf8_lossy(is_directive.then_some(rest)?).replace('\t', " ");
    Some(rest.split(" --").next()?.trim().to_owned())
}

/// Splits `file.p8:1`. Tabs are numbered in hex, as the editor shows them.
///
/// Recorded by pico8-ls: the number is read as C's `%x` reads it, and -1 or none means all.
fn split_tab(argument: &str) -> (&str, Option<i32>) {
    // A colon with a folder after it belongs to a drive.
    let Some((name, tab)) = argument.rsplit_once(':').filter(|(_, tab)| !tab.contains(['/', '\\']))
    else {
        return (argument, None);
    };
    let tab = tab.trim_start().to_lowercase();
    let digits =
        tab.trim_prefix(['+', '-']).trim_prefix("0x").chars().map_while(|digit| digit.to_digit(16));
    let number = digits.reduce(|number, digit| number << 4 | digit).map(u32::cast_signed);
    let number = if tab.starts_with('-') { number.map(i32::wrapping_neg) } else { number };
    (name, number.filter(|&number| number != -1))
}

/// What a line begins inside. A directive counts only outside strings and comments.
#[derive(Clone, Copy)]
enum Context {
    Code,
    Quoted(u8),
    /// A long string or comment, with this many `=` in its brackets.
    Bracketed(usize),
}

impl Context {
    fn after(mut self, mut line: &[u8]) -> Self {
        while !line.is_empty() {
            let mut length = 1;
            match (self, line) {
                (Self::Code, [b'/', b'/', ..]) => break,
                (Self::Code, [b'-', b'-', rest @ ..]) if bracket_level(rest, b'[').is_none() => {
                    break;
                }
                (Self::Code, [quote @ (b'"' | b'\''), ..]) => self = Self::Quoted(*quote),
                (Self::Code, [b'[', ..]) => {
                    self = bracket_level(line, b'[').map_or(self, Self::Bracketed)
                }
                (Self::Quoted(_), [b'\\', ..]) => length = line.len().min(2),
                (Self::Quoted(quote), _) if line[0] == quote => self = Self::Code,
                (Self::Bracketed(level), _) if bracket_level(line, b']') == Some(level) => {
                    (self, length) = (Self::Code, level + 2);
                }
                _ => {}
            }
            line = &line[length..];
        }
        self
    }
}

/// The number of `=` in the long bracket that `text` starts with.
fn bracket_level(text: &[u8], bracket: u8) -> Option<usize> {
    let rest = text.strip_prefix(&[bracket])?;
    let level = rest.iter().take_while(|&&byte| byte == b'=').count();
    (rest.get(level) == Some(&bracket)).then_some(level)
}
