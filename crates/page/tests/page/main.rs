//! The page's rules, with no browser.

mod routes;
mod variations;
