//! What a player does in the window.

use std::fs;

use crate::desk::{Desk, wait_until};

/// Each press of O or X moves on to the next colour.
const COLOURS: &str = "cartdata'colours' c=8+dget(0)
function _update() if (btnp(4) or btnp(5)) c+=1 dset(0,c-8) printh(c)
end
function _draw() cls(c) end";

fn started(code: &str, colour: usize) -> Desk {
    let mut desk = Desk::with_cart(code);
    desk.start("game.p8");
    desk.expect_colour(2, 2, colour);
    desk
}

const HUM: &str = "poke2(0x3200,0x0e21) poke(0x3241,255,0,1) sfx(0) cls(3)";
const SOUND_TO_FILE: &str =
    "pcm.default { type file slave.pcm { type null } file sound.raw format raw }";

fn expect_sound(desk: &Desk) {
    let is_audible = || {
        fs::read(desk.files.path("sound.raw")).is_ok_and(|raw| raw.iter().any(|&byte| byte != 0))
    };
    wait_until(is_audible, |audible| *audible);
}

#[test]
fn sound_reaches_the_device() {
    let mut desk = Desk::with_cart(HUM);
    desk.files.write("alsa.conf", SOUND_TO_FILE);
    desk.start("game.p8");
    expect_sound(&desk);
    assert_eq!(desk.quit(), Some(0));
    assert_eq!(desk.files.read("err"), "");
}

#[test]
fn a_sound_device_that_comes_after_the_start_is_used() {
    let desk = started(HUM, 3);
    desk.files.expect("err", "no sound");
    // ALSA notices a change by the file's time in seconds, or else by its being another file.
    desk.files.write("new.conf", SOUND_TO_FILE);
    fs::rename(desk.files.path("new.conf"), desk.files.path("alsa.conf")).unwrap();
    expect_sound(&desk);
}

#[test]
fn a_panic_leaves_the_play_and_the_saved_data_written() {
    let mut desk = Desk::with_cart(&COLOURS.replace("printh(c)", "extcmd'screen'"));
    desk.files.write("alsa.conf", "pcm.default { type null }");
    // Reporting the screenshot is the first use of standard error, and panics.
    desk.start_with_errors_to("/dev/full", "game.p8");
    desk.expect_colour(2, 2, 8);
    desk.xdotool("key z");
    assert_eq!(desk.status(), Some(101));
    assert!(desk.files.read("home/cdata/colours.p8d.txt").starts_with("00010000"));
    desk.start("game.p8 --resume");
    desk.expect_colour(2, 2, 9);
}

#[test]
fn a_cart_that_never_yields_cannot_freeze_the_window() {
    let mut desk = started("cls(3) while true do end", 3);
    desk.press_for_change("F1");
    assert_eq!(desk.quit(), Some(0));
}

#[test]
fn the_pause_menu_has_the_carts_items_and_its_choices_are_recorded() {
    let mut desk = Desk::with_cart(
        "c=8 menuitem(1,'next',function(b) c+=1 printh(b) end) function _draw() cls(c) end",
    );
    desk.start("game.p8 --record play.replay");
    desk.expect_colour(2, 2, 8);
    ["Return", "Down"].into_iter().for_each(|key| desk.press_for_change(key));
    desk.xdotool("key Right");
    desk.files.expect("out", "2\n");
    desk.xdotool("key z");
    desk.expect_colour(128, 128, 10);
    ["Escape", "Up"].into_iter().for_each(|key| desk.press_for_change(key));
    desk.xdotool("key x");
    assert_eq!(desk.status(), Some(0));

    desk.start("game.p8 --input play.replay");
    desk.expect_colour(128, 128, 10);
    assert_eq!((desk.quit(), desk.files.read("out")), (Some(0), "2\n112\n".into()));
}

#[test]
fn slots_rewind_and_resume_go_back_and_keep_newer_saved_data() {
    let mut desk = started(COLOURS, 8);
    let next = |desk: &Desk, colour| {
        desk.xdotool("key z");
        desk.expect_colour(2, 2, colour);
    };
    next(&desk, 9);
    desk.press_for_change("F2");
    next(&desk, 10);
    desk.files.expect("home/cdata/colours.p8d.txt", "00020000");
    desk.xdotool("key F4");
    desk.expect_colour(2, 2, 9);
    desk.files.expect("home/cdata/colours.p8d.txt", "00010000");
    let backup = fs::read_dir(desk.files.path("home/backup")).unwrap().next().unwrap().unwrap();
    assert!(fs::read_to_string(backup.path()).unwrap().starts_with("00020000"));

    desk.xdotool("keydown BackSpace");
    desk.expect_colour(2, 2, 8);
    desk.xdotool("keyup BackSpace");
    desk.expect_colour(254, 2, 8);
    (9..=11).for_each(|colour| next(&desk, colour));
    assert_eq!(desk.quit(), Some(0));
    assert_eq!(desk.files.read("out"), "9\n10\n9\n10\n11\n");

    desk.start("--resume game.p8");
    desk.expect_colour(2, 2, 11);
    next(&desk, 12);
    assert_eq!((desk.quit(), desk.files.read("out")), (Some(0), "12\n".into()));
    assert!(desk.files.read("home/cdata/colours.p8d.txt").starts_with("00040000"));
    assert_eq!(desk.files.read("err").lines().count(), 1, "only the notice about sound");
}

#[test]
fn the_browser_starts_a_cart_with_keys_from_the_configuration() {
    let mut desk = Desk::with_cart("");
    desk.files.cart("carts/a.p8", "cls(3)");
    desk.files.cart("carts/b.p8", "-- the second\ncls(4)");
    desk.files.write("keys.toml", "[keys]\no = ['space']");
    desk.start("carts --config keys.toml");
    desk.expect_colour(2, 2, 1);
    desk.press_for_change("Down");
    desk.xdotool("key space");
    desk.expect_colour(2, 2, 4);
    wait_until(|| desk.on_window("getwindowname", ""), |name| name == "the second - cairn8");
}

#[test]
fn a_cart_reads_the_mouse_the_keyboard_and_the_clipboard() {
    let code = "poke(0x5f2d,1) printh('copied','@clip')
    function _update()
     while (stat(30)) printh('key '..ord(stat(31)))
     if (stat(34)==2) printh('click '..stat(32)..','..stat(33))
     if (stat(36)>0) printh'wheel'
     if (stat(28,25)) printh('v '..stat(4))
     cls(3)
    end";
    let desk = started(code, 3);
    desk.xdotool("mousemove 41 101 click 3 click 4 key a BackSpace ctrl+v");
    for text in ["click 20,50", "wheel", "key 97\nkey 8\n", "v copied"] {
        desk.files.expect("out", text);
    }
}

#[test]
fn captures_never_overwrite() {
    let desk = started(COLOURS, 8);
    for (key, file) in [("F6", "game_0.png"), ("F6", "game_1.png"), ("F9", "game_0.gif")] {
        desk.xdotool(&format!("key {key}"));
        desk.files.expect("err", file);
        assert!(desk.files.path("home/captures").join(file).metadata().unwrap().len() > 100);
    }
}
