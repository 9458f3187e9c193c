### Tasks, worksheets and question banks.

## What a task says

task-heading = { $kind ->
        [greedy] Play greedily.
        [values] Fill in the tree.
        [table] Fill in the table.
        [hits] Count the cache hits.
        [cuts] Run alpha-beta.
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
term-final = The final difference is { OWN($p1, "score") } minus { OWN($p2) } at the end. { DOES($p1, "want") } it high, and { $p2 } low.
term-table = Places count from 0. { $game ->
        [front] The row has n numbers, and sum(i, j) adds those at places i to j. When only those from place i on remain, dp[i]
        [remainder] sum(i, j) adds the numbers at places i to j. With those left, dp[i][j]
       *[ends] nums[i] is the number at place i. With nums[i] to nums[j] left, dp[i][j]
    } is how much more the player to move will score than the other, with best play.
term-cache = A recursive function solves the row. If the cache holds a position’s answer, the call returns at once: a hit. If not, it makes one call for each move that leaves at least one number, and then stores its answer. Two positions are the same if the same places are left.
term-odd = Count only the positions whose first number is odd.
term-triangles = { DOES($p1, "move") } at ▲, and { $p2 } at ▼.
term-value = { $basis ->
        [expectation] A chance node’s value is the average of its children, weighted by the probabilities on their lines.
       *[other] A node’s value is the leaf that play reaches from there, if both choose as well as they can.
    }
term-window = α is the most that { $p1 } can already secure on the way from the root to a node, and β the least that { $p2 } can.
term-search = The search goes from { $order ->
        [right] right to left
       *[left] left to right
    }, and skips a node’s other children as soon as { $cut ->
        [strict] α > β
       *[ties] α ≥ β
    }. A node returns the best number that its searched children gave it, even if that lies outside α and β.
term-unknown = The leaf { $name } may be any number.
term-cuts = Alpha-beta goes from { $order ->
        [right] right to left
       *[left] left to right
    }, and cuts as soon as { $cut ->
        [strict] α > β
       *[ties] α ≥ β
    }.
ask-extreme = What is the { $end } value that { $node } can have?
ask-threshold = Alpha-beta skips leaf { $n } from the left ({ $value }) exactly when { $name } { $sign } which number?
hint-extreme = Make { $name } { $end ->
        [lowest] lower
       *[highest] higher
    } than every other leaf, and work up to { $node }.
hint-threshold = Follow the search up to leaf { $n }, and keep { $name } as a letter. Which number is it compared with?
hint-average = At { $node }, multiply the value of each of { $children } by its probability, and add. Do not round.
slip-plain-average = That is the plain average. Weigh each outcome by its probability.
slip-chance-chooses = That is the value of one outcome. Nobody chooses at a chance node, so every outcome counts.
do-values = { $basis ->
        [expectation] Write each node’s value in its triangle or circle. Give exact values, such as 7/3.
       *[other] Write each node’s value in its triangle.
    }
do-unknown = Write inf or −inf where a value has no limit.
do-row-values = An edge shows what its move scores. Going down, write diff in each box. Going up, write the final difference under it: the highest below for { $p1 } (square), and the lowest for { $p2 } (round).
do-cuts = Write α and β as the search enters each node, and in its triangle what it returns. Cross out the leaves that it never reads, and leave a node empty if it never gets there.

## What it asks

ask-move = What should { $p1 } take first?
ask-result = With best play, what is the final difference?
ask-cost = How much lower is the final difference if { DOES($p1, "start") } with the second-best move, and both then play best?
ask-greedy = What is diff after the last move?
ask-cell = What is { $cell }?
ask-stored = How many positions are stored?
ask-hits = How many calls are hits?
ask-odd-stored = How many of those are stored?
ask-odd-hits = How many hits are on those?
ask-value = What is the value of { $node }?
ask-limit = What is { $limit } as the search enters { $node }?
ask-returns = What does { $node } return?
ask-unread = Which leaves does the search never read? They are numbered from the left.
blank-gain = score on turn { $turn }
blank-lead = diff after turn { $turn }
blank-at-start = { $term } at the start
blank-after = { $term } after { $moves }
blank-value = value of { $node }
blank-limit = { $limit } on entering { $node }
blank-returns = what { $node } returns
blank-unread = leaves never read
option-leaf = leaf { $n } (value { $value })

## What a wrong answer shows

slip-larger-end = That is what grabbing the most right now gives. Look at what a move uncovers for the other player.
slip-both-greedy = That is how two greedy players end. Best play looks ahead, for both sides.
slip-greedy-opponent = That result needs a greedy opponent. Expect the best reply instead.
slip-winning-leaf = That is the highest leaf below. The other player chooses too, and steers away from it.
slip-adding = That comes from adding the value of what is left. It is the other player’s lead, so subtract it.
slip-top-down = That comes from filling the top row first, while the cell below still counts as 0. Fill the shorter spans first.
slip-swapped-roles = That comes from swapping the two roles. Check who moves at this node, and whether they want high or low.
slip-cut-is-value = That is the node’s true value, which depends on leaves that the search never reads. After a cut, the number that comes back is only a bound.
slip-other-tie-rule = Those are the cuts under the other rule for ties. Check what this search does when α = β.
slip-fresh-window = A node does not start afresh. It inherits α and β as they stand at its parent.
slip-window-on-leaving = That is the limit after the node’s children have moved it. Give it as the search enters the node.
slip-hits-below-hits = That counts every repeat in the whole tree. A hit returns at once, so the calls below it never happen.
slip-carried-totals = That is the count if the cache also tells scores apart. The same places are the same position, whatever was scored on the way.
slip-score-for-lead = That counts only what the player to move scores. Subtract what the other player scores.

## Which numbers to look at

hint-leaves = Taking { $taking } scores { $gain } and leaves { $rest }.
hint-worth = Work out how far { $p2 } can get ahead on each of these, and subtract that from the move’s score.
hint-move = The best move has the highest result.
hint-result = The highest result is the final difference.
hint-cost = Take the gap between the two highest results.
hint-cell = Look at the cells that it reads: { $cell } = { $terms }.
hint-negative = Mind the sign where you subtract a negative number.
hint-running = Start from the last diff. Add what { DOES($p1, "score") }, and subtract what { DOES($p2, "score") }.
hint-final = Look at the final differences one move further on. { DOES($p1, "pick") } the highest, and { $p2 } the lowest.
hint-stored = Each position is stored once, however often it comes. Count those that can be left with { $n } numbers, then with one fewer, and so on down to 1.
hint-hits = Each call is a hit, or stores a position. Count the calls: the first, and one for each move from a stored position that leaves a number. Then subtract the positions.
hint-odd-stored = List every position that can be left, and count those whose first number is odd.
hint-odd-hits = Of the calls on one position, the first stores it and the others are hits. Count the moves that lead to each position whose first number is odd.
hint-value = At { $node }, { DOES($who, "pick") } the { $player ->
        [1] highest
       *[2] lowest
    } value among { $children }.
hint-returns = Go through { $children } in the search’s order, and stop at a cut. { $node } returns the { $player ->
        [1] highest
       *[2] lowest
    } of what you got so far.
hint-limit = { $node } gets { $limit } as it stands at { $parent } by then. Look at the nodes above { $node } where { DOES($who, "move") }, and at what their earlier children returned.
hint-entered = Does the search get to { $node }? Compare α and β at { $above } each time a child returns.
hint-unread = Compare α and β at a node each time one of its children returns.
hint-read = The search does read a leaf that you crossed out. Compare α and β at { $above }, and above it, before leaf { $n } from the left.
hint-skipped = Those are skipped, and there are more. Compare α and β at { $above } each time a child returns.

## The Practise tab

practise-kinds = Kind of task
practise-source = Where the numbers come from
practise-own = { $name ->
        [own] My own input
       *[fresh] Fresh numbers
    }
practise-fresh = This task has numbers of its own, and not those in the box.
practise-unfit = This task has fresh numbers. To set your own, choose { $name ->
        [row] a game such as “{ name-ends }” in the menu, and type a row of { $least } to { $most } numbers.
       *[tree] “{ name-leaves }” in the menu of games, and type one of { $least } to { $most } leaves.
    }{ $name ->
        [row] {""}
        [expectimax] {" "}It needs a chance node, as in [chance(1/2*8, 1/2*4), 5].
        [unknown] {" "}It needs an unknown leaf, as in [[3,12],[5,x]].
       *[other] {" "}It must have no chance node and no unknown.
    }
practise-stand-in = The chosen game has no such task, so this one is about “{ $game }”.
practise-kind = { $name ->
        [values] Minimax
        [table] Table
        [hits] Cache hits
        [cuts] Alpha-beta
        [expectimax] Expectimax
        [unknown] Unknown leaf
       *[move] Best move
    }
practise-press = { $name ->
        [leaves] Press a leaf to cross it out.
        [front] Press the last number that the move takes.
       *[ends] Press the end to take.
    }
practise-check = Check
practise-another = Another task
practise-key = Show the answers
practise-solution = Worked solution
practise-share = Copy the link to this task
practise-score = { $right } of { $all } right.
practise-score-so-far = Right so far: { $right } of the { $all } that you answered. The leaves are not yet crossed out as they should be. Until then no blank counts as missing, since a node that is never entered stays empty.
practise-done = Every part is right.
practise-empty = Not yet filled in or marked: { $n }.
practise-unreadable = { $unit ->
        [1] Type a whole number, such as 3 or -3.
       *[other] Type a number, such as 3, -0.5 or 7/3.
    }

## Worksheets and banks

sheet-title = { $game ->
        [unknown] An unknown leaf
        [leaves] Minimax and alpha-beta
        [front] Take from the front
        [remainder] Score what remains
        [expectimax] Expectimax
       *[ends] Take from either end
    }
sheet-number = Sheet
sheet-name = Name
sheet-key = Answer key
sheet-cast = { $p1 }: { $first }. { $p2 }: { $second }.
sheet-other-row = New row:
bank-row = The row:
bank-table = In the table, a node’s children are the cells right below it.
bank-decimal = If the answer is not a whole number, write it as a decimal, such as 2.5.
bank-tree = The same tree in brackets:

## What cannot be made

task-unfit = this game has no task of the kind `{ $kind }`
task-not-found = no input was found for this task
    .flags = try another --seed
sheet-game = there are no worksheets for { $game }, only for { $games }
sheet-take = on a worksheet, the most that a move takes is from { $least } to the limit of { $limit }
    .flags = change --take
sheet-students = a class has from 1 to the limit of { $limit } students
    .flags = change --students
sheet-length = a fresh row has from { $least } to the limit of { $limit } numbers
    .flags = change --length
sheet-row = a worksheet takes from 2 to the limit of { $limit } numbers, which fill a page
sheet-shape = a fresh tree needs two or more levels, two or more children to a node, and from { $least } to the limit of { $limit } leaves
    .flags = give each level, as in --branching 3,2,2
sheet-no-room = this leaves no room to write on one page; use fewer or shorter numbers
sheet-title-long = the title takes more than two lines of a sheet; shorten it
bank-decimals = text2qti cannot grade an answer with more than { $limit } decimal places
bank-empty = no question on this tree has a number as its answer, so a bank cannot ask one
    .flags = change the tree, or print sheets
bank-fraction = a bank cannot grade the answer { $answer }, which no decimal writes exactly
    .flags = change the numbers, or print sheets
sheet-order = a task’s search goes from the left or from the right, since the best order gives its answers away
    .flags = change --search
sheet-chance = fresh trees with chance nodes have a task of their own
    .flags = use --task expectimax in the place of --levels
sheet-task-shape = this task makes trees of its own shape
    .flags = leave out --branching and --levels, or give a tree in the place of --task
