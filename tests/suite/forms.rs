//! Random trees, written in every form with random spacing, line ends, comments and titles.

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::Value;

use crate::support::{Run, piped, seeded};

/// A tree whose nodes are named `n0`, `n1` and so on, in the forms that have names.
#[derive(Clone, Debug)]
struct Sketch {
    value: i64,
    /// Without one, the players alternate.
    kind: Option<&'static str>,
    children: Vec<Sketch>,
    name: String,
}

fn sketches() -> impl Strategy<Value = Sketch> {
    let leaf = (-20..99_i64).prop_map(|value| Sketch {
        value,
        kind: None,
        children: Vec::new(),
        name: String::new(),
    });
    let fork = |inner: BoxedStrategy<Sketch>| {
        let kind = prop::option::weighted(0.4, prop::sample::select(&["max", "min", "chance"][..]));
        (kind, prop::collection::vec(inner, 2..=3)).prop_map(|(kind, children)| Sketch {
            value: 0,
            kind,
            children,
            name: String::new(),
        })
    };
    fork(leaf.prop_recursive(2, 12, 3, fork).boxed()).prop_map(|mut tree| {
        tree.name_all(&mut 0);
        tree
    })
}

impl Sketch {
    fn name_all(&mut self, count: &mut usize) {
        self.name = format!("n{count}");
        *count += 1;
        self.children.iter_mut().for_each(|child| child.name_all(count));
    }

    fn all(&self) -> Vec<&Sketch> {
        [self].into_iter().chain(self.children.iter().flat_map(Sketch::all)).collect()
    }

    /// In the plain notation, with or without its names and kinds.
    fn plain(&self, has: Has) -> String {
        let name = if has.names { format!("{}:", self.name) } else { String::new() };
        let children: Vec<_> = self.children.iter().map(|child| child.plain(has)).collect();
        match self.kind.filter(|_| has.kinds) {
            _ if children.is_empty() => format!("{name}{}", self.value),
            Some(kind) => format!("{name}{kind}({})", children.join(",")),
            None => format!("{name}[{}]", children.join(",")),
        }
    }
}

/// What a form can say besides the shape and the leaves.
#[derive(Clone, Copy)]
struct Has {
    names: bool,
    kinds: bool,
}

#[derive(Clone, Copy, Debug)]
enum Form {
    Lists,
    Outline,
    Definitions,
    Dicts,
    Lisp,
    Forest,
    Records,
    RecordMap,
}

const FORMS: [Form; 8] = [
    Form::Lists,
    Form::Outline,
    Form::Definitions,
    Form::Dicts,
    Form::Lisp,
    Form::Forest,
    Form::Records,
    Form::RecordMap,
];

/// In a written form, these mark where a space, a comment or a line end may go, and where a line ends.
const GAP: char = '␣';
const LINE: char = '¶';

struct Writer(TestRng);

