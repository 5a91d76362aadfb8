//! How much memory a task gets from Slurm.

/// What a `[slurm]` table says of it.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Memory {
    #[default]
    Unstated,
    PerTask(u64),
    PerCpu(u64),
    /// The whole node's, the cluster's default, or an amount that only Slurm can work out.
    Unknown,
}

impl Memory {
    /// A size as `sbatch` takes it, where a bare number is mebibytes.
    pub fn read(size: &str, kind: fn(u64) -> Self) -> Self {
        let size = size.trim().to_ascii_uppercase();
        let (digits, unit) = size.split_at(size.find(|c: char| !c.is_ascii_digit()).unwrap_or(size.len()));
        let shift = match unit.strip_suffix('B').unwrap_or(unit) {
            "K" => 10,
            "M" | "" => 20,
            "G" => 30,
            "T" => 40,
            _ => return Self::Unknown,
        };
        let bytes = digits.parse().ok().and_then(|number: u64| number.checked_mul(1 << shift));
        bytes.filter(|&bytes| bytes > 0).map_or(Self::Unknown, kind)
    }

    pub fn of_task(self, cpus: usize) -> Option<u64> {
        match self {
            Self::PerTask(bytes) => Some(bytes),
            Self::PerCpu(bytes) => Some(bytes.saturating_mul(cpus as u64)),
            Self::Unstated | Self::Unknown => None,
        }
    }
}
