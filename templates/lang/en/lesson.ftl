### The lesson.

answer-intro = { DOES($p1, "use") } each method, while { DOES($p2, "play") } optimally.
card-greedy = Greedy
card-greedy-work = Never looks ahead.
card-best = Recursion or dynamic programming (DP)
card-best-work = Both find best play. Recursion tries all moves: { $calls }. DP fills a table of { $cells }.
card-key = Squares are taken by { $p1 }, circles by { $p2 }. Small numbers show the turn.
tile-about = taken by { $who } on turn { $turn }

try-intro = Click a move to play it. Each move is graded.
try-empty = There are no moves, so there is no game to play.
try-on-paper = Play { $row } on paper with a friend, once as each player. Before each move, check what options it gives the opponent.
board-side = Who moves first
board-first = You move first
board-second = You move second
board-reply = Your opponent: { $turn }.
board-opponent-mistake = { $scoring ->
        [victory] That was a mistake.
       *[points] That mistake costs your opponent { $cost }.
    }
fold-arithmetic = The calculation
fold-matchups = How other strategies compare
fold-mistakes = More common mistakes
fold-recursion = Code for plain recursion
fold-diagonals = Filling by diagonals
fold-array = Space-optimized DP: O(n) space
fold-linear = Even faster: O(n) time
post-code = { $name ->
        [recursion] Code for plain recursion:
        [cache] Code with memoization:
       *[table] Code for bottom-up DP:
    }
cost-here = Work here
cost-time = Time
cost-memory = Space
cost-n = n is the { $scoring ->
        [victory] size of the pile
       *[points] length of the row
    }.
cost-k = k is the most that a player may take in one move.
work-greedy = greedy
work-array = space-optimized DP
board-opponent = Your opponent
board-undo = Undo
board-restart = Restart

greedy-running = The running score difference, diff, is { OWN($p1, "score") } minus { OWN($p2) }.
greedy-any = A greedy player makes the move that scores the most right now, without looking ahead. If several moves score the same, it makes the first.

tree-intro = To find the best move, look at every possible game. Each node is a game state, each edge is a move, and each leaf is a finished game.
tree-size = This tree has { $shown } { $n ->
        [one] node
       *[other] nodes
    }.
tree-minimax = { $basis ->
        [expectation] Work up from the leaves. { DOES($p1, "pick") } the child with the highest value, and { DOES($p2, "pick") } the lowest. A chance node takes the average of its children, weighted by their probabilities. This algorithm is called expectimax.
       *[other] { $scoring ->
            [victory] Work up from the leaves, where { note-signs }
            [payoff] Work up from the leaves.
           *[points] Work up from the leaves, where the result is known.
        } { DOES($p1, "pick") } the child with the highest value, and { DOES($p2, "pick") } the lowest. This algorithm is called minimax.
    }
tree-root = The root shows the result of best play on { $row }: { $verdict }.
figure-zoom-in = Zoom in
figure-zoom-out = Zoom out
figure-fit = Fit

recursion-intro = { $scoring ->
        [victory] A program does not need to build the tree. For each position, it asks: can the current player force a win? The answer is yes if some move leaves the opponent a position where the answer is no.
       *[points] A program does not need to build the tree. For each position (what is left), it asks: how many more points than the opponent can the current player score? This best lead ignores points already scored. A move is worth the points it scores, minus the opponent’s best lead on the rest.
    }
symbols-any = In this recurrence, dp(p) is the current player’s best lead at position p. Move m scores gain(p, m), and leads to the position next(p, m). A finished game has no moves, and is worth result(p) to the player who would move next.
calls-intro = Plain recursion makes { $plain } here. Memoization (top-down DP) stores each position’s answer in a cache and reuses it. It makes { $cached } calls, of which { $hits } { $n ->
        [one] is a cache hit
       *[other] are cache hits
    }.
calls-no-hits = Plain recursion makes { $plain } here. Memoization (top-down DP) stores each position’s answer in a cache and reuses it. In this game no position repeats, so it saves nothing.
listing-language = Code in

table-intro = Bottom-up DP computes the same answers in a table, without recursion.
table-orders = Each cell depends only on cells below it and to its left, so fill the table from the bottom row up.
table-order = Each cell depends only on shorter positions, so fill the DP table from the shortest position to the longest.
table-order-list = Each position depends only on the positions that its moves lead to, so those are solved first.
table-diagonals = A cell depends only on shorter positions, and positions of the same length lie on one diagonal. So you can also fill the DP table from the main diagonal toward the top right corner.
table-one-array = Each table row depends only on the one below it, so a 1D array is enough. Just before dp[j] is overwritten, it holds the cell below, and dp[j − 1] holds the cell to the left.

linear-method = This game has a shortcut, described by Tomasz Idziaszek. While there are three adjacent numbers x, m, y with m ≥ x and m ≥ y, replace them with the single number x − m + y. Greedy play on the new row then gives the exact score difference. This takes one pass over the row, but it works only for this game, while DP works for many.

