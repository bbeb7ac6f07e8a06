//! The player's loop: read the controls, move the game or a menu on, show the result, sleep.

mod opening;
mod screens;

use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::bindings::{Action, Bindings};
use super::browser::Browser;
use super::controls::Controls;
use super::game::Game;
use super::gamepads::Gamepads;
use super::overlays::CpuGraph;
use super::play_list::PlayList;
use super::speaker::Speaker;
use super::watch::Watch;
use super::{Event, Launch, Output, Pointer};
use crate::Status;
use crate::frontend::config::{MAX_VOLUME, Reload};
use crate::frontend::interrupt;
use crate::frontend::outputs::Outputs;
use crate::frontend::prompt::Prompt;
use crate::frontend::setup::{Setup, Verdict};
use crate::frontend::source::Source;
use crate::host::Command;
use crate::machine::display::PIXELS;
use crate::session::picture::Picture;
use screens::{Notice, Screen};

const MENU_FRAME_RATE: u32 = 30;
const FAST_FORWARD: u32 = 5;
/// After a longer stall the game goes on from where it was, and does not race to make up for it.
const MAX_LAG: Duration = Duration::from_millis(100);

pub struct Player {
    setup: Setup,
    repeatable: bool,
    capture_scale: u8,
    frame_limit: Option<u64>,
    /// Until the first cart takes them.
    outputs: Option<Outputs>,

    /// The cart that was last asked for, and why it does not run, if it does not.
    source: Option<Source>,
    problem: Option<String>,
    game: Option<Game>,
    watch: Option<Watch>,
    prompt: Option<Prompt>,
    frozen: bool,
    done: bool,

    controls: Controls,
    speaker: Speaker,
    volume: u8,

    screen: Screen,
    folder: Option<Browser>,
    bundled: Browser,
    play_list: PlayList,
    notice: Option<Notice>,
    cpu_graph: Option<CpuGraph>,
    /// The game's picture, which stays during a seek.
    backdrop: Box<Picture>,
    /// For the front end.
    outbox: Vec<Output>,
}

impl Player {
    /// Opens what the command line names, but no device yet.
    pub fn new(launch: Launch) -> Result<Self> {
        let mut player = Self {
            setup: launch.setup,
            repeatable: launch.repeatable,
            capture_scale: launch.capture_scale,
            frame_limit: launch.frames,
            outputs: Some(launch.outputs),
            source: None,
            problem: None,
            game: None,
            watch: launch.watch.map(Watch::new).transpose()?,
            prompt: None,
            frozen: false,
            done: false,
            controls: Controls::new(Bindings::new(&launch.config.keys, &launch.config.pad)),
            speaker: Speaker::default(),
            volume: launch.config.volume,
            screen: Screen::Game,
            folder: None,
            bundled: Browser::of_bundled_games(),
            play_list: PlayList::default(),
            notice: None,
            cpu_graph: None,
            backdrop: Box::new([0; PIXELS]),
            outbox: Vec::new(),
        };
        player.open_first(launch.opening)?;
        Ok(player)
    }

    pub fn run(mut self, inbox: &Receiver<Event>) -> Result<Verdict> {
        let Ok(Event::Opened(show)) = inbox.recv() else { return Ok(Verdict::Fine) };
        if let Err(why) = self.speaker.open() {
            eprintln!("no sound for now: {why}");
        }
        self.set_volume(self.volume);
        self.prompt = self.setup.options.inspect.then(Prompt::open);
        let played = self.play(inbox, &*show);
        let verdict = self.game.take().map_or(Ok(Verdict::Fine), Game::close);
        played.and(verdict).map(|verdict| self.problem.map_or(verdict, |_| Verdict::Failed))
    }

