//! A line that opens or closes fenced code, at any indentation.

/// The backticks or tildes that begin a line.
#[derive(Clone, Copy)]
pub(super) struct Fence {
    pub at: usize,
    mark: char,
    length: usize,
    /// Whether nothing follows the fence on its line, so that it can close a block.
    is_bare: bool,
}

impl Fence {
    pub fn of(line: &str, at: usize) -> Option<Self> {
        let line = line.trim_start_matches([' ', '\t', '>']);
        let mark = line.chars().next().filter(|c| "`~".contains(*c))?;
        let rest = line.trim_start_matches(mark);
        let length = line.len() - rest.len();
        let is_a_span = mark == '`' && rest.contains('`');
        (length >= 3 && !is_a_span).then(|| Self {
            at,
            mark,
            length,
            is_bare: rest.trim().is_empty(),
        })
    }

    pub fn closes(self, opening: Self) -> bool {
        self.is_bare && self.mark == opening.mark && self.length >= opening.length
    }
}
