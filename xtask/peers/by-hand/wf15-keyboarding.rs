//! Keyboarding (ICPC World Finals 2015) as a contestant writes it.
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
    let g = rows!(h).concat();
    let t = [it.next().unwrap().as_bytes(), b"*"].concat();
    let jumps: Vec<Vec<usize>> = (0..h * w)
        .map(|i| {
            D.iter()
                .filter_map(|&(dr, dc)| {
                    let (mut r, mut c) = (i / w, i % w);
                    while r < h && c < w && g[r * w + c] == g[i] {
                        r = r.wrapping_add(dr);
                        c = c.wrapping_add(dc);
                    }
                    (r < h && c < w).then(|| r * w + c)
                })
                .collect()
        })
        .collect();
    let mut seen = vec![false; (t.len() + 1) * h * w];
    seen[0] = true;
    let mut q = VecDeque::from([(0, 0, 0u32)]);
    while let Some((k, i, d)) = q.pop_front() {
        if k == t.len() {
            println!("{d}");
            return;
        }
        let mut push = |k: usize, j: usize| {
            if !seen[k * h * w + j] {
                seen[k * h * w + j] = true;
                q.push_back((k, j, d + 1));
            }
        };
        if g[i] == t[k] {
            push(k + 1, i);
        }
        for &j in &jumps[i] {
            push(k, j);
        }
    }
}
