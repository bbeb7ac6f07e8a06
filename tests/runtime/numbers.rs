//! Generated expressions agree with `fixed`, however they are compiled.

use cairn8::fixed::Fixed;
use cairn8::internals::Arithmetic;
use fastrand::Rng;

use crate::{run, ways};

/// Enough for the loop over them to be compiled, with its side traces.
const ROWS: usize = 700;
const EXPRESSIONS: usize = 14;

const EDGES: [u32; 14] = [
    0,
    1,
    2,
    0x8000,
    0xffff,
    0x1_0000,
    0x2_0000,
    0x8_0000,
    0x1f_0000,
    0x20_0000,
    0xb5_0000,
    0x4000_0000,
    0x7fff_ffff,
    0x8000_0000,
];

pub fn number(rng: &mut Rng) -> Fixed {
    let magnitude = Fixed(match rng.u8(0..4) {
        0 => EDGES[rng.usize(..EDGES.len())] as i32,
        1 => rng.i32(0..40) << 16,
        _ => rng.i32(..) >> rng.u32(0..28),
    });
    if rng.u8(0..3) == 0 { -magnitude } else { magnitude }
}

/// `a` and `b` are any numbers, `w` is whole, and `s` holds `a` as a string.
type Variables = [Fixed; 3];
type Meaning = Box<dyn Fn(Variables) -> Fixed>;
type Unary = fn(Fixed) -> Fixed;

fn expression(rng: &mut Rng, depth: u32) -> (String, Meaning) {
    match if depth == 0 { rng.u8(0..2) } else { rng.u8(1..12) } {
        0 => {
            let constant = number(rng);
            (constant.to_hex(), Box::new(move |_| constant))
        }
        1 => {
            let (name, index) =
                [("a", 0), ("b", 1), ("w", 2), ("a", 0), ("b", 1), ("w", 2), ("s", 0)]
                    [rng.usize(..7)];
            (name.into(), Box::new(move |variables| variables[index]))
        }
        2 | 3 => {
            let functions: [(&str, Unary); 9] = [
                ("-", |x| -x),
                ("~", |x| Fixed(!x.0)),
                ("flr", Fixed::floor),
                ("ceil", |x| -(-x).floor()),
                ("abs", Fixed::abs),
                ("sin", Fixed::sin),
                ("sqrt", Fixed::sqrt),
                ("sgn", |x| Fixed::from_int(if x.0 < 0 { -1 } else { 1 })),
                ("bnot", |x| Fixed(!x.0)),
            ];
            let ((name, function), (code, inner)) =
                (functions[rng.usize(..functions.len())], expression(rng, depth - 1));
            (format!("({name}({code}))"), Box::new(move |variables| function(inner(variables))))
        }
        kind => {
            let ((left, first), (right, second)) =
                (expression(rng, depth - 1), expression(rng, depth - 1));
            if kind == 4 {
                let is_min = rng.bool();
                let (name, pick) = (
                    if is_min { "min" } else { "max" },
                    if is_min { Fixed::min } else { Fixed::max },
                );
                return (
                    format!("{name}({left},{right})"),
                    Box::new(move |v| pick(first(v), second(v))),
                );
            }
            let op = Arithmetic::ALL[rng.usize(..if kind < 9 { 4 } else { Arithmetic::ALL.len() })];
            (
                format!("({left} {} {right})", op.spelling()),
                Box::new(move |v| op.apply(first(v), second(v))),
            )
        }
    }
}

#[test]
fn expressions_agree_with_fixed() {
    let seeds = std::env::var("SEEDS").map_or(40, |seeds| seeds.parse().unwrap());
    for seed in 0..seeds {
        let rng = &mut Rng::with_seed(seed);
        let rows: Vec<[Fixed; 2]> = (0..ROWS).map(|_| [number(rng), number(rng)]).collect();
        let expressions: Vec<_> =
            (0..EXPRESSIONS).map(|index| expression(rng, 1 + index as u32 % 4)).collect();
        let data: String =
            rows.iter().map(|[a, b]| format!("{{{},{}}},", a.to_hex(), b.to_hex())).collect();
        let mut code = format!("rows={{{data}}} function _init()\n");
        for (index, (expression, _)) in expressions.iter().enumerate() {
            let store = ["local r=", "r="][index % 2];
            code += &format!(
                "for row in all(rows) do local a,b=row[1],row[2] local w,s=flr(b+a),tostr(a,1)\n\
                 {store}{expression} printh(tostr(r+0,1)..(r+0==tonum(tostr(r+0,1)) and '' or ' inexact')) end\n"
            );
        }
        code += "end function _draw() end";
        for options in ways() {
            let outcome = run(&code, 1, options.clone());
            assert_eq!(outcome.printed.len(), ROWS * EXPRESSIONS, "{:?}", outcome.ending);
            for ((expression, meaning), printed) in
                expressions.iter().zip(outcome.printed.chunks(ROWS))
            {
                for (&[a, b], printed) in rows.iter().zip(printed) {
                    let expected = meaning([a, b, (a + b).floor()]).to_hex();
                    assert_eq!(
                        *printed,
                        expected,
                        "{expression}, a={} b={}, {options:?}",
                        a.to_hex(),
                        b.to_hex()
                    );
                }
            }
        }
    }
}
