//! Turns a tree or a DP table into a picture: its labels (`scene`), their positions (`layout`), and
//! its bytes (`format`).

pub(crate) mod fit;
pub(crate) mod format;
pub(crate) mod layout;
pub(crate) mod scene;
pub(crate) mod step;
pub(crate) mod table;
