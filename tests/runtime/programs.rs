//! Generated programs do the same, at the same cost, however they are compiled.

use fastrand::Rng;

use crate::numbers::number;
use crate::printed_in_every_way;
use crate::recipes::{CONDITIONS, FEATURES, NUMBERS, STATEMENTS, TABLES, VALUES};

struct Generator {
    rng: Rng,
    numbers: Vec<&'static str>,
    statements: Vec<&'static str>,
}

impl Generator {
    fn expand(&mut self, kind: &str, depth: u32) -> String {
        let choices = match kind {
            "n" => &self.numbers,
            "v" => VALUES,
            "t" => TABLES,
            "c" => CONDITIONS,
            _ => &self.statements,
        };
        let simple = choices.iter().filter(|choice| depth > 0 || !choice.contains('$'));
        let mut parts = self.rng.choice(simple.copied().collect::<Vec<_>>()).unwrap().split('$');
        let mut code = match parts.next().unwrap() {
            "#" if parts.clone().next().is_none() => number(&mut self.rng).to_hex(),
            start => start.into(),
        };
        for (kind, rest) in parts.map(|part| part.split_at(1)) {
            code += &match kind {
                "b" => self.block(2, depth - 1),
                "v" | "t" => format!("({})", self.expand(kind, depth - 1)),
                _ => self.expand(kind, depth - 1),
            };
            code += rest;
        }
        code
    }

    fn block(&mut self, length: usize, depth: u32) -> String {
        (0..length).map(|_| self.expand("b", depth) + ";\n").collect()
    }
}

fn program(seed: u64) -> String {
    let (rng, numbers, statements) = (Rng::with_seed(seed), NUMBERS.into(), STATEMENTS.into());
    let (mut generator, mut setup) = (Generator { rng, numbers, statements }, String::new());
    for (code, numbers, statements) in FEATURES {
        if generator.rng.u8(..6) == 0 {
            setup += &format!("{code}\n");
            generator.numbers.extend(numbers.repeat(2));
            generator.statements.extend(statements.repeat(3));
        }
    }
    // With no game loop, frames are sliced by the count of cycles.
    let (opening, closing) = match seed % 3 {
        0 => ("while true do", "end"),
        _ => ("function _update()", "end"),
    };
    format!(
        "p,q,holes,g,text,sum={{1,2}},{{a=3}},{{1,2,3,4,5}},1,'2',0
         local each=all
         function twice(n) return n*2 end
         function pair(n) return n,-n end
         function constant() return function() end end
         function note(v) for c in each(tostr(v,1)) do sum=(sum<<>5)^^ord(c) end poke4(0x4300,sum) end
         function try(f) note(select(2,coresume(cocreate(f)))) end
         {setup}{opening}
          local x,y=1,.5
          local function bump() x+=1 return 2 end
          for i=1,100 do {} note(x) note(y) note(g) end
          printh(tostr(sum,1))
         {closing}",
        generator.block(10, 3)
    )
}

#[test]
fn every_way_of_running_gives_the_same_result() {
    let number = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let first = number("FIRST_SEED", 0);
    for seed in first..first + number("SEEDS", 30) {
        printed_in_every_way(&format!("-- seed {seed}\n{}", program(seed)), 5);
    }
}

#[test]
fn neither_a_trace_nor_next_keeps_a_weak_key_alive() {
    let code = "weak=setmetatable({},{__mode='k'})
        function _init() local o={} o.me=function() return o end hero,weak[o]=o,1 end
        function _update()
         if hero then for i=1,5000 do hero.me() end end
         if(t()>.2)hero=nil
         for i=1,32000 do end
         if(not next(weak))printh'gone' stop()
        end";
    assert_eq!(printed_in_every_way(code, 80), ["gone"]);
}

#[test]
fn what_was_once_miscompiled_is_right() {
    let sum = format!("x=1 printh({}x)", "x*x+".repeat(200));
    let chain = format!("a='x' printh(#({}a))", "a..".repeat(180));
    let crowd = (0..160).map(|n| format!("v{n}")).collect::<Vec<_>>().join(",");
    let spilled = format!(
        "local {crowd} fs={{}} ::a:: local x=#fs add(fs,function() return x end) if(x<2)goto a
         printh(fs[1]()..fs[2]()..fs[3]())"
    );
    for (code, expected) in [
        ("x=30000 for i=1,99 do y=x+x end printh(stat(1)>0)", "true"),
        ("local p=1 local function f() p+=1 return 2 end p+=f() printh(p)", "4"),
        ("local t={} local old=t local function f() t={} return 1 end t[1]=f() printh(#old..#t)", "01"),
        ("n=0 for v in all{[2]='b'} do n+=1 end foreach({[2]=1},stop) printh(n)", "0"),
        ("m={__eq=function(a,b) return a.x-b.x==0 end} function v(x) return setmetatable({x=x},m) end
          printh(count({v(1.25),v(1.5),v(2)},v(1.5)))", "1"),
        ("t=setmetatable({},{__add=setmetatable({},{__call=function() return .5 end})}) printh(flr(t+1))", "0"),
        ("function all(a,b) return function() a+=1 return a<=b and a or nil end end
          function r() return 2,3 end for x in all(r()) do printh(x) end", "3"),
        ("m={} m[chr(95,95)..'mode']='v' t=setmetatable({},m) function f() t[1]={} end f() stat(0) printh(t[1])", "[nil]"),
        ("s=stat a=s(1) for i=1,9999 do end printh(s(1)-a>.07)", "true"),
        ("printh(-5-(flr(-.5)))", "-4"),
        (&sum, "201"),
        (&chain, "181"),
        (&spilled, "012"),
    ] {
        assert_eq!(printed_in_every_way(code, 2), [expected], "{code}");
    }
}
