//! One thread's part in a search.

use std::collections::{HashMap, VecDeque};
use std::io::sink;

use fastrand::Rng;

use super::corpus::{Choice, Feature, ROOT};
use super::moves::{Move, Play};
use super::{Crash, Search, lock};
use crate::console::Instrument;
use crate::fixed::Fixed;
use crate::session::replay::{Replay, Start};
use crate::session::run::{Checkpoint, Run};
use crate::{CartError, Console, Options};

/// How long a try goes on from a known play: mostly a moment, since a player at the edge of what is
/// known soon dies. One in four is twice as long, and so on, to outlast waits and cut scenes.
const GUIDED_FRAMES: u64 = 30;
const MAX_DOUBLINGS: u32 = 8;
/// The same with another seed or order, which needs a new console.
const VARIED_FRAMES: u64 = 400;
/// Unguided, a try has to go all the way from the start.
const UNGUIDED_FRAMES: u64 = 5000;

/// One frame in so many is played with another seed and another order of `pairs`.
const VARIED_SHARE: u64 = 8;
/// What starting a console costs, in frames.
const START_FRAMES: u64 = 200;

/// A moment is kept if playing up to it took this many moves.
const MOVES_PER_CHECKPOINT: usize = 2;
const CHECKPOINT_BYTES: usize = 128 << 20;

pub struct Worker<'a> {
    search: &'a Search<'a>,
    random: Rng,
    run: Run,
    /// By the node of the corpus. Keyframes belong to one console, so each thread has its own.
    checkpoints: HashMap<usize, Checkpoint>,
    /// Those but the root's, the oldest first, with the size of each.
    kept: VecDeque<(usize, usize)>,
    guided_frames: u64,
    varied_frames: u64,
}

/// A console that notes what it reaches.
pub fn start(search: &Search, start: &Start) -> Result<Run, CartError> {
    let options = Options { instrument: Instrument::Coverage, ..Options::default() };
    let mut run = search.subject.start(options, Replay::starting(start.clone()), sink())?;
    run.muted.set(true);
    run.console.take_draw_log();
    Ok(run)
}

impl<'a> Worker<'a> {
    pub fn new(search: &'a Search, random: Rng) -> Result<Self, CartError> {
        let mut run = start(search, &search.start)?;
        let checkpoints = HashMap::from([(ROOT, run.checkpoint())]);
        let kept = VecDeque::new();
        Ok(Self { search, random, run, checkpoints, kept, guided_frames: 0, varied_frames: 0 })
    }

    pub fn try_once(&mut self) -> Option<Crash> {
        let is_varied_enough = self.varied_frames * VARIED_SHARE >= self.guided_frames;
        if self.search.settings.is_guided && is_varied_enough {
            self.explore()
        } else {
            self.vary()
        }
    }

    /// Goes on from a play of the corpus, and adds what that finds.
    fn explore(&mut self) -> Option<Crash> {
        let search = self.search;
        let choice @ Choice { node, .. } = lock(&search.corpus).choose(&mut self.random);
        let last = self.go_to(node)?;
        let frames = GUIDED_FRAMES << (self.random.u32(..).trailing_zeros() / 2).min(MAX_DOUBLINGS);
        let trial = Trial::play(search, &mut self.run.console, &mut self.random, last, frames);
        self.guided_frames += trial.frames + 1;
        self.run.take_commands();
        let mut corpus = lock(&search.corpus);
        let crash = trial.crash(&search.start, || corpus.way_to(node, |_| false).1);
        corpus.add(choice, trial.played);
        crash
    }

