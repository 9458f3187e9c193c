### Tasks, worksheets and question banks.

## What a task says

task-heading = { $kind ->
        [greedy] Play greedily.
        [values] Fill in the tree.
        [table] Fill in the DP table.
        [hits] Count the cache hits.
        [cuts] Run alpha-beta pruning.
        [payoffs] Pass the payoffs up the tree.
        [expectimax] Run expectimax.
        [unknown] Reason about the unknown leaf.
       *[move] Find the best move.
    }
task-gain = this turn’s score
term-greedy = { $game ->
        [remainder] Both players remove the smaller end, or the left one if they are equal.
       *[ends] Both players take the larger end, or the left one if they are equal.
    }
term-running = diff is { OWN($p1, "score") } minus { OWN($p2) } so far.
term-final = The minimax value is { OWN($p1, "final score") } minus { OWN($p2) }, with best play. { DOES($p1, "maximize") } it, and { DOES($p2, "minimize") } it.
term-table = Indices start at 0. { $game ->
        [front] The row has n numbers, and sum(i, j) adds those at indices i to j. On the numbers from index i onward, dp[i]
        [remainder] sum(i, j) adds the numbers at indices i to j. With those numbers left, dp[i][j]
       *[ends] nums[i] is the number at index i. With nums[i] to nums[j] left, dp[i][j]
    } is how many more points the current player scores than the opponent, with best play.
term-cache = A memoized recursive function solves the row. If a position is in the cache, the call returns immediately: a cache hit. Otherwise it makes one call for each move that leaves at least one number, and stores its answer. Two positions are the same if the same indices are left.
term-odd = Count only the positions whose first number is odd.
term-triangles = { DOES($p1, "move") } at ▲, and { $p2 } at ▼.
term-payoffs = A node gets the whole tuple of the child that is best for the player who moves there.{ $basis ->
        [expectation] {" "}A chance node gets the weighted average of each payoff.
       *[other] {""}
    }
do-payoffs = Write each player’s payoff in each node.
hint-payoffs = At { $node }, compare only { OWN($who, "payoffs") } in the children { $children }. Then copy the whole tuple of the best one.
blank-payoff = { OWN($who, "payoff") } at { $node }
ask-payoff = What is { OWN($who, "payoff") } at { $node }, with best play?
term-value = { $basis ->
        [expectation] A chance node’s value is the average of its children, weighted by the probabilities on the edges.
       *[other] A node’s minimax value is the leaf value that is reached from it if both players play optimally.
    }
term-window = On the path from the root to a node, α is the highest value that { $p1 } can guarantee so far, and β is the lowest for { $p2 }.
term-search = The search goes from { $order ->
        [right] right to left
       *[left] left to right
    }, and prunes a node’s remaining children as soon as { $cut ->
        [strict] α > β
       *[ties] α ≥ β
    }. A node returns the best value among its searched children, even if it is outside α and β.
term-unknown = The leaf { $name } may be any number.
term-cuts = Alpha-beta searches from { $order ->
        [right] right to left
       *[left] left to right
    }, and prunes as soon as { $cut ->
        [strict] α > β
       *[ties] α ≥ β
    }.
ask-extreme = What is the { $end } value that { $node } can have?
ask-threshold = Leaf { $n } from the left ({ $value }) is pruned if and only if { $name } { $sign } what number?
hint-extreme = Make { $name } { $end ->
        [lowest] lower
       *[highest] higher
    } than every other leaf, and work up to { $node }.
hint-threshold = Follow the search up to leaf { $n }, keeping { $name } as a variable. Which number is it compared with?
hint-average = At { $node }, multiply the value of each child ({ $children }) by its probability, and add the products. Do not round.
feedback-plain-average = That is the unweighted average. Weight each outcome by its probability.
feedback-chance-chooses = That is the value of just one outcome. No player chooses at a chance node, so every outcome counts.
do-values = { $basis ->
        [expectation] Write each node’s value in its triangle or circle. Give exact values, such as 7/3.
       *[other] Write each node’s value in its triangle.
    }
do-unknown = Write inf or −inf if a value is unbounded.
do-row-values = Each edge shows its move’s points. Going down, write diff in each node. Going up, write the minimax value under it: the highest child for { $p1 } (square), the lowest for { $p2 } (round).
do-cuts = Write α and β on entering each node, and write the returned value in its triangle. Cross out the pruned leaves, and leave pruned nodes empty.

## What it asks

