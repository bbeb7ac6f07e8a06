//! Results as JUnit XML, which CI services show.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::Outcome;
use crate::p8scii::printable;

type Xml = Writer<Vec<u8>>;

/// The outcomes of one file are next to each other.
pub fn report(outcomes: &[Outcome]) -> io::Result<Vec<u8>> {
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    group(&mut xml, "testsuites", "cairn8", outcomes, |xml| {
        outcomes.chunk_by(|a, b| a.file == b.file).try_for_each(|suite| {
            group(xml, "testsuite", &suite[0].file, suite, |xml| {
                suite.iter().try_for_each(|outcome| case(xml, outcome))
            })
        })
    })?;
    Ok(xml.into_inner())
}

fn group(
    xml: &mut Xml,
    element: &str,
    name: &str,
    outcomes: &[Outcome],
    content: impl FnOnce(&mut Xml) -> io::Result<()>,
) -> io::Result<()> {
    let failures = outcomes.iter().filter(|outcome| outcome.failure.is_some()).count();
    let seconds: f64 = outcomes.iter().map(|outcome| outcome.time.as_secs_f64()).sum();
    xml.create_element(element)
        .with_attribute(("name", &*printable(name)))
        .with_attribute(("tests", &*outcomes.len().to_string()))
        .with_attribute(("failures", &*failures.to_string()))
        .with_attribute(("time", &*format!("{seconds:.3}")))
        .write_inner_content(content)?;
    Ok(())
}

fn case(xml: &mut Xml, outcome: &Outcome) -> io::Result<()> {
    let element = xml
        .create_element("testcase")
        .with_attribute(("name", &*printable(&outcome.name)))
        .with_attribute(("classname", &*printable(&outcome.file)))
        .with_attribute(("time", &*format!("{:.3}", outcome.time.as_secs_f64())));
    element.write_inner_content(|xml| {
        if let Some(failure) = outcome.failure.as_deref().map(printable) {
            xml.create_element("failure")
                .with_attribute(("message", failure.lines().next().unwrap_or_default()))
                .write_text_content(BytesText::new(&failure))?;
        }
        if !outcome.printed.is_empty() {
            xml.create_element("system-out")
                .write_text_content(BytesText::new(&printable(&outcome.printed)))?;
        }
        Ok(())
    })?;
    Ok(())
}
