//! The manual's commands print what it says, and its links lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let manual = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    manual.filter(|path| path.is_file()).chain([root.join("README.md")]).collect()
}

/// In a `console` block, each `$` line is run in a scratch folder. The lines under it are its output, and `…` stands for
/// any further lines.
#[cfg(unix)]
#[test]
fn console_blocks_show_real_output() {
    let search_path =
        format!("{}:{}", Path::new(crate::cli::PROGRAM).parent().unwrap().display(), std::env::var("PATH").unwrap());
    let (folder, mut commands) = (tempfile::tempdir().unwrap(), 0);
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let blocks = text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let mut shell = std::process::Command::new("sh");
            let output = shell
                .args(["-c", &format!("exec 2>&1; {command}")])
                .env("PATH", &search_path)
                .current_dir(&folder)
                .output()
                .unwrap();
            let printed = String::from_utf8(output.stdout).unwrap();
            let agrees = shown
                .split_once('…')
                .map_or(printed.trim_end() == shown.trim_end(), |(start, _)| printed.starts_with(start));
            assert!(agrees, "{}: {command} printed\n{printed}", page.display());
            commands += 1;
        }
    }
    assert!(commands >= 15, "only {commands} commands were found");
}

#[test]
fn links_lead_to_files() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        for target in text
            .split("](")
            .skip(1)
            .map(|rest| rest.split([')', '#']).next().unwrap())
            .filter(|target| !target.contains("://"))
        {
            assert!(page.with_file_name(target).exists() || target.is_empty(), "{}: {target}", page.display());
        }
    }
}
