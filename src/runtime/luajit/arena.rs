//! The Lua heap: one block of memory, so that a copy of the block is a copy of the Lua state.

use std::ffi::c_void;
use std::ptr::{self, NonNull};

use super::block::Block;

/// What the Lua state may take, garbage and compiled traces included. PICO-8 allows 2 MiB.
const LIMIT: usize = 128 << 20;
/// Opens up once the limit is reached, so that the error can be reported.
const RESERVE: usize = 8 << 20;

const GRAIN: usize = 16;
/// Up to here there is a size class for every grain; above, there are four for each doubling.
const LARGEST_SMALL: usize = 512;
const CLASSES: usize = class_of(LIMIT).0 + 1;

/// New cells are cut from a span of at least this size.
const LEAST_SPAN: usize = 16 << 10;
/// Free cells are first merged when the heap has grown to this size.
const FIRST_MERGE: usize = 8 << 20;

/// Lies at the start of the block, so that copies include it. Positions are offsets from it.
struct Header {
    /// The unused part of the span that new cells are cut from.
    next: usize,
    span_end: usize,
    /// The first byte that has never been handed out, and how far that may go.
    top: usize,
    end: usize,
    /// Free cells are merged before `top` passes this.
    merge_at: usize,
    /// Runs of merged cells.
    spans: *mut Span,
    /// For each size class, a list that is linked through the free cells' first words.
    free: [*mut u8; CLASSES],
}

struct Span {
    next: *mut Span,
    size: usize,
}

pub struct Arena {
    header: NonNull<Header>,
    _block: Block,
}

/// The used part of an arena. Its pointers make sense only in that arena.
pub struct Image {
    bytes: Box<[std::mem::MaybeUninit<u8>]>,
}

impl Image {
    pub fn size(&self) -> usize {
        self.bytes.len()
    }
}

/// The class of a size above zero, and the size of that class's cells.
const fn class_of(size: usize) -> (usize, usize) {
    if size <= LARGEST_SMALL {
        let class = size.div_ceil(GRAIN);
        return (class, class * GRAIN);
    }
    let step = (size - 1).ilog2() - 2;
    let steps = size.div_ceil(1 << step);
    let doublings = (step + 2 - LARGEST_SMALL.ilog2()) as usize;
    (LARGEST_SMALL / GRAIN + 4 * doublings + steps - 4, steps << step)
}

impl Arena {
    /// `None` if the system refuses so much address space.
    pub fn new() -> Option<Self> {
        let block = Block::new(LIMIT + RESERVE)?;
        let (header, top) = (block.start().cast(), size_of::<Header>().next_multiple_of(GRAIN));
        let (spans, free) = (ptr::null_mut(), [ptr::null_mut(); CLASSES]);
        let empty = Header {
            next: top,
            span_end: top,
            top,
            end: LIMIT,
            merge_at: FIRST_MERGE,
            spans,
            free,
        };
        // SAFETY: the block is new, and large and aligned enough for a header.
        unsafe { header.write(empty) };
        Some(Self { header, _block: block })
    }

    /// The first argument of [`reallocate`].
    pub fn user_data(&self) -> *mut c_void {
        self.header.as_ptr().cast()
    }

    pub fn save(&self) -> Image {
        // SAFETY: the first `top` bytes lie in the block, and may be read as `MaybeUninit`.
        let used = unsafe {
            std::slice::from_raw_parts(self.header.as_ptr().cast(), self.header.as_ref().top)
        };
        Image { bytes: used.into() }
    }

    /// # Safety
    /// The image comes from this arena, and nothing outside it holds a pointer that is newer.
    pub unsafe fn restore(&mut self, image: &Image) {
        // SAFETY: the image is a copy of the start of this block, so it fits and does not overlap.
        unsafe {
            ptr::copy_nonoverlapping(
                image.bytes.as_ptr(),
                self.header.as_ptr().cast(),
                image.size(),
            );
        }
    }
}

/// Lua's allocator function.
///
/// # Safety
/// `arena` is a live arena's user data, and `old` is null or one of its cells of `old_size` bytes.
pub unsafe extern "C" fn reallocate(
    arena: *mut c_void,
    old: *mut c_void,
    old_size: usize,
    size: usize,
) -> *mut c_void {
    let (header, old) = (arena.cast::<Header>(), old.cast::<u8>());
    // SAFETY: the caller vouches for both pointers; a cell has room for its size, and for a link.
    unsafe {
        if old.is_null() {
            return take(header, size).cast();
        }
        let old_class = class_of(old_size).0;
        let mut new = ptr::null_mut();
        if size > 0 {
            if class_of(size).0 == old_class {
                return old.cast();
            }
            new = take(header, size);
            if new.is_null() {
                return new.cast();
            }
            ptr::copy_nonoverlapping(old, new, size.min(old_size));
        }
        release(header, old, old_class);
        new.cast()
    }
}

// For all that follows, `header` is a live arena's, and free cells and spans hold valid links.

#[inline(always)]
unsafe fn release(header: *mut Header, cell: *mut u8, class: usize) {
    // SAFETY: a cell has room for a link.
    unsafe { cell.cast::<*mut u8>().write(std::mem::replace(&mut (*header).free[class], cell)) };
}

