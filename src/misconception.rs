//! The mistakes that learners make, each as a way of answering a row.
