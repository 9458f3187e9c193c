//! The interactive search settings in Explore: the depth limit, the evaluation function and the
//! unknown leaf's value.

use askama::Template;

use super::Screen;
use super::screen::MenuItem;
use crate::game::Topic;
use crate::game::catalogue::{ESTIMATE, OptionKind};
use crate::named::Named;
use crate::search::steps::Method;
use crate::words::say;

/// The largest depth limit in the menu. A link may set a larger one.
const MOST_MOVES: usize = 9;

#[derive(Template)]
#[template(path = "page/lookahead.html")]
pub(super) struct LookaheadMenus<'a> {
    pub screen: &'a Screen<'a>,
}

/// The slider for the unknown leaf. It stops at each value for which the search may behave
/// differently.
#[derive(Template)]
#[template(path = "page/slider.html")]
pub(super) struct Slider {
    label: String,
    /// The current value, such as `x = 4`.
    text: String,
    index: usize,
    last: usize,
}

impl LookaheadMenus<'_> {
    /// The items of the depth menu. Each value is a whole change, which also jumps to the last
    /// step.
    fn lookaheads(&self) -> Option<Vec<MenuItem>> {
        let Screen { words, playback, .. } = self.screen;
        let whole = self.screen.whole_game();
        let (method, chosen) = match playback.method {
            Method::Greedy => (Method::Minimax, Some(1)),
            Method::Minimax | Method::AlphaBeta => (playback.method, playback.depth_limit()),
            _ => return None,
        };
        whole.about(words, Topic::Estimate)?;
        let item = |moves: Option<usize>| {
            let value = moves.map(|moves| moves.to_string()).unwrap_or_default();
            let change = format!("method={}&lookahead={value}&at=&finish=1", method.name());
            MenuItem::new(
                &change,
                say!(words, "page-lookahead", n = moves.unwrap_or(0)),
                moves == chosen,
            )
        };
        let offered = 1..whole.height(whole.start()).min(MOST_MOVES + 1);
        let further = chosen.filter(|moves| !offered.contains(moves));
        Some(offered.chain(further).map(Some).chain([None]).map(item).collect())
    }

    /// The items of the menu of evaluation functions, if the game has several.
    fn estimates(&self) -> Option<Vec<MenuItem>> {
        let setup = &self.screen.opened.input.setup;
        let option = setup.game.options.iter().find(|option| option.name == ESTIMATE.name)?;
        let OptionKind::OneOf(names) = option.kind else { return None };
        let chosen = setup.options.text(option);
        let item = |name: &&str| {
            let text = self.screen.named("page-estimate", name);
            MenuItem::new(&format!("estimate={name}&finish=1"), text, *name == chosen)
        };
        setup.lookahead().map(|_| names.iter().map(item).collect())
    }
}

impl Slider {
    pub fn new(screen: &Screen) -> Option<Self> {
        let unknown = screen.game.unknown()?;
        let samples = unknown.samples();
        let last = samples.len() - 1;
        Some(Self {
            label: screen.named("part", "unknown"),
            text: format!("{} = {}", unknown.name(), screen.words.number(unknown.value())),
            index: samples.partition_point(|&sample| sample < unknown.value()).min(last),
            last,
        })
    }
}
