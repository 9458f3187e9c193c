### The lesson.

## The lesson: its parts

page-contents = Contents
part-answer = The answer
part-try = Try it
part-greedy-fails = Where greedy goes wrong
part-greedy-right = Greedy against best play
part-tree = The game tree
part-recursion = Recursion repeats itself
part-table = The table
part-quiz = Check yourself
excerpt = { $all } are too many for this part. It uses only the last { $n }, { $row }, as a game of their own that { DOES($p1, "start") }, so its results are not those of the whole game.

## Part 1

answer-intro = Here are three ways for { $p1 } to play, each against best play by { $p2 }.
answer-cut = The cards show only the two ends of the { $all }, and replay only the first moves. Their results are for the whole game.
answer-same-moves = Recursion and dynamic programming (DP) both find best play, so they always make the same moves. They differ only in how much work that takes.
card-greedy = Greedy
card-recursive = Recursion
card-table = Dynamic programming
card-greedy-work = Never looks ahead.
card-recursive-work = Tries every game: { $calls }{ $n ->
        [0] {""}
        [one] , 1 of them a repeat
       *[other] , { $repeats } of them repeats
    }.
card-recursive-computed = Would need { $calls } (computed, not run).
card-table-work = Finds the same moves from a table of { $cells }.
card-step = { $scoring ->
        [victory] { $turn }
       *[points] { $turn } ({ $scores })
    }
card-rest = The rest of the game ({ $n } more).
tile-about = taken by { $who } on turn { $turn }
key-taken-by = taken by { $who }
key-turn = on which turn

## Part 2

try-intro = Now play it yourself. Each of your moves is graded against best play, and you can take it back.
try-empty = There is nothing to take, so there is no game to play.
try-on-paper = Play { $row } on paper with a friend, once from each side. After each move, ask what it leaves for the other player.
board-side = You are
board-first = { $p1 } (you start)
board-second = { $p2 } (you go second)
board-opponent = Your opponent is
board-optimal = optimal
board-greedy = greedy
board-your-turn = Your turn.
board-undo = Undo
board-restart = Start again

## Part 3

greedy-first-mistake = Here it first goes wrong on turn { $turn }, with { $position } left.
greedy-no-mistake = In this game that costs neither player anything.
greedy-running = The running difference, or diff, is { OWN($p1, "score") } minus { OWN($p2) } so far.

## Part 4

tree-intro = To be sure of a move, look at every way that the game can go. Each box, or node, is a moment in a game, and each line below it is a move. The leaves at the bottom are finished games.
tree-size = This tree has { $shown } { $n ->
        [one] node
       *[other] nodes
    }.
tree-minimax = { $scoring ->
        [victory] Work up from the leaves, where the winner is known. A player wins at a node if at least one move leads to a node where that player wins.
       *[points] Work up from the leaves, where the final difference is known. { DOES($p1, "pick") } the move that leads to the highest final, and { DOES($p2, "pick") } the lowest. This is called minimax.
    }
tree-root = What reaches the top is the result of best play on { $row }: { $verdict }.
tree-folded = The tree is folded to the best line, the greedy line and a few moves beside them. Press a folded node to open it.
backup-only = At { $position }, { DOES($who, "have") } only one move, so its result comes up unchanged: { $result }.
backup-forced = The last move of a game may be the only move. There the leaf’s result comes up unchanged.
backup-highest = { $scoring ->
        [victory] At { $position }, the moves of { $who } lead to: { $options }. So { $result }.
       *[points] At { $position }, { DOES($who, "pick") } the highest of { $options }, which is { $result }.
    }
backup-lowest = { $scoring ->
        [victory] { backup-highest }
       *[points] At { $position }, { DOES($who, "pick") } the lowest of { $options }, which is { $result }.
    }
backup-folded = The same steps, in the folded part below { $position }, give: { $result }.
figure-sideways = Drag or scroll the picture to see the rest.
figure-zoom-in = Zoom in
figure-zoom-out = Zoom out
figure-fit = Fit
figure-copy-mermaid = Copy Mermaid
figure-copy-dot = Copy DOT
figure-save = Save SVG
figure-copied = Copied.
figure-copy-failed = The browser would not copy. Copy the text below yourself.
figure-source = The diagram’s source
link-stands-for = { $cell } is the position { $position }, which the whole tree has { $n ->
        [one] once
       *[other] { $shown } times
    }. It is lit wherever it is drawn.
