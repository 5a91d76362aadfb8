//! The parts of an XML text, each with its line.

use xmlparser::{ElementEnd, Reference, Stream, Token, Tokenizer};

use super::{InputError, Source};

/// Texts and values have their references, such as `&amp;`, resolved.
pub(crate) enum Part<'a> {
    Open(&'a str),
    Attribute(&'a str, String),
    Text(String),
    Close(&'a str),
}

pub(crate) fn is_xml(source: &Source) -> bool {
    source.text().trim_start().starts_with('<')
}

/// Calls `read` on every part, with the line of the last element that opened.
pub(crate) fn read_each(
    source: &Source,
    mut read: impl FnMut(usize, Part) -> Result<(), InputError>,
) -> Result<(), InputError> {
    let text = source.text().trim_start();
    let above = source.text()[..source.text().len() - text.len()].matches('\n').count();
    let (mut line, mut counted, mut open) = (above + 1, 0, Vec::new());
    for token in Tokenizer::from(text) {
        let broken = |error: xmlparser::Error| {
            source.error(above + error.pos().row as usize, format!("broken XML: {error}"))
        };
        let part = match token.map_err(broken)? {
            Token::ElementStart { local, span, .. } => {
                line += text[counted..span.start()].matches('\n').count();
                counted = span.start();
                open.push(local.as_str());
                Part::Open(local.as_str())
            }
            Token::Attribute { local, value, .. } => Part::Attribute(local.as_str(), resolved(&value)),
            Token::Text { text } => Part::Text(resolved(&text)),
            Token::Cdata { text, .. } => Part::Text(text.to_string()),
            Token::ElementEnd { end: ElementEnd::Close(_, name), .. } if open.last() != Some(&&*name) => {
                return Err(
                    source.error(line, format!("broken XML: </{name}> closes no element; check the tags"))
                );
            }
            Token::ElementEnd { end: ElementEnd::Close(..) | ElementEnd::Empty, .. } => {
                Part::Close(open.pop().unwrap_or_default())
            }
            _ => continue,
        };
        read(line, part)?;
    }
    match open[..] {
        [] => Ok(()),
        _ => Err(source.error(line, "the XML is never closed; check whether the file was cut short")),
    }
}

fn resolved(mut text: &str) -> String {
    let mut plain = String::new();
    while let Some(at) = text.find('&') {
        let mut stream = Stream::from(&text[at..]);
        let (symbol, length) = match stream.try_consume_reference() {
            Some(Reference::Char(symbol)) => (symbol, stream.pos()),
            _ => ('&', 1),
        };
        plain.extend(text[..at].chars().chain([symbol]));
        text = &text[at + length..];
    }
    plain + text
}
