//! Takes LuaJIT's error messages apart. They are all that it tells of what went wrong.

use crate::compiler::PREFIX;

const OUT_OF_MEMORY: &[u8] = b"not enough memory";
/// LuaJIT's words where the prelude has others for the same fault. The way that an operator was
/// compiled must not show in what `coresume` returns.
const SYNONYMS: [(&str, &str); 4] = [
    ("attempt to perform bitwise operation on", "attempt to perform arithmetic on"),
    ("'for' initial value must be a number", LOOP_BOUND),
    ("'for' limit must be a number", LOOP_BOUND),
    ("'for' step must be a number", LOOP_BOUND),
];
const LOOP_BOUND: &str = "a 'for' loop's bounds must be numbers";

pub fn chunk_name(number: usize) -> String {
    format!("={PREFIX}c{number}")
}

/// `None` for the prelude, and for functions in C or Rust.
pub fn chunk_number(name: &[u8]) -> Option<usize> {
    str::from_utf8(name)
        .ok()?
        .strip_prefix('=')?
        .strip_prefix(PREFIX)?
        .strip_prefix('c')?
        .parse()
        .ok()
}

pub struct Message<'a> {
    /// Of compiled code, or of the prelude. `None` for a text of the cart's or of the API's.
    pub line: Option<usize>,
    pub is_from_prelude: bool,
    pub text: &'a [u8],
}

/// A message such as `attempt to index local 'x' (a nil value)`.
pub struct Complaint<'a> {
    /// `attempt to index`
    pub action: &'a [u8],
    /// `local`
    pub kind: &'a [u8],
    /// `x`
    pub name: &'a [u8],
    /// `a nil value`
    pub value: &'a [u8],
}

pub fn parse(raw: &[u8]) -> Message<'_> {
    let mut parts = raw.splitn(3, |&byte| byte == b':');
    match (parts.next(), parts.next(), parts.next()) {
        (Some(chunk), Some(line), Some(text)) if chunk.starts_with(PREFIX.as_bytes()) => Message {
            line: str::from_utf8(line).ok().and_then(|line| line.parse().ok()),
            is_from_prelude: chunk.ends_with(b"prelude"),
            text: text.trim_ascii_start(),
        },
        _ if raw == OUT_OF_MEMORY => {
            Message { line: None, is_from_prelude: false, text: b"out of memory" }
        }
        _ => Message { line: None, is_from_prelude: false, text: raw },
    }
}

/// The text, in the words that the prelude would use.
pub fn reworded(text: &[u8]) -> Vec<u8> {
    let replace = |(theirs, ours): &(&str, &str)| {
        Some([ours.as_bytes(), text.strip_prefix(theirs.as_bytes())?].concat())
    };
    SYNONYMS.iter().find_map(replace).unwrap_or_else(|| text.to_vec())
}

impl<'a> Message<'a> {
    pub fn complaint(&self) -> Option<Complaint<'a>> {
        let text = self.line.and(self.text.strip_suffix(b")"))?;
        let (subject, value) = text.split_at(text.iter().rposition(|&byte| byte == b'(')?);
        let quote = subject.iter().position(|&byte| byte == b'\'')?;
        let name = subject[quote..].strip_circumfix(b"'", b"' ")?;
        let words = subject[..quote].trim_ascii_end();
        let space = words.iter().rposition(|&byte| byte == b' ')?;
        let (action, kind) = (&words[..space], &words[space + 1..]);
        words.starts_with(b"attempt to ").then_some(Complaint {
            action,
            kind,
            name,
            value: &value[1..],
        })
    }

    /// The name in `bad argument #1 to 'f' (...)`, with what comes before it and after it.
    pub fn misused_function(&self) -> Option<[&'a [u8]; 3]> {
        let text =
            self.line.and(Some(self.text)).filter(|text| text.starts_with(b"bad argument"))?;
        let name = text.split(|&byte| byte == b'\'').nth(1)?;
        let range = text.subslice_range(name)?;
        Some([&text[..range.start], name, &text[range.end..]])
    }

    /// What is wrong with code that LuaJIT will not load, less its words about that code itself.
    pub fn refusal(&self) -> String {
        let text = String::from_utf8_lossy(self.text);
        let text = text.split(" near '").next().unwrap_or_default();
        match text.split_once(" has more than ") {
            Some((_, limit)) => format!("a function has more than {limit}"),
            None => text.into(),
        }
    }
}
