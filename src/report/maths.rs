//! Maths between dollars in a name that the user has chosen, and the characters that LaTeX can set.

/// Each character that pdfLaTeX refuses as text, but that names such as A*ε have, and then its command.
const SYMBOLS: &str = "αalpha βbeta γgamma δdelta εvarepsilon ϵepsilon ζzeta ηeta θtheta ιiota κkappa λlambda \
    μmu µmu νnu ξxi πpi ρrho σsigma τtau υupsilon φvarphi ϕphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda ΞXi \
    ΠPi ΣSigma ΦPhi ΨPsi ΩOmega ×times ≤leq ≤le ≥geq ≥ge ≠neq ≈approx ∞infty ∗ast ⋆star ·cdot →to ±pm ℓell";

/// Beyond ASCII, what it sets with no package and no other font encoding.
const LETTERS: &str = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿĀāĂăĆćČčĎďĒēĖėĚěĞğĪīİıŁłŃńŇňŌōŐőŒœ\
    ŘřŚśŞşŠšŢţŤťŪūŮůŰűŸŹźŻżŽžȘșȚț¡¿§°©®£€²³¹½‘’“”–—…";

/// The command for one of the [`SYMBOLS`].
pub(super) fn command(character: char) -> Option<&'static str> {
    SYMBOLS.split(' ').find_map(|entry| entry.strip_prefix(character).filter(|_| !character.is_ascii()))
}

pub(super) fn can_be_set(character: char) -> bool {
    character.is_ascii() || command(character).is_some() || LETTERS.contains(character)
}

/// A name's pieces, each with whether it is maths. As in Pandoc, maths has no space just inside its dollars, and
/// no digit after them, so that prices stay text. So does whatever would break a table.
pub(super) fn pieces(mut name: &str) -> Vec<(&str, bool)> {
    let is_maths = |maths: &str, after: &str| {
        let depth = maths.chars().try_fold(0_usize, |depth, c| match c {
            '{' => Some(depth + 1),
            '}' => depth.checked_sub(1),
            '%' | '#' | '&' => None,
            _ => Some(depth),
        });
        depth == Some(0)
            && !maths.is_empty()
            && maths.trim() == maths
            && !maths.ends_with(['\\', '^', '_'])
            && !after.starts_with(|c: char| c.is_ascii_digit())
    };
    let mut pieces = Vec::new();
    while let Some((before, rest)) = name.split_once('$') {
        match rest.split_once('$').filter(|(maths, after)| is_maths(maths, after)) {
            Some((maths, after)) => {
                pieces.extend([(before, false), (maths, true)]);
                name = after;
            }
            None => {
                pieces.push((&name[..=before.len()], false));
                name = rest;
            }
        }
    }
    pieces.push((name, false));
    pieces
}

/// A name for pages and charts, with its maths as near as plain text comes.
pub(super) fn plain(name: &str) -> String {
    pieces(name)
        .into_iter()
        .map(|(piece, is_maths)| if is_maths { spelled(piece) } else { piece.into() })
        .collect()
}

fn spelled(maths: &str) -> String {
    let mut parts = maths.split('\\');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (word, rest) = part.split_at(part.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(part.len()));
        let symbol = SYMBOLS
            .split(' ')
            .find_map(|entry| entry.strip_suffix(word).filter(|it| it.chars().count() == 1));
        text.extend(match (word, symbol) {
            ("", _) => ["", rest.trim_start_matches([',', ';', '!'])],
            // A command with an argument only changes how that looks.
            (_, None) if rest.starts_with('{') => ["", rest],
            (_, None) => [word, rest],
            (_, Some(symbol)) => [symbol, rest],
        });
    }
    text.replace(['{', '}'], "").replace("*_", "*").replace("^*", "*").replace("^∗", "*").replace("^2", "²")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn maths_becomes_plain_text_and_other_dollars_stay() {
        for (name, expected) in [
            (r"A$^*_\varepsilon$ ($w \le 2$)", "A*ε (w ≤ 2)"),
            (r"$\mathrm{XDP}^{2}$", "XDP²"),
            ("$5 and $6", "$5 and $6"),
            ("a$b}$c$", "a$b}c"),
            ("$50%$", "$50%$"),
        ] {
            assert_eq!(plain(name), expected);
        }
    }
}
