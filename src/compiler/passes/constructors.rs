//! Makes table constructors behave as Lua 5.2's: in their sizes, which decide what `#` gives once
//! there are holes, and in which of two fields with one key wins.

use crate::compiler::analysis::Analyses;
use crate::compiler::analysis::flow::Kinds;
use crate::compiler::api::WEAK_MODE;
use crate::compiler::ir::{Expr, ExprKind, Field, Unit, Visitor};

/// Lua 5.2 gives a constructor with up to this many items room for exactly that many.
const MOST_EXACT: usize = 16;
/// More could use up the function's registers as arguments.
const MOST_ARGUMENTS: usize = 100;

pub fn run<'a>(analyses: &'a Analyses<'a>, unit: &mut Unit<'a>) {
    Constructors { analyses }.function(&mut unit.main);
}

struct Constructors<'a> {
    analyses: &'a Analyses<'a>,
}

/// Lua 5.2 keeps four significant bits of a size, and rounds up.
fn rounded_size(count: usize) -> usize {
    count.next_multiple_of(1 << (count.max(1) - 1).bit_width().saturating_sub(4))
}

impl<'a> Visitor<'a> for Constructors<'a> {
    fn expr(&mut self, expr: &mut Expr<'a>) {
        expr.walk(self);
        if let ExprKind::Table(fields) = &mut expr.kind {
            expr.kind = self.constructor(std::mem::take(fields)).first().kind;
        }
    }
}

impl<'a> Constructors<'a> {
    fn constructor(&self, mut fields: Vec<Field<'a>>) -> Expr<'a> {
        let keyed = fields.iter().filter(|field| field.key.is_some()).count();
        let is_short_list = keyed == 0 && fields.len() <= MOST_EXACT;
        let rest = fields.pop_if(|Field { key, value }| {
            let is_single = is_short_list && self.analyses.gives_one_value(value);
            key.is_none() && value.is_multiple() && !is_single
        });
        if keyed == 0 && fields.len() < MOST_ARGUMENTS && rest.is_some() {
            let items: Vec<Expr> = fields.into_iter().chain(rest).map(|item| item.value).collect();
            return Expr::help("list", items);
        }

        let (mut items, mut may_have_holes, mut may_have_indices) = (0, false, false);
        for Field { key, value } in &mut fields {
            *value = value.take().first();
            let Some(key) = key else {
                items += 1;
                may_have_holes |= self.analyses.kinds(value).may_be(Kinds::NIL);
                continue;
            };
            may_have_indices |= self.may_be_index(key);
            *key = self.key(key.take(), items);
        }
        let size = rounded_size(items);
        fields.extend((items..size).map(|_| Field { key: None, value: ExprKind::Nil.into() }));
        let table = Expr::from(ExprKind::Table(fields));
        // Of a plain list, LuaJIT's own size tells Lua 5.2's.
        let is_size_unknown = keyed > 0 && items > 0 && !size.is_power_of_two();
        let helper = match () {
            () if rest.is_some() => "extended",
            () if may_have_indices => "constructed",
            () if may_have_holes || is_size_unknown => "listed",
            () => return table,
        };
        let args = [table].into_iter().chain([items, size, keyed].map(Expr::count));
        Expr::help(helper, args.chain(rest.map(|rest| rest.value)).collect::<Vec<_>>())
    }

    fn may_be_index(&self, key: &Expr) -> bool {
        match key.kind {
            ExprKind::Number(number) => number >= 1.0 && number.fract() == 0.0,
            _ => !key.is_literal() && self.analyses.kinds(key).may_be(Kinds::NUMBER),
        }
    }

    /// An item wins over a later field with its index.
    fn key(&self, key: Expr<'a>, earlier_items: usize) -> Expr<'a> {
        let names = Kinds::TEXT.when(self.analyses.flow.has_metatables());
        let is_noted = match key.kind {
            ExprKind::Text(name) => name == WEAK_MODE,
            _ => self.analyses.kinds(&key).may_be(Kinds::OBJECT | names),
        };
        let may_repeat_item = earlier_items > 0 && self.may_be_index(&key);
        let key = if is_noted { key.through("key") } else { key };
        match may_repeat_item {
            true => Expr::help("unless_item", [key, Expr::count(earlier_items)]).first(),
            false => key,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{rounded_size, run};
    use crate::compiler::passes::show;

    #[test]
    fn sizes_are_rounded_as_in_lua() {
        assert_eq!([0, 7, 16, 17, 31, 33, 100].map(rounded_size), [0, 7, 16, 18, 32, 36, 104]);
    }

    #[test]
    fn only_a_constructor_that_may_not_be_a_plain_list_is_looked_at() {
        assert_eq!(show(run, "t={1,2,3} t={a=x} t={rnd()}"), "t={1,2,3} t={a=x} t={(rnd())}");
        assert_eq!(show(run, "t={1,x}"), "t=(@listed({1,x},2,2,0))");
        assert_eq!(show(run, "t={1,...}"), "t=(@list(1, ... ))");
        assert_eq!(show(run, "t={a=1,...}"), "t=(@extended({a=1},0,0,1, ... ))");
        assert_eq!(show(run, "t={5,[1]=6}"), "t=(@constructed({5,[@unless_item(1,1)]=6},1,1,1))");
    }
}
