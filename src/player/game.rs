//! One cart being played, with all that is kept of it: slots, captures and recordings.

use std::time::Duration;

use anyhow::Result;

use super::recorder::Recorder;
use super::slots::Slots;
use crate::frontend::outputs::Outputs;
use crate::frontend::plays::Play;
use crate::frontend::setup::{Setup, Verdict};
use crate::frontend::source::Source;
use crate::host::Command;
use crate::session::captures::{Captures, write_new};
use crate::session::replay::{Event, Replay};
use crate::session::timeline::Timeline;
use crate::storage::{SavedData, Saves};
use crate::{Cart, CartError, Input, Status};

/// How long a seek runs between two looks at the keys.
const SEEK_SLICE: Duration = Duration::from_millis(30);
/// Leaving this many frames behind is worth a message, and a rewind over them keeps them.
const LONG_PLAY: u64 = 900;

pub struct Game {
    pub source: Source,
    /// As it was when the run began; the console may have loaded others since.
    pub cart: Cart,
    pub timeline: Timeline,
    pub slots: Slots,
    pub captures: Captures,
    pub outputs: Option<Outputs>,
    pub recorder: Recorder,
    /// For the screen. What is worth keeping has gone to standard error too.
    pub notices: Vec<String>,
    /// What the cart has asked for that is not about captures.
    pub commands: Vec<Command>,
    /// During a rewind: whether it began in the midst of recorded input, which then plays on.
    rewind_keeps_input: Option<bool>,
    has_mismatched: bool,
}

impl Game {
    pub fn new(
        source: Source,
        cart: Cart,
        timeline: Timeline,
        captures: Captures,
        recorder: Recorder,
    ) -> Self {
        Self {
            source,
            cart,
            timeline,
            slots: Slots::default(),
            captures,
            outputs: None,
            recorder,
            notices: Vec::new(),
            commands: Vec::new(),
            rewind_keeps_input: None,
            has_mismatched: false,
        }
    }

    /// Whether the console is at the moment on show.
    pub fn is_settled(&self) -> bool {
        !self.is_rewinding() && self.timeline.seek_progress().is_none()
    }

    pub fn is_rewinding(&self) -> bool {
        self.rewind_keeps_input.is_some()
    }

    /// Runs one frame.
    pub fn advance(&mut self, input: &Input, setup: &Setup) -> Result<()> {
        if !self.timeline.is_playing_back() {
            self.recorder.note_live_input(input);
        }
        self.timeline.advance(input);
        let run = &mut self.timeline.run;
        self.outputs.iter_mut().try_for_each(|outputs| outputs.add_frame(&run.console))?;
        self.captures.add_frame(&run.console);
        self.recorder.save_if_due(run);
        self.report_crash(setup);
        Ok(())
    }

    /// Moves a seek or a rewind on, if one is under way or the key is `held`.
    pub fn rewind_or_seek(&mut self, held: bool, setup: &Setup) {
        if held && self.timeline.seek_progress().is_none() {
            let is_playing_back = self.timeline.is_playing_back() && self.timeline.outcome.is_ok();
            self.rewind_keeps_input.get_or_insert(is_playing_back);
            self.timeline.step_back();
        } else if let Some(keep_input) = self.rewind_keeps_input.take_if(|_| !held) {
            if !keep_input && self.frames_after(self.timeline.frame()) >= LONG_PLAY {
                self.keep_play(self.timeline.frame(), setup);
            }
            self.timeline.end_rewind(keep_input);
        }
        if self.timeline.seek_progress().is_some() {
            self.timeline.catch_up(SEEK_SLICE);
            // The rest was carried out when these frames were first played.
            let commands = self.timeline.run.take_commands().into_iter();
            self.commands
                .extend(commands.filter(|command| matches!(command, Command::SetTitle(_))));
            if self.timeline.seek_progress().is_none() {
                self.timeline.run.saves.hand_over();
                self.report_crash(setup);
                if self.timeline.outcome == Ok(Status::Ended) {
                    self.notices.push("the cart has ended".into());
                }
            }
        }
    }

    /// Does what the player chose in the pause menu. Tells whether the menu stays open.
    pub fn choose(&mut self, event: Event, setup: &Setup) -> bool {
        self.keep_play(if event == Event::Reset { 0 } else { self.timeline.frame() }, setup);
        let stays_open = self.timeline.choose(event);
        self.report_crash(setup);
        stays_open
    }

    pub fn save_slot(&mut self) {
        if self.timeline.outcome.is_ok() {
            *self.slots.chosen() = Some(self.timeline.bookmark());
            self.notices.push(format!("saved slot {}", self.slots.number()));
        }
    }

