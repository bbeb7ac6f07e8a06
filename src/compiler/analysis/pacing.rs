//! How a cart is expected to end its frames, until it shows otherwise by running.

use crate::syntax::CALLBACKS;
use crate::syntax::tree::{Expr, ExprKind, Program};

/// In the order of how long a frame may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pacing {
    /// It does neither of the others, so a frame ends when its time is up.
    #[default]
    FreeRunning,
    /// It calls `flip` in a loop of its own.
    Flips,
    /// It has `_update`, `_update60` or `_draw`.
    Callbacks,
}

impl Pacing {
    pub fn of(program: &Program) -> Self {
        let is_callback =
            |name: &[u8]| CALLBACKS[1..].iter().any(|callback| callback.as_bytes() == name);
        let names_callback = |expr: &Expr| match expr.kind {
            ExprKind::Text(text) => is_callback(program.symbols.text(text)),
            _ => program.variable_name(expr).is_some_and(is_callback),
        };
        // The game loop's function names every callback.
        let mut own_functions = program.functions.iter().take(program.game_loop().unwrap_or(0));
        if program.locals.iter().any(|local| is_callback(program.symbols.text(local.name)))
            || own_functions.any(|function| function.body.any_expr(names_callback))
        {
            Self::Callbacks
        } else if program.any_expr(|expr| waits_for_frame(program, expr)) {
            Self::Flips
        } else {
            Self::FreeRunning
        }
    }
}

fn waits_for_frame(program: &Program, expr: &Expr) -> bool {
    match expr.kind {
        // The control codes from `\^1` to `\^9` wait for frames.
        ExprKind::Text(text) => {
            program.symbols.text(text).windows(2).any(|code| matches!(code, [6, b'1'..=b'9']))
        }
        _ => matches!(program.variable_name(expr), Some(b"flip" | b"__flip")),
    }
}
