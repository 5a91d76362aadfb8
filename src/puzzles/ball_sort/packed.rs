//! A level as bytes: its capacity, its tubes and its colours, each list after its length.

use super::rules::level::Level;

/// Ends a colour's name. UTF-8 never has this byte.
const END: u8 = 0xff;

pub(super) fn pack(level: &Level, bytes: &mut Vec<u8>) {
    bytes.extend([level.capacity, level.tubes.len(), level.colours.len()].map(|count| count as u8));
    for tube in &level.tubes {
        bytes.push(tube.len() as u8);
        bytes.extend(tube);
    }
    bytes.extend(level.colours.iter().flat_map(|colour| colour.bytes().chain([END])));
}

pub(super) fn unpack(bytes: &[u8]) -> Level {
    let ([capacity, tubes, colours], mut rest) = ([0, 1, 2].map(|at| usize::from(bytes[at])), &bytes[3..]);
    let tube = |_| {
        let (tube, after) = rest[1..].split_at(rest[0].into());
        rest = after;
        tube.to_vec()
    };
    let tubes = (0..tubes).map(tube).collect();
    let names = rest.split(|&byte| byte == END).take(colours);
    Level { capacity, tubes, colours: names.map(|name| String::from_utf8_lossy(name).into()).collect() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_comes_back_whatever_follows_it() {
        let level =
            Level { colours: vec!["é".into(), "light blue".into()], ..Level::from_letters(3, "ab - bab") };
        let mut bytes = Vec::new();
        (0..2).for_each(|_| pack(&level, &mut bytes));
        assert_eq!(unpack(&bytes), level);
    }
}