trap = A common mistake: { $belief }
trap-tie-belief = counting a tie as a loss
trap-tie = On { $row } the score difference is { $a }. That is a tie, which counts as a win for { $p1 }. So test for difference ≥ 0, not > 0.
trap-larger-belief = thinking that the larger end is the better move
trap-larger = On { $row }, taking the 3 uncovers the 5. With best play afterwards, the game ends at { $a }. Taking the 2 on the right ends at { $b }.
trap-counter-belief = thinking that best play also scores the most against greedy
trap-counter = Best play assumes an optimal opponent. On { $row } it guarantees { $a }, and against greedy it gets only { $c }. A player who knows that the opponent is greedy can take a risk, and get { $b }.
trap-parity-belief = thinking that the parity trick is optimal
trap-parity = On a row of even length, { $p1 } can take all numbers at even indices or all at odd indices, and so cannot lose. But that may not give the highest score. On { $row }, parity guarantees { $a }, while best play guarantees { $b }.
trap-leaf-belief = “there is a winning leaf, so I win”
trap-leaf = The tree of { $row } has a leaf worth { $a }, but the root’s minimax value is { $b }. { $p2 } can choose too, and will avoid that leaf.
search-title = { $method ->
        [payoffs] Backward induction
        [expectimax] Expectimax
       *[minimax] Minimax and alpha-beta pruning
    } on { $row }
search-this-tree = this tree
search-alphabeta = Minimax reads every leaf, even those that cannot change the result. Alpha-beta pruning avoids some of them by passing two bounds down the tree. { $p1 } can already get at least α, and { $p2 } can already hold the result to at most β. Each child’s value may raise α (at a { $p1 } node) or lower β (at a { $p2 } node). When α { $cut ->
        [strict] >
       *[ties] ≥
    } β, one player has an alternative that is at least as good, so the node’s remaining children are pruned.
search-bounds = A node with pruned children returns only a bound on its value, marked ≤ or ≥. The root’s value is still exact.
search-order = This search tries each node’s children { $order ->
        [best] from the best to the worst
        [worst] from the worst to the best
       *[right] from right to left
    }.
search-read = Here the search reads { $read } of { $all } leaves.
search-no-cut = In this tree nothing is pruned, so the search reads every leaf.
search-chance = No player chooses at a chance node, so it has no best child. Multiply each child’s value by its probability, and add the products. This expected value is the average result over many games. It may differ from every leaf’s value.
tree-payoffs = Work up from the leaves. At each node, the player who moves looks only at their own payoff in each child, and picks the highest. The node gets that child’s whole tuple. This algorithm is called backward induction, or max-n.
search-payoffs = In a zero-sum game, one player loses what the other wins, so one number describes a result. With a payoff for each player, no one minimizes. A move that helps one player may help the others too, or harm them. Minimax is the special case with two players whose payoffs always add up to 0.
search-payoffs-ties = Two moves can be equally good for the player who moves, and different for the others. That player is indifferent, and we let them take the first such move.
search-payoffs-no-pruning = Alpha-beta pruning needs a zero-sum game. It stops reading a node’s children once the opponent can already make that node bad for the player above. But if any payoffs are allowed, an unread leaf could be the best one for every player at once, so every leaf must be read.
search-chance-unbounded = Alpha-beta still prunes at the players’ nodes, but not at a chance node: any unread outcome could be large enough to change the average. So each outcome is searched with α = −∞ and β = +∞. If every leaf is known to lie within some bounds, more can be pruned.
search-chance-bounded = So a chance node’s average has bounds too: count every unread outcome first as the lowest possible leaf, and then as the highest. Once that range lies outside α and β, the other outcomes are pruned. The same arithmetic gives each outcome its own α and β. This method is called Star1.
search-unknown = The search only compares numbers. So it makes the same choices for all values of { $name } between two neighbouring leaf values, although the result may be { $name } itself. A few cases therefore cover every value. In Explore, you can change { $name } with a slider.
search-lookahead = Most games are too long to search to the end. A real program stops at a depth limit, and scores the positions there with an evaluation function.
greedy-lookahead = Greedy is a search with a depth limit of one move. Its evaluation function { $scoring ->
        [victory] gives 0 for an unfinished game
       *[points] is the score difference so far
    }. A deeper search also sees the opponent’s replies. A value is marked ≈ if the search stopped before the end of the game.
fold-lookahead = Greedy is a depth-1 search
lesson-watch-ahead = Change the depth limit in Explore
trap-adding-belief = adding the opponent’s lead instead of subtracting it
trap-adding = With + instead of −, the recurrence just sums the row. On { $row } it gives { $a } instead of { $b }.
trap-carrying-belief = passing the running difference to a memoized function
trap-carrying = In { $row }, the position [5, 233] is reached with diff { $a } and with diff { $b }. Its best lead is { $c } both times. If diff were an argument, the two calls would have different cache keys.
trap-top-down-belief = filling the DP table from the top row down
trap-top-down = The top row then reads cells that are still 0. On { $row } this gives { $a } instead of { $b }: the wrong winner.
part = { $name ->
        [play] Try it
        [compare] Greedy against best play
        [mistake] Where greedy goes wrong
        [tree] The game tree
        [alphabeta] Alpha-beta pruning
        [recursion] Recursion and memoization
        [table] The DP table
        [cost] Complexity
        [payoffs] A payoff for each player
        [chance] Chance nodes
        [unknown] The unknown leaf
        [lookahead] Depth-limited search
        [pattern] Winning and losing positions
        [solution] The fast solution
       *[more] More
    }
part-no-mistake = Greedy compared with best play
lesson-problem = This is { $problem }.
lesson-practise = Practise
lesson-reveal = Show best play
lesson-reveal-greedy = Show greedy and best play
lesson-hide = Hide the solution
lesson-read-on = Read on
lesson-watch = Open in Explore
