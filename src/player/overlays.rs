//! What is drawn over a game without taking its input: notices, errors, keys and the CPU graph.

use std::collections::VecDeque;

use super::bindings::{Action, Bindings, COMMANDS};
use super::canvas::*;
use crate::machine::display::SIDE;

/// The height of a whole frame's CPU budget in the graph, which has room for half as much again.
const FULL_LOAD: usize = 24;

pub fn notice(canvas: &mut Canvas, text: &str) {
    let lines = wrap(text);
    let top = SIDE - 2 - LINE * lines.len().min(5);
    canvas.fill(0..SIDE, top - 1..SIDE, NAVY);
    for (line, y) in lines.iter().zip((top + 1..SIDE - LINE + 1).step_by(LINE)) {
        canvas.text(line, 2, y, WHITE);
    }
}

/// A word or two in the top right corner.
pub fn badge(canvas: &mut Canvas, text: &str) {
    let left = SIDE - 3 - width(&to_p8scii(text));
    canvas.fill(left..SIDE, 0..LINE + 3, NAVY);
    canvas.text(text, left + 2, 2, WHITE);
}

pub fn progress(canvas: &mut Canvas, done: f32) {
    canvas.panel(20..108, 52..76, GREY);
    canvas.centred("catching up", 57, WHITE);
    canvas.fill(26..102, 66..70, NAVY);
    canvas.fill(26..26 + (76.0 * done) as usize, 66..70, GREEN);
}

pub fn error(canvas: &mut Canvas, message: &str, hint: &str) {
    canvas.dim();
    // Lines that only point at or frame the source make no sense once it is wrapped.
    let lines = wrap(message).into_iter().filter(|line| line.contains(char::is_alphanumeric));
    let lines: Vec<_> = lines.take(17).collect();
    let bottom = 4 + LINE * lines.len();
    canvas.fill(0..SIDE, 0..bottom + 1, BLACK);
    canvas.fill(0..SIDE, bottom + 1..bottom + 2, RED);
    let headline = wrap(message.lines().next().unwrap_or_default()).len();
    for (index, line) in lines.iter().enumerate() {
        canvas.text(line, 2, 3 + LINE * index, if index < headline { WHITE } else { GREY });
    }
    notice(canvas, hint);
}

pub fn keys(canvas: &mut Canvas, bindings: &Bindings) {
    let all = |action| bindings.keys_for(action).collect::<Vec<_>>().join(" ");
    let firsts = |bits: std::ops::Range<u8>| {
        bits.map(|bit| bindings.key_for(Action::Button(bit))).collect::<Vec<_>>().join(" ")
    };
    let buttons = [
        ("move", firsts(0..4)),
        ("🅾", all(Action::Button(4))),
        ("❎", all(Action::Button(5))),
        ("player 2", firsts(8..14)),
        ("menu", format!("{} {}", all(Action::Button(6)), all(Action::Menu))),
    ];
    let commands = COMMANDS.iter().filter(|(action, ..)| *action != Action::Menu);
    let commands = commands.map(|(action, name, _)| (*name, all(*action)));
    canvas.fill(0..SIDE, 0..SIDE, NAVY);
    for ((name, keys), y) in buttons.into_iter().chain(commands).zip((4..).step_by(LINE)) {
        canvas.text(&name.replace('-', " "), 3, y, GREY);
        canvas.text(&keys, (SIDE - 2).saturating_sub(width(&to_p8scii(&keys))).max(40), y, YELLOW);
    }
}

/// The share of PICO-8's CPU that each of the latest frames used.
#[derive(Default)]
pub struct CpuGraph(VecDeque<f32>);

impl CpuGraph {
    pub fn push(&mut self, load: f32) {
        if self.0.len() == SIDE {
            self.0.pop_front();
        }
        self.0.push_back(load);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let bottom = LINE + 3 + FULL_LOAD * 3 / 2;
        canvas.fill(0..SIDE, 0..bottom, BLACK);
        canvas.fill(0..SIDE, bottom - FULL_LOAD..bottom - FULL_LOAD + 1, DARK);
        for (x, &load) in (SIDE - self.0.len()..).zip(&self.0) {
            let height = (load.min(1.5) * FULL_LOAD as f32).ceil() as usize;
            let colour = match load {
                ..0.8 => GREEN,
                ..=1.0 => YELLOW,
                _ => RED,
            };
            canvas.fill(x..x + 1, bottom - height..bottom, colour);
        }
        let now = 100.0 * self.0.back().unwrap_or(&0.0);
        let peak = 100.0 * self.0.iter().copied().fold(0.0, f32::max);
        canvas.text(&format!("cpu {now:3.0}% peak {peak:.0}%"), 2, 2, WHITE);
    }
}
