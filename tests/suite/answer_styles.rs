//! Whole sheets in styles that are combined at random.

use fastrand::Rng;
use quarto_lab::exam::{Answer, Item, Part, Sheet, Submission};
use quarto_lab::game::{Digit, Piece};
use quarto_lab::progress::Progress;
use quarto_lab::solver::Solver;

use crate::answer_files::right_answers;
use crate::fuzz::rounds;
use crate::support::seed;

fn pick(rng: &mut Rng, choices: &[&'static str]) -> &'static str {
    choices[rng.usize(..choices.len())]
}

/// One writer's habits. Each is a pattern in which `@` stands for what it wraps.
struct Style {
    thousands: &'static str,
    number: &'static str,
    piece: &'static str,
    separator: &'static str,
    answer: &'static str,
    no_least: &'static str,
    suffix: &'static str,
}

impl Style {
    fn new(rng: &mut Rng) -> Self {
        Self {
            thousands: pick(rng, &["", "", " ", "\u{a0}", "\u{202f}", "\u{2009}", ",", "'"]),
            number: pick(rng, &["@", "@", "@", "@L", "np.int64(@)", "**@**"]),
            piece: pick(rng, &["(a,b,c,d)", "[a; b; c; d]", "abcd", "a b c d", "no zeros", "number"]),
            separator: pick(rng, &[", ", " ; ", " / ", " et ", " and "]),
            answer: pick(rng, &["@", "(@)", "[@]", "$@$", "`@`", "Some (@)", "« @ »"]),
            no_least: pick(rng, &["", " aucune", ", None", ", -1"]),
            suffix: pick(rng, &["", "", ".", " (0.01 s)", " en 12 ms", " [temps : 0,5]", " OK"]),
        }
    }

    fn item(&self, item: Item) -> String {
        match item {
            Item::Number(number @ 1000..) => {
                self.number.replace('@', &format!("{}{}{:03}", number / 1000, self.thousands, number % 1000))
            }
            Item::Number(number) => self.number.replace('@', &number.to_string()),
            Item::Piece(piece) if self.piece == "no zeros" => format!("{:b}", piece.number()),
            Item::Piece(piece) if self.piece == "number" => piece.number().to_string(),
            Item::Piece(piece) => ('a'..)
                .zip(piece.digits())
                .fold(self.piece.to_owned(), |text, (letter, digit)| text.replace(letter, &digit.to_string())),
        }
    }

    fn write(&self, answer: Answer) -> String {
        let items: Vec<String> = answer.items().into_iter().map(|item| self.item(item)).collect();
        let no_least = if answer == Answer::CountAndLeast(0, None) { self.no_least } else { "" };
        self.answer.replace('@', &(items.join(self.separator) + no_least)) + self.suffix
    }
}

/// A file that holds `cells`, from 1a to 11c.
fn laid_out(cells: &[String], rng: &mut Rng) -> String {
    let question = pick(rng, &["Question #", "Q#", "**Question #**", "Exercice # :", "#."]);
    let letter = pick(rng, &["@)", "(@)", "@.", "@ :"]);
    let part = pick(rng, &["#@", "Q#@ :", "# @)", "#.@ =", "- **#@** →", "val q#@ : t =", "\"#@\":", "Question # (@)"]);
    let gap = pick(rng, &[" ", "\t", "\n"]);
    let (delimiter, cell) = [(";", "\"@\""), (",", "\"@\""), ("\t", "@"), (" | ", "@")][rng.usize(..4)];
    let named = |pattern: &str, part: Part| {
        pattern.replace('#', &part.question().number().to_string()).replace('@', &part.letter().to_string())
    };
    let row = |head: String, cells: Vec<String>| [vec![head], cells].concat().join(delimiter) + "\n";
    let quoted = |part: Part| cell.replace('@', &cells[part.index()]);
    let parts: Vec<Part> = Part::all().collect();
    let questions = || parts.chunks(3);
    let title = pick(rng, &["", "3A Martin\n", "TP Quarto 2027\n\nu0 = 2 027\n", "Réponses;;;\n"]).to_owned();
    let body: String = match rng.u8(..9) {
        6 => questions()
            .map(|three| {
                named("#. ", three[0])
                    + &three.iter().map(|p| format!("[{}]", cells[p.index()])).collect::<Vec<_>>().join(" ; ")
                    + "\n"
            })
            .collect(),
        7 => parts.iter().map(|&p| format!("{}\n{}\n", named(">>> q#@()", p), cells[p.index()])).collect(),
        8 => questions()
            .map(|three| {
                named("Question #\n", three[0])
                    + &three.iter().map(|p| format!("f(100) = {}\n", cells[p.index()])).collect::<String>()
            })
            .collect(),
        0 => parts.iter().map(|&p| format!("{}{gap}{}\n", named(part, p), cells[p.index()])).collect(),
        layout @ (1 | 2) => {
            let between = if layout == 1 { "\n" } else { "  " };
            let gap = if layout == 1 { gap } else { " " };
            let answer = |&p: &Part| format!("{between}{}{gap}{}", named(letter, p), cells[p.index()]);
            questions()
                .map(|three| named(question, three[0]) + &three.iter().map(answer).collect::<String>() + "\n")
                .collect()
        }
        3 => {
            let header = row("Question".to_owned(), parts[..3].iter().map(|&p| named(letter, p)).collect());
            let line = |three: &[Part]| row(named("#", three[0]), three.iter().map(|&p| quoted(p)).collect());
            header + &questions().map(line).collect::<String>()
        }
        4 => {
            let header = row(String::new(), questions().map(|three| named("#", three[0])).collect());
            let line = |k: usize| row(named(letter, parts[k]), questions().map(|three| quoted(three[k])).collect());
            header + &(0..3).map(line).collect::<String>()
        }
        _ => {
            row("Nom".to_owned(), parts.iter().map(Part::to_string).collect())
                + &row("Martin".to_owned(), parts.iter().map(|&p| quoted(p)).collect())
        }
    };
    (title + &body).replace('\n', pick(rng, &["\n", "\r\n"]))
}

fn spoiled(answer: Answer, rng: &mut Rng) -> Answer {
    let more = rng.u64(1..2000);
    let other = |piece: Piece| Piece::from_low_bits(piece.number() ^ (1 + (more % 15) as u8));
    match answer {
        Answer::Number(number) => Answer::Number(number + more),
        Answer::Pair([u, v]) => Answer::Pair([u + more, v]),
        Answer::Triple([first, second, third]) => Answer::Triple([first, second, third + more]),
        Answer::Pieces([first, second]) => Answer::Pieces([first, other(second)]),
        Answer::Stop(count, piece) => Answer::Stop(count, other(piece)),
        Answer::CountAndLeast(count, least) => Answer::CountAndLeast(count + 1, least.or(Some(more % 100))),
    }
}

#[test]
fn whether_a_layout_is_read_does_not_depend_on_its_values() {
    let sheet = |u0| Sheet::new(seed(u0), &Solver::new(), &Progress::default()).unwrap().answers().collect();
    let sheets: Vec<Vec<(Part, Answer)>> = (1..=24).map(|k| sheet(k * 104_729)).chain([right_answers(75)]).collect();
    let mut rng = Rng::with_seed(75);
    let mut failures = Vec::new();
    for round in 0..rounds(1500) {
        let style = Style::new(&mut rng);
        let mut answers = sheets[rng.usize(..sheets.len())].clone();
        if round % 2 == 1 {
            answers.iter_mut().for_each(|(_, answer)| *answer = spoiled(*answer, &mut rng));
        }
        let cells: Vec<String> = answers.iter().map(|&(_, answer)| style.write(answer)).collect();
        let text = laid_out(&cells, &mut rng);
        let submission = Submission::read(&text);
        if let Some(&(part, _)) = answers.iter().find(|&&(part, answer)| submission.answer(part) != Some(Ok(answer))) {
            let start: String = text.chars().take(90).collect();
            failures.push(format!("{part} {} is {:?} in {start:?}", cells[part.index()], submission.answer(part)));
        }
    }
    assert!(
        failures.is_empty(),
        "{} sheets, such as:\n{}",
        failures.len(),
        failures[..failures.len().min(25)].join("\n")
    );
}

fn answers(text: &str) -> Vec<Option<Answer>> {
    let submission = Submission::read(text);
    Part::all().map(|part| submission.answer(part).and_then(Result::ok)).collect()
}

#[test]
fn a_line_with_no_label_and_no_tuple_changes_no_mark() {
    const WORDS: [&str; 30] = [
        "Rendu",
        "le",
        "15",
        "janvier",
        "2027",
        "C:\\tp2\\quarto.py",
        "%",
        "\\item",
        "</p>",
        "$",
        "temps",
        "0.5 s",
        "#",
        "...",
        "Traceback",
        "erreur",
        "j'ai",
        "trouvé",
        "page",
        "2/3",
        "n",
        "=",
        "\"",
        "[",
        "-",
        "été",
        "g",
        "None",
        "aucune",
        "04/01/2027",
    ];
    let sheet = right_answers(2027);
    let mut rng = Rng::with_seed(75);
    for _ in 0..rounds(1500) {
        let style = Style::new(&mut rng);
        let text = laid_out(&sheet.iter().map(|&(_, answer)| style.write(answer)).collect::<Vec<_>>(), &mut rng);
        let line = (0..rng.usize(1..6)).map(|_| pick(&mut rng, &WORDS)).collect::<Vec<_>>().join(" ");
        let mut lines: Vec<&str> = text.lines().collect();
        let at = rng.usize(1..=lines.len());
        // The place must be between two answers, and not between a label and its answer on the next line.
        let written = |lines: &[&str]| Submission::read(&lines.join("\n")).answered();
        if written(&[&lines[..at], &["99"]].concat()) != written(&lines[..at]) {
            continue;
        }
        lines.insert(at, &line);
        assert_eq!(answers(&lines.join("\n")), answers(&text), "{line:?} as line {} of\n{text}", at + 1);
    }
}

#[test]
fn a_changed_digit_spoils_its_own_part_and_no_other() {
    let sheets = [1, 75, 2027].map(right_answers);
    let mut rng = Rng::with_seed(75);
    for _ in 0..rounds(1500) {
        let style = Style { number: "@", suffix: "", no_least: "", ..Style::new(&mut rng) };
        let sheet = &sheets[rng.usize(..sheets.len())];
        let mut cells: Vec<String> = sheet.iter().map(|&(_, answer)| style.write(answer)).collect();
        let (part, right) = sheet[rng.usize(..sheet.len())];
        let cell = &mut cells[part.index()];
        let (at, digit) = rng.choice(cell.match_indices(|c: char| c.is_ascii_digit()).collect::<Vec<_>>()).unwrap();
        // Pieces without their zeros are known for bits by having no other digit.
        let base = if style.piece == "no zeros" { 2 } else { 10 };
        let other = (digit.parse::<u8>().unwrap() + rng.u8(1..base)) % base;
        cell.replace_range(at..=at, &other.to_string());
        let text = laid_out(&cells, &mut rng);
        let mut found = answers(&text);
        assert_ne!(found[part.index()], Some(right), "{part} in\n{text}");
        found[part.index()] = Some(right);
        assert_eq!(found, Vec::from_iter(sheet.iter().map(|&(_, answer)| Some(answer))), "{part} in\n{text}");
    }
}