impl Writer {
    fn new(seed: [u8; 32]) -> Self {
        Self(TestRng::from_seed(RngAlgorithm::ChaCha, &seed))
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.0.random_range(0..options.len())]
    }

    fn write(&mut self, tree: &Sketch, form: Form) -> (String, Has) {
        let (text, names, kinds) = match form {
            Form::Lists => {
                let brackets = self.pick(&[
                    ["[", "]"],
                    ["{", "}"],
                    ["(", ")"],
                    ["vec![", "]"],
                    ["listOf(", ")"],
                ]);
                let wrappers = [["", ""], ["tree = ", ";"], ["np.array(", ")"], ["Input: ", ""]];
                let [before, after] =
                    self.pick(&wrappers[..if brackets[0] == "[" { 4 } else { 2 }]);
                (format!("{before}{}{after}", lists(tree, brackets)), false, false)
            }
            Form::Outline => {
                let marks = self.pick(&[
                    ["  ", ""],
                    ["\t", ""],
                    ["  ", "- "],
                    ["    ", "* "],
                    ["│   ", "├── "],
                    ["|   ", "|-- "],
                ]);
                (outline(tree, marks, 0), true, true)
            }
            Form::Definitions => {
                let sign = self.pick(&[": ", " = ", "="]);
                let mut nodes = tree.all();
                let start = self.0.random_range(0..nodes.len());
                nodes.rotate_left(start);
                (nodes.iter().map(|node| definition(node, sign, "") + "¶").collect(), true, true)
            }
            Form::Dicts => {
                let quote = self.pick(&["'", "\""]);
                let dict = |are_leaves: bool| {
                    let nodes =
                        tree.all().into_iter().filter(|it| it.children.is_empty() == are_leaves);
                    nodes.map(|node| definition(node, ": ", quote)).collect::<Vec<_>>().join(",␣")
                };
                (format!("tree = {{␣{}␣}}¶values = {{␣{}␣}}", dict(false), dict(true)), true, true)
            }
            Form::Lisp => (lisp(tree), true, false),
            Form::Forest => (forest(tree, "max"), false, true),
            Form::Records => (record(tree, true), true, true),
            Form::RecordMap => {
                let entry = |node: &&Sketch| format!("\"{}\": {}", node.name, record(node, false));
                let nodes = tree.all().iter().map(entry).collect::<Vec<_>>().join(",␣");
                (format!("{{␣\"root\": \"n0\",␣\"nodes\": {{␣{nodes}␣}}␣}}"), true, true)
            }
        };
        (text, Has { names, kinds })
    }

    /// The text with its marks filled in, and with titles and remarks around it.
    fn dress(&mut self, written: &str) -> String {
        let mut text = self
            .pick(&[
                "",
                "\u{feff}",
                "Homework 3\n\n",
                "# depth = 2\n",
                "Figure 5.2 (left)\nBy Ann\n",
            ])
            .to_owned();
        let space = self.pick(&[" ", "  ", "\u{a0}"]);
        for c in written.chars() {
            match c {
                GAP => {
                    text += self.pick(&[
                        space,
                        space,
                        space,
                        "\n",
                        "\n    ",
                        " # 7, [8]\n",
                        " /* x: 1 */ ",
                    ])
                }
                LINE => text += self.pick(&["\n", "\n", " \n", "\n\n", "  // 4 = [4]\n"]),
                _ => text.push(c),
            }
        }
        text += self.pick(&["", "\n", "\nWhich move is best?\n", "\n# value = 3"]);
        text.replace('\n', self.pick(&["\n", "\r\n", "\r"]))
    }
}

fn lists(tree: &Sketch, [open, close]: [&str; 2]) -> String {
    let children: Vec<_> = tree.children.iter().map(|child| lists(child, [open, close])).collect();
    if children.is_empty() {
        tree.value.to_string()
    } else {
        format!("{open}␣{}␣{close}", children.join(",␣"))
    }
}

fn outline(tree: &Sketch, [indent, mark]: [&str; 2], depth: usize) -> String {
    let is_drawn = !indent.trim().is_empty();
    let lead = match depth {
        0 if is_drawn => String::new(),
        _ => indent.repeat(depth - usize::from(is_drawn)) + mark,
    };
    let kind = tree.kind.map(|kind| format!(" ({})", kind.to_uppercase())).unwrap_or_default();
    let value = if tree.children.is_empty() { format!(": {}", tree.value) } else { kind };
    let children: String =
        tree.children.iter().map(|it| outline(it, [indent, mark], depth + 1)).collect();
    format!("{lead}{}{value}¶{children}", tree.name)
}

fn definition(node: &Sketch, sign: &str, quote: &str) -> String {
    let quoted = |node: &Sketch| format!("{quote}{}{quote}", node.name);
    let children = node.children.iter().map(quoted).collect::<Vec<_>>().join(",␣");
    let value = match node.kind {
        _ if children.is_empty() => node.value.to_string(),
        Some(kind) => format!("{kind}({children})"),
        None => format!("[{children}]"),
    };
    format!("{}{sign}{value}", quoted(node))
}

fn lisp(tree: &Sketch) -> String {
    let children: Vec<_> = tree.children.iter().map(lisp).collect();
    let inside = if children.is_empty() { tree.value.to_string() } else { children.join("␣") };
    format!("({}␣{inside})", tree.name)
}

/// Every inner node has its kind, which is `next` where the players alternate.
fn forest(tree: &Sketch, next: &'static str) -> String {
    let kind = tree.kind.unwrap_or(next);
    let below = [("max", "min"), ("min", "max")]
        .into_iter()
        .find(|it| it.0 == kind)
        .map_or(next, |it| it.1);
    let children: Vec<_> = tree.children.iter().map(|child| forest(child, below)).collect();
    if children.is_empty() {
        format!("[{}]", tree.value)
    } else {
        format!("[{}␣{}]", kind.to_uppercase(), children.join("␣"))
    }
}

