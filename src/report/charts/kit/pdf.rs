//! A chart as a one-page vector PDF. It holds no date, so the same chart gives the same bytes.

use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result, anyhow};
use svg2pdf::usvg::fontdb::{Database, Source};
use svg2pdf::usvg::{Options, Tree};
use svg2pdf::{ConversionOptions, PageOptions};

use super::sheet::Drawing;

/// The built-in font alone, so that every machine embeds the same.
static FONTS: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_font_source(Source::Binary(Arc::new(dejavu::sans::regular())));
    fonts.set_sans_serif_family("DejaVu Sans");
    Arc::new(fonts)
});

/// A page of this width and height, with the drawing in its middle.
pub(super) fn page(
    drawing: &Drawing,
    inches: [f64; 2],
    pixels_an_inch: f64,
    signature: &str,
) -> Result<Vec<u8>> {
    let [[width, height], [across, down]] = [72.0, pixels_an_inch].map(|unit| inches.map(|side| side * unit));
    let (top, body) = ((f64::from(drawing.height) - down) / 2.0, &drawing.elements);
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" font-family="sans-serif" width="{width}" height="{height}" viewBox="0 {top} {across} {down}">{body}</svg>"#
    );
    let tree = Tree::from_str(&svg, &Options { fontdb: FONTS.clone(), ..Options::default() })?;
    let pdf = svg2pdf::to_pdf(&tree, ConversionOptions::default(), PageOptions { dpi: 72.0 });
    let mut pdf = with_sorted_resources(&pdf.map_err(|error| anyhow!("cannot make a PDF: {error}"))?);
    // The version that pdfTeX includes without a warning. A chart uses nothing newer.
    pdf[..8].copy_from_slice(b"%PDF-1.5");
    // A comment here moves nothing that the table of objects points to.
    let end = pdf.windows(9).rposition(|word| word == b"startxref").context("the PDF has no end")?;
    pdf.splice(end..end, format!("% {signature}\n").into_bytes());
    Ok(pdf)
}

/// svg2pdf lists a page's resources in the order of a hash table, one a line, as in `/xo3 14 0 R`. Sorting them
/// moves no object.
fn with_sorted_resources(pdf: &[u8]) -> Vec<u8> {
    let is_resource =
        |line: &[u8]| matches!(line.trim_ascii(), [b'/', b'a'..=b'z', .., b' ', b'0', b' ', b'R']);
    let mut lines: Vec<_> = pdf.split_inclusive(|&byte| byte == b'\n').collect();
    lines.chunk_by_mut(|a, b| is_resource(a) && is_resource(b)).for_each(<[_]>::sort);
    lines.concat()
}
