//! The colours of each theme, for pictures and for the lesson's page.

use super::{Role, Stroke, Theme};
use crate::score::{Player, Seat};

pub(crate) type Colour = &'static str;

/// The colours of one kind of node.
#[derive(Clone, Copy)]
pub(crate) struct Paint {
    pub fill: Colour,
    pub border: Colour,
    pub text: Colour,
}

pub(crate) struct Palette {
    pub paper: Colour,
    /// A shade of the background, for panels and for nodes that belong to neither player.
    pub panel: Colour,
    pub ink: Colour,
    pub muted: Colour,
    pub edge: Colour,
    pub first: Colour,
    pub first_tint: Colour,
    pub second: Colour,
    pub second_tint: Colour,
    pub third: Colour,
    pub third_tint: Colour,
    pub fourth: Colour,
    pub fourth_tint: Colour,
    pub chance: Colour,
    pub chance_tint: Colour,
    /// The best line's colour. It and the greedy line's are visible on both white and black, since
    /// a Mermaid host chooses the background.
    pub best: Colour,
    pub greedy: Colour,
    /// The best line's hue with enough contrast for text. `bad` is the same for the greedy line.
    pub good: Colour,
    pub bad: Colour,
    /// The background of the current or selected item.
    pub glow: Colour,
    /// The colour of finished nodes in the search overview. Its four colours also differ in
    /// lightness.
    pub done: Colour,
    pub current: Colour,
    pub saved: Colour,
    pub to_come: Colour,
}

const LIGHT: Palette = Palette {
    paper: "#ffffff",
    panel: "#f3f5f7",
    ink: "#1b1f24",
    muted: "#525b66",
    edge: "#7d8791",
    first: "#0b5cad",
    first_tint: "#e6effc",
    second: "#944700",
    second_tint: "#fff0df",
    third: "#00666b",
    third_tint: "#dff5f4",
    fourth: "#a31c68",
    fourth_tint: "#fde9f3",
    chance: "#6b3fa0",
    chance_tint: "#f3ecfb",
    best: "#1f9148",
    greedy: "#dc3b35",
    good: "#116b33",
    bad: "#b3261e",
    glow: "#ffee99",
    done: "#46566b",
    current: "#f0b400",
    saved: "#e8837b",
    to_come: "#dfe4ea",
};

const DARK: Palette = Palette {
    paper: "#0d1117",
    panel: "#1a2029",
    ink: "#e8edf3",
    muted: "#aab4c0",
    edge: "#7d8791",
    first: "#7ab8ff",
    first_tint: "#122a47",
    second: "#ffb066",
    second_tint: "#3b2510",
    third: "#5fd6d2",
    third_tint: "#0c3234",
    fourth: "#ff9ccf",
    fourth_tint: "#42182e",
    chance: "#cfa9ff",
    chance_tint: "#2c2044",
    best: "#45c970",
    greedy: "#ff7b72",
    good: "#6fdd8b",
    bad: "#ff9d96",
    glow: "#453a00",
    done: "#b4c2d4",
    current: "#f0b400",
    saved: "#b5483f",
    to_come: "#2b3440",
};

const PRINT: Palette = Palette {
    paper: "#ffffff",
    panel: "#f2f2f2",
    ink: "#000000",
    muted: "#404040",
    edge: "#707070",
    first: "#000000",
    first_tint: "#ffffff",
    second: "#4d4d4d",
    second_tint: "#e6e6e6",
    third: "#000000",
    third_tint: "#f2f2f2",
    fourth: "#4d4d4d",
    fourth_tint: "#d9d9d9",
    chance: "#000000",
    chance_tint: "#ffffff",
    best: "#000000",
    greedy: "#000000",
    good: "#000000",
    bad: "#000000",
    glow: "#d9d9d9",
    done: "#595959",
    current: "#000000",
    saved: "#ababab",
    to_come: "#e8e8e8",
};

impl Theme {
    pub(crate) fn palette(self) -> &'static Palette {
        match self {
            Self::Light | Self::Plain => &LIGHT,
            Self::Dark => &DARK,
            Self::Print => &PRINT,
        }
    }
}