link-tree = See the tree
link-triangle = See the merged tree
link-table = See the table

## Part 5

recursion-intro = { $scoring ->
        [victory] A program need not draw the tree. It asks one question: can the player to move win from here? The answer is yes if some move leaves the other player a position where the answer is no.
       *[points] A program need not draw the tree. It asks one question about what is left, the position: how much more than the other player can the player to move still get? Call that the value to go. A move is worth what it scores, minus the value to go of what it leaves, because there the other player is the one to move.
    }
twins-name = The same position twice
twins-intro = Two different paths lead to { $position } with { $who } to move.
twins-path = Path
twins-position = Remaining
twins-moral = { $scoring ->
        [victory] Who wins from here does not depend on the path.
       *[points] On both paths the value to go is { $value } for { $who }: it depends only on what is left.
    } Plain recursion does not notice, and solves the position again.
twins-none = In this game no position is reached twice with the same player to move. Larger games with a choice of moves repeat many.
merged-name = Merge the repeats
merged-intro = Draw each position only once, and the tree shrinks to { $n } { $n ->
        [one] position
       *[other] positions
    } with something left to take.{ $scoring ->
        [victory] {""}
       *[points] {" "}A merged node may have several paths, so it shows the value to go instead of a running difference.
    }
merged-nothing = With no repeats there is nothing to merge, but this is how the merged tree looks: each position once.
calls-name = Remember each answer
calls-intro = Plain recursion makes { $plain } here. A cache stores each position’s answer the first time, and hands it back on any later visit. With one, the number of calls is { $cached }, and the cache answers { $hits } of them at once.
calls-no-hits = Plain recursion makes { $plain } here. A cache stores each position’s answer, and hands it back on any later visit. In this game no position comes twice, so it saves nothing.
calls-symbols = The call { $call } works out { $cell }.
calls-invitation = Step through the calls, with and without the cache.
calls-cache = Use the cache
calls-count = Calls so far
calls-hits = Cache hits
calls-stack = Calls in progress, the newest last:
listing-title = { $method ->
        [recursive] Plain recursion
        [memo] Recursion with a cache
        [table] The table
       *[rolling] One array
    }
listing-language = Code in
listings-appendix = The code in other languages

## Part 6

table-intro = The cache ends up with one answer for each position, so why not write those answers straight into a table? That is dynamic programming.
table-orders = A cell needs only shorter positions, which lie below it and to its left. So fill the rows from the bottom up, or the diagonals from the shortest positions to the longest.
table-order = A cell needs only shorter positions, which lie below it. So fill the table from the bottom up.
table-invitation = Step through the filling, or press any cell to see its formula.
table-fill = Fill
table-by-rows = by rows, from the bottom up
table-by-diagonals = by diagonals, shortest first
table-key-current = this cell
table-key-needed = the cells that it needs
table-array = The same steps in one array. Each new cell overwrites one that is no longer needed:
table-formulas = Every cell’s formula
table-one-array = Each row needs only the row below it, so one array is enough. Just before dp[j] is overwritten, it holds the cell below, and dp[j − 1] holds the cell to the left.
code-name = In code

## Part 7

cost-intro = Plain recursion, recursion with a cache and the table all give the same answer. This is the work that each does on { $amount }. Each tries every move, and empty positions are not counted.
cost-chart = Work as the game grows, on a log scale
cost-length = { $scoring ->
        [victory] Stones
       *[points] Numbers in the row
    }
cost-calls = Calls of plain recursion
cost-cells = Cells of the table
cost-this-row = this game
linear-name = Faster still
linear-method = This game has a shortcut, known from the work of Tomasz Idziaszek. Wherever three neighbours x, m, y have m at least as large as x and y, replace them with the one number x − m + y. When no such peak is left, greedy play gives the exact difference. That takes one pass over the row, but it suits only this game, while the table suits many.
linear-here = { $n ->
        [0] This row has no such peak, so greedy play by both gives
        [one] On this row it makes 1 replacement, and finds
       *[other] On this row it makes { $n } replacements, and finds
    } the same difference, { $difference }.

