//! A replay as text. docs/replays.md describes the format.

use std::fmt::{self, Write};
use std::str::FromStr;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};

use super::{Event, FIRST_CART, MAX_FILE_SIZE, Replay, Start, buttons};
use crate::fixed::Fixed;
use crate::host::Date;
use crate::machine::input::Mouse;
use crate::{Input, Options};

const SIGNATURE: &str = "cairn8 replay ";
const VERSION: &str = "2";
/// Version 1 has no `release` and `cart` lines. This is the only release that wrote it.
const RELEASE_OF_VERSION_1: &str = "0.1.0";
const CHECKSUMS_PER_LINE: usize = 30;

/// The last line of a replay that was too long for a file.
pub const CUT_SHORT: &str = "# the replay stops short, at the largest size that cairn8 opens\n";

/// An error starts with its line's number.
impl FromStr for Replay {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (mut replay, mut start) = (Self::default(), None);
        let lines = text.trim_prefix('\u{feff}').lines().map(str::trim).zip(1..);
        let lines = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
        for (index, (line, number)) in lines.enumerate() {
            match (&mut start, line.strip_prefix(SIGNATURE)) {
                (Some(start), _) => read_line(line, &mut replay, start),
                (None, Some(version @ ("1" | VERSION))) if index == 0 => {
                    if version == "1" {
                        replay.origin.release = RELEASE_OF_VERSION_1.to_owned();
                    }
                    start = Some(Start::new(&Options::default()));
                    Ok(())
                }
                (None, Some(version)) if index == 0 => parse::<u32>(version, "a version")
                    .and_then(|_| bail!("this replay needs a newer cairn8")),
                (None, _) => read_masks(line, &mut replay),
            }
            .map_err(|error| anyhow!("{number}: {error}"))?;
        }
        Ok(Self { start, ..replay })
    }
}

fn read_masks(line: &str, replay: &mut Replay) -> Result<()> {
    for field in line.split_terminator(',') {
        // Passing over it would move all later input by a frame.
        ensure!(!field.trim_ascii().is_empty(), "a button mask is missing before a comma");
        for word in field.split_ascii_whitespace() {
            replay.push(&buttons(parse(word, "a button mask")?), 1);
        }
    }
    Ok(())
}

fn read_line(line: &str, replay: &mut Replay, start: &mut Start) -> Result<()> {
    let (keyword, rest) = first_word(line);
    let frame = replay.frames();
    match keyword {
        "release" => {
            let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b".+-".contains(&byte);
            let is_release = (1..=32).contains(&rest.len()) && rest.bytes().all(is_plain);
            ensure!(is_release, "{} is not a release", quoted(rest));
            replay.origin.release = rest.to_owned();
        }
        "cart" => {
            let (digits, name) = first_word(rest);
            let digest = u64::from_str_radix(digits, 16).context("not a hash of 16 hex digits")?;
            let name = if name.is_empty() { FIRST_CART.to_owned() } else { unquoted(name)? };
            replay.origin.carts.insert(name, digest);
        }
        "seed" => start.seed = Fixed::parse(rest.as_bytes()).context("the seed is not a number")?,
        "key-order" => start.key_order = parse(rest, "a whole number")?,
        "throttle" => start.throttle = true,
        "date" => start.date = Date::parse_from_rfc3339(rest).context("not an RFC 3339 date")?,
        "saved" => {
            let (bytes, name) = first_word(rest);
            start.saved.insert(name.to_owned(), bytes_of(bytes)?.into());
        }
        "checks" => {
            let bytes = bytes_of(rest)?;
            replay.checksums.extend(bytes.as_chunks().0.iter().copied().map(u16::from_be_bytes));
        }
        "menu" => {
            let (index, buttons) = first_word(rest);
            let (index, buttons) = (parse(index, "a menu item")?, parse(buttons, "a button mask")?);
            replay.events.push((frame, Event::MenuItem { index, buttons }));
        }
        "reset" => replay.events.push((frame, Event::Reset)),
        "back" => replay.events.push((frame, Event::GoBack)),
        "lua" => replay.events.push((frame, Event::Evaluate(unquoted(rest)?))),
        frames => {
            let frames = parse(frames, "a keyword or a number of frames")?;
            replay.push(&read_input(rest)?, frames);
        }
    }
    Ok(())
}

