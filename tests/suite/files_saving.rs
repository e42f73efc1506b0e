//! Saving destroys nothing.

use std::fs;
use std::io;
use std::path::Path;

use quarto_lab::files;

fn save(path: &Path, text: &str) -> io::Result<()> {
    files::save(path, |out| out.write_all(text.as_bytes()))
}

fn save_and_fail(path: &Path) {
    let failure = files::save(path, |out| {
        out.write_all(&[b'x'; 100_000])?;
        Err(io::Error::other("the disk is full"))
    });
    assert!(failure.is_err());
}

pub fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

pub fn names(folder: impl AsRef<Path>) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_failed_save_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("key.txt");
    save_and_fail(&path);
    assert_eq!(names(&folder), [""; 0]);
    save(&path, "old").unwrap();
    save_and_fail(&path);
    assert_eq!(read(&path), "old");
    assert_eq!(names(&folder), ["key.txt"]);
}

#[test]
fn an_impossible_name_is_refused_before_any_work() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["", "new/", "absent/key.txt", &"long".repeat(100)] {
        let refusal: io::Result<()> = files::save(&folder.path().join(name), |_| panic!("{name} was accepted"));
        assert!(refusal.is_err());
    }
    assert_eq!(names(&folder), [""; 0]);
}

#[test]
fn only_abandoned_drafts_are_cleared() {
    let folder = tempfile::tempdir().unwrap();
    for name in [".quarto-lab-Ab12Cd", "quarto-lab-notes", "window.json"] {
        fs::write(folder.path().join(name), "text").unwrap();
    }
    let clear_meanwhile = |out: &mut dyn io::Write| {
        files::clear_drafts(folder.path());
        out.write_all(b"new")
    };
    files::save(&folder.path().join("window.json"), clear_meanwhile).unwrap();
    assert_eq!(names(&folder), ["quarto-lab-notes", "window.json"]);
    assert_eq!(read(folder.path().join("window.json")), "new");
}

#[test]
fn clearing_never_makes_a_save_fail() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("window.json");
    std::thread::scope(|scope| {
        let saver = scope.spawn(|| (0..100).for_each(|round| save(&path, &round.to_string()).unwrap()));
        while !saver.is_finished() {
            files::clear_drafts(folder.path());
        }
    });
    assert_eq!(read(&path), "99");
    assert_eq!(names(&folder), ["window.json"]);
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};

    use super::*;

    #[test]
    fn links_are_followed_to_their_target_even_if_it_is_not_there_yet() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        fs::create_dir(at("inner")).unwrap();
        symlink("inner/second", at("first")).unwrap();
        symlink("../target", at("inner/second")).unwrap();
        for text in ["created", "replaced"] {
            save(&at("first"), text).unwrap();
            assert!(at("first").is_symlink() && at("inner/second").is_symlink());
            assert_eq!(read(at("target")), text);
        }
    }

    #[test]
    fn a_link_that_leads_nowhere_is_an_error_and_stays() {
        let folder = tempfile::tempdir().unwrap();
        for (name, target, cause) in [("loop", "loop", "loop of links"), ("lost", "absent/file", "No such file")] {
            let link = folder.path().join(name);
            symlink(target, &link).unwrap();
            assert!(save(&link, "new").unwrap_err().to_string().contains(cause));
            assert!(link.is_symlink());
        }
    }

    #[test]
    fn a_file_keeps_its_other_names() {
        let folder = tempfile::tempdir().unwrap();
        let [first, second] = ["first", "second"].map(|name| folder.path().join(name));
        fs::write(&first, "old").unwrap();
        fs::hard_link(&first, &second).unwrap();
        for text in ["something longer", "short", "", "new"] {
            save(&first, text).unwrap();
            save_and_fail(&first);
            assert_eq!([read(&first), read(&second)], [text, text]);
        }
        assert_eq!(names(&folder), ["first", "second"]);
    }

    #[test]
    fn a_file_keeps_its_owner_and_mode_and_may_be_read_only() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("key.txt");
        fs::write(&path, "old").unwrap();
        // Only an administrator can give a file away.
        chown(&path, Some(4321), Some(1234)).ok();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
        let identity = || fs::metadata(&path).map(|found| [found.uid(), found.gid(), found.mode()]).unwrap();
        let before = identity();
        save(&path, "new").unwrap();
        assert_eq!(identity(), before);

        fs::set_permissions(&path, fs::Permissions::from_mode(0o440)).unwrap();
        assert_eq!(save(&path, "newer").unwrap_err().to_string(), "the file is read-only");
        assert_eq!(read(&path), "new");
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn an_open_descriptor_is_added_to_if_it_is_open_for_writing() {
        use std::os::fd::AsRawFd;

        let folder = tempfile::tempdir().unwrap();
        let log = folder.path().join("log");
        fs::write(&log, "earlier, ").unwrap();
        let save_through = |file: fs::File, name: &str| {
            let link = folder.path().join(name);
            symlink(format!("/proc/self/fd/{}", file.as_raw_fd()), &link).unwrap();
            save(&link, name)
        };
        assert!(save_through(fs::File::open(&log).unwrap(), "reader").is_err());
        save_through(fs::File::options().append(true).open(&log).unwrap(), "writer").unwrap();
        assert_eq!(read(&log), "earlier, writer");
        assert_eq!(names(&folder), ["log", "reader", "writer"]);
    }
}
