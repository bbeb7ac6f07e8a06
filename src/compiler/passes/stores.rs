//! Tells the prelude of stores under computed keys, before they happen.
//!
//! A new or cleared index decides what `#` gives, an object gets its place in the order of `pairs`
//! when it first becomes a key, and the key `__mode` makes the collector visible.

use crate::compiler::analysis::Analyses;
use crate::compiler::analysis::flow::Kinds;
use crate::compiler::api::WEAK_MODE;
use crate::compiler::ir::{Expr, ExprKind, Statement, StatementKind, Unit, Visitor, name_operands};
use crate::syntax::tree::{FunctionId, MAIN};

pub fn run<'a>(analyses: &'a Analyses<'a>, unit: &mut Unit<'a>) {
    Stores { analyses, function: MAIN }.function(&mut unit.main);
}

struct Stores<'a> {
    analyses: &'a Analyses<'a>,
    function: FunctionId,
}

#[derive(Clone, Copy, PartialEq)]
enum Notice {
    None,
    /// The store matters only if the key is new.
    IfNew,
    Always,
}

impl<'a> Visitor<'a> for Stores<'a> {
    fn current_function(&mut self) -> Option<&mut FunctionId> {
        Some(&mut self.function)
    }

    fn statement(&mut self, statement: &mut Statement<'a>) {
        statement.walk(self);
        let StatementKind::Assign { targets, values } = &mut statement.kind else { return };
        let notice = |(at, target)| self.notice(target, values.get(at));
        let notices: Vec<Notice> = targets.iter().enumerate().map(notice).collect();
        if notices.iter().all(|&notice| notice == Notice::None) {
            return;
        }
        let mut block = name_operands(self.analyses, self.function, targets, values);
        // Lua stores the last target first.
        for ((target, value), notice) in targets.drain(..).zip(values.drain(..)).zip(notices).rev()
        {
            if let ExprKind::Index(table, key) = &target.kind {
                let args = || [table, key, &value].map(Expr::clone);
                block.extend(match notice {
                    Notice::None => None,
                    Notice::IfNew => Some(Statement::when(
                        target.clone().equals_nil(),
                        [Statement::help("adding", &args()[..2])],
                    )),
                    Notice::Always => Some(Statement::help("storing", args())),
                });
            }
            block.push(Statement::assign(target, value));
        }
        statement.kind = StatementKind::Do(block);
    }
}

impl Stores<'_> {
    fn notice(&self, target: &Expr, value: Option<&Expr>) -> Notice {
        let (analyses, flow) = (self.analyses, &self.analyses.flow);
        let (table, key) = match &target.kind {
            ExprKind::Index(table, key) if target.source.is_some() => (table, key),
            _ => return Notice::None,
        };
        let (kinds, names) = (analyses.kinds(key), Kinds::TEXT.when(flow.has_metatables()));
        match (&key.kind, value) {
            (ExprKind::Text(name), _) if *name != WEAK_MODE => Notice::None,
            _ if analyses.is_confined(table) && !kinds.may_be(Kinds::OBJECT | names) => {
                Notice::None
            }
            _ if flow.has_metatables() => Notice::Always,
            _ if !kinds.may_be(Kinds::NUMBER | Kinds::OBJECT) => Notice::None,
            (_, Some(value)) if self.is_update(target, value) => Notice::None,
            // Looking into a string would cost cycles.
            _ if analyses.kinds(table).may_be(Kinds::TEXT) => Notice::Always,
            (_, Some(value)) if !analyses.kinds(value).may_be(Kinds::NIL) => Notice::IfNew,
            _ => Notice::Always,
        }
    }

    /// As in `t[i]+=1`, which fails unless the key is there.
    fn is_update(&self, target: &Expr, value: &Expr) -> bool {
        let id = |expr: &Expr| expr.source.map(|source| source.id);
        matches!(&value.kind, ExprKind::Binary(_, left, _) if id(left) == id(target))
            && value.source.is_some_and(|source| !source.any(|part| part.is_multiple()))
    }
}

#[cfg(test)]
mod tests {
    use super::run;
    use crate::compiler::passes::show;

    fn store(code: &str) -> String {
        show(run, &format!("local t,i,s={{}},1,'a' f(t) {code}")).split_off(26)
    }

    #[test]
    fn a_store_that_may_add_or_clear_an_index_is_announced() {
        assert_eq!(store("t[i]=1"), "do if t[i]==nil then @adding(t,i) end t[i]=1 end");
        assert_eq!(store("t[i]=x"), "do local $value=x @storing(t,i,$value) t[i]=$value end");
        assert_eq!(store("t[i],i=nil,2"), "do local $e7=i i=2 @storing(t,$e7,nil) t[$e7]=nil end");
    }

    #[test]
    fn other_stores_are_left_alone() {
        assert_eq!(store("t.x=nil t[s]=nil t[i]+=1"), "t.x=nil t[s]=nil t[i]=t[i]+1");
    }

    #[test]
    fn so_are_those_to_a_table_whose_length_nothing_can_take() {
        let is_announced = |code: &str| store(&format!("u={{}} u[5]=1 {code}")).contains("@adding");
        assert!(!is_announced("x=u[1] for k in pairs(u) do end u=nil"));
        for leak in [
            "x=#u",
            "x=u",
            "u=t",
            "u:f()",
            "x=_ENV.u",
            "x=pairs(u)",
            "x,u=f()",
            "for k in pairs(_ENV) do end",
        ] {
            assert!(is_announced(leak), "{leak}");
        }
    }
}
