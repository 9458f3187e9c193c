## Labels in pictures

label-running = diff
label-lead = lead
label-minimax = minimax
label-who-takes = { DOES($who, "take") }
label-take = take { $what }
label-best = { $has_move ->
        [no] best
       *[yes] best: { $what }
    }
label-greedy = { $has_move ->
        [no] greedy ✗
       *[yes] greedy: { $what } ✗
    }
label-your-mistake = { $form ->
        [long] you: { $what } ✗
        [word] you ✗
       *[short] { $what } ✗
    }
label-better = { $form ->
        [long] better: { $what }
        [word] better
       *[short] { $what } ✓
    }
label-select = select
label-classic-player = Player { $n }
label-hit = cache hit
label-side = { $side }
label-cut = prune: { $reason }
label-pruned = pruned
label-read = { $read } of { $all } leaves read
label-mover-wins = winning
label-mover-loses = losing
label-folded = { $shown } folded
label-folded-many = folded
label-folded-nodes = { $shown } { $n ->
        [1] node
       *[other] nodes
    } folded
label-folded-moves = { $shown } { $n ->
        [1] move
       *[other] moves
    } folded
caption-moves = { DOES($who, "move") }
caption-aim = { $player ->
        [1] maximizes
       *[2] minimizes
    }
caption-end = Game over
tag-best = { $basis ->
        [estimate] expected play
       *[other] best play
    }
tag-also-best = { $basis ->
        [estimate] same rating
       *[other] also best
    }
tag-greedy = greedy play
tag-both-greedy = both greedy
tag-again = expanded above

## Legends

legend-to-move = { $who } to move
legend-chance = chance decides
legend-estimate = a value of the evaluation function
caption-depth-limit = Depth limit
caption-chance = Chance
legend-won = { DOES($who, "have") } won
legend-hit = cache hit
legend-hit-or-below = cache hit, or never called
legend-pruned = pruned
legend-best = { $basis ->
        [estimate] the moves that the search expects
       *[other] best play
    }
legend-picked = the chosen move
legend-greedy-move = a greedy move
legend-current = current node
legend-current-cell = current cell
legend-read = the cells that it depends on
legend-best-and-greedy = best play, which greedy { $p1 } also follows
legend-also-best = { $basis ->
        [estimate] a move with the same rating
       *[other] an equally good move
    }
legend-greedy = the game when { DOES($p1, "play") } greedily
legend-greedy-differs = where the game differs if { DOES($p1, "play") } greedily
legend-both-greedy = the game when both play greedily
legend-both-greedy-differs = where the game differs if both play greedily
legend-in-words = { $sample ->
        [max] Shape pointing up
        [min] Shape pointing down
        [p1] Square box
        [p2] Round box
        [p3] Hexagon
        [p4] Trapezoid
        [won1] Filled square box
        [won2] Filled round box
        [tied] Filled grey box
        [best] Thick line
        [also] Line ending in a dot
        [greedy] Dashed line
        [chance] Circle
        [estimate] ≈
       *[unvisited] Dashed box
    }: { $text }.
note-running = { $labels ->
        [classic] ans
       *[other] diff
    }: { OWN($p1, "score") } minus { OWN($p2) } so far.
note-running-bare = Plain number: { OWN($p1, "score") } minus { OWN($p2) } so far.
note-minimax = minimax: the final score difference, with best play from that node.
note-minimax-bold = Bold: the minimax value, which is the final score difference with best play from that node.
note-winning = A position is winning if the current player can force a win from it.
note-lead = { $labels ->
        [classic] dp
       *[other] lead
    }: how many more points than the opponent the current player can still score.
note-bare-tree = Bold: { OWN($p1, "score") } minus { OWN($p2) } so far. Below it: the minimax value.
note-bare-dag = i..j: the numbers at indices i to j are left, counting from 0. Bold: the current player’s best lead on them. Each edge is a move.
note-pile = Each node shows who wins from there with best play.
note-gain = In parentheses: the points that a move scores.
note-blank = A leaf shows { OWN($p1, "score") } minus { OWN($p2) } at the end of that game.
note-minimal = Nodes show { OWN($p1, "score") } minus { OWN($p2) } so far. Edges show what is taken.
note-minimal-leaves = Nodes show the minimax value: { OWN($p1, "final score") } minus { OWN($p2) }. Edges show what is taken.
note-minimal-lead = { $scoring ->
        [victory] +1 is a win for the current player, and −1 is a loss.
       *[other] Nodes show how many more points than the opponent the current player can still score.
    }
note-signs = +1 is a win for { $p1 }, { $draws ->
        [yes] 0 a draw, and
       *[no] and
    } −1 a win for { $p2 }.
note-payoff = { $basis ->
        [expectation] Each node shows its expected value with best play.
        [estimate] { note-estimates }
       *[other] Each node shows its minimax value: the result of best play from there.
    }
note-estimates = Values come from the evaluation function at the depth limit, so a deeper search may change them.
note-memo = Each node is one recursive call. A repeated position is read from the cache.
note-alphabeta = Alpha-beta tries { $order ->
        [best] the best moves first
        [worst] the worst moves first
       *[other] moves from the { $order }
    }, and prunes the rest when α { $cut ->
        [strict] >
       *[ties] ≥
    } β.
note-reordered = Each node’s children are drawn in the order of the search.
note-bounds = Every leaf lies between { $low } and { $high }.
note-tuples = Each node shows the { $basis ->
        [expectation] expected payoffs
       *[other] payoffs
    } of best play from there, in the order { $players }.
note-tuples-bold = The bold one belongs to the player who moves there.
note-read = It reads { $read } of { $all } { $n ->
        [one] leaf
       *[other] leaves
    }.
note-unsearched = The search is too large to run, so a bound shown here may be weaker than the one it would return.
note-window = α and β are the values on entering the node. { $scoring ->
        [points] The unlabelled number
       *[other] The main number in a node
    } is the value that the node returns. ≤ or ≥ marks a bound.
note-nothing-pruned = It prunes none of the nodes drawn here.
note-strategy = This shows one move at each turn of { $who }, and every possible reply. The result for { $who } is never worse than { $outcome }.
note-folded = Folded: { $shown } of { $all } nodes are drawn.{ $values ->
        [other] {""}
       *[exact] {" "}Every value is exact.
    }
note-folded-moves = A node shows how many of its moves are folded (not drawn).
note-folded-nodes = The number before “folded” counts the nodes below that are not drawn.
picture-name = { $view ->
        [dag] Graph of positions
        [memo] Recursion with memoization
        [alphabeta] Alpha-beta pruning
        [strategy] Optimal strategy
       *[tree] Game tree
    } for { $row }
picture-size = Nodes: { $nodes }. Moves: { $edges }.
picture-result = { $basis ->
        [expectation] Best play has { $verdict }.
        [estimate] The search finds { $verdict }.
       *[other] Best play ends in { $verdict }.
    }
picture-line = { $basis ->
        [estimate] The expected moves begin with: { $moves }.
       *[other] Best play begins with: { $moves }.
    }
