//! Outputs and answers that are not UTF-8. We never guess what encoding they are in.

use std::str::from_utf8;

/// If two different texts may be the same text in two encodings, says why there is no verdict.
pub(super) fn doubt(expected: &[u8], actual: &[u8]) -> Option<&'static str> {
    let reason = match [expected, actual].map(|text| from_utf8(text).ok()) {
        [Some(_), None] => "the answer is UTF-8 and the output is not; save the source as UTF-8",
        [None, Some(_)] => "the output is UTF-8 and the answer is not; save the answer as UTF-8",
        // Java prints this character for each byte of its source that was not UTF-8.
        [_, Some(output)] if output.contains(char::REPLACEMENT_CHARACTER) => {
            "the output has characters that could not be read as UTF-8; save the source as UTF-8"
        }
        _ => return None,
    };
    (ascii_part(expected) == ascii_part(actual)).then_some(reason)
}

/// The ASCII part of `text` without whitespace. Each run of other characters becomes one zero.
fn ascii_part(text: &[u8]) -> Vec<u8> {
    let mut part = Vec::new();
    for &byte in text {
        // In GBK, Big5 and Shift JIS, the second byte of a character can be `@` or any higher byte.
        let continues_a_character = part.last() == Some(&0) && byte >= b'@';
        if !continues_a_character && !byte.is_ascii_whitespace() {
            part.push(if byte.is_ascii() { byte } else { 0 });
        }
    }
    part
}

/// A sentence that says which of the two texts is not UTF-8, if any.
pub(super) fn remark(expected: &[u8], actual: &[u8]) -> Option<String> {
    let sides = [("output", actual), ("answer", expected)];
    let (side, _) = sides.into_iter().find(|(_, text)| from_utf8(text).is_err())?;
    Some(format!("The {side} is not UTF-8. Each invalid byte is shown in hexadecimal."))
}
