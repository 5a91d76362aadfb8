//! A plotters backend that draws an SVG and, if one is wanted, the same as a PDF.

use plotters::prelude::SVGBackend;
use plotters_backend::{BackendColor, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind};

use super::frame::Point;
use super::pdf::Page;

type Drawn = Result<(), DrawingErrorKind<std::io::Error>>;

pub(super) struct Canvas<'a> {
    svg: SVGBackend<'a>,
    pdf: Option<&'a mut Page>,
}

impl<'a> Canvas<'a> {
    pub fn new(svg: &'a mut String, pdf: Option<&'a mut Page>, size: (u32, u32)) -> Self {
        Self { svg: SVGBackend::with_string(svg, size), pdf }
    }

    /// Without the attributes that are defaults or can be inherited. Users' quotes are escaped, so their text
    /// cannot match.
    pub fn shortened(svg: &str) -> String {
        let font = r#" font-family="Arial,sans-serif""#;
        let defaults =
            [r#" opacity="1""#, r#" stroke="none""#, r#" stroke-width="1""#, r#" text-anchor="start""#];
        let svg = defaults.iter().fold(svg.replace(font, ""), |svg, default| svg.replace(default, ""));
        svg.replacen("<svg", &format!("<svg{font}"), 1)
    }

    fn outline(&mut self, points: &[Point], style: &impl BackendStyle, fill: bool) {
        if let Some(page) = &mut self.pdf {
            page.outline(points, style, fill);
        }
    }
}

impl DrawingBackend for Canvas<'_> {
    type ErrorType = std::io::Error;

    fn get_size(&self) -> (u32, u32) {
        self.svg.get_size()
    }

    fn ensure_prepared(&mut self) -> Drawn {
        self.svg.ensure_prepared()
    }

    fn present(&mut self) -> Drawn {
        self.svg.present()
    }

    fn draw_pixel(&mut self, (x, y): Point, colour: BackendColor) -> Drawn {
        self.draw_rect((x, y), (x + 1, y + 1), &colour, true)
    }

    fn draw_line<S: BackendStyle>(&mut self, from: Point, to: Point, style: &S) -> Drawn {
        self.outline(&[from, to], style, false);
        self.svg.draw_line(from, to, style)
    }

    fn draw_rect<S: BackendStyle>(&mut self, from: Point, to: Point, style: &S, fill: bool) -> Drawn {
        self.outline(&[from, (to.0, from.1), to, (from.0, to.1), from], style, fill);
        self.svg.draw_rect(from, to, style, fill)
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = Point>>(&mut self, path: I, style: &S) -> Drawn {
        let points: Vec<_> = path.into_iter().collect();
        self.outline(&points, style, false);
        self.svg.draw_path(points, style)
    }

    fn fill_polygon<S: BackendStyle, I: IntoIterator<Item = Point>>(
        &mut self,
        corners: I,
        style: &S,
    ) -> Drawn {
        let corners: Vec<_> = corners.into_iter().collect();
        self.outline(&corners, style, true);
        self.svg.fill_polygon(corners, style)
    }

    fn draw_circle<S: BackendStyle>(&mut self, centre: Point, radius: u32, style: &S, fill: bool) -> Drawn {
        if let Some(page) = &mut self.pdf {
            page.circle(centre, radius as f32, style, fill);
        }
        self.svg.draw_circle(centre, radius, style, fill)
    }

    fn draw_text<S: BackendTextStyle>(&mut self, text: &str, style: &S, position: Point) -> Drawn {
        if let Some(page) = &mut self.pdf {
            page.text(text, style, position);
        }
        self.svg.draw_text(text, style, position)
    }
}
