use std::path::Path;

use crate::folder::{Folder, Run, xml_texts};

const GAME: &str = "\
local x,presses,hold=10,0,{}
step,type='the cart has these names too',hold
function _init() roll=rnd() end
function _update()
 if (btn(➡️) and hold==type) x+=1
 if (btnp(❎,1)) presses+=1
 if btn(⬆️) then
  fly()
 end
end
function _draw() cls() pset(x,0,7) end";

fn with_tests(tests: &str) -> Folder {
    let folder = Folder::new();
    folder.cart("game.p8", GAME).write("game.test.lua", tests);
    folder
}

#[test]
fn the_bundled_games_pass_their_tests_and_checks() {
    let folder = Folder::new();
    let carts = Path::new(env!("CARGO_MANIFEST_DIR")).join("carts");
    Run::of(folder.command("test --timeout 10m").arg(carts)).expect(0, &[" 0 failed"]);
    folder.run("check climber").expect(0, &[]);
    folder.run("check crates").expect(0, &[]);
}

#[test]
fn each_test_starts_afresh_and_sees_the_cart() {
    let tests = "#include helpers.lua
        for i=1,3 do
         test('walks '..i,function()
          assert_eq({x,presses,_ENV.step,leak},{10,0,'the cart has these names too'})
          leak=true hold(➡️) step(5) release(➡️) step()
          press(❎+8) press(❎+8)
          assert_eq({x,presses},{15,2})
          x=double(50) hold(➡️)
          assert_eq(step_until(function() return x==104 end),4)
          assert_near(x,104.5,.5)
         end)
        end
        test('outlives a restart',function() x=0 run() step() assert_eq(x,10) end)";
    let folder = with_tests(&format!("\u{feff}{}", tests.replace('\n', "\r\n")));
    folder.write("helpers.lua", "function double(n) return 2*n end");
    folder.run("test").expect(0, &["4 passed, 0 failed"]);
    folder
        .run("test game.p8 --filter WALKS~2 -v")
        .expect(0, &["ok   game.test.lua: walks 2", "1 passed"]);
}

#[test]
fn carts_without_a_game_loop_or_with_their_own_environment_can_be_tested() {
    for code in [
        "local _ENV=setmetatable({n=1},{__index=_ENV}) function _update() n+=1 end",
        "local n=0 ::_:: n+=1 flip() goto _",
        "n=3 tostr,pairs,abs=nil",
    ] {
        let folder = with_tests("test('a',function() step(2) assert_eq({n},{3}) end)");
        folder.cart("game.p8", code).run("test").expect(0, &["1 passed"]);
    }
}

#[test]
fn a_failure_shows_both_values_and_the_place() {
    for (body, texts) in [
        (
            "assert_eq(x,'10','start')",
            &["game.test.lua:3: start: expected \"10\", got 10", "3 | assert_eq("][..],
        ),
        ("assert_eq({a={1,2}},{a={1,3}})", &["at .a[2]: expected 3, got 2"]),
        ("local t={} t.t=t assert_eq(t,{t=t,u=1})", &["at .u: expected 1, got nil"]),
        ("assert_near(32767,-32767,5)", &["give or take 5, got 32767"]),
        (
            "printh'seen' assert(x<0,'plain')",
            &["game.test.lua:3: runtime error: plain", "printh: seen"],
        ),
        (
            "step(3) hold(⬆️) step()",
            &["game.p8:11: runtime error", "(in frame 4)", "at game.test.lua:3"],
        ),
        (
            "step_until(function() end,7)",
            &["game.test.lua:3: the condition is still false after 7"],
        ),
        ("hold'left'", &["game.test.lua:3: hold takes buttons"]),
        ("test('inner',step)", &["inside another"]),
        ("choose_menu_item(1)", &["there is no menuitem 1"]),
        ("assert_screen'../out'", &["outside the cart's folder"]),
    ] {
        let folder = with_tests(&format!(
            "test('good',function() end)\ntest('bad',function()\n{body}\nend)"
        ));
        folder
            .run("test")
            .expect(1, texts)
            .expect(1, &["FAIL game.test.lua: bad", "1 passed, 1 failed"]);
    }
}

#[test]
fn a_test_that_never_ends_times_out() {
    let folder = with_tests(
        "test('spins',function() while true do end end)
         test('steps',function() while true do step(30000) end end)
         test('hangs',function() _update=function() repeat until false end step(1) end)",
    );
    folder.run("test --timeout 1 --jobs 3").expect(
        1,
        &["game.test.lua:1: still running", "does not finish its frame", "0 passed, 3 failed"],
    );
}

#[test]
fn finding_no_test_or_a_broken_file_is_a_failure() {
    Folder::new().run("test").expect(1, &["no tests found"]);
    Folder::new().run("test absent").expect(2, &["absent"]);
    with_tests("x=1").run("test").expect(1, &["no tests found"]);
    with_tests("test('a',step)").run("test -f b").expect(1, &["no test has \"b\""]);
    with_tests("\ntest('a',function()").run("test").expect(1, &["game.test.lua:2: syntax error"]);
    with_tests("test('a',step)")
        .cart("game.p8", "x()")
        .run("test")
        .expect(1, &["game.p8:4:", "1 failed"]);
}

