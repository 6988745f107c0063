//! Reads text files with any line ends and byte-order marks, and turns any bytes into text.

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::Read;
use std::path::Path;

/// Removes a byte-order mark and a final Ctrl-Z, converts UTF-16 to UTF-8, and changes all line
/// ends to `\n`. Text in any other encoding is not converted.
pub(crate) fn clean(bytes: &[u8]) -> Vec<u8> {
    let mut decoder =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    let mut text = Vec::new();
    decoder.read_to_end(&mut text).expect("reading from memory cannot fail");
    text.pop_if(|last| *last == 0x1a);
    with_line_feeds(text)
}

fn with_line_feeds(mut text: Vec<u8>) -> Vec<u8> {
    if text.contains(&b'\r') {
        let mut before = 0;
        text.retain(|&byte| (std::mem::replace(&mut before, byte), byte) != (b'\r', b'\n'));
        text.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
    }
    text
}

/// The [`clean`] bytes of the file at `path`.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", name(path)))?;
    Ok(clean(&bytes))
}

/// `bytes` as text. A byte that is not UTF-8 is escaped, as in `\xce`, so that it is not lost.
pub(crate) fn spell(bytes: &[u8]) -> String {
    let chunks = bytes.utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

/// Like [`spell`], and changes all line ends to `\n`. A judge cleans nothing else in an output.
pub(crate) fn spell_lines(bytes: &[u8]) -> String {
    spell(&with_line_feeds(bytes.into()))
}

/// `path` as text. Bytes that are not UTF-8 are escaped, so that different paths look different.
pub(crate) fn name(path: &Path) -> String {
    spell(path.as_os_str().as_encoded_bytes())
}
