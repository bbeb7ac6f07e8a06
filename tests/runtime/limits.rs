//! Runaway carts end in a clear error, or go on one frame at a time. Large valid ones run.

use cairn8::{Cart, Console, Options, Status};

use crate::{run, ways};

fn refusal(code: &str) -> String {
    match Console::new(Cart::from_code(code), Box::new(()), Options::default()) {
        Ok(_) => run(code, 2000, Options::default()).ending.unwrap_err().to_string(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn going_past_a_limit_is_an_error() {
    let cases = [
        ("function f() return 1+f() end f()", "stack overflow"),
        ("t=setmetatable({},{__index=function(t,k) return t[k]+1 end}) x=t.x", "stack overflow"),
        ("function f() return 1+f() end coresume(cocreate(f))", "stack overflow"),
        ("function f(n) if(n>0)f(n-1) else x.y=1\n end f(32000)", "in f at"),
        ("t={} setmetatable(t,{__index=t}) x=t.x", "loop in gettable"),
        ("s='a' while(1)s..=s", "out of memory"),
        ("function _init() while(1)t={t,{},{},{}}\nend function _draw() end", "out of memory"),
        (
            "function _draw() coresume(cocreate(function() while(1)t={t,{},{},{}}\nend)) end",
            "out of memory",
        ),
        ("function f() assert(coresume(cocreate(f))) end f()", "too many nested coroutines"),
        ("x=unpack({},-32768,32767)", "too many results"),
        (&format!("x={}1{}", "(".repeat(9000), ")".repeat(9000)), "nested more than 200 levels"),
        (&format!("x={}1", "x+".repeat(9000)), "more than 500 levels"),
        (&"do ".repeat(9000), "nested more than 200 levels"),
        (&format!("if x then {}end", "elseif x then ".repeat(9000)), "more than 4000 branches"),
        (&"local a ".repeat(201), "more than 200 local variables"),
    ];
    for (code, expected) in cases {
        let message = refusal(code);
        assert!(message.contains(expected), "{:.60}: {message:.300}", code);
    }
}

#[test]
fn endless_code_gives_its_frames_back() {
    let cases = [
        "while(1);",
        "::a:: goto a",
        "repeat until false",
        "function f() return f() end f()",
        "function _update() while true do end end",
        "function _draw() for i=0,32767 do for j=0,32767 do circfill(0,0,32767) map(0,0,0,0,32767,32767) end end end",
        "coresume(cocreate(function() coresume(cocreate(function() while(1);\nend)) end))",
        "t=setmetatable({},{__index=function(t,k) while(1);\nend}) x=t.x",
        "for x in function() return 1 end do end",
        "t={1} foreach(t,function(v) t[1]=v+1 end)",
        "for v in all(setmetatable({},{__index=function() return 1 end})) do end",
        "run()",
        "s='ab' for i=1,18 do s..=s end function _draw() while(1)print(s,0,0)\nend",
        "t={} for i=1,3000 do t[-i]=1 end function _draw() while(1)t[k or 0]=nil k=rnd() t[k]=1 next(t)\nend",
    ];
    for code in cases {
        assert_eq!(run(code, 5, Options::default()).ending, Ok(Status::Running), "{code}");
    }
}

#[test]
fn code_at_the_limits_of_pico8_runs() {
    let names =
        |count: usize, prefix: &str| (0..count).map(|n| format!("{prefix}{n}")).collect::<Vec<_>>();
    let declare = |names: &[String]| {
        names.iter().map(|name| format!("local {name}=rnd(0)+1 ")).collect::<String>()
    };
    let (outer, inner) = (names(190, "a"), names(60, "b"));
    let sum = [outer.join("+"), inner.join("+")].join("+");
    let cases = [
        (
            format!(
                "{} function f() {} return function() return {sum} end end printh(f()())",
                declare(&outer),
                declare(&inner)
            ),
            "250",
        ),
        (format!("x=.5 printh({}x)", "x+".repeat(399)), "200"),
        (format!("x=1 printh({}x)", "x*".repeat(60)), "1"),
        (format!("x=1 printh(#({}x))", "x..".repeat(150)), "151"),
        (format!("x=1 printh({}x{})", "(x and ".repeat(60), ")".repeat(60)), "1"),
        (format!("x=1 {} printh(x) {}", "if x then ".repeat(150), "end ".repeat(150)), "1"),
        (
            format!("t={{1}} {} printh(v) {}", "for v in all(t) do ".repeat(30), "end ".repeat(30)),
            "1",
        ),
        (format!("x=0 for i=1,2 do {} end printh(x)", "x+=.25 ".repeat(2600)), "1300"),
        ("poke(0x8000,peek(0,32767)) printh(#{peek(0,32767)})".into(), "32767"),
        ("function f(...) return select('#',...) end function g(...) return #pack(...)-f(...) end printh(g(peek(0,32767)))".into(), "0"),
        ("t={function(n) return n>0 and 1+t[1](n-1) or 0 end} printh(t[1](30000))".into(), "30000"),
        ("n=0x.a6f5 function f() n-=0x.0001 if(n>0)f()\n end f() printh(n)".into(), "0"),
        ("function fill(x,y) if x>=0 and x<128 and y>=0 and y<128 and pget(x,y)==0 then pset(x,y,7)
           foreach({{1,0},{-1,0},{0,1},{0,-1}},function(d) fill(x+d[1],y+d[2]) end) end end
          function _draw() cls() fill(0,0) printh(pget(127,127)) stop() end".into(), "7"),
        ("function f(n) local up=n if(n>0)f(n-1) else yield()\n up=function() return up end end
          c=cocreate(f) coresume(c,30000) flip() flip() printh(coresume(c))".into(), "true"),
        ("s='ab' for i=1,13 do s..=s end printh(#chr(ord(s,1,#s)))".into(), "16384"),
        ("function f(n) return n>0 and 1+f(n-1) or 0 end printh(f(10000))".into(), "10000"),
    ];
    for (code, expected) in cases {
        for options in ways() {
            let outcome = run(&code, 30, options);
            assert_eq!(outcome.printed, [expected], "{code:.60}: {:?}", outcome.ending);
        }
    }
}

#[test]
fn deeply_nested_code_needs_little_of_the_callers_stack() {
    let blocks = format!("x=1 {} printh(x) {}", "if x then ".repeat(190), "end ".repeat(190));
    let functions = format!("{} printh(1) {}", "(function() ".repeat(60), "end)() ".repeat(60));
    let coroutines = "function f(n) if(n>0)coresume(cocreate(f),n-1) else printh(1)\n end f(199)";
    for code in [blocks, functions, coroutines.into()] {
        let thread = std::thread::Builder::new().stack_size(512 << 10);
        let printed = thread.spawn(move || run(&code, 1, Options::default()).printed);
        assert_eq!(printed.unwrap().join().unwrap(), ["1"]);
    }
}

#[test]
fn a_panic_under_lua_is_an_error_of_the_cart() {
    struct Faulty;
    impl cairn8::Host for Faulty {
        fn read_cartdata(&mut self, _: &str) -> Option<cairn8::host::CartData> {
            panic!("the host's own fault");
        }
    }
    let cart = Cart::from_code("cartdata'a' function _update() while true do end end");
    let mut console = Console::new(cart, Box::new(Faulty), Options::default()).unwrap();
    let error = console.step(&Default::default()).unwrap_err();
    assert!(error.message.contains("cairn8 itself has failed"), "{error}");
}
