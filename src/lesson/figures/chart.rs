//! The lesson's two line charts.

use crate::count::Count;
use crate::game::{Game, Span};
use crate::lesson::Story;
use crate::play::Line;
use crate::scene::layout::Point;
use crate::scene::measure::Font;
use crate::scene::{Entry, Sample, Stroke};
use crate::solve::Table;
use crate::words::{Words, say};

/// Narrow enough for a phone to show it with legible text.
const WIDTH: i32 = 400;
const HEIGHT: i32 = 250;

pub(in crate::lesson) struct Chart {
    pub name: String,
    pub x_title: String,
    pub size: Point,
    /// The top left and bottom right corners of the plot.
    pub corners: [Point; 2],
    pub x_ticks: Vec<(i32, String)>,
    pub y_ticks: Vec<Tick>,
    pub series: Vec<(Stroke, String)>,
    pub legend: Vec<Entry>,
    /// A vertical line with a name, and the points where it meets the series.
    pub marker: Option<(String, Vec<Point>)>,
}

/// A value on the vertical axis, with the exponent that follows it on a log scale.
pub(in crate::lesson) struct Tick {
    pub y: i32,
    pub text: String,
    pub exponent: String,
}

/// Maps data to pixels.
struct Axes {
    corners: [Point; 2],
    last_x: usize,
    y_range: (f64, f64),
}

impl Axes {
    fn new(last_x: usize, y_range: (f64, f64), label_width: i32) -> Self {
        let left = label_width + 12;
        let corners = [Point::new(left, 26), Point::new(left.max(60) + WIDTH - 80, HEIGHT - 42)];
        Self { corners, last_x: last_x.max(1), y_range }
    }

    fn place(&self, x: usize, y: f64) -> Point {
        let ([from, to], (low, high)) = (self.corners, self.y_range);
        let across = f64::from(to.x - from.x) * x as f64 / self.last_x as f64;
        let up = f64::from(to.y - from.y) * (y - low) / (high - low);
        Point::new(from.x + across.round() as i32, to.y - up.round() as i32)
    }

    fn polyline(&self, values: impl Iterator<Item = (usize, f64)>) -> String {
        let mut points: Vec<String> = values.map(|(x, y)| self.place(x, y).to_string()).collect();
        points.dedup();
        points.join(" ")
    }

    fn chart(&self, name: String, x_title: String, y_ticks: Vec<Tick>) -> Chart {
        let step = round_step(self.last_x as u64, 6) as usize;
        let x_ticks = (0..=self.last_x)
            .step_by(step)
            .map(|x| (self.place(x, 0.0).x, x.to_string()))
            .collect();
        let (size, corners) = (Point::new(self.corners[1].x + 20, HEIGHT), self.corners);
        Chart {
            name,
            x_title,
            size,
            corners,
            x_ticks,
            y_ticks,
            series: Vec::new(),
            legend: Vec::new(),
            marker: None,
        }
    }
}

/// The least of 1, 2, 5, 10, 20, … that covers a range in at most `most` steps.
fn round_step(range: u64, most: u64) -> u64 {
    let steps = (0..19).flat_map(|exponent| [1, 2, 5].map(|digit| digit * 10_u64.pow(exponent)));
    steps.into_iter().find(|&step| range.div_ceil(step) <= most).unwrap_or(range)
}

impl Chart {
    fn add(&mut self, stroke: Stroke, text: String, points: String) {
        self.series.push((stroke, points));
        self.legend.push(Entry { sample: Sample::Edge(stroke), text });
    }

    /// The running difference after each turn, along the best line and the greedy line.
    pub fn of_lines(story: &Story) -> Self {
        let words = &story.words;
        let running = |line: &Line| -> Vec<i64> {
            [0].into_iter().chain(line.turns().map(|turn| turn.running.0)).collect()
        };
        let (best, greedy) = (running(&story.best), running(&story.greedy));
        let (low, high) =
            best.iter().chain(&greedy).fold((0, 0), |(low, high), &y| (y.min(low), y.max(high)));
        let high = high.max(low + 1);
        let step = round_step(high.abs_diff(low), 6) as i64;
        let ticks: Vec<i64> = (low / step..=high / step).map(|i| i * step).collect();
        let label_width =
            ticks.iter().map(|&y| Font::TEXT.width(&words.signed(y))).max().unwrap_or(0);

        let axes =
            Axes::new(best.len().max(greedy.len()) - 1, (low as f64, high as f64), label_width);
        let tick = |&y: &i64| Tick {
            y: axes.place(0, y as f64).y,
            text: words.signed(y),
            exponent: String::new(),
        };
        let mut chart = axes.chart(
            say!(words, "lines-chart"),
            say!(words, "lines-turn"),
            ticks.iter().map(tick).collect(),
        );
        for (stroke, id, values) in
            [(Stroke::Best, "legend-best", &best), (Stroke::Greedy, "legend-greedy", &greedy)]
        {
            chart.add(
                stroke,
                say!(words, id),
                axes.polyline(values.iter().map(|&y| y as f64).enumerate()),
            );
        }
        chart.marker = story.mistake.map(|mistake| mistake.turn).map(|turn| {
            (
                say!(words, "lines-chart-mistake"),
                vec![axes.place(turn.number, turn.running.0 as f64)],
            )
        });
        chart
    }

    /// Calls and cells for rows up to the length of `longest`, on a log scale.
    pub fn of_work(words: &Words, longest: &Game, calls: &Table<Count>) -> Self {
        let calls = |len| calls[Span::new(0, len)].log10();
        let cells = |len| Count::of(longest.position_count(len)).log10();
        let (last, own) = (longest.len(), words.game.len());
        let top = calls(last).ceil().max(1.0);
        let axes = Axes::new(last, (0.0, top), 42);
        let exponents = (0..=top as usize).step_by(round_step(top as u64, 6) as usize);
        let tick = |power: usize| {
            let (text, exponent) =
                if power == 0 { ("1", String::new()) } else { ("10", power.to_string()) };
            Tick { y: axes.place(0, power as f64).y, text: text.to_owned(), exponent }
        };
        let mut chart = axes.chart(
            say!(words, "cost-chart"),
            say!(words, "cost-length"),
            exponents.map(tick).collect(),
        );
        chart.add(
            Stroke::Greedy,
            say!(words, "cost-calls"),
            axes.polyline((1..=last).map(|len| (len, calls(len)))),
        );
        chart.add(
            Stroke::Best,
            say!(words, "cost-cells"),
            axes.polyline((1..=last).map(|len| (len, cells(len)))),
        );
        chart.marker = (own > 0).then(|| {
            (
                say!(words, "cost-this-row"),
                vec![axes.place(own, calls(own)), axes.place(own, cells(own))],
            )
        });
        chart
    }

    /// Keeps the marker's name inside the chart.
    pub fn anchor_at(&self, x: &i32) -> &'static str {
        match *x {
            x if x < self.corners[0].x + 50 => "start",
            x if x > self.corners[1].x - 50 => "end",
            _ => "middle",
        }
    }
}
