//! The copy of a cart that `cstore` writes: a .p8 file that also records the data it started from,
//! and the ranges that were stored.
//!
//! With that record, a later load takes only those ranges from the copy. So an edit to the cart's
//! own file is not hidden, and a range is never part stored and part edited.

use std::ops::Range;

use crate::cart::{Cart, Format, ROM_SIZE, Rom};

/// Its number is the version of this format.
const ORIGINAL: &str = "__meta:cairn8-original-2__\n";
/// Each line under it is a range: its first address and the one after its last.
const RANGES: &str = "__meta:cairn8-stored__\n";
/// Version 1 has no ranges.
const ORIGINAL_1: &str = "__meta:cairn8-original-1__\n";

/// Where sprites, map, flags, music and sound effects begin and end.
const SECTION_BOUNDS: [usize; 6] = [0, 0x2000, 0x3000, 0x3100, 0x3200, ROM_SIZE];

pub struct StoredRom {
    /// The data of the cart's own file at the time.
    original: Box<Rom>,
    /// The same, with the ranges stored.
    pub rom: Box<Rom>,
    /// In order, and without overlaps.
    ranges: Vec<Range<usize>>,
}

impl StoredRom {
    /// Nothing is stored yet.
    pub fn new(original: &Rom) -> Self {
        Self { original: Box::new(*original), rom: Box::new(*original), ranges: Vec::new() }
    }

    /// Takes a range from `source`. Ranges that overlap become one.
    pub fn store(&mut self, source: &Rom, mut range: Range<usize>) {
        if range.is_empty() {
            return;
        }
        self.rom[range.clone()].copy_from_slice(&source[range.clone()]);
        let first = self.ranges.partition_point(|known| known.end <= range.start);
        let after = self.ranges.partition_point(|known| known.start < range.end);
        for known in self.ranges.drain(first..after) {
            range = range.start.min(known.start)..range.end.max(known.end);
        }
        self.ranges.insert(first, range);
    }

    /// What is stored, over the data that the cart's file has now. A range that has been edited
    /// there is left as edited; the second result lists those in which stored data is passed over.
    pub fn rebase(&self, edited: &Rom) -> (Self, Vec<Range<usize>>) {
        let (mut rebased, mut dropped) = (Self::new(edited), Vec::new());
        for range in &self.ranges {
            let [original, stored, edited] =
                [&*self.original, &*self.rom, edited].map(|rom| &rom[range.clone()]);
            if edited == original {
                rebased.store(&self.rom, range.clone());
            } else if stored != original && stored != edited {
                dropped.push(range.clone());
            }
        }
        (rebased, dropped)
    }

    /// The copy has the code and the label of `cart`.
    pub fn encode(&self, cart: &Cart) -> Vec<u8> {
        let rows = self.original.chunks(64).map(|row| hex::encode(row) + "\n");
        let ranges =
            self.ranges.iter().map(|Range { start, end }| format!("{start:04x} {end:04x}\n"));
        let (rows, ranges): (String, String) = (rows.collect(), ranges.collect());
        let mut copy = cart.clone();
        copy.rom.clone_from(&self.rom);
        copy.extra_sections = [ORIGINAL, &rows, RANGES, &ranges].concat().into_bytes();
        copy.to_bytes(Format::Text).unwrap_or_else(|_| {
            // Only code can be unwritable, and loads take the code from the cart's own file.
            copy.code.clear();
            copy.to_bytes(Format::Text).unwrap_or_default()
        })
    }

    /// `None` if the file is damaged.
    pub fn decode(file: &[u8]) -> Option<Self> {
        let copy = Cart::data_from_bytes("", file).ok()?;
        let record = str::from_utf8(&copy.extra_sections).ok()?;
        let (rows, ranges) = match record.strip_prefix(ORIGINAL_1) {
            Some(rows) => (rows, None),
            None => {
                let (rows, ranges) = record.strip_prefix(ORIGINAL)?.split_once(RANGES)?;
                (rows, Some(ranges))
            }
        };
        let original = hex::decode(rows.split_whitespace().collect::<String>()).ok()?;
        let mut stored = Self::new(original.as_array()?);
        match ranges {
            Some(lines) => {
                for line in lines.lines().filter(|line| !line.trim().is_empty()) {
                    stored.store(&copy.rom, parse_range(line)?);
                }
            }
            None => stored.store(&copy.rom, changed_sections(&stored.original, &copy.rom)),
        }
        Some(stored)
    }
}

/// The cart that a copy was made of, as its own file had it then.
pub fn original_cart(file: &[u8]) -> Option<Cart> {
    let mut cart = Cart::from_bytes("", file, &mut |_| Ok(Vec::new())).ok()?;
    cart.rom = StoredRom::decode(file)?.original;
    Some(cart)
}

fn parse_range(line: &str) -> Option<Range<usize>> {
    let (start, end) = line.trim().split_once(' ')?;
    let address = |digits| usize::from_str_radix(digits, 16).ok().filter(|&at| at <= ROM_SIZE);
    Some(address(start)?..address(end)?)
}

/// From the first section that differs to the last: the best guess at what was stored in one piece.
fn changed_sections(original: &Rom, stored: &Rom) -> Range<usize> {
    let sections = SECTION_BOUNDS.array_windows().map(|&[start, end]| start..end);
    let changed = sections.filter(|range| original[range.clone()] != stored[range.clone()]);
    changed.reduce(|first, last| first.start..last.end).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_stored_range_is_all_stored_or_all_as_in_the_cart() {
        let mut random = fastrand::Rng::with_seed(1);
        let cart = Cart::blank("");
        for _ in 0..100 {
            let (mut stored, mut ranges) = (StoredRom::new(&cart.rom), Vec::new());
            for value in 1..6 {
                let start = random.usize(..60);
                let range = start..start + random.usize(..12);
                stored.store(&[value; _], range.clone());
                ranges.push(range);
            }
            let (mut edited, edit) = (*cart.rom, random.usize(..70));
            edited[edit] = 9;
            let (rebased, dropped) =
                StoredRom::decode(&stored.encode(&cart)).unwrap().rebase(&edited);
            assert_eq!(rebased.rom[edit], 9);
            assert_eq!(
                dropped.len(),
                usize::from(ranges.iter().any(|range| range.contains(&edit)))
            );
            for range in ranges {
                let is_dropped = dropped.iter().any(|dropped| dropped.contains(&range.start));
                let expected = if is_dropped { &edited } else { &*stored.rom };
                assert_eq!(rebased.rom[range.clone()], expected[range]);
            }
        }
    }
}
