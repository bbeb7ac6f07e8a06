//! What a cart's author does in the window.

use std::path::Path;

use crate::desk::{Desk, PROGRAM, wait_until};

#[test]
fn a_crash_gives_the_command_that_repeats_it() {
    let mut desk =
        Desk::with_cart("function _update() cls(3) if (btn(5)) printh(rnd()) oops()\nend");
    desk.start("game.p8");
    desk.expect_colour(2, 2, 3);
    desk.press_for_change("x");
    assert_eq!(desk.quit(), Some(1));
    let message = desk.files.expect("err", "game.p8:4");
    let command = format!("{} --headless --home home", message.lines().last().unwrap());
    let folder = Path::new(PROGRAM).parent().unwrap();
    let again =
        desk.files.command("/bin/sh").args(["-c", &command]).env("PATH", folder).output().unwrap();
    assert_eq!(again.status.code(), Some(1));
    assert_eq!(again.stdout, desk.files.read("out").as_bytes());
}

#[test]
fn watching_survives_a_syntax_error_and_replays_the_input_on_the_new_code() {
    let mut desk = Desk::with_cart(
        "#include step.lua\nc=8 function _update() if (btnp(4)) c+=step\ncls(c) end",
    );
    desk.files.write("step.lua", "step=");
    desk.start("game.p8 --watch=replay");
    desk.files.expect("err", "syntax error");
    desk.files.write("step.lua", "step=1");
    desk.expect_colour(2, 2, 8);
    desk.xdotool("key z");
    desk.expect_colour(2, 2, 9);
    desk.files.write("step.lua", "step=)");
    desk.expect_colour(0, 0, 0);
    desk.files.write("step.lua", "step=4");
    desk.expect_colour(2, 2, 12);
    desk.xdotool("key ctrl+r");
    desk.expect_colour(2, 2, 8);
}

#[test]
fn watching_warns_of_too_much_memory() {
    let mut desk = Desk::with_cart("t={} for i=1,30000 do t[i]={i,i,i,i} end function _draw() end");
    desk.start("game.p8 --watch");
    desk.files.expect("err", "2 MiB");
}

#[test]
fn a_frozen_cart_steps_by_frames_and_answers_the_prompt() {
    let mut desk = Desk::with_cart("local n=0 function _draw() n+=1 cls(3) end");
    desk.start("game.p8 --inspect");
    desk.expect_colour(2, 2, 3);
    desk.press_for_change("F8");
    desk.type_line("n=100");
    desk.type_line("'set'");
    desk.files.expect("out", "set");
    desk.press_for_change("F10");
    // The graph replays everything on a new console, the lines from the prompt included.
    desk.xdotool("key F7");
    desk.expect_colour(0, 40, 0);
    wait_until(|| desk.colour(254, 2), |badge| *badge == Some(1));
    desk.type_line("n");
    desk.files.expect("out", "101\n");
}

#[test]
fn the_cpu_graph_leaves_a_loaded_cart_as_it_was_and_a_reload_reads_it_again() {
    let mut desk = Desk::with_cart("load'part.p8'");
    desk.files.cart("part.p8", "function _draw() cls(btn(4) and 4 or 3) end");
    desk.start("game.p8");
    desk.expect_colour(128, 128, 3);
    desk.files.cart("part.p8", "function _draw() cls(8) end");
    desk.xdotool("key F7");
    desk.expect_colour(0, 40, 0);
    desk.xdotool("keydown z");
    desk.expect_colour(128, 128, 4);
    desk.xdotool("keyup z key F5");
    desk.expect_colour(128, 128, 8);
}
