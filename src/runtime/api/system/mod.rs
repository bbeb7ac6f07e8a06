//! Running, stopping, saving, and talking to the host.

mod carts;
mod extcmd;
pub mod stat;

use super::language::prelude;
use super::{Args, Binding, Builtin, NO_RESULTS, Returns, Value};
use crate::fixed::Fixed;
use crate::host::Command;
use crate::p8scii;
use crate::runtime::system::{CARTDATA, Request, System};

type Outcome = Result<Vec<Value>, String>;

const NOTHING: Outcome = Ok(Vec::new());

/// The cost of a call that opens a file: an estimate, which keeps a loop of them from holding a frame.
const FILE_CYCLES: u32 = 50_000;

const fn general(signature: &'static str, run: fn(&mut System, &[Value]) -> Outcome) -> Builtin {
    Builtin { signature, binding: Binding::General(run) }
}

/// Carts can name and call these, but they have nothing to do here. The docs list them.
pub(super) const fn no_op(signature: &'static str) -> Builtin {
    general(signature, |_, _| NOTHING)
}

const TIME: Binding = Binding::Query {
    params: "",
    returns: Returns::Numbers(1),
    cycles: 0,
    run: |system, _| Fixed(((u64::from(system.session.ticks) << 16) / 60) as i32),
};

pub const BUILTINS: &[Builtin] = &[
    Builtin { signature: "time()", binding: TIME },
    Builtin { signature: "t()", binding: TIME },
    prelude("stat(x, [scancode])", Returns::Anything),
    general("printh(str, [filename], [overwrite], [save_to_desktop])", printh),
    general("extcmd(cmd_str, [p1], [p2])", extcmd::extcmd),
    general("serial(channel, address, length)", serial),
    general("stop([message])", stop),
    general("shutdown()", shutdown),
    general("exit()", shutdown),
    general("reboot()", |system, _| stop(system, &[])),
    general("run([param_str])", carts::run),
    general("load(filename, [breadcrumb], [param_str])", carts::load),
    general("reload([dest_addr], [source_addr], [len], [filename])", carts::reload),
    general("cstore([dest_addr], [source_addr], [len], [filename])", carts::cstore),
    general("ls([directory])", carts::ls),
    general("dir([directory])", carts::ls),
    general("cartdata(id)", cartdata),
    Builtin {
        signature: "dget(index)",
        binding: Binding::Query {
            params: "n",
            returns: Returns::Numbers(1),
            cycles: 0,
            run: |system, args| {
                cartdata_address(args).map_or(Fixed::ZERO, |at| system.machine.memory.peek4(at))
            },
        },
    },
    Builtin {
        signature: "dset(index, value)",
        binding: Binding::Action {
            params: "nn",
            returns: Returns::Nothing,
            run: |system, args| {
                if let Some(address) = cartdata_address(args) {
                    system.machine.memory.poke4(address, args.number(1));
                }
                NO_RESULTS
            },
        },
    },
    general("_set_fps(rate)", |system, args| {
        system.session.frame_rate = if int(args, 0).unwrap_or(0) >= 60 { 60 } else { 30 };
        NOTHING
    }),
    no_op("holdframe()"),
    no_op("_update_buttons()"),
    no_op("_map_display(display)"),
    no_op("help([topic])"),
    no_op("info()"),
    no_op("cd([directory])"),
    no_op("mkdir(directory)"),
    no_op("folder()"),
    no_op("save([filename])"),
    no_op("import(filename)"),
    no_op("export(filename)"),
    no_op("keyconfig()"),
    no_op("splore()"),
    no_op("install_demos()"),
    no_op("install_games()"),
];

/// `None` if omitted; nil and other things that are no number count as 0.
fn int(args: &[Value], index: usize) -> Option<i32> {
    args.get(index).map(|value| value.number().map_or(0, Fixed::int))
}

/// A string, or a number as one.
fn text(args: &[Value], index: usize) -> Option<Vec<u8>> {
    args.get(index)
        .filter(|value| matches!(value, Value::Text(_) | Value::Number(_)))
        .map(Value::to_text)
}

fn file_name(args: &[Value], index: usize) -> Option<String> {
    text(args, index).filter(|name| !name.is_empty()).map(|name| p8scii::to_file_name(&name))
}

fn number(whole: i32) -> Value {
    Value::Number(Fixed::from_int(whole))
}

fn printh(system: &mut System, args: &[Value]) -> Outcome {
    let Some(mut line) = args.first().map(Value::to_text) else { return NOTHING };
    // PICO-8 ends the line at a NUL, as heogun/pico-c recorded.
    line.truncate(line.iter().position(|&code| code == 0).unwrap_or(line.len()));
    system.machine.spend(100 + line.len() as u32);
    match file_name(args, 1).as_deref() {
        None => system.host.printh(&line),
        Some("@clip") => {
            system.host.command(Command::Copy(p8scii::to_unicode(&line)));
            system.machine.controls.clipboard = line;
        }
        Some(file) => {
            system.machine.spend(FILE_CYCLES / 25);
            system.host.write_log(file, &line, args.get(2).is_some_and(Value::is_truthy));
        }
    }
    NOTHING
}

/// Gives the number of bytes sent. Channels with nothing attached take none and give none.
fn serial(system: &mut System, args: &[Value]) -> Outcome {
    let [channel, address, length] = [0, 1, 2].map(|index| int(args, index).unwrap_or(0));
    let bytes = system.machine.memory.read(address as u16, length.max(0) as usize);
    system.machine.spend(bytes.len() as u32);
    match channel {
        0x805 => system.host.write_output(&bytes),
        0x808 => system.machine.sound.queue_pcm(&bytes),
        _ => return Ok(vec![number(0)]),
    }
    Ok(vec![number(bytes.len() as i32)])
}

fn stop(system: &mut System, args: &[Value]) -> Outcome {
    if let Some(message) = args.first().filter(|message| **message != Value::Nil) {
        let place: Vec<Fixed> =
            args[1..].iter().map(|arg| arg.number().unwrap_or_default()).collect();
        let text = message.to_text();
        system.machine.print(&text, &place);
        system.host.command(Command::Stopped(p8scii::to_terminal(&text)));
    }
    system.session.request = Some(Request::Stop);
    NOTHING
}

fn shutdown(system: &mut System, _: &[Value]) -> Outcome {
    system.host.command(Command::Shutdown);
    stop(system, &[])
}

fn cartdata(system: &mut System, args: &[Value]) -> Outcome {
    let Some(id) = file_name(args, 0) else { return Ok(vec![Value::Boolean(false)]) };
    if !crate::cart::is_valid_id(&id) {
        return Err("cartdata: an id is up to 64 of a-z, 0-9, _ and -".into());
    }
    system.machine.spend(FILE_CYCLES);
    Ok(vec![Value::Boolean(system.open_cartdata(id.to_ascii_lowercase())?)])
}

fn cartdata_address(args: &Args) -> Option<u16> {
    let index = usize::try_from(args.int(0)).ok()?;
    CARTDATA.step_by(4).nth(index).map(|address| address as u16)
}
