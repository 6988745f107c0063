//! Codeforces 1063B as a contestant writes it.
use std::collections::*;
use std::io::*;
const D: [(usize, usize); 4] = [(!0, 0), (1, 0), (0, !0), (0, 1)];
fn main() {
    let mut s = String::new();
    stdin().read_to_string(&mut s).unwrap();
    let mut it = s.split_ascii_whitespace();
    macro_rules! num {
        () => {
            it.next().unwrap().parse::<usize>().unwrap()
        };
    }
    macro_rules! rows {
        ($h:expr) => {
            (0..$h).map(|_| it.next().unwrap().as_bytes()).collect::<Vec<_>>()
        };
    }
    let (h, w, a, b, x, y) = (num!(), num!(), num!() - 1, num!() - 1, num!(), num!());
    let g = rows!(h);
    let mut d = vec![u32::MAX; h * w];
    d[a * w + b] = 0;
    let mut q = VecDeque::from([(a, b)]);
    while let Some((r0, c0)) = q.pop_front() {
        for (i, (dr, dc)) in D.into_iter().enumerate() {
            let (r, c, t) =
                (r0.wrapping_add(dr), c0.wrapping_add(dc), d[r0 * w + c0] + (i == 2) as u32);
            if r < h && c < w && g[r][c] == b'.' && t < d[r * w + c] {
                d[r * w + c] = t;
                if i == 2 {
                    q.push_back((r, c))
                } else {
                    q.push_front((r, c))
                }
            }
        }
    }
    println!(
        "{}",
        (0..h * w).filter(|&i| d[i] as usize <= x && d[i] as usize + i % w - b <= y).count()
    );
}
