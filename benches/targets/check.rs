//! The targets of `gametree check`.

pub fn measure(_bench: &mut crate::Bench) {}
