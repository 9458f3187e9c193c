### The page’s controls.
tab = { $name ->
        [lesson] Lesson
        [practise] Practise
       *[explore] Explore
    }
method = { $name ->
        [greedy] Greedy
        [alphabeta] Alpha-beta
        [recursion] Plain recursion
        [cache] Memoization
        [table] DP table
        [diagonals] DP table by diagonals
        [array] Space-optimized DP
        [payoffs] Backward induction
        [expectimax] Expectimax
       *[minimax] Minimax
    }
filling = { $name ->
        [diagonals] By diagonals
        [array] Space-optimized
       *[table] By rows
    }
cut = Prune if α { $name ->
        [strict] >
       *[ties] ≥
    } β
search = { $name ->
        [best] Best first
        [worst] Worst first
       *[other] From the { $name }
    }
page-filling = How the DP table is filled
page-how-far = Depth limit
page-lookahead = Depth: { $n ->
        [0] full
       *[other] { $n }
    }
page-which-estimate = Evaluation function
page-estimate = { $name ->
        [weighted] Weighted lines
       *[lines] Open lines
    }
board-depth-limit = Depth limit reached. The evaluation function gives { $value }.
page-option = { $name ->
        [cut] When to prune
       *[search] Move ordering
    }
page-examples = Examples
page-search = Search by title or number
page-no-game = No game has that title or number.
game-family = { $name ->
        [score] Highest score wins
        [last-move] Last move wins
        [course] From an AI course
       *[other] Other games
    }
editor-expand = Editor
editor-open = Open a file
editor-notation = How to write it
page-restore = Restore the last valid input
page-open-full = Open in gametree
page-present = Present
page-export = Export
page-language = Language
page-close = Close
page-location = Line { $line }, column { $column }: { $cause }
page-no-scripts = This page is read-only, because this viewer does not run JavaScript or WebAssembly. Save the file and open it in a browser to play and explore.
page-too-large = This lesson is read-only, because { $name }.
page-row-limit = the explorer has a limit of { $limit } numbers or stones, and there are { $len }
page-text-limit = the input is longer than the explorer’s limit of { $limit } characters (after URL encoding)
link-value = `{ $value }` is not a valid value for `{ $key }`
link-version = this link is from a newer version of the page
not-a-path = `{ $text }` is not a path to a node; write 2.1 for the first child of the root’s second child, or 0 for the root
part-unfit = this game’s lesson has no part `{ $part }`; it has: { $parts }
step-needed = a { $format } picture shows only one step
    .flags = choose it with --step, or write all steps with --format svg -o FOLDER
step-range = the steps are numbered from 0 to { $last }
too-many-steps = there are { $steps } steps, over this format’s limit of { $limit }
    .flags = use a smaller game, or choose one step with --step
gif-too-large = this animation would exceed the limit of a billion pixels
    .flags = use a smaller game, or a smaller --scale
example-random = A random input for this game
export-things = What to export
export-thing = { $name ->
        [step] This step
        [run] Animation
        [table] DP table
        [code] Code
        [lesson] Lesson
        [link] Share
        [embed] Embed
       *[tree] Tree
    }
export-about = { $name ->
        [step] The step that Explore shows, with the current node highlighted.
        [run] Every step of one method, as an animation.
        [table] The completed DP table.
        [code] The solution’s code, to paste into your notes or an editor.
        [lesson] The lesson for this input. HTML is a complete page that works offline. Markdown is an article with diagrams.
        [link] { $place ->
            [file] Save a copy of the page that opens on what you were looking at. It works offline.
           *[web] The link opens what you were looking at.
        }
        [embed] Paste this into a course page or a slide. It shows the figure that you were looking at, with its controls.{ $place ->
            [file] {" "}Save the page too, and upload it to the same folder.
           *[web] {""}
        }
       *[tree] The solved tree. Markdown gives a Mermaid code block with a legend, ready for your notes.
    }
export-copy = { $name ->
        [text] Copy
       *[other] Copy as { export-format }
    }
export-save = Save as { export-format }
export-option = { $name ->
        [view] View
        [depth] Levels
        [animate] Method
        [listing] Method
        [delay] Speed
        [code] Code in
        [bare] Picture only: no title, legend or notes
        [blank] Blank: only the leaves have numbers
       *[title] Title
    }
export-view = { $name ->
        [dag] Graph of positions
        [memo] Memoization
        [alphabeta] Alpha-beta pruning
        [strategy] Optimal strategy
       *[tree] Full game tree
    }
export-pace = { $name } s per step
export-depth = { $n ->
        [0] All levels
        [one] 1 move deep
       *[other] { $n } moves deep
    }
export-preview = Preview
export-file-title = Send a file
export-file = This page is a file on your computer, so a link to it would not work for anyone else.
export-failed = The browser could not draw this image. Save it as SVG, or choose a smaller input.
export-frames = This is the last of { $n } frames.
export-refused = This cannot be exported, because { $name }.
export-shorten = Choose a method with fewer steps, such as memoization, or a smaller input.
export-terminal = The equivalent command
export-command = Copy the command
export-copied = Copied to your clipboard. If your browser blocks that, copy the text from here.
export-saved = The download has started. If no file arrives, this viewer blocks downloads: open the page in its own browser tab.
export-painting = Preparing the file…
pane-position = Click to make a move
pane-table = DP table · { pane-cell }
pane-table-cut = Part of the DP table · { pane-cell }
pane-cell = { $scoring ->
        [victory] does the current player win?
       *[points] the current player’s best lead
    }
pane-code = Code
pane-variables = Variables
pane-variables-at = Variables at { $name }
pane-caller = Its caller, at { $name }
pane-no-variables = Take a step to see their values.
pane-to-root = Back to the root
pane-explore = Open in Explore
pane-progress = { $step } of { $last }
pane-progress-vast = Step { $step } of very many
pane-progress-last = Last step
pane-invitation = { $method ->
        [alphabeta] Step through to follow the search.
        [cache] Step through to follow the code.
        [table] Step through to fill it, or click a cell for its formula.
       *[minimax] Step through to see the values move up.
    }
board-best = { $basis ->
        [estimate] Chosen move
       *[other] Best move
    }
board-clear = Clear
board-move = Make a move…
board-leaf = Value of this leaf
board-scores = { $p1 }: { $first }, { $p2 }: { $second }.
board-your-turn = Your turn.
board-you = You ({ $who })
board-computer = Computer ({ $who })
board-heap = Heap { $n }: { $size } left
board-roll = Let chance decide
board-against = { $name ->
        [greedy] Against greedy
       *[optimal] Against best play
    }
board-to-move = { $who } to move.
board-winner = { $winner }.
board-to-move-at = { $who } to move at { $at }.
board-chance-at = Chance decides at { $at }.
go-first = First step
go-back = Previous step
go-next = Next
go-start = Step through
go-last = Last step
go-play = Play
go-pause = Pause
go-step = Step
go-over = Step over
page-stop-presenting = Stop presenting
page-messages = Messages
page-other-game = Read it as “{ $name }”
pane-view = View
pane-follow = Follow
pane-whole = Whole tree
pane-overview = Search overview
pane-elsewhere = The picture shows the node that you selected. Take a step, or press Escape, to return to the search.
stage-full = the tree shows at most { $limit } nodes at a time; fold some first, or choose Follow
