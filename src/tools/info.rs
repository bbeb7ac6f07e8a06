//! Says which of a cart's functions the native object core runs, and why the others stay Lua.

use crate::compiler::Flow;
use crate::objects::{Core, Finding, Refusal, Verdict};
use crate::runtime::bindings::FUNCTIONS;
use crate::runtime::chunk::core_obstacle;
use crate::syntax::tree::{FunctionId, Program};
use crate::syntax::{parse, with_deep_stack};
use crate::{Cart, CartError, p8scii};

pub fn describe(cart: &Cart) -> Result<String, CartError> {
    with_deep_stack(|| report(cart))
}

fn report(cart: &Cart) -> Result<String, CartError> {
    let program = parse(&cart.code).map_err(|error| CartError::syntax(cart, error))?;
    let core = Core::recognise(&program);
    if core.findings.is_empty() {
        return Ok("No function runs natively: the cart has no Celeste-style object core.\n".into());
    }
    let obstacle = core_obstacle(&program, &Flow::analyse(&program, &FUNCTIONS));
    let heading = match (obstacle, core.routines.len()) {
        (_, 0) => "No function runs natively.".into(),
        (Some(why), _) => format!("No function runs natively: {why}."),
        (None, _) => "The native object core is on.".into(),
    };
    let describer = Describer { cart, program, is_off: obstacle.is_some() };
    let rows: Vec<_> = core.findings.iter().map(|finding| describer.row(finding)).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let [a, b, c] = [0, 1, 2].map(|column| width(column).unwrap_or(0));
    let lines = rows.iter().map(|[name, place, how, why]| {
        format!("{name:a$}  {place:b$}  {how:c$}  {why}").trim_end().to_owned() + "\n"
    });
    Ok(format!("{heading}\n\n{}", lines.collect::<String>()))
}

struct Describer<'a> {
    cart: &'a Cart,
    program: Program,
    is_off: bool,
}

impl Describer<'_> {
    fn row(&self, &Finding { function, ref verdict }: &Finding) -> [String; 4] {
        let (how, why) = match verdict {
            Verdict::Lua(refusal) => ("Lua", self.explain(function, refusal)),
            Verdict::Constructor => ("Lua", "it only makes the object and its methods".into()),
            _ if self.is_off => ("Lua", "it is recognised, but the core is off".into()),
            Verdict::Native => ("native", String::new()),
            Verdict::Screened => ("partly", "it is native where none of its tiles is near".into()),
            Verdict::Included => ("native", "as part of the functions that call it".into()),
            Verdict::Partly(refusal) => (
                "partly",
                format!("only its steps are native: {}", self.explain(function, refusal)),
            ),
        };
        let location = self.cart.locate(self.program.functions[function].line);
        [self.name(function), format!("{}:{}", location.file, location.line), how.into(), why]
    }

    fn name(&self, function: FunctionId) -> String {
        let name = self.program.functions[function].name.as_deref();
        name.map_or("(anonymous)".into(), p8scii::to_terminal)
    }

    fn explain(&self, function: FunctionId, Refusal { place, reason }: &Refusal) -> String {
        let Some((culprit, line)) = *place else { return format!("it {reason}") };
        let line = self.cart.locate(line).line;
        match culprit == function {
            true => format!("it {reason} (line {line})"),
            false => format!("it uses {}, which {reason} (line {line})", self.name(culprit)),
        }
    }
}
