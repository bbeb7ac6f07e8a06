use std::path::{Path, PathBuf};
use std::{env, fs};

use super::*;
use crate::frontend::setup::Setup;
use crate::frontend::source::Source;
use crate::session::replay::buttons;
use crate::storage::{SavedData, Saves};
use crate::{Cart, bundled};

const FRAMES: usize = 600;

fn timeline(source: &Source, cart: Cart) -> Option<Timeline> {
    let setup = Setup::new(PathBuf::new(), None);
    let run = setup.start(source, cart, Saves::in_memory(SavedData::new()), Replay::default());
    run.ok().map(Timeline::new)
}

fn of_code(code: &str) -> Timeline {
    timeline(&Source::Bundled(bundled::GAMES[0]), Cart::from_code(code)).unwrap()
}

/// Plays the same input for the same frame every time, and gives the checksum after each.
fn play_to(timeline: &mut Timeline, frame: usize) -> Vec<u64> {
    let mut checksums = Vec::new();
    while timeline.frame() < frame as u64 && timeline.outcome.is_ok() {
        timeline.run.muted.set(true);
        timeline.advance(&buttons(fastrand::Rng::with_seed(timeline.frame() / 7).u64(..64)));
        checksums.push(timeline.run.console.checksum());
    }
    checksums
}

fn rewind_to(timeline: &mut Timeline, frame: usize) {
    let settle = |timeline: &mut Timeline| {
        if timeline.seek.is_some() {
            timeline.catch_up(Duration::MAX);
        }
    };
    while timeline.frame() > frame as u64 {
        timeline.step_back();
        settle(timeline);
    }
    timeline.end_rewind(false);
    settle(timeline);
}

/// Whether a slot, a rewind and a return to a later slot all lead to the same RAM in every frame.
fn goes_back_exactly(mut timeline: Timeline) -> bool {
    let mut first = play_to(&mut timeline, FRAMES / 3);
    let bookmark = timeline.outcome.is_ok().then(|| timeline.bookmark());
    first.extend(play_to(&mut timeline, FRAMES));
    let (ram, recording) = (timeline.run.console.ram(), timeline.run.recording());
    let repeats = |timeline: &mut Timeline| {
        let from = timeline.frame() as usize;
        play_to(timeline, FRAMES) == first[from..]
            && timeline.run.console.ram() == ram
            && timeline.run.recording() == recording
    };
    let mut is_exact = true;
    for frame in [first.len() * 3 / 4, first.len() / 10] {
        rewind_to(&mut timeline, frame.max(1));
        is_exact &= repeats(&mut timeline);
    }
    if let Some(bookmark) = bookmark {
        rewind_to(&mut timeline, FRAMES / 6);
        timeline.return_to(&bookmark);
        is_exact &= repeats(&mut timeline);
    }
    is_exact && timeline.run.first_difference.is_none()
}

/// `REWIND_CARTS=FILE` adds the carts whose paths are the lines of that file.
#[test]
fn going_back_and_playing_the_same_input_gives_the_same_ram() {
    let list = env::var_os("REWIND_CARTS").map(|file| fs::read_to_string(file).unwrap());
    let listed = list.iter().flat_map(|list| list.lines()).map(Path::new);
    let sources = listed.map(|path| Source::File(path.to_owned()));
    let (mut tried, mut inexact) = (0, Vec::new());
    for source in sources.chain(bundled::GAMES.map(Source::Bundled)) {
        let cart = source.open(None);
        if let Some(timeline) = cart.ok().and_then(|cart| timeline(&source, cart)) {
            tried += 1;
            inexact.extend((!goes_back_exactly(timeline)).then(|| source.argument().to_owned()));
        }
    }
    println!("{} of {tried} carts go back exactly", tried - inexact.len());
    assert!(tried >= bundled::GAMES.len() && inexact.is_empty(), "{inexact:?}");
}

#[test]
fn coroutines_loops_on_flip_saved_data_and_restarts_go_back_exactly() {
    for code in [
        "c=cocreate(function() for i=0,9999 do pset(i%128,rnd(128),btn()) yield() end end)
         function _update60() coresume(c) end",
        "local t={} ::again:: add(t,{btn(),rnd()}) pset(#t%128,t[#t][2]*128,t[#t][1]) flip() goto again",
        "cartdata'go_back' n=0 function _update() n+=1 dset(0,dget(0)+btn()) if n==70 then run() end end",
        "function _update() poke(0,@0+btn()) if t()>9 then fail() end end",
    ] {
        assert!(goes_back_exactly(of_code(code)), "{code}");
    }
}

#[test]
fn a_rewind_shows_each_earlier_picture_also_beyond_those_kept() {
    let mut timeline = of_code("n=0 function _draw() n+=1 cls(n) end");
    play_to(&mut timeline, MAX_SHOTS + 1000);
    for frame in (1..timeline.frame()).rev() {
        timeline.step_back();
        if timeline.seek.is_some() {
            timeline.catch_up(Duration::MAX);
        }
        assert_eq!(u64::from(timeline.picture().unwrap()[0]), frame % 16);
    }
}

#[test]
fn a_menu_choice_is_replayed_and_undone() {
    let mut timeline =
        of_code("menuitem(1,'more',function() poke(0,@0+1) end) function _draw() end");
    play_to(&mut timeline, 10);
    timeline.choose(Event::MenuItem { index: 1, buttons: 112 });
    play_to(&mut timeline, 20);
    for (frame, count) in [(11, 1), (10, 0)] {
        rewind_to(&mut timeline, frame);
        play_to(&mut timeline, 20);
        assert_eq!(timeline.run.console.ram()[0], count);
    }
}
