//! Runs a student's solution against best play.
