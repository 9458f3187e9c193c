//! Solutions of LeetCode 486, for `gametree code` and for the page.
