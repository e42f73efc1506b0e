//! The commands that mostly read and write, as whole processes.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::process::measure;
use crate::{PROGRAM, fastest, megabytes, time};

pub fn run(folder: &Path) -> Result<()> {
    println!("\n| errand | command line | memory |\n|---|--:|--:|");
    for students in [42, 420, 10_000] {
        let names: String = (0..students).map(|rank| format!("Student {rank}\n")).collect();
        fs::write(folder.join("names.txt"), names)?;
        let dealt = format!("class-{students}.xlsx");
        let has_each_name =
            |printed: &str| (0..students).step_by(41).all(|rank| printed.contains(&format!("Student {rank}")));
        errand(&format!("deal: {students} names"), folder, &format!("deal names.txt --output {dealt}"), has_each_name)?;
        if students <= 420 {
            let print = format!("sheet --class {dealt} --format html");
            errand(&format!("sheet --class: {students} keys"), folder, &print, has_each_name)?;
            errand(&format!("sheet --class: {students} forms"), folder, &format!("{print} --blank"), has_each_name)?;
        }
    }
    errand("cases: all, for C", folder, "cases --for c", |printed| printed.contains("int main"))?;
    for (part, pieces, last) in [("7b", 10, 100), ("9a", 10, 100_000)] {
        fs::write(folder.join("values.txt"), values_with_one_slip(folder, pieces, last)?)?;
        let names_the_slip = |printed: &str| printed.lines().count() == 1;
        errand(
            &format!("compare: {part}, N = {last}"),
            folder,
            &format!("compare 75 {part} values.txt"),
            names_the_slip,
        )?;
    }
    Ok(())
}

/// g(γ(n, `pieces`)) up to n = `last`, with its first draw given as a loss.
fn values_with_one_slip(folder: &Path, pieces: u8, last: u32) -> Result<String> {
    let positions: String = (0..=last).map(|n| format!("gamma({n},{pieces})\n")).collect();
    fs::write(folder.join("positions.txt"), positions)?;
    let solved = printed(folder, "solve --file positions.txt")?.0;
    let values = solved.lines().filter_map(|line| line.split('\t').nth(1));
    let rows: String = values.enumerate().map(|(n, value)| format!("{n} {value}\n")).collect();
    Ok(rows.replacen(" 0\n", " -1\n", 1))
}

/// What the command prints, with its seconds and its peak memory.
fn printed(folder: &Path, line: &str) -> Result<(String, f64, u64)> {
    let run = measure(Command::new(PROGRAM).current_dir(folder).args(line.split(' ')), None)?;
    Ok((run.lines()?.collect::<Vec<_>>().join("\n"), run.seconds, run.peak_bytes))
}

fn errand(name: &str, folder: &Path, line: &str, is_right: impl Fn(&str) -> bool) -> Result<()> {
    let (seconds, bytes) = fastest(|| {
        let (text, seconds, bytes) = printed(folder, line)?;
        ensure!(is_right(&text), "{name}: a wrong answer");
        Ok((seconds, bytes))
    })?;
    println!("| {name} | {} | {} |", time(seconds), megabytes(bytes));
    Ok(())
}
