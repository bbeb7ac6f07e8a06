//! Starting carts: the first, one that is chosen or dropped, and the same one again.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::Player;
use super::screens::Screen;
use crate::fixed::Fixed;
use crate::frontend::config::Reload;
use crate::frontend::plays::Plays;
use crate::frontend::source::Source;
use crate::player::browser::Browser;
use crate::player::game::Game;
use crate::player::overlays::CpuGraph;
use crate::player::recorder::Recorder;
use crate::player::{Opening, Output};
use crate::session::captures::Captures;
use crate::session::replay::{Replay, Start};
use crate::session::timeline::Timeline;
use crate::storage::Saves;
use crate::{Cart, p8scii};

impl Player {
    pub(super) fn open_first(&mut self, opening: Opening) -> Result<()> {
        match opening {
            Opening::Folder(folder) => self.browse(folder),
            Opening::Cart { source, replay, resume } => match self.open(&source, replay, resume) {
                // Saving the file may mend it.
                Err(error) if self.watch.is_some() && source.argument().exists() => {
                    self.source = Some(source);
                    self.show_problem(&error);
                    Ok(())
                }
                opened => opened,
            },
        }
    }

    pub(super) fn open_dropped(&mut self, path: PathBuf) {
        if path.is_dir() {
            let browsing = self.browse(path);
            self.notify_of_error(browsing);
        } else {
            self.switch_to(&Source::File(path));
        }
    }

    /// If the cart does not start, the one that is running stays.
    pub(super) fn switch_to(&mut self, source: &Source) {
        let opened = self.open(source, Replay::default(), false);
        self.notify_of_error(opened);
    }

    pub(super) fn resume_chosen_play(&mut self) {
        if let (Some(source), Some(play)) = (self.source.clone(), self.play_list.chosen()) {
            let opened = self.open(&source, play.replay.clone(), true);
            self.notify_of_error(opened);
        }
    }

    fn browse(&mut self, folder: PathBuf) -> Result<()> {
        let browser = Browser::of_folder(folder.clone())?;
        ensure!(!browser.is_empty(), "there are no carts in {}", folder.display());
        self.folder = Some(browser);
        self.go_to(Screen::Folder);
        Ok(())
    }

    fn read(&mut self, source: &Source) -> Result<Cart> {
        let mut files = Vec::new();
        let cart = source.open_listing_files(self.setup.include_root.as_deref(), &mut files);
        if let Some(watch) = &mut self.watch
            && (cart.is_ok() || self.source.as_ref().is_none_or(|watched| watched == source))
        {
            watch.follow(files);
        }
        cart
    }

    fn open(&mut self, source: &Source, replay: Replay, resume: bool) -> Result<()> {
        let cart = self.read(source)?;
        // The two carts may share saved data.
        self.game.iter().for_each(|game| game.timeline.run.saves.flush());
        let home = self.setup.home.clone();
        let saves = match &replay.start {
            Some(start) if resume => {
                Saves::resuming(start.saved.clone(), home.clone(), source.path())
            }
            _ => self.setup.saves(source, &replay),
        };
        let frames = replay.frames();
        let replay = if replay == Replay::default() { self.blank_replay() } else { replay };
        let mut timeline = Timeline::new(self.setup.start(source, cart.clone(), saves, replay)?);
        if resume {
            timeline.seek(frames);
        }
        let title = cart.title().unwrap_or_else(|| p8scii::printable(&source.stem()));
        self.outbox.push(Output::Title(format!("{title} - cairn8")));
        let captures = Captures::new(&home, source.stem(), self.capture_scale);
        let mut recorder = Recorder::new(Plays::of(source, &home));
        recorder.has_played = resume;
        let mut game = Game::new(source.clone(), cart, timeline, captures, recorder);
        game.outputs = self.outputs.take();
        if let Some(left) = &mut self.game {
            left.keep_play(0, &self.setup);
        } else if resume && game.recorder.plays.files().len() > 1 {
            game.notices.push("earlier plays are in the pause menu".into());
        }
        let closed = self.game.replace(game).map(Game::close).transpose();
        (self.source, self.problem, self.frozen) = (Some(source.clone()), None, false);
        self.go_to(Screen::Game);
        self.notify_of_error(closed.map(drop));
        Ok(())
    }

    /// The start of a new play.
    fn blank_replay(&self) -> Replay {
        let mut start = Start::new(&self.setup.options);
        if !self.repeatable {
            (start.seed, start.date) = (Fixed(fastrand::i32(..)), chrono::Local::now().into());
        }
        Replay::starting(start)
    }

    /// Reads the cart's files again. If they have a fault, it is shown until the next reload.
    pub(super) fn reload(&mut self, how: Reload) {
        let Some(source) = self.source.clone() else { return };
        let reloaded = match self.game {
            Some(_) => self.read(&source).and_then(|cart| {
                self.game.iter().for_each(|game| game.timeline.run.saves.forget_carts());
                self.start_over(cart, how)
            }),
            None => self.open(&source, Replay::default(), false),
        };
        match reloaded {
            Ok(()) => {
                self.problem = None;
                self.notify("reloaded".into());
            }
            Err(error) => self.show_problem(&error),
        }
        self.go_to(Screen::Game);
    }

    pub(super) fn start_over(&mut self, cart: Cart, how: Reload) -> Result<()> {
        let blank = self.blank_replay();
        let Some(game) = &mut self.game else { return Ok(()) };
        match how {
            Reload::Restart => game.restart(cart, blank, &self.setup)?,
            Reload::Replay => game.replay_on(cart, &self.setup)?,
        }
        Ok(())
    }

    fn show_problem(&mut self, error: &anyhow::Error) {
        eprintln!("{}", self.problem.insert(format!("{error:#}")));
    }

    /// The native object core counts no cycles, so the first graph needs a console without it.
    pub(super) fn toggle_cpu_graph(&mut self) {
        self.cpu_graph = self.cpu_graph.is_none().then(CpuGraph::default);
        if !std::mem::replace(&mut self.setup.options.count_cycles, true)
            && let Some(game) = &self.game
        {
            let restarted = self.start_over(game.cart.clone(), Reload::Replay);
            self.notify_of_error(restarted);
        }
    }
}
