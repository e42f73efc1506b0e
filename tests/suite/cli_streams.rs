//! The program as one end of a pipe.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};

use crate::cli::{PROGRAM, run_with};
use crate::support::DRAWN;

pub fn spawn(arguments: &[&str]) -> Child {
    Command::new(PROGRAM)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn next_line(reader: &mut impl BufRead) -> String {
    reader.lines().next().unwrap().unwrap()
}

#[test]
fn a_program_that_writes_one_line_and_waits_gets_its_answer() {
    let mut child = spawn(&["solve"]);
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap());
    for _ in 0..3 {
        writeln!(input, "{DRAWN}").unwrap();
        assert_eq!(next_line(&mut output), format!("{DRAWN}\t0"));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_endless_line_is_refused_before_it_ends() {
    let mut child = spawn(&["solve"]);
    let mut input = child.stdin.take().unwrap();
    input.write_all(&[b'.'; 1 << 20]).unwrap();
    assert_eq!(next_line(&mut BufReader::new(child.stderr.take().unwrap())), "line 1: longer than 65536 bytes");
    writeln!(input, "\n{DRAWN}").unwrap();
    drop(input);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stdout), (Some(2), format!("{DRAWN}\t0\n").into()));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for line in
        ["positions --d 5 --n 0..1000000000000", "sheet 1..1000000 --format csv", "equiv --d 1 --n 0..1000000000000"]
    {
        let mut child = spawn(&line.split(' ').collect::<Vec<_>>());
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{line}");
    }
}

/// The status and standard error of a command whose reader has gone before it starts.
fn into_closed_pipe(line: &str, input: &str) -> (i32, String) {
    let (_, closed) = io::pipe().unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, input).unwrap();
    let mut command = Command::new(PROGRAM);
    let output = command.args(line.split(' ')).stdin(file.reopen().unwrap()).stdout(closed).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_closed_pipe_changes_no_status() {
    let key = run_with(&["sheet", "75"], "").1;
    let good_lines = format!("{DRAWN}\n").repeat(300);
    for (line, input, status) in [
        ("check 75 -", "1a 0 0", 1),
        ("check 75 - --format json", "", 1),
        ("check 75 -", &key, 0),
        ("equiv gamma(1,1) gamma(1,2)", "", 1),
        ("equiv gamma(1,1) gamma(1,1)", "", 0),
        ("inspect gamma(1,4) --max-nodes 50", "", 1),
        ("solve gamma(1,12) bad", "", 2),
        ("solve gamma(1,12) --file absent.txt", "", 2),
        ("normal", &format!("bad\n{good_lines}"), 2),
        ("solve", &format!("{good_lines}bad\n"), 2),
        ("solve", &good_lines, 0),
        ("completions bash", "", 0),
        ("--help", "", 0),
    ] {
        let (found, messages) = into_closed_pipe(line, input);
        assert_eq!(found, status, "{line}: {messages}");
        assert!(status != 2 || messages.lines().count() == 1, "{line}: {messages}");
    }
}

#[test]
fn an_endless_input_ends_with_its_reader() {
    let mut child = spawn(&["solve"]);
    drop(child.stdout.take());
    let mut input = child.stdin.take().unwrap();
    while writeln!(input, "{DRAWN}").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_dash_is_standard_input_or_output() {
    let key = run_with(&["sheet", "75", "--output", "-"], "");
    assert_eq!(key, run_with(&["sheet", "75"], ""));
    assert_eq!(run_with(&["check", "75", "-"], key.1).0, 0);
    for arguments in [&["solve", "--file", "-"][..], &["solve", "-"]] {
        assert_eq!(run_with(arguments, DRAWN), (0, format!("{DRAWN}\t0\n"), String::new()));
    }
    for arguments in [&["check", "75", "-"][..], &["normal"]] {
        let (status, out, err) = run_with(arguments, "%PDF-1.4\n");
        assert!(status == 2 && out.is_empty() && err.contains("standard input: the file is a PDF"), "{err}");
    }
}
