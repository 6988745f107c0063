//! The presets: the options for some known problems.

use super::names::are_same;
use itertools::Itertools;

/// A judge's problem that options can describe.
#[derive(Clone, Copy)]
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
    /// The preset that has this name or title. If `given` is the problem's name on another judge,
    /// the result has that name, because each judge compares outputs in its own way.
    pub fn find(given: &str) -> Option<Preset> {
        if let Some(&(name, same)) = ON_OTHER_JUDGES.iter().find(|(name, _)| are_same(name, given))
        {
            return Some(Preset { name, ..Preset::find(same)? });
        }
        let fits =
            |preset: &&Preset| are_same(preset.name, given) || are_same(preset.problem, given);
        PRESETS.iter().find(fits).copied()
    }

    /// Like `find`, for a command line. It suggests no similar name, because a name with another
    /// letter or digit is another problem.
    pub(super) fn parse(given: &str) -> Result<Preset, String> {
        Preset::find(given).ok_or_else(|| {
            let names = names().sorted().join(", ");
            format!("unknown preset {given:?}; choose from {names}")
        })
    }

    /// The title, and the problem's names on other judges.
    pub fn description(&self) -> String {
        let others = ON_OTHER_JUDGES.iter().filter(|(_, same)| *same == self.name);
        match others.map(|(name, _)| name).join(", ").as_str() {
            "" => self.problem.into(),
            others => format!("{} (also {others})", self.problem),
        }
    }
}

/// The names of all presets, on all judges.
pub fn names() -> impl Iterator<Item = &'static str> {
    PRESETS.iter().map(|preset| preset.name).chain(ON_OTHER_JUDGES.map(|(name, _)| name))
}

/// What `--list-presets` prints.
pub fn listing() -> String {
    let line = |it: &Preset| format!("{:17} {}: {}", it.name, it.description(), it.options);
    PRESETS.iter().map(line).join("\n")
}

/// A problem's name on another judge, and the preset for the same problem.
const ON_OTHER_JUDGES: [(&str, &str); 5] = [
    ("hdu-1241", "uva-572"),
    ("hdu-1312", "poj-1979"),
    ("hdu-1372", "uva-439"),
    ("poj-1562", "uva-572"),
    ("poj-2243", "uva-439"),
];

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
    Preset { name: "poj-1979", problem: "POJ 1979 Red and Black", options: "--layout 'C R chars' --start '@' --found '{reached}'", guarantees: "--max-side 20 --per-file to-zeros" },
    Preset { name: "poj-2251", problem: "POJ 2251 Dungeon Master", options: "--layout 'L R C chars' --found 'Escaped in {cost} minute(s).' --not-found 'Trapped!'", guarantees: "--max-side 30 --layer-gap --per-file to-zeros --route maybe" },
    Preset { name: "poj-2386", problem: "POJ 2386 Lake Counting", options: "--wall . --moves 8 --found '{regions}'", guarantees: "--max-side 100 --floor W" },
    Preset { name: "poj-3984", problem: "POJ 3984 迷宫问题", options: "--layout 'R=5 C=5 ints' --wall 1 --base 0 --found '{path}'", guarantees: "--floor 0 --route unique" },
    Preset { name: "sdut-zhaopengyou", problem: "SDUT 找朋友", options: "--start X --goal Y", guarantees: "--max-side 15 --floor '*' --per-file many --route maybe" },
    Preset { name: "uva-439", problem: "UVa 439 Knight Moves", options: "--layout 'N=8 from to' --moves knight --found 'To get from {from} to {to} takes {cost} knight moves.'", guarantees: "--per-file many" },
    Preset { name: "uva-572", problem: "UVa 572 Oil Deposits", options: "--wall '*' --moves 8 --found '{regions}'", guarantees: "--max-side 100 --floor @ --per-file to-zeros --max-region 100" },
    Preset { name: "uva-929", problem: "UVa 929 Number Maze", options: "--layout 'T: R C ints' --cost value --count-start", guarantees: "--max-side 999 --per-line 1,1 --values 0..9" },
    Preset { name: "uva-11624", problem: "UVa 11624 Fire!", options: "--layout 'T: R C chars' --start J --fire F --goal edge --count-start --not-found IMPOSSIBLE", guarantees: "--max-side 1000 --route maybe" },
];
