//! Text written beside a node as on a blackboard, with old values struck out.

/// One line beside a node, such as `α`, then `−∞` struck out, then `3`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Annotation {
    pub name: &'static str,
    pub struck: Vec<String>,
    pub text: String,
    /// Whether the line reports pruning or a mistake.
    pub is_warning: bool,
    /// Whether the current step has just changed the line.
    pub is_new: bool,
}

impl Annotation {
    pub fn plain(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn warning(text: String) -> Self {
        Self { is_warning: true, ..Self::plain(text) }
    }

    /// The line's full text, for measuring its width.
    pub fn written(&self) -> String {
        let name = Some(self.name).filter(|name| !name.is_empty());
        let struck = self.struck.iter().map(String::as_str);
        name.into_iter().chain(struck).chain([self.text.as_str()]).collect::<Vec<_>>().join(" ")
    }
}
