use std::fs;
use std::io::{self, Read};

use proptest::prelude::*;
use quarto_lab::files::{self, FileKind, LineReader, MAX_LINE_BYTES, MAX_TEXT_BYTES};
use quarto_lab::language::{Language, Text};

use crate::support::{positions, seeded, utf16};

/// Hands its bytes over a few at a time, as a pipe may.
struct Trickle(io::Cursor<Vec<u8>>, usize);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

fn lines(bytes: Vec<u8>, at_a_time: usize) -> Vec<(u64, Option<String>)> {
    let mut reader = LineReader::new(Trickle(io::Cursor::new(bytes), at_a_time));
    let mut lines = Vec::new();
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

fn windows_1252(text: &str) -> Vec<u8> {
    encoding_rs::WINDOWS_1252.encode(text).0.into_owned()
}

const FRENCH_LINES: [&str; 22] = [
    "é",
    "Réponses",
    "Élève : Chloé Lefèvre",
    "RÉPONSES DE FRANÇOIS",
    "nœuds",
    "Œuvre",
    "1a (2\u{a0}652, 9)",
    "9a 41\u{a0}445",
    "1a\u{a0}: 259 et 0",
    "Question\u{a0}1",
    "3a aucune n’est équivalente",
    "“.3c7/0…/…./.4.d”",
    "‘.3c7/0…/…./.4.d’",
    "«\u{a0}.3c7/0…/…./.4.d\u{a0}»",
    ".3c7/0…/…./.4.d",
    "a…/…b/…./c…",
    "…./…./…./….",
    "…",
    "n° 3 à 5",
    "10a –1",
    "1a 259 0 (12 µs)",
    "u0 = 2\u{a0}027 ; durée 1,5 s",
];

#[test]
fn short_french_texts_read_right_in_windows_1252() {
    let titled = FRENCH_LINES.map(|line| format!("Réponses\r\n{line}\r\n"));
    let texts = FRENCH_LINES.map(String::from).into_iter().chain(titled).chain([FRENCH_LINES.join("\r\n")]);
    let misread = texts.filter_map(|text| {
        let read = files::read_text_from(&*windows_1252(&text)).unwrap();
        (read != text).then_some(read)
    });
    assert_eq!(misread.collect::<Vec<_>>(), [""; 0]);

    let streamed = lines(windows_1252(&FRENCH_LINES.join("\r\n")), 7);
    assert_eq!(streamed.into_iter().map(|(_, text)| text.unwrap()).collect::<Vec<_>>(), FRENCH_LINES);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn valid_utf8_is_always_read_as_utf8(text in "[^\0\u{feff}]{0,12}") {
        prop_assert_eq!(files::read_text_from(text.as_bytes()).unwrap(), text);
    }

    #[test]
    fn a_position_from_a_word_processor_is_streamed_right(position in positions(0..=16)) {
        let text = position.to_string().replace("...", "…");
        prop_assert_eq!(lines(windows_1252(&text), usize::MAX), [(1, Some(text))]);
    }
}

/// The start of a ZIP archive whose first member is `name`.
fn zip(name: &str, content: &str) -> Vec<u8> {
    [b"PK\x03\x04", &[0; 26][..], name.as_bytes(), content.as_bytes(), &[0; 64]].concat()
}

#[test]
fn a_file_that_is_not_text_is_named_for_what_it_is() {
    for (bytes, cause) in [
        (zip("xl/workbook.xml", ""), "a workbook"),
        (zip("mimetype", "application/vnd.oasis.opendocument.spreadsheet"), "a workbook"),
        (zip("word/document.xml", ""), "an office document"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0".into(), "an office document"),
        (br"{\rtf1\ansi 1a 259 0}".into(), "an office document"),
        (b"%PDF-1.4\n1 0 obj\n".into(), "a PDF"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".into(), "a picture"),
        (zip("answers.txt", ""), "an archive"),
        (b"1\0a\0 \0".into(), "zero bytes"),
    ] {
        let mut reader = LineReader::new(io::Cursor::new(bytes.clone()));
        let streamed = (0..3).find_map(|_| reader.next_batch().err()).expect(cause);
        for error in [files::read_text_from(&*bytes).unwrap_err(), streamed] {
            let text = Text::from(&error);
            assert!(text.to_string().contains(cause), "{cause}: {text}");
            assert!(text.in_language(Language::French).starts_with("le fichier"));
        }
    }
    for text in ["BM, MP2\n1a 259 0", "MZ\n", "<html>", "# 100%PDF\n"] {
        assert_eq!(files::read_text_from(text.as_bytes()).unwrap(), text);
    }
    assert_eq!(lines(b"one\n\0\nthree".into(), usize::MAX).len(), 3);
}

#[test]
fn a_name_promises_an_offered_kind_or_nothing_or_is_refused() {
    use FileKind::{Dot, Game, Html, Json};

    let kind = |name: &str| FileKind::for_name(name.as_ref(), &[Json, Html, Dot, Game]);
    for (name, promised) in [("k.JSONL", Json), ("a.pdf/k.Htm", Html), ("k.pdf.gv", Dot), (".quarto", Game)] {
        assert_eq!(kind(name), Ok(Some(promised)), "{name}");
    }
    for name in ["key", "key.2027", "key.123", "key.out", "key.", "a.pdf/key", "-", ""] {
        assert_eq!(kind(name), Ok(None), "{name}");
    }
    for name in ["k.pdf", "k.PDF ", "k.xlsx", "k.docx", "k.ods", "k.png", "k.md", "k.zip", "k.json.gz", "k.csv"] {
        assert!(kind(name).is_err(), "{name}");
    }
    let refusal = kind("k.pdf").unwrap_err().to_string();
    assert_eq!(refusal, ".pdf is not on offer here: the formats are .json, .html, .dot and .quarto");
}
