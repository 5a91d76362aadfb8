//! Downloads, within limits of time, size and host.

use std::env;
use std::io::Read;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, anyhow, bail, ensure};
use ureq::tls::TlsConfig;
use ureq::{Agent, Proxy};
use url::Url;

use super::address::{SCRIPT_HOST, is_loopback, may_lead_to, resolve};
use crate::input::Source;

/// After unpacking. The real script has about 670 kB.
const MAX_MEBIBYTES: u64 = 16;
const MAX_REDIRECTS: usize = 5;
/// One before each retry.
const PAUSES: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(1)];
/// The longest `Retry-After` that is waited for.
const MAX_PAUSE: Duration = Duration::from_secs(60);
/// In the order in which they count.
const PROXY_VARIABLES: [&str; 6] =
    ["ALL_PROXY", "all_proxy", "HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"];

pub(super) struct Client<'a> {
    /// The address that the user gave, which decides what others are followed.
    pub page: &'a Url,
    pub timeout: Duration,
    pub warn: &'a dyn Fn(String),
}

enum Reply {
    Body(Vec<u8>),
    Redirect(String),
}

enum Failure {
    /// With the wait that the server asks for.
    Passing(String, Duration),
    Lasting(String),
}

impl Client<'_> {
    /// The text at an address, and where redirects led to.
    pub fn get(&self, mut address: Url) -> Result<(Source, Url)> {
        for _ in 0..=MAX_REDIRECTS {
            let refuse = |cause| anyhow!("{address}: {cause}; nothing was stored");
            match self.with_retries(&address).map_err(refuse)? {
                Reply::Body(bytes) => return Ok((Source::from_bytes(address.as_str(), bytes)?, address)),
                Reply::Redirect(link) => address = self.follow(&address, &link)?,
            }
        }
        bail!("{address}: more than {MAX_REDIRECTS} redirects; nothing was stored")
    }

    /// Where a link found at `from` leads, if we may go there.
    pub fn follow(&self, from: &Url, link: &str) -> Result<Url> {
        let target =
            resolve(Some(from), link).map_err(anyhow::Error::msg).with_context(|| from.to_string())?;
        ensure!(
            may_lead_to(self.page, &target),
            "{from}: it leads to another host, {}, and only {} and https://{SCRIPT_HOST} are followed; \
             nothing was stored",
            target.origin().ascii_serialization(),
            self.page.origin().ascii_serialization(),
        );
        Ok(target)
    }

    fn with_retries(&self, address: &Url) -> Result<Reply, String> {
        let mut pauses = PAUSES.into_iter();
        loop {
            match self.request(address) {
                Ok(reply) => return Ok(reply),
                Err(Failure::Lasting(cause)) => return Err(cause),
                Err(Failure::Passing(cause, wait)) if wait > MAX_PAUSE => {
                    let wait = humantime::format_duration(Duration::from_secs(wait.as_secs()));
                    return Err(format!("{cause}, and asks to be tried again in {wait}"));
                }
                Err(Failure::Passing(cause, wait)) => {
                    let pause =
                        pauses.next().ok_or_else(|| format!("{cause}, in {} tries", PAUSES.len() + 1))?;
                    (self.warn)(format!("{address}: {cause}; trying again"));
                    std::thread::sleep(pause.max(wait));
                }
            }
        }
    }

    fn request(&self, address: &Url) -> Result<Reply, Failure> {
        let mut reply =
            self.agent(proxy(address)?).get(address.as_str()).call().map_err(|error| self.failure(error))?;
        let (status, location) = (reply.status(), reply.headers().get("location"));
        let answered = format!("the server answered {status}");
        match (status.as_u16(), location.and_then(|link| link.to_str().ok())) {
            (200, _) => {}
            (300..400, Some(link)) => return Ok(Reply::Redirect(link.into())),
            (408 | 429 | 500.., _) => {
                let wait = reply.headers().get("retry-after").and_then(|value| wait(value.to_str().ok()?));
                return Err(Failure::Passing(answered, wait.unwrap_or_default()));
            }
            _ => return Err(Failure::Lasting(answered)),
        }
        let (mut bytes, limit) = (Vec::new(), MAX_MEBIBYTES << 20);
        let stated = reply.body().content_length().unwrap_or(0);
        if stated <= limit {
            let read = reply.body_mut().as_reader().take(limit + 1).read_to_end(&mut bytes);
            read.map_err(|error| self.failure(error.into()))?;
        }
        if stated.max(bytes.len() as u64) > limit {
            return Err(Failure::Lasting(format!("the reply is too large, over {MAX_MEBIBYTES} MiB")));
        }
        Ok(Reply::Body(bytes))
    }

    fn agent(&self, proxy: Option<Proxy>) -> Agent {
        #[allow(
            deprecated,
            reason = "it lacks post-quantum key exchange, and we send and get nothing secret"
        )]
        let cryptography = Arc::new(rustls::crypto::ring::default_provider());
        let config = Agent::config_builder()
            .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(cryptography).build())
            .proxy(proxy)
            // A week stands for any longer wait, which could overflow the clock.
            .timeout_global(Some(self.timeout.min(Duration::from_hours(7 * 24))))
            .user_agent(concat!("searchlab/", env!("CARGO_PKG_VERSION")))
            .http_status_as_error(false)
            .max_redirects(0);
        config.build().into()
    }

    fn failure(&self, error: ureq::Error) -> Failure {
        let cause = match error {
            ureq::Error::Timeout(_) => {
                format!("timed out after {} (see --timeout)", humantime::format_duration(self.timeout))
            }
            ureq::Error::Io(error) if error.kind() == std::io::ErrorKind::UnexpectedEof => {
                "the reply was cut short".into()
            }
            ureq::Error::Io(error) => format!("the connection failed: {error}"),
            other => format!("the request failed: {other}"),
        };
        Failure::Passing(cause, Duration::ZERO)
    }
}

/// A `Retry-After` header has seconds or a date.
fn wait(value: &str) -> Option<Duration> {
    let until = |date: SystemTime| date.duration_since(SystemTime::now()).ok();
    value.parse().ok().map(Duration::from_secs).or_else(|| until(httpdate::parse_http_date(value).ok()?))
}

/// ureq would pass over a proxy that it cannot read, and connect directly.
fn proxy(address: &Url) -> Result<Option<Proxy>, Failure> {
    // To a proxy, a loopback address means its own machine.
    if is_loopback(address) {
        return Ok(None);
    }
    let set = |name| Some((name, env::var(name).ok().filter(|value| !value.is_empty())?));
    match PROXY_VARIABLES.into_iter().find_map(set) {
        // Its value may hold a password, so it is not shown.
        Some((name, value)) if Proxy::new(&value).is_err() => Err(Failure::Lasting(format!(
            "{name} is not an http://, https://, socks4:// or socks5:// proxy; mend or unset it"
        ))),
        _ => Ok(Proxy::try_from_env()),
    }
}
