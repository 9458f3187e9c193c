//! One colour table for all frames of a GIF, so that colours do not shift between frames.

use std::collections::HashMap;

use crate::draw::scene::Palette;

type Rgb = [u8; 3];

/// How many blended shades lie between a foreground and a background colour, for anti-aliased
/// edges.
const SHADES: u16 = 3;

pub(super) struct ColourTable {
    colours: Vec<Rgb>,
    nearest: HashMap<Rgb, u8>,
}

impl ColourTable {
    /// The transparent index, which leaves a pixel unchanged. No colour uses it.
    pub const CLEAR: u8 = u8::MAX;

    /// Builds the table from the palette's colours, plus the blends of each foreground with each
    /// background.
    pub fn new(palette: &Palette) -> Self {
        let p = palette;
        let inks = [p.ink, p.muted, p.edge, p.first, p.second, p.best, p.greedy, p.bad].map(rgb);
        let papers = [p.paper, p.panel, p.first_tint, p.second_tint, p.glow].map(rgb);
        let mut colours: Vec<Rgb> = palette.named().map(|(_, colour)| rgb(colour)).into();
        for (ink, paper) in inks.into_iter().flat_map(|ink| papers.map(|paper| (ink, paper))) {
            colours.extend((1..=SHADES).map(|shade| blend(paper, ink, shade)));
        }
        Self { colours, nearest: HashMap::new() }
    }

    pub fn table(&self) -> Vec<u8> {
        let mut table = self.colours.concat();
        table.resize(3 * 256, 0);
        table
    }

    /// The index of the nearest colour.
    pub fn index(&mut self, wanted: Rgb) -> u8 {
        let distance = |colour: &Rgb| -> u32 {
            colour.iter().zip(wanted).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        let nearest = || (0..).zip(&self.colours).min_by_key(|(_, colour)| distance(colour));
        *self.nearest.entry(wanted).or_insert_with(|| nearest().map_or(0, |(index, _)| index))
    }
}

/// Parses a colour written as `#rrggbb`.
fn rgb(colour: &str) -> Rgb {
    [1, 3, 5].map(|at| u8::from_str_radix(&colour[at..at + 2], 16).unwrap_or(0))
}

fn blend(paper: Rgb, ink: Rgb, shade: u16) -> Rgb {
    let mixed = |i: usize| u16::from(paper[i]) * (SHADES + 1 - shade) + u16::from(ink[i]) * shade;
    [0, 1, 2].map(|i| (mixed(i) / (SHADES + 1)) as u8)
}
