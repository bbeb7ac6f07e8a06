//! Joins the native object core to Lua: its entry point, and the shims that move values across.

use std::fmt::Write;

use super::chunk::Chunk;
use super::context::Context;
use super::luajit::heap::{RawTable, Table, Value};
use crate::fixed::Fixed;
use crate::objects::routine::{
    Answer, GLOBALS, MAX_ARGS, MAX_NAMES, MAX_OUTPUTS, MAX_ROUTINES, Name,
};
use crate::objects::run::{Key, Reply, Scratch, Table as _, Value as _, World};
use crate::objects::{Entry, Movement, Path, Rest, Watch};

// What the entry point returns. An object is `FIRST_OBJECT` plus its position from 0.
const DECLINED: u32 = 0;
const NOTHING: u32 = 1;
const MOVED: u32 = 2;
const BLOCKED: u32 = 3;
const NIL: u32 = 4;
const FALSE: u32 = 5;
const TRUE: u32 = 6;
const FIRST_OBJECT: u32 = 7;

/// Where the mailbox has [`World::form`], and [`World::growth`].
const FORM: usize = 12;
const GROWTH: usize = 13;

/// What the core keeps between calls. It must be dropped when Lua's state is replaced.
#[derive(Default)]
pub struct State {
    scratch: Scratch,
    keys: Option<Box<[Key; MAX_NAMES]>>,
}

#[cold]
fn keys_of(names: &[Value]) -> Box<[Key; MAX_NAMES]> {
    let key = |name: usize| names.get(name).and_then(|text| text.as_key()).unwrap_or_default();
    Box::new(std::array::from_fn(key))
}

/// Runs a routine on what is in the mailbox, whose layout `prelude/objects.lua` gives.
///
/// # Safety
/// As for [`Context::serve`], and the mailbox is a live table.
pub unsafe extern "C" fn run(
    mailbox: *const RawTable,
    routine: u32,
    outputs: &mut [f64; MAX_OUTPUTS],
) -> u32 {
    // SAFETY: passed on from the caller. Lua waits until this returns.
    unsafe {
        Context::serve(|context| serve(context, Table::at(mailbox), routine as usize, outputs))
    }
    .unwrap_or(DECLINED)
}

#[inline(always)]
fn serve(
    context: &mut Context,
    mailbox: Table,
    routine: usize,
    outputs: &mut [f64; MAX_OUTPUTS],
) -> Option<u32> {
    // A script's stores are not reported, so the core rests once there has been one.
    let [cart] = context.chunks.as_slice() else { return None };
    context.meter.is_lenient().then_some(())?;
    let (args, rest) = mailbox.slots().split_first_chunk::<MAX_ARGS>()?;
    let (variables, rest) = rest.split_first_chunk()?;
    let (&[api, chunk, membership, form, growth], names) = rest.split_first_chunk()?;
    let State { scratch, keys } = &mut context.objects;
    let world = World {
        keys: keys.get_or_insert_with(|| keys_of(names)),
        args,
        variables,
        api,
        names,
        chunk: chunk.as_chunk(),
        functions: &cart.compiled.map.functions,
        membership: membership.identity(),
        form: form.identity(),
        growth: growth.identity(),
        memory: &context.system.machine.memory,
    };
    let mut numbers = [Fixed::ZERO; MAX_OUTPUTS];
    let (reply, cycles) = cart.core.run(routine, &world, scratch, &mut numbers)?;
    context.meter.add_core_estimate(cycles);
    context.native_calls += 1;
    Some(match reply {
        Reply::Answer(Answer::Nothing) | Reply::Idle => NOTHING,
        Reply::Answer(Answer::Nil) => NIL,
        Reply::Answer(Answer::False) => FALSE,
        Reply::Answer(Answer::True) => TRUE,
        Reply::Answer(Answer::Object(position)) => FIRST_OBJECT + u32::from(position),
        Reply::Answer(Answer::Other) => DECLINED,
        Reply::Moved | Reply::Blocked => {
            *outputs = numbers.map(Fixed::to_f64);
            if matches!(reply, Reply::Moved) { MOVED } else { BLOCKED }
        }
    })
}

