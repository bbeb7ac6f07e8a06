//! Times each drawing function as a cart calls it, with and without palettes, flips and patterns.
//!
//! `cargo bench --bench drawing -- spr` runs only the cases with `spr` in their name.

use std::time::{Duration, Instant};

use cairn8::{Cart, Console, Input, Options};

const CALLS_PER_FRAME: u32 = 18 * 18;
const TIME_PER_CASE: Duration = Duration::from_millis(200);

const PALETTE: &str = "for c=0,15 do pal(c,c*7%16) end palt(3,true)";
const PATTERN: &str = "fillp(0x5a3c)";
const SPRITE_PATTERN: &str = "fillp(0x5a3c.4)";

/// A name, code to run first, and a call to make at places `x,y` across the screen.
const CASES: &[(&str, &str, &str)] = &[
    ("cls", "", "cls(x)"),
    ("pset", "", "pset(x,y,x)"),
    ("pset palette", PALETTE, "pset(x,y,x)"),
    ("pset pattern", PATTERN, "pset(x,y,x)"),
    ("line", "", "line(x,y,y,127-x,x)"),
    ("line palette", PALETTE, "line(x,y,y,127-x,x)"),
    ("line pattern", PATTERN, "line(x,y,y,127-x,x)"),
    ("line across", "", "line(x,y,x+40,y,x)"),
    ("line down", "", "line(x,y,x,y+40,x)"),
    ("rectfill 8", "", "rectfill(x,y,x+7,y+7,x)"),
    ("rectfill 48", "", "rectfill(x-24,y-24,x+23,y+23,x)"),
    ("rectfill 48 palette", PALETTE, "rectfill(x-24,y-24,x+23,y+23,x)"),
    ("rectfill 48 pattern", PATTERN, "rectfill(x-24,y-24,x+23,y+23,x)"),
    ("rectfill 128", "", "rectfill(0,0,127,127,x)"),
    ("circfill 3", "", "circfill(x,y,3,x)"),
    ("circfill 24", "", "circfill(x,y,24,x)"),
    ("circfill 24 palette", PALETTE, "circfill(x,y,24,x)"),
    ("circfill 24 pattern", PATTERN, "circfill(x,y,24,x)"),
    ("circ 24", "", "circ(x,y,24,x)"),
    ("circ 140", "", "circ(x,y-128,140,x)"),
    ("ovalfill", "", "ovalfill(x-24,y-12,x+24,y+12,x)"),
    ("spr", "", "spr(x,x,y)"),
    ("spr flip", "", "spr(x,x,y,1,1,true,true)"),
    ("spr palette", PALETTE, "spr(x,x,y)"),
    ("spr new palette", "", "pal(1,x) spr(x,x,y)"),
    ("spr pattern", SPRITE_PATTERN, "spr(x,x,y)"),
    ("spr 32", "", "spr(1,x-16,y-16,4,4)"),
    ("sspr", "", "sspr(8,8,16,16,x-20,y-20,40,40)"),
    ("sspr flip", "", "sspr(8,8,16,16,x-20,y-20,40,40,true,true)"),
    ("sspr palette", PALETTE, "sspr(8,8,16,16,x-20,y-20,40,40)"),
    ("sspr pattern", SPRITE_PATTERN, "sspr(8,8,16,16,x-20,y-20,40,40)"),
    ("sspr shrink", "", "sspr(8,8,64,64,x-12,y-12,24,24)"),
    ("sspr column", "", "sspr(x,0,1,32,x,y-30,1,60)"),
    ("sspr row", "", "sspr(0,y,32,1,x-30,y,60,1)"),
    ("map", "", "map(0,0,-x,-y,32,32)"),
    ("map palette", PALETTE, "map(0,0,-x,-y,32,32)"),
    ("map pattern", SPRITE_PATTERN, "map(0,0,-x,-y,32,32)"),
    ("map layer", "fset(1,0,true)", "map(0,0,0,0,16,16,1)"),
    ("tline", "", "tline(0,y,127,y,x/8,y/8,.1,.03)"),
    ("tline palette", PALETTE, "tline(0,y,127,y,x/8,y/8,.1,.03)"),
    ("tline pattern", SPRITE_PATTERN, "tline(0,y,127,y,x/8,y/8,.1,.03)"),
    ("tline down", "", "tline(x,0,x,127,x/8,y/8,.03,.1)"),
    ("tline sloping", "", "tline(x,y,y,127-x,x/8,y/8,.03,.1)"),
    ("tline short", "", "tline(x,y,x+3,y,x/8,y/8,.1,.03)"),
    ("print", "", "print('hello, world',x-20,y,x)"),
    ("print palette", PALETTE, "print('hello, world',x-20,y,x)"),
    ("print wide", "", "print('\\^w\\^thello',x-20,y,x)"),
    ("print outline", "", "print('\\^o1ffhello',x-20,y,x)"),
    ("print background", "", "print('\\#1hello',x-20,y,x)"),
];

fn main() {
    let filter = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    for (name, setup, call) in CASES.iter().filter(|case| case.0.contains(&filter)) {
        let cart = Cart::from_code(&format!(
            "for a=0,0x1fff do poke(a,rnd(256)&rnd(256)) end
             for a=0x2000,0x2fff do poke(a,rnd(16)) end
             {setup}
             function _update() end
             function _draw() for y=0,120,7 do for x=0,120,7 do {call} end end end"
        ));
        let options = Options { sound: false, ..Options::default() };
        let mut console = Console::new(cart, Box::new(()), options).expect("the cart compiles");
        let (start, mut best) = (Instant::now(), Duration::MAX);
        while start.elapsed() < TIME_PER_CASE {
            let frame = Instant::now();
            console.step(&Input::default()).expect("the cart runs");
            best = best.min(frame.elapsed());
        }
        println!(
            "{name:22} {:8.1} ns a call",
            best.as_secs_f64() * 1e9 / f64::from(CALLS_PER_FRAME)
        );
    }
}