/// Null if there is no room.
#[inline(always)]
unsafe fn take(header: *mut Header, size: usize) -> *mut u8 {
    let (class, size) = class_of(size);
    // SAFETY: a span lies in the block.
    unsafe {
        if let Some(list) = (*header).free.get_mut(class).filter(|list| !list.is_null()) {
            let next = list.cast::<*mut u8>().read();
            // Freed cells have usually left the cache. A prefetch is sound at any address.
            #[cfg(target_arch = "x86_64")]
            std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(next.cast());
            return std::mem::replace(list, next);
        }
        if size > (*header).span_end - (*header).next
            && (class >= CLASSES || !find_span(header, size))
        {
            (*header).end = LIMIT + RESERVE;
            return ptr::null_mut();
        }
        (*header).next += size;
        header.cast::<u8>().add((*header).next - size)
    }
}

/// Makes a span with room for `size` the current one.
#[cold]
unsafe fn find_span(header: *mut Header, size: usize) -> bool {
    // SAFETY: the rest of the current span is free, and `end` never passes the end of the block.
    unsafe {
        if (*header).span_end == (*header).top {
            (*header).top = (*header).next;
        } else {
            release_range(header, (*header).next, (*header).span_end - (*header).next);
        }
        (*header).span_end = (*header).next;
        if !take_span(header, size) && (*header).top + size > (*header).merge_at {
            // What little merging yields is not worth doing again before the heap has grown.
            if merge(header) < (*header).top / 4 {
                (*header).merge_at = LIMIT.min((*header).top + size + (*header).top / 2);
            }
            take_span(header, size);
        }
        let Header { next, span_end, top, end, .. } = &mut *header;
        if next == span_end && size <= *end - *top {
            (*next, *top) = (*top, (*top + size.max(LEAST_SPAN)).min(*end));
            *span_end = *top;
        }
        next != span_end
    }
}

/// Takes the first run of merged cells that is large enough.
unsafe fn take_span(header: *mut Header, size: usize) -> bool {
    // SAFETY: see above.
    unsafe {
        let mut link = &raw mut (*header).spans;
        while let Some(span) = (*link).as_mut() {
            if span.size >= size {
                let start = (*link).addr() - header.addr();
                ((*header).next, (*header).span_end, *link) = (start, start + span.size, span.next);
                return true;
            }
            link = &raw mut span.next;
        }
        false
    }
}

/// A short range becomes one cell, and a longer one a span.
unsafe fn release_range(header: *mut Header, start: usize, size: usize) {
    // SAFETY: the range is free, and a whole number of grains long.
    unsafe {
        let cell = header.cast::<u8>().add(start);
        if size > LARGEST_SMALL {
            let next = std::mem::replace(&mut (*header).spans, cell.cast());
            cell.cast::<Span>().write(Span { next, size });
        } else if size > 0 {
            release(header, cell, class_of(size).0);
        }
    }
}

/// Joins free neighbours, so that cells of one size can be used for another. Gives the bytes that
/// are then in spans large enough to be worth it, or have gone back to the top.
unsafe fn merge(header: *mut Header) -> usize {
    // SAFETY: see above.
    unsafe {
        let mut ranges = Vec::new();
        let sizes = std::iter::successors(Some(GRAIN), |size| Some(class_of(size + 1).1));
        for (list, size) in (&mut (*header).free)[1..].iter_mut().zip(sizes) {
            while !list.is_null() {
                ranges.push((list.addr() - header.addr(), size));
                *list = list.cast::<*mut u8>().read();
            }
        }
        while let Some(&Span { next, size }) = (*header).spans.as_ref() {
            ranges
                .push((std::mem::replace(&mut (*header).spans, next).addr() - header.addr(), size));
        }
        ranges.sort_unstable();
        ranges.dedup_by(|(start, size), (earlier, length)| {
            (*earlier + *length == *start).then(|| *length += *size).is_some()
        });
        let gained = ranges.iter().map(|&(_, size)| size).filter(|&size| size >= LEAST_SPAN).sum();
        if let Some((start, _)) = ranges.pop_if(|(start, size)| *start + *size == (*header).top) {
            ((*header).next, (*header).span_end, (*header).top) = (start, start, start);
        }
        // The largest come first, so that a search for room is short.
        ranges.sort_by_key(|&(_, size)| size);
        ranges.into_iter().for_each(|(start, size)| release_range(header, start, size));
        gained
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_class_has_one_size_that_fits_its_requests() {
        let mut last = (0, 0);
        for size in 1..100_000 {
            let (class, cell) = class_of(size);
            assert!(cell >= size && cell % GRAIN == 0 && cell <= size + size / 4 + GRAIN);
            assert!((class, cell) == last || (class == last.0 + 1 && size == last.1 + 1), "{size}");
            last = (class, cell);
        }
    }

    #[test]
    fn freed_cells_serve_other_sizes_and_live_ones_are_untouched() {
        let (arena, mut rng) = (Arena::new().unwrap(), fastrand::Rng::with_seed(1));
        let mut live: Vec<(*mut u8, usize, u8)> = Vec::new();
        // SAFETY: each cell is used within its size, and freed once.
        unsafe {
            for size in (4..130).map(|step| 1.08f64.powi(step) as usize * 8) {
                for (cell, size, mark) in live.extract_if(.., |_| rng.u8(..100) > 0) {
                    assert!(
                        std::slice::from_raw_parts(cell, size).iter().all(|&byte| byte == mark)
                    );
                    reallocate(arena.user_data(), cell.cast(), size, 0);
                }
                for _ in 0..((2 << 20) / size).min(5000) {
                    let cell = reallocate(arena.user_data(), ptr::null_mut(), 0, size).cast::<u8>();
                    let mark = rng.u8(..);
                    cell.write_bytes(mark, size);
                    live.push((cell, size, mark));
                }
            }
        }
        assert!(arena.save().size() < 2 * FIRST_MERGE, "{}", arena.save().size());
    }
}
