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
const SOLVES: usize = 4;

/// The same for moves and new puzzles, which have a queue of their own so that none waits behind a solve.
const QUICK_CALLS: usize = 4;

pub(super) struct Routes {
    registry: Arc<Registry>,
    pages: Arc<PageCache>,
    port: u16,
    solves: Arc<Semaphore>,
    quick_calls: Arc<Semaphore>,
}

impl Routes {
    pub fn new(registry: Arc<Registry>, pages: PageCache, port: u16) -> Self {
        let [solves, quick_calls] = [SOLVES, QUICK_CALLS].map(|turns| Arc::new(Semaphore::new(turns)));
        Self { registry, pages: Arc::new(pages), port, solves, quick_calls }
    }

    pub async fn answer(&self, request: Request<Incoming>) -> Reply {
        self.route(request).await.unwrap_or_else(|refusal| refusal)
    }

    async fn route(&self, request: Request<Incoming>) -> Result<Reply, Reply> {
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
    async fn page(&self, name: &str) -> Result<Reply, Reply> {
        let (registry, pages, wanted) = (self.registry.clone(), self.pages.clone(), name.to_owned());
        match on_a_thread(move || pages.get(&registry, &wanted)).await? {
            Ok(Some(text)) => Ok(Reply::file(name, text)),
            Ok(None) => Err(not_found("page", name)),
            Err(error) => Err(Reply::refusal(StatusCode::INTERNAL_SERVER_ERROR, error)),
        }
    }

    async fn call(&self, head: &Parts, path: &str, body: &[u8]) -> Result<Reply, Reply> {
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
        let queue = if matches!(call, Call::Solve(_)) { &self.solves } else { &self.quick_calls };
        // The thread holds the turn, since it works on when the client hangs up.
        let (turn, registry) = (queue.clone().acquire_owned().await, self.registry.clone());
        let answered = on_a_thread(move || (answer(&registry, call), drop(turn)).0).await?;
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