ask-move = What should { $p1 } take first?
ask-result = What is the minimax value?
ask-cost = How much lower is the result if { DOES($p1, "start") } with the second-best move, and both players then play optimally?
ask-greedy = What is diff after the last move?
ask-cell = What is { $cell }?
ask-stored = How many positions are stored?
ask-hits = How many calls are cache hits?
ask-odd-stored = How many such positions are stored?
ask-odd-hits = How many cache hits do they get?
ask-value = What is the value of { $node }?
ask-limit = What is { $limit } on entering { $node }?
ask-returns = What does { $node } return?
ask-unread = Which leaves are pruned? They are numbered from the left.
blank-gain = score on turn { $turn }
blank-lead = diff after turn { $turn }
caption-value = value
blank-at-start = { $term } at the start
blank-after = { $term } after { $moves }
blank-value = value of { $node }
blank-limit = { $limit } on entering { $node }
blank-returns = value returned by { $node }
blank-unread = pruned leaves
option-leaf = leaf { $n } (value { $value })

## What a wrong answer shows

feedback-larger-end = That is the result of playing greedily. Look at what each move uncovers for the opponent.
feedback-both-greedy = That is the result if both players are greedy. In best play, both players look ahead.
feedback-greedy-opponent = That result needs a greedy opponent. Assume that the opponent plays optimally.
feedback-winning-leaf = That is the highest leaf below this node. The opponent also chooses, and will avoid it.
feedback-adding = That comes from adding the value of the remaining numbers. It is the opponent’s lead, so subtract it.
feedback-top-down = That comes from filling the top row first, while the cell below is still 0. Fill the shorter ranges first.
feedback-swapped-roles = That comes from swapping the two players. Check who moves at this node, and whether they maximize or minimize.
feedback-bound-is-value = That is the node’s true value, which depends on pruned leaves. After pruning, a node returns only a bound.
feedback-other-tie-rule = Those leaves are pruned under the other rule for ties. Check what this search does when α = β.
feedback-fresh-window = α and β are not reset at each node. A node inherits its parent’s current α and β.
feedback-window-on-leaving = That is the value after the node’s children have updated it. Give the value on entering the node.
feedback-hits-below-hits = That counts every repeated position in the whole tree. A cache hit returns immediately, so the calls below it never happen.
feedback-carried-totals = That is the count if the scores are part of the cache key. A position depends only on the remaining indices, not on the scores so far.
feedback-score-for-lead = That counts only the current player’s points. Subtract the opponent’s points.

## Which numbers to look at

hint-leaves = Taking { $taking } scores { $gain } and leaves { $rest }.
hint-worth = Find the best lead for { $p2 } on each of these, and subtract it from the move’s score.
hint-move = The best move has the highest result.
hint-result = The highest result is the minimax value.
hint-cost = Subtract the second-highest result from the highest.
hint-cell = Look at the cells that it depends on: { $cell } = { $terms }.
hint-negative = Be careful with the sign when you subtract a negative number.
hint-running = Start from the previous diff. Add what { DOES($p1, "score") }, and subtract what { DOES($p2, "score") }.
hint-final = Look at the minimax values of the children. { DOES($p1, "pick") } the highest, and { DOES($p2, "pick") } the lowest.
hint-stored = Each position is stored only once. Count the possible positions with { $n } numbers, then with one fewer, and so on down to 1.
hint-hits = Every call is either a cache hit or stores a position. There is one first call, plus one call for each move from a stored position that leaves at least one number. Count these calls, and subtract the number of stored positions.
hint-odd-stored = List every possible position, and count those whose first number is odd.
hint-odd-hits = The first call for a position stores it, and all later calls are cache hits. For each position whose first number is odd, count the moves that lead to it.
hint-value = At { $node }, { DOES($who, "pick") } the { $player ->
        [1] highest
       *[2] lowest
    } value among { $children }.
hint-returns = Go through { $children } in the order of the search, and stop when the rest are pruned. { $node } returns the { $player ->
        [1] highest
       *[2] lowest
    } value found so far.
hint-limit = { $node } inherits the current { $limit } of { $parent }. Look at the ancestors of { $node } where { DOES($who, "move") }, and at what their earlier children returned.
hint-entered = Does the search reach { $node }? Compare α and β at { $above } each time a child returns.
hint-unread = Compare α and β at a node each time one of its children returns.
hint-read = You crossed out a leaf that is not pruned. Compare α and β at { $above } and its ancestors, just before leaf { $n } from the left.
hint-more-pruned = Those leaves are pruned, but there are more. Compare α and β at { $above } each time a child returns.

