### The lesson.

answer-intro = { DOES($p1, "use") } each method against best play by { $p2 }.
answer-same-moves = Recursion and dynamic programming (DP) both find best play, with different work.
card-greedy = Greedy
card-recursive = Recursion
card-table = Dynamic programming
card-greedy-work = Never looks ahead.
card-recursive-work = Tries every game: { $calls }.
card-key = Square: taken by { $p1 }. Round: taken by { $p2 }. The small number is the turn.
card-table-work = Fills a table of { $cells }.
tile-about = taken by { $who } on turn { $turn }

try-intro = Play it yourself. Each move is graded.
try-empty = There is no move to make, so there is no game to play.
try-on-paper = Play { $row } on paper with a friend, once from each side. After each move, ask what it leaves for the other player.
board-side = You are
board-first = { $who } (first)
board-second = { $who } (second)
board-reply = Your opponent: { $turn }.
board-opponent-slips = { $scoring ->
        [victory] That is their mistake.
       *[points] That mistake costs them { $cost }.
    }
fold-arithmetic = The arithmetic
fold-matchups = Other strategies, against each other
fold-mistakes = More common mistakes
fold-recursion = Plain recursion, in code
fold-diagonals = The table by diagonals
fold-array = The table in one array: O(n) memory
fold-linear = Faster still: O(n) time
post-code = { $name ->
        [recursion] Plain recursion, in code:
        [cache] With the cache, in code:
       *[table] The table, in code:
    }
cost-here = Here
cost-time = Time
cost-memory = Memory
cost-n = n is the { $scoring ->
        [victory] size of the pile
       *[points] length of the row
    }.
cost-k = k is the most that one move takes.
work-greedy = greedy
work-array = one array
board-opponent = Your opponent is
board-undo = Undo
board-restart = Start again

greedy-running = The running difference, or diff, is { OWN($p1, "score") } minus { OWN($p2) } so far.
greedy-any = A greedy player makes the move that scores the most right now, or the first of several that score the same, and never asks what that leaves.

tree-intro = To be sure of a move, look at every way the game can go. Each node is a moment in a game, and each line is a move. A leaf is a finished game.
tree-size = This tree has { $shown } { $n ->
        [one] node
       *[other] nodes
    }.
tree-minimax = { $basis ->
        [expectation] Work up from the leaves. { DOES($p1, "pick") } the highest value below, and { DOES($p2, "pick") } the lowest. A chance node takes the average, weighted by the probabilities. This is called expectimax.
       *[other] { $scoring ->
            [victory] Work up from the leaves, where { note-signs }
            [payoff] Work up from the leaves.
           *[points] Work up from the leaves, where the final difference is known.
        } At each node, { DOES($p1, "pick") } the highest result below it, and { DOES($p2, "pick") } the lowest. This is called minimax.
    }
tree-root = The root then holds the result of best play on { $row }: { $verdict }.
figure-zoom-in = Zoom in
figure-zoom-out = Zoom out
figure-fit = Fit

recursion-intro = { $scoring ->
        [victory] A program need not draw the tree. It asks one question: can the player to move win from here? The answer is yes if some move leaves the other player a position where the answer is no.
       *[points] A program need not draw the tree. It asks one question about what is left, the position: how much more than the other player can the player to move still get? Call that the value to go. A move is worth what it scores, minus the value to go of what it leaves, because the other player moves there.
    }
symbols-any = Here dp(p) is the value to go at position p. The move m scores gain(p, m), and leads to the position next(p, m). A finished game has no moves, and is worth result(p) to the player whose turn it would be.
calls-intro = Plain recursion makes { $plain } here. A cache stores each position’s answer, and reuses it. That leaves { $cached } calls, and the cache answers { $hits } of them.
calls-no-hits = Plain recursion makes { $plain } here. A cache stores each position’s answer, and reuses it. In this game no position comes twice, so it saves nothing.
listing-language = Code in

table-intro = Dynamic programming writes the cache’s answers into a table.
table-orders = A cell needs only shorter positions, below it and to its left. So fill the rows from the bottom up.
table-order = A cell needs only shorter positions, so fill the table from the shortest position to the longest.
table-order-list = A position needs only the positions that its moves lead to, so those are solved first.
table-diagonals = Any order will do that fills shorter positions first. All positions of one length lie on one diagonal, so the table can also be filled from the main diagonal out to the corner.
table-one-array = Each row needs only the row below it, so one array is enough. Just before dp[j] is overwritten, it holds the cell below, and dp[j − 1] holds the cell to the left.

