### Each game’s own messages, with a section for each.

game-of-problem = { $title } ({ $problem })
game-variant = { $title } (variant)
subtitle-variant = a variant

## ends

name-ends = Predict the Winner
prompt-ends = The row of numbers
rules-ends = Two players take turns taking a number from either end of the row. { DOES($p1, "start") }. The higher total wins{ $ties ->
        [count] , and { DOES($p1, "win") } ties.
       *[no] .
    }
greedy-ends = A greedy player takes the larger end (the left one if they are equal), without looking ahead.
symbols-ends = In this recurrence, nums is the row, and dp[i][j] is the current player’s best lead when nums[i] to nums[j] are left. The max chooses between the left number and the right one. If one number is left, the player takes it.
growth-ends = Each extra number doubles the work of plain recursion: n numbers need 2ⁿ − 1 calls, but only n(n+1)/2 table cells.
example-greedy-loses = Greedy throws away a win
example-first-loses = The first player cannot win
example-both-greedy = Two greedy players get the wrong winner
example-tie = The first player wins ties
example-twenty = Twenty numbers: a million calls, or 210 cells
estimate-row = { $scoring ->
        [victory] The evaluation function gives 1 if { $p1 } won, −1 if { $p1 } lost, and 0 for an unfinished game.
       *[points] The evaluation function is the score difference so far.
    }

## stones

name-stones = { name-leetcode-292 }
prompt-stones = The number of stones
rules-stones = Two players take turns removing { $take ->
        [1] one stone
        [2] 1 or 2 stones
       *[other] 1 to { $take } stones
    } from a pile. { DOES($p1, "start") }, and whoever takes the last stone wins.
greedy-stones = A greedy player takes all remaining stones if that is allowed, and otherwise takes one.
symbols-stones = In this recurrence, win[n] is true if the current player can force a win with n stones left. With no stones left, the current player has lost, because the opponent took the last one.
growth-stones = { growth-front }
option-take = Take up to

## front

name-front = Stone Game III
prompt-front = { prompt-ends }
rules-front = Two players take turns taking { $take ->
        [1] one number
       *[other] 1 to { $take } numbers
    } from the left of the row. { DOES($p1, "start") }, and the higher total wins.
greedy-front = A greedy player takes the numbers with the largest sum (fewer numbers if sums are equal), without looking ahead.
symbols-front = The row has n numbers, indexed from 0. In this recurrence, dp[i] is the current player’s best lead on the numbers from index i onward, and sum(i, j) is the sum of the numbers at indices i to j.
growth-front = { $take ->
        [1] With only one move per turn, no position repeats, so calls and table cells grow at the same rate.
       *[other] The number of calls grows exponentially with n, while the DP table grows by only one cell each time.
    }

## remainder

name-remainder = Stone Game VII
prompt-remainder = { prompt-ends }
rules-remainder = Two players take turns removing a number from either end of the row. Each move scores the sum of the remaining numbers. { DOES($p1, "start") }, and the higher score wins.
greedy-remainder = A greedy player removes the smaller end (the left one if they are equal), because that scores the most right now.
symbols-remainder = In this recurrence, dp[i][j] is the current player’s best lead on the numbers at indices i to j, and sum(i, j) is their sum. Indices start at 0. Removing the last number scores nothing.
growth-remainder = { growth-ends }

## runs

name-runs = Game of Sum
prompt-runs = { prompt-ends }
rules-runs = Two players take turns taking one or more numbers from one end of the row. { DOES($p1, "start") }, and the higher total wins.
greedy-runs = A greedy player takes the numbers with the largest sum, without looking ahead. If sums are equal, it prefers the left end, and then fewer numbers.
symbols-runs = In this recurrence, dp[i][j] is the current player’s best lead on the numbers at indices i to j, and sum(i, j) is their sum. Indices start at 0. An empty row is worth 0.
growth-runs = Each extra number triples the work of plain recursion, while n numbers need only n(n+1)/2 table cells. Each cell tries up to 2n − 1 moves.

## leaves

name-leaves = Textbook tree
subtitle-leaves = minimax, chance
option-root = MIN first
notation-lists = Nested lists
notation-outline = An outline, with names
notation-kinds = MAX and MIN nodes
notation-chance = A chance node
notation-unknown = An unknown leaf
prompt-leaves = The tree, with brackets around each branch
option-branching = Branching
rules-leaves = { $p1 } and { $p2 } take turns moving down the tree, and { DOES($who, "start") }. { DOES($p1, "want") } to reach a leaf with a high value, and { DOES($p2, "want") } a low value.
rules-kinds = The game moves down the tree. At ▲, { DOES($p1, "choose") } a child, aiming for a high value. At ▼, { DOES($p2, "choose") }, aiming for a low value.
rules-chance = At ●, chance decides.
note-probabilities = Each edge below a chance node shows its probability.
move-by-chance = { $mood ->
        [advice] to { $to } ({ $probability })
       *[turn] Chance leads to { $to }, with probability { $probability }
    }
