//! Most searches find nothing, and a first look shows that without loading any registers.

use super::geometry::Rectangle;
use super::index::Index;
use super::neighbours::{MANY, NO_SHIFT, edges, rectangle_within};
use super::values::{Table, Value, World};
use crate::objects::Catalogue;
use crate::objects::routine::{Operand, Precheck, Register};

impl Precheck {
    /// Gives the length of the list if nothing is near. `None` leaves the question open.
    #[inline(always)]
    pub(super) fn finds_nothing<'call, V: Value<'call>>(
        &self,
        world: &World<'call, V>,
        catalogue: &Catalogue,
        index: &mut Index,
    ) -> Option<usize> {
        let arg = |register| world.args.get(usize::from(register)).copied();
        let seeker = arg(self.seeker)?;
        for &method in &self.methods {
            world.holds(seeker, method)?;
        }
        let kind = match self.kind {
            Operand::Argument(register) => arg(register)?,
            Operand::Variable(variable) => {
                world.variable(variable).filter(|kind| !kind.is(V::NIL))?
            }
        };
        let objects = index.objects(world, catalogue, world.variable(catalogue.list?)?)?;
        let bucket = index.bucket(world, catalogue, (self.class, kind), objects)?;
        if bucket.positions.is_empty() && !self.always_measures {
            return Some(objects.len());
        }
        (bucket.positions.len() < MANY).then_some(())?;

        let (class, object) = (&catalogue.classes[self.class], seeker.as_table()?);
        let hitbox = object.get(world.key(class.hitbox)).as_table()?;
        let shift =
            |register: Option<Register>| register.and_then(arg).map_or(NO_SHIFT, V::to_float);
        let first = edges(world, object, hitbox, &class.spans[0], shift(self.shifts[0]))?;
        let second = edges(world, object, hitbox, &class.spans[1], shift(self.shifts[1]))?;
        let reach = Rectangle::between(first, second).closed_if(self.is_closed);
        let is_checked = bucket.checked_at == Some((world.form, world.growth));
        for &position in &bucket.positions {
            let member = *objects.get(usize::from(position))?;
            let hitbox = member.as_table()?.get(world.key(class.hitbox));
            rectangle_within(world, class, (member, hitbox), &reach, is_checked)?
                .is_none()
                .then_some(())?;
        }
        bucket.checked_at = Some((world.form, world.growth));
        Some(objects.len())
    }
}
