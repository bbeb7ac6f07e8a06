//! Names and string literals, each stored once.

use foldhash::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(pub usize);

#[derive(Debug, Default)]
pub struct Symbols {
    texts: Vec<Vec<u8>>,
    by_text: HashMap<Vec<u8>, Symbol>,
}

impl Symbols {
    pub fn intern(&mut self, text: &[u8]) -> Symbol {
        self.find(text).unwrap_or_else(|| {
            let symbol = Symbol(self.texts.len());
            self.texts.push(text.to_vec());
            self.by_text.insert(text.to_vec(), symbol);
            symbol
        })
    }

    pub fn find(&self, text: &[u8]) -> Option<Symbol> {
        self.by_text.get(text).copied()
    }

    /// In P8SCII.
    pub fn text(&self, symbol: Symbol) -> &[u8] {
        &self.texts[symbol.0]
    }

    pub fn total_length(&self) -> usize {
        self.texts.iter().map(Vec::len).sum()
    }

    pub fn count(&self) -> usize {
        self.texts.len()
    }
}