impl Role {
    /// A colour that is visible on white and on black, and the opacity out of 255 with which it
    /// fills a node. Text that is legible on the background stays legible through it.
    pub fn glaze(self) -> (Colour, u8) {
        let hue = |seat: Seat| ["#2f7fd6", "#c9701a", "#12918f", "#d1478f"][seat.index()];
        match self {
            Self::ToMove(seat) => (hue(seat), 0x1a),
            Self::Chance => ("#9a62d6", 0x1a),
            Self::Won(player) => (hue(player.into()), 0x70),
            Self::Tied => (LIGHT.edge, 0x70),
            Self::Position => (LIGHT.edge, 0x1a),
            Self::Estimate => ("#a8861a", 0x1a),
            Self::Unvisited => (LIGHT.edge, 0),
        }
    }
}

impl Palette {
    pub fn node(&self, role: Role) -> Paint {
        let tinted = |fill, border| Paint { fill, border, text: self.ink };
        let solid = |fill| Paint { fill, border: fill, text: self.paper };
        match role {
            Role::ToMove(seat) => [
                tinted(self.first_tint, self.first),
                tinted(self.second_tint, self.second),
                tinted(self.third_tint, self.third),
                tinted(self.fourth_tint, self.fourth),
            ][seat.index()],
            Role::Chance => tinted(self.chance_tint, self.chance),
            Role::Won(Player::First) => solid(self.first),
            Role::Won(Player::Second) => solid(self.second),
            Role::Tied => solid(self.muted),
            Role::Position => tinted(self.panel, self.muted),
            Role::Estimate => tinted(self.panel, self.ink),
            Role::Unvisited => Paint { fill: self.paper, border: self.edge, text: self.muted },
        }
    }

    pub fn stroke(&self, stroke: Stroke) -> Colour {
        match stroke {
            Stroke::Best | Stroke::AlsoBest => self.best,
            Stroke::Greedy => self.greedy,
            Stroke::Plain | Stroke::Unvisited => self.edge,
        }
    }

    /// Every colour by name, for the page's style sheet.
    pub fn named(&self) -> [(&'static str, Colour); 24] {
        [
            ("paper", self.paper),
            ("panel", self.panel),
            ("ink", self.ink),
            ("muted", self.muted),
            ("edge", self.edge),
            ("first", self.first),
            ("first-tint", self.first_tint),
            ("second", self.second),
            ("second-tint", self.second_tint),
            ("third", self.third),
            ("third-tint", self.third_tint),
            ("fourth", self.fourth),
            ("fourth-tint", self.fourth_tint),
            ("chance", self.chance),
            ("chance-tint", self.chance_tint),
            ("best", self.best),
            ("greedy", self.greedy),
            ("good", self.good),
            ("bad", self.bad),
            ("glow", self.glow),
            ("done", self.done),
            ("current", self.current),
            ("saved", self.saved),
            ("to-come", self.to_come),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::named::Named;

    /// WCAG 2's contrast ratio.
    fn contrast(a: Colour, b: Colour) -> f64 {
        let luminance = |colour: Colour| {
            let channel = |at: usize| {
                let c = f64::from(u8::from_str_radix(&colour[at..at + 2], 16).unwrap()) / 255.0;
                if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) }
            };
            0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5) + 0.05
        };
        (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
    }

    #[test]
    fn all_text_meets_wcag_aa_on_every_background() {
        assert!((contrast("#000000", "#ffffff") - 21.0).abs() < 1e-9);
        for p in Theme::ALL.iter().map(|theme| theme.palette()) {
            for text in
                [p.ink, p.muted, p.first, p.second, p.third, p.fourth, p.chance, p.good, p.bad]
            {
                for paper in [p.paper, p.panel, p.first_tint, p.second_tint, p.chance_tint, p.glow]
                {
                    assert!(contrast(text, paper) >= 4.5, "{text} on {paper}");
                }
            }
            for paint in Role::ALL.map(|role| p.node(role)) {
                assert!(
                    contrast(paint.text, paint.fill) >= 4.5,
                    "{} on {}",
                    paint.text,
                    paint.fill
                );
            }
        }
    }

    #[test]
    fn lines_show_on_their_paper_and_the_default_ones_on_any() {
        let themes = [(&LIGHT, &LIGHT), (&LIGHT, &DARK), (&DARK, &DARK), (&PRINT, &PRINT)];
        for (lines, host) in themes {
            let borders = Role::ALL.map(|role| role.glaze().0);
            for line in [lines.best, lines.greedy, lines.edge].into_iter().chain(borders) {
                assert!(contrast(line, host.paper) >= 3.0, "{line} on {}", host.paper);
            }
        }
    }
}
