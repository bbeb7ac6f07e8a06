//! What `#` gives for a table with holes.
//!
//! In Lua 5.2 that depends on how the table's keys were split between its array and its hash part
//! when the hash part last filled up. LuaJIT splits them by other rules, and at moments that depend
//! on addresses. So a table that stops being a plain list gets a [`Layout`]: a few plain numbers
//! that follow Lua 5.2's rules through each later store, and depend on nothing else.

/// A hash part of up to this size is followed node by node. Of a larger one, the free nodes are counted.
const MAX_NODES: usize = 16;

/// The keys that a table has values for.
pub trait Keys: Copy {
    fn contains(self, key: i32) -> bool;
    /// Visits the whole numbers in any order, and gives the number of other keys.
    fn survey(self, visit: impl FnMut(i32)) -> u32;
    /// The same number, where that is all that is wanted.
    fn other_count(self) -> u32;
}

/// A whole number, or from [`FIRST_OTHER`] on one of the other keys. Those are only counted, since
/// PICO-8 hashes strings at random and objects by address.
type Key = i32;
const FIRST_OTHER: Key = 1 << 16;
const NO_KEY: Key = Key::MIN;

#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Layout {
    array_size: u32,
    /// Of the hash part.
    capacity: u32,
    /// No node from here on is free.
    free: u32,
    /// How many other keys the table had when last seen.
    others: u32,
    /// A node keeps its key when the value is cleared.
    nodes: [Key; MAX_NODES],
}

fn capacity_for(count: u32) -> u32 {
    if count == 0 { 0 } else { count.next_power_of_two() }
}

impl Layout {
    /// For a table that a constructor with room for these items and fields has just made.
    pub fn of_constructor(keys: impl Keys, array_size: u32, fields: u32) -> Self {
        let mut layout = Self {
            array_size: 0,
            capacity: 0,
            free: 0,
            others: keys.other_count(),
            nodes: [NO_KEY; _],
        };
        layout.resize(keys, array_size, fields);
        layout
    }

    /// For a list that has had no holes so far. Unless its array is known to have a size, it has
    /// grown one item at a time, after its other keys were there.
    pub fn of_list(keys: impl Keys, known_size: u32) -> Self {
        let (mut length, mut numbers) = (0, 0);
        let others = keys.survey(|key| if key > 0 { length += 1 } else { numbers += 1 });
        let capacity = capacity_for(numbers + others);
        let spare = capacity - numbers - others;
        let mut array_size = known_size;
        while length > array_size + spare {
            array_size = capacity_for(array_size + spare + 1);
        }
        Self::of_constructor(keys, array_size, capacity)
    }

    /// Lua 5.2's `luaH_getn`.
    pub fn length(&mut self, keys: impl Keys) -> i32 {
        self.catch_up(keys);
        let size = self.array_size as i32;
        let (mut present, mut absent) = (0, size);
        if size == 0 || keys.contains(size) {
            (present, absent) = (size, size + 1);
            while keys.contains(absent) {
                (present, absent) = (absent, 2 * absent);
            }
        }
        while absent - present > 1 {
            let middle = present.midpoint(absent);
            *(if keys.contains(middle) { &mut present } else { &mut absent }) = middle;
        }
        present
    }

    /// To be called before a store under a whole number that the table has no value for.
    pub fn add(&mut self, keys: impl Keys, key: i32) {
        self.catch_up(keys);
        self.insert(keys, key);
    }

    /// Takes note of other keys, whose stores are not reported. To be called before any change.
    pub fn catch_up(&mut self, keys: impl Keys) {
        if self.is_small() {
            let others = keys.other_count();
            while self.others < others && self.is_small() {
                self.insert(keys, FIRST_OTHER + self.others as Key);
                self.others += 1;
            }
            self.others = others;
        }
    }

    fn is_small(&self) -> bool {
        self.capacity as usize <= MAX_NODES
    }

    fn is_in_array(&self, key: Key) -> bool {
        key > 0 && key < FIRST_OTHER && key as u32 <= self.array_size
    }

    fn insert(&mut self, keys: impl Keys, key: Key) {
        if self.is_in_array(key) || (self.is_small() && self.nodes.contains(&key)) {
            return;
        }
        if !self.place(keys, key) {
            self.rehash(keys, key);
            self.insert(keys, key);
        }
    }

    fn main_position(&self, key: Key) -> usize {
        let hash = match key {
            FIRST_OTHER.. => return (key as u32 % self.capacity) as usize,
            _ => (f64::from(key) + 1.0).to_bits(),
        };
        let hash = (hash as i32).wrapping_add((hash >> 32) as i32).checked_abs().unwrap_or(0);
        (hash as u32 % ((self.capacity - 1) | 1)) as usize
    }

    /// Lua 5.2's `luaH_newkey`. False if there is no room.
    fn place(&mut self, keys: impl Keys, key: Key) -> bool {
        if self.capacity == 0 || !self.is_small() {
            return self.free.checked_sub(1).map(|free| self.free = free).is_some();
        }
        let main = self.main_position(key);
        let resident = self.nodes[main];
        let has_value = match resident {
            NO_KEY => false,
            FIRST_OTHER.. => resident - FIRST_OTHER < self.others as Key,
            _ => keys.contains(resident),
        };
        if !has_value {
            self.nodes[main] = key;
            return true;
        }
        let Some(free) = self.nodes[..self.free as usize].iter().rposition(|&key| key == NO_KEY)
        else {
            return false;
        };
        (self.free, self.nodes[free]) = (free as u32, key);
        if self.main_position(resident) != main {
            self.nodes.swap(main, free);
        }
        true
    }

    /// The array gets the largest power of two that would be more than half full.
    fn rehash(&mut self, keys: impl Keys, new_key: Key) {
        let (mut bins, mut total) = ([0u32; 17], 0);
        let mut count = |key: Key| {
            total += 1;
            if (1..FIRST_OTHER).contains(&key) {
                bins[(key as u32 - 1).bit_width() as usize] += 1;
            }
        };
        count(new_key);
        let others = keys.survey(count);
        if !self.is_small() {
            self.others = others;
        }
        let (mut indices, mut array_size, mut in_array) = (0, 0, 0);
        for (power, count) in bins.into_iter().enumerate() {
            indices += count;
            if count > 0 && 2 * indices > 1 << power {
                (array_size, in_array) = (1 << power, indices);
            }
        }
        self.resize(keys, array_size, total + self.others - in_array);
    }

    /// Lua 5.2's `luaH_resize`, which moves the array's surplus first, and then the nodes from the last.
    fn resize(&mut self, keys: impl Keys, array_size: u32, least_capacity: u32) {
        let old = *self;
        self.array_size = array_size;
        let (mut moved, mut count) = ([NO_KEY; MAX_NODES], 0);
        let mut keep = |key| {
            if let Some(slot) = moved.get_mut(count) {
                *slot = key;
            }
            count += 1;
        };
        keys.survey(|key| _ = (!self.is_in_array(key)).then(|| keep(key)));
        (FIRST_OTHER..).take(self.others as usize).for_each(keep);
        self.capacity = capacity_for(least_capacity.max(count as u32));
        (self.free, self.nodes) = (self.capacity, [NO_KEY; _]);
        if !self.is_small() {
            // Cleared nodes are not used again here, so some slack keeps rehashing rare.
            self.free = (self.capacity - count as u32).max(self.capacity / 8);
            return;
        }
        moved[..count].sort_unstable_by_key(|&key| {
            (!old.is_in_array(key), old.nodes.iter().rev().position(|&node| node == key), key)
        });
        for &key in &moved[..count] {
            self.place(keys, key);
        }
    }
}