/// Lua code that sets the core up for one cart; none if the core is off.
pub fn shims(chunk: &Chunk) -> String {
    let core = &chunk.core;
    if !chunk.is_native {
        return String::new();
    }
    let (catalogue, watches) = (&core.catalogue, core.catalogue.watches());
    let text = |name: Name| {
        let escapes = catalogue.names[usize::from(name)].iter().map(|byte| format!("\\{byte}"));
        format!("\"{}\"", escapes.collect::<String>())
    };
    let mut code = String::from(
        "local H,open,run,out=... local type=type local box,address,object,is_set,checked,getmetatable=open({",
    );
    for (name, watch) in (0..=Name::MAX).zip(&watches) {
        let watch = match watch {
            None => "false",
            Some(Watch::Measure | Watch::Part | Watch::Form) => "'form'",
            Some(Watch::Membership) => "'membership'",
        };
        _ = write!(code, "{{{},{watch}}},", text(name));
    }
    code += &match catalogue.list {
        Some((holder, name)) => format!("}},{},{})\n", text(name), holder == GLOBALS),
        None => "})\n".into(),
    };
    for (number, entry) in core.entries.iter().enumerate() {
        let is_watched = |name: Name| watches[usize::from(name)] > Some(Watch::Measure);
        code += &shim(number, entry, &text, &is_watched);
    }
    code
}

fn shim(
    number: usize,
    Entry { args, axis, movement, .. }: &Entry,
    text: &impl Fn(Name) -> String,
    is_watched: &impl Fn(Name) -> bool,
) -> String {
    let params: String = (0..args.len()).map(|arg| format!("a{arg},")).collect();
    let head = format!("function H.native{number}({params}axis)");
    let post: String = (0..args.len()).map(|arg| format!("box[{}]=a{arg} ", arg + 1)).collect();
    let call = format!("{post}local r=run(address,{number},out)");
    let Some(Movement { outputs, gate, rest }) = movement else {
        return format!(
            "{head} {call} if r=={FALSE} then return true,false elseif r=={NIL} then return true,nil \
             elseif r=={TRUE} then return true,true elseif r=={NOTHING} then return false \
             elseif r~={DECLINED} then return true,object(r-{FIRST_OBJECT}) end end\n"
        );
    };

    let field = |path: &Path| {
        let keys = path.names.iter().map(|&name| format!("[{}]", text(name)));
        format!("a{}{}", path.arg, keys.collect::<String>())
    };
    let (mut before, mut stores) = (String::new(), String::new());
    if let Some(axis) = axis {
        _ = write!(before, "if axis~={} then return end ", text(*axis));
    }
    if let Some(Path { arg, names }) = gate {
        _ = write!(before, "if not is_set(a{arg},{}) then return end ", text(names[0]));
    }
    let (mut skip, mut note) = (String::new(), String::new());
    if let Some(Rest { object, zeros }) = rest {
        // Each branch that goes both ways doubles the traces, so many zeros are tested at once.
        let are_zero = |values: &[String]| {
            let squares: String = values.iter().map(|value| format!("+{value}*{value}")).collect();
            format!("0{squares}==0")
        };
        let others = (0..args.len()).filter(|arg| arg != object).map(|arg| format!("a{arg}"));
        let others: Vec<_> = others.collect();
        let are_numbers: String =
            others.iter().map(|arg| format!("type({arg})=='number' and ")).collect();
        let fields: Vec<_> = zeros.iter().map(|&zero| field(&outputs[zero])).collect();
        let (object, stamp) =
            (format!("a{object}"), format!("box[{FORM}]*{MAX_ROUTINES}+{number}"));
        let is_current = are_zero(&[&fields[..], &[format!("(box[{GROWTH}]-growth)")]].concat());
        // Only an object that has been checked can be indexed without risk.
        skip = format!(
            "local is_still={are_numbers}{} \
             if is_still and checked[{object}]=={stamp} and {is_current} then return false end",
            are_zero(&others)
        );
        note = format!(
            "if is_still and not getmetatable({object}) and {} then \
             checked[{object}],growth={stamp},box[{GROWTH}] end",
            are_zero(&fields)
        );
    }
    for (index, path) in outputs.iter().enumerate() {
        _ = write!(stores, "{}=out[{index}] ", field(path));
        if path.names.last().copied().is_some_and(is_watched) {
            stores += "H.stored_anything() ";
        }
    }
    format!(
        "do local growth=0 {head} {before}{skip} {call} \
         if r=={NOTHING} then {note} return false elseif r=={DECLINED} then return end \
         {stores}if r=={MOVED} then return false end end end\n"
    )
}
