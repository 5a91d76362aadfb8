//! What the server sends back.

use std::fmt::Display;

use http_body_util::Full;
use hyper::body::Bytes;
use hyper::{Response, StatusCode, header};
use serde_json::{Value, json};

/// The pages load nothing from elsewhere, and no other site may frame them.
const POLICY: &str =
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

pub(super) struct Reply {
    status: StatusCode,
    kind: &'static str,
    body: Vec<u8>,
    allowed: Option<&'static str>,
}

impl Reply {
    pub fn file(name: &str, body: Vec<u8>) -> Self {
        let kind = match name.rsplit('.').next() {
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            _ => "text/html; charset=utf-8",
        };
        Self { status: StatusCode::OK, kind, body, allowed: None }
    }

    pub fn json(value: &Value) -> Self {
        Self {
            status: StatusCode::OK,
            kind: "application/json",
            body: format!("{value}\n").into(),
            allowed: None,
        }
    }

    pub fn refusal(status: StatusCode, cause: impl Display) -> Self {
        Self { status, ..Self::json(&json!({"error": format!("{cause:#}")})) }
    }

    pub fn wrong_method(allowed: &'static str) -> Self {
        let cause = format!("this address takes {allowed}");
        Self { allowed: Some(allowed), ..Self::refusal(StatusCode::METHOD_NOT_ALLOWED, cause) }
    }

    pub fn into_response(self) -> hyper::http::Result<Response<Full<Bytes>>> {
        let mut response = Response::builder()
            .status(self.status)
            .header(header::CONTENT_TYPE, self.kind)
            .header(header::CACHE_CONTROL, "no-cache")
            .header(header::CONTENT_SECURITY_POLICY, POLICY)
            .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
            .header("cross-origin-resource-policy", "same-origin");
        if let Some(allowed) = self.allowed {
            response = response.header(header::ALLOW, allowed);
        }
        response.body(self.body.into())
    }
}
