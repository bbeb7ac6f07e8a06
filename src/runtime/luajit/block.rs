//! Address space for the Lua heap. The system maps its pages only when they are touched.

use std::ptr::NonNull;

/// LuaJIT's references have 47 bits.
const ADDRESS_LIMIT: u64 = 1 << 47;

pub struct Block {
    start: NonNull<u8>,
    size: usize,
}

impl Block {
    /// `None` if the system has no room at an address that LuaJIT can use.
    pub fn new(size: usize) -> Option<Self> {
        Self::candidates(size)
            .find(|block| (block.start.addr().get() + size) as u64 <= ADDRESS_LIMIT)
    }

    pub fn start(&self) -> NonNull<u8> {
        self.start
    }
}

#[cfg(target_os = "linux")]
impl Block {
    /// Linux gives out the highest addresses first, which on arm64 have 48 bits, but takes hints.
    fn candidates(size: usize) -> impl Iterator<Item = Self> {
        let hints = std::iter::repeat_with(|| fastrand::u64(1..ADDRESS_LIMIT >> 33) << 32);
        [0].into_iter().chain(hints.take(16)).map_while(move |hint| Self::near(hint as usize, size))
    }

    fn near(hint: usize, size: usize) -> Option<Self> {
        use libc::{MAP_ANONYMOUS, MAP_PRIVATE, PROT_READ, PROT_WRITE};
        /// Starting a cart fills so much, and one call is quicker than a fault for each page.
        const FIRST_PAGES: usize = 768 << 10;
        // SAFETY: without `MAP_FIXED` no other mapping is replaced. The advice changes no byte.
        unsafe {
            let hint = std::ptr::without_provenance_mut(hint);
            let start =
                libc::mmap(hint, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
            (start != libc::MAP_FAILED).then_some(())?;
            libc::madvise(start, FIRST_PAGES.min(size), libc::MADV_POPULATE_WRITE);
            Some(Self { start: NonNull::new(start.cast())?, size })
        }
    }
}

#[cfg(not(target_os = "linux"))]
impl Block {
    /// Other systems give a program no higher addresses.
    fn candidates(size: usize) -> impl Iterator<Item = Self> {
        // SAFETY: the size is not zero.
        let start = NonNull::new(unsafe { std::alloc::alloc(Self::layout(size)) });
        start.map(|start| Self { start, size }).into_iter()
    }

    fn layout(size: usize) -> std::alloc::Layout {
        std::alloc::Layout::from_size_align(size, 16).expect("the size is far below the limit")
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        // SAFETY: the block was obtained in the matching way, with this size.
        unsafe {
            #[cfg(target_os = "linux")]
            libc::munmap(self.start.as_ptr().cast(), self.size);
            #[cfg(not(target_os = "linux"))]
            std::alloc::dealloc(self.start.as_ptr(), Self::layout(self.size));
        }
    }
}

#[cfg(all(test, target_os = "linux", target_pointer_width = "64"))]
mod tests {
    use super::*;

    #[test]
    fn after_a_first_address_of_the_systems_choice_come_low_ones() {
        let blocks: Vec<Block> = Block::candidates(1 << 20).skip(1).collect();
        assert_eq!(blocks.len(), 16);
        assert!(blocks.iter().any(|block| (block.start.addr().get() as u64) < ADDRESS_LIMIT / 2));
    }
}
