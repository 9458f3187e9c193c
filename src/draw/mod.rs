//! From a tree or a table to a picture: what it says, where that goes, and its bytes.

pub(crate) mod fit;
pub(crate) mod format;
pub(crate) mod layout;
pub(crate) mod scene;
pub(crate) mod step;
pub(crate) mod table;
