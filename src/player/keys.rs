//! Keys by their place on the keyboard, whatever its layout.

use winit::keyboard::KeyCode::{self, *};

/// A USB usage ID, which is also the scancode that carts read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub u8);

/// Runs of consecutive IDs, each with its first.
#[rustfmt::skip]
const KEYS: [(u8, &[KeyCode]); 2] = [
    (4, &[
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
        Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0,
        Enter, Escape, Backspace, Tab, Space, Minus, Equal, BracketLeft, BracketRight, Backslash,
        NumpadHash, Semicolon, Quote, Backquote, Comma, Period, Slash, CapsLock,
        F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, PrintScreen, ScrollLock, Pause,
        Insert, Home, PageUp, Delete, End, PageDown, ArrowRight, ArrowLeft, ArrowDown, ArrowUp,
        NumLock, NumpadDivide, NumpadMultiply, NumpadSubtract, NumpadAdd, NumpadEnter,
        Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9, Numpad0,
        NumpadDecimal, IntlBackslash, ContextMenu,
    ]),
    (224, &[
        ControlLeft, ShiftLeft, AltLeft, SuperLeft, ControlRight, ShiftRight, AltRight, SuperRight,
    ]),
];

fn all() -> impl Iterator<Item = (KeyCode, Key)> {
    KEYS.into_iter().flat_map(|(first, codes)| codes.iter().copied().zip((first..).map(Key)))
}

impl Key {
    pub fn at(place: KeyCode) -> Option<Self> {
        all().find(|(code, _)| *code == place).map(|(_, key)| key)
    }

    /// Letter case does not matter.
    pub fn named(name: &str) -> Option<Self> {
        all().map(|(_, key)| key).find(|key| key.name().eq_ignore_ascii_case(name))
    }

    /// What a US keyboard has in this place: `z`, `1`, `left`, `shiftleft`, `f1`.
    pub fn name(self) -> String {
        let code = all().find(|(_, key)| *key == self).map(|(code, _)| format!("{code:?}"));
        let name = code.unwrap_or_default().to_lowercase();
        ["key", "digit", "arrow"].into_iter().fold(&*name, str::trim_prefix).to_owned()
    }

    pub fn is_opposite_arrow(self, other: Self) -> bool {
        matches!((self.0.min(other.0), self.0.max(other.0)), (79, 80) | (81, 82))
    }

    /// Whether it is one of the keys that text is typed and corrected with.
    pub fn types(self) -> bool {
        self.0 < 57
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_have_the_scancodes_that_carts_expect() {
        let expected =
            [("a", 4), ("0", 39), ("Space", 44), ("f1", 58), ("up", 82), ("numpad0", 98)];
        for (name, scancode) in expected {
            assert_eq!(Key::named(name), Some(Key(scancode)));
        }
        assert_eq!(Key::at(ShiftLeft), Some(Key(225)));
    }
}
