//! Games of several carts, and a cart's own ROM.

use std::ops::Range;
use std::sync::Arc;

use super::{FILE_CYCLES, NOTHING, Outcome, file_name, int, number, text};
use crate::cart::{self, Cart, ROM_SIZE};
use crate::p8scii;
use crate::runtime::api::Value;
use crate::runtime::system::System;

/// With no argument, the parameter stays as it is.
pub fn run(system: &mut System, args: &[Value]) -> Outcome {
    if let Some(parameter) = text(args, 0) {
        system.session.parameter = parameter;
    }
    system.session.run();
    NOTHING
}

/// If there is no such cart, the running one goes on.
pub fn load(system: &mut System, args: &[Value]) -> Outcome {
    let Some(file) = file_name(args, 0) else { return NOTHING };
    if file.strip_prefix('#').is_some_and(|id| !cart::is_valid_id(id)) {
        return Err("load: a bbs id is up to 64 of a-z, 0-9, _ and -".into());
    }
    system.machine.spend(FILE_CYCLES);
    let Some(cart) = system.host.load_cart(&file) else {
        return Ok(vec![Value::Boolean(false), Value::Text(b"could not load".to_vec())]);
    };
    system.session.parameter = text(args, 2).unwrap_or_default();
    system.session.load(cart, file, text(args, 1).filter(|label| !label.is_empty()));
    Ok(vec![Value::Boolean(true)])
}

/// Gives the number of bytes read.
pub fn reload(system: &mut System, args: &[Value]) -> Outcome {
    let (address, range) = transfer(args, 0, 1);
    let other = match file_name(args, 3) {
        Some(file) => {
            system.machine.spend(FILE_CYCLES);
            let Some(rom) = system.host.read_rom(&file) else { return Ok(vec![number(0)]) };
            Some(rom)
        }
        None => None,
    };
    let rom = other.as_ref().unwrap_or(&system.session.cart.rom);
    system.machine.memory.write(address, &rom[range.clone()]);
    system.machine.spend(range.len() as u32 / 2);
    Ok(vec![number(range.len() as i32)])
}

/// Gives the number of bytes written.
pub fn cstore(system: &mut System, args: &[Value]) -> Outcome {
    let (address, range) = transfer(args, 1, 0);
    let data = system.machine.memory.read(address, range.len());
    system.machine.spend(4 * FILE_CYCLES);
    let System { session, host, .. } = system;
    if let Some(file) = file_name(args, 3) {
        let mut rom = host.read_rom(&file).unwrap_or_else(|| Cart::blank(&file).rom);
        rom[range.clone()].copy_from_slice(&data);
        host.write_rom(Some(&file), &rom, range);
    } else {
        let rom = &mut Arc::make_mut(&mut session.cart).rom;
        rom[range.clone()].copy_from_slice(&data);
        host.write_rom(session.file.as_deref(), rom, range);
    }
    Ok(vec![number(data.len() as i32)])
}

/// The address in RAM and the range of ROM that a call names, cut off where the protected code begins.
fn transfer(args: &[Value], ram_index: usize, rom_index: usize) -> (u16, Range<usize>) {
    let address = |index| int(args, index).unwrap_or(0) as u16;
    let length = int(args, 2).map_or(ROM_SIZE, |length| usize::from(length as u16));
    let start = usize::from(address(rom_index));
    (address(ram_index), start.min(ROM_SIZE)..(start + length).min(ROM_SIZE))
}

pub fn ls(system: &mut System, args: &[Value]) -> Outcome {
    system.machine.spend(FILE_CYCLES);
    let names = system.host.list_carts(&file_name(args, 0).unwrap_or_default());
    let spell = |name: &String| Value::Text(p8scii::from_unicode(name));
    Ok(vec![names.map_or(Value::Nil, |names| Value::List(names.iter().map(spell).collect()))])
}
