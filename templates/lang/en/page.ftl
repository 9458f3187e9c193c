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
        [cache] Cache
        [table] Table
        [diagonals] Table by diagonals
        [array] One array
        [expectimax] Expectimax
       *[minimax] Minimax
    }
filling = { $name ->
        [diagonals] By diagonals
        [array] One array
       *[table] By rows
    }
cut = Cut if α { $name ->
        [strict] >
       *[ties] ≥
    } β
search = { $name ->
        [best] Best first
        [worst] Worst first
       *[other] From the { $name }
    }
page-game = Game
page-filling = How the table is filled
page-how-far = How far the search sees
page-lookahead = { $n ->
        [0] Sees to the end
        [one] Sees 1 move
       *[other] Sees { $n } moves
    }
page-which-estimate = The estimate
page-estimate = { $name ->
        [weighted] Weighted lines
       *[lines] Open lines
    }
board-horizon = The search stops here, and estimates { $value }
page-option = { $name ->
        [cut] When to cut
       *[search] Order of search
    }
page-examples = Examples
page-present = Present
page-export = Export
page-language = Language
page-close = Close
page-place = Line { $line }, column { $column }: { $cause }
page-no-scripts = Nothing moves here, because this viewer runs no scripts or no WebAssembly. Save the file and open it in a browser to play and explore.
page-too-large = This lesson is for reading only, because { $name }.
page-row-limit = the explorer has a limit of { $limit } numbers or stones, and there are { $len }
page-text-limit = the explorer has a limit of { $limit } characters, counted as its link writes them, and the input has more
link-value = `{ $value }` is not a value of `{ $key }`
link-version = this link is from a newer version of the page
not-a-path = `{ $text }` is not the way to a node; write 2.1 for the first child of the second, or 0 for the top
part-unfit = this game’s lesson has no part `{ $part }`; it has: { $parts }
step-needed = a picture as { $format } shows one step
    .flags = choose it with --step, or write all with --format svg -o FOLDER
step-range = this run has steps from 0 to { $last }
too-many-steps = this run has { $steps } steps, over this format’s limit of { $limit }
    .flags = use a smaller game, or choose one step with --step
gif-too-large = this animation would pass the limit of a billion pixels
    .flags = use a smaller game, or a smaller --scale
example-random = A random one, in this game
export-things = What to export
export-thing = { $name ->
        [step] This step
        [run] The run
        [table] The table
        [code] The code
        [lesson] The lesson
        [link] The link
       *[tree] The tree
    }
export-about = { $name ->
        [step] The step that Explore shows, with its place of work marked.
        [run] Every step of one method, as an animation.
        [table] The finished table of dynamic programming.
        [code] The listing, to paste into your notes or an editor.
        [lesson] The lesson for this input. HTML is a whole page that works offline, and Markdown is a post with its diagrams.
        [link] It opens what you were looking at. Whoever has another copy of the page adds the part from # on to its address.
       *[tree] The finished tree. Markdown is Mermaid in a code block, with its key, ready for your notes.
    }
export-copy = { $name ->
        [text] Copy
       *[other] Copy as { export-format }
    }
export-save = Save as { export-format }
export-option = { $name ->
        [view] View
        [method] Method
        [listing] Method
        [delay] Pace
        [code] Code in
        [bare] Bare: no title, key or sentences
        [blank] Blank: only the leaves have numbers
       *[title] Title
    }
export-view = { $name ->
        [dag] Merged positions
        [memo] Calls with a cache
        [alphabeta] Alpha-beta’s cuts
        [strategy] Proof of the result
       *[tree] Every game
    }
export-pace = { $name } s for each step
export-frames = This is the last of { $n } frames.
export-refused = This cannot be exported, because { $name }.
export-shorten = Choose a method with fewer steps, such as the cache, or a smaller input.
export-terminal = The same from a terminal
export-command = Copy the command
export-copied = This is on your clipboard. If your browser does not allow that, copy it from here.
export-saved = The download has started. If no file arrives, this viewer blocks downloads: open the page in a tab of its own.
export-painting = The frames are being painted, and the download starts when they are done. If no file arrives, open the page in a tab of its own.
pane-position = Press to play
pane-table = Table · { pane-cell }
pane-table-cut = Part of the table · { pane-cell }
pane-cell = { $scoring ->
        [victory] does the mover win?
       *[points] what the mover can still gain
    }
pane-code = Code
pane-to-root = Back to the top
pane-explore = Open in Explore
pane-progress = { $step } of { $last }
pane-progress-vast = Step { $step } of very many
pane-progress-last = The last step
pane-invitation = { $method ->
        [alphabeta] Step through to follow the search.
        [cache] Step through to follow the code.
        [table] Step through to fill it, or press a cell for its formula.
       *[minimax] Step through to bring the results up.
    }
board-best = { $basis ->
        [estimate] Its choice
       *[other] Best move
    }
board-clear = Clear
board-move = Make a move…
board-leaf = This leaf’s number
board-to-move-at = { $who } to move at { $at }
board-chance-at = Chance decides at { $at }
go-first = To the start
go-back = One step back
go-next = Next
go-start = Step through
go-last = To the end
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
pane-overview = The whole search
pane-elsewhere = The picture shows the node that you picked. Take a step, or press Escape, to go back to the search.
stage-full = the tree shows at most { $limit } nodes at a time; fold some first, or follow the search
