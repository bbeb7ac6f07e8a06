//! No argument and no state of RAM makes an API function do worse than raise an error in the cart.

use fastrand::Rng;

use crate::numbers::number;
use crate::{run, ways};

const CALLS: usize = 60;

const ODD_VALUES: &[&str] = &[
    "nil",
    "true",
    "false",
    "''",
    "'12'",
    "'-0x8000'",
    "'abc'",
    "'\\^w\\^t\\*z\\^#a\\a3\\v'",
    "noise",
    "long",
    "{}",
    "{1,'a',nil,{}}",
    "sly",
    "cls",
    "function() end",
    "cocreate(cls)",
    "32767",
    "-32768",
    "0x5f00",
    "0x7fff.ffff",
    "-1",
    "0",
    "64",
    "127",
    "128",
];

const SETUP: &str = "
for at=0x8000,0x7ffc,4 do poke4(at,rnd(-1)) end
noise='' for i=1,40 do noise..=chr(rnd(2)<1 and rnd(16) or rnd(256)) end
long='\\^i0,' for i=1,10 do long..=long end
sly=setmetatable({},{__len=function() return -1 end,__index=function() end,__tostring=function() end})
function try(call)
 -- the registers are sometimes sane, or most calls would draw nothing
 if rnd(2)<1 then reset() else for at=0x5f00,0x5f7f do poke(at,rnd(256)) end end
 local _,message=coresume(cocreate(call))
 printh(message)
end
";

fn api_names() -> Vec<String> {
    let outcome = run(
        "for k,v in pairs(_ENV) do if(type(v)=='function')printh(k)\nend",
        1,
        Default::default(),
    );
    assert!(outcome.printed.len() > 120);
    outcome.printed
}

#[test]
fn every_function_takes_any_arguments() {
    let ends_the_run = ["stop", "run", "shutdown", "exit", "reboot"];
    let first_seed = std::env::var("SEEDS").map_or(0, |seed| seed.parse().unwrap());
    for (seed, name) in (first_seed..).zip(api_names()) {
        let rng = &mut Rng::with_seed(seed);
        let mut code = format!("srand({seed}) {SETUP} function _init()\n");
        for _ in 0..CALLS {
            let count = rng.usize(..=11);
            let mut argument = |_| match rng.u8(..3) {
                0 => ODD_VALUES[rng.usize(..ODD_VALUES.len())].into(),
                1 => rng.i32(-9..140).to_string(),
                _ => number(rng).to_hex(),
            };
            let args: Vec<String> = (0..count).map(&mut argument).collect();
            code += &format!("try(function() {name}({}) end)\n", args.join(","));
        }
        code += "stop() end function _draw() end";
        let [direct, _, wrapped, _] = ways();
        let [direct, wrapped] = [direct, wrapped]
            .map(|options| run(&code, 200, cairn8::Options { sound: true, ..options }));
        assert!(direct.ending.is_ok(), "{name}: {:?}", direct.ending);
        // Text can wait for more frames than there are.
        assert!(
            direct.printed.len() >= CALLS || name == "print" || ends_the_run.contains(&&*name),
            "{name}"
        );
        assert!(!direct.printed.concat().contains("__8"), "{name}: {:?}", direct.printed);
        if name != "stat" {
            assert_eq!(direct, wrapped, "{name}");
        }
    }
}

#[test]
fn a_cart_sees_nothing_of_the_host_lua() {
    let names = api_names();
    for hidden in [
        "load_string",
        "loadstring",
        "require",
        "pcall",
        "error",
        "dofile",
        "setfenv",
        "getfenv",
        "collectgarbage",
    ] {
        assert!(!names.iter().any(|name| name == hidden), "{hidden}");
    }
    let code = r#"
        for k,v in pairs(_ENV) do if(type(v)!='function' and type(v)!='number')printh(k)
        end
        printh(tostr(_G or ffi or jit or debug or string or io or os or commands))
        printh(tostr(__8H or __8closures or __8fuel or __8h_refuel or __8h_call_cls))
        local __8H,__8fuel,__8G=1,2,3 cls() for i=1,2 do __8H+=__8fuel+__8G end printh(__8H)
        printh(tostr(getmetatable'' or getmetatable(1) or getmetatable(cls) or ('').rep or ('')['dump']))
        printh(tostr(load'return 1'))
        printh(type(select(2,coresume(cocreate(function() setmetatable('',{}) end)))))
    "#;
    for options in ways() {
        let outcome = run(code, 2, options);
        assert_eq!(
            outcome.printed,
            ["_pausemenu", "[nil]", "[nil]", "11", "[nil]", "false", "string"],
            "{:?}",
            outcome.ending
        );
    }
}
