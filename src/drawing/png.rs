//! An SVG picture as a PNG file.

use std::io;

use resvg::{tiny_skia, usvg};

/// The picture `svg`, rendered `width` pixels wide with the bundled font.
pub fn png(svg: &str, width: u32) -> io::Result<Vec<u8>> {
    let fonts = usvg::FontdbResolver::new(|| {
        let mut fonts = usvg::fontdb::Database::new();
        fonts.load_font_data(dejavu::sans::regular().to_vec());
        fonts
    });
    let resolvers = usvg::Resolvers { font: &fonts, ..Default::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).map_err(io::Error::other)?;
    let scale = width as f32 / tree.size().width();
    let height = (scale * tree.size().height()).round() as u32;
    let mut pixels =
        tiny_skia::Pixmap::new(width, height).ok_or_else(|| io::Error::other("no picture has that size"))?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    pixels.encode_png().map_err(io::Error::other)
}
