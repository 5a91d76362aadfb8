//! The part of the built-in font that a PDF uses. Publishers want it embedded.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow};
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use sha2::{Digest, Sha256};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(super) struct Typeface {
    face: Face<'static>,
    used: GlyphRemapper,
    /// By their numbers in the subset, so that the text can be searched and copied.
    characters: BTreeMap<u16, char>,
}

impl Typeface {
    pub fn new() -> Self {
        let face = Face::parse(dejavu::sans::regular(), 0).expect("the built-in font is valid");
        Self { face, used: GlyphRemapper::new(), characters: BTreeMap::new() }
    }

    /// The text as a PDF string, and its width in ems.
    pub fn set(&mut self, text: &str) -> (Vec<u8>, f32) {
        let (mut string, mut width) = (Vec::new(), 0.0);
        for character in text.chars() {
            let glyph = self.face.glyph_index(character).unwrap_or_default().0;
            let number = self.used.remap(glyph);
            self.characters.entry(number).or_insert(character);
            string.extend(number.to_be_bytes());
            width += self.advance(glyph) / 1000.0;
        }
        (string, width)
    }

    /// Writes the object `font`, and the four after it.
    pub fn embed(&self, pdf: &mut Pdf, font: Ref) -> Result<()> {
        let [glyphs, descriptor, file, unicode] = [1, 2, 3, 4].map(|offset| Ref::new(font.get() + offset));
        let subset = subsetter::subset(dejavu::sans::regular(), 0, &self.used);
        let subset = subset.map_err(|error| anyhow!("cannot embed the font: {error}"))?;
        // Different subsets in one paper need different names.
        let tag: String =
            Sha256::digest(&subset)[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
        let name = format!("{tag}+DejaVuSans");
        let name = Name(name.as_bytes());

        pdf.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(unicode);
        pdf.cid_font(glyphs)
            .subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(0, self.used.remapped_gids().map(|glyph| self.advance(glyph)));
        let bounds = self.face.global_bounding_box();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(|units| self.thousandths(units));
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(self.thousandths(self.face.ascender()))
            .descent(self.thousandths(self.face.descender()))
            .cap_height(729.0)
            .stem_v(80.0)
            .font_file2(file);
        pdf.stream(file, &compress_to_vec_zlib(&subset, 6))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), subset.len() as i32);

        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.characters.iter().for_each(|(&number, &character)| map.pair(number, character));
        pdf.cmap(unicode, &map.finish());
        Ok(())
    }

    fn advance(&self, glyph: u16) -> f32 {
        self.thousandths(self.face.glyph_hor_advance(GlyphId(glyph)).unwrap_or(0))
    }

    fn thousandths(&self, units: impl Into<f32>) -> f32 {
        units.into() * 1000.0 / f32::from(self.face.units_per_em())
    }
}
