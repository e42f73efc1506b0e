//! Running a program for its time, its peak memory and its output.

use std::fs::File;
use std::io::{BufRead, BufReader, Seek};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};
use wait4::Wait4;

pub struct Run {
    pub seconds: f64,
    pub peak_bytes: u64,
    /// In a file, since a child's peak memory starts from its parent's.
    output: File,
}

pub fn measure(command: &mut Command, input: Option<&Path>) -> Result<Run> {
    let output = tempfile::tempfile()?;
    let input = input.map(File::open).transpose()?.map_or(Stdio::null(), Stdio::from);
    let start = Instant::now();
    let usage = command.stdin(input).stdout(output.try_clone()?).stderr(Stdio::null()).spawn()?.wait4()?;
    let seconds = start.elapsed().as_secs_f64();
    ensure!(matches!(usage.status.code(), Some(0 | 1)), "{command:?} failed: {}", usage.status);
    Ok(Run { seconds, peak_bytes: usage.rusage.maxrss, output })
}

impl Run {
    pub fn lines(&self) -> Result<impl Iterator<Item = String>> {
        (&self.output).rewind()?;
        Ok(BufReader::new(&self.output).lines().map_while(Result::ok))
    }
}
