//! AtCoder ABC339 D as a contestant writes it.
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
    let n = num!();
    let g = rows!(n);
    let p: Vec<_> =
        (0..n * n).filter(|i| g[i / n][i % n] == b'P').map(|i| (i / n, i % n)).collect();
    let id = |a: (usize, usize), b: (usize, usize)| ((a.0 * n + a.1) * n + b.0) * n + b.1;
    let mut d = vec![u32::MAX; n * n * n * n];
    d[id(p[0], p[1])] = 0;
    let mut q = VecDeque::from([(p[0], p[1])]);
    while let Some((a, b)) = q.pop_front() {
        let c = d[id(a, b)];
        if a == b {
            println!("{c}");
            return;
        }
        for (dr, dc) in D {
            let go = |(r, c): (usize, usize)| {
                let (x, y) = (r.wrapping_add(dr), c.wrapping_add(dc));
                if x < n && y < n && g[x][y] != b'#' {
                    (x, y)
                } else {
                    (r, c)
                }
            };
            let (a, b) = (go(a), go(b));
            if d[id(a, b)] == u32::MAX {
                d[id(a, b)] = c + 1;
                q.push_back((a, b));
            }
        }
    }
    println!("-1");
}
