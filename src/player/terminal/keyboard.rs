//! A terminal's keys and mouse. Where it reports no releases, they are guessed from the repeats.

use std::io;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, ModifierKeyCode, MouseEvent,
    MouseEventKind,
};

use super::screen::Layout;
use crate::player::Event;
use crate::player::keys::Key;

/// How long a key counts as held after a press, and after a repeat.
const AFTER_PRESS: Duration = Duration::from_millis(200);
const AFTER_REPEAT: Duration = Duration::from_millis(100);
/// Keyboards repeat faster than this, and fingers do not.
const REPEAT: Duration = Duration::from_millis(70);
/// A second key ends the repeats of the first, which is then taken to be held for a jump's length.
const AFTER_INTERRUPTION: Duration = Duration::from_millis(400);

/// Runs until the terminal or the player has gone.
pub fn forward_events(events: &Sender<Event>, reports_releases: bool) {
    let (mut guesses, mut batch) = (GuessedReleases::default(), Vec::new());
    while read(&mut batch, (!reports_releases).then_some(&mut guesses)).is_ok()
        && batch.drain(..).all(|event| events.send(event).is_ok())
    {}
}

fn read(batch: &mut Vec<Event>, mut guesses: Option<&mut GuessedReleases>) -> io::Result<()> {
    if let Some(guesses) = &mut guesses
        && let Some(due) = guesses.held.iter().map(|held| held.until).min()
        && !event::poll(due.saturating_duration_since(Instant::now()))?
    {
        batch.extend(guesses.release_due(Instant::now()).map(Event::KeyUp));
        return Ok(());
    }
    match event::read()? {
        event::Event::Key(key) => read_key(key, batch, guesses),
        event::Event::Mouse(MouseEvent { kind, column, row, .. }) => {
            batch.push(Event::MouseAt(Layout::now()?.pixel_at(column, row)));
            batch.extend(match kind {
                MouseEventKind::Down(button) => {
                    Some(Event::MouseButton { bit: button as u8, down: true })
                }
                MouseEventKind::Up(button) => {
                    Some(Event::MouseButton { bit: button as u8, down: false })
                }
                MouseEventKind::ScrollUp => Some(Event::Wheel(1.0)),
                MouseEventKind::ScrollDown => Some(Event::Wheel(-1.0)),
                _ => None,
            });
        }
        event::Event::FocusLost => batch.push(Event::FocusLost),
        _ => {}
    }
    Ok(())
}

fn read_key(event: KeyEvent, batch: &mut Vec<Event>, guesses: Option<&mut GuessedReleases>) {
    let ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
    if ctrl && event.code == KeyCode::Char('c') {
        return batch.push(Event::Quit);
    }
    let is_down = event.kind != KeyEventKind::Release;
    if let Some(key) = key_of(event.code) {
        let is_new_press = guesses.is_some_and(|guesses| guesses.press(key, Instant::now()));
        batch.extend((is_new_press || !is_down).then_some(Event::KeyUp(key)));
        batch.extend(is_down.then_some(Event::KeyDown { key, ctrl }));
    }
    let typed = match event.code {
        KeyCode::Char(character) => Some(character),
        KeyCode::Enter => Some('\r'),
        KeyCode::Backspace => Some('\x08'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    };
    batch.extend(typed.filter(|_| is_down && !ctrl).map(Event::Typed));
}

/// A terminal tells what a key types, not where it is; this goes by a US keyboard.
fn key_of(code: KeyCode) -> Option<Key> {
    const PUNCTUATION: &str = " -=[]\\#;'`,./";
    match code {
        KeyCode::Char(character) => match PUNCTUATION.find(character) {
            Some(index) => Key::named("space").map(|space| Key(space.0 + index as u8)),
            None => Key::named(&character.to_string()),
        },
        KeyCode::F(number) => Key::named(&format!("f{number}")),
        KeyCode::Esc => Key::named("escape"),
        KeyCode::Modifier(ModifierKeyCode::LeftShift) => Key::named("shiftleft"),
        KeyCode::Modifier(ModifierKeyCode::RightShift) => Key::named("shiftright"),
        other => Key::named(&format!("{other:?}")),
    }
}

#[derive(Default)]
struct GuessedReleases {
    held: Vec<Held>,
}

struct Held {
    key: Key,
    seen: Instant,
    until: Instant,
    repeats: bool,
}

impl GuessedReleases {
    /// Tells whether this is a press of its own, and not a repeat.
    fn press(&mut self, key: Key, now: Instant) -> bool {
        let repeats = self.held.iter().any(|held| held.key == key && now - held.seen < REPEAT);
        self.held.retain(|held| held.key != key);
        for other in &mut self.held {
            if other.key.is_opposite_arrow(key) {
                other.until = now;
            } else if std::mem::take(&mut other.repeats) {
                other.until = now + AFTER_INTERRUPTION;
            }
        }
        let until = now + if repeats { AFTER_REPEAT } else { AFTER_PRESS };
        self.held.push(Held { key, seen: now, until, repeats });
        !repeats
    }

    fn release_due(&mut self, now: Instant) -> impl Iterator<Item = Key> {
        self.held.extract_if(.., move |held| held.until <= now).map(|held| held.key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_held_arrow_outlasts_a_jump_but_not_its_opposite() {
        let [left, right, jump] = ["left", "right", "z"].map(|name| Key::named(name).unwrap());
        let (mut guesses, start) = (GuessedReleases::default(), Instant::now());
        let at = |milliseconds| start + Duration::from_millis(milliseconds);
        let presses = [(right, 0), (right, 30), (jump, 50)];
        assert_eq!(presses.map(|(key, time)| guesses.press(key, at(time))), [true, false, true]);
        assert_eq!(guesses.release_due(at(300)).collect::<Vec<_>>(), [jump]);
        guesses.press(left, at(310));
        assert_eq!(guesses.release_due(at(310)).collect::<Vec<_>>(), [right]);
    }

    #[test]
    fn keys_are_found_by_what_they_type() {
        let codes = [KeyCode::Char('Z'), KeyCode::Char('`'), KeyCode::Char('/'), KeyCode::PageUp];
        assert_eq!(
            codes.map(|code| key_of(code).unwrap().name()),
            ["z", "backquote", "slash", "pageup"]
        );
    }
}
