//! Gamepads, which may come and go at any time.

use gilrs::{Axis, Button, EventType, Gilrs};

use super::bindings::{Action, PLAYERS};
use super::controls::{Control, Controls};

/// How far the stick must lean to press a direction. It lets go a little nearer the centre, so
/// that a stick at the edge does not chatter.
const PRESS: f32 = 0.45;
const RELEASE: f32 = 0.35;

pub struct Gamepads {
    gilrs: Gilrs,
    players: PadPlayers,
}

impl Gamepads {
    /// `None` where the system has no support for pads.
    pub fn open() -> Option<Self> {
        let gilrs = gilrs::GilrsBuilder::new().with_force_feedback(false).build().ok()?;
        Some(Self { gilrs, players: PadPlayers::default() })
    }

    /// Gives a notice if a pad has come or gone.
    pub fn poll(&mut self, controls: &mut Controls) -> Option<String> {
        let mut notice = None;
        while let Some(gilrs::Event { id, event, .. }) = self.gilrs.next_event() {
            let change = match event {
                EventType::ButtonPressed(button, _) => Change::Pressed(button),
                EventType::ButtonReleased(button, _) => Change::Released(button),
                EventType::AxisChanged(Axis::LeftStickX, lean, _) => Change::Leans(0, lean),
                EventType::AxisChanged(Axis::LeftStickY, lean, _) => Change::Leans(2, -lean),
                EventType::Disconnected => Change::Unplugged,
                _ => continue,
            };
            notice = self.players.apply(id.into(), change, controls).or(notice);
        }
        notice
    }
}

#[derive(Clone, Copy)]
enum Change {
    Pressed(Button),
    Released(Button),
    /// The button for leaning to -1; the one after it is for leaning to 1.
    Leans(u8, f32),
    Unplugged,
}

/// The pad of each player. A pad takes the first free seat when it is first used, so a device
/// that only looks like a pad does not become player 1.
#[derive(Default)]
struct PadPlayers([Option<usize>; PLAYERS as usize]);

impl PadPlayers {
    fn apply(&mut self, pad: usize, change: Change, controls: &mut Controls) -> Option<String> {
        let is_use = match change {
            Change::Leans(_, lean) => lean.abs() >= PRESS,
            other => matches!(other, Change::Pressed(_)),
        };
        let seat_of = |occupant| self.0.iter().position(|&seated| seated == occupant);
        let seat = seat_of(Some(pad)).or(seat_of(None).filter(|_| is_use))?;
        let (player, is_new) = (seat as u8, self.0[seat].replace(pad).is_none());
        match change {
            Change::Pressed(button) => {
                let action = controls.bindings.pad(button, player);
                controls.press(Control::Pad { player, button }, action);
            }
            Change::Released(button) => {
                controls.release(|held| held == Control::Pad { player, button });
            }
            Change::Leans(first, lean) => {
                for (direction, lean) in [(first, -lean), (first + 1, lean)] {
                    let stick = Control::Stick { player, direction };
                    if lean >= PRESS {
                        controls.press(stick, Some(Action::Button(8 * player + direction)));
                    } else if lean < RELEASE {
                        controls.release(|held| held == stick);
                    }
                }
            }
            Change::Unplugged => {
                self.0[seat] = None;
                controls.release(|held| match held {
                    Control::Pad { player: p, .. } | Control::Stick { player: p, .. } => {
                        p == player
                    }
                    Control::Key(_) => false,
                });
                return Some(format!("player {}'s pad is unplugged", seat + 1));
            }
        }
        is_new.then(|| format!("this pad is player {}", seat + 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::player::bindings::Bindings;

    #[test]
    fn pads_become_players_as_they_are_used_and_leave_when_unplugged() {
        let mut controls = Controls::new(Bindings::new(&Default::default(), &Default::default()));
        let mut players = PadPlayers::default();
        for (pad, change, buttons) in [
            (9, Change::Leans(0, 0.1), [0, 0]),
            (5, Change::Pressed(Button::South), [16, 0]),
            (9, Change::Leans(0, -0.9), [16, 1]),
            (9, Change::Leans(0, -0.4), [16, 1]),
            (9, Change::Leans(0, 0.9), [16, 2]),
            (9, Change::Pressed(Button::DPadUp), [16, 6]),
            (5, Change::Unplugged, [0, 6]),
            (7, Change::Leans(2, 1.0), [8, 6]),
            (9, Change::Released(Button::DPadUp), [8, 2]),
        ] {
            players.apply(pad, change, &mut controls);
            assert_eq!(controls.take_input().buttons[..2], buttons);
        }
    }
}
