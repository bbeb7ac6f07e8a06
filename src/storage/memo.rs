//! What a run has read, so that frames that are played again find the same files.

use std::collections::HashMap;
use std::hash::Hash;

const MAX_BYTES: usize = 64 << 20;
/// What any entry counts as, on top of its size.
const ENTRY_BYTES: usize = 4 << 10;

/// When it is full it takes no more, and what it lacks is read each time.
pub struct Memo<K, V> {
    entries: HashMap<K, V>,
    bytes: usize,
}

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self { entries: HashMap::new(), bytes: 0 }
    }
}

impl<K: Eq + Hash, V: Clone> Memo<K, V> {
    pub fn get(&self, key: &K) -> Option<V> {
        self.entries.get(key).cloned()
    }

    /// `size` is about the bytes that the key and the value hold. Gives the value back.
    pub fn keep(&mut self, key: K, value: V, size: usize) -> V {
        if self.bytes + ENTRY_BYTES + size <= MAX_BYTES {
            self.bytes += ENTRY_BYTES + size;
            self.entries.insert(key, value.clone());
        }
        value
    }
}
