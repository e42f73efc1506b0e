use std::fs;
use std::io::{self, Read};

use proptest::prelude::*;
use quarto_lab::files::{self, LineReader, MAX_LINE_BYTES, MAX_TEXT_BYTES};

use crate::support::{seeded, utf16};

/// Hands its bytes over a few at a time, as a pipe may.
struct Trickle(io::Cursor<Vec<u8>>, usize);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

fn lines(bytes: Vec<u8>, at_a_time: usize) -> Vec<(u64, Option<String>)> {
    let (mut reader, mut lines) = (LineReader::new(Trickle(io::Cursor::new(bytes), at_a_time)), Vec::new());
    while let Some(batch) = reader.next_batch().unwrap() {
        lines.extend(batch.iter().map(|line| (line.number, line.text().map(String::from))));
    }
    lines
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn lines_are_the_same_in_every_encoding_and_ending(
        texts in prop::collection::vec("[a⊥ ]{0,5}", 0..6),
        ending in prop::sample::select(vec!["\n", "\r\n", "\r"]),
        ends_with_one: bool,
        at_a_time in 1..9_usize,
    ) {
        let texts = [texts, vec!["last".to_owned()]].concat();
        let text = texts.join(ending) + if ends_with_one { ending } else { "" };
        let expected: Vec<_> = (1..).zip(texts.into_iter().map(Some)).collect();
        for bytes in [
            text.clone().into(),
            format!("\u{feff}{text}").into(),
            utf16(&text, u16::to_le_bytes),
            utf16(&text, u16::to_be_bytes),
        ] {
            prop_assert_eq!(&lines(bytes, at_a_time), &expected);
        }
    }
}

#[test]
fn a_line_past_the_limit_is_reported_once_and_the_rest_is_read() {
    for (length, fits) in [(MAX_LINE_BYTES, true), (MAX_LINE_BYTES + 1, false), (20 * MAX_LINE_BYTES, false)] {
        let long = "x".repeat(length);
        for at_a_time in [1000, usize::MAX] {
            let expected = [(1, Some("a".to_owned())), (2, fits.then(|| long.clone())), (3, Some("b".to_owned()))];
            assert!(lines(format!("a\r\n{long}\r\nb").into(), at_a_time) == expected, "{length}");
        }
    }
}

#[test]
fn a_text_past_the_limit_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (length, fits) in [(MAX_TEXT_BYTES, true), (MAX_TEXT_BYTES + 1, false)] {
        fs::write(&file, vec![b' '; length as usize]).unwrap();
        assert_eq!(files::read_text(file.path()).is_ok(), fits);
    }
    fs::write(&file, utf16("γ(1,2)", u16::to_le_bytes)).unwrap();
    assert_eq!(files::read_text(file.path()).unwrap(), "γ(1,2)");
}

#[test]
fn a_failed_save_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("key.txt");
    files::save(&path, |out| out.write_all(b"old")).unwrap();
    let failure =
        files::save(&path, |out| out.write_all(&[b'x'; 100_000]).and(Err(io::Error::other("the disk is full"))));
    assert!(failure.is_err());
    assert_eq!((fs::read(&path).unwrap(), fs::read_dir(&folder).unwrap().count()), (b"old".to_vec(), 1));
}

#[cfg(unix)]
#[test]
fn saving_keeps_links_and_permissions_and_respects_read_only() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let (target, link) = (folder.path().join("target"), folder.path().join("link"));
    fs::write(&target, "old").and_then(|()| symlink(&target, &link)).unwrap();
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    files::save(&link, |out| out.write_all(b"new")).unwrap();
    assert!(link.is_symlink() && fs::metadata(&target).unwrap().permissions().mode() & 0o777 == 0o640);
    fs::set_permissions(&target, fs::Permissions::from_mode(0o440)).unwrap();
    assert!(files::save(&target, |out| out.write_all(b"newer")).is_err());
    assert_eq!(fs::read_to_string(&target).unwrap(), "new");
}
