//! Downloads, within limits of time, size and host.

use std::io::Read;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use ureq::tls::TlsConfig;
use ureq::{Agent, Proxy};

use super::Address;
use super::address::SCRIPT_HOST;
use crate::input::{Source, decode};

/// After unpacking. The real script has about 670 kB.
const MAX_MEBIBYTES: u64 = 16;
const MAX_REDIRECTS: usize = 5;
/// One before each retry.
const PAUSES: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(1)];

pub(super) struct Client<'a> {
    /// The address that the user gave, which decides what others are followed.
    pub page: &'a Address,
    pub timeout: Duration,
    pub warn: &'a dyn Fn(String),
}

enum Reply {
    Body(Vec<u8>),
    Redirect(String),
}

enum Failure {
    Passing(String),
    Lasting(String),
}

impl Client<'_> {
    /// The text at an address, and where redirects led to.
    pub fn get(&self, mut address: Address) -> Result<(Address, Source)> {
        for _ in 0..=MAX_REDIRECTS {
            match self.insist(&address).map_err(|cause| anyhow!("{address}: {cause}; nothing was stored"))? {
                Reply::Body(bytes) => {
                    let source = Source::new(address.to_string(), decode(&bytes));
                    return Ok((address, source));
                }
                Reply::Redirect(link) => address = self.follow(&address, &link)?,
            }
        }
        bail!("{address}: more than {MAX_REDIRECTS} redirects; nothing was stored")
    }

    /// Where a link found at `from` leads, if we may go there.
    pub fn follow(&self, from: &Address, link: &str) -> Result<Address> {
        let target = from.join(link).map_err(anyhow::Error::msg).with_context(|| from.to_string())?;
        ensure!(
            self.page.may_lead_to(&target),
            "{from}: it leads to another host, {}, and only {} and https://{SCRIPT_HOST} are followed; \
             nothing was stored",
            target.origin(),
            self.page.origin(),
        );
        Ok(target)
    }

    fn insist(&self, address: &Address) -> Result<Reply, String> {
        let mut pauses = PAUSES.into_iter();
        loop {
            match self.request(address) {
                Ok(reply) => return Ok(reply),
                Err(Failure::Lasting(cause)) => return Err(cause),
                Err(Failure::Passing(cause)) => {
                    let pause =
                        pauses.next().ok_or_else(|| format!("{cause}, in {} tries", PAUSES.len() + 1))?;
                    (self.warn)(format!("{address}: {cause}; trying again"));
                    std::thread::sleep(pause);
                }
            }
        }
    }

    fn request(&self, address: &Address) -> Result<Reply, Failure> {
        let mut reply = self.agent(address).get(address.uri()).call().map_err(|error| self.failure(error))?;
        let (status, location) = (reply.status(), reply.headers().get("location"));
        match (status.as_u16(), location.and_then(|link| link.to_str().ok())) {
            (200, _) => {}
            (300..400, Some(link)) => return Ok(Reply::Redirect(link.into())),
            (408 | 429 | 500.., _) => return Err(Failure::Passing(format!("the server answered {status}"))),
            _ => return Err(Failure::Lasting(format!("the server answered {status}"))),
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

    fn agent(&self, address: &Address) -> Agent {
        #[allow(
            deprecated,
            reason = "it lacks post-quantum key exchange, and we send and get nothing secret"
        )]
        let cryptography = Arc::new(rustls::crypto::ring::default_provider());
        let config = Agent::config_builder()
            .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(cryptography).build())
            // To a proxy, a loopback address means its own machine.
            .proxy(Proxy::try_from_env().filter(|_| !address.is_loopback()))
            // A week stands for any longer wait, which could overflow the clock.
            .timeout_global(Some(self.timeout.min(Duration::from_hours(7 * 24))))
            .user_agent(concat!("searchlab/", env!("CARGO_PKG_VERSION")))
            .http_status_as_error(false)
            .max_redirects(0);
        config.build().into()
    }

    fn failure(&self, error: ureq::Error) -> Failure {
        Failure::Passing(match error {
            ureq::Error::Timeout(_) => {
                format!("timed out after {} (see --timeout)", humantime::format_duration(self.timeout))
            }
            ureq::Error::Io(error) if error.kind() == std::io::ErrorKind::UnexpectedEof => {
                "the reply was cut short".into()
            }
            ureq::Error::Io(error) => format!("the connection failed: {error}"),
            other => format!("the request failed: {other}"),
        })
    }
}
