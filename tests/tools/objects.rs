//! The native object core: it must be recognised, and no cart may be able to tell that it is on.

use cairn8::fixed::Fixed;
use cairn8::{Cart, Console, Input, Options};

use crate::folder::Folder;
use crate::printer::Printer;

const BUNDLED: &str = include_str!("../../carts/objects.lua");
const AXES: &str = include_str!("../fixtures/objects/axes.lua");
const FLAGS: &str = include_str!("../fixtures/objects/flags.lua");
const ENV: &str = include_str!("../fixtures/objects/env.lua");
const SCENE: &str = include_str!("../fixtures/objects/scene.lua");
const HAZARDS: &str = include_str!("../fixtures/objects/hazards.lua");

const FRAMES: usize = 40;

struct Player {
    console: Console,
    log: Printer,
}

impl Player {
    fn new(code: &str, options: Options) -> Self {
        let (log, options) = (Printer::default(), Options { sound: false, ..options });
        let console = Console::new(Cart::from_code(code), Box::new(log.clone()), options).unwrap();
        Self { console, log }
    }

    /// What the cart prints, and then its error or its RAM.
    fn play(&mut self, frames: usize) -> Vec<String> {
        let error = (0..frames).find_map(|_| self.console.step(&Input::default()).err());
        let end = error.map_or_else(|| self.console.checksum().to_string(), |e| e.to_string());
        self.log.take().into_iter().chain([end]).collect()
    }
}

fn scene(engine: &str, hazard: &str) -> String {
    format!("{engine}\n{SCENE}\nfunction hazard(o,p)\n{hazard}\nend")
}

fn hazards() -> Vec<String> {
    let text = HAZARDS.replace('\r', "");
    text.split("\n\n").skip(1).map(String::from).collect()
}

/// Gives the number of native calls.
fn assert_invisible(code: &str, seed: i32, what: &str) -> u64 {
    let options = Options { seed: Fixed::from_int(seed), ..Options::default() };
    let mut plain = Player::new(code, Options { native: false, ..options.clone() });
    let mut native = Player::new(code, Options { jit: seed % 4 != 0, ..options });
    let (expected, actual) = (plain.play(FRAMES), native.play(FRAMES));
    for (frame, (expected, actual)) in expected.iter().zip(&actual).enumerate() {
        assert_eq!(actual, expected, "frame {frame} with seed {seed} of:\n{what}");
    }
    assert_eq!(actual.len(), expected.len(), "{what}");
    assert!(expected.len() > FRAMES / 2, "{what}\nended early: {:?}", expected.last());
    assert_eq!(plain.console.native_calls(), 0);
    native.console.native_calls()
}

/// `SEEDS=100` makes a longer search.
fn assert_survives_hazards(engine: &str, disguise: impl Fn(&str) -> String) {
    let seeds = std::env::var("SEEDS").map_or(3, |seeds| seeds.parse().unwrap());
    for (number, hazard) in (0..).zip(hazards()) {
        let code = disguise(&scene(engine, &hazard));
        let calls: u64 =
            (0..seeds).map(|seed| assert_invisible(&code, number + seed, &hazard)).sum();
        assert!(calls > 50, "the core was hardly used with:\n{hazard}");
    }
}

/// Renames the engine's variables and fields, and drops its comments and its layout.
fn minified(code: &str) -> String {
    const NAMES: &str = "x y w h hitbox spd rem solids collideable objects room init_object collide \
        check is_solid is_ice move move_x move_y solid_at ice_at tile_flag_at tile_at sign block \
        gate platform dx dy o it kind pixels way first flag col row";
    let names: Vec<&str> = NAMES.split_whitespace().collect();
    let lines = code.lines().map(str::trim).filter(|line| !line.starts_with("--"));
    let code = lines.collect::<Vec<_>>().join("\n");
    let is_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let rename = |piece: &str| {
        let word = piece.trim_end_matches(|letter| !is_name(letter));
        match names.iter().position(|&name| name == word) {
            Some(number) => format!("q{}{}", names.len() - number, &piece[word.len()..]),
            None => piece.to_owned(),
        }
    };
    code.split_inclusive(|letter| !is_name(letter)).map(rename).collect()
}

