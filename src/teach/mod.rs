//! What a teacher hands out: the lesson, and tasks to practise on.

pub(crate) mod lesson;
pub(crate) mod practice;
