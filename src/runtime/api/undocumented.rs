//! Globals that PICO-8 0.2.7 has and its manual leaves out, as heogun/pico-c listed them.

use super::language::prelude;
use super::system::no_op;
use super::{Builtin, Returns};

pub const BUILTINS: &[Builtin] = &[
    prelude("__type(val)", Returns::Anything),
    prelude("__flip()", Returns::Nothing),
    prelude("__trace([coroutine], [message])", Returns::Anything),
    prelude("_menuitem(index, [label], [callback])", Returns::Nothing),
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
