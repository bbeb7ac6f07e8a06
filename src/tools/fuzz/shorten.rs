//! Making the play that leads to a crash as short and plain as it can be made in a moment.

use std::io::sink;
use std::time::{Duration, Instant};

use super::moves::{Move, Play};
use super::{Crash, Kind};
use crate::frontend::interrupt;
use crate::session::run::{Checkpoint, Run};
use crate::tools::subject::Subject;
use crate::{CartError, Options};

const TIME_LIMIT: Duration = Duration::from_secs(2);

struct Shortener<'a> {
    subject: &'a Subject,
    best: Crash,
    /// Started as the best play is, with its first moment.
    console: Option<(Run, Checkpoint)>,
    deadline: Instant,
}

pub fn shorten(subject: &Subject, error: CartError, play: Play) -> Crash {
    let (best, deadline) = (Crash { error, play: play.clone() }, Instant::now() + TIME_LIMIT);
    let mut shortener = Shortener { subject, best, console: None, deadline };
    shortener.attempt(play);
    shortener.change(|play| play.start.key_order = 0);
    shortener.change(|play| play.moves = vec![Move::idle(play.frames() as u32)]);
    loop {
        let before = shortener.best.play.moves.clone();
        shortener.drop_moves();
        shortener.simplify_moves();
        if shortener.best.play.moves == before {
            return shortener.best;
        }
    }
}

impl Shortener<'_> {
    /// Tries without half of the moves, then without a quarter, and so on.
    fn drop_moves(&mut self) {
        let mut size = self.best.play.moves.len() / 2;
        while size > 0 {
            let mut end = self.best.play.moves.len();
            while end >= size && self.has_time() {
                self.change(|play| drop(play.moves.drain(end - size..end)));
                end = (end - size).min(self.best.play.moves.len());
            }
            size /= 2;
        }
    }

    fn simplify_moves(&mut self) {
        let mut index = 0;
        while let Some(each) = self.best.play.moves.get(index).cloned().filter(|_| self.has_time())
        {
            let mut simplify = |simplify: &dyn Fn(&mut Move)| {
                self.change(|play| play.moves.get_mut(index).into_iter().for_each(simplify));
            };
            simplify(&|each| *each = Move::idle(each.frames));
            simplify(&|each| each.frames = each.frames.div_ceil(2));
            simplify(&|each| each.input.buttons[1] = 0);
            for button in (0..6).filter(|button| each.input.buttons[0] >> button & 1 != 0) {
                simplify(&|each| each.input.buttons[0] &= !(1 << button));
            }
            index += 1;
        }
    }

    fn has_time(&self) -> bool {
        Instant::now() < self.deadline && !interrupt::requested()
    }

    fn change(&mut self, change: impl FnOnce(&mut Play)) {
        let (best, mut play) = (&self.best.play, self.best.play.clone());
        change(&mut play);
        if (&play.start, &play.moves) != (&best.start, &best.moves) && self.has_time() {
            self.attempt(play);
        }
    }

    /// Keeps the play, up to its crash, if that is the same one.
    fn attempt(&mut self, mut play: Play) {
        if self
            .console
            .as_ref()
            .is_none_or(|(run, _)| run.replay.start.as_ref() != Some(&play.start))
        {
            let started = self.subject.start(Options::default(), play.replay(), sink());
            self.console = started.ok().map(|mut run| {
                run.muted.set(true);
                let first = run.checkpoint();
                (run, first)
            });
        }
        let Some((run, first)) = &mut self.console else { return };
        run.restore(first);
        let mut frames = 0;
        for each in &play.moves {
            match each.play(&mut run.console, |_| !interrupt::requested()) {
                Ok(true) => frames = run.console.frames(),
                Err(error) if Kind::of(&error) == Kind::of(&self.best.error) => {
                    // A menu item that crashes takes no frame, but a replay has it before one.
                    play.truncate(run.console.frames().max(frames + 1));
                    self.best = Crash { error, play };
                    return;
                }
                _ => return,
            }
        }
    }
}