fn record(node: &Sketch, is_nested: bool) -> String {
    let child = |child: &Sketch| {
        if is_nested { record(child, true) } else { format!("\"{}\"", child.name) }
    };
    let children: Vec<_> = node.children.iter().map(child).collect();
    let fields = [
        is_nested.then(|| format!("\"name\": \"{}\"", node.name)),
        node.kind.map(|kind| format!("\"type\": \"{kind}\"")),
        children.is_empty().then(|| format!("\"value\": {}", node.value)),
        (!children.is_empty()).then(|| format!("\"children\": [␣{}␣]", children.join(",␣"))),
    ];
    format!("{{␣{}␣}}", fields.into_iter().flatten().collect::<Vec<_>>().join(",␣"))
}

fn read(text: &str) -> Run {
    piped("tree --game leaves --file - --format json", text)
}

/// The places between words, where a stray addition stands by itself.
fn gaps(written: &str) -> Vec<usize> {
    let is_in_a_word = |c: char| c.is_alphanumeric() || "-_.!\"'|─├".contains(c);
    let pairs = written.char_indices().zip(written.chars().skip(1));
    let gaps = pairs.filter(|&((_, one), other)| !(is_in_a_word(one) && is_in_a_word(other)));
    [0, written.len()].into_iter().chain(gaps.map(|((at, one), _)| at + one.len_utf8())).collect()
}

/// Each addition, and what shows that it was used or reported.
const STRAYS: [(&str, &str); 3] = [("777", "777"), ("zzz", "zzz"), ("[888,999]", "888")];

/// The text with a stray addition at a random place.
fn spoil(written: &str, stray: &str, writer: &mut Writer) -> String {
    let at = writer.pick(&gaps(written));
    let [before, after] = [(); 2].map(|()| writer.pick(&[" ", " ", ", ", "¶"]));
    format!("{}{before}{stray}{after}{}", &written[..at], &written[at..])
}

/// An addition may turn a line into a title, such as `nums 777`, which a notice reports. A list may not.
#[track_caller]
fn assert_shows(run: Run, text: &str, sign: &str) {
    let is_reported = run.err.contains(sign) || (sign == "zzz" && run.err.contains("ignored"));
    let line = text.lines().find(|line| line.contains(sign)).unwrap();
    let may_be_reported = sign != "888" && line.contains(char::is_alphabetic);
    let shows = run.code == Some(0) && (run.out.contains(sign) || (is_reported && may_be_reported));
    assert!(run.code == Some(2) || shows, "{sign} vanished from:\n{text}\n{}", run.err);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_tree_reads_back_from_every_form(tree in sketches(), seed: [u8; 32]) {
        let mut writer = Writer::new(seed);
        for form in FORMS {
            let (written, has) = writer.write(&tree, form);
            let text = writer.dress(&written);
            let run = read(&text);
            prop_assert_eq!(run.code, Some(0), "{:?}\n{}\n{}", form, text, run.err);
            let expected: Value = read(&tree.plain(has)).json();
            prop_assert_eq!(run.json(), expected, "{:?}\n{}", form, text);
        }
    }

    #[test]
    fn a_stray_addition_to_a_tree_never_vanishes(tree in sketches(), seed: [u8; 32]) {
        let mut writer = Writer::new(seed);
        for (form, (stray, sign)) in FORMS.into_iter().flat_map(|form| STRAYS.map(|it| (form, it))) {
            let written = writer.write(&tree, form).0;
            let text = spoil(&written, stray, &mut writer).replace(GAP, " ").replace(LINE, "\n");
            assert_shows(read(&text), &text, sign);
        }
    }

    #[test]
    fn a_stray_addition_to_a_row_or_a_board_never_vanishes(seed: [u8; 32]) {
        let mut writer = Writer::new(seed);
        let rows = ["1 5 233 7", "1¶5¶233¶7", "nums = [1,5,233,7]", "int a[] = {1, 5, 233};", "Input: a = np.array([1,5])", "- 1¶- 5", "{\"a\": [1,5]}"];
        let boards = ["XO./.X./..O", "X|O|.¶.|X|.¶.|.|O", "b = [1,2,0,0,1,0,0,0,2]"];
        for (command, inputs) in [("explain --json", &rows[..]), ("solve --game tictactoe", &boards)] {
            for (stray, sign) in STRAYS {
                let written = writer.pick(inputs);
                let text = spoil(written, stray, &mut writer).replace(LINE, "\n");
                assert_shows(piped(&format!("{command} --file -"), &text), &text, sign);
            }
        }
    }
}
