//! The format that a file's name promises.

use std::path::Path;

use crate::language::{Text, text};

/// The extensions of well-known formats that we never write. A register of media types would also claim `key.123`.
const FOREIGN_EXTENSIONS: &str = "\
    pdf ps eps dvi xps djvu epub rtf doc docx docm dotx odt ott fodt pages wps \
    xls xlsm xlsb xltx ods ots fods numbers tsv parquet db sqlite sql ppt pptx odp odg \
    md markdown rst adoc org typ ipynb xml xhtml mht mhtml yaml yml ini pgn sgf \
    jpg jpeg gif bmp tif tiff webp avif heic ico psd ppm pgm svgz emf wmf mp3 mp4 wav ogg avi mov mkv webm \
    zip gz tgz bz2 xz zst lz4 7z rar tar exe py ml c cpp java js rs sh";

/// A format that Quarto Lab writes.
///
/// ```
/// use quarto_lab::files::FileKind;
///
/// let kind = |name: &str| FileKind::for_name(name.as_ref(), &[FileKind::Text, FileKind::Html]);
/// assert_eq!(kind("KEY.HTM"), Ok(Some(FileKind::Html)));
/// assert_eq!(kind("key.2027"), Ok(None));
/// assert!(kind("key.pdf").is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FileKind {
    /// Plain text.
    Text,
    /// JSON, one object a line.
    Json,
    /// Comma-separated values.
    Csv,
    /// An Excel workbook.
    Workbook,
    /// A LaTeX document.
    Latex,
    /// A web page.
    Html,
    /// A vector picture.
    Svg,
    /// A bitmap picture.
    Png,
    /// A Graphviz graph.
    Dot,
    /// A saved game.
    Game,
    /// A paper's parameters and weights.
    Toml,
    /// The opening book.
    Book,
}

/// A file's name promises a format that is not on offer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub struct NotOffered {
    extension: String,
    offered: Vec<FileKind>,
}

impl FileKind {
    const ALL: [Self; 12] = [
        Self::Text,
        Self::Json,
        Self::Csv,
        Self::Workbook,
        Self::Latex,
        Self::Html,
        Self::Svg,
        Self::Png,
        Self::Dot,
        Self::Game,
        Self::Toml,
        Self::Book,
    ];

    /// The usual ending of its files, without the dot.
    #[must_use]
    pub const fn extension(self) -> &'static str {
        self.extensions()[0]
    }

    const fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Text => &["txt", "text"],
            Self::Json => &["json", "jsonl", "ndjson"],
            Self::Csv => &["csv"],
            Self::Workbook => &["xlsx"],
            Self::Latex => &["tex", "latex", "ltx"],
            Self::Html => &["html", "htm"],
            Self::Svg => &["svg"],
            Self::Png => &["png"],
            Self::Dot => &["dot", "gv"],
            Self::Game => &["quarto"],
            Self::Toml => &["toml"],
            Self::Book => &["bin"],
        }
    }

    /// The kind among `offered` that the name of `path` promises, or `None` if it promises no well-known format.
    pub fn for_name(path: &Path, offered: &[Self]) -> Result<Option<Self>, NotOffered> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        // Windows drops the dots and spaces that end a name.
        let Some((_, extension)) = name.trim_end_matches(['.', ' ']).rsplit_once('.') else { return Ok(None) };
        let is_foreign = FOREIGN_EXTENSIONS.split(' ').any(|foreign| foreign == extension);
        match Self::ALL.into_iter().find(|kind| kind.extensions().contains(&extension)) {
            Some(kind) if offered.contains(&kind) => Ok(Some(kind)),
            None if !is_foreign => Ok(None),
            _ => Err(NotOffered { extension: extension.to_owned(), offered: offered.to_vec() }),
        }
    }
}

impl From<&NotOffered> for Text {
    fn from(refusal: &NotOffered) -> Self {
        let dotted = |extension: &str| Self::verbatim(format_args!(".{extension}"));
        text!(
            "file-format-not-offered",
            extension = dotted(&refusal.extension),
            count = refusal.offered.len(),
            offered = Self::conjunction(refusal.offered.iter().map(|kind| dotted(kind.extension()))),
        )
    }
}
