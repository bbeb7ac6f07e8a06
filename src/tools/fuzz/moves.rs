//! Generated input.

use fastrand::Rng;

use crate::machine::input::Mouse;
use crate::session::replay::{Event, Replay, Start};
use crate::{CartError, Console, Input, Status};

/// Groups of buttons that a hand changes together, and the states of each, as often as they are used.
const HANDS: [(u8, &[u8]); 4] = [
    (0b11, &[0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3]),
    (0b1100, &[0, 0, 0, 0, 0, 0, 4, 4, 4, 4, 4, 8, 8, 8, 12]),
    (16, &[0, 16]),
    (32, &[0, 0, 32]),
];

/// Letters, digits, return, backspace, tab and space: what is typed, and each key's scancode.
const KEYS: &[u8] = b"abcdefghijklmnopqrstuvwxyz1234567890\r\x1b\x08\t ";
const FIRST_SCANCODE: usize = 4;

#[derive(Clone, PartialEq, Eq)]
pub struct Move {
    /// An item of the pause menu to choose first.
    pub menu_item: Option<u8>,
    pub input: Input,
    pub frames: u32,
}

impl Move {
    pub fn idle(frames: u32) -> Self {
        Self { menu_item: None, input: Input::default(), frames }
    }

    /// What a player might do after `self`.
    pub fn next(&self, random: &mut Rng, console: &mut Console) -> Self {
        let longest = 1 << random.u32(2..=4);
        let mut next = Self::idle(random.u32(1..=longest));
        let players = if random.u8(..4) == 0 { 2 } else { 1 };
        for (buttons, before) in next.input.buttons[..players].iter_mut().zip(self.input.buttons) {
            for (group, states) in HANDS {
                *buttons |= if random.bool() {
                    before & group
                } else {
                    states[random.usize(..states.len())]
                };
            }
        }
        if console.machine().reads_devkit() {
            next.use_devkit(self.input.mouse, random);
        }
        match random.u16(..500) {
            0 => next = Self::idle(random.u32(30..300)),
            1..5 => next.menu_item = random.choice(console.menu_items()).map(|item| item.index),
            _ => {}
        }
        next
    }

    fn use_devkit(&mut self, before: Mouse, random: &mut Rng) {
        let mouse = &mut self.input.mouse;
        mouse.position =
            if random.bool() { before.position } else { [(); 2].map(|()| random.i16(0..128)) };
        mouse.buttons = [0, 0, 0, 1, 1, 1, 2, 4][random.usize(..8)];
        if random.u8(..4) == 0 {
            let key = random.usize(..KEYS.len());
            self.input.scancodes.push((FIRST_SCANCODE + key) as u8);
            // Escape types nothing.
            self.input.typed.extend(Some(KEYS[key]).filter(|&key| key != 0x1b));
            (mouse.wheel, self.frames) = (random.i16(-1..=1), 1);
        }
    }

    /// Plays until `goes_on`, which is asked after each frame, says no. Tells whether it never did,
    /// and the cart still runs.
    pub fn play(
        &self,
        console: &mut Console,
        mut goes_on: impl FnMut(&mut Console) -> bool,
    ) -> Result<bool, CartError> {
        if let Some(index) = self.menu_item {
            console.select_menu_item(index, Event::CHOSEN)?;
        }
        for _ in 0..self.frames {
            let status = console.step(&self.input)?;
            if !goes_on(console) || status == Status::Ended {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// A whole run of a cart.
#[derive(Clone)]
pub struct Play {
    pub start: Start,
    pub moves: Vec<Move>,
}

impl Play {
    pub fn frames(&self) -> u64 {
        self.moves.iter().map(|each| u64::from(each.frames)).sum()
    }

    /// Drops what comes after this many frames.
    pub fn truncate(&mut self, mut frames: u64) {
        self.moves.retain_mut(|each| {
            each.frames = frames.min(each.frames.into()) as u32;
            frames -= u64::from(each.frames);
            each.frames > 0
        });
    }

    /// It has no checksums, so it still plays once the crash is fixed.
    pub fn replay(&self) -> Replay {
        let mut replay = Replay::starting(self.start.clone());
        for Move { menu_item, input, frames } in &self.moves {
            let choice = menu_item.map(|index| Event::MenuItem { index, buttons: Event::CHOSEN });
            replay.events.extend(choice.map(|event| (replay.frames(), event)));
            replay.push(input, *frames);
        }
        replay
    }
}
