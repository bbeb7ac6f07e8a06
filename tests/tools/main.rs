//! The command line and the files that it reads and writes, tried as a user would.

#[cfg(feature = "download")]
mod bbs;
mod check;
mod convert;
mod cstore;
mod folder;
mod fuzz;
mod guide;
mod headless;
mod objects;
mod outputs;
#[path = "../support/printer.rs"]
mod printer;
mod profile;
mod sandbox;
mod saves;
#[path = "../support/folder.rs"]
mod support;
mod test;
