//! Makes recursive functions count the stack that they use, so that it can grow in time.

use crate::compiler::analysis::Analyses;
use crate::compiler::ir::{Counter, Function, StatementKind, Unit, Visitor};

/// A frame's slots beyond its variables: links, temporaries, and the prelude's frames in between.
const EXTRA_SLOTS: i32 = 12;

pub fn run<'a>(analyses: &'a Analyses<'a>, unit: &mut Unit<'a>) {
    let mut slots = vec![EXTRA_SLOTS; analyses.program.functions.len()];
    analyses.program.locals.iter().for_each(|local| slots[local.function] += 1);
    StackChecks { analyses, slots }.function(&mut unit.main);
}

struct StackChecks<'a> {
    analyses: &'a Analyses<'a>,
    /// By function.
    slots: Vec<i32>,
}

impl<'a> Visitor<'a> for StackChecks<'a> {
    fn function(&mut self, function: &mut Function<'a>) {
        self.block(&mut function.body);
        if let Some(id) = function.id.filter(|&id| self.analyses.is_recursive[id]) {
            let (counter, amount) = (Counter::StackRoom, self.slots[id]);
            function
                .body
                .insert(0, StatementKind::Charge { counter, amount, is_checked: true }.into());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::run;
    use crate::compiler::passes::show;

    #[test]
    fn only_functions_on_a_cycle_watch_the_stack() {
        let check = "$stack_room=$stack_room-13 if $stack_room<0 then @check_stack() end";
        assert_eq!(
            show(
                run,
                "function f(n) t.g(n) end function t.g(n) foreach(n,f) h() end function h() end"
            ),
            format!(
                "f=function(n) {check} t.g(n) end t.g=function(n) {check} foreach(n,f) h() end \
                 h=function() end"
            )
        );
    }
}
