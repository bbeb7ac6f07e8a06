//! Collects the objects that a call could touch, once, with their rectangles.

use super::Call;
use super::geometry::{Edges, Rectangle};
use super::stepping::Written;
use super::values::{Table, Value, World};
use crate::fixed::Fixed;
use crate::objects::routine::{Class, Span};

/// From this many objects on, a first pass pays.
pub const MANY: usize = 8;

/// Adding this zero, unlike the other, compiles to nothing.
pub const NO_SHIFT: f64 = -0.0;

pub struct Neighbour {
    pub group: usize,
    pub position: u16,
    pub identity: u64,
    pub flags: u32,
    pub rectangle: Rectangle,
}

impl<'call, V: Value<'call>, const N: usize> Call<'_, 'call, V, N> {
    /// Finds the members of each group that the probes may meet within this distance.
    /// With no distance it finds none, and only makes sure that searching would not fail.
    #[inline(always)]
    pub(super) fn collect(&mut self, distance: Option<i64>) -> Option<()> {
        let (world, written) = (self.world, self.written);
        self.neighbours.clear();
        let Some(first) = self.routine.groups.first() else { return Some(()) };
        let list = self.registers.get(first.list);
        let objects = self.index.objects(world, self.catalogue, list)?;
        for (number, group) in self.routine.groups.iter().enumerate() {
            let kind = group.kind.map_or(V::NIL, |kind| self.registers.get(kind));
            self.registers.get(group.list).is(list).then_some(())?;
            let bucket = self.index.bucket(world, self.catalogue, (group.class, kind), objects)?;
            self.work += objects.len();
            // If all are known to be well formed, one that is far away needs no closer look.
            let is_checked = bucket.checked_at == Some((world.form, world.growth));
            if bucket.positions.is_empty() || (is_checked && distance.is_none()) {
                continue;
            }
            let mut reach = Rectangle::NOWHERE;
            if let Some(distance) = distance {
                for probe in &group.probes {
                    reach.include(self.registers.numbers.rectangle(probe).swept(distance));
                }
            }
            let class = &self.catalogue.classes[group.class];
            let mut positions = bucket.positions.as_slice();
            if is_checked && bucket.positions.len() >= MANY {
                let axis = &mut bucket.sifting_axis;
                sift(world, class, (&reach, *axis), written, positions, objects, self.shortlist)?;
                // The other axis may rule out more.
                *axis ^= usize::from(self.shortlist.len() * MANY > positions.len());
                positions = self.shortlist;
            }
            for &position in positions {
                let value = *objects.get(usize::from(position))?;
                let object = value.as_table()?;
                let hitbox = object.get(world.key(class.hitbox));
                // Its rectangle would change as the mover's fields do.
                if written.includes(hitbox.identity()) || written.is_part(value.identity()) {
                    return None;
                }
                if let Some(rectangle) =
                    rectangle_within(world, class, (value, hitbox), &reach, is_checked)?
                {
                    let (identity, flags) = (value.identity(), world.flags(object, &class.flags)?);
                    self.neighbours.push(Neighbour {
                        group: number,
                        position,
                        identity,
                        flags,
                        rectangle,
                    });
                }
            }
            bucket.checked_at = Some((world.form, world.growth));
        }
        Some(())
    }
}

/// Keeps those of many well-formed objects that are within reach along one axis, or that share a
/// table with the mover. This loop is most of the cost of a crowd, so it does no more than that.
#[inline(never)]
fn sift<'call, V: Value<'call>>(
    world: &World<'call, V>,
    class: &Class,
    (reach, axis): (&Rectangle, usize),
    written: Written,
    positions: &[u16],
    objects: &[V],
    shortlist: &mut Vec<u16>,
) -> Option<()> {
    let (span, reach) = (class.spans[axis], *reach);
    let (hitbox_key, position_key) = (world.key(class.hitbox), world.key(span.position));
    let (offset_key, size_key) = (world.key(span.offset), world.key(span.size));
    shortlist.clear();
    for &position in positions {
        let value = *objects.get(usize::from(position))?;
        let object = value.as_table()?;
        let hitbox_value = object.get(hitbox_key);
        let hitbox = hitbox_value.as_table()?;
        let near = object.get(position_key).to_fixed() + hitbox.get(offset_key).to_fixed();
        let far = near + hitbox.get(size_key).to_fixed() + span.far_shift;
        if written.includes(hitbox_value.identity())
            || written.is_part(value.identity())
            || reach.overlaps_along(axis, (near.0.into(), far.0.into()))
        {
            shortlist.push(position);
        }
    }
    Some(())
}

/// An object's rectangle, if it overlaps `reach`. One that is not yet checked is read in full.
#[inline(always)]
pub fn rectangle_within<'call, V: Value<'call>>(
    world: &World<'call, V>,
    class: &Class,
    (value, hitbox): (V, V),
    reach: &Rectangle,
    is_checked: bool,
) -> Option<Option<Rectangle>> {
    if !is_checked {
        class.methods.iter().try_for_each(|&method| world.holds(value, method))?;
    }
    let (object, hitbox) = (value.as_table()?, hitbox.as_table()?);
    let first = edges(world, object, hitbox, &class.spans[0], NO_SHIFT)?;
    if is_checked && !reach.overlaps_along(0, first) {
        return Some(None);
    }
    let second = edges(world, object, hitbox, &class.spans[1], NO_SHIFT)?;
    Some(Some(Rectangle::between(first, second)).filter(|rectangle| reach.overlaps(rectangle)))
}

#[inline(always)]
pub fn edges<'call, V: Value<'call>>(
    world: &World<'call, V>,
    object: V::Table,
    hitbox: V::Table,
    span: &Span,
    shift: f64,
) -> Option<Edges> {
    let near = object.get(world.key(span.position)).to_float()
        + hitbox.get(world.key(span.offset)).to_float()
        + shift;
    let far =
        Some(near + hitbox.get(world.key(span.size)).to_float()).filter(|far| !far.is_nan())?;
    let (near, far) = (Fixed::from_f64(near), Fixed::from_f64(far) + span.far_shift);
    Some((near.0.into(), far.0.into()))
}
