//! Converts the input to UTF-8. A byte-order mark tells the encoding, and is removed.

use std::io::{self, Read};

const MARKS: [(&[u8], Encoding); 3] = [
    (b"\xef\xbb\xbf", Encoding::Utf8),
    (b"\xff\xfe", Encoding::Utf16(u16::from_le_bytes)),
    (b"\xfe\xff", Encoding::Utf16(u16::from_be_bytes)),
];

#[derive(Clone, Copy)]
enum Encoding {
    Unknown,
    Utf8,
    /// The function makes a UTF-16 code unit from two bytes.
    Utf16(fn([u8; 2]) -> u16),
}

pub(super) struct Decoder<'a> {
    source: &'a mut dyn Read,
    encoding: Encoding,
    /// Bytes that have arrived but are not yet converted.
    held: Vec<u8>,
}

impl<'a> Decoder<'a> {
    pub(super) fn new(source: &'a mut dyn Read) -> Self {
        Decoder { source, encoding: Encoding::Unknown, held: Vec::new() }
    }

    /// Like [`Read::read`], but `into` must be large. It waits only if it has nothing to return.
    pub(super) fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        loop {
            // Two bytes of UTF-16 may become three bytes of UTF-8.
            let room = if let Encoding::Utf8 = self.encoding { into.len() } else { into.len() / 2 };
            let count = match self.source.read(&mut into[..room]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result?,
            };
            if let Encoding::Utf8 = self.encoding {
                return Ok(count);
            }
            self.held.extend_from_slice(&into[..count]);
            let length = self.pass_on(into, count == 0);
            if length > 0 || count == 0 {
                return Ok(length);
            }
        }
    }

    /// Moves the complete characters of `held` to `into`, and returns their length in bytes.
    fn pass_on(&mut self, into: &mut [u8], ended: bool) -> usize {
        let held = &mut self.held;
        if let Encoding::Unknown = self.encoding {
            let may_become_a_mark = MARKS.iter().any(|(mark, _)| mark.starts_with(held));
            if may_become_a_mark && !ended {
                return 0;
            }
            self.encoding = Encoding::Utf8;
            if let Some((mark, encoding)) = MARKS.iter().find(|(mark, _)| held.starts_with(mark)) {
                held.drain(..mark.len());
                self.encoding = *encoding;
            }
        }
        let text = match self.encoding {
            Encoding::Utf16(unit) => take_utf16(held, unit, ended).into_bytes(),
            _ => std::mem::take(held),
        };
        into[..text.len()].copy_from_slice(&text);
        text.len()
    }
}

fn take_utf16(held: &mut Vec<u8>, unit: fn([u8; 2]) -> u16, ended: bool) -> String {
    let mut units: Vec<_> = held.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
    let ends_in_half_a_pair = matches!(units.last(), Some(0xd800..=0xdbff));
    if ends_in_half_a_pair && !ended {
        units.pop();
    }
    held.drain(..units.len() * 2);
    if ended && held.pop().is_some() {
        units.push(super::NOT_TEXT as u16);
    }
    String::from_utf16_lossy(&units)
}
