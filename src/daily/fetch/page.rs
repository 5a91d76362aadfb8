//! Finds the catalogue's address in the game's page.

pub(super) const SCRIPT_NAME: &str = "GoogleGamesPlatformUi";
/// The module that the page loads, and the one with the boards.
pub(super) const LOADER: &str = "m=_b";
const CATALOGUE: &str = "m=Aeygpd";

pub(super) fn catalogue_link(html: &str) -> Option<String> {
    let is_script = |tag: &&str| tag.get(..6).is_some_and(|name| name.eq_ignore_ascii_case("script"));
    let links = html.split('<').filter(is_script).filter_map(source_of).map(unescape);
    links.filter(|link| link.contains(SCRIPT_NAME)).find_map(|link| {
        let mut places = link.match_indices(LOADER).map(|(at, _)| (&link[..at], &link[at + LOADER.len()..]));
        let (before, after) = places.find(|(_, after)| after.is_empty() || after.starts_with([';', '&']))?;
        Some(format!("{before}{CATALOGUE}{after}"))
    })
}

/// The `src` attribute of a tag.
fn source_of(tag: &str) -> Option<&str> {
    let tag = tag.split('>').next()?;
    let lower = tag.to_ascii_lowercase();
    let mut names = lower.match_indices("src").filter(|&(at, _)| tag[..at].ends_with(char::is_whitespace));
    let value =
        names.find_map(|(at, name)| tag[at + name.len()..].trim_start().strip_prefix('='))?.trim_start();
    match value.chars().next()? {
        quote @ ('"' | '\'') => value[1..].split(quote).next(),
        _ => value.split_whitespace().next(),
    }
}

/// Decodes the character references that can stand in an address.
fn unescape(text: &str) -> String {
    let decode = |name: &str| match name.strip_prefix('#') {
        None => (name == "amp").then_some('&'),
        Some(number) => char::from_u32(match number.strip_prefix(['x', 'X']) {
            Some(digits) => u32::from_str_radix(digits, 16).ok()?,
            None => number.parse().ok()?,
        }),
    };
    let mut parts = text.split('&');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |mut plain, part| {
        let reference = part.split_once(';').and_then(|(name, rest)| Some((decode(name)?, rest)));
        let (character, rest) = reference.unwrap_or(('&', part));
        plain.push(character);
        plain + rest
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_loaders_address_becomes_the_catalogues() {
        let cases = [
            (r#"<script async src="/NAME/m=_b"></script>"#, Some("/NAME/m=Aeygpd")),
            ("<SCRIPT data-src=x\nSRC = '/NAME/m=_b;a'>", Some("/NAME/m=Aeygpd;a")),
            ("<script src=/NAME?m=_bc&amp;m&#61;_b&#x26;d&e;>", Some("/NAME?m=_bc&m=Aeygpd&d&e;")),
            (
                r#"<script src="/other/m=_b"><script src="/NAME/x"><script src="NAME/m=_b">"#,
                Some("NAME/m=Aeygpd"),
            ),
            (r#"<link href="/NAME/m=_b"><script>a.b = c, src="/NAME/m=_b"</script>"#, None),
        ];
        for (html, expected) in cases {
            let named = |text: &str| text.replace("NAME", SCRIPT_NAME);
            assert_eq!(catalogue_link(&named(html)), expected.map(named), "{html}");
        }
    }
}
