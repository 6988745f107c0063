//! Files as people save them, and the text that they hold.

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::Read;
use std::path::Path;

/// The bytes of a clean file that says the same: no byte-order mark, UTF-8 for UTF-16, line feeds
/// for other line ends, and no final Ctrl-Z. Any other encoding passes as it is.
pub(crate) fn clean(bytes: &[u8]) -> Vec<u8> {
    let mut decoder =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    let mut text = Vec::new();
    decoder.read_to_end(&mut text).expect("memory can be read");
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

/// `bytes` as text. One that is not UTF-8 is spelt out, so that different bytes stay different.
pub(crate) fn spell(bytes: &[u8]) -> String {
    let chunks = bytes.utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

/// The same with line feeds for other line ends, which is all that a judge excuses in an output.
pub(crate) fn spell_lines(bytes: &[u8]) -> String {
    spell(&with_line_feeds(bytes.into()))
}

/// `path` as text, [spelt](spell) so that different paths stay different.
pub(crate) fn name(path: &Path) -> String {
    spell(path.as_os_str().as_encoded_bytes())
}
