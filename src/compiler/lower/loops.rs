//! Loops. `all`, `foreach` and `pairs` become plain loops, so that traces need no closure.

use super::Lowering;
use super::cycles::{self, Counting, FOREACH_STEP, ITERATOR_STEP, LOOP_STEP};
use super::numbers::{Number, Range};
use super::output::PREFIX;
use crate::compiler::flow::Kinds;
use crate::fixed::Fixed;
use crate::syntax::tree::{Block, Expr, ExprKind, FunctionId, LocalId, Statement, StatementKind};

impl Lowering<'_> {
    fn repeated<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.may_repeat, true);
        let lowered = lower(self);
        self.may_repeat = outer;
        lowered
    }

    /// A loop's body, which pays for itself and for `step` cycles each time round.
    fn body(&mut self, body: &Block, step: u32) -> String {
        self.loop_charge(Some(body), step) + &self.repeated(|lowering| lowering.block(body))
    }

    pub(super) fn while_loop(&mut self, condition: &Expr, body: &Block) -> String {
        let step = LOOP_STEP + cycles::of_test(self.program, condition);
        format!("while {} do {} end", self.expr(condition), self.body(body, step))
    }

    pub(super) fn repeat_loop(&mut self, body: &Block, condition: &Expr) -> String {
        let step = cycles::of_test(self.program, condition);
        format!("repeat {} until {}", self.body(body, step), self.expr(condition))
    }

    fn bound(&mut self, bound: &Expr) -> Number {
        let number = self.number(bound).wrapped();
        let kinds = self.flow.kinds(bound);
        if !kinds.may_be(Kinds::TEXT) {
            return number;
        }
        Number::new(
            self.help("loop_bound", &number.finish()),
            Range::full(kinds.converts_to_whole()),
        )
    }

    pub(super) fn numeric_for(
        &mut self,
        variable: LocalId,
        bounds: &[Expr],
        body: &Block,
    ) -> String {
        let (start, limit) = (self.bound(&bounds[0]), self.bound(&bounds[1]));
        let step = bounds.get(2).map_or(Number::constant(Fixed::ONE), |step| self.bound(step));
        let (first, last) = match step.range {
            Range { low: 0.0.., .. } => (start.range, limit.range),
            Range { high: ..0.0, .. } => (limit.range, start.range),
            _ => (Range::ANY, Range::ANY),
        };
        let is_whole = start.range.is_whole && step.range.is_whole;
        let (low, high) =
            if is_whole { (first.low.floor(), last.high.floor()) } else { (first.low, last.high) };
        if !self.program.locals[variable].is_assigned && low <= high {
            self.ranges[variable] = Some(Range { low, high, is_whole });
        }

        let stride = step.constant.filter(|&step| step != Fixed::ZERO);
        let rounds = stride.map(|stride| ((high - low) / stride.abs().to_f64()) as u32 + 1);
        let (before, body) = match rounds.and_then(|rounds| self.prepaid_charge(body, rounds)) {
            Some(charge) => (charge, self.repeated(|lowering| lowering.block(body))),
            None => (String::new(), self.body(body, LOOP_STEP)),
        };
        let (name, bounds) =
            (self.local(variable), [start, limit, step].map(Number::finish).join(","));
        if stride.is_some() {
            return format!("{before}for {name}={bounds} do {body} end");
        }
        // With a step of 0, PICO-8 runs the loop no times.
        let held = format!("{PREFIX}a,{PREFIX}b,{PREFIX}c");
        format!(
            "do local {held}={bounds};if {PREFIX}c~=0 then for {name}={held} do {body} end end end"
        )
    }

    pub(super) fn generic_for(
        &mut self,
        variables: &[LocalId],
        values: &[Expr],
        body: &Block,
    ) -> String {
        let names = self.locals(variables);
        if let [call @ Expr { kind: ExprKind::Call { callee, args }, .. }] = values
            && let [collection] = args.as_slice()
            && (self.program.is_call_to(call, "all") || self.program.is_call_to(call, "pairs"))
        {
            let known = self.api_name(callee);
            let (callee, collection) = (self.expr(callee), self.expr(collection));
            let body = self.body(body, ITERATOR_STEP);
            return match known {
                Some("all") => {
                    self.list_loop(&collection, &format!("local {names}={PREFIX}v;{body}"))
                }
                Some(_) if !self.may_have("__pairs") => self.pairs_loop(&collection, &names, &body),
                _ => format!(
                    "for {names} in {} do {body} end",
                    self.help("iterate", &format!("{callee},{collection}"))
                ),
            };
        }
        format!("for {names} in {} do {} end", self.list(values), self.body(body, ITERATOR_STEP))
    }

    fn may_have(&self, metamethod: &str) -> bool {
        let mentions = |name: &str| self.program.symbols.find(name.as_bytes()).is_some();
        mentions(metamethod) && mentions("setmetatable")
    }

    /// The rule of `all`: move on only if the slot still holds the last item, and skip holes.
    fn list_loop(&mut self, list: &str, body: &str) -> String {
        let [t, i, v] = ["t", "i", "v"].map(|name| format!("{PREFIX}{name}"));
        let (start, skip) =
            (self.help("walkable", list), self.help("skip_holes", &format!("{t},{i}")));
        // The first item is fetched ahead of the loop, whose trace then sees one type of item.
        let fetch = format!("{v}={t}[{i}];if {v}==nil then {i},{v}={skip} end");
        format!(
            "do local {t},{i},{v}={start},1;{fetch} while {v}~=nil do do {body} end \
             if {t}[{i}]=={v} then {i}={i}+1 end {fetch} end end"
        )
    }

    fn pairs_loop(&mut self, table: &str, names: &str, body: &str) -> String {
        let [t, keys, i, k, v] = ["t", "q", "i", "k", "v"].map(|name| format!("{PREFIX}{name}"));
        let (start, step) =
            (self.help("pairable", table), self.help("step_pairs", &format!("{t},{keys},{i}")));
        format!(
            "do local {t},{i},{keys}={start},1;while true do local {k},{v};{keys},{i},{k},{v}={step};\
             if {k}==nil then break end local {names}={k},{v};{body} end end"
        )
    }

    /// Lowers a `foreach` statement; `None`, with nothing done, for any other call.
    pub(super) fn foreach_loop(&mut self, call: &Expr) -> Option<String> {
        let ExprKind::Call { callee, args } = &call.kind else { return None };
        let (Some("foreach"), [list, callback]) = (self.api_name(callee), args.as_slice()) else {
            return None;
        };
        let list = self.expr(list);
        if let ExprKind::Function(function) = callback.kind
            && self.settings.counting == Counting::Guard
            && self.can_be_loop_body(function)
        {
            let body = self.inlined_callback(function);
            return Some(self.list_loop(&list, &body));
        }
        let (callback, charge) = (self.expr(callback), self.loop_charge(None, FOREACH_STEP));
        let walk = self.list_loop(&format!("{PREFIX}l"), &format!("{charge}{PREFIX}f({PREFIX}v)"));
        Some(format!("do local {PREFIX}l,{PREFIX}f={list},{callback};{walk} end"))
    }

    fn can_be_loop_body(&self, id: FunctionId) -> bool {
        let function = &self.program.functions[id];
        let needs_own_frame = |statement: &Statement| match &statement.kind {
            StatementKind::Return(values) => !values.is_empty(),
            kind => matches!(kind, StatementKind::Goto { .. }),
        };
        !function.is_vararg && !function.params.is_empty() && !function.body.any(needs_own_frame)
    }

    fn inlined_callback(&mut self, id: FunctionId) -> String {
        let function = &self.program.functions[id];
        let label = format!("{PREFIX}r{id}");
        let outer = self.return_label.replace(label.clone());
        let body = self.body(&function.body, FOREACH_STEP);
        self.return_label = outer;
        format!("do local {}={PREFIX}v;{body} end ::{label}::", self.locals(&function.params))
    }
}
