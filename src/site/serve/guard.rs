//! Which requests are let in: small ones, from our own pages or from a program on this machine.

use std::time::Duration;

use http_body_util::BodyExt;
use hyper::body::Incoming;
use hyper::{HeaderMap, StatusCode, header};

use super::reply::Reply;

/// How long a client may take over a request's head, and again over its body.
pub(super) const READ_TIMEOUT: Duration = Duration::from_secs(20);
const MOST_KIB: usize = 256;

/// Any web page can make a browser call loopback. `Origin` then gives it away, or else `Host` does, if the
/// page had its own name resolve to this machine.
pub(super) fn check_sender(headers: &HeaderMap, port: u16) -> Result<(), Reply> {
    let hosts = headers.get_all(header::HOST).iter().map(|host| host.to_str().unwrap_or_default());
    let [host] = hosts.collect::<Vec<_>>()[..] else {
        return Err(Reply::refusal(StatusCode::BAD_REQUEST, "a request needs exactly one Host header"));
    };
    let (name, named_port) = host.split_once(':').unwrap_or((host, "80"));
    if !(name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost")) || named_port != port.to_string() {
        let cause = format!("the Host header must be 127.0.0.1:{port} or localhost:{port}");
        return Err(Reply::refusal(StatusCode::FORBIDDEN, cause));
    }
    let own = format!("http://{host}");
    if headers.get_all(header::ORIGIN).iter().any(|origin| *origin != own) {
        let cause = format!("requests from other sites are refused; the Origin header must be {own}");
        return Err(Reply::refusal(StatusCode::FORBIDDEN, cause));
    }
    Ok(())
}

pub(super) fn check_json(headers: &HeaderMap) -> Result<(), Reply> {
    let kind = headers.get(header::CONTENT_TYPE).and_then(|kind| kind.to_str().ok()?.split(';').next());
    match kind {
        Some(kind) if kind.trim().eq_ignore_ascii_case("application/json") => Ok(()),
        _ => Err(Reply::refusal(StatusCode::UNSUPPORTED_MEDIA_TYPE, "send Content-Type: application/json")),
    }
}

/// A body that is too large is read on and dropped. A client that is cut off while it sends sees a reset
/// connection, and never our reason.
pub(super) async fn read_body(mut body: Incoming) -> Result<Vec<u8>, Reply> {
    let announced = hyper::body::Body::size_hint(&body).lower();
    let mut kept = (announced <= (MOST_KIB << 10) as u64).then(Vec::new);
    let read = tokio::time::timeout(READ_TIMEOUT, async {
        while let Some(frame) = body.frame().await {
            let data = frame?.into_data().unwrap_or_default();
            kept.take_if(|kept| kept.len() + data.len() > MOST_KIB << 10);
            kept.iter_mut().for_each(|kept| kept.extend_from_slice(&data));
        }
        Ok::<_, hyper::Error>(())
    });
    let (status, cause) = match (read.await, kept) {
        (Ok(Ok(())), Some(kept)) => return Ok(kept),
        (_, None) => (StatusCode::PAYLOAD_TOO_LARGE, format!("a request may have {MOST_KIB} KiB at most")),
        (Ok(Err(error)), _) => (StatusCode::BAD_REQUEST, format!("the request's body is broken: {error}")),
        (Err(_), _) => (StatusCode::REQUEST_TIMEOUT, "the request's body did not arrive in time".into()),
    };
    Err(Reply::refusal(status, cause))
}
