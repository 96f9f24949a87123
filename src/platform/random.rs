//! The page's source of chance.

use quatre_engine::SeededRng;
use rand::SeedableRng;

/// A fresh seed, small enough to travel as a JavaScript number.
pub fn seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64) & ((1 << 52) - 1)
}

/// A generator from a fresh seed.
pub fn rng() -> SeededRng {
    SeededRng::seed_from_u64(seed())
}

/// Bytes that nobody can guess, for keys.
pub fn secret() -> [u8; 32] {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("every browser with WebAssembly has getRandomValues");
    bytes
}
