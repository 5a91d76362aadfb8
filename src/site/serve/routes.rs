//! From a request to the page or the call that answers it.

use std::sync::Arc;

use hyper::body::Incoming;
use hyper::http::request::Parts;
use hyper::{Method, Request, StatusCode};
use jiff::ZonedDateTime;
use tokio::sync::Semaphore;

use super::guard;
use super::page_cache::PageCache;
use super::reply::Reply;
use crate::Registry;
use crate::input::{dates, quoted};
use crate::play::{self, Call};
use crate::site::pages::INDEX;

/// The solves that run at once, which bounds their memory. Others wait their turn.
static SOLVES: Semaphore = Semaphore::const_new(4);

/// The same for moves and new puzzles, which have a queue of their own so that none waits behind a solve.
static QUICK_CALLS: Semaphore = Semaphore::const_new(4);

pub(super) struct Routes {
    pub registry: Arc<Registry>,
    pub pages: PageCache,
    pub port: u16,
}

impl Routes {
    pub async fn answer(&'static self, request: Request<Incoming>) -> Result<Reply, Reply> {
        let (head, body) = request.into_parts();
        let body = guard::read_body(body).await;
        guard::check_sender(&head.headers, self.port)?;
        let body = body?;
        match head.uri.path().trim_start_matches('/') {
            path if path.starts_with("api/") => self.call(&head, &path["api/".len()..], &body).await,
            _ if ![Method::GET, Method::HEAD].contains(&head.method) => Err(Reply::wrong_method("GET, HEAD")),
            "" => self.page(INDEX).await,
            name => self.page(name).await,
        }
    }

    /// A name is only ever looked up among texts in memory.
    async fn page(&'static self, name: &str) -> Result<Reply, Reply> {
        let wanted = name.to_owned();
        match on_a_thread(move || self.pages.get(&self.registry, &wanted)).await? {
            Ok(Some(text)) => Ok(Reply::file(name, text)),
            Ok(None) => Err(not_found("page", name)),
            Err(error) => Err(Reply::refusal(StatusCode::INTERNAL_SERVER_ERROR, error)),
        }
    }

    async fn call(&'static self, head: &Parts, path: &str, body: &[u8]) -> Result<Reply, Reply> {
        let (domain, action) = path.split_once('/').unwrap_or((path, ""));
        let answer = play::answerer(domain).ok_or_else(|| not_found("game", domain))?;
        let today = dates::seed(ZonedDateTime::now().date());
        let call = Call::read(action, body, today).ok_or_else(|| not_found("action", action))?;
        if head.method != Method::POST {
            return Err(Reply::wrong_method("POST"));
        }
        guard::check_json(&head.headers)?;
        let malformed =
            |error| Reply::refusal(StatusCode::BAD_REQUEST, format!("malformed request: {error}"));
        let call = call.map_err(malformed)?;
        let queue = if matches!(call, Call::Solve(_)) { &SOLVES } else { &QUICK_CALLS };
        // The thread holds the turn, since it works on when the client hangs up.
        let turn = queue.acquire().await;
        let answered = on_a_thread(move || (answer(&self.registry, call), drop(turn)).0).await?;
        answered
            .map(|value| Reply::json(&value))
            .map_err(|error| Reply::refusal(StatusCode::UNPROCESSABLE_ENTITY, error))
    }
}

async fn on_a_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, Reply> {
    let done = tokio::task::spawn_blocking(work).await;
    done.map_err(|error| Reply::refusal(StatusCode::INTERNAL_SERVER_ERROR, error))
}

fn not_found(kind: &str, name: &str) -> Reply {
    Reply::refusal(StatusCode::NOT_FOUND, format!("there is no {kind} {}", quoted(name)))
}