    fn play(&mut self, inbox: &Receiver<Event>, show: &dyn Fn(Output)) -> Result<()> {
        let mut gamepads = Gamepads::open();
        let (mut due, mut shown, mut pointer) = (Instant::now(), None, Pointer::Visible);
        while !self.done && !interrupt::requested() {
            self.read_events(inbox);
            if let Some(notice) = gamepads.as_mut().and_then(|pads| pads.poll(&mut self.controls)) {
                self.notify(notice);
            }
            self.tick()?;

            let picture = self.draw();
            if shown.as_ref() != Some(&picture) {
                show(Output::Picture(Arc::clone(shown.insert(picture))));
            }
            if pointer != self.pointer() {
                pointer = self.pointer();
                show(Output::Pointer(pointer));
            }
            self.outbox.drain(..).for_each(show);

            let now = Instant::now();
            due = if now > due + MAX_LAG { now } else { due } + self.frame_length();
            thread::sleep(due.saturating_duration_since(now));
        }
        Ok(())
    }

    fn frame_length(&self) -> Duration {
        match self.game.as_ref().map(|game| &game.timeline) {
            Some(timeline) if timeline.seek_progress().is_some() => Duration::ZERO,
            Some(timeline) if self.screen == Screen::Game => {
                Duration::from_secs(1) / timeline.run.console.frame_rate()
            }
            _ => Duration::from_secs(1) / MENU_FRAME_RATE,
        }
    }

    fn pointer(&self) -> Pointer {
        match self.game.as_ref().filter(|_| self.controls.devkit && !self.frozen) {
            Some(game) if game.timeline.run.console.machine().locks_pointer() => Pointer::Locked,
            Some(_) => Pointer::Hidden,
            None => Pointer::Visible,
        }
    }

    fn read_events(&mut self, inbox: &Receiver<Event>) {
        loop {
            match inbox.try_recv() {
                Ok(Event::Dropped(path)) => self.open_dropped(path),
                Ok(Event::Notice(text)) => self.notify(text),
                Ok(Event::Quit) | Err(TryRecvError::Disconnected) => return self.done = true,
                Ok(event) => self.controls.handle(event),
                Err(TryRecvError::Empty) => return,
            }
        }
    }

    fn tick(&mut self) -> Result<()> {
        if let Some(watch) = &mut self.watch
            && watch.take_change()
        {
            let how = watch.reload;
            self.reload(how);
        }
        let rewinds = self.screen == Screen::Game && self.controls.holds(Action::Rewind);
        if let Some(game) = &mut self.game {
            game.rewind_or_seek(rewinds, &self.setup);
        }
        let is_settled = self.game.as_ref().is_none_or(Game::is_settled);
        for command in self.controls.take_commands() {
            if is_settled || matches!(command, Action::Quit | Action::FullScreen) {
                self.run_command(command)?;
            }
        }
        if !self.game.as_ref().is_none_or(Game::is_settled) {
            // Buttons that are still down count when play goes on; taps on the way do not.
            self.controls.take_input();
        } else if self.screen == Screen::Game {
            self.play_frames()?;
        } else {
            self.navigate();
        }
        self.poll_game();
        Ok(())
    }

    fn play_frames(&mut self) -> Result<()> {
        let is_live = |game: &Game| {
            game.timeline.outcome == Ok(Status::Running) && !game.timeline.is_playing_back()
        };
        // A running cart gets the pause button first, since it may keep the menu from opening.
        let cart_listens = self.game.as_ref().is_some_and(is_live) && self.problem.is_none();
        if (self.frozen || !cart_listens) && self.controls.take_pause() {
            self.go_to(Screen::Menu { cursor: 0 });
        } else if !self.frozen {
            let count = if self.controls.holds(Action::FastForward) { FAST_FORWARD } else { 1 };
            let started = Instant::now();
            for frame in 0..count {
                if self.screen == Screen::Game && started.elapsed() < self.frame_length() {
                    self.play_frame(frame == 0)?;
                }
            }
        }
        Ok(())
    }

