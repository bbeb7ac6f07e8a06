//! Globals that a cart reads but never sets: most often a name misspelt or out of scope.

use std::collections::{BTreeSet, HashMap};
use std::ops::RangeInclusive;

use super::lexer::is_name_byte;
use super::tree::{Expr, ExprKind, Program, ROOT_ENV, Statement, StatementKind};

/// The glyphs that name buttons and fill patterns.
const PRESET_GLYPHS: RangeInclusive<u8> = 0x80..=0x99;

/// Only so many names get a suggestion, since each is compared with all others.
const MAX_SUGGESTIONS: usize = 100;

/// Names are in P8SCII.
#[derive(Debug, PartialEq, Eq)]
pub struct UnsetGlobal<'a> {
    pub name: &'a [u8],
    /// Of the first read.
    pub line: u32,
    /// A variable that is spelt much the same, or a local of this very name.
    pub similar: Option<&'a [u8]>,
}

/// In the order of the code. `api` has the names of the API's functions.
pub fn unset_globals<'a>(program: &'a Program, api: &[&'a str]) -> Vec<UnsetGlobal<'a>> {
    let mut uses = Uses::default();
    for function in &program.functions {
        function.body.walk(&mut |statement| uses.statement(program, statement));
    }
    let Uses { mut reads, mut set, words, .. } = uses;
    set.extend(api.iter().map(|name| name.as_bytes()));
    reads.retain(|name, _| {
        let is_preset = matches!(name, [glyph] if PRESET_GLYPHS.contains(glyph));
        // Through `_ENV`, any field or any word of a string may become a variable.
        let may_be_set = uses.names_env && words.contains(name);
        !(is_preset || may_be_set || set.contains(name) || is_callback(name))
    });
    let mut unset: Vec<_> = reads.into_iter().map(|(name, line)| (line, name)).collect();
    unset.sort_unstable();
    set.extend((0..program.locals.len()).map(|local| program.local_name(local)));
    let describe = |(index, (line, name))| {
        let similar = (index < MAX_SUGGESTIONS).then(|| most_similar(name, &set)).flatten();
        UnsetGlobal { name, line, similar }
    };
    unset.into_iter().enumerate().map(describe).collect()
}

/// The game loop reads these whether the cart has them or not.
fn is_callback(name: &[u8]) -> bool {
    super::CALLBACKS.iter().any(|callback| callback.as_bytes() == name)
}

/// Allows one slip of the fingers for every four characters.
fn most_similar<'a>(name: &[u8], known: &BTreeSet<&'a [u8]>) -> Option<&'a [u8]> {
    let allowed = (name.len() / 4).min(2);
    let near = known.iter().filter(|other| other.len().abs_diff(name.len()) <= allowed);
    let lower = name.to_ascii_lowercase();
    let distance = |other: &[u8]| match other.len() {
        ..64 => strsim::generic_damerau_levenshtein(&lower, &other.to_ascii_lowercase()),
        _ => usize::MAX,
    };
    let (distance, nearest) = near.map(|&other| (distance(other), other)).min()?;
    (distance <= allowed).then_some(nearest)
}

#[derive(Default)]
struct Uses<'a> {
    /// Each global's first line.
    reads: HashMap<&'a [u8], u32>,
    set: BTreeSet<&'a [u8]>,
    /// The names of fields, and the words in strings.
    words: BTreeSet<&'a [u8]>,
    names_env: bool,
}

impl<'a> Uses<'a> {
    fn statement(&mut self, program: &'a Program, statement: &'a Statement) {
        if let StatementKind::Assign { targets, .. } = &statement.kind {
            let globals =
                targets.iter().filter(|target| matches!(target.kind, ExprKind::Global { .. }));
            self.set.extend(globals.filter_map(|global| program.variable_name(global)));
        }
        statement.each_expr(&mut |expr| expr.walk(&mut |expr| self.expression(program, expr)));
    }

    fn expression(&mut self, program: &'a Program, expr: &Expr) {
        match expr.kind {
            ExprKind::Global { name, env } => {
                let first = self.reads.entry(program.symbols.text(name)).or_insert(expr.line);
                *first = expr.line.min(*first);
                self.names_env |= env != ROOT_ENV;
            }
            ExprKind::Local(local) => self.names_env |= program.local_name(local) == b"_ENV",
            ExprKind::Text(text) => {
                self.words.extend(program.symbols.text(text).split(|&byte| !is_name_byte(byte)));
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::p8scii::{from_unicode, to_unicode};
    use crate::syntax::parse;

    fn found(code: &str) -> String {
        let program = parse(&from_unicode(code)).unwrap();
        let describe = |UnsetGlobal { name, line, similar }| {
            format!("{line}:{}>{} ", to_unicode(name), to_unicode(similar.unwrap_or_default()))
        };
        unset_globals(&program, &["print"]).into_iter().map(describe).collect()
    }

    #[test]
    fn a_global_set_anywhere_is_known() {
        assert_eq!(found("function f() print(x,❎,▒,g) end function g() y,x=1,2 end"), "");
    }

    #[test]
    fn each_unset_name_is_given_once_with_its_likely_meaning() {
        let code =
            "speed=1\nfunction f() return sepeed,sepeed end\nn+=1 t.x=1\nPRINT(late) local late";
        assert_eq!(found(code), "2:sepeed>speed 3:n> 3:t> 4:PRINT>print 4:late>late ");
    }

    #[test]
    fn fields_and_strings_count_only_if_the_cart_names_its_environment() {
        let code = "o={hp=1} s='lives,3' print(hp,lives,other)";
        assert_eq!(found(code), "1:hp> 1:lives> 1:other> ");
        assert_eq!(found(&format!("{code} _ENV[s]=1")), "1:other> ");
        assert_eq!(found(&format!("{code} function f(_ENV) return hp end")), "1:other> ");
    }
}