#[test]
fn the_bundled_engine_gives_the_same_results_natively() {
    assert_survives_hazards(BUNDLED, str::to_owned);
}

#[test]
fn so_does_a_minified_one_that_also_tests_where_it_stands() {
    let engine =
        BUNDLED.replace("move_x(pixels,1)", "move_x(pixels,0)").replace("n=1,abs", "n=0,abs");
    assert_survives_hazards(&engine, minified);
}

#[test]
fn so_does_one_that_loops_over_the_axes() {
    assert_survives_hazards(AXES, str::to_owned);
}

#[test]
fn so_does_one_with_flagged_obstacles_and_top_level_locals() {
    assert_survives_hazards(FLAGS, str::to_owned);
}

#[test]
fn so_does_one_whose_objects_are_environments() {
    assert_survives_hazards(ENV, str::to_owned);
}

/// Each change stays close to a known shape, but means something else.
#[test]
fn a_changed_engine_keeps_its_meaning() {
    for (from, to) in [
        ("it.hitbox.w>", "it.hitbox.w>="),
        ("it.hitbox.w>", "it.hitbox.h>"),
        ("it.y+it.hitbox.y<", "it.y+it.hitbox.y+1<"),
        ("o.hitbox.w+dx", "o.hitbox.w+dy"),
        ("o.hitbox.w+dx", "o.hitbox.h+dx"),
        ("o.hitbox.w+dx", "o.hitbox.w+dx*2"),
        ("o.hitbox.w+dx", "o.hitbox.w+dx+3"),
        ("and it~=o\n", "\n"),
        ("and it.collideable", "and not it.collideable"),
        ("and it.collideable", "or it.collideable"),
        ("it.type==kind", "it.type~=kind"),
        ("for n=1,count(objects) do", "for n=2,count(objects) do"),
        ("for n=1,count(objects) do", "for n=count(objects),1,-1 do"),
        ("return it\n", "return it.hitbox\n"),
        ("dx,dy)~=nil", "dx,dy)==nil"),
        ("if dy>0", "if o.y>30"),
        ("o.check(gate,dx,dy)", "o.check(gate,dx*3,dy-o.x/8)"),
        ("o.check(gate,dx,dy)", "o.check(gate,dx+o.x+o.y+o.rem.x-40,dy+o.spd.y)"),
        ("flr(o.rem.x+.5)", "flr(o.rem.x)"),
        ("o.x+=way", "o.x+=way*2.5"),
        ("o.x+=way", "o.y+=way"),
        ("o.spd.x=0", "o.spd.x=1"),
        ("o.spd.x=0", "o.spd.y=0"),
        ("o.rem.x=0", "o.x=0"),
        ("o.move_y(pixels)\n", "o.move_y(pixels) o.move_x(1,1)\n"),
        ("n=1,abs(pixels)", "n=.5,abs(pixels)+o.x%2"),
        ("o.rem.y+=dy", "o.rem.y+=dy+o.spr/9"),
        ("flr(x/8)", "x/8"),
        ("min(15,(y+h-1)/8)", "min(3,(y+h)/8)"),
        ("room.x*16+col,room.y*16+row", "room.x*16+row,col+.5"),
        ("room.x*16+col", "room.x*16+col%4"),
        ("n<0 and -1 or 0", "n<0 and -1 or 1"),
    ] {
        let engine = BUNDLED.replace('\r', "").replace("o.spr=type.tile", "o.spr=0");
        assert!(engine.contains(from), "{from}");
        let code = scene(&engine.replacen(from, to, 1), "o.spr=pick(2)*9");
        let calls: u64 = (1..3).map(|seed| assert_invisible(&code, seed, to)).sum();
        assert!(calls > 0, "nothing stayed native with {to}");
    }
}

