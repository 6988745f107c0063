//! USACO Bessie's Dream as a contestant writes it.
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
    let (h, w) = (num!(), num!());
    let g: Vec<u8> = (0..h * w).map(|_| num!() as u8).collect();
    let mut d = vec![[[u32::MAX; 2]; 4]; h * w];
    d[0][1][0] = 0;
    let mut q = VecDeque::from([(0usize, 0usize, 1, false)]);
    while let Some((r, c, v, s)) = q.pop_front() {
        let t = d[r * w + c][v][s as usize];
        if r * w + c == h * w - 1 {
            println!("{t}");
            return;
        }
        let go = |v: usize| {
            Some((r.wrapping_add(D[v].0), c.wrapping_add(D[v].1)))
                .filter(|&(x, y)| x < h && y < w && g[x * w + y] != 0 && (g[x * w + y] != 3 || s))
        };
        let slides = g[r * w + c] == 4 && go(v).is_some();
        for u in (0..4).filter(|&u| !slides || u == v) {
            let Some((x, y)) = go(u) else { continue };
            let s = g[x * w + y] == 2 || s && g[x * w + y] != 4;
            if d[x * w + y][u][s as usize] == u32::MAX {
                d[x * w + y][u][s as usize] = t + 1;
                q.push_back((x, y, u, s));
            }
        }
    }
    println!("-1");
}