#[test]
fn a_test_file_finds_its_cart() {
    let folder = Folder::new();
    for (cart, test) in [
        ("a.p8", "a.test.lua"),
        ("a.b.p8", "A.B.jump.TEST.LUA"),
        ("é d/only.p8", "é d/any.test.lua"),
    ] {
        folder.cart(cart, &format!("name='{cart}'"));
        folder.write(test, format!("test('{cart}',function() assert_eq(name,'{cart}') end)"));
    }
    folder.run("convert a.b.p8 a.p8.png").expect(0, &[]);
    folder.run("test").expect(0, &["3 passed"]);
    folder.run("test a.b.p8 é~d/any.test.lua é~d").expect(0, &["2 passed"]);
    folder.run("test a.p8.png").expect(1, &["0 passed, 1 failed"]);
    folder.write("stray.test.lua", "").run("test").expect(2, &["stray.test.lua: which cart"]);
}

#[test]
fn screens_are_compared_and_accepted() {
    let folder = with_tests("test('a',function() step() assert_screen'screens/start' end)");
    folder.run("test").expect(1, &["accept it with --update"]);
    assert_eq!(folder.list("screens"), ["start.actual.png"]);
    folder.run("test --update").expect(0, &["updated screens"]);
    assert_eq!(folder.list("screens"), ["start.png"]);
    folder
        .run("run game.p8 --headless --frames 1 --scale 3 --screenshot screens/start.png --home h");
    folder.run("test").expect(0, &[]);
    folder
        .cart("game.p8", &GAME.replace("10,0", "11,0"))
        .run("test")
        .expect(1, &["2 pixels differ"]);
    assert_eq!(folder.list("screens"), ["start.actual.png", "start.diff.png", "start.png"]);
    // What is no screenshot is never replaced.
    folder.run("convert game.p8 screens/start.png --force").expect(0, &[]);
    folder.run("test --update").expect(1, &["160x205"]);
}

#[test]
fn a_recording_plays_with_its_own_seed_and_masks_play_from_anywhere() {
    let folder = with_tests(
        "test('recording',function() play_replay'walk.replay' srand(7) assert_eq({x,roll},{13,rnd()}) end)
         test('masks',function() step() x=0 play_replay'walk.txt' srand(0) assert_eq({x,roll},{3,rnd()}) end)
         test('too late',function() step() play_replay'walk.replay' end)",
    );
    folder.write("walk.txt", "2,2,0,2");
    folder.run(
        "run game.p8 --headless --frames 4 --seed 7 --input walk.txt --record walk.replay --home h",
    );
    folder.run("test").expect(1, &["play it before any step", "2 passed, 1 failed"]);
}

#[test]
fn the_mouse_the_keyboard_and_the_menu_reach_the_cart() {
    let folder = with_tests(
        "test('a',function()
          poke(0x5f2d,1) menuitem(3,'home',function() x=0 end)
          move_mouse(5,6,1) type_text'hi' step(2) choose_menu_item(3)
          assert_eq({stat(32),stat(33),stat(34),stat(31)..stat(31),stat(30),x},{5,6,1,'hi',false,0})
         end)
         test('b',function() t={} for i=1,30000 do t[i]={i} end end)",
    );
    folder.run("test").expect(0, &["2 passed", "past PICO-8's 2 MiB"]);
}

#[test]
fn coverage_is_the_same_on_any_number_of_threads() {
    let folder = with_tests("for i=1,20 do test('t'..i,function() step(2) end) end");
    for jobs in [1, 3] {
        let run = folder.run(&format!("test --coverage --lcov lcov.info --jobs {jobs}"));
        run.expect(0, &["game.p8      9      8    88%  11"]);
        let lcov = folder.read("lcov.info");
        assert!(lcov.starts_with("TN:\nSF:game.p8\nDA:4,1\n"), "{lcov}");
        assert!(
            lcov.ends_with("DA:10,40\nDA:11,0\nDA:14,41\nLF:9\nLH:8\nend_of_record\n"),
            "{lcov}"
        );
    }
}

#[test]
fn reports_keep_a_carts_text_as_text() {
    let folder =
        with_tests("s='<a>&\"]]>\\27\\r\\0' test(s,function() printh(s) assert(false,s) end)");
    folder.run("test --junit junit.xml").expect(1, &[]).expect_plain_text();
    let texts = xml_texts(&folder.read("junit.xml"));
    // `printh` ends its line at the NUL.
    assert_eq!(texts.matches("<a>&\"]]>•\u{fffd}").count(), 4, "{texts}");
    assert_eq!(texts.matches("<a>&\"]]>•\u{fffd}\u{fffd}").count(), 3, "{texts}");
    if cfg!(unix) {
        folder.cart("x\nDA:1,1\x1b.p8", "x=1").write("x\nDA:1,1\x1b.test.lua", "test('a',step)");
        folder.run("test --lcov lcov.info --coverage").expect(1, &[]).expect_plain_text();
        assert!(!folder.read("lcov.info").contains("\nDA:1,1"));
    }
}
