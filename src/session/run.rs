//! A console with its replay: it plays what is recorded, and records what comes after.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::replay::{
    Digests, Event, FIRST_CART, MAX_CHECKED_FRAMES, Mismatch, Origin, Replay, Start,
};
use crate::console::Keyframe;
use crate::host::Command;
use crate::storage::{SavedData, Saves};
use crate::{Cart, CartError, Console, Host, Input, Options, Status};

/// What a run shares with its console's host. A host may ignore any of it.
#[derive(Clone)]
pub struct Link {
    /// What the host keeps here goes back with the run, and into its recording.
    pub saves: Saves,
    /// Set while frames are played a second time. The host should then print nothing.
    pub muted: Rc<Cell<bool>>,
    /// Where the host puts what the cart asks of the front end, for [`Run::take_commands`].
    pub commands: Rc<RefCell<Vec<Command>>>,
    /// Where the host notes the other carts that are read, so that a mismatch can name one.
    pub carts: Rc<RefCell<Digests>>,
}

impl Default for Link {
    fn default() -> Self {
        let saves = Saves::in_memory(SavedData::new());
        Self { saves, muted: Rc::default(), commands: Rc::default(), carts: Rc::default() }
    }
}

/// How much of a replay has been played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub frame: u64,
    pub events: usize,
}

pub struct Run {
    pub console: Console,
    pub saves: Saves,
    pub replay: Replay,
    pub position: Position,
    /// Whether each frame's checksum is compared with the replay's, and recorded.
    pub checks: bool,
    pub first_difference: Option<Mismatch>,
    /// While this is set the cart prints nothing.
    pub muted: Rc<Cell<bool>>,
    commands: Rc<RefCell<Vec<Command>>>,
    carts: Rc<RefCell<Digests>>,
    /// Where in the replay the last input was.
    span: usize,
}

/// A moment that its run can return to.
pub struct Checkpoint {
    pub position: Position,
    keyframe: Keyframe,
    saved: SavedData,
}

impl Checkpoint {
    pub fn size(&self) -> usize {
        self.keyframe.size() + self.saved.values().map(|file| file.len()).sum::<usize>()
    }
}

impl Run {
    /// If the replay has a [`Start`], the host has to give its date and its saved data.
    pub fn new(
        cart: Cart,
        host: impl Host + 'static,
        link: Link,
        mut replay: Replay,
        options: Options,
    ) -> Result<Self, CartError> {
        replay.start.get_or_insert(Start { date: host.start_date(), ..Start::new(&options) });
        let Link { saves, muted, commands, carts } = link;
        carts.borrow_mut().insert(FIRST_CART.to_owned(), cart.digest());
        Ok(Self {
            console: Console::new(cart, Box::new(host), replay.options(options))?,
            checks: !replay.checksums.is_empty(),
            position: Position::default(),
            first_difference: None,
            span: 0,
            saves,
            replay,
            muted,
            commands,
            carts,
        })
    }

    /// See [`Console::boot`].
    pub fn boot(&mut self) -> Result<Status, CartError> {
        let status = self.console.boot(&self.replay.input(0).cloned().unwrap_or_default());
        self.position.frame = self.console.frames();
        if self.replay.frames() < self.position.frame {
            self.replay.push(&Input::default(), 1);
        }
        status
    }

    /// Runs one frame. `live` is used, and recorded, once the replay has run out.
    pub fn step(&mut self, live: &Input) -> Result<Status, CartError> {
        self.play_due_events()?;
        let frame = self.position.frame;
        if frame == self.replay.frames() {
            self.replay.push(live, 1);
        }
        self.position.frame += 1;
        let input = self.replay.input_near(frame, &mut self.span);
        let status = self.console.step(input.unwrap_or(live))?;
        if self.checks {
            self.check(frame as usize);
        }
        Ok(status)
    }

    fn check(&mut self, frame: usize) {
        let actual = self.console.checksum() as u16;
        if self.replay.checksums.get(frame).is_some_and(|&expected| expected != actual) {
            let (recorded, current) = (self.replay.origin.clone(), self.origin());
            self.first_difference =
                Some(Mismatch { frame: self.position.frame, recorded, current });
            self.replay.checksums.truncate(frame);
        }
        if self.replay.checksums.len() == frame && frame < MAX_CHECKED_FRAMES {
            self.replay.checksums.push(actual);
        }
    }

    fn origin(&self) -> Origin {
        Origin { carts: self.carts.borrow().clone(), ..Origin::default() }
    }

    /// Plays the recorded events that come before the next frame.
    pub fn play_due_events(&mut self) -> Result<(), CartError> {
        while let Some((frame, event)) = self.replay.events.get(self.position.events)
            && *frame == self.position.frame
        {
            self.position.events += 1;
            apply(event, &mut self.console)?;
        }
        Ok(())
    }

    /// Does and records what the player chose in the pause menu, in place of the replay's future.
    /// Tells whether the menu stays open.
    pub fn choose(&mut self, event: Event) -> Result<bool, CartError> {
        self.replay.end_at(self.position.frame, self.position.events);
        self.insert(event.clone());
        apply(&event, &mut self.console)
    }

    /// Evaluates and records a line of Lua. The replay's future input still plays.
    pub fn evaluate(&mut self, code: &str) -> Result<Vec<String>, CartError> {
        self.insert(Event::Evaluate(code.to_owned()));
        self.console.evaluate(code)
    }

    fn insert(&mut self, event: Event) {
        self.replay.events.insert(self.position.events, (self.position.frame, event));
        self.replay.checksums.truncate(self.position.frame as usize);
        self.position.events += 1;
    }

    /// What the cart has asked of the front end since the last call.
    pub fn take_commands(&mut self) -> Vec<Command> {
        self.commands.take()
    }

    /// The replay, complete with the carts and the saved data that the run has read.
    pub fn recording(&self) -> Replay {
        let mut replay = self.replay.clone();
        replay.origin = self.origin();
        if let Some(start) = &mut replay.start {
            start.saved = self.saves.starting_data();
        }
        replay
    }

    pub fn checkpoint(&mut self) -> Checkpoint {
        let (keyframe, saved) = (self.console.keyframe(), self.saves.changes());
        Checkpoint { position: self.position, keyframe, saved }
    }

    pub fn restore(&mut self, checkpoint: &Checkpoint) {
        self.console.restore(&checkpoint.keyframe);
        self.saves.go_back_to(checkpoint.saved.clone());
        self.position = checkpoint.position;
    }
}

/// Tells whether the pause menu stays open.
fn apply(event: &Event, console: &mut Console) -> Result<bool, CartError> {
    match event {
        Event::MenuItem { index, buttons } => return console.select_menu_item(*index, *buttons),
        Event::Reset => console.reset(),
        Event::GoBack => console.go_back(),
        // A mistake at the prompt did not end the run that was recorded.
        Event::Evaluate(code) => drop(console.evaluate(code)),
    }
    Ok(false)
}
