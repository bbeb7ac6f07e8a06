//! `cairn8 test`.

use std::io::{self, Write, stdout};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::values::{Reach, duration, number};
use crate::fixed::Fixed;
use crate::frontend::outputs::write_file;
use crate::frontend::overwrite::check_outputs;
use crate::frontend::setup::memory_warning;
use crate::p8scii::printable;
use crate::tools::test::{self, Outcome, Results, Settings, Suite, discover, junit};
use crate::tools::threads::Jobs;

#[derive(clap::Args)]
pub struct Args {
    /// Folders to search, carts, or test files. The tests of game.p8 are in game.test.lua
    #[arg(default_value = ".", value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Run only the tests with this in their names
    #[arg(long, short, value_name = "TEXT")]
    filter: Option<String>,
    /// Accept the screen wherever assert_screen finds another picture, or none
    #[arg(long)]
    update: bool,
    /// Show which lines of the cart the tests ran
    #[arg(long)]
    coverage: bool,
    /// Write the coverage as lcov
    #[arg(long, value_name = "FILE")]
    lcov: Option<PathBuf>,
    /// Write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Fail a test that takes longer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = duration)]
    timeout: Duration,
    /// Start each cart as if it had called srand(N)
    #[arg(long, value_name = "N", default_value = "0", value_parser = number)]
    #[arg(allow_negative_numbers = true)]
    seed: Fixed,
    /// Also list the tests that pass, with what they print
    #[arg(long, short)]
    verbose: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    reach: Reach,
}

pub fn main(args: Args) -> Result<ExitCode> {
    let began = Instant::now();
    let mut files = Vec::new();
    for path in &args.paths {
        files.extend(discover::find(path)?);
    }
    files.sort();
    files.dedup();
    let suites = files.into_iter().map(|file| Suite::open(file, args.reach.include_root.clone()));
    let suites = suites.collect::<Result<Vec<_>>>()?;
    let inputs: Vec<_> = suites.iter().flat_map(|suite| suite.files.clone()).collect();
    let outputs = args.junit.iter().chain(&args.lcov);
    check_outputs(outputs.clone(), &inputs)?;
    let settings = Settings {
        filter: args.filter.as_deref().unwrap_or_default().to_lowercase(),
        seed: args.seed,
        timeout: args.timeout,
        update: args.update,
        coverage: args.coverage || args.lcov.is_some(),
    };
    let results = test::run(&suites, &settings, args.jobs);
    if results.outcomes.is_empty() {
        eprintln!("{}", why_no_tests(&args, suites.len()));
        return Ok(ExitCode::FAILURE);
    }
    let failed = results.outcomes.iter().filter(|outcome| outcome.failure.is_some()).count();
    let (passed, seconds) = (results.outcomes.len() - failed, began.elapsed().as_secs_f64());
    // A reader that stops early is no reason to leave the files unwritten.
    let _ = show(&results, &args)
        .and_then(|()| writeln!(stdout(), "{passed} passed, {failed} failed in {seconds:.2} s"));
    if let Some(warning) = memory_warning(results.peak_kib) {
        eprintln!("{warning}");
    }
    // Only running the tests tells which other files they read.
    check_outputs(outputs, &results.read)?;
    if let Some(file) = &args.junit {
        write_file(file, &junit::report(&results.outcomes)?)?;
    }
    if let Some(file) = &args.lcov {
        write_file(file, results.coverage.lcov().as_bytes())?;
    }
    Ok(ExitCode::from(u8::from(failed > 0)))
}

fn why_no_tests(args: &Args, files: usize) -> String {
    let example = "test(\"starts\", function() step(60) end)";
    match &args.filter {
        _ if files == 0 => {
            format!("no tests found. Beside game.p8, put this in game.test.lua:\n{example}")
        }
        Some(filter) => format!("no test has {filter:?} in its name"),
        None => format!("no tests found in the test files. One looks like this:\n{example}"),
    }
}

fn show(results: &Results, args: &Args) -> io::Result<()> {
    let mut out = stdout().lock();
    for Outcome { file, name, failure, printed, .. } in &results.outcomes {
        if failure.is_none() && !args.verbose {
            continue;
        }
        writeln!(out, "{} {file}: {name}", if failure.is_some() { "FAIL" } else { "ok  " })?;
        printed.lines().try_for_each(|line| writeln!(out, "     printh: {line}"))?;
        if let Some(failure) = failure {
            writeln!(out, "{failure}\n")?;
        }
    }
    for file in &results.updated {
        writeln!(out, "updated {}", printable(&file.to_string_lossy()))?;
    }
    if args.coverage {
        writeln!(out, "{}", results.coverage)?;
    }
    Ok(())
}
