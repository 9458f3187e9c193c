//! Reads an input file, up to the limit and no further.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::failure::shown;
use crate::error::{Result, refuse};

const LIMIT: usize = 256 << 20;

/// The bytes of a file, or of standard input for `-`.
pub(super) fn read(path: &Path) -> Result<Vec<u8>> {
    let bytes = if path == "-" {
        within_limit(io::stdin().lock(), 0)
    } else {
        File::open(path).and_then(|file| within_limit(&file, file.metadata()?.len()))
    };
    match bytes {
        Ok(Some(bytes)) => Ok(bytes),
        Ok(None) => {
            refuse!("the input is over the limit of {} MiB; use a smaller one", LIMIT >> 20)
        }
        Err(error) => refuse!("cannot read {}: {error}", shown(path)),
    }
}

/// Reads in growing steps, so that endless input never claims more memory than the limit.
fn within_limit(mut source: impl Read, expected: u64) -> io::Result<Option<Vec<u8>>> {
    if expected > LIMIT as u64 {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    let mut step = (expected as usize + 1).max(1 << 16);
    while bytes.len() <= LIMIT {
        step = step.min(LIMIT + 1 - bytes.len());
        bytes.try_reserve_exact(step)?;
        if source.by_ref().take(step as u64).read_to_end(&mut bytes)? < step {
            return Ok(Some(bytes));
        }
        step = bytes.len();
    }
    Ok(None)
}
