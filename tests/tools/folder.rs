//! Running the program in a scratch folder.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use quick_xml::escape::unescape;
use quick_xml::events::Event;

pub use crate::support::Folder;

/// How a run of the program ended.
#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)).unwrap()
}

impl Folder {
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in a folder, in order.
    pub fn list(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).into_iter().flatten();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Arguments are split at spaces; `~` stands for a space within one.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cairn8"));
        command.args(arguments.split(' ').map(|argument| argument.replace('~', " ")));
        command.current_dir(self.path("")).stdin(Stdio::null());
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    /// Checks the exit status, and that the output has each of these texts.
    #[track_caller]
    pub fn expect(self, status: i32, texts: &[&str]) -> Self {
        let output = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.status, Some(status), "{output}");
        for text in texts {
            assert!(output.contains(text), "no {text:?} in:\n{output}");
        }
        self
    }

    #[track_caller]
    pub fn expect_plain_text(&self) {
        let output = format!("{}{}", self.stdout, self.stderr);
        let is_plain = |character: char| !character.is_control() || "\t\n".contains(character);
        assert!(!output.is_empty() && output.chars().all(is_plain), "{output:?}");
    }
}

/// All the text and attribute values of a well-formed XML document, unescaped.
pub fn xml_texts(document: &str) -> String {
    assert!(!document.contains(|character: char| character < ' ' && !"\t\n".contains(character)));
    let (mut reader, mut texts) = (quick_xml::Reader::from_str(document), String::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Eof => return unescape(&texts).unwrap().into_owned(),
            Event::Text(text) => texts.push_str(&text),
            Event::GeneralRef(name) => texts.extend(["&", &name, ";"]),
            Event::Start(tag) | Event::Empty(tag) => {
                tag.attributes().for_each(|attribute| texts.push_str(&attribute.unwrap().value));
            }
            _ => {}
        }
    }
}