fn read_input(text: &str) -> Result<Input> {
    let (mask, details) = first_word(text);
    let mut input = buttons(parse(mask, "a button mask")?);
    for detail in details.split_whitespace() {
        match detail.split_once('=') {
            Some(("mouse", numbers)) => {
                let numbers = numbers.split(',').map(|number| parse(number, "a whole number"));
                let [x, y, buttons, wheel, dx, dy] = numbers.collect::<Result<Vec<i16>>>()?[..]
                else {
                    bail!("the mouse takes six numbers");
                };
                ensure!((0..=255).contains(&buttons), "{buttons} is not a button mask");
                let buttons = buttons as u8;
                input.mouse = Mouse { position: [x, y], buttons, wheel, motion: [dx, dy] };
            }
            Some(("keys", bytes)) => input.scancodes = bytes_of(bytes)?,
            Some(("typed", bytes)) => input.typed = bytes_of(bytes)?,
            Some(("pasted", bytes)) => input.pasted = Some(bytes_of(bytes)?),
            _ => bail!("{} is not mouse=, keys=, typed= or pasted=", quoted(detail)),
        }
    }
    Ok(input)
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

fn parse<T: FromStr>(word: &str, expected: &str) -> Result<T> {
    word.parse().map_err(|_| anyhow!("{} is not {expected}", quoted(word)))
}

fn bytes_of(digits: &str) -> Result<Vec<u8>> {
    hex::decode(digits).map_err(|_| anyhow!("{} is not pairs of hex digits", quoted(digits)))
}

fn unquoted(text: &str) -> Result<String> {
    serde_json::from_str(text).context("not a quoted string")
}

fn quoted(word: &str) -> String {
    format!("{:?}", format!("{word:.20}"))
}

/// No more than [`Replay::load`] takes: see [`CUT_SHORT`].
impl fmt::Display for Replay {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text_shorter_than(MAX_FILE_SIZE as usize))
    }
}

/// Refuses what would take it past `room`.
struct Bounded {
    text: String,
    room: usize,
}

impl Write for Bounded {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        (self.text.len() + more.len() < self.room).ok_or(fmt::Error)?;
        self.text.write_str(more)
    }
}

impl Replay {
    /// The lines are in such an order that any number of them make a replay that matches.
    fn text_shorter_than(&self, limit: usize) -> String {
        let mut out = Bounded { text: String::new(), room: limit - CUT_SHORT.len() };
        if self.write_lines(&mut out).is_err() {
            out.text.truncate(out.text.rfind('\n').map_or(0, |end| end + 1));
            out.text.push_str(CUT_SHORT);
        }
        out.text
    }

    fn write_lines(&self, out: &mut impl Write) -> fmt::Result {
        writeln!(out, "{SIGNATURE}{VERSION}\nrelease {}", self.origin.release)?;
        for (name, digest) in &self.origin.carts {
            match &**name {
                FIRST_CART => writeln!(out, "cart {digest:016x}"),
                name => writeln!(out, "cart {digest:016x} {}", serde_json::Value::from(name)),
            }?;
        }
        if let Some(Start { seed, key_order, throttle, date, saved }) = &self.start {
            let (seed, date) = (seed.to_hex(), date.to_rfc3339());
            writeln!(out, "seed {seed}\nkey-order {key_order}\ndate {date}")?;
            if *throttle {
                writeln!(out, "throttle")?;
            }
            for (name, bytes) in saved {
                writeln!(out, "saved {} {name}", hex::encode(bytes))?;
            }
        }
        let (mut frame, mut events) = (0, self.events.iter().peekable());
        for (end, input) in &self.spans {
            while frame < *end {
                while let Some((_, event)) = events.next_if(|(at, _)| *at <= frame) {
                    write_event(out, event)?;
                }
                let longest = (*end).min(frame + u64::from(u32::MAX));
                let until = events.peek().map_or(longest, |(at, _)| longest.min(*at));
                write_input(out, until - frame, input)?;
                frame = until;
            }
        }
        events.try_for_each(|(_, event)| write_event(out, event))?;
        self.checksums.chunks(CHECKSUMS_PER_LINE).try_for_each(|line| {
            let bytes: Vec<u8> = line.iter().flat_map(|sum| sum.to_be_bytes()).collect();
            writeln!(out, "checks {}", hex::encode(bytes))
        })
    }
}

fn write_event(out: &mut impl Write, event: &Event) -> fmt::Result {
    match event {
        Event::MenuItem { index, buttons } => writeln!(out, "menu {index} {buttons}"),
        Event::Reset => writeln!(out, "reset"),
        Event::GoBack => writeln!(out, "back"),
        Event::Evaluate(code) => {
            writeln!(out, "lua {}", serde_json::Value::from(code.as_str()))
        }
    }
}

