//! Putting the chunk together, with the map from its lines to the cart's.
//!
//! While it is being built, code is a `String` whose characters up to U+00FF stand for bytes.
//! Higher ones are placeholders for a site or a helper, which are settled at the end.

use crate::syntax::lexer::KEYWORDS;
use crate::syntax::tree::FunctionId;

/// Starts every name of the lowering's own. A cart's name that contains it gets mangled.
pub const PREFIX: &str = "__8";
pub const HELPERS: &str = "__8H";
pub const GLOBALS: &str = "__8G";
pub const CLOSURES: &str = "__8K";
pub const FUEL: &str = "__8fuel";
/// How many of the above there are.
pub const FIXED_UPVALUES: usize = 4;

const FIRST_HELPER: u32 = 0x100;
const FIRST_SITE: u32 = 0x1_0000;

/// The place in the cart that a line of lowered code comes from.
#[derive(Clone, Debug)]
pub struct Site {
    pub line: u32,
    pub function: FunctionId,
    /// For an operator that the prelude works out: its operands as an error message names them.
    pub operands: [Option<String>; 2],
}

#[derive(Debug)]
pub struct Lowered {
    pub code: Vec<u8>,
    /// One for each line of `code` from the second on.
    pub sites: Vec<Site>,
    /// For each coverage counter, the lines of the statements that it stands for.
    pub counters: Vec<Vec<u32>>,
}

#[derive(Default)]
pub struct Output {
    sites: Vec<Site>,
    helpers: Vec<String>,
    pub counters: Vec<Vec<u32>>,
}

impl Output {
    pub fn site(&mut self, site: Site) -> char {
        self.sites.push(site);
        // Code large enough to run out of placeholders only gets vaguer error lines.
        char::from_u32(FIRST_SITE + self.sites.len() as u32 - 1).unwrap_or(' ')
    }

    pub fn helper(&mut self, name: &str) -> char {
        let index = self.helpers.iter().position(|known| known == name).unwrap_or_else(|| {
            self.helpers.push(name.to_owned());
            self.helpers.len() - 1
        });
        char::from_u32(FIRST_HELPER + index as u32)
            .expect("there are a few hundred helpers at most")
    }

    /// The `budget` most used helpers become upvalues, which traces treat as constants.
    pub fn finish(self, main: &str, budget: usize) -> Lowered {
        let mut uses = vec![0; self.helpers.len()];
        for point in
            main.chars().map(u32::from).filter(|point| (FIRST_HELPER..FIRST_SITE).contains(point))
        {
            uses[(point - FIRST_HELPER) as usize] += 1;
        }
        let mut ranking: Vec<usize> = (0..uses.len()).collect();
        ranking.sort_by_key(|&helper| std::cmp::Reverse(uses[helper]));

        let mut names: Vec<String> =
            self.helpers.iter().map(|name| format!("{HELPERS}.{name}")).collect();
        let mut header = format!(
            "local {HELPERS}=... local {GLOBALS},{CLOSURES},{FUEL}={HELPERS}.globals,{{}},0 "
        );
        for &helper in ranking.iter().take(budget) {
            let local = format!("{PREFIX}h_{}", self.helpers[helper]);
            header += &format!("local {local}={} ", names[helper]);
            names[helper] = local;
        }

        let mut code = (header + "return ").into_bytes();
        let mut sites = Vec::with_capacity(self.sites.len());
        for point in main.chars().map(u32::from) {
            match point {
                ..FIRST_HELPER => code.push(point as u8),
                FIRST_HELPER..FIRST_SITE => {
                    code.extend(names[(point - FIRST_HELPER) as usize].as_bytes())
                }
                FIRST_SITE.. => {
                    code.push(b'\n');
                    sites.push(self.sites[(point - FIRST_SITE) as usize].clone());
                }
            }
        }
        Lowered { code, sites, counters: self.counters }
    }
}

/// The name itself, if LuaJIT reads it as a name and it cannot be one of ours.
pub fn plain_name(name: &[u8]) -> Option<String> {
    let fits = |&byte: &u8| byte.is_ascii_alphanumeric() || byte == b'_' || byte >= 0x80;
    if name.first().is_none_or(u8::is_ascii_digit) || !name.iter().all(fits) {
        return None;
    }
    let name: String = name.iter().copied().map(char::from).collect();
    let is_keyword = KEYWORDS.iter().chain(&["const", "continue"]).any(|&keyword| keyword == name);
    (!is_keyword && !name.contains(PREFIX)).then_some(name)
}

/// A name for a local or a label, different for each different `name`.
pub fn mangle(name: &[u8]) -> String {
    plain_name(name).unwrap_or_else(|| {
        name.iter().fold(format!("{PREFIX}x"), |hex, byte| hex + &format!("{byte:02x}"))
    })
}

/// The cart's own name for a variable that LuaJIT mentions; `None` for one of the lowering's.
pub fn demangle(name: &str) -> Option<String> {
    let name = name.strip_prefix(&format!("{PREFIX}h_")).unwrap_or(name);
    let name = ["api_", "cart_"].iter().find_map(|kind| name.strip_prefix(kind)).unwrap_or(name);
    let name = name.rsplit_once(&format!("{PREFIX}n")).map_or(name, |(name, _)| name);
    let Some(hex) = name.strip_prefix(&format!("{PREFIX}x")) else {
        return (!name.starts_with(PREFIX)).then(|| name.to_owned());
    };
    let pairs =
        (0..hex.len() / 2).map(|at| u8::from_str_radix(hex.get(2 * at..2 * at + 2)?, 16).ok());
    Some(crate::p8scii::to_unicode(&pairs.collect::<Option<Vec<u8>>>()?))
}

pub fn quote(text: &[u8]) -> String {
    let mut quoted = String::from('"');
    for &byte in text {
        match byte {
            ..b' ' | b'"' | b'\\' => quoted += &format!("\\{byte:03}"),
            _ => quoted.push(byte.into()),
        }
    }
    quoted + "\""
}

/// `.name` or `["name"]`.
pub fn field(name: &[u8]) -> String {
    plain_name(name).map_or_else(|| format!("[{}]", quote(name)), |name| format!(".{name}"))
}
