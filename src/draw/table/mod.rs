//! The DP table in each of its formats, with each cell's formula if a trace is asked for.

mod sheet;
pub(crate) mod stream;
pub(crate) mod typeset;

pub(crate) use sheet::Sheet;
