//! What each system's shells and desktop need of the programs.

use crate::cli::run;

/// The lines that the help of the program, and that of each of its commands, give as examples.
fn examples() -> Vec<String> {
    let overview = run("--help").1;
    let listed = overview.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands = listed.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next());
    let pages = commands.map(|command| run(&format!("help {command}")).1).chain([overview.clone()]);
    let examples_in = |page: String| -> Vec<String> {
        page.lines().filter_map(|line| line.strip_prefix("  quarto-lab ")).map(String::from).collect()
    };
    pages.flat_map(examples_in).collect()
}

#[test]
fn every_example_reads_the_same_in_sh_cmd_and_powershell() {
    let examples = examples();
    assert!(examples.len() > 30, "{examples:?}");
    let bare_signs = if cfg!(windows) { " -./:+_|" } else { " -./:+_|>~" };
    for example in examples {
        let parts: Vec<&str> = example.split('"').collect();
        assert_eq!(parts.len() % 2, 1, "{example}");
        for (part, signs) in parts.iter().zip([bare_signs, " -./:+_(),"].iter().cycle()) {
            assert!(part.chars().all(|sign| sign.is_ascii_alphanumeric() || signs.contains(sign)), "{example}");
        }
    }
}

#[cfg(feature = "window")]
mod window {
    use std::fs;

    use eframe::icon_data::from_png_bytes;

    use crate::cli::run_with;
    use crate::source::root;

    #[test]
    fn a_game_that_cannot_be_opened_is_refused_before_the_window_opens() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name).display().to_string();
        fs::copy(root().join("assets/welcome.quarto"), at("good.quarto")).unwrap();
        fs::write(at("notes.txt"), "notes").unwrap();
        for (words, cause) in [
            (&[&*at("absent.QUARTO")][..], "absent.QUARTO: there is no such file"),
            (&[&at("notes.txt")], "notes.txt: "),
            (&[&at("good.quarto"), "--tab", "search"], "leave out --tab and --rules"),
            (&[&at("good.quarto"), "--rules", "squares"], "leave out --tab and --rules"),
            #[cfg(target_os = "linux")]
            (&[&at("good.quarto"), "--tab", "board"], "no display"),
        ] {
            for command in [&["window"][..], &[]] {
                let (status, _, message) = run_with(&[command, words].concat(), "");
                assert!(status == 2 && message.contains(cause), "{command:?} {words:?}: {message}");
            }
        }
    }

    #[test]
    fn a_file_that_has_the_name_of_a_command_does_not_hide_it() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("sheet"), "").unwrap();
        assert_cmd::Command::new(crate::cli::PROGRAM).arg("sheet").current_dir(&folder).assert().success();
    }

    #[test]
    fn the_icons_of_windows_and_macos_show_our_drawing() {
        let drawing = fs::read_to_string(root().join("assets/quarto-lab.svg")).unwrap();
        let expected = from_png_bytes(&quarto_lab::drawing::png(&drawing, 256).unwrap()).unwrap();
        for name in ["assets/quarto-lab.ico", "assets/quarto-lab.icns"] {
            let bytes = fs::read(root().join(name)).unwrap();
            let starts = (0..bytes.len()).filter(|&at| bytes[at..].starts_with(b"\x89PNG"));
            let icon = starts.map(|at| from_png_bytes(&bytes[at..]).unwrap()).find(|icon| icon.width == 256).unwrap();
            let differing = icon.rgba.iter().zip(&expected.rgba).filter(|(a, b)| a.abs_diff(**b) > 8).count();
            // Two renderers smooth the edges differently.
            assert!(differing < icon.rgba.len() / 100, "{name} differs: run packaging/draw_icons.py");
        }
    }
}
