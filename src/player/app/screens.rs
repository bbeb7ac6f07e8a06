//! What is on show, and where the buttons lead from there.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::{FAST_FORWARD, Player};
use crate::frontend::config::{MAX_VOLUME, Reload};
use crate::player::bindings::Action;
use crate::player::canvas::Canvas;
use crate::player::game::Game;
use crate::player::menu::{self, Entry};
use crate::player::overlays;
use crate::player::play_list::PlayList;
use crate::session::picture::Picture;
use crate::session::replay::Event;

/// A shorter wait needs no progress bar.
const PROGRESS_DELAY: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Game,
    Menu { cursor: usize },
    Slots { saving: bool },
    Plays,
    Keys,
    Folder,
    Bundled,
}

pub struct Notice {
    text: String,
    until: Instant,
    shows_slot: bool,
}

impl Player {
    pub(super) fn notify(&mut self, text: String) {
        let reading_time = Duration::from_millis(1200 + 30 * text.len().min(160) as u64);
        self.notice =
            Some(Notice { text, until: Instant::now() + reading_time, shows_slot: false });
    }

    /// Shows the game's latest notice with the chosen slot's picture.
    pub(super) fn notify_about_slot(&mut self) {
        if let Some(text) = self.game.as_mut().and_then(|game| game.notices.pop()) {
            self.notify(text);
            self.notice.iter_mut().for_each(|notice| notice.shows_slot = true);
        }
    }

    pub(super) fn notify_of_error(&mut self, outcome: Result<()>) {
        if let Err(error) = outcome {
            eprintln!("{error:#}");
            self.notify(format!("{error:#}"));
        }
    }

    pub(super) fn go_to(&mut self, screen: Screen) {
        let has_no_game = screen == Screen::Game && self.source.is_none();
        self.screen = if has_no_game { Screen::Folder } else { screen };
        self.notice.take_if(|_| screen != Screen::Game);
        self.controls.forget_presses();
    }

    /// Opens a screen from the game, and leaves any other for the game.
    pub(super) fn toggle(&mut self, screen: Screen) {
        let is_home =
            self.screen == if self.source.is_some() { Screen::Game } else { Screen::Folder };
        let opens = is_home || (screen == Screen::Keys && self.screen != screen);
        self.go_to(if opens { screen } else { Screen::Game });
    }

    fn menu_entries(&mut self) -> Vec<(Entry, Vec<u8>)> {
        menu::entries(self.game.as_mut(), self.folder.is_some())
    }

    /// One frame of any screen but the game.
    pub(super) fn navigate(&mut self) {
        let button = self.controls.take_menu_button();
        let browser = match self.screen {
            Screen::Folder => self.folder.as_mut(),
            Screen::Bundled => Some(&mut self.bundled),
            _ => None,
        };
        if let Some(browser) = browser {
            let chosen = button.map_or(Ok(None), |button| browser.press(button));
            browser.read_covers(self.setup.include_root.as_deref());
            return match chosen {
                Ok(Some(source)) => self.switch_to(&source),
                other => self.notify_of_error(other.map(drop)),
            };
        }
        match (self.screen, button, &mut self.game) {
            (Screen::Menu { cursor }, Some(button), _) => self.press_in_menu(cursor, button),
            (Screen::Slots { .. }, Some(direction @ ..=3), Some(game)) => {
                game.slots.choose_towards(direction);
            }
            (Screen::Slots { .. } | Screen::Plays, Some(5), _) => {
                self.go_to(Screen::Menu { cursor: 0 })
            }
            (Screen::Slots { saving }, Some(_), Some(game)) => {
                if saving {
                    game.save_slot()
                } else {
                    game.load_slot(&self.setup)
                }
                self.go_to(Screen::Game);
            }
            (Screen::Plays, Some(2), _) => self.play_list.move_by(-1),
            (Screen::Plays, Some(3), _) => self.play_list.move_by(1),
            (Screen::Plays, Some(4..), _) => self.resume_chosen_play(),
            (Screen::Keys, Some(4..), _) => self.go_to(Screen::Game),
            _ => {}
        }
    }