fn write_input(out: &mut impl Write, frames: u64, input: &Input) -> fmt::Result {
    write!(out, "{frames} {}", u64::from_le_bytes(input.buttons))?;
    if input.mouse != Mouse::default() {
        let Mouse { position: [x, y], buttons, wheel, motion: [dx, dy] } = input.mouse;
        write!(out, " mouse={x},{y},{buttons},{wheel},{dx},{dy}")?;
    }
    for (name, bytes) in [("keys", &input.scancodes), ("typed", &input.typed)] {
        if !bytes.is_empty() {
            write!(out, " {name}={}", hex::encode(bytes))?;
        }
    }
    if let Some(pasted) = &input.pasted {
        write!(out, " pasted={}", hex::encode(pasted))?;
    }
    writeln!(out)
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = r#"cairn8 replay 1
seed 0xfff2.8000
key-order 7
date 2027-03-04T05:06:07+02:00
throttle
saved 00ff cstore/a b.p8
reset
3 0
menu 2 112
1 0
2 258 mouse=-3,4,1,0,5,6 keys=04e1 typed=61 pasted=
lua "x=\"♥\""
back
checks 0001fffe
"#;

    fn version_2() -> String {
        let origin =
            "replay 2\nrelease 0.2.0\ncart 0123456789abcdef\ncart 0000000000000000 \"a b\"";
        VERSION_1.replace("replay 1", origin)
    }

    #[test]
    fn version_2_reads_and_writes_unchanged() {
        let replay: Replay = version_2().parse().unwrap();
        assert_eq!(replay.origin.carts[FIRST_CART], 0x0123_4567_89ab_cdef);
        assert_eq!(replay.to_string(), version_2());
    }

    #[test]
    fn a_replay_that_is_too_long_is_cut_to_one_that_opens() {
        let whole: Replay = version_2().parse().unwrap();
        let length = version_2().len() + CUT_SHORT.len();
        assert_eq!(whole.text_shorter_than(length + 1), version_2());
        for limit in 100..=length {
            let text = whole.text_shorter_than(limit);
            assert!(text.len() < limit && text.ends_with(CUT_SHORT), "{text}");
            assert!(version_2().starts_with(text.trim_suffix(CUT_SHORT)), "{text}");
            assert!(text.parse::<Replay>().is_ok(), "{text}");
        }
    }

    #[test]
    fn version_1_reads_whole() {
        let replay: Replay = VERSION_1.parse().unwrap();
        assert_eq!((replay.frames(), replay.events.len()), (6, 4));
        assert_eq!(replay.input(4).unwrap().buttons[..2], [2, 1]);
        assert_eq!(replay.to_string(), VERSION_1.replace("replay 1", "replay 2\nrelease 0.1.0"));
    }

    #[test]
    fn untidy_files_read_as_tidy_ones() {
        for tidy in [VERSION_1, &version_2(), "1,2\n3\n"] {
            let untidy = format!("\u{feff}\r\n{}", tidy.replace('\n', " \r\n\r\n").trim_end());
            assert_eq!(untidy.parse::<Replay>().unwrap(), tidy.parse().unwrap());
        }
    }

    #[test]
    fn errors_name_the_line() {
        for (text, message) in [
            ("1,2\n3,x", "2: \"x\" is not a button mask"),
            ("1,2,\n3, ,4", "2: a button mask is missing before a comma"),
            ("cairn8 replay 1\r1 0", "1: \"1\\r1 0\" is not a version"),
            ("cairn8 replay 2\nrelease \x1b", "2: \"\\u{1b}\" is not a release"),
            ("cairn8 replay 3", "1: this replay needs a newer cairn8"),
            ("cairn8 replay 1\n\n1 0 mouse=1", "3: the mouse takes six numbers"),
        ] {
            assert_eq!(text.parse::<Replay>().unwrap_err().to_string(), message);
        }
    }

    #[test]
    fn damaged_text_is_refused_or_survives_a_round_trip() {
        let mut random = fastrand::Rng::with_seed(2);
        for _ in 0..5000 {
            let mut text: Vec<char> = version_2().chars().collect();
            let at = random.usize(..text.len());
            text[at] = random.choice("09f-, \n=\"é".chars().collect::<Vec<_>>()).unwrap();
            if let Ok(replay) = String::from_iter(text).parse::<Replay>() {
                assert_eq!(replay.to_string().parse::<Replay>().unwrap(), replay);
            }
        }
    }
}
