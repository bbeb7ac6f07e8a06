//! Code that reports what a cart does. Without an instrument, none of it is emitted.

use super::Lowering;
use super::cycles::stretch_at;
use super::output::PREFIX;
use crate::syntax::tree::{Expr, Statement};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Instrument {
    #[default]
    None,
    /// Each stretch of straight code counts its runs.
    Coverage,
    /// Each statement tells the profiler where the cycles that follow belong.
    Profile,
}

impl Lowering<'_> {
    /// What goes before the statement at `index`.
    pub(super) fn probe(&mut self, statements: &[Statement], index: usize) -> String {
        match self.settings.instrument {
            Instrument::None => String::new(),
            _ if self.program.game_loop() == Some(self.function) => String::new(),
            Instrument::Coverage => {
                let Some(stretch) = stretch_at(self.program, statements, index) else {
                    return String::new();
                };
                let own = stretch.iter().filter(|statement| !statement.is_game_loop());
                self.output.counters.push(own.map(|statement| statement.line).collect());
                let (hits, counter) = (self.output.helper("hits"), self.output.counters.len());
                format!("{hits}[{counter}]={hits}[{counter}]+1;")
            }
            Instrument::Profile if statements[index].is_game_loop() => self.leave(),
            Instrument::Profile => {
                let place = format!("{PREFIX}p,{},{}", self.function, statements[index].line);
                self.help("reach", &place) + ";"
            }
        }
    }

    /// A function's body, which tells the profiler when it starts and ends.
    pub(super) fn profiled_body(&mut self, body: String) -> String {
        if self.settings.instrument != Instrument::Profile {
            return body;
        }
        format!("local {PREFIX}p={};do {body} end {}", self.help("enter", ""), self.leave())
    }

    pub(super) fn return_statement(&mut self, values: &[Expr]) -> String {
        let list = self.list(values);
        match values {
            _ if self.settings.instrument != Instrument::Profile => format!("return {list}"),
            [] => format!("{}return", self.leave()),
            // A tail call must stay one, or a cart that loops by them would overflow the stack.
            [call] if call.is_multiple() && !self.calls_api(call) => {
                format!("{}return {list}", self.leave())
            }
            _ => format!("return {}", self.help("leave", &format!("{PREFIX}p,{list}"))),
        }
    }

    fn leave(&mut self) -> String {
        self.help("leave", &format!("{PREFIX}p")) + ";"
    }
}
