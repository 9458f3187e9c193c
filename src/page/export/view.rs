//! The Export screen, which replaces the tab: choose what to export, preview it, and choose a
//! format.

use askama::Template;

use super::state::Pace;
use super::{Exporter, Thing};
use crate::draw::format::{Format, render};
use crate::error::Result;
use crate::named::Named;
use crate::page::Screen;
use crate::page::screen::MenuItem;
use crate::request::EASY_TO_READ;
use crate::search::code::Listing;
use crate::search::steps::Method;
use crate::teach::lesson::Lesson;
use crate::tree::View;
use crate::words::say;

/// The most levels that the menu offers to fold a tree to.
const MOST_LEVELS: usize = 6;

enum Preview {
    /// An SVG file as a data URL.
    Picture(String),
    Text(String),
    /// A copy of the page, which is offered where a link would not work.
    File,
    Outline(Lesson),
    /// Why the thing cannot be made.
    Refusal(String),
}

#[derive(Template)]
#[template(path = "page/export.html")]
struct ExportView<'a> {
    screen: &'a Screen<'a>,
    exporter: Exporter<'a>,
    preview: Preview,
    /// The notices that the command line would print, such as that the tree is folded.
    notices: Vec<String>,
}

/// A menu, with the key that it sets.
struct ExportMenu {
    key: &'static str,
    items: Vec<MenuItem>,
}

/// The change that opens Export on the tree, folded to as many levels as are easy to read.
pub(in crate::page) fn opening(Screen { game, .. }: &Screen) -> String {
    let (mut level, mut nodes, mut depth) = (vec![game.start()], 1, 0);
    while !level.is_empty() && nodes <= EASY_TO_READ {
        let moves = level.iter().flat_map(|&position| game.moves(position));
        level = moves.map(|choice| choice.to).take(EASY_TO_READ).collect();
        nodes += level.len();
        depth += 1;
    }
    let is_folded = !level.is_empty() && game.height(game.start()) > 1;
    let depth = if is_folded { (depth - 1).max(1).to_string() } else { String::new() };
    format!("export=tree&depth={depth}&listing=&animate=")
}

pub(in crate::page) fn draw(screen: &Screen) -> Result<String> {
    let exporter = Exporter::new(screen.link, screen.opened, screen.address)?;
    let lang = screen.link.voice.lang;
    let mut notices = Vec::new();
    let preview = preview(screen, &exporter, &mut notices)
        .unwrap_or_else(|error| Preview::Refusal(error.remark().cause(lang)));
    render(&ExportView { screen, exporter, preview, notices })
}

fn preview(screen: &Screen, exporter: &Exporter, notices: &mut Vec<String>) -> Result<Preview> {
    let link = screen.link;
    match exporter.thing {
        Thing::Lesson => return Ok(Preview::Outline(screen.lesson()?)),
        Thing::Link if !screen.address.is_on_the_web() => return Ok(Preview::File),
        Thing::Code | Thing::Link | Thing::Embed => {
            return Ok(Preview::Text(exporter.text(Format::Text)?));
        }
        Thing::Run => {
            let run = exporter.run()?;
            exporter.steps(Format::Gif, None).check_length(&run)?;
            notices.push(say!(screen.words, "export-frames", n = run.last + 1));
        }
        Thing::Tree | Thing::Step | Thing::Table => {}
    }
    let answer = exporter.answer(Format::Svg)?;
    notices.extend(answer.notices.iter().map(|notice| notice.cause(link.voice.lang)));
    let coded: String = form_urlencoded::byte_serialize(&answer.bytes()?).collect();
    Ok(Preview::Picture(format!("data:image/svg+xml,{}", coded.replace('+', "%20"))))
}

impl ExportView<'_> {
    fn things(&self) -> Vec<MenuItem> {
        let Screen { game, link, .. } = self.screen;
        self.screen.menu("export-thing", &Thing::offered(*game, link.tab), self.exporter.thing)
    }

    fn choices(&self) -> Vec<ExportMenu> {
        let screen = self.screen;
        let link = screen.link;
        let choice = |key, items| ExportMenu { key, items };
        let method = |method: Method| {
            let text = screen.named("method", method.name_in(screen.game));
            MenuItem::new(method.name(), text, method == self.exporter.method())
        };
        let suiting = || Method::ALL.iter().copied().filter(|method| method.suits(screen.game));
        let methods = || choice("animate", suiting().map(method).collect());
        let languages = || choice("code", screen.code_languages());
        match (self.exporter.thing, self.exporter.solution()) {
            (Thing::Tree, _) if !link.export.is_blank => {
                let suits = |view: &View| {
                    *view == link.export.view || view.check(screen.game.solved()).is_ok()
                };
                let views: Vec<View> = View::ALL.iter().copied().filter(suits).collect();
                let views = screen.menu("export-view", &views, link.export.view);
                vec![choice("view", views), choice("depth", self.depths())]
            }
            (Thing::Run, _) => {
                let paces = screen.menu("export-pace", Pace::ALL, link.export.pace);
                vec![methods(), choice("delay", paces)]
            }
            (Thing::Code, Some(solution)) => {
                vec![choice("listing", screen.menu("method", Listing::ALL, solution)), languages()]
            }
            (Thing::Code, None) => vec![methods()],
            (Thing::Lesson, Some(_)) => vec![languages()],
            _ => Vec::new(),
        }
    }

    /// The items of the menu that folds the tree below some level.
    fn depths(&self) -> Vec<MenuItem> {
        let Screen { game, link, words, .. } = self.screen;
        let item = |depth: Option<usize>| {
            let value = depth.map(|depth| depth.to_string()).unwrap_or_default();
            let text = say!(words, "export-depth", n = depth.unwrap_or(0));
            MenuItem::new(&value, text, depth == link.export.depth)
        };
        let offered = 1..game.height(game.start()).min(MOST_LEVELS + 1);
        let further = link.export.depth.filter(|depth| !offered.contains(depth));
        [None].into_iter().chain(offered.chain(further).map(Some)).map(item).collect()
    }

    /// What the thing is, and how to use it.
    fn about(&self) -> String {
        let place = if self.screen.address.is_on_the_web() { "web" } else { "file" };
        say!(self.screen.words, "export-about", name = self.exporter.thing.name(), place = place)
    }

    /// The checkboxes, each with its link key and whether it is on.
    fn switches(&self) -> Vec<(&'static str, bool)> {
        let thing = self.exporter.thing;
        let state = &self.screen.link.export;
        let bare = thing.is_a_picture().then_some(("bare", state.is_bare));
        let blank = (thing == Thing::Tree).then_some(("blank", state.is_blank));
        bare.into_iter().chain(blank).collect()
    }

    fn has_a_title(&self) -> bool {
        let thing = self.exporter.thing;
        thing == Thing::Lesson || (thing.is_a_picture() && !self.screen.link.export.is_bare)
    }

    fn title(&self) -> &str {
        self.screen.link.voice.title.as_deref().unwrap_or_default()
    }

    fn label(&self, format: &Format) -> String {
        let id =
            if self.exporter.thing.is_copied_as(*format) { "export-copy" } else { "export-save" };
        self.screen.named(id, format.name())
    }

    fn is_refused(&self) -> bool {
        matches!(self.preview, Preview::Refusal(_))
    }
}
