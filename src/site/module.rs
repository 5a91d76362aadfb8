//! The games' WebAssembly module, as a user hands it to `site --games`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use wasmparser::{Parser, Payload};

use crate::input::quoted;
use crate::play::VERSION;

const BUILD: &str = "`cargo games` builds one, in the checkout that this searchlab was built from";

/// A module that is whole, and answers the calls of this build's pages.
pub(crate) struct Module(pub(super) Vec<u8>);

impl Module {
    pub fn read(path: &Path) -> Result<Self> {
        let file = path.display();
        let bytes = fs::read(path).with_context(|| format!("cannot read {file} ({BUILD})"))?;
        match version(&bytes) {
            Ok(Some(version)) if version == VERSION => Ok(Self(bytes)),
            Ok(Some(version)) => {
                bail!("{file}: the module is of version {}, and this is {VERSION}; {BUILD}", quoted(&version))
            }
            Ok(None) => bail!("{file}: this WebAssembly module is not that of the games; {BUILD}"),
            Err(_) if Parser::is_core_wasm(&bytes) => {
                bail!("{file}: the module is cut short or damaged; {BUILD}")
            }
            Err(_) => bail!("{file}: this is not a WebAssembly module; {BUILD}"),
        }
    }
}

fn version(module: &[u8]) -> wasmparser::Result<Option<String>> {
    let mut version = None;
    for payload in Parser::new(0).parse_all(module) {
        if let Payload::CustomSection(section) = payload?
            && section.name() == "searchlab"
        {
            version = Some(String::from_utf8_lossy(section.data()).into_owned());
        }
    }
    Ok(version)
}
