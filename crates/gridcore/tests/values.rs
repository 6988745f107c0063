//! Numbers that are decoded only when someone looks are those that were written.

use fastrand::Rng;
use gridcore::cases::run_on;
use gridcore::fast::values::Values;

#[test]
fn lazy_values_are_lazy_and_right() {
    let mut rng = Rng::with_seed(1);
    let mut values = Values::default();
    for digits in 1..=9 {
        let numbers: Vec<_> = (0..2000).map(|_| rng.u32(..10u32.pow(digits))).collect();
        let words: String = numbers
            .iter()
            .map(|number| format!("{number}{}", [" ", "\r\n", "\t"][rng.usize(..3)]))
            .collect();
        let read = run_on(&format!("2000 {words}"), |input| {
            let count = input.number("the count", 0..=2000)?;
            values.read(input, count).map(|()| "")
        });
        read.unwrap();
        assert!(values.are_lazy(), "{digits} digits");
        // A new decoder finds one value in the text. A decoder that is used often decodes them all.
        let mut room = Vec::new();
        let alone = (0..2000).map(|cell| values.decoder(&mut room).get(cell).number());
        assert!(alone.eq(numbers.iter().copied()));
        assert!(room.is_empty());
        let mut decoder = values.decoder(&mut room);
        assert!((0..2000).map(|cell| decoder.get(cell).number()).eq(numbers));
        assert_eq!(room.len(), 2000);
    }
}
