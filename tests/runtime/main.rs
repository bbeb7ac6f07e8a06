//! Seeded property tests of the language and the runtime, through `Console`.

mod api;
mod keyframes;
mod lengths;
mod limits;
mod numbers;
#[path = "../support/printer.rs"]
mod printer;
mod programs;
mod recipes;
mod source_map;

use cairn8::console::{Activation, Instrument, Optimisations};
use cairn8::{Cart, CartError, Console, Input, Options, Status};
use printer::Printer;

#[derive(Debug, PartialEq)]
struct Outcome {
    printed: Vec<String>,
    ending: Result<Status, CartError>,
    /// Of each frame: the cycles, the hash of RAM, and where the cart was left.
    frames: Vec<(u64, u64, Vec<Activation>)>,
}

fn run(code: &str, frames: u32, options: Options) -> Outcome {
    let printer = Printer::default();
    let mut console = Console::new(Cart::from_code(code), Box::new(printer.clone()), options)
        .unwrap_or_else(|error| panic!("{error}"));
    let (mut ending, mut counts) = (Ok(Status::Running), Vec::new());
    for _ in 0..frames {
        if ending == Ok(Status::Running) {
            ending = console.step(&Input::default());
            counts.push((console.cycles(), console.checksum(), console.call_stack()));
        }
    }
    Outcome { printed: printer.take(), ending, frames: counts }
}

/// Every way of running a cart that must not change what it does.
fn ways() -> [Options; 4] {
    let plain = Options { sound: false, ..Options::default() };
    [
        plain.clone(),
        Options { jit: false, ..plain.clone() },
        Options { inspect: true, count_cycles: true, ..plain.clone() },
        Options { warn_overflow: true, ..plain },
    ]
}

/// Those, and then the instruments, no optimisations, and each of them off by itself.
fn all_ways() -> Vec<Options> {
    let (plain, all) = (Options { sound: false, ..Options::default() }, Optimisations::default());
    let instruments = [Instrument::Coverage, Instrument::Profile]
        .map(|instrument| Options { instrument, ..plain.clone() });
    let unoptimised = [
        Optimisations::NONE,
        Optimisations { flow: false, ..all },
        Optimisations { arithmetic: false, ..all },
        Optimisations { direct_calls: false, ..all },
        Optimisations { loops: false, ..all },
        Optimisations { closures: false, ..all },
        Optimisations { reserved_fields: false, ..all },
    ]
    .map(|optimisations| Options { optimisations, ..plain.clone() });
    ways().into_iter().chain(instruments).chain(unoptimised).collect()
}

/// Gives what the code prints, which must be the same in every way, as its cycles must.
fn printed_in_every_way(code: &str, frames: u32) -> Vec<String> {
    let mut outcomes =
        all_ways().into_iter().map(|options| (run(code, frames, options.clone()), options));
    let (first, _) = outcomes.next().unwrap();
    for (other, options) in outcomes {
        assert_eq!(first, other, "{options:?}\n{code}");
    }
    assert!(first.ending.is_ok(), "{:?}\n{code}", first.ending);
    first.printed
}
