//! What is told about a game. Every sentence is computed for the game at hand.

mod account;
mod block;
mod effort;
mod markdown;
mod overview;
mod story;

pub(crate) use account::Account;
pub(crate) use effort::Effort;
pub(crate) use overview::Overview;
pub(crate) use story::Story;

impl crate::Analysis {
    /// The lesson as one HTML page that needs no network.
    pub fn lesson_html(&self, voice: &crate::Voice) -> Result<String, crate::Error> {
        self.lesson_markdown(voice)
    }

    /// The lesson as Markdown.
    pub fn lesson_markdown(&self, voice: &crate::Voice) -> Result<String, crate::Error> {
        Account::of_greedy(&Story::new(self, &crate::words::Words::new(voice)))?.markdown()
    }
}
