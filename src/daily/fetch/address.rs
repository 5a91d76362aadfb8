//! Web addresses, and which of them a page may send us to.

use std::fmt;
use std::str::FromStr;

use url::{Host, Url};

use crate::input::quoted;

/// Where the official page keeps its scripts.
pub(super) const SCRIPT_HOST: &str = "www.gstatic.com";

/// An absolute `http` or `https` address, without a user name.
#[derive(Clone, Debug)]
pub(crate) struct Address(Url);

impl FromStr for Address {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::checked(Url::parse(text), text)
    }
}

impl Address {
    fn checked(parsed: Result<Url, url::ParseError>, text: &str) -> Result<Self, String> {
        let is_plain = |url: &Url| {
            matches!(url.scheme(), "http" | "https") && url.username().is_empty() && url.password().is_none()
        };
        let refusal = || format!("{} is not a plain http:// or https:// address", quoted(text));
        let mut url = parsed.ok().filter(is_plain).ok_or_else(refusal)?;
        url.set_fragment(None);
        Ok(Self(url))
    }

    pub(super) fn as_str(&self) -> &str {
        self.0.as_str()
    }

    /// Where a link leads from here.
    pub(super) fn join(&self, link: &str) -> Result<Self, String> {
        Self::checked(self.0.join(link), link)
    }

    /// Whether the page at this address may send us to `target`: on its own server, which may move
    /// to `https`, or on the script host.
    pub(super) fn may_lead_to(&self, target: &Self) -> bool {
        let is_secure = target.0.scheme() == "https" && target.0.port().is_none();
        let is_upgrade = target.0.host() == self.0.host() && self.0.port_or_known_default() == Some(80);
        target.0.origin() == self.0.origin()
            || is_secure && (is_upgrade || target.0.domain() == Some(SCRIPT_HOST))
    }

    pub(super) fn is_loopback(&self) -> bool {
        match self.0.host() {
            Some(Host::Ipv4(ip)) => ip.is_loopback(),
            Some(Host::Ipv6(ip)) => ip.to_canonical().is_loopback(),
            host => host == Some(Host::Domain("localhost")),
        }
    }

    pub(super) fn origin(&self) -> String {
        self.0.origin().ascii_serialization()
    }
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
            ("f/../g/./h", "https://a.test/b/c/g/h"),
            ("", "https://a.test/b/c/d?e"),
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
