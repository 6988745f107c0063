//! The presets: the options for some known problems.

use gridcore::tools::words::unknown;

/// A judge's problem that options can describe.
pub struct Preset {
    /// The name to use with `--preset`.
    pub name: &'static str,
    /// The problem's name on its judge.
    pub problem: &'static str,
    /// The options that solve the problem.
    pub options: &'static str,
    /// The constraints on its inputs, as flags of `cargo xtask stress`. If unsure, they allow less.
    pub guarantees: &'static str,
}

impl Preset {
    pub(super) fn named(name: &str) -> Result<&'static Preset, String> {
        let names: Vec<_> = PRESETS.iter().map(|preset| preset.name).collect();
        PRESETS
            .iter()
            .find(|preset| preset.name == name)
            .ok_or_else(|| unknown("preset", name, &names))
    }
}

/// All presets, sorted by name.
pub const PRESETS: &[Preset] = &[
    Preset { name: "acwing-844", problem: "AcWing 844 走迷宫", options: "--layout 'R C ints' --wall 1", guarantees: "--max-side 100 --floor 0" },
    Preset { name: "aoc-2021-15", problem: "Advent of Code 2021, day 15, part 1", options: "--layout chars --cost value", guarantees: "--max-side 100 --square --values 1..9" },
    Preset { name: "atcoder-abc007c", problem: "AtCoder ABC 007 C", options: "--layout 'R C sr sc gr gc chars'", guarantees: "--max-side 50 --border --distinct-ends" },
    Preset { name: "boj-1926", problem: "Baekjoon 1926 그림", options: r"--layout 'R C ints' --wall 0 --found '{regions}\n{largest}'", guarantees: "--max-side 500 --floor 1" },
    Preset { name: "boj-2178", problem: "Baekjoon 2178 미로 탐색", options: "--wall 0 --count-start", guarantees: "--min-side 2 --max-side 100 --floor 1" },
    Preset { name: "boj-2667", problem: "Baekjoon 2667 단지번호붙이기", options: r"--layout 'N chars' --wall 0 --found '{regions}\n{areas:\n}'", guarantees: "--min-side 5 --max-side 25 --floor 1" },
    Preset { name: "boj-7576", problem: "Baekjoon 7576 토마토", options: "--layout 'C R ints' --wall=-1 --start 1 --goal all", guarantees: "--min-side 2 --max-side 1000 --floor 0 --several-starts --startless --route maybe" },
    Preset { name: "cses-1192", problem: "CSES Counting Rooms", options: "--found '{regions}'", guarantees: "--max-side 1000" },
    Preset { name: "cses-1193", problem: "CSES Labyrinth", options: r"--start A --goal B --found 'YES\n{cost}\n{dirs}' --not-found NO", guarantees: "--max-side 1000 --route maybe" },
    Preset { name: "cses-1194", problem: "CSES Monsters", options: r"--start A --fire M --goal edge --found 'YES\n{cost}\n{dirs}' --not-found NO", guarantees: "--max-side 1000 --route maybe" },
    Preset { name: "hdu-1242", problem: "HDU 1242 Rescue", options: "--start r --goal a --cost x=2 --not-found 'Poor ANGEL has to stay in the prison all his life.'", guarantees: "--max-side 200 --per-file many --several-starts --route maybe" },
    Preset { name: "hdu-1253", problem: "HDU 1253 胜利大逃亡", options: "--layout 'T: L R C limit ints' --wall 1", guarantees: "--max-side 50 --floor 0 --limits 1..1000 --walled-start --walled-goal --route maybe" },
    Preset { name: "kattis-grid", problem: "Kattis Grid", options: "--moves jump", guarantees: "--max-side 500 --values 0..9 --distinct-ends --route maybe" },
    Preset { name: "kattis-slikar", problem: "Kattis Slikar (COCI)", options: "--wall X --goal D --fire '*' --fireproof D --not-found KAKTUS", guarantees: "--max-side 50 --route maybe" },
    Preset { name: "leetcode-200", problem: "LeetCode 200 Number of Islands", options: "--layout json --wall 0 --found '{regions}'", guarantees: "--max-side 300 --floor 1 --named --quoted" },
    Preset { name: "leetcode-1091", problem: "LeetCode 1091 Shortest Path in Binary Matrix", options: "--layout json --wall 1 --moves 8 --count-start --open-start", guarantees: "--max-side 100 --square --floor 0 --named --walled-start --walled-goal --route maybe" },
    Preset { name: "luogu-p1443", problem: "Luogu P1443 马的遍历", options: "--layout 'R C sr sc' --moves knight --found '{distances}' --not-found '{distances}'", guarantees: "--max-side 400 --per-line 4 --route maybe" },
    Preset { name: "openjudge-2753", problem: "OpenJudge 2753 走迷宫", options: "--count-start", guarantees: "--max-side 40 --corners" },
    Preset { name: "poj-1915", problem: "POJ 1915 Knight Moves", options: "--layout 'T: N sr sc gr gc' --base 0 --moves knight", guarantees: "--min-side 4 --max-side 300" },
    Preset { name: "poj-1979", problem: "POJ 1979 Red and Black (HDU 1312)", options: "--layout 'C R chars' --start '@' --found '{reached}'", guarantees: "--max-side 20 --per-file to-zeros" },
    Preset { name: "poj-2251", problem: "POJ 2251 Dungeon Master", options: "--layout 'L R C chars' --found 'Escaped in {cost} minute(s).' --not-found 'Trapped!'", guarantees: "--max-side 30 --layer-gap --per-file to-zeros --route maybe" },
    Preset { name: "poj-2386", problem: "POJ 2386 Lake Counting", options: "--wall . --moves 8 --found '{regions}'", guarantees: "--max-side 100 --floor W" },
    Preset { name: "poj-3984", problem: "POJ 3984 迷宫问题", options: "--layout 'R=5 C=5 ints' --wall 1 --base 0 --found '{path}'", guarantees: "--floor 0 --route unique" },
    Preset { name: "sdut-zhaopengyou", problem: "SDUT 找朋友", options: "--start X --goal Y", guarantees: "--max-side 15 --floor '*' --per-file many --route maybe" },
    Preset { name: "uva-439", problem: "UVa 439 Knight Moves (HDU 1372)", options: "--layout 'N=8 from to' --moves knight --found 'To get from {from} to {to} takes {cost} knight moves.'", guarantees: "--per-file many" },
    Preset { name: "uva-572", problem: "UVa 572 Oil Deposits (HDU 1241)", options: "--wall '*' --moves 8 --found '{regions}'", guarantees: "--max-side 100 --floor @ --per-file to-zeros --max-region 100" },
    Preset { name: "uva-929", problem: "UVa 929 Number Maze", options: "--layout 'T: R C ints' --cost value --count-start", guarantees: "--max-side 999 --per-line 1,1 --values 0..9" },
    Preset { name: "uva-11624", problem: "UVa 11624 Fire!", options: "--layout 'T: R C chars' --start J --fire F --goal edge --count-start --not-found IMPOSSIBLE", guarantees: "--max-side 1000 --route maybe" },
];
