//! Shows a textbook tree in a question bank, in the best form that each host supports.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::Class;
use crate::draw::format::Format;
use crate::draw::format::text::sign;
use crate::draw::scene::{Labels, Scene, Style, Symbol};
use crate::error::{Error, Result};
use crate::teach::practice::Task;
use crate::teach::practice::figure::{Figure, FigureNode, Levels, whole_tree};
use crate::tree::View;

const FOLDER: &str = "gametree-pictures";

/// The scale of the PNG. Canvas shows an image at its full pixel size.
const SCALE: f32 = 1.25;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TreeShown {
    Inline,
    InAFile,
    AsATable,
}

pub(super) enum TreePicture<'a> {
    Svg(String),
    File(PictureFile),
    Table(&'a Levels),
}

#[derive(Clone)]
pub(crate) struct PictureFile {
    /// The path, relative to the bank's folder. It is derived from the contents, so banks can share
    /// a folder.
    pub path: String,
    pub bytes: Vec<u8>,
}

impl<'a> TreePicture<'a> {
    /// The picture of a task's tree, or `None` for a task on a row.
    pub fn of(class: &Class, task: &'a Task, shown: TreeShown) -> Result<Option<Self>> {
        let (Figure::Tree(levels), true) = (&task.figure, task.is_textbook_tree) else {
            return Ok(None);
        };
        let draw = |format: Format, scale| {
            let instance = class.setup.for_its_own_notation().read(&task.input, &mut Vec::new())?;
            let game = instance.solved()?;
            let tree = whole_tree(game, View::Tree, class.convention)?;
            let labels = Labels::Minimal;
            let style = Style { labels, scale, is_bare: true, is_blank: true, ..Style::default() };
            format.typeset(&Scene::new(game, &tree, &task.words, style), &mut Vec::new())
        };
        Ok(Some(match shown {
            TreeShown::Inline => {
                Self::Svg(String::from_utf8(draw(Format::Svg, None)?).map_err(Error::new)?)
            }
            TreeShown::InAFile => Self::File(PictureFile::new(draw(Format::Png, Some(SCALE))?)),
            TreeShown::AsATable => Self::Table(levels),
        }))
    }

    pub fn file(&self) -> Option<&PictureFile> {
        if let Self::File(file) = self { Some(file) } else { None }
    }
}

impl PictureFile {
    fn new(bytes: Vec<u8>) -> Self {
        let mut hasher = DefaultHasher::new();
        bytes.hash(&mut hasher);
        Self { path: format!("{FOLDER}/{:016x}.png", hasher.finish()), bytes }
    }
}

/// The cells of a level: how many columns each spans, and its node unless it lies below a leaf.
pub(super) fn cells<'a>(level: &[&'a FigureNode]) -> Vec<(usize, Option<&'a FigureNode>)> {
    let mut cells = Vec::new();
    let mut column = 0;
    for &node in level {
        cells.extend((node.columns.start > column).then(|| (node.columns.start - column, None)));
        cells.push((node.columns.len(), Some(node)));
        column = node.columns.end;
    }
    cells
}

/// The text of a node's cell: its probability, a symbol for its shape, its name and its number.
pub(super) fn cell_text(node: &FigureNode) -> String {
    let probability = node
        .edge
        .iter()
        .filter(|(_, label)| !label.is_empty())
        .map(|(_, label)| format!("({label})"));
    let name = node.name.iter().map(|name| format!("{name}:"));
    let words = probability
        .chain(node.kind.and_then(Symbol::of).map(|symbol| sign(symbol).to_string()))
        .chain(name);
    let mover = node.mover.iter().map(|mover| format!("({mover})"));
    words.chain([node.label.clone()]).chain(mover).collect::<Vec<_>>().join(" ")
}