/// The bundled engine, and a scan that is true where a tile meets this condition.
fn with_thorns(condition: &str) -> String {
    format!(
        "{BUNDLED}\nfunction thorns_at(x,y,fall)
          for col=max(x\\8),(x+7)/8 do for row=max(y\\8),min(15,(y+7)/8) do
           local tile=tile_at(col,row)
           if ({condition}) return true
          end end
         end"
    )
}

#[test]
fn a_scan_for_certain_tiles_gives_the_same_results_natively() {
    let engine = with_thorns("tile==3 and fall>=0 and y%8<5 or tile==5 and x+8>col*8+3");
    assert_rows(&info(&engine), &["thorns_at partly it is native where none of its tiles"]);
    assert_survives_hazards(&engine, str::to_owned);
}

#[test]
fn a_scan_that_can_be_true_on_other_tiles_stays_lua() {
    for condition in [
        "tile==3 or fall>2",
        "tile~=0 and fall>0",
        "fall>2 and row==1 or tile==3",
        "tile==3 or tile_at(col,row+1)==5",
        "tile==3 and fall<0 or tile>5",
    ] {
        let engine = with_thorns(condition);
        assert!(!info(&engine).iter().any(|row| row.starts_with("thorns_at")), "{condition}");
        assert_invisible(&scene(&engine, ""), 1, condition);
    }
}

#[test]
fn an_error_is_reported_at_the_carts_own_line() {
    let code = format!(
        "{BUNDLED}\no=init_object(block,0,0) o.spd.y=1 n=0\n\
         function _update() n+=1 if (n==9) o.hitbox=nil\nupdate_objects() end"
    );
    let [native, plain] = [true, false]
        .map(|native| Player::new(&code, Options { native, ..Options::default() }).play(9));
    assert_eq!(native, plain);
    assert!(native[0].contains("attempt to index field 'hitbox'"), "{native:?}");
}

#[test]
fn a_search_for_nothing_fails_if_the_carts_own_would() {
    let code = format!(
        "{FLAGS}\no=init_object(block,0,0) n=0\n\
         function _update() n+=1 if (n==9) o.hitbox=nil\no.check(gate,0,0) end"
    );
    let last = Player::new(&code, Options::default()).play(9).pop().unwrap();
    assert!(last.contains("attempt to index field 'hitbox'"), "{last}");
}

#[test]
fn a_keyframe_brings_back_the_objects_of_its_time() {
    let code = scene(BUNDLED, "o.type=rnd(kinds)");
    let expected = Player::new(&code, Options::default()).play(2 * FRAMES);
    let mut player = Player::new(&code, Options::default());
    player.play(FRAMES);
    let keyframe = player.console.keyframe();
    for _ in 0..2 {
        assert_eq!(player.play(FRAMES), expected[FRAMES..]);
        player.console.restore(&keyframe);
    }
}

#[test]
fn a_script_may_change_any_object() {
    let [native, plain] = [true, false].map(|native| {
        let mut player = Player::new(&scene(BUNDLED, ""), Options { native, ..Options::default() });
        player.play(5);
        player.console.evaluate("for o in all(objects) do o.type=block end").unwrap();
        player.play(FRAMES)
    });
    assert_eq!(native, plain);
}

#[test]
fn a_long_frame_is_sliced_at_the_same_place_with_the_core() {
    let endless = "local o=objects[1] while true do o.is_solid(0,1) poke4(0,$0+0x.0001) end";
    let code = format!("{} function _draw() {endless} end", scene(BUNDLED, ""));
    let [native, plain] = [true, false].map(|native| {
        let mut player = Player::new(&code, Options { native, ..Options::default() });
        let played = player.play(3);
        assert!(player.console.is_in_callback());
        assert_eq!(player.console.native_calls() > 10_000, native);
        played
    });
    assert_eq!(native, plain);
}

