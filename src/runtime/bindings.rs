//! What the table of the API gives to the compiler and to the prelude.

use std::sync::LazyLock;

use super::api::{BUILTINS, Binding, Builtin, Returns};
use crate::compiler::api::ApiFunction;

/// In the order of [`BUILTINS`].
pub static FUNCTIONS: LazyLock<Vec<ApiFunction>> =
    LazyLock::new(|| BUILTINS.iter().map(describe).collect());

fn describe(builtin: &Builtin) -> ApiFunction {
    let returns = match builtin.binding {
        Binding::Action { returns, .. }
        | Binding::Query { returns, .. }
        | Binding::Prelude(returns) => returns,
        Binding::General(_) => Returns::Anything,
    };
    ApiFunction { name: builtin.name(), returns, params: builtin.binding.params() }
}

/// A part of the prelude that makes a Lua function of each one that is written in Rust.
pub static WRAPPERS: LazyLock<String> = LazyLock::new(|| {
    let mut code = String::from(
        "local P=... local api,H,result,general=P.api,P.helpers,P.rust.result,P.general \
         local n,o,select,min=H.number,H.optional,select,math.min ",
    );
    for (position, builtin) in BUILTINS.iter().enumerate() {
        let ApiFunction { name, returns, params } = describe(builtin);
        code += &match (builtin.binding, params) {
            (Binding::General(_), _) => format!("api.{name}=general({position})\n"),
            (_, Some(params)) => {
                // The interpreter's FFI calls are slow, but this function gets a trace of its own.
                let (arity, names) = (params.len(), names(params));
                format!(
                    "do local call=P.entry({position},{arity}) \
                     function H.call_{name}(c{names}) return (call(c{names})) end \
                     local call=H.call_{name} api.{name}={} end\n",
                    wrapper(params, returns)
                )
            }
            _ => continue,
        };
    }
    code
});

/// Each with a comma before it.
fn names(params: &str) -> String {
    (0..params.len()).map(|index| format!(",a{index}")).collect()
}

fn wrapper(params: &str, returns: Returns) -> String {
    let count = params.len();
    let names = names(params);
    let convert = |(index, letter)| match letter {
        'b' => format!(",a{index} and 1 or 0"),
        _ => format!(",{letter}(a{index})"),
    };
    let args: String = params.chars().enumerate().map(convert).collect();
    let results = match returns {
        Returns::Nothing | Returns::Anything => String::new(),
        Returns::Integers(count) | Returns::Numbers(count) => {
            let others: String = (1..count).map(|index| format!(",(result({index}))")).collect();
            format!("return r{others}")
        }
        Returns::IntegerFrom(least) => format!("if c>={least} then return r end"),
        Returns::BooleanFrom(least) => format!("if c>={least} then return r~=0 end return r"),
    };
    format!(
        "function(...) local c{names}=min(select('#',...),{count}),... \
         local r=call(c{args}) {results} end"
    )
}
