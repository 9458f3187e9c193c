### The page’s controls.
tab = { $name ->
        [lesson] Lesson
        [practise] Practise
       *[explore] Explore
    }
method = { $name ->
        [greedy] Greedy
        [alphabeta] Alpha-beta
        [cache] Cache
        [table] Table
       *[minimax] Minimax
    }
cut = Cut if α { $name ->
        [strict] >
       *[ties] ≥
    } β
search = From the { $name }
page-game = Game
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
export = { $name ->
        [mermaid] Copy as Mermaid
        [dot] Copy as DOT
        [svg] Save as SVG
        [png] Save as PNG
       *[command] Copy the command
    }
export-copied = This is on your clipboard. If your browser does not allow that, copy it from here.
export-saved = The download has started. If no file arrives, this viewer blocks downloads: open the page in a tab of its own.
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
        [alphabeta] This is the finished search. Step through it to see each cut happen.
        [cache] Bold is the value to go. Dashed calls are answered by the cache, or never made. Step through to follow the code.
        [table] This is the finished table. Step through to fill it, or press a cell to see its formula.
       *[minimax] Bold is the result with best play, and a thick line is the move that is picked. Step through to bring the results up.
    }
board-best = Best move
board-clear = Clear
board-move = Make a move…
board-leaf = This leaf’s number
board-to-move-at = { $who } to move at { $at }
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
