//! Globals that PICO-8 0.2.7 has and its manual leaves out, as heogun/pico-c listed them.

use super::Builtin;
use super::system::no_op;

pub const BUILTINS: &[Builtin] = &[
    // Parts of PICO-8's own game loop, whose work the console does. Recorded: they return nothing.
    no_op("_startframe()"),
    no_op("_mark_cpu()"),
    no_op("_update_framerate()"),
    no_op("_set_mainloop_exists(state)"),
    no_op("_get_menu_item_selected()"),
    no_op("set_draw_slice(...)"),
    no_op("backup()"),
    no_op("login()"),
    no_op("scoresub(...)"),
];