## Part 8

quiz-right = Right.
quiz-wrong = Not quite.
quiz-answers = Answers
quiz-winner = With best play by both, who wins on { $row }?
quiz-winner-neither = Nobody: it is a tie
quiz-winner-why = Best play ends in { $verdict }.
quiz-winner-leaf = The tree does have a leaf where { DOES($who, "win") }, but a winning leaf is not a win: the other player steers away from it.
quiz-move = It is your turn, with { $position } left. What is your best move?
quiz-move-greedy = This is the greedy mistake: it counts only what the move gains now, and not what it leaves.
quiz-move-why = { $scoring ->
        [victory] Against best play, this move leads to { $outcome }.
       *[points] This move is worth { $sum } from here on, and the best is { $best }.
    }
quiz-cell-fact = Taking { $taking } scores { $gain }, and leaves a position whose value to go is { $value }.
quiz-cell = What is { $cell }?
quiz-cell-added = Adding the value of what is left gives that. It belongs to your opponent, so subtract it.
quiz-cell-worst = That is what the worst move is worth. The player to move chooses, so take the maximum.
quiz-cell-gain = That is only what one move scores now. Subtract the value that it leaves to your opponent.
quiz-twins = One path reaches { $position } with a running difference of { $a }, and its value to go there is { $value }. Another path reaches it with { $b }. What is its value to go on the second path?
quiz-twins-why = The value to go depends only on what is left, which is why a cache can reuse it.
quiz-twins-carried = That carries the running difference into the value to go. Points already scored cannot change what the rest is worth.
quiz-order = Which order of filling the table does not work?
quiz-order-up = Row by row from the bottom, each from left to right
quiz-order-up-why = That order works: the cells below and to the left are always ready. The mistake is to start at the top.
quiz-order-length = Diagonal by diagonal, the shortest positions first
quiz-order-length-why = That order works: a cell needs only shorter positions. The mistake is to start at the top.
quiz-order-down = Row by row from the top, each from left to right
quiz-order-down-why = { $cell } needs { $below }, in the row below, which would not be filled yet.

## Common mistakes

trap = A common mistake: { $belief }
trap-tie-belief = counting a tie as a loss
trap-tie = On { $row } the difference is { $a }. That is a tie, which counts for { $p1 }, so test for difference ≥ 0, not > 0.
trap-larger-belief = thinking that the larger end is the better move
trap-larger = On { $row }, with best play afterwards, taking the 3 ends at { $a } and taking the 2 on the right ends at { $b }. The 3 uncovers the 5.
trap-counter-belief = thinking that best play is also the best reply to greedy
trap-counter = Best play assumes the strongest opponent. On { $row } it secures { $a }, and against greedy it still gets only { $c }. A player who knows that the opponent is greedy can take a risk, and get { $b }.
trap-parity-belief = taking the parity trick for best play
trap-parity = On a row of even length, { $p1 } can take all odd places or all even places, and so never loses. But that may not be the most: on { $row } parity secures { $a }, and best play { $b }.
trap-leaf-belief = “there is a winning leaf, so I win”
trap-leaf = The tree of { $row } has leaves of { $b } and { $c }, yet its value is { $a }. { $p2 } can choose too, and will steer away from them.
trap-adding-belief = adding the opponent’s value instead of subtracting it
trap-adding = With + in place of −, the formula just adds up the row. On { $row } it gives { $a } instead of { $b }.
trap-carrying-belief = carrying the running difference into the recursion
trap-carrying = In { $row }, the position [5, 233] is reached at { $a } and at { $b }. Its value to go is { $c } both times. If the running difference were an argument, the two calls would look different, and the cache could not help.
trap-top-down-belief = filling the table from the top row down
trap-top-down = The top row then reads cells that still hold 0. On { $row } that gives { $a } instead of { $b }: the wrong winner.

## Steppers

idle-replay = {""}
idle-backup = Step through to bring the results up from the leaves, one node at a time.
idle-calls = Each step is one call starting or returning.
idle-table = Each step fills one cell.
idle-link = Press a node or a cell to light up the same position in the other figures.
