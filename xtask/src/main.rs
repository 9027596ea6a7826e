//! `cargo xtask`: everything it takes to run, test and package Ninefold from a fresh checkout.

mod app;
mod bench;
mod cross_check;
mod deb;
#[cfg(test)]
mod licences;
mod models;
mod phones;
mod process;
mod setup;
mod test;

use std::process::ExitCode;

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  run           open the app
  test          run the linters, the type checkers and every test
  bundle        make an installer (a .deb on Linux); `bundle android` and `bundle ios` make the phone apps
  bench         measure speed beside other programs
  check-mobile  type-check the host for Android, iOS and Windows
  bindings      write the UI's types again after changing the service's";

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let result = match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["run"] => app::run(),
        ["test"] => test::run(),
        ["bundle"] => app::bundle(),
        ["bundle", "android"] => phones::bundle_android(),
        ["bundle", "ios"] => phones::bundle_ios(),
        ["bench", ..] => bench::run(&args[1..]),
        ["check-mobile"] => cross_check::run(),
        ["bindings"] => test::write_bindings(),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
