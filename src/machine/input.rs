//! Buttons, mouse and keyboard.

use std::collections::VecDeque;

use super::Machine;
use super::registers::SCREEN_MODE;

/// See [`devkit`].
const DEVKIT: usize = 0x5f2d;
/// A byte for each player, which mirrors the buttons.
const BUTTONS: usize = 0x5f4c;
/// In thirtieths of a second: before `btnp` repeats, and between repeats.
const REPEAT_DELAY: usize = 0x5f5c;
const REPEAT_INTERVAL: usize = 0x5f5d;
const NEVER_REPEAT: u8 = 255;

/// The bits of [`DEVKIT`].
mod devkit {
    pub const ENABLED: u8 = 1;
    pub const MOUSE_AS_BUTTONS: u8 = 2;
    pub const POINTER_LOCK: u8 = 4;
}

const PLAYERS: usize = 8;
/// Characters typed beyond this are lost until the cart reads some.
const TYPE_AHEAD: usize = 256;

/// What the player does during one frame. The default, which allocates nothing, is nothing.
#[derive(Clone, Debug, Default, Eq)]
pub struct Input {
    /// For each player, bits 0 to 5: left, right, up, down, O, X. Bit 6 is pause.
    pub buttons: [u8; PLAYERS],
    pub mouse: Mouse,
    /// The keys that are down, as SDL scancodes (USB usage IDs): 4 is A.
    pub scancodes: Vec<u8>,
    /// The characters typed since the last frame, in P8SCII.
    pub typed: Vec<u8>,
    /// The clipboard in P8SCII, in the frame when the player pastes it.
    pub pasted: Option<Vec<u8>>,
}

