//! AtCoder ABC246 E as a contestant writes it.
use std::collections::*;
use std::io::*;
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
    let (a, b, x, y) = (num!() - 1, num!() - 1, num!() - 1, num!() - 1);
    let g = rows!(n);
    let mut d = vec![[u32::MAX; 4]; n * n];
    d[a * n + b] = [1; 4];
    let mut q: VecDeque<_> = (0..4).map(|w| (a, b, w, 1u32)).collect();
    while let Some((r, c, w, k)) = q.pop_front() {
        if k > d[r * n + c][w] {
            continue;
        }
        if (r, c) == (x, y) {
            println!("{k}");
            return;
        }
        for (v, (dr, dc)) in [(1, 1), (1, !0), (!0, 1), (!0, !0)].into_iter().enumerate() {
            let (r, c, k) = (r.wrapping_add(dr), c.wrapping_add(dc), k + (v != w) as u32);
            if r < n && c < n && g[r][c] == b'.' && k < d[r * n + c][v] {
                d[r * n + c][v] = k;
                if v == w {
                    q.push_front((r, c, v, k))
                } else {
                    q.push_back((r, c, v, k))
                }
            }
        }
    }
    println!("-1");
}
