//! The text of an HTML page, or of the tags in a Markdown file.

use super::layout::Layout;

pub fn plain(html: &str) -> String {
    let mut layout = Layout::default();
    let mut pieces = html.split('<');
    layout.write(pieces.next().unwrap_or_default());
    let mut is_in_comment = false;
    for piece in pieces {
        is_in_comment |= piece.starts_with("!--");
        let is_tag = is_in_comment || piece.starts_with(|c: char| c.is_ascii_alphabetic() || "/!?".contains(c));
        match piece.split_once(if is_in_comment { "-->" } else { ">" }).filter(|_| is_tag) {
            Some((tag, text)) => {
                let name = tag.split(char::is_whitespace).next().unwrap_or_default().trim_end_matches('/');
                let name = name.to_ascii_lowercase();
                is_in_comment = false;
                layout.skip(tag);
                obey(&name, &mut layout);
                if matches!(name.as_str(), "style" | "script") { layout.skip(text) } else { layout.write(text) }
            }
            None if is_in_comment => layout.skip(piece),
            None => {
                layout.write("<");
                layout.write(piece);
            }
        }
    }
    layout.finish()
}

fn obey(tag: &str, layout: &mut Layout) {
    match tag {
        "tr" | "/tr" | "/table" => {
            layout.end_line();
            layout.is_in_row = tag == "tr";
        }
        "td" | "th" => layout.write("\t"),
        "ol" => layout.open_numbered_list(),
        "ul" => layout.open_list(),
        "/ol" | "/ul" => layout.close_list(),
        "li" => layout.start_item(),
        "br" | "/p" | "/div" | "dt" | "/dd" | "/title" | "/pre" | "/h1" | "/h2" | "/h3" | "/h4" | "/h5" | "/h6" => {
            layout.end_paragraph();
        }
        "small" | "/small" | "dd" => layout.write("  "),
        "sup" => layout.write("^"),
        "s" | "del" | "strike" => layout.write("~"),
        _ => {}
    }
}
