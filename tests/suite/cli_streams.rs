//! The program as one end of a pipe.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};

use crate::cli::PROGRAM;
use crate::support::DRAWN;

fn spawn(arguments: &[&str]) -> Child {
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
    let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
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

#[cfg(unix)]
#[test]
fn ctrl_c_during_an_export_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let (path, files) = (folder.path().join("key.txt"), || std::fs::read_dir(&folder).unwrap().count());
    std::fs::write(&path, "old").unwrap();
    let child = spawn(&["sheet", "1..1000000", "--output", path.to_str().unwrap()]);
    while files() < 2 {
        std::thread::yield_now();
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(130), b"quarto-lab: interrupted\n".to_vec()));
    assert_eq!((std::fs::read_to_string(&path).unwrap(), files()), ("old".to_owned(), 1));
}
