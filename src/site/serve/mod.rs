//! `searchlab serve`: the daily site and the games, on loopback.

mod guard;
mod page_cache;
mod reply;
mod routes;

use std::convert::Infallible;
use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Error, Result, anyhow};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};

use self::page_cache::PageCache;
use self::routes::Routes;
use crate::Registry;

pub(crate) struct Server {
    listener: TcpListener,
    routes: Routes,
}

impl Server {
    /// Port 0 is any free one. An archive that does not exist yet counts as empty. Also returns the warnings.
    pub fn bind(registry: Arc<Registry>, archive: PathBuf, port: u16) -> Result<(Self, Vec<String>)> {
        let listener =
            TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| match error.kind() {
                ErrorKind::AddrInUse => {
                    anyhow!(
                        "port {port} is in use; stop the program that has it, or choose another with --port"
                    )
                }
                _ => anyhow!("cannot listen on port {port}: {error}; choose another with --port"),
            })?;
        let (pages, warnings) = PageCache::new(&registry, archive)?;
        let routes = Routes::new(registry, pages, listener.local_addr()?.port());
        Ok((Self { listener, routes }, warnings))
    }

    pub fn address(&self) -> Result<SocketAddr> {
        Ok(self.listener.local_addr()?)
    }

    /// Answers until the process ends. This thread only moves bytes; [`Routes`] gives all work to others.
    pub fn run(self) -> Result<Infallible> {
        let routes = Arc::new(self.routes);
        self.listener.set_nonblocking(true)?;
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            loop {
                match listener.accept().await {
                    Ok((stream, _)) => drop(tokio::spawn(serve_connection(stream, routes.clone()))),
                    // Out of file descriptors, most likely, and idle connections will soon give some back.
                    Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
                }
            }
        })
    }
}

async fn serve_connection(stream: tokio::net::TcpStream, routes: Arc<Routes>) -> Result<()> {
    stream.set_nodelay(true)?;
    let service =
        service_fn(|request| async { Ok::<_, Error>(routes.answer(request).await.into_response()?) });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(guard::READ_TIMEOUT);
    Ok(http.serve_connection(TokioIo::new(stream), service).await?)
}
