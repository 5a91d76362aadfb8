//! From the game's page to its catalogue.

pub(crate) mod address;
mod client;
mod page;

use std::time::Duration;

use anyhow::{Result, bail};
use url::Url;

use super::{Batch, catalogue};
use client::Client;

pub(crate) const OFFICIAL_PAGE: &str = "https://dailygames.discover.google.com/games/tic-tac-go";

/// The released boards of the catalogue that `page` leads to, or is. Each request gets `timeout`.
pub(crate) fn fetch(page: &Url, timeout: Duration, warn: impl Fn(String)) -> Result<Batch> {
    let client = Client { page, timeout, warn: &warn };
    let (mut source, found_at) = client.get(page.clone())?;
    if let Some(link) = page::catalogue_link(source.text()) {
        (source, _) = client.get(client.follow(&found_at, &link)?)?;
    } else if !catalogue::recognises(&source) {
        bail!(
            "{found_at}: the page names no {} script with `{}`, so nothing was stored; \
             check the address, or save the game's script and use `daily import`",
            page::SCRIPT_NAME,
            page::LOADER,
        );
    }
    Batch::from_catalogue(&source, page.to_string())
}
