//! The index of objects by kind. It keeps positions in the list, and never a reference into Lua.

use super::values::{Table, Value, World};
use crate::objects::Catalogue;
use crate::objects::routine::Filter;

/// More kinds than this in use at once only cost time.
const MAX_BUCKETS: usize = 64;
const LONGEST_LIST: usize = i16::MAX as usize;

#[derive(Default)]
pub struct Index {
    /// What the buckets were filled from: the membership, and the list and its length.
    source: Option<(u64, u64)>,
    length: usize,
    /// The class and the kind of each bucket that is up to date.
    keys: Vec<(usize, u64)>,
    buckets: Vec<Bucket>,
}

#[derive(Default)]
pub struct Bucket {
    /// In the order of the list.
    pub positions: Vec<u16>,
    /// The form and the growth at which all its objects were last found to be well formed.
    pub checked_at: Option<(u64, u64)>,
    /// The axis along which its objects are ruled out first.
    pub sifting_axis: usize,
}

impl Index {
    /// What is in the list. This must come before any [`Index::bucket`] of a call.
    #[inline(always)]
    pub fn objects<'call, V: Value<'call>>(
        &mut self,
        world: &World<'call, V>,
        catalogue: &Catalogue,
        list: V,
    ) -> Option<&'call [V]> {
        if self.source != Some((world.membership, list.identity())) {
            self.restart(world, catalogue, list)?;
        }
        list.as_table()?.slots().get(..self.length)
    }

    /// Those of a class and a kind.
    #[inline(always)]
    pub fn bucket<'call, V: Value<'call>>(
        &mut self,
        world: &World<'call, V>,
        catalogue: &Catalogue,
        (class, kind): (usize, V),
        objects: &[V],
    ) -> Option<&mut Bucket> {
        let key = (class, kind.raw_equality_key());
        let number = match self.keys.iter().position(|&known| known == key) {
            Some(number) => number,
            None => self.fill(world, &catalogue.classes[class].filter, objects, (class, kind))?,
        };
        self.buckets.get_mut(number)
    }

    /// Every way of looping over a list agrees only if it has no holes, and no metatable.
    #[inline(never)]
    fn restart<'call, V: Value<'call>>(
        &mut self,
        world: &World<'call, V>,
        catalogue: &Catalogue,
        list: V,
    ) -> Option<()> {
        self.source = None;
        self.keys.clear();
        // Only changes to the list in that variable move the membership on.
        let is_watched = world.variable(catalogue.list?)?.is(list);
        let table = list.as_table().filter(|table| table.metatable().is_none() && is_watched)?;
        let slots = table.slots();
        self.length = slots.iter().position(|slot| slot.is(V::NIL)).unwrap_or(slots.len());
        let has_holes = slots[self.length..].iter().any(|slot| !slot.is(V::NIL));
        if has_holes || table.has_other_indices() || self.length > LONGEST_LIST {
            return None;
        }
        self.source = Some((world.membership, list.identity()));
        Some(())
    }

    #[inline(never)]
    fn fill<'call, V: Value<'call>>(
        &mut self,
        world: &World<'call, V>,
        filter: &Filter,
        objects: &[V],
        (class, kind): (usize, V),
    ) -> Option<usize> {
        world.comparable(kind)?;
        if self.keys.len() == MAX_BUCKETS {
            self.keys.clear();
        }
        let number = self.keys.len();
        if number == self.buckets.len() {
            self.buckets.push(Bucket::default());
        }
        let Bucket { positions, checked_at, .. } = &mut self.buckets[number];
        positions.clear();
        *checked_at = None;
        match filter {
            Filter::Kind(name) => {
                let (key, mut hint, kind) = (world.key(*name), 0, kind.raw_equality_key());
                for (position, &object) in objects.iter().enumerate() {
                    let object = world.plain(object)?;
                    let own = object.get_near(key, &mut hint);
                    let value = if own.is(V::NIL) { world.field(object, key)? } else { own };
                    if value.raw_equality_key() == kind {
                        positions.push(position as u16);
                    }
                }
            }
            Filter::Flagged(names) => {
                for (position, &object) in objects.iter().enumerate() {
                    if world.flags(world.plain(object)?, names)? != 0 {
                        positions.push(position as u16);
                    }
                }
            }
        }
        self.keys.push((class, kind.raw_equality_key()));
        Some(number)
    }
}
