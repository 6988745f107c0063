//! Generators and solutions for the tests of `--generator`. The first argument chooses the program.
//!
//! The problem has no grid: an input is a count and that many digits, and the answer is their sum.

use std::time::{Duration, SystemTime};

/// A count from 1 to `size`, and that many digits.
fn input(seed: u64, size: u64) -> String {
    let mut state = seed;
    let mut below = |bound: u64| {
        state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        ((mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb) >> 33) % bound
    };
    let count = if below(2) == 0 { size } else { 1 + below(size) };
    let digits: Vec<String> = (0..count).map(|_| below(10).to_string()).collect();
    format!("{count}\n{}", digits.join(" "))
}

fn numbers_on_standard_input() -> Vec<u64> {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn hang() -> ! {
    loop {
        std::thread::sleep(Duration::from_secs(1));
    }
}

fn generate(name: &str, arguments: &[u64]) -> String {
    let clock = SystemTime::UNIX_EPOCH.elapsed().unwrap();
    match (name, arguments) {
        ("seed-and-size", &[seed, size]) | ("size-and-seed", &[size, seed]) => input(seed, size),
        ("only-a-seed", &[seed]) | ("last-is-the-seed", &[.., seed]) => input(seed, 6),
        ("no-arguments", []) => input(numbers_on_standard_input()[0], 6),
        ("each-second", _) => input(clock.as_secs(), 20),
        ("constant", _) => input(1, 6),
        ("at-least-two", &[seed, size]) if size >= 2 => input(seed, size),
        ("hangs-at-one", &[_, 1]) => hang(),
        ("hangs-at-one", &[seed, size]) => input(seed, size),
        ("silent", _) => String::new(),
        _ => panic!("these arguments are refused"),
    }
}

fn solve(name: &str, digits: &[u64]) -> String {
    let sum: u64 = digits.iter().sum();
    match name {
        "loses-a-repeat" if digits.windows(2).any(|pair| pair[0] == pair[1]) => "-1".into(),
        "holds-thirty" if digits.len() > 30 => panic!("the array is full"),
        "hangs-from-seven" if digits.len() >= 7 => hang(),
        "hangs" => hang(),
        "crashes" => panic!("a message of the program"),
        "says-nothing" => String::new(),
        "skips-one-digit" if digits.len() == 1 => String::new(),
        "quadratic" => {
            std::thread::sleep(Duration::from_micros(digits.len().pow(2) as u64));
            sum.to_string()
        }
        "plus-a-little" => format!("{sum}.0001"),
        _ => sum.to_string(),
    }
}

fn main() {
    let words: Vec<String> = std::env::args().collect();
    let output = match words[1].as_str() {
        "generate" => {
            let numbers = words[3..].iter().map(|word| word.trim_start_matches("n=").parse());
            generate(&words[2], &numbers.collect::<Result<Vec<u64>, _>>().unwrap())
        }
        name => solve(name, &numbers_on_standard_input()[1..]),
    };
    println!("{output}");
}
