//! `stat`.

use chrono::{Datelike, NaiveDateTime, TimeDelta, Timelike};

use super::number;
use crate::cart::CURRENT_VERSION;
use crate::host::Date;
use crate::machine::sound::SoundStat;
use crate::runtime::api::Value;
use crate::runtime::system::System;

/// Left, top, right and bottom of the pause menu with no items of the cart's. An estimate.
const PAUSE_MENU: [i32; 4] = [23, 43, 104, 84];

type TextStat = fn(&mut System) -> Option<Vec<u8>>;

pub fn text_stat(index: i32) -> Option<TextStat> {
    Some(match index {
        4 => |system| Some(system.machine.controls.clipboard.clone()),
        6 => |system| Some(system.session.parameter.clone()),
        31 => |system| Some(system.machine.controls.take_typed().into_iter().collect()),
        100 => |system| Some(system.session.breadcrumb()?.to_vec()),
        // The cart's ID on the BBS.
        101 => |system| match &system.session.file {
            Some(file) => Some(file.strip_prefix('#')?.into()),
            None => Some(system.host.bbs_id()?.into()),
        },
        // The current folder: the cart's own is the root of what it sees.
        124 => |_| Some(b"/".to_vec()),
        _ => return None,
    })
}

/// A number or a boolean. Indices that mean nothing give 0.
#[inline(always)]
pub fn plain_stat(system: &System, index: i32, scancode: i32) -> Value {
    let System { machine, session, .. } = system;
    let mouse = machine.controls.mouse();
    match index {
        0 | 99 => Value::Number(session.lua_kib),
        1 => Value::Number(session.cpu_total),
        2 => Value::Number(session.cpu_system),
        5 => number(CURRENT_VERSION.into()),
        7 => number((session.frame_rate / session.frames_per_draw).max(1) as i32),
        8 | 9 => number(session.frame_rate as i32),
        // The number of displays.
        11 => number(1),
        12..=15 => number(PAUSE_MENU[index as usize - 12]),
        28 => Value::Boolean(machine.controls.is_key_down(scancode)),
        30 => Value::Boolean(machine.controls.has_typed()),
        32 | 33 => number(mouse.position[index as usize - 32].into()),
        34 => number(mouse.buttons.into()),
        36 => number(mouse.wheel.into()),
        38 | 39 => number(mouse.motion[index as usize - 38].into()),
        80..=85 => date_part(now(system).naive_utc(), index - 80),
        90..=95 => date_part(now(system).naive_local(), index - 90),
        // Frame-by-frame mode, and whether a dropped file or picture waits.
        110 | 120 | 121 => Value::Boolean(false),
        _ => match machine.sound.stat(&machine.memory, index) {
            Some(SoundStat::Number(value)) => number(value),
            Some(SoundStat::Boolean(flag)) => Value::Boolean(flag),
            None => number(0),
        },
    }
}

/// Counted in frames rather than read from a clock, so that a replay sees the same times.
fn now(System { session, host, .. }: &System) -> Date {
    let seconds = (session.earlier_ticks + u64::from(session.ticks)) / 60;
    let start = host.start_date();
    start.checked_add_signed(TimeDelta::seconds(seconds as i64)).unwrap_or(start)
}

fn date_part(date: NaiveDateTime, part: i32) -> Value {
    let parts =
        [date.year() as u32, date.month(), date.day(), date.hour(), date.minute(), date.second()];
    number(parts[part as usize] as i32)
}
