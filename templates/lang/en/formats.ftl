### What a format refuses, and what it notes.

format-unfit = this cannot be written as { $format }; use one of: { $formats }
not-a-picture = only a picture can be bare or blank, and { $format } is none
    .flags = leave out --bare and --blank, or use --format svg
blank-view = a blank tree shows the game and no method, so it has no view `{ $view }`
    .flags = leave out --view
blank-folded = a blank tree needs all its leaves, and this one is too large to show its { $all } nodes
    .flags = use --full, start lower down with --from, or give it more room
budget-range = the number of nodes must be from 1 to the limit of { $limit }
    .flags = change --max-nodes
too-many-nodes = the whole of this view has { $all } nodes, over this format’s limit of { $limit }
    .flags = use a smaller --max-nodes, a small --depth, or --from
too-many-edges = this view has more edges than this format’s limit of { $limit }
    .flags = use a smaller --max-nodes, a small --depth, or --from
too-tangled = the edges of this picture pass its layers more often than the limit of { $limit } times
    .flags = use --max-nodes, or --format dot
fit-too-small = not even one node fits in { $width } × { $height } pixels
    .flags = give --fit more room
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
mermaid-folded = folded to suit Mermaid: { mermaid-limit }
mermaid-too-large = Mermaid will not draw this: { mermaid-limit }
    .flags = try --format svg
mermaid-marker = Mermaid cannot show `¶ß` or `ﬂ°`, which it uses as its own markers; remove them
mermaid-title = Mermaid takes `<`, `\` and the likes of `&amp;` in a title for markup, and has no way to escape them; reword it
    .flags = or use --format svg
efg-view = EFG holds a game, and cannot show the view `{ $view }`; use tree or strategy
efg-text = EFG cannot carry a double quotation mark or a final backslash in a name or title, because its readers disagree on how to escape them; remove it
efg-name = Gambit 16 will refuse the name `{ $name }`: it takes only ASCII, with single spaces
plain-unfit = the plain theme is for Mermaid and DOT, and { $format } does not have it
    .flags = leave out --theme, or use --format mermaid
scale-unfit = a scale sets the pixels of a PNG, and { $format } has none
    .flags = leave out --scale, or use --format png
delay-unfit = a delay sets the pace of a GIF, and { $format } does not move
    .flags = leave out --delay, or use --format gif
latex-no-font = pdfLaTeX has no font for `{ $character }` (U+{ $code }); remove it
    .flags = or use --format svg
tikz-too-large = this picture is too large for TeX, with its limit of 5 m
    .flags = use a smaller --max-nodes, or --format svg
no-png = this build has no `png` feature
    .flags = use --format svg
png-too-large = this PNG would pass the limit of 100 million pixels
    .flags = use a smaller --scale, draw less, or use --format svg
png-no-font = no font on this machine has { $missing }, so the PNG lacks them; install one such as Noto Sans CJK
    .flags = or use --format svg
