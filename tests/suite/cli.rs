mod platforms;

use std::path::Path;

use assert_cmd::Command;
use serde_json::{Value as Json, json};

use crate::literal;
use crate::support::{DRAWN, data, position, utf16};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_quarto-lab");

/// The status, standard output and standard error.
pub fn run_with(arguments: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let output = Command::new(PROGRAM)
        .args(arguments)
        .env("QUARTO_LAB_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("home"))
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .write_stdin(input)
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

pub fn run(line: &str) -> (i32, String, String) {
    run_with(&line.split(' ').collect::<Vec<_>>(), "")
}

fn first_object(line: &str) -> Json {
    serde_json::from_str(run(&format!("{line} --format json")).1.lines().next().unwrap()).unwrap()
}

#[test]
fn solve_reproduces_a_file_on_any_number_of_threads() {
    let rows = data("positions/middle.tsv");
    for options in [&["--threads", "1"][..], &["--threads", "7", "--no-book"], &["--portable"]] {
        assert_eq!(run_with(&[&["solve", "--distance"], options].concat(), &*rows), (0, rows.clone(), String::new()));
    }
    assert_eq!(run_with(&["solve", "--distance"], utf16(&rows.replace('\n', "\r\n"), u16::to_le_bytes)).1, rows);
}

#[test]
fn a_bad_line_is_named_and_the_good_ones_are_answered() {
    let (status, out, err) = run_with(&["solve"], format!("# title\n{DRAWN}\na.../..../..../.a..\n\ngamma(0,16)\n"));
    assert_eq!((status, out.lines().count(), err.as_str()), (2, 2, "line 3: piece a stands on both C(15) and C(2)\n"));
}

#[test]
fn a_position_may_start_with_a_dash() {
    for text in ["-3c7/0---/----/-4-d", "-3c70--------4-d"] {
        assert_eq!(
            run(&format!("normal {text} --threads 1")).1,
            "..../.0.3/16.e/..b.\t27485648669840486826160\t12288\n"
        );
    }
    assert_eq!(run("solve ---------------- --distance").1, "..../..../..../....\t0\t16\n");
}

#[test]
fn bad_input_names_its_cause_with_status_2() {
    for (line, cause) in [
        ("sheet 0", "from 1 to 4294967290"),
        ("sheet 4294967291", "from 1 to 4294967290"),
        ("sheet -5", "from 1 to 4294967290"),
        ("sheet 9..3", "reversed"),
        ("sheet ,", "from 1 to 4294967290"),
        ("sheet 75,100", "ambiguous"),
        ("sheet 31,337", "ambiguous"),
        ("sheet 75 --output no/such/folder/key.txt", "cannot write no/such/folder/key.txt"),
        ("solve gamma(1,2) --u0 0", "from 1 to 4294967290"),
        ("solve --file absent.txt", "cannot read absent.txt"),
        ("solve -x../..../..../....", "unexpected character 'x'"),
        ("solve gamma(1,2) --threads 0", "--threads"),
        ("positions --d 17 --n 0", "0 to 16 pieces"),
        ("positions --d 3 --n 5..1", "reversed"),
        ("moves 0123/..../..../....:9", "the game is over"),
        ("equiv gamma(1,2)", "<B>"),
        ("equiv", "two positions, or --d and --n"),
        ("inspect gamma(1,12) --with magic", "unknown technique \"magic\""),
        ("inspect gamma(1,12) --table-size 100", "must be a prime"),
        ("census --solve-to 7", "goes up to 6"),
        ("check 75 absent.txt", "cannot read absent.txt"),
    ] {
        let (status, out, err) = run(line);
        assert!(status == 2 && out.is_empty() && err.contains(cause), "{line}: {status} {err}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_window_points_to_the_commands() {
    let (status, _, err) = run_with(&[], "");
    assert!(status == 2 && err.contains("quarto-lab --help"), "{err}");
}

#[test]
fn json_has_the_documented_keys() {
    assert_eq!(first_object("positions --d 1 --n 42"), json!({ "n": 42, "position": "..../..../f.../...." }));
    assert_eq!(first_object("equiv --d 1 --n 42..50"), first_object("positions --d 1 --n 42"));
    assert_eq!(
        first_object("solve a7../f.d./.3../.0.."),
        json!({ "position": "a7../f.d./.3../.0..", "value": -1, "distance": 9 })
    );
    assert_eq!(first_object("moves f615/07ce/2b8d/a43."), json!({ "move": "9", "value": 0, "distance": 1 }));
    let normal = first_object("normal gamma(0,6)");
    assert_eq!((&normal["h"], &normal["class_size"]), (&json!("27485648669840486826160"), &json!(12_288)));
    assert_eq!(
        first_object("equiv gamma(1,1) gamma(1,2)"),
        json!({ "equivalent": false, "reason": "the numbers of pieces differ (1 and 2)" })
    );
    assert_eq!(
        first_object("census --solve-to 0"),
        json!({ "pieces": 0, "positions": 1, "classes": 1, "won": 0, "loss": 0, "draw": 1, "win": 0 })
    );
    let stopped = first_object("inspect gamma(1,4) --max-nodes 50");
    assert_eq!((&stopped["value"], &stopped["nodes"]), (&Json::Null, &json!(50)));
}

#[test]
fn the_printed_witness_maps_a_to_b() {
    let witness = first_object("equiv gamma(42,3) gamma(1192,3)");
    let [rho, pi]: [[u8; 16]; 2] = ["rho", "pi"].map(|key| serde_json::from_value(witness[key].clone()).unwrap());
    assert_eq!(
        literal::image(&literal::grid(position("gamma(42,3)")), &rho, &pi),
        literal::grid(position("gamma(1192,3)"))
    );
}

#[test]
fn the_status_is_1_when_the_answer_is_no() {
    let statuses = [
        "equiv gamma(1,1) gamma(1,2)",
        "inspect gamma(1,4) --max-nodes 50",
        "equiv --d 9 --n 0..9",
        "moves gamma(30,16)",
    ];
    assert_eq!(statuses.map(|line| run(line).0), [1, 1, 0, 0]);
    assert_eq!(run("equiv --d 3 --n 0..2000"), (0, "42\n1192\n".to_owned(), "2 equivalent\n".to_owned()));
    assert_eq!(run("positions --d 11 --n 0..100 --unwon").1.lines().count(), 41 + 10 + 5);
}

#[test]
fn check_passes_an_exported_sheet_and_reveals_only_on_request() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("answers.txt").display().to_string();
    assert_eq!(run_with(&["sheet", "31337", "--output", &path], ""), (0, String::new(), String::new()));
    assert_eq!(run_with(&["check", "31337", &path], "").0, 0);
    let (status, out, err) = run_with(&["check", "75", &path], "");
    assert!(
        status == 1 && out.contains("9a\twrong") && !out.contains("41445") && err.contains("The file says u0 = 31337")
    );
    assert!(!run_with(&["check", "75", &path, "--format", "json"], "").1.contains("41445"));
    assert!(
        run_with(&["check", "75", &path, "--reveal"], "")
            .1
            .contains("9a\twrong\tfollows from 1a\tthe answer is (41445, 18367, 9202)")
    );
}

#[test]
fn every_command_has_help_with_an_example_and_completions() {
    let completions = run("completions bash").1;
    for command in [
        "window",
        "sheet",
        "check",
        "positions",
        "solve",
        "moves",
        "normal",
        "equiv",
        "inspect",
        "census",
        "book",
        "completions",
    ] {
        let (status, help, _) = run(&format!("{command} --help"));
        assert!(
            status == 0 && help.contains(&format!("\n  quarto-lab {command} ")) && completions.contains(command),
            "{command}"
        );
    }
}

#[test]
fn a_grouped_u0_is_read_whole() {
    let key = run("sheet 2027");
    for words in [&["2,027"][..], &["2 027"], &["2", "027"], &["2\u{202f}027"], &["--u0", "2,027"]] {
        assert_eq!(run_with(&[&["sheet"], words].concat(), ""), key, "{words:?}");
    }
    assert_eq!(run("sheet 2,27"), run("sheet 2 27"));
    assert!(run("sheet --u0 31 337").2.contains("--u0 31 is not used"));
}

#[test]
fn solve_and_normal_read_what_the_commands_print() {
    for command in ["solve", "normal"] {
        let expected = run(&format!("{command} gamma(42,9)"));
        for export in [
            "positions --d 9 --n 42",
            "positions --d 9 --n 42 --format json",
            "equiv --d 9 --n 42 --format json",
            "solve gamma(42,9) --distance",
            "solve gamma(42,9) --format json",
            "normal gamma(42,9) --format json",
            "inspect gamma(42,9) --format json",
        ] {
            assert_eq!(run_with(&[command], run(export).1), expected, "{export} | {command}");
        }
    }
}

#[test]
fn positions_from_a_word_processor_are_read() {
    let saved_by_word = b"# Positions \xe0 r\xe9soudre\r\n\x93.3c7/0\x85/\x85./.4.d\x94\r\n";
    assert_eq!(run_with(&["normal"], saved_by_word), run("normal gamma(0,6)"));
}

#[test]
fn sheets_as_students_write_them_score_33_of_33() {
    for name in
        ["paper-form.txt", "a-line-a-question.txt", "french-excel.csv", "ocaml-toplevel.txt", "with-timings.txt"]
    {
        let path = format!("{}/tests/data/answers/{name}", env!("CARGO_MANIFEST_DIR"));
        let (status, out, err) = run_with(&["check", "2027", &path], "");
        assert!(status == 0 && out.matches("\tright\n").count() == 33, "{name}: {out}{err}");
        assert_eq!(err.lines().count(), 1, "{name}: {err}");
        assert_eq!(run_with(&["check", "2027", "-"], std::fs::read(&path).unwrap()), (status, out, err));
    }
}

#[test]
fn check_reads_a_key_for_programs_in_either_language() {
    for format in ["text", "json", "csv"] {
        for language in ["en", "fr"] {
            let key = run(&format!("sheet 2027 --format {format} --lang {language}")).1;
            let (status, _, err) = run_with(&["check", "2027", "-"], key);
            assert_eq!(status, 0, "{format} in {language}: {err}");
        }
    }
}
