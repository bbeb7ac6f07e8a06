//! What the pause menu needs of a console.

use super::{Console, Value};
use crate::CartError;
use crate::runtime::Argument;
use crate::runtime::meter::Meter;

/// Player one's pause button, in the mask of `btn`.
const PAUSE_BUTTON: u64 = 1 << 6;
/// A cart pokes 1 here to keep the menu from opening once.
const SUPPRESS_PAUSE: usize = 0x5f30;

/// What a cart has added to the pause menu with `menuitem`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MenuItem {
    /// From 1 to 5.
    pub index: u8,
    /// In P8SCII.
    pub label: Vec<u8>,
}

impl Console {
    pub fn menu_items(&mut self) -> Vec<MenuItem> {
        let labels = self.command(c"menu_labels", &[]).unwrap_or_default();
        let item = |(index, label)| match label {
            Value::Text(label) => Some(MenuItem { index, label }),
            _ => None,
        };
        (1..).zip(labels).filter_map(item).collect()
    }

    /// Calls an item's function with a `btn` mask, and says whether the menu is to stay open.
    pub fn select_menu_item(&mut self, index: u8, buttons: u8) -> Result<bool, CartError> {
        self.command(
            c"start_menu_item",
            &[index, buttons].map(|byte| Argument::Count(byte.into())),
        )?;
        let results = self.finish(c"resume_task").inspect_err(|error| self.fail(error.clone()))?;
        Ok(results.first().is_some_and(Value::is_truthy))
    }

    /// Whether the pause button or `extcmd("pause")` has asked for the menu since the last call.
    pub fn take_pause_request(&mut self) -> bool {
        std::mem::take(&mut self.context.system.session.wants_pause)
    }

    /// The label of the way back to the cart that loaded this one, in P8SCII.
    pub fn breadcrumb(&self) -> Option<&[u8]> {
        self.context.system.session.breadcrumb()
    }

    /// Follows the breadcrumb, if there is one.
    pub fn go_back(&mut self) {
        self.context.system.session.go_back();
        self.restart_between_frames();
    }

    /// Starts the cart again, as `run()` does.
    pub fn reset(&mut self) {
        self.context.system.session.run();
        self.restart_between_frames();
    }

    fn restart_between_frames(&mut self) {
        self.context.meter = Meter::default();
        // The next step gives the error.
        _ = self.serve_request();
    }

    pub(super) fn notice_pause_button(&mut self, was_held: u64) {
        let system = &mut self.context.system;
        if system.machine.controls.held() & !was_held & PAUSE_BUTTON == 0 {
            return;
        }
        match &mut system.machine.memory.bytes[SUPPRESS_PAUSE] {
            suppress @ 1 => *suppress = 0,
            _ => system.session.wants_pause = true,
        }
    }
}