#[test]
fn a_cart_that_finds_stat_by_a_computed_name_reads_the_same_with_the_core() {
    let reading = "printh(tostr(_ENV['st'..'at'](1),1))";
    let code = format!("{} function _draw() {reading} end", scene(BUNDLED, ""));
    assert!(assert_invisible(&code, 1, reading) > 0);
}

#[test]
fn the_core_is_off_while_anything_measures_the_cart() {
    let calls = |code: &str, options| {
        let mut player = Player::new(code, options);
        player.play(3);
        player.console.native_calls()
    };
    let (code, plain) = (scene(BUNDLED, ""), Options::default());
    assert!(calls(&code, plain.clone()) > 0);
    assert_eq!(calls(&format!("{code} cpu=stat(1)"), plain.clone()), 0);
    for options in [
        Options { throttle: true, ..plain.clone() },
        Options { inspect: true, ..plain.clone() },
        Options { warn_overflow: true, ..plain.clone() },
        Options { instrument: cairn8::console::Instrument::Coverage, ..plain.clone() },
    ] {
        assert_eq!(calls(&code, options), 0);
    }
}

/// The rows of `info`, without their places and padding.
fn info(code: &str) -> Vec<String> {
    let folder = Folder::new();
    let output = folder.cart("a.p8", &format!("{code}\nfunction _update() end")).run("info a.p8");
    let row = |line: &str| {
        let words = line.split_whitespace().filter(|word| !word.starts_with("a.p8:"));
        words.collect::<Vec<_>>().join(" ")
    };
    output.expect(0, &[]).stdout.lines().map(row).collect()
}

fn assert_rows(rows: &[String], starts: &[&str]) {
    for start in starts {
        assert!(rows.iter().any(|row| row.starts_with(start)), "no {start:?} in {rows:#?}");
    }
}

#[test]
fn info_lists_every_family_as_native() {
    let natives = |code: &str| info(code).iter().filter(|row| row.ends_with(" native")).count();
    assert_eq!([BUNDLED, &minified(BUNDLED), AXES, FLAGS, ENV].map(natives), [10, 10, 6, 4, 5]);
    assert_rows(&info(FLAGS), &["me.move partly only its steps", "me.west native as part of"]);
    Folder::new().run("info climber").expect(0, &["The native object core is on", "o.move_x"]);
}

#[test]
fn info_says_why_a_function_stays_lua() {
    let noisy = BUNDLED.replace("o.is_solid=function(dx,dy)", "o.is_solid=function(dx,dy) sfx(1)");
    let rows =
        ["o.is_solid Lua it calls `sfx` (line", "o.move Lua it uses o.is_solid, which calls"];
    assert_rows(&info(&noisy), &rows);
    assert_rows(&info(&noisy), &["o.collide native", "tile_flag_at native"]);
    let measured = info(&format!("{BUNDLED} cpu=stat(1)"));
    assert_rows(&measured, &["No function runs natively: the cart reads the CPU", "o.move Lua"]);
    assert_rows(&info("x=1"), &["No function runs natively: the cart has no"]);
    Folder::new().cart("a.p8", "x=(").run("info a.p8").expect(1, &["syntax error"]);
}

#[test]
fn code_that_unfolds_without_end_is_left_alone() {
    let doubling: String = (0..40)
        .map(|n| format!("function f{n}(a) return f{0}(a) and f{0}(not a) end\n", n + 1))
        .collect();
    let branching = "if (dx==o.spr) dy+=1\n".repeat(60);
    let chain = "dy=dy and dx or flr(dy)\n".repeat(100);
    for body in ["if (f0(dx)) return\n", &branching, &chain] {
        let head = "o.is_solid=function(dx,dy)";
        let engine = BUNDLED.replace(head, &format!("{head}\n{body}"));
        let rows = info(&format!("{engine}\n{doubling} function f40(a) return a end"));
        assert_rows(&rows, &["o.is_solid Lua", "o.collide native"]);
    }
}
