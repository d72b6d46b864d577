pub fn down(n: i64) -> i64 {
    if n == 0 { 0 } else { std::hint::black_box(down(n - 1)) + 1 }
}
