//! The prelude's functions in Rust that take and give any plain values.

use super::api::{BUILTINS, Binding, Value};
use super::context::Context;

pub type Service = fn(&mut Context, &[Value]) -> Vec<Value>;

/// Calls the API function at a position. None has three results, so a third one is a mark:
/// true if the cart has to hand control back, or an error's message.
pub fn general(context: &mut Context, args: &[Value]) -> Vec<Value> {
    let [Value::Number(position), args @ ..] = args else { return Vec::new() };
    let Binding::General(run) = BUILTINS[position.int() as usize].binding else {
        return Vec::new();
    };
    let copied = args.iter().map(|arg| if let Value::Text(text) = arg { text.len() } else { 0 });
    context.system.machine.spend(copied.sum::<usize>() as u32 / 8);
    let marked = |mark| vec![Value::Nil, Value::Nil, mark];
    match run(&mut context.system, args) {
        Ok(_) if context.system.session.request.is_some() => marked(Value::Boolean(true)),
        Ok(results) => results,
        Err(message) => marked(Value::Text(crate::p8scii::from_unicode(&message))),
    }
}

// The rest are about the frames that were captured last.

pub fn error_value(context: &mut Context, args: &[Value]) -> Vec<Value> {
    let message = args.first().map_or_default(Value::to_text);
    vec![Value::Text(context.traceback().error_value(&message))]
}

pub fn trace(context: &mut Context, _: &[Value]) -> Vec<Value> {
    vec![Value::Text(context.traceback().text())]
}

pub fn overflow(context: &mut Context, _: &[Value]) -> Vec<Value> {
    if let Some(&frame) = context.frames.first()
        && context.overflowed.insert(frame)
    {
        context.overflows.extend(context.traceback().frames().into_iter().next());
    }
    Vec::new()
}
