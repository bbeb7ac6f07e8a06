//! The tile scan: two loops over the tiles under a rectangle of pixels.

use super::{Assembler, each};
use crate::fixed::Fixed;
use crate::objects::normal::terms::{Node, Term};
use crate::objects::normal::{Outcome, refuse};
use crate::objects::routine::{Sum, TileEdge, TileRange, TileScan, Wanted};
use crate::syntax::tree::Arithmetic;

const TILE_SIZE: Fixed = Fixed::from_int(8);

impl Assembler<'_> {
    pub(super) fn tile_scan(&mut self, term: Term) -> Outcome<TileScan> {
        let terms = self.terms;
        if let Node::Any { counter: outer, bounds: outer_bounds, condition } = terms[term]
            && let Node::Any { counter: inner, bounds: inner_bounds, condition } = terms[condition]
            && let Some((tile, wanted)) = self.wanted(condition)?
            && let Node::Tile(x, y) = terms[tile]
        {
            let mut loops = [(outer, outer_bounds), (inner, inner_bounds)];
            if !terms.as_sum(x).parts.contains(&(outer, 1)) {
                loops.reverse();
            }
            let ranges = each([(x, loops[0]), (y, loops[1])], |(cell, (counter, bounds))| {
                let [first, last] = each(bounds, |bound| self.tile_edge(bound))?;
                Ok(TileRange { first, last, origin: self.origin(cell, counter)? })
            })?;
            return Ok(TileScan { ranges, wanted });
        }
        refuse("has a loop that is no scan for one tile flag, or for certain tiles")
    }

    /// The tile that a condition looks at, and what it wants of it.
    fn wanted(&mut self, condition: Term) -> Outcome<Option<(Term, Wanted)>> {
        if let Node::HasFlag(tile, flag) = self.terms[condition] {
            return Ok(Some((tile, Wanted::Flag(self.sum(flag)?))));
        }
        let mut tests = Vec::new();
        let is_selective = self.needs_some_tile(condition, &mut tests)?;
        let listed = std::array::from_fn(|number| {
            tests.iter().any(|&(_, wanted)| wanted == Fixed::from_int(number as i32)).into()
        });
        let tile = tests.first().map(|&(tile, _)| tile);
        let tile = tile.filter(|&tile| is_selective && tests.iter().all(|test| test.0 == tile));
        self.has_listed_tiles |= tile.is_some();
        Ok(tile.map(|tile| (tile, Wanted::Listed(Box::new(listed)))))
    }

    /// Whether the condition is false unless one of `tests`, which it adds to, finds its number.
    fn needs_some_tile(
        &mut self,
        condition: Term,
        tests: &mut Vec<(Term, Fixed)>,
    ) -> Outcome<bool> {
        self.spend()?;
        let terms = self.terms;
        Ok(match terms[condition] {
            Node::Equal(left, right) => {
                let test = [(left, right), (right, left)].into_iter().find_map(|(tile, number)| {
                    matches!(terms[tile], Node::Tile(..))
                        .then_some(tile)
                        .zip(terms.as_constant(number))
                });
                tests.extend(test);
                test.is_some()
            }
            Node::If([test, yes, no]) => {
                (self.needs_some_tile(test, tests)? || self.needs_some_tile(yes, tests)?)
                    && (no == test || self.needs_some_tile(no, tests)?)
            }
            _ => terms.truth(condition) == Some(false),
        })
    }

    /// What is added to a loop's counter to give a cell of the map.
    fn origin(&mut self, cell: Term, counter: Term) -> Outcome<Sum> {
        let mut sum = self.terms.as_sum(cell);
        let Some(at) = sum.parts.iter().position(|&part| part == (counter, 1)) else {
            return refuse("wraps or scales the map's coordinates");
        };
        sum.parts.remove(at);
        self.sum_of(sum)
    }

    fn tile_edge(&mut self, bound: Term) -> Outcome<TileEdge> {
        if let Some((pixel, is_floored)) = self.as_tile_of_pixel(bound) {
            let limits =
                [Fixed::MIN, Fixed::MAX].map(|constant| Sum { constant, ..Sum::default() });
            return Ok(TileEdge { pixel: self.sum(pixel)?, is_floored, limits });
        }
        if let Node::Median([a, b, c]) = self.terms[bound] {
            for (tile, limits) in [(c, [a, b]), (b, [a, c]), (a, [b, c])] {
                if let Some((pixel, is_floored)) = self.as_tile_of_pixel(tile) {
                    let limits = each(limits, |limit| self.sum(limit))?;
                    return Ok(TileEdge { pixel: self.sum(pixel)?, is_floored, limits });
                }
            }
        }
        refuse("scans tiles that are not those under a rectangle of pixels")
    }

    fn as_tile_of_pixel(&self, term: Term) -> Option<(Term, bool)> {
        let (quotient, is_floored) = match self.terms[term] {
            Node::Floor(quotient) => (quotient, true),
            _ => (term, false),
        };
        let Node::Arithmetic(Arithmetic::Divide, pixel, size) = self.terms[quotient] else {
            return None;
        };
        (self.terms.as_constant(size) == Some(TILE_SIZE)).then_some((pixel, is_floored))
    }
}
