//! What can be said of a cart without running it.

use std::fmt;

use serde::Serialize;

use crate::cart::{Location, MAX_COMPRESSED_SIZE, MAX_TOKENS, compressed_size};
use crate::p8scii::{printable, to_terminal};
use crate::runtime::api::BUILTINS;
use crate::syntax::lint::{UnsetGlobal, unset_globals};
use crate::{Cart, Console, Options, syntax};

const MAX_CHARACTERS: usize = 65_535;

#[derive(Serialize)]
pub struct Report {
    /// None if the code cannot be split into tokens.
    tokens: Option<usize>,
    characters: usize,
    compressed: usize,
    pub errors: Vec<Finding>,
    pub warnings: Vec<Finding>,
}

#[derive(Serialize)]
pub struct Finding {
    file: String,
    /// None if it is about the whole cart.
    line: Option<u32>,
    message: String,
}

impl Report {
    pub fn of(cart: &Cart) -> Self {
        syntax::with_deep_stack(|| Self::new(cart))
    }

    fn new(cart: &Cart) -> Self {
        let mut report = Self {
            tokens: syntax::token_count(&cart.code).ok(),
            characters: cart.code.len(),
            compressed: compressed_size(&cart.code),
            errors: Vec::new(),
            warnings: Vec::new(),
        };
        let at = |Location { file, line }, message: String| Finding {
            file,
            line: Some(line),
            message: printable(&message),
        };
        match syntax::parse(&cart.code) {
            Ok(program) => {
                // LuaJIT's limits show only when the code is compiled.
                if let Err(error) = Console::new(cart.clone(), Box::new(()), Options::default()) {
                    let message = error.message.trim_prefix("syntax error: ").to_owned();
                    report.errors.push(at(error.location.unwrap_or(cart.locate(1)), message));
                }
                for error in syntax::tolerated_errors(&cart.code).into_iter().flatten() {
                    report.errors.push(at(cart.locate(error.line), error.message));
                }
                let api: Vec<_> = BUILTINS.iter().map(|builtin| builtin.name()).collect();
                let unset = unset_globals(&program, &api);
                report
                    .warnings
                    .extend(unset.iter().map(|unset| at(cart.locate(unset.line), describe(unset))));
            }
            Err(error) => report.errors.push(at(cart.locate(error.line), error.message)),
        }
        for (unit, used, limit) in report.sizes() {
            if let Some(excess @ 1..) = used.map(|used| used.saturating_sub(limit)) {
                let message = format!("{excess} {unit} over PICO-8's limit");
                report.errors.push(Finding { file: cart.name.clone(), line: None, message });
            }
        }
        report
    }

    fn sizes(&self) -> [(&'static str, Option<usize>, usize); 3] {
        [
            ("tokens", self.tokens, MAX_TOKENS),
            ("characters", Some(self.characters), MAX_CHARACTERS),
            ("compressed bytes", Some(self.compressed), MAX_COMPRESSED_SIZE),
        ]
    }
}

fn describe(unset: &UnsetGlobal) -> String {
    let hint = match unset.similar {
        Some(same) if same == unset.name => " (a local of that name is out of scope here)".into(),
        Some(similar) => format!(" (did you mean '{}'?)", to_terminal(similar)),
        None => String::new(),
    };
    format!("'{}' is read but never set{hint}", to_terminal(unset.name))
}

/// Findings are in the form that editors and CI services make links of.
impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (kind, findings) in [("warning", &self.warnings), ("error", &self.errors)] {
            for Finding { file, line, message } in findings {
                let line = line.map(|line| format!(":{line}")).unwrap_or_default();
                writeln!(out, "{file}{line}: {kind}: {message}")?;
            }
        }
        for (unit, used, limit) in self.sizes() {
            if let Some(used) = used {
                writeln!(out, "{unit:<16} {used:>6} of {limit:<5} {:>4}%", used * 100 / limit)?;
            }
        }
        Ok(())
    }
}
