//! Searching any game: alpha-beta, each method's steps, and the code that they follow.

mod alphabeta;
mod cases;
mod chance;
pub(crate) mod code;
mod convention;
mod counted;
pub(crate) mod steps;

use alphabeta::alphabeta;
pub(crate) use alphabeta::{Window, check_zero_sum, leaves_read, windows_below};
pub(crate) use cases::{Endpoint, UnknownCase, cases};
pub(crate) use convention::Convention;
pub use convention::{Cut, SearchOrder};
pub(crate) use counted::{Bound, CountedSearch};