    pub fn load_slot(&mut self, setup: &Setup) {
        let number = self.slots.number();
        let Some(bookmark) = self.slots.chosen().take() else {
            return self.notices.push(format!("slot {number} is empty"));
        };
        self.notices.push(format!("loaded slot {number}"));
        self.keep_play(self.timeline.frames_shared_with(&bookmark), setup);
        self.timeline.return_to(&bookmark);
        *self.slots.chosen() = Some(bookmark);
    }

    fn frames_after(&self, frame: u64) -> u64 {
        self.timeline.run.replay.frames().saturating_sub(frame)
    }

    /// To be called before all that follows this frame is left behind.
    pub fn keep_play(&mut self, frame: u64, setup: &Setup) {
        let left_behind = self.frames_after(frame);
        if left_behind > 0
            && let Some(file) = self.recorder.finish(&self.timeline.run)
            && left_behind >= LONG_PLAY
        {
            self.notices.push("to undo this, choose earlier plays in the pause menu".into());
            let command = setup.command_to_resume(&self.source, &file);
            eprintln!("The play that you left is kept. To go back to it:\n  {command}");
        }
    }

    /// Those other than the one that is under way.
    pub fn earlier_plays(&mut self) -> Vec<Play> {
        self.recorder.wait();
        let mut plays = self.recorder.plays.list();
        plays.retain(|play| Some(&*play.file) != self.recorder.file());
        plays
    }

    /// Starts this cart afresh, with the saved data as it is now.
    pub fn restart(&mut self, cart: Cart, replay: Replay, setup: &Setup) -> Result<(), CartError> {
        self.timeline.run.saves.flush();
        let saves = Saves::on_disk(setup.home.clone(), self.source.path());
        let run = setup.start(&self.source, cart.clone(), saves, replay)?;
        self.keep_play(0, setup);
        (self.timeline, self.recorder.has_played) = (Timeline::new(run), false);
        (self.cart, self.slots, self.rewind_keeps_input) = (cart, Slots::default(), None);
        Ok(())
    }

    /// Plays the input so far on a new console, up to the same frame.
    pub fn replay_on(&mut self, cart: Cart, setup: &Setup) -> Result<(), CartError> {
        let old = &self.timeline;
        // An error may have cut the last such replay short.
        let frame = if old.outcome.is_ok() { old.frame() } else { old.run.replay.frames() };
        let (saves, mut replay) = (old.run.saves.clone(), old.run.replay.clone());
        replay.checksums.clear();
        let changes = saves.changes();
        saves.go_back_to(SavedData::new());
        let run = setup.start(&self.source, cart.clone(), saves.clone(), replay);
        self.timeline = Timeline::new(run.inspect_err(|_| saves.go_back_to(changes))?);
        self.timeline.seek(frame);
        self.slots.drop_checkpoints();
        self.cart = cart;
        Ok(())
    }

    /// Takes in what the cart and the captures have to say, and passes on a warning with it.
    pub fn collect_messages(&mut self, warning: Option<String>) {
        for command in self.timeline.run.take_commands() {
            if let Some(other) = self.captures.obey(command, || self.timeline.recent_shots()) {
                self.commands.push(other);
            }
        }
        let run = &mut self.timeline.run;
        let mismatch = run.first_difference.take().map(|mismatch| mismatch.to_string());
        self.has_mismatched |= mismatch.is_some();
        let reports = self.captures.take_reports(false);
        let warnings = run.console.take_warnings().into_iter().chain(warning);
        for message in warnings.chain(mismatch).chain(reports) {
            eprintln!("{message}");
            self.notices.push(message);
        }
    }

    /// If the cart has just failed, shows why, and saves the replay that leads there.
    fn report_crash(&mut self, setup: &Setup) {
        let Err(error) = &self.timeline.outcome else { return };
        eprintln!("{error}");
        let (folder, name) = (setup.home.join("crashes"), self.source.stem());
        let replay = self.timeline.run.recording().to_string();
        match write_new(&folder, &name, "replay", replay.as_bytes()) {
            Ok(file) => {
                eprintln!("To repeat this crash:\n  {}", setup.command(&self.source, &file))
            }
            Err(error) => eprintln!("{error:#}"),
        }
    }

    /// Writes what is still to be written.
    pub fn close(mut self) -> Result<Verdict> {
        self.collect_messages(None);
        self.captures.take_reports(true).iter().for_each(|report| eprintln!("{report}"));
        self.outputs.take().map_or(Ok(()), |outputs| outputs.finish(&self.timeline.run))?;
        let is_fine = self.timeline.outcome.is_ok() && !self.has_mismatched;
        Ok(if is_fine { Verdict::Fine } else { Verdict::Failed })
    }
}

/// A panic, too, leaves the play and the saved data written.
impl Drop for Game {
    fn drop(&mut self) {
        self.timeline.run.saves.flush();
        self.recorder.save(&self.timeline.run);
        self.recorder.wait();
    }
}
