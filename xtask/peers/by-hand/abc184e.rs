//! AtCoder ABC184 E as a contestant writes it.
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
    let (h, w) = (num!(), num!());
    let g = rows!(h);
    let mut at = vec![vec![]; 128];
    for r in 0..h {
        for c in 0..w {
            if g[r][c] > b'.' {
                at[g[r][c] as usize].push((r, c));
            }
        }
    }
    let (s, e) = (at[83][0], at[71][0]);
    let mut d = vec![u32::MAX; h * w];
    d[s.0 * w + s.1] = 0;
    let mut q = VecDeque::from([s]);
    while let Some((r, c)) = q.pop_front() {
        if (r, c) == e {
            break;
        }
        let t = d[r * w + c] + 1;
        for (x, y) in D
            .map(|(a, b)| (r.wrapping_add(a), c.wrapping_add(b)))
            .into_iter()
            .chain(at[g[r][c] as usize].drain(..))
        {
            if x < h && y < w && g[x][y] != b'#' && d[x * w + y] == u32::MAX {
                d[x * w + y] = t;
                q.push_back((x, y));
            }
        }
    }
    println!("{}", d[e.0 * w + e.1] as i32);
}
