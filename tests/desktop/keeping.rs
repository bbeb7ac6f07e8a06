//! No slip erases a long play.

use crate::desk::Desk;

/// The colour tells how far the play has come: each press of O or X moves on by one.
const CART: &str =
    "c=1 function _update() if (btnp(4) or btnp(5)) c+=1\nend function _draw() cls(c) end";
/// Ten minutes that end on the colour `FAR`.
const LONG: &str = "cairn8 replay 1\nseed 5\n1 16\n6000 0\n1 16\n6000 0\n1 16\n6000 0\n1 16\n9 0";
const FAR: usize = 5;
/// In the pause menu, from its end.
const RESET: usize = 3;
const EARLIER_PLAYS: usize = 5;

/// In the midst of a long play, of which no other record is left.
fn far_into_a_play() -> Desk {
    let mut desk = Desk::with_cart(CART);
    desk.files.write("long.replay", LONG);
    desk.start("game.p8 --resume long.replay");
    desk.expect_colour(2, 2, FAR);
    desk.files.write("long.replay", "");
    desk
}

fn press(desk: &Desk, key: &str, colour: usize) {
    desk.xdotool(&format!("key {key}"));
    desk.expect_colour(2, 2, colour);
}

/// Starts the cart, and goes on from the play that is this far down the list.
fn go_back_by_menu(desk: &mut Desk, row: usize, colour: usize) {
    desk.start("game.p8");
    desk.expect_colour(2, 2, 1);
    desk.choose_from_end(EARLIER_PLAYS);
    (0..row).for_each(|_| desk.press_for_change("Down"));
    press(desk, "z", colour);
    press(desk, "z", colour + 1);
}

/// Quits, and follows the last advice on standard error.
fn go_back_as_told(desk: &mut Desk, colour: usize) {
    desk.quit();
    let told = desk.files.expect("err", "To go back to it");
    let command = told.lines().rfind(|line| line.contains("--resume")).unwrap().trim();
    desk.start(command.strip_circumfix("cairn8 ", " --home home").unwrap());
    desk.expect_colour(2, 2, colour);
}

#[test]
fn a_reload_and_a_press() {
    let mut desk = far_into_a_play();
    press(&desk, "z", FAR + 1);
    press(&desk, "ctrl+r", 1);
    press(&desk, "z", 2);
    go_back_as_told(&mut desk, FAR + 1);
}

#[test]
fn a_reset_in_the_menu() {
    let mut desk = far_into_a_play();
    desk.choose_from_end(RESET);
    desk.expect_colour(2, 2, 1);
    press(&desk, "z", 2);
    desk.choose_from_end(EARLIER_PLAYS);
    press(&desk, "z", FAR);
    assert_eq!(desk.quit(), Some(0));
}

#[test]
fn starting_the_cart_twice_for_a_moment() {
    let mut desk = far_into_a_play();
    for _ in 0..2 {
        assert_eq!(desk.quit(), Some(0));
        desk.start("game.p8");
        desk.expect_colour(2, 2, 1);
        press(&desk, "z", 2);
    }
    assert_eq!(desk.quit(), Some(0));
    go_back_by_menu(&mut desk, 2, FAR);
}

#[test]
fn resuming_a_short_replay() {
    let mut desk = far_into_a_play();
    assert_eq!(desk.quit(), Some(0));
    for seed in [1, 2] {
        desk.files.write("short.replay", format!("cairn8 replay 1\nseed {seed}\n1 16\n5 0"));
        desk.start("game.p8 --resume short.replay");
        desk.expect_colour(2, 2, 2);
        assert_eq!(desk.quit(), Some(0));
    }
    go_back_by_menu(&mut desk, 2, FAR);
}

#[test]
fn loading_a_slot_by_mistake_and_quitting() {
    let mut desk = Desk::with_cart(CART);
    desk.start("game.p8");
    desk.expect_colour(2, 2, 1);
    desk.press_for_change("F2");
    (2..=FAR).for_each(|colour| press(&desk, "z", colour));
    press(&desk, "F4", 1);
    assert_eq!(desk.quit(), Some(0));
    go_back_by_menu(&mut desk, 1, FAR);
}

#[test]
fn rewinding_from_a_crash_that_cut_the_resuming_short() {
    let mut desk = far_into_a_play();
    assert_eq!(desk.quit(), Some(0));
    desk.files.cart("game.p8", &CART.replace("cls(c)", "cls(t()>9 and oops() or 12)"));
    desk.start("game.p8 --resume");
    desk.files.expect("err", "To repeat this crash");
    desk.xdotool("keydown BackSpace");
    desk.expect_colour(2, 2, 12);
    desk.xdotool("keyup BackSpace");
    desk.files.expect("err", "To go back to it");
    desk.files.cart("game.p8", CART);
    go_back_as_told(&mut desk, FAR);
}

#[test]
fn playing_on_after_a_replay_that_was_watched() {
    let mut desk = Desk::with_cart(CART);
    desk.files.write("short.replay", "cairn8 replay 1\n5 0\n1 32");
    desk.start("game.p8 --input short.replay");
    desk.expect_colour(2, 2, 2);
    assert_eq!(desk.quit(), Some(0));
    assert!(!desk.files.path("home/replays").exists());
    desk.start("game.p8 --input short.replay");
    desk.expect_colour(2, 2, 2);
    press(&desk, "z", 3);
    assert_eq!(desk.quit(), Some(0));
    desk.start("game.p8 --resume");
    desk.expect_colour(2, 2, 3);
}
