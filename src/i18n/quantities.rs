//! Numbers, shares and sizes in words.

use crate::{i18n::plural_s, prelude::*};

pub fn number(number: u64) -> String {
    if number < 1000 {
        return number.to_string();
    }
    let (thousands, rest) = (self::number(number / 1000), number % 1000);
    tr!("{thousands}\u{202f}{rest:03}", "{thousands},{rest:03}")
}

pub fn percent(share: u32) -> String {
    tr!("{share}\u{202f}%", "{share}%")
}

pub fn size(bytes: u32) -> String {
    let (kilobytes, tenths) = ((bytes + 500) / 1000, (bytes + 50_000) / 100_000);
    let (whole, tenth) = (tenths / 10, tenths % 10);
    match kilobytes {
        0..1000 => tr!("{kilobytes}\u{a0}ko", "{kilobytes}\u{a0}kB"),
        _ => tr!("{whole},{tenth}\u{a0}Mo", "{whole}.{tenth}\u{a0}MB"),
    }
}

pub fn games(count: u64) -> String {
    let (s, count) = (plural_s(count.min(2) as usize), number(count));
    tr!("{count} partie{s}", "{count} game{s}")
}
