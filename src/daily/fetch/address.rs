//! Web addresses, and which of them a page may send us to.

use url::{Host, Url};

use crate::input::quoted;

/// Where the official page keeps its scripts.
pub(super) const SCRIPT_HOST: &str = "www.gstatic.com";

/// An absolute `http` or `https` address, without a user name.
pub(crate) fn parse(text: &str) -> Result<Url, String> {
    resolve(None, text)
}

/// Where a link on a page leads, if [`parse`] would take that.
pub(super) fn resolve(page: Option<&Url>, link: &str) -> Result<Url, String> {
    let is_plain = |url: &Url| {
        matches!(url.scheme(), "http" | "https") && url.username().is_empty() && url.password().is_none()
    };
    let refusal = || format!("{} is not a plain http:// or https:// address", quoted(link));
    let mut url = Url::options().base_url(page).parse(link).ok().filter(is_plain).ok_or_else(refusal)?;
    url.set_fragment(None);
    Ok(url)
}

/// Whether the page may send us to `target`: on its own server, which may move to `https`, or on the script host.
pub(super) fn may_lead_to(page: &Url, target: &Url) -> bool {
    let is_secure = target.scheme() == "https" && target.port().is_none();
    let is_upgrade = target.host() == page.host() && page.port_or_known_default() == Some(80);
    target.origin() == page.origin() || is_secure && (is_upgrade || target.domain() == Some(SCRIPT_HOST))
}

pub(super) fn is_loopback(address: &Url) -> bool {
    match address.host() {
        Some(Host::Ipv4(ip)) => ip.is_loopback(),
        Some(Host::Ipv6(ip)) => ip.to_canonical().is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_relative_to_its_page() {
        let page = parse("https://a.test/b/c/d?e").unwrap();
        let cases = [
            ("f", "https://a.test/b/c/f"),
            ("./../../../f?g=h:i", "https://a.test/f?g=h:i"),
            ("f/../g/./h", "https://a.test/b/c/g/h"),
            ("", "https://a.test/b/c/d?e"),
            ("/f", "https://a.test/f"),
            ("?f", "https://a.test/b/c/d?f"),
            ("//f.test/g", "https://f.test/g"),
            ("http://f.test/g#h", "http://f.test/g"),
        ];
        for (link, expected) in cases {
            assert_eq!(resolve(Some(&page), link).unwrap().to_string(), expected);
        }
    }

    #[test]
    fn only_the_pages_own_server_and_the_script_host_are_followed() {
        let page = parse("https://a.test/game").unwrap();
        let follows = |link| resolve(Some(&page), link).is_ok_and(|target| may_lead_to(&page, &target));
        for link in ["/s", "https://A.test:443/s", "//www.gstatic.com/s"] {
            assert!(follows(link), "{link}");
        }
        let others = [
            "https://b.test/s",
            "https://b.a.test/s",
            "https://a.test:8443/s",
            "http://a.test/s",
            "http://www.gstatic.com/s",
            "https://www.gstatic.com.b.test/s",
            "https://www.gstatic.com@b.test/s",
            "file:///s",
        ];
        for link in others {
            assert!(!follows(link), "{link}");
        }
        assert!(may_lead_to(&parse("http://a.test/").unwrap(), &page));
    }

    #[test]
    fn loopback_is_known_by_name_and_by_number() {
        let is_loopback = |host| is_loopback(&parse(&format!("http://{host}:8000/")).unwrap());
        assert_eq!(["LOCALHOST", "127.0.0.2", "[::1]"].map(is_loopback), [true; 3]);
        assert_eq!(["localhost.test", "127.0.0.1.test"].map(is_loopback), [false; 2]);
    }
}
