//! `searchlab serve`: the daily site and the games, on loopback.

mod guard;
mod page_cache;
mod reply;
mod routes;

use std::convert::Infallible;
use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};

use self::page_cache::PageCache;
use self::routes::Routes;
use crate::Registry;

/// Answers until the process ends. This thread only moves bytes; [`Routes`] gives all work to others.
///
/// Port 0 is any free one. An archive that does not exist yet counts as empty. `announce` is given the address
/// and the warnings.
pub(crate) fn serve(
    registry: Arc<Registry>,
    archive: PathBuf,
    port: u16,
    announce: impl FnOnce(SocketAddr, Vec<String>) -> Result<()>,
) -> Result<Infallible> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener =
            TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await.map_err(|error| match error.kind() {
                ErrorKind::AddrInUse => {
                    anyhow!(
                        "port {port} is in use; stop the program that has it, or choose another with --port"
                    )
                }
                _ => anyhow!("cannot listen on port {port}: {error}; choose another with --port"),
            })?;
        let (address, (pages, warnings)) = (listener.local_addr()?, PageCache::new(&registry, archive)?);
        announce(address, warnings)?;
        let routes: &Routes = Box::leak(Box::new(Routes { registry, pages, port: address.port() }));
        loop {
            match listener.accept().await {
                Ok((stream, _)) => drop(tokio::spawn(serve_connection(stream, routes))),
                // Out of file descriptors, most likely, and idle connections will soon give some back.
                Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
            }
        }
    })
}

async fn serve_connection(stream: TcpStream, routes: &'static Routes) -> Result<()> {
    stream.set_nodelay(true)?;
    let service = service_fn(|request| async {
        routes.answer(request).await.unwrap_or_else(|refusal| refusal).into_response()
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(guard::READ_TIMEOUT);
    Ok(http.serve_connection(TokioIo::new(stream), service).await?)
}