option-levels = Levels
option-bounds = Bounds
name-payoffs = Tree with payoffs
subtitle-payoffs = 2 to 4 players
prompt-payoffs = The tree, with a tuple such as (3,1) at each leaf
notation-tuples = Branches in square brackets, and payoffs in round ones
notation-gambit = A Gambit file, pasted whole
rules-payoffs = The game moves down the tree. Each leaf has a payoff for each player, in the order { $players }. Every player wants their own payoff to be high.
rules-first-move = Of equally good moves, a player takes the one furthest left.
move-by-name = { $mood ->
        [advice] choose
       *[turn] { DOES($who, "choose") }
    } “{ $name }”
example-two-players = Two players who both gain
example-three-players = Three players
example-gamble = A gamble or a sure result
example-gambit = A Gambit file: entering a market
example-bounds = Pruning below chance nodes
example-names = A tree with named nodes
example-chance = Chance nodes: expectimax
example-levels = Levels that do not alternate
example-unknown = A leaf with an unknown value
example-estimates = Depth-limited search with an evaluation function
estimate-tree = The evaluation function’s value for a node is the number after ~.
move-to = { $mood ->
        [advice] go
       *[turn] { DOES($who, "go") }
    } to { $to }
move-leaf = { $mood ->
        [advice] pick
       *[turn] { DOES($who, "pick") }
    } the leaf { $to }
example-textbook = The textbook example of alpha-beta pruning
example-deep-cuts = A tree of depth three

## nim

name-nim = Nim
subtitle-nim = several heaps
option-misere = Last stone loses
prompt-nim = The heaps
rules-nim = Two players take turns removing { nim-amount } from one heap. { DOES($who, "start") }, and whoever takes the last stone wins.
rules-misere = Two players take turns removing { nim-amount } from one heap. { DOES($who, "start") }, and whoever takes the last stone loses.
nim-amount = { $take ->
        [0] one or more stones
        [1] one stone
       *[other] 1 to { $take } stones
    }
note-moves-nim = The move 1:2 takes two stones from the first heap.
move-nim = { $mood ->
        [advice] take
       *[turn] { DOES($who, "take") }
    } { $count } from heap { $heap }
xor-rule = Nim has a shortcut: the current player wins if and only if the XOR of the heap sizes is not 0.
xor-misere = Nim has a shortcut: the current player wins if and only if the XOR of the heap sizes is not 0. In misère Nim, this rule is reversed when no heap has more than one stone.
xor-remainders = Because a move is limited, first replace each heap size with its remainder modulo { $modulus }.
xor-here = Here the XOR is { $sum }, so { $winner }.
xor-here-reversed = Here no heap has more than one stone, and the XOR is { $sum }, so { $winner }.
example-nim = A losing position in Nim

## tictactoe

name-tictactoe = Tic-tac-toe
subtitle-tictactoe = any board
option-first = O first
option-symmetry = Symmetry
note-symmetry = Boards that are rotations or reflections of each other count as one.
prompt-tictactoe = The board, such as XO./.X./..O
rules-tictactoe = Two players take turns marking a square with X or O. The first to get three in a row wins.{ $stage ->
        [over] {""}
       *[on] {" "}Here it is { OWN($who, "turn") }.
    }
note-moves-tictactoe = Squares are numbered 1 to 9, row by row.
move-square = { $mood ->
        [advice] mark
       *[turn] { DOES($who, "mark") }
    } square { $name }
example-fork = Tic-tac-toe: find the fork
example-empty-board = Tic-tac-toe from the start
example-two-moves = Tic-tac-toe: depth 2, with symmetry
estimate-lines = The evaluation function is the number of lines that { $p1 } can still complete, minus the number that { $p2 } can. A win counts { $win }.
estimate-weighted = The evaluation function gives 3 points for an open line with two marks, and 1 for an open line with one. It is { OWN($p1, "points") } minus { OWN($p2) }. A win counts { $win }.

## graph

name-graph = Your own game
subtitle-graph = positions as JSON
prompt-graph = The positions and their moves, as JSON
notation-graph = The whole game
notation-moves = A position with moves. A gain is optional.
notation-result = A finished game, and its value for the player to move
example-halving = Subtract 1 or halve, and win if left with 0
graph-not-json = this is not valid JSON; look for a missing or extra comma, or for quotation marks other than "
graph-unfinished = the JSON ends too early; close every bracket and quotation mark
graph-no-version = this JSON is not marked as a graph of positions; it needs "gametree": 1, a "start" and "positions"
graph-version = this graph has format version { $version }, and this gametree reads only version { $known }; use a newer gametree
graph-type = `{ $at }` must be { $wanted ->
        [object] an object
        [list] a list
        [string] a string
       *[integer] an integer
    }, not `{ $found }`
graph-field = `{ $at }` is an unknown field, or is given twice; the fields here are { $fields }
graph-lacks = `{ $at }` needs the field "{ $name }"
graph-twice = the position `{ $key }` is listed twice; give each position its own key
graph-missing = the position `{ $key }` is missing from "positions"; the path to it is { $path }
graph-no-result = `{ $at }` has no moves, so it needs a "result": its value for the player to move, such as -1 for a loss, or 0 in a game with gains
graph-moves-and-result = `{ $at }` says that the game is over, but the position has moves; remove either its "result" or its "moves"
graph-unreached = positions that cannot be reached from the start were ignored: { $count } in all, beginning with `{ $first }`