    fn play_frame(&mut self, is_heard: bool) -> Result<()> {
        let Some(game) = self.game.as_mut().filter(|_| self.problem.is_none()) else {
            return Ok(());
        };
        if game.timeline.outcome.is_err()
            || self.frame_limit.is_some_and(|n| game.timeline.frame() >= n)
        {
            return Ok(());
        }
        let is_live = !game.timeline.is_playing_back();
        game.advance(&self.controls.take_input(), &self.setup)?;
        let console = &mut game.timeline.run.console;
        if is_heard {
            self.speaker.play(console.samples());
        }
        if let Some(graph) = &mut self.cpu_graph {
            graph.push(console.cpu_load());
        }
        if console.take_pause_request() && is_live {
            self.go_to(Screen::Menu { cursor: 0 });
        }
        Ok(())
    }

    fn run_command(&mut self, command: Action) -> Result<()> {
        match (command, &mut self.game) {
            (Action::Quit, _) => self.done = true,
            (Action::FullScreen, _) => self.outbox.push(Output::ToggleFullScreen),
            (Action::Menu, _) => self.toggle(Screen::Menu { cursor: 0 }),
            (Action::Help, _) => self.toggle(Screen::Keys),
            (Action::Restart, _) => self.reload(Reload::Restart),
            (Action::Replay, _) => self.reload(Reload::Replay),
            (Action::SaveSlot, Some(game)) => game.save_slot(),
            (Action::LoadSlot, Some(game)) => game.load_slot(&self.setup),
            (Action::NextSlot, Some(game)) => {
                game.slots.choose_next();
                game.notices.push(format!("slot {}", game.slots.number()));
            }
            (Action::Screenshot, Some(game)) => game.captures.screenshot(*self.backdrop),
            (Action::Gif, Some(game)) => {
                game.captures.gif_of_last_seconds(game.timeline.recent_shots());
            }
            (Action::CpuGraph, Some(_)) => self.toggle_cpu_graph(),
            (Action::Freeze, Some(_)) => self.frozen = !self.frozen,
            (Action::Step, Some(game)) if game.is_settled() && self.screen == Screen::Game => {
                self.frozen = true;
                self.play_frame(true)?;
            }
            _ => {}
        }
        if matches!(command, Action::SaveSlot | Action::NextSlot) {
            self.notify_about_slot();
        }
        Ok(())
    }

    /// Serves the prompt, and acts on what the cart has said or asked for.
    fn poll_game(&mut self) {
        let Some(game) = &mut self.game else { return };
        if let Some(prompt) = self.prompt.as_ref().filter(|_| game.is_settled()) {
            while prompt.serve(&mut game.timeline.run, Duration::ZERO).is_ok() {
                game.timeline.retake_picture();
            }
        }
        let console = &mut game.timeline.run.console;
        let warning = self.watch.as_mut().and_then(|watch| watch.check_memory(console));
        game.collect_messages(warning);
        let timeline = &game.timeline;
        let is_running = timeline.outcome == Ok(Status::Running);
        self.controls.devkit = is_running
            && self.screen == Screen::Game
            && timeline.run.console.machine().reads_devkit();
        self.done |= game.is_settled()
            && self.frame_limit.is_some_and(|limit| timeline.frame() >= limit || !is_running);
        let (notice, commands) =
            (game.notices.drain(..).next_back(), std::mem::take(&mut game.commands));
        notice.into_iter().for_each(|notice| self.notify(notice));
        for command in commands {
            match command {
                Command::SetTitle(title) => self.outbox.push(Output::Title(title)),
                Command::Copy(text) => self.outbox.push(Output::Copy(text)),
                Command::Stopped(message) => self.notify(format!("stopped: {message}")),
                Command::Shutdown if self.folder.is_some() => self.go_to(Screen::Folder),
                Command::Shutdown => self.done |= self.watch.is_none() && self.prompt.is_none(),
                _ => {}
            }
        }
    }

    fn set_volume(&mut self, volume: u8) {
        self.volume = volume.min(MAX_VOLUME);
        self.speaker.set_volume(f32::from(self.volume) / f32::from(MAX_VOLUME));
    }
}
