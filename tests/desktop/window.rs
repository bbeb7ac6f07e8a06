//! The window under X11, with a graphics driver and without one.

use crate::desk::Desk;

fn started(code: &str, colour: usize, has_driver: bool) -> Desk {
    let mut desk = Desk::with_cart(code);
    desk.has_driver = has_driver;
    desk.start("game.p8");
    desk.expect_colour(2, 2, colour);
    assert_eq!(desk.player.as_ref().unwrap().has_loaded_a_driver(), has_driver);
    desk
}

#[test]
fn keys_and_the_mouse_reach_the_cart_and_the_picture_is_crisp_at_any_size() {
    [true, false].into_iter().for_each(check_keys_mouse_and_picture);
}

#[test]
fn the_window_survives_being_dragged_to_size() {
    [true, false].into_iter().for_each(check_dragging_to_size);
}

fn check_keys_mouse_and_picture(has_driver: bool) {
    let code = "poke(0x5f2d,1) function _draw() cls(1) pset(stat(32),stat(33),7)
        pset(10,20,btn(1) and 11 or 8) pset(0,0,btn(5,1) and 12 or 1) end";
    let mut desk = started(code, 1, has_driver);
    desk.xdotool("keydown Right keydown q");
    desk.expect_colour(0, 0, 12);
    desk.expect_colour(20, 40, 11);
    assert_eq!([19, 21, 22].map(|x| desk.colour(x, 41).unwrap()), [1, 11, 1]);

    desk.on_window("windowsize", "400 300");
    desk.expect_colour(72 + 21, 22 + 41, 11);
    assert_eq!([71, 72, 327, 328].map(|x| desk.colour(x, 100).unwrap()), [0, 1, 1, 0]);
    desk.xdotool("mousemove 301 31");
    desk.expect_colour(300, 30, 7);

    let root = desk.xdotool("search --maxdepth 0 --name .*");
    desk.xdotool(&format!("windowfocus {root}"));
    desk.expect_colour(72 + 21, 22 + 41, 8);
    desk.xdotool("keyup Right keyup q");
    desk.on_window("windowfocus --sync", "");
    assert_eq!(desk.quit(), Some(0));
    assert_eq!(desk.files.read("err").lines().count(), 1, "only the notice about sound");
}

fn check_dragging_to_size(has_driver: bool) {
    let mut desk = started(
        "function _update60() cls(btn(4) and 8 or 3) pset(t()*60%128,64) end",
        3,
        has_driver,
    );
    for side in (200..300).cycle().take(400).chain([256]) {
        desk.on_window("windowsize", &format!("{side} {side}"));
    }
    desk.xdotool("keydown z");
    desk.expect_colour(2, 2, 8);
    assert_eq!(desk.quit(), Some(0));
}