## The Practise tab

practise-kinds = Kind of task
practise-more = More tasks
practise-more-about = These use random numbers.
practise-earlier = This task keeps the input that you began it with.
practise-own = Use my input
practise-fresh = This task uses random numbers, not your input.
practise-unfit = This task uses random numbers. To use your own, choose { $name ->
        [row] a game such as “{ name-ends }” in the game menu, and type a row of { $least } to { $most } numbers.
        [payoffs] “{ name-payoffs }” in the game menu, and type a tree with { $least } to { $most } leaves.
       *[tree] “{ name-leaves }” in the game menu, and type a tree with { $least } to { $most } leaves.
    }{ $name ->
        [row] {""}
        [payoffs] {""}
        [expectimax] {" "}It needs a chance node, as in [chance(1/2*8, 1/2*4), 5].
        [unknown] {" "}It needs an unknown leaf, as in [[3,12],[5,x]].
       *[other] {" "}It must have no chance node and no unknown leaf.
    }
practise-stand-in = The selected game has no task of this kind, so this task uses “{ $game }”.
practise-kind = { $name ->
        [values] Minimax
        [table] DP table
        [hits] Cache hits
        [cuts] Alpha-beta
        [payoffs] Payoffs
        [expectimax] Expectimax
        [unknown] Unknown leaf
       *[move] Best move
    }
practise-click = { $name ->
        [leaves] Click a leaf to cross it out.
        [front] Click the last number that the move takes.
       *[ends] Click the end that you would take.
    }
practise-check = Check
practise-another = Another task
practise-key = Show the answers
practise-solution = Worked solution
practise-share = Copy the link to this task
practise-save = Save this task to send
practise-score = { $right } of { $all } correct.
practise-score-so-far = { $wrong ->
        [0] { $all ->
            [one] Your answer is correct.
           *[other] All { $all } answers are correct.
        }
       *[other] Correct so far: { $right } of the { $all } that you answered.
    } Now cross out exactly the pruned leaves.
practise-done = All answers are correct.
practise-empty = Still to answer: { $n }.
practise-unreadable = { $unit ->
        [1] Type a whole number, such as 3 or -3.
       *[other] Type a number, such as 3, -0.5 or 7/3.
    }
practise-inexact = Give the exact value. If you rounded it, type a fraction instead, such as 7/3.

## Worksheets and banks

sheet-title = { $topic ->
        [unknown] An unknown leaf
        [payoffs] A payoff for each player
        [expectimax] Expectimax
       *[leaves] Minimax and alpha-beta pruning
    }
sheet-number = Sheet
sheet-name = Name
sheet-key = Answer key
sheet-cast = { $who }: { $name }.
sheet-other-row = New row:
bank-row = The row:
bank-table = In this table, a node’s children are the cells directly below it.
bank-decimal = If the answer is not a whole number, write it as a decimal, such as 2.5.
bank-tree = The same tree in brackets:

## What cannot be made

task-unfit = this game has no task of the kind `{ $kind }`
task-not-found = no input was found for this task
    .flags = try another --seed
sheet-game = there are no worksheets for { $game }, only for { $games }
sheet-take = on a worksheet, the most that a player may take in one move must be from { $least } to the limit of { $limit }
    .flags = change --take
sheet-students = the number of students must be from 1 to the limit of { $limit }
    .flags = change --students
sheet-length = the length of a random row must be from { $least } to the limit of { $limit }
    .flags = change --length
sheet-row = a row on a worksheet must have from 2 to the limit of { $limit } numbers, to fit on one page
sheet-shape = a random tree needs at least two levels, at least two children per node, and from { $least } to the limit of { $limit } leaves
    .flags = give each level, as in --branching 3,2,2
sheet-no-room = this leaves too little space for the answers on one page; use fewer or shorter numbers
sheet-title-long = the title is longer than two lines on a worksheet; shorten it
bank-decimals = text2qti cannot grade an answer with more than { $limit } decimal places
bank-empty = no question about this tree has a numeric answer, so the question bank would be empty
    .flags = change the tree, or print worksheets
bank-fraction = a question bank cannot grade the answer { $answer }, because it has no exact decimal form
    .flags = change the numbers, or print worksheets
sheet-order = a task must search from the left or from the right, because ordering moves by value would reveal the answers
    .flags = change --search
sheet-chance = random trees with chance nodes have their own task
    .flags = use --task expectimax instead of --levels
sheet-task-shape = this task chooses the shape of its trees
    .flags = remove --branching and --levels, or give a tree instead of --task
