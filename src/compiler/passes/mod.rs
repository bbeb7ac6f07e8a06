//! The passes over the IR. Each has one job, and its tests show its output.

mod api_constants;
mod closures;
mod constructors;
mod evaluation_order;
mod exposure;
mod loops;
mod metering;
mod numbers;
mod object_hooks;
mod probes;
mod reserved_fields;
mod spills;
mod stack_checks;
mod stores;
mod strings;
mod templates;

use super::analysis::Analyses;
use super::ir::Unit;

pub type Pass = for<'a> fn(&'a Analyses<'a>, &mut Unit<'a>);

/// In the order that they run. Those up to `stores` need each function to be where the cart put it.
pub const ALL: [Pass; 16] = [
    reserved_fields::run,
    metering::run,
    probes::run,
    stack_checks::run,
    exposure::run,
    evaluation_order::run,
    object_hooks::run,
    stores::run,
    constructors::run,
    loops::run,
    numbers::run,
    strings::run,
    api_constants::run,
    templates::run,
    closures::run,
    spills::run,
];

/// What one pass makes of some code. Helpers are shown with `@`, and our own variables with `$`.
#[cfg(test)]
fn show_with(pass: Pass, code: &str, settings: super::Settings) -> String {
    use super::ir::{self, StatementKind};
    let program = crate::syntax::parse(code.as_bytes()).unwrap();
    let api = &*crate::runtime::bindings::FUNCTIONS;
    let flow = super::Flow::analyse(&program, api);
    let hooks = crate::objects::Core::recognise(&program).hooks;
    let analyses = Analyses::new(&program, api, &flow, &hooks, settings);
    let mut unit = ir::build(&analyses);
    unit.main.body.last_mut().unwrap().kind = StatementKind::Sequence(Vec::new());
    pass(&analyses, &mut unit);
    super::emitter::show(&analyses, &unit.main)
}

#[cfg(test)]
fn show(pass: Pass, code: &str) -> String {
    show_with(pass, code, super::Settings::default())
}
