//! Input as text: UTF-8 or, as Windows saves "Unicode" files, UTF-16.

use std::io::{self, BufRead, BufReader, Read};

use anyhow::{Context, Result, ensure};
use encoding_rs::{Decoder, UTF_8};

/// Ample for the 67,557 rows of the UCI Connect-4 data set.
const MAX_MEGABYTES: usize = 16;

/// `input` as UTF-8, as it arrives.
pub fn decoded(input: impl Read) -> impl BufRead {
    BufReader::new(Decoded {
        input: BufReader::new(input),
        decoder: Some(UTF_8.new_decoder()),
    })
}

/// All of `input`.
pub fn read(input: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    decoded(input)
        .take((MAX_MEGABYTES << 20) as u64 + 1)
        .read_to_end(&mut bytes)
        .context("cannot read the input")?;
    ensure!(
        bytes.len() <= MAX_MEGABYTES << 20,
        "the input is too long (over {MAX_MEGABYTES} MB)"
    );
    ensure!(
        !bytes.contains(&0),
        "the input is not UTF-8 text; save it as UTF-8"
    );
    Ok(String::from_utf8(bytes)?)
}

/// `encoding_rs_io` would wait for three bytes, and so never answer a program whose first line is `4`.
struct Decoded<R> {
    input: BufReader<R>,
    /// `None` once the input has ended.
    decoder: Option<Decoder>,
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, text: &mut [u8]) -> io::Result<usize> {
        while let Some(decoder) = &mut self.decoder {
            let bytes = self.input.fill_buf()?;
            let has_ended = bytes.is_empty();
            let (_, read, written, _) = decoder.decode_to_utf8(bytes, text, has_ended);
            self.input.consume(read);
            self.decoder.take_if(|_| has_ended);
            if written > 0 {
                return Ok(written);
            }
        }
        Ok(0)
    }
}
