//! Web addresses, and which of them a page may send us to.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use ureq::http::Uri;

use crate::input::quoted;

/// Where the official page keeps its scripts.
pub(super) const SCRIPT_HOST: &str = "www.gstatic.com";

/// An absolute `http` or `https` address, without a user name.
#[derive(Clone, Debug)]
pub(crate) struct Address(Uri);

impl FromStr for Address {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_plain = |uri: &Uri| {
            matches!(uri.scheme_str(), Some("http" | "https"))
                && uri.host().is_some_and(|host| !host.is_empty())
                && uri.authority().is_some_and(|authority| !authority.as_str().contains('@'))
        };
        let uri = text.trim().parse().ok().filter(is_plain);
        uri.map(Self).ok_or_else(|| format!("{} is not a plain http:// or https:// address", quoted(text)))
    }
}

impl Address {
    pub(super) fn uri(&self) -> &Uri {
        &self.0
    }

    /// Where a link leads from here.
    pub(super) fn join(&self, link: &str) -> Result<Self, String> {
        let link = link.trim();
        let has_scheme = link.split(['/', '?', '#']).next().is_some_and(|first| first.contains(':'));
        let (origin, path) = (self.origin(), self.0.path());
        let joined = match link.as_bytes() {
            _ if has_scheme => link.to_owned(),
            [b'/', b'/', ..] => format!("{}:{link}", self.scheme()),
            [b'/', ..] => format!("{origin}{link}"),
            [b'?', ..] => format!("{origin}{path}{link}"),
            _ => {
                let (mut folder, mut link) = (parent(path), link.trim_start_matches("./"));
                while let Some(rest) = link.strip_prefix("../") {
                    (folder, link) = (parent(folder), rest);
                }
                format!("{origin}{folder}/{link}")
            }
        };
        joined.parse()
    }

    /// Whether the page at this address may send us to `target`: on its own server, which may move
    /// to `https`, or on the script host.
    pub(super) fn may_lead_to(&self, target: &Self) -> bool {
        let is_secure = (target.scheme(), target.port()) == ("https", 443);
        let is_on = |host: &str| target.host().eq_ignore_ascii_case(host);
        let is_same_port = (target.scheme(), target.port()) == (self.scheme(), self.port());
        is_on(self.host()) && (is_same_port || is_secure && self.port() == 80)
            || is_on(SCRIPT_HOST) && is_secure
    }

    pub(super) fn is_loopback(&self) -> bool {
        let ip = self.host().trim_matches(['[', ']']).parse::<IpAddr>();
        self.host().eq_ignore_ascii_case("localhost") || ip.is_ok_and(|ip| ip.to_canonical().is_loopback())
    }

    pub(super) fn origin(&self) -> String {
        format!("{}://{}", self.scheme(), self.0.authority().map_or("", |authority| authority.as_str()))
    }

    fn scheme(&self) -> &str {
        self.0.scheme_str().unwrap_or_default()
    }

    fn host(&self) -> &str {
        self.0.host().unwrap_or_default()
    }

    fn port(&self) -> u16 {
        self.0.port_u16().unwrap_or(if self.scheme() == "https" { 443 } else { 80 })
    }
}

fn parent(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(parent, _)| parent)
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(text: &str) -> Address {
        text.parse().unwrap()
    }

    #[test]
    fn a_link_is_relative_to_its_page() {
        let page = address("https://a.test/b/c/d?e");
        let cases = [
            ("f", "https://a.test/b/c/f"),
            ("./../../../f?g=h:i", "https://a.test/f?g=h:i"),
            ("/f", "https://a.test/f"),
            ("?f", "https://a.test/b/c/d?f"),
            ("//f.test/g", "https://f.test/g"),
            ("http://f.test/g#h", "http://f.test/g"),
        ];
        for (link, expected) in cases {
            assert_eq!(page.join(link).unwrap().to_string(), expected);
        }
    }

    #[test]
    fn only_the_pages_own_server_and_the_script_host_are_followed() {
        let page = address("https://a.test/game");
        let follows = |link| page.join(link).is_ok_and(|target| page.may_lead_to(&target));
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
        assert!(address("http://a.test/").may_lead_to(&page));
    }

    #[test]
    fn loopback_is_known_by_name_and_by_number() {
        let is_loopback = |host| address(&format!("http://{host}:8000/")).is_loopback();
        assert_eq!(["LOCALHOST", "127.0.0.2", "[::1]"].map(is_loopback), [true; 3]);
        assert_eq!(["localhost.test", "127.0.0.1.test"].map(is_loopback), [false; 2]);
    }
}
