//! A whole input as text, however it was saved.

use std::io::Read;

use anyhow::{Context, Result, ensure};

/// Ample for the 67,557 rows of the UCI Connect-4 data set.
const MAX_MEGABYTES: usize = 16;

/// All of `input`, in UTF-8 or, as Windows saves "Unicode" text, in UTF-16.
pub fn read(input: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    let mut input = input.take((MAX_MEGABYTES << 20) as u64 + 1);
    input
        .read_to_end(&mut bytes)
        .context("cannot read the input")?;
    ensure!(
        bytes.len() <= MAX_MEGABYTES << 20,
        "the input is too long (over {MAX_MEGABYTES} MB)"
    );
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(
        !text.contains('\0'),
        "the input is not UTF-8 text; save it as UTF-8"
    );
    Ok(text.into_owned())
}
