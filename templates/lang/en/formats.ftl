### What a format refuses, and what it notes.

format-unfit = this cannot be written as { $format }; use one of: { $formats }
not-a-picture = only a picture can be bare or blank, and { $format } is not a picture format
    .flags = leave out --bare and --blank, or use --format svg
blank-view = a blank tree shows only the game, so it cannot use the view `{ $view }`
    .flags = leave out --view
blank-folded = a blank tree must show all its leaves, but its { $all } nodes are too many to draw
    .flags = use --full, start deeper with --from, or allow more space
budget-range = the number of nodes must be from 1 to the limit of { $limit }
    .flags = change --max-nodes
too-many-nodes = this view has { $all } nodes, over this format’s limit of { $limit }
    .flags = use a smaller --max-nodes, a small --depth, or --from
too-many-edges = this view has more edges than this format’s limit of { $limit }
    .flags = use a smaller --max-nodes, a small --depth, or --from
too-tangled = this picture has too many long edges: they cross its layers more than the limit of { $limit } times
    .flags = use --max-nodes, or --format dot
fit-too-small = not even one node fits in { $width } × { $height } pixels
    .flags = give --fit a larger size
folded = folded to { $shown } of { $all } nodes{ $values ->
        [other] {""}
       *[exact] , with exact values
    }
    .flags = --from, --depth, --max-nodes and --full choose what is shown
hard-to-read = { $nodes } nodes are hard to read
    .flags = try { $view ->
        [dag] --depth 5
        [memo] --view dag or --depth 4
        [strategy] --view dag or --depth 4
       *[other] --view dag, --view strategy or --depth 3
    }
mermaid-limit = { $limit ->
        [edges] it draws at most 500 edges
       *[characters] it reads at most 50,000 characters
    }
mermaid-folded = folded to fit Mermaid’s limits: { mermaid-limit }
mermaid-too-large = Mermaid will not draw this: { mermaid-limit }
    .flags = try --format svg
mermaid-marker = Mermaid cannot show `¶ß` or `ﬂ°`, which it uses as its own markers; remove them
mermaid-title = Mermaid treats `<`, `\` and entities such as `&amp;` in a title as markup, and cannot escape them; reword the title
    .flags = or use --format svg
efg-view = an EFG file describes a game, so it cannot show the view `{ $view }`; use tree or strategy
efg-text = a name or title in EFG cannot contain a double quotation mark or end in a backslash, because programs disagree on how to escape them; remove it
efg-name = Gambit 16 will reject the name `{ $name }`: it accepts only ASCII, with single spaces
plain-unfit = the plain theme is only for Mermaid and DOT, not for { $format }
    .flags = leave out --theme, or use --format mermaid
scale-unfit = a scale applies only to a PNG, not to { $format }
    .flags = leave out --scale, or use --format png
delay-unfit = a delay applies only to a GIF, not to { $format }
    .flags = leave out --delay, or use --format gif
latex-no-font = pdfLaTeX has no font for `{ $character }` (U+{ $code }); remove it
    .flags = or use --format svg
tikz-too-large = this picture exceeds TeX’s size limit of 5 m
    .flags = use a smaller --max-nodes, or --format svg
no-png = this build has no `png` feature
    .flags = use --format svg
png-too-large = this PNG would exceed the limit of 100 million pixels
    .flags = use a smaller --scale, draw less, or use --format svg
png-no-font = no font on this machine has { $missing }, so the PNG lacks them; install one such as Noto Sans CJK
    .flags = or use --format svg
