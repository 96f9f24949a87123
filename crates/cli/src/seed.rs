use quatre_engine::SeededRng;
use rand::SeedableRng;

/// The `--seed` option.
#[derive(clap::Args)]
pub struct Seed {
    /// Makes the random choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Seed {
    pub fn rng(&self) -> SeededRng {
        SeededRng::seed_from_u64(self.value())
    }

    pub fn value(&self) -> u64 {
        self.seed.unwrap_or_else(rand::random)
    }
}