    /// Gives the last move on the way, unless the search ends first.
    fn go_to(&mut self, node: usize) -> Option<Move> {
        let is_kept = |node| self.checkpoints.contains_key(&node);
        let (from, moves) = lock(&self.search.corpus).way_to(node, is_kept);
        self.run.restore(&self.checkpoints[&from]);
        let console = &mut self.run.console;
        for each in &moves {
            self.guided_frames += u64::from(each.frames);
            each.play(console, |_| self.search.count_frame()).ok().filter(|&runs| runs)?;
        }
        console.take_hits();
        console.take_draw_log();
        if moves.len() >= MOVES_PER_CHECKPOINT {
            self.keep(node);
        }
        Some(moves.last().cloned().unwrap_or(Move::idle(0)))
    }

    fn keep(&mut self, node: usize) {
        let checkpoint = self.run.checkpoint();
        self.kept.push_back((node, checkpoint.size()));
        self.checkpoints.insert(node, checkpoint);
        while self.kept.iter().map(|(_, size)| size).sum::<usize>() > CHECKPOINT_BYTES
            && let Some((oldest, _)) = self.kept.pop_front()
        {
            self.checkpoints.remove(&oldest);
        }
    }

    /// Repeats a play of the corpus with another order of `pairs`, and often another seed, and goes on.
    fn vary(&mut self) -> Option<Crash> {
        let (search, random) = (self.search, &mut self.random);
        let mut varied = Start { key_order: random.u32(1..), ..search.start.clone() };
        if random.bool() {
            varied.seed = Fixed::from_int(random.i32(0..0x8000));
        }
        let mut run = start(search, &varied).ok()?;
        let (_, before) = {
            let mut corpus = lock(&search.corpus);
            let node = corpus.choose(random).node;
            corpus.way_to(node, |_| false)
        };
        let mut outcomes =
            before.iter().map(|each| each.play(&mut run.console, |_| search.count_frame()));
        let trial = match outcomes.find(|outcome| *outcome != Ok(true)) {
            Some(outcome) => Trial { error: outcome.err(), ..Trial::default() },
            None => {
                let frames =
                    if search.settings.is_guided { VARIED_FRAMES } else { UNGUIDED_FRAMES };
                Trial::play(search, &mut run.console, random, Move::idle(0), frames)
            }
        };
        self.varied_frames += run.console.frames() + START_FRAMES;
        trial.crash(&varied, || before)
    }
}

/// Random moves, and what came of them.
#[derive(Default)]
struct Trial {
    /// The moves that the cart outlived, each with what it reached.
    played: Vec<(Move, Vec<Feature>)>,
    last: Option<Move>,
    error: Option<CartError>,
    frames: u64,
}

impl Trial {
    fn play(
        search: &Search,
        console: &mut Console,
        random: &mut Rng,
        mut last: Move,
        frames: u64,
    ) -> Self {
        let mut trial = Self::default();
        while trial.frames < frames {
            last = last.next(random, console);
            trial.frames += u64::from(last.frames);
            let mut sights = Vec::new();
            let outcome = last.play(console, |console| {
                let seen = console.take_draw_log();
                // Only the last frame is where a play that goes on from here will be.
                sights.clear();
                sights.extend(
                    seen.sprites
                        .into_iter()
                        .map(|sprite| Feature::Sprite { scene: seen.scene, sprite }),
                );
                search.count_frame()
            });
            let hits = console.take_hits();
            search.note_reach(&hits, console.frames());
            if outcome != Ok(true) {
                return Self { last: Some(last), error: outcome.err(), ..trial };
            }
            let code = (0..).zip(hits).filter(|(_, hits)| *hits > 0).map(|(counter, hits)| {
                Feature::Code { counter, magnitude: hits.div_ceil(last.frames).ilog2() as u8 }
            });
            trial.played.push((last.clone(), code.chain(sights).collect()));
        }
        trial
    }

    /// `before` gives the moves that led up to this trial.
    fn crash(&self, start: &Start, before: impl FnOnce() -> Vec<Move>) -> Option<Crash> {
        let (error, mut moves) = (self.error.clone()?, before());
        moves.extend(self.played.iter().map(|(each, _)| each).chain(&self.last).cloned());
        Some(Crash { error, play: Play { start: start.clone(), moves } })
    }
}
