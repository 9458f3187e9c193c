// Calls the function above on each row of rows.txt, and writes answers.txt.

use std::collections::*;

fn main() {
    let rows = std::fs::read_to_string("rows.txt").unwrap();
    let mut answers = std::fs::File::create("answers.txt").unwrap();
    for line in rows.lines() {
        let mut row: Vec<NUMBER> = line.split(' ').map(|word| word.parse().unwrap()).collect();
        let answer = format!("{:?}\n", CALL);
        std::io::Write::write_all(&mut answers, answer.as_bytes()).unwrap();
    }
}
