//! Concatenation. LuaJIT would print a number in its own way, and a long result costs cycles.

use crate::compiler::analysis::Analyses;
use crate::compiler::analysis::flow::Kinds;
use crate::compiler::ir::{Expr, ExprKind, Unit, Visitor};
use crate::syntax::tree::BinaryOp;

/// A longer chain would nest more deeply than LuaJIT allows.
const LONGEST_CHAIN: usize = 24;

pub fn run<'a>(analyses: &'a Analyses<'a>, unit: &mut Unit<'a>) {
    Strings { analyses }.function(&mut unit.main);
}

struct Strings<'a> {
    analyses: &'a Analyses<'a>,
}

impl<'a> Visitor<'a> for Strings<'a> {
    fn expr(&mut self, expr: &mut Expr<'a>) {
        if !matches!(expr.kind, ExprKind::Binary(BinaryOp::Concat, ..)) {
            return expr.walk(self);
        }
        let source = expr.source;
        let mut is_plain = self.analyses.settings.optimisations.arithmetic;
        let (mut pieces, mut rest) = (Vec::new(), expr.take());
        while let Expr { kind: ExprKind::Binary(BinaryOp::Concat, left, right), source } = rest {
            is_plain &= source.is_some_and(|source| !self.analyses.flow.is_overloaded(source));
            pieces.push(*left);
            rest = *right;
        }
        pieces.push(rest.first());
        self.exprs(&mut pieces);
        let text = match is_plain {
            _ if pieces.len() > LONGEST_CHAIN => Some(Expr::help("concat_all", pieces)),
            true => (pieces.into_iter().rev().map(|piece| self.as_text(piece)))
                .reduce(|right, left| left.native(" .. ", right)),
            false => (pieces.into_iter().rev())
                .reduce(|right, left| Expr::help("op_concat", [left, right]).first()),
        };
        *expr = text.expect("there are two pieces at least").standing_for(source).through("joined");
    }
}

impl<'a> Strings<'a> {
    fn as_text(&self, piece: Expr<'a>) -> Expr<'a> {
        let may_be_number = self.analyses.kinds(&piece).may_be(Kinds::NUMBER);
        if may_be_number { piece.through("op_piece") } else { piece }
    }
}

#[cfg(test)]
mod tests {
    use super::run;
    use crate::compiler::passes::show;

    #[test]
    fn a_chain_is_joined_at_once() {
        assert_eq!(
            show(run, "n=1 s='a'..n..'b'"),
            "n=1 s=(@joined(\"a\" .. @op_piece(n) .. \"b\"))"
        );
    }

    #[test]
    fn a_chain_that_may_meet_a_metamethod_goes_link_by_link() {
        let code = show(run, "t=setmetatable({},{__concat=tostr}) s='a'..t..'b'");
        assert!(code.ends_with("s=(@joined((@op_concat(\"a\",(@op_concat(t,\"b\"))))))"), "{code}");
    }
}