    fn press_in_menu(&mut self, cursor: usize, button: u8) {
        let entries = self.menu_entries();
        let count = entries.len();
        let next = match (button, entries[cursor.min(count - 1)].0) {
            (2, _) => return self.screen = Screen::Menu { cursor: (cursor + count - 1) % count },
            (3, _) => return self.screen = Screen::Menu { cursor: (cursor + 1) % count },
            (0, Entry::Volume) => return self.set_volume(self.volume.saturating_sub(1)),
            (1, Entry::Volume) => return self.set_volume(self.volume + 1),
            (_, Entry::Volume) => {
                return self.set_volume(if self.volume == 0 { MAX_VOLUME } else { 0 });
            }
            (0 | 1, Entry::Item(index)) => {
                self.choose(Event::MenuItem { index, buttons: 1 << button });
                return;
            }
            (0 | 1, _) => return,
            (_, Entry::Item(index)) => {
                if self.choose(Event::MenuItem { index, buttons: Event::CHOSEN }) {
                    return;
                }
                Screen::Game
            }
            (_, Entry::GoBack) => {
                self.choose(Event::GoBack);
                Screen::Game
            }
            (_, Entry::Reset) => {
                self.reset();
                Screen::Game
            }
            (_, Entry::Continue) => Screen::Game,
            (_, Entry::SaveSlot) => Screen::Slots { saving: true },
            (_, Entry::LoadSlot) => Screen::Slots { saving: false },
            (_, Entry::Plays) => {
                self.play_list =
                    PlayList::new(self.game.as_mut().map_or_default(Game::earlier_plays));
                Screen::Plays
            }
            (_, Entry::Keys) => Screen::Keys,
            (_, Entry::Folder) => Screen::Folder,
            (_, Entry::Bundled) => Screen::Bundled,
            (_, Entry::Quit) => return self.done = true,
        };
        self.go_to(next);
    }

    fn choose(&mut self, event: Event) -> bool {
        self.game.as_mut().is_some_and(|game| game.choose(event, &self.setup))
    }

    fn reset(&mut self) {
        // A replay cannot go on past an error, so a new one begins.
        if self.game.as_ref().is_some_and(|game| game.timeline.outcome.is_err()) {
            self.reload(Reload::Restart);
        } else {
            self.choose(Event::Reset);
        }
    }

    pub(super) fn draw(&mut self) -> Arc<Picture> {
        let timeline = self.game.as_ref().map(|game| &game.timeline);
        let at_rest = timeline.filter(|timeline| timeline.seek_progress().is_none());
        if let Some(picture) = at_rest.and_then(|timeline| timeline.picture()) {
            *self.backdrop = picture;
        }
        let mut canvas = Canvas(*self.backdrop);
        match (self.screen, &self.game, &self.folder) {
            (Screen::Menu { cursor }, ..) => {
                menu::draw(&mut canvas, &self.menu_entries(), cursor, self.volume);
            }
            (Screen::Slots { saving }, Some(game), _) => game.slots.draw_all(&mut canvas, saving),
            (Screen::Plays, Some(game), _) => {
                self.play_list.draw(&mut canvas, game.timeline.run.console.frame_rate());
            }
            (Screen::Keys, ..) => overlays::keys(&mut canvas, &self.controls.bindings),
            (Screen::Folder, _, Some(browser)) => browser.draw(&mut canvas),
            (Screen::Bundled, ..) => self.bundled.draw(&mut canvas),
            _ => self.draw_over_game(&mut canvas),
        }
        self.notice.take_if(|notice| notice.until < Instant::now());
        if let Some(notice) = &self.notice {
            overlays::notice(&mut canvas, &notice.text);
            if let Some(game) = self.game.as_ref().filter(|_| notice.shows_slot) {
                game.slots.draw_chosen(&mut canvas);
            }
        }
        Arc::new(canvas.0)
    }

    fn draw_over_game(&self, canvas: &mut Canvas) {
        let key = |action| self.controls.bindings.key_for(action);
        if let Some(problem) = &self.problem {
            let remedy = match self.watch {
                Some(_) => "save a fix to go on".to_owned(),
                None => format!("{}: reload", key(Action::Replay)),
            };
            return overlays::error(canvas, problem, &remedy);
        }
        let Some(game) = &self.game else { return };
        let timeline = &game.timeline;
        if let Some(graph) = &self.cpu_graph {
            graph.draw(canvas);
        }
        match (timeline.seek_progress(), &timeline.outcome) {
            (Some((wait, done)), _) if wait > PROGRESS_DELAY => overlays::progress(canvas, done),
            _ if game.is_rewinding() => overlays::badge(canvas, "◀◀"),
            (Some(_), _) => {}
            (_, Err(error)) => {
                let hint =
                    format!("{}: rewind  {}: reload", key(Action::Rewind), key(Action::Replay));
                overlays::error(canvas, &error.to_string(), &hint);
            }
            _ if self.frozen => overlays::badge(canvas, &format!("‖ {}", timeline.frame())),
            _ if self.controls.holds(Action::FastForward) => {
                overlays::badge(canvas, &format!("▶▶{FAST_FORWARD}x"));
            }
            _ => {}
        }
    }
}
