#![no_main]

use cairn8::console::Instrument;
use cairn8::{Cart, Console, Options, internals};

// The first byte picks the way of compiling. The code is compiled, and not run.
libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&flags, code)) = data.split_first() else { return };
    let _ = internals::token_count(code);
    let Ok(program) = internals::parse(code) else { return };
    internals::lint::unset_globals(&program, &[]);
    let options = Options {
        inspect: flags & 1 != 0,
        count_cycles: flags & 2 != 0,
        warn_overflow: flags & 4 != 0,
        instrument: [Instrument::None, Instrument::Coverage, Instrument::Profile]
            [flags as usize / 86],
        ..Options::default()
    };
    let mut cart = Cart::blank("cart");
    cart.code = code.to_vec();
    // Of what parses, LuaJIT may refuse only a misplaced jump, or code past its limits.
    if let Err(error) = Console::new(cart, Box::new(()), options) {
        let causes = ["goto", "label", "break", "syntax levels", "too complex", "local variables"];
        assert!(causes.iter().any(|cause| error.message.contains(cause)), "{error}");
    }
});
