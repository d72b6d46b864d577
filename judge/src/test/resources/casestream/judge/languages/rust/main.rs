mod part;
fn main() {
    let (mut mode, mut kept) = (String::new(), Vec::new());
    std::io::stdin().read_line(&mut mode).unwrap();
    assert!(mode != "c", "planted");
    while mode == "s" {}
    while mode == "h" { kept.push(std::hint::black_box(vec![1u8; 1 << 20])); }
    println!("{} é", part::down(if mode == "e" { -1 } else { 200000 }));
}
