// Who's Aunt Zhang. Working modulo 24 * 10007 keeps the division by 24 exact.
use std::io::{stdin, Read};

const WIDE: u64 = 24 * 10007;

fn main() {
    let mut input = String::new();
    stdin().read_to_string(&mut input).unwrap();
    for (i, word) in input.split_whitespace().enumerate().skip(1) {
        let k = word.parse::<u64>().unwrap() % WIDE;
        let power = |exponent: u32| (0..exponent).fold(1, |p, _| p * k % WIDE);
        let fixed = power(74) + 9 * power(38) + 8 * power(26) + 6 * power(20);
        println!("Case {}: {}", i, fixed % WIDE / 24);
    }
}
