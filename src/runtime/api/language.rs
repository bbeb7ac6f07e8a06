//! Maths, tables, strings and coroutines. What handles Lua values is in the prelude.

use super::{Binding, Builtin, Returns};
use crate::fixed::Fixed;

macro_rules! maths {
    ($signature:literal, $params:literal, $cycles:literal, |$args:ident| $body:expr) => {
        Builtin {
            signature: $signature,
            binding: Binding::Query {
                params: $params,
                returns: NUMBER,
                cycles: $cycles,
                run: |_, $args| $body,
            },
        }
    };
}

const NUMBER: Returns = Returns::Numbers(1);
const WHOLE: Returns = Returns::Integers(1);
const ANYTHING: Returns = Returns::Anything;

pub(super) const fn prelude(signature: &'static str, returns: Returns) -> Builtin {
    Builtin { signature, binding: Binding::Prelude(returns) }
}

pub const BUILTINS: &[Builtin] = &[
    maths!("cos(x)", "n", 0, |args| args.number(0).cos()),
    maths!("sin(x)", "n", 0, |args| args.number(0).sin()),
    maths!("atan2(dx, dy)", "nn", 0, |args| Fixed::atan2(args.number(0), args.number(1))),
    // The cost that sparr/pico8lib measured.
    maths!("sqrt(x)", "n", 28, |args| args.number(0).sqrt()),
    prelude("flr(x)", WHOLE),
    prelude("ceil(x)", WHOLE),
    prelude("sgn(x)", WHOLE),
    prelude("abs(x)", NUMBER),
    prelude("min(x, y)", NUMBER),
    prelude("max(x, y)", NUMBER),
    prelude("mid(x, y, z)", NUMBER),
    prelude("band(x, y)", NUMBER),
    prelude("bor(x, y)", NUMBER),
    prelude("bxor(x, y)", NUMBER),
    prelude("bnot(x)", NUMBER),
    prelude("shl(x, n)", NUMBER),
    prelude("shr(x, n)", NUMBER),
    prelude("lshr(x, n)", NUMBER),
    prelude("rotl(x, n)", NUMBER),
    prelude("rotr(x, n)", NUMBER),
    prelude("add(tbl, val, [index])", ANYTHING),
    prelude("del(tbl, val)", ANYTHING),
    prelude("deli(tbl, [index])", ANYTHING),
    prelude("count(tbl, [val])", ANYTHING),
    prelude("all(tbl)", ANYTHING),
    prelude("foreach(tbl, func)", Returns::Nothing),
    prelude("pairs(tbl)", ANYTHING),
    prelude("ipairs(tbl)", ANYTHING),
    prelude("next(tbl, [key])", ANYTHING),
    prelude("inext(tbl, [index])", ANYTHING),
    prelude("pack(...)", ANYTHING),
    prelude("unpack(tbl, [first], [last])", ANYTHING),
    prelude("select(index, ...)", ANYTHING),
    prelude("setmetatable(tbl, m)", ANYTHING),
    prelude("getmetatable(tbl)", ANYTHING),
    prelude("rawget(tbl, key)", ANYTHING),
    prelude("rawset(tbl, key, value)", ANYTHING),
    prelude("rawequal(tbl1, tbl2)", ANYTHING),
    prelude("rawlen(tbl)", WHOLE),
    prelude("type(val)", ANYTHING),
    prelude("tostr(val, [format_flags])", ANYTHING),
    prelude("tostring(val)", ANYTHING),
    prelude("tonum(val, [format_flags])", ANYTHING),
    prelude("chr(val0, val1, ...)", ANYTHING),
    prelude("ord(str, [index], [num_results])", ANYTHING),
    prelude("sub(str, pos0, [pos1])", ANYTHING),
    prelude("split(str, [separator], [convert_numbers])", ANYTHING),
    prelude("cocreate(f)", ANYTHING),
    prelude("coresume(c, ...)", ANYTHING),
    prelude("costatus(c)", ANYTHING),
    prelude("yield(...)", ANYTHING),
    prelude("assert(condition, [message])", ANYTHING),
    prelude("trace([coroutine], [message])", ANYTHING),
    prelude("print(str, x, y, [col])", ANYTHING),
    prelude("flip()", Returns::Nothing),
    prelude("menuitem(index, [label], [callback])", Returns::Nothing),
];
