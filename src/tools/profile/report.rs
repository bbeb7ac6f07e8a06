//! A profile as tables.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Write};
use std::path::Path;

use super::{Frame, Profile};
use crate::cart::Location;
use crate::console::{Cost, StackFrame};

const EXCERPT_WIDTH: usize = 60;
const START_UP_ROWS: usize = 5;

/// Without the file's folder.
fn place(Location { file, line }: &Location) -> String {
    format!("{}:{line}", Path::new(file).file_name().unwrap_or_default().display())
}

/// With its place, since many functions share a name or have none.
pub fn title(StackFrame { function, location }: &StackFrame) -> String {
    format!("{function} ({})", place(location))
}

/// The sums for each key, the largest first.
fn ranked<K: Ord>(costs: impl Iterator<Item = (K, u64)>) -> Vec<(K, u64)> {
    let mut sums = BTreeMap::new();
    costs.for_each(|(key, cycles)| *sums.entry(key).or_default() += cycles);
    let mut sums: Vec<_> = sums.into_iter().collect();
    sums.sort_by_key(|(_, cycles)| Reverse(*cycles));
    sums
}

/// What each function spends on its own lines.
fn by_function(costs: &[Cost]) -> Vec<(&StackFrame, u64)> {
    ranked(costs.iter().filter_map(|cost| Some((&**cost.functions.last()?, cost.cycles))))
}

impl Profile<'_> {
    /// The tables of functions and of lines have at most so many rows.
    pub fn report(&self, rows: usize) -> Result<String, fmt::Error> {
        let mut out = String::new();
        self.summary(&mut out)?;
        self.functions(&mut out, rows)?;
        self.lines(&mut out, rows)?;
        self.worst_frames(&mut out)?;
        self.start_up(&mut out, rows.min(START_UP_ROWS))?;
        Ok(out)
    }

    fn percent(&self, cycles: u64) -> f64 {
        100.0 * cycles as f64 / self.budget as f64
    }

    fn mean(&self, cycles: u64) -> f64 {
        self.percent(cycles) / self.frames.max(1) as f64
    }

    fn summary(&self, out: &mut String) -> fmt::Result {
        let Self { frames, frames_over_budget, peak_kib, .. } = self;
        let (name, worst) =
            (&self.subject.cart.name, self.worst.first().map_or(0, |frame| frame.cycles));
        writeln!(out, "{name}: {frames} frames. 100% is the CPU time that PICO-8 has for one.")?;
        let (mean, worst) = (self.mean(self.cycles), self.percent(worst));
        writeln!(out, "mean {mean:.1}%, worst {worst:.1}%, {frames_over_budget} frames over 100%")?;
        writeln!(
            out,
            "start-up {:.0}%, Lua memory up to {peak_kib} KiB",
            self.percent(self.start_up)
        )?;
        let elsewhere =
            self.mean(self.cycles.saturating_sub(self.costs.iter().map(|cost| cost.cycles).sum()));
        if elsewhere >= 0.1 {
            writeln!(
                out,
                "{elsewhere:.1}% is in other carts that it loads, and not in the tables"
            )?;
        }
        Ok(())
    }

    fn functions(&self, out: &mut String, rows: usize) -> fmt::Result {
        // A function that calls itself counts once.
        let with_callees = self.costs.iter().flat_map(|Cost { functions, cycles, .. }| {
            BTreeSet::from_iter(&**functions).into_iter().map(|function| (&**function, *cycles))
        });
        let totals = BTreeMap::from_iter(ranked(with_callees));
        writeln!(out, "\n    own  with calls  function")?;
        for (function, own) in by_function(&self.costs).into_iter().take(rows) {
            let (own, total) = (self.mean(own), self.mean(totals[function]));
            writeln!(out, "{own:6.1}% {total:10.1}%  {}", title(function))?;
        }
        if self.costs.iter().any(|cost| cost.is_abridged) {
            writeln!(
                out,
                "There are too many chains of calls to follow: \"with calls\" may be low."
            )?;
        }
        Ok(())
    }

    fn lines(&self, out: &mut String, rows: usize) -> fmt::Result {
        let mut lines = ranked(self.costs.iter().map(|cost| (&cost.line, cost.cycles)));
        lines.truncate(rows);
        let width = lines.iter().map(|(line, _)| place(line).chars().count()).max().unwrap_or(0);
        writeln!(out, "\n    own  line")?;
        for (line, cycles) in lines {
            let code = self.subject.cart.line_at(line).unwrap_or_default();
            writeln!(
                out,
                "{:6.1}%  {:width$}  {code:.EXCERPT_WIDTH$}",
                self.mean(cycles),
                place(line)
            )?;
        }
        Ok(())
    }

    fn start_up(&self, out: &mut String, rows: usize) -> fmt::Result {
        writeln!(out, "\n    own  function, in the top-level code and _init")?;
        for (function, own) in by_function(&self.start_up_costs).into_iter().take(rows) {
            writeln!(out, "{:6.1}%  {}", self.percent(own), title(function))?;
        }
        Ok(())
    }

    fn worst_frames(&self, out: &mut String) -> fmt::Result {
        writeln!(out, "\n    cpu   frame  most of it in")?;
        for Frame { number, cycles, costs } in &self.worst {
            let costliest = by_function(costs).into_iter().take(2);
            let costliest = costliest
                .map(|(call, cycles)| format!("{} {:.1}%", title(call), self.percent(cycles)));
            let costliest = costliest.collect::<Vec<_>>().join(", ");
            writeln!(out, "{:6.1}% {number:7}  {costliest}", self.percent(*cycles))?;
        }
        Ok(())
    }
}