linear-method = This game has a shortcut, known from the work of Tomasz Idziaszek. Wherever three neighbours x, m, y have m at least as large as x and y, replace them with the one number x − m + y. When no such peak is left, greedy play gives the exact difference. That takes one pass over the row, but it suits only this game, while the table suits many.

trap = A common mistake: { $belief }
trap-tie-belief = counting a tie as a loss
trap-tie = On { $row } the difference is { $a }. That is a tie, which counts for { $p1 }, so test for difference ≥ 0, not > 0.
trap-larger-belief = thinking that the larger end is the better move
trap-larger = On { $row }, with best play afterwards, taking the 3 ends at { $a } and taking the 2 on the right ends at { $b }. The 3 uncovers the 5.
trap-counter-belief = thinking that best play is also the best reply to greedy
trap-counter = Best play assumes the strongest opponent. On { $row } it secures { $a }, and against greedy it still gets only { $c }. A player who knows that the opponent is greedy can take a risk, and get { $b }.
trap-parity-belief = taking the parity trick for best play
trap-parity = On a row of even length, { $p1 } can take all odd places or all even places, and so cannot lose. But that may not be the most: on { $row } parity secures { $a }, and best play { $b }.
trap-leaf-belief = “there is a winning leaf, so I win”
trap-leaf = The tree of { $row } has a leaf of { $a }, yet its value is { $b }. { $p2 } can choose too, and will steer away from that leaf.
search-title = Minimax and alpha-beta on { $row }
search-this-tree = this tree
search-alphabeta = Minimax reads every leaf, even those that cannot matter. On its way down, alpha-beta carries two numbers: α, the most that { $p1 } can already secure, and β, the least that { $p2 } can. Once α { $cut ->
        [strict] >
       *[ties] ≥
    } β, one player can do at least as well elsewhere, so the node’s other moves are cut.
search-bounds = A node with a cut returns only a bound, marked ≤ or ≥, but the value at the top is exact.
search-read = Here the search reads { $read } of { $all } leaves.
search-no-cut = Here that never leaves a move untried, so nothing is cut and every leaf is read.
search-title-chance = Expectimax on { $row }
search-chance = Nobody chooses at a chance node, so it has no best child. Multiply each child’s value by its probability, and add. The sum is what you would get on average over many games, and may be a number that no leaf has.
search-chance-no-cuts = Alpha-beta cannot cut at a chance node. One child sets a limit to a maximum or a minimum, but any unread leaf could still move an average.
search-unknown = A search only compares numbers. So it makes the same choices for every value of { $name } between two neighbouring leaf values, though the result may be { $name } itself. A few cases therefore cover every value. In Explore, a slider moves it.
search-lookahead = Most games are too long to search to the end. A real program stops after some moves, at its horizon, and guesses.
greedy-lookahead = Greedy is a search that sees one move, and { $scoring ->
        [victory] counts a game that goes on as 0, neither won nor lost
       *[points] takes the score so far for the result
    }. A longer search also sees the replies. Its value is only an estimate, marked ≈, until it sees every game to the end.
fold-lookahead = Greedy is a lookahead of one
lesson-watch-ahead = Change the lookahead in Explore
trap-adding-belief = adding the opponent’s value instead of subtracting it
trap-adding = With + in place of −, the formula just adds up the row. On { $row } it gives { $a } instead of { $b }.
trap-carrying-belief = carrying the running difference into a recursion with a cache
trap-carrying = In { $row }, the position [5, 233] is reached at { $a } and at { $b }. Its value to go is { $c } both times. If the running difference were an argument, the two calls would look different, and the cache could not help.
trap-top-down-belief = filling the table from the top row down
trap-top-down = The top row then reads cells that still hold 0. On { $row } that gives { $a } instead of { $b }: the wrong winner.
part = { $name ->
        [play] Try it
        [compare] Three ways to play
        [mistake] Where greedy goes wrong
        [tree] The game tree
        [alphabeta] Alpha-beta
        [recursion] Recursion, and a cache
        [table] The table
        [cost] The cost
        [chance] Chance nodes
        [unknown] The unknown leaf
        [lookahead] Looking ahead
       *[more] More
    }
part-no-mistake = Greedy against best play
lesson-problem = This is the game of { $problem }.
lesson-practise = Practise
lesson-watch = Watch it in Explore