/// Not derived, since `memcmp` on empty vectors' dangling pointers takes some processors 100 ns.
impl PartialEq for Input {
    fn eq(&self, other: &Self) -> bool {
        let Self { buttons, mouse, scancodes, typed, pasted } = self;
        (buttons, mouse, pasted) == (&other.buttons, &other.mouse, &other.pasted)
            && scancodes.iter().eq(&other.scancodes)
            && typed.iter().eq(&other.typed)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mouse {
    /// In pixels of the 128x128 picture, x then y; it may lie outside.
    pub position: [i16; 2],
    /// Bits 0 to 2: left, right, middle.
    pub buttons: u8,
    /// Notches turned since the last frame, away from the player.
    pub wheel: i16,
    /// Movement since the last frame, in the desktop's pixels.
    pub motion: [i16; 2],
}

/// The state of the controls as a cart sees it.
#[derive(Clone, Default)]
pub struct Controls {
    /// A byte for each player, the first lowest.
    held: u64,
    pressed: u64,
    /// For each bit of `held`, sixtieths of a second since the button went down.
    held_for: [[u32; 8]; PLAYERS],
    mouse: Mouse,
    scancodes: Vec<u8>,
    typed: VecDeque<u8>,
    /// The text of `stat(4)`.
    pub clipboard: Vec<u8>,
}

impl Controls {
    /// What `btn` reads: bit `8 * player + button`.
    pub fn held(&self) -> u64 {
        self.held
    }

    /// What `btnp` reads, with the bits of [`Controls::held`].
    pub fn pressed(&self) -> u64 {
        self.pressed
    }

    /// For a second update in one frame, to which no button is new.
    pub fn forget_presses(&mut self) {
        self.pressed = 0;
    }

    pub fn mouse(&self) -> Mouse {
        self.mouse
    }

    pub fn is_key_down(&self, scancode: i32) -> bool {
        self.scancodes.iter().any(|&down| i32::from(down) == scancode)
    }

    pub fn has_typed(&self) -> bool {
        !self.typed.is_empty()
    }

    pub fn take_typed(&mut self) -> Option<u8> {
        self.typed.pop_front()
    }
}

impl Machine {
    /// Takes in the input of a frame that lasts one second divided by `frame_rate`.
    pub fn begin_frame(&mut self, input: &Input, frame_rate: u32) {
        let mut buttons = input.buttons;
        if self.has_devkit(devkit::ENABLED | devkit::MOUSE_AS_BUTTONS) {
            // Left is X, right is O and middle is pause.
            let mouse = input.mouse.buttons;
            buttons[0] |= (mouse & 1) << 5 | (mouse & 2) << 3 | (mouse & 4) << 4;
        }
        self.memory.set_register(BUTTONS, buttons);
        self.update_buttons(u64::from_le_bytes(buttons), 60 / frame_rate.clamp(1, 60));
        if let Some(pasted) = &input.pasted {
            self.controls.clipboard.clone_from(pasted);
        }
        if self.reads_devkit() {
            self.update_devkit(input);
        }
    }

    /// Whether the cart has asked for the mouse and the keyboard.
    pub fn reads_devkit(&self) -> bool {
        self.has_devkit(devkit::ENABLED)
    }

    /// Whether the cart wants the pointer held in the window, to read its movement.
    pub fn locks_pointer(&self) -> bool {
        self.has_devkit(devkit::ENABLED | devkit::POINTER_LOCK)
    }

    fn has_devkit(&self, flags: u8) -> bool {
        self.memory.bytes[DEVKIT] & flags == flags
    }

    fn update_buttons(&mut self, held: u64, ticks: u32) {
        let setting = |address: usize, default: u32| match self.memory.bytes[address] {
            0 => 2 * default,
            frames => 2 * u32::from(frames),
        };
        let (delay, interval) = (setting(REPEAT_DELAY, 15), setting(REPEAT_INTERVAL, 4));
        let repeats = self.memory.bytes[REPEAT_DELAY] != NEVER_REPEAT;
        let controls = &mut self.controls;
        controls.pressed = held & !controls.held;
        controls.held = held;
        let mut remaining = held;
        while remaining != 0 {
            let bit = remaining.trailing_zeros() as usize;
            remaining &= remaining - 1;
            let time = &mut controls.held_for[bit / 8][bit % 8];
            *time = if controls.pressed >> bit & 1 != 0 { 0 } else { time.wrapping_add(ticks) };
            if repeats && *time >= delay && (*time - delay) % interval < ticks {
                controls.pressed |= 1 << bit;
            }
        }
    }

    fn update_devkit(&mut self, input: &Input) {
        let mut mouse = input.mouse;
        // Screen modes 1 to 3 stretch a half or a quarter of the screen over the picture.
        if let mode @ 1..=3 = self.memory.bytes[SCREEN_MODE] {
            mouse.position = [mouse.position[0] >> (mode & 1), mouse.position[1] >> (mode >> 1)];
        }
        if !self.locks_pointer() {
            mouse.motion = [0; 2];
        }
        let controls = &mut self.controls;
        controls.mouse = mouse;
        controls.scancodes.clone_from(&input.scancodes);
        controls.typed.extend(input.typed.iter().take(TYPE_AHEAD - controls.typed.len()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixed::Fixed;

    fn machine(devkit_flags: u8) -> Machine {
        let mut machine = Machine::new(&[0; _], Fixed::ZERO);
        machine.memory.bytes[DEVKIT] = devkit_flags;
        machine
    }

    fn busy_hands() -> Input {
        let mouse = Mouse { position: [100, 51], buttons: 1, wheel: -1, motion: [3, 4] };
        Input { mouse, scancodes: vec![4], typed: b"hi".to_vec(), ..Input::default() }
    }

    #[test]
    fn mouse_and_keyboard_wait_for_devkit_mode() {
        let mut machine = machine(0);
        machine.begin_frame(&busy_hands(), 30);
        assert_eq!(machine.controls.mouse(), Mouse::default());
        assert!(!machine.controls.has_typed() && !machine.controls.is_key_down(4));
    }

    #[test]
    fn typing_queues_up_across_frames_within_a_limit() {
        let mut machine = machine(1);
        (0..1000).for_each(|_| machine.begin_frame(&busy_hands(), 30));
        assert!(machine.controls.is_key_down(4));
        let typed: Vec<u8> = std::iter::from_fn(|| machine.controls.take_typed()).collect();
        assert_eq!(typed, b"hi".repeat(TYPE_AHEAD / 2));
    }

    #[test]
    fn flags_turn_on_mouse_buttons_and_motion() {
        for (flags, held, motion) in [(1, 0, [0, 0]), (3, 32, [0, 0]), (5, 0, [3, 4])] {
            let mut machine = machine(flags);
            machine.begin_frame(&busy_hands(), 30);
            assert_eq!((machine.controls.held(), machine.controls.mouse().motion), (held, motion));
        }
    }

    #[test]
    fn the_pointer_follows_a_stretched_screen() {
        let mut machine = machine(1);
        machine.memory.bytes[SCREEN_MODE] = 3;
        machine.begin_frame(&busy_hands(), 30);
        assert_eq!(machine.controls.mouse().position, [50, 25]);
    }
}
