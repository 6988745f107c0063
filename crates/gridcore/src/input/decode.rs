//! Turns UTF-8 or UTF-16, told apart by the byte-order mark, into UTF-8 without the mark.

use std::io::{self, Read};

const MARKS: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];

#[derive(Clone, Copy)]
enum Encoding {
    Unknown,
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

pub(super) struct Decoder<'a> {
    source: &'a mut dyn Read,
    encoding: Encoding,
    /// Bytes that have arrived but are not yet passed on.
    held: Vec<u8>,
}

impl<'a> Decoder<'a> {
    pub(super) fn new(source: &'a mut dyn Read) -> Self {
        Decoder { source, encoding: Encoding::Unknown, held: Vec::new() }
    }

    /// Like [`Read::read`], for a roomy `into`. It blocks only when it has nothing to pass on.
    pub(super) fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        loop {
            // Two bytes of UTF-16 may become three.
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

    fn pass_on(&mut self, into: &mut [u8], ended: bool) -> usize {
        let held = &mut self.held;
        if let Encoding::Unknown = self.encoding {
            if !ended && MARKS.iter().any(|mark| mark.starts_with(held)) {
                return 0;
            }
            let mark = MARKS.iter().position(|mark| held.starts_with(mark));
            held.drain(..mark.map_or(0, |mark| MARKS[mark].len()));
            self.encoding = match mark {
                Some(1) => Encoding::Utf16(u16::from_le_bytes),
                Some(2) => Encoding::Utf16(u16::from_be_bytes),
                _ => Encoding::Utf8,
            };
        }
        let text = match self.encoding {
            Encoding::Utf16(unit) => {
                let mut units: Vec<_> = held.chunks_exact(2).map(|b| unit([b[0], b[1]])).collect();
                if let (false, Some(0xd800..=0xdbff)) = (ended, units.last()) {
                    units.pop(); // Its other half is yet to come.
                }
                held.drain(..units.len() * 2);
                if ended && held.pop().is_some() {
                    units.push(0xfffd);
                }
                String::from_utf16_lossy(&units).into_bytes()
            }
            _ => std::mem::take(held),
        };
        into[..text.len()].copy_from_slice(&text);
        text.len()
    }
}
