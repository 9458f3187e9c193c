### Errors and notices. The command line adds a message’s `.flags` after a semicolon.

as-worded = { $message }
pile-one-number = this game takes one number, the size of the pile, such as 7
pile-size = a pile must have from 1 to the limit of { $limit } stones
scores-each-turn = the scores would exceed the limit: this game can count a number on every turn, so the row's length times the sum of its absolute values must be less than 2^62; use smaller numbers
scores-too-large = the scores would exceed the limit: the absolute values must sum to less than 2^62 ({ $limit }); use smaller numbers
row-too-long = the row is over the limit of { $limit } numbers; use a shorter one
take-range = the most that a player may take in one move must be from 1 to the limit of { $limit }
    .flags = change --take
take-one-number = in the game `{ $game }`, the most that a player may take is one number; only `stones` takes a list of amounts
take-amounts = a list of amounts may have up to { $count } numbers, each from 1 to { $limit }
take-lookahead = a game with a list of amounts has no evaluation function, so it cannot have a depth limit
option-unfit = the option `{ $option }` does not apply to the game `{ $game }`
    .flags = leave out --{ $option }
no-stack = there is not enough stack space for a recursion { $depth } calls deep: { $error }
solver-unfit = the solver `{ $name }` does not apply to the game `{ $game }`; use one of: { $solvers }
solver-needs-row = a solver can be chosen only for a game on a row without a depth limit
    .flags = leave out --solver
solver-limit = the solver `{ $name }` has a limit of { $limit } { $unit }, and there are { $len }
    .flags = use { $instead ->
        [none] fewer { $unit }
       *[other] --solver { $instead }
    }
table-limit = this needs the DP table, which has a limit of { $limit } { $unit }, and there are { $len }; use fewer
    .flags = { $solvable ->
        [true] `gametree solve` gives just the result
       *[false] `gametree solve` cannot handle this many either
    }
no-table = this game has no DP table: a textbook tree, tic-tac-toe and a depth-limited search have none
    .flags = `tree --view dag` shows this game’s positions
trace-limit = a trace has a limit of { $limit } cells, and this DP table has { $cells }
    .flags = leave out --trace, or use a shorter row
table-page-limit = a DP table as { $format } has a limit of { $limit } { $unit }
    .flags = use --format text or json
strategy-unfit = the strategy `{ $name }` does not apply to the game `{ $game }`
strategy-needs-row = the strategy `{ $name }` applies only to games on a row
    .flags = use --against optimal
parity-odd = the strategy `parity` needs a row of even length
parity-second = the strategy `parity` must move first
    .flags = in `play`, add --second
method-unfit = the method `{ $method }` does not apply to this game
    .flags = every game has --method minimax and alphabeta
search-too-large = this tree is too large to follow alpha-beta step by step; use a smaller game
names-equal = the players have the same name, so the results would be ambiguous; change one
names-two = give two names separated by a comma, such as Ann,Bob
    .flags = this is the format of --players
text-control = a { $what } cannot contain the control character U+{ $code }; remove it
text-long = a { $what } has a limit of { $limit } characters, and this has { $length }; shorten it
text-blank = a { $what } cannot be blank
move-too-late = move { $number }, `{ $name }`, cannot be made: the game is already over
    .flags = shorten --from
move-illegal = move { $number }, `{ $name }`, cannot be made: it is not legal in that position
    .flags = in --from, write L or R, L2 to take two, 2 for a second child or a square, or 1:2 in nim
game-cycle = the position `{ $position }` can repeat within one game, so the game may never end: { $path }; add a move counter to the position
game-too-large = this game is over the limit of { $positions } positions or { $moves } moves; use a smaller one
game-too-long = a game can last longer than the limit of { $limit } moves
game-text = `{ $text }` cannot be a label or the name of a move: it has over { $limit } characters, or an unprintable one
result-too-large = the absolute values of a game’s result and gains sum to { $result }; the sum must be below 2^62
nim-heaps = Nim needs from 1 to { $heaps } heaps, each with 0 to { $size } stones, such as 3,4,5
board-shape = a board is three rows of three squares, such as XO./.X./..O
board-mark = `{ $mark }` is not a square; write X, O, or a dot for an empty one
board-beside = this is not part of the board; remove it, or put `# ` before it to make it a comment
board-numbers = 1 was read as X, { $o } as O, and 0 as an empty square
board-counts = no game{ $first ->
        [x] {" "}that X began
        [o] {" "}that O began
       *[other] {""}
    } reaches a board with { $crosses } X and { $noughts } O, because the players take turns
board-played-on = no game reaches this board: play continued after { $mark } had three in a row
leaves-none = there are no leaves; write a tree such as [[3,12,8],[2,4,6],[14,5,2]]
leaves-flat = this list does not show the shape of the tree; put brackets around each branch, as in [[3,12],[2,4]]
    .flags = or give --branching, such as --branching 2
leaves-both-shapes = the brackets already give this tree a shape, so it cannot also have a branching factor
    .flags = leave out --branching
leaves-branching = these branching factors give a tree with { $wanted } leaves, but there are { $count }
    .flags = change --branching, or write the tree with brackets
leaves-branching-range = every branching factor must be at least 1, and the tree must be within the limit of { $limit } levels
    .flags = change --branching
leaves-too-many = the tree is over the limit of { $leaves } leaves or { $forks } inner nodes; use a smaller one
leaves-too-deep = the brackets are nested deeper than the limit of { $limit }
leaves-digits = this number is too long: an integer must be below 2^62, and a decimal must fit in { $limit } digits
leaves-not-a-number = `{ $word }` is not a number; write one such as 3, -0.5 or 1/6
leaves-missing-item = a comma has no leaf or branch before it
leaves-empty-branch = this branch is empty; give it a leaf, or remove it
leaves-unreadable = this is not a number, a name or a branch; { leaves-example }
leaves-example = write a tree such as [[3,12],[2,4]], or A: [B: [3,12], C: chance(1/2*2, 1/2*4)]
leaves-second-tree = this is not part of the tree; remove it, or put `# ` before it to make it a comment. If it is a branch, put one pair of brackets around all the root’s branches
leaves-name = `{ $word }` cannot be a name: a name must not look like a number, and must have 1 to { $limit } printable characters; { leaves-example }
leaves-name-twice = the name `{ $name }` is used twice; a name may be used only once
leaves-two-names = `{ $name }` already has a name, and cannot have a second one, such as the name of a move; list the children by their own names, as in A: [B, C]
leaves-cycle = `{ $name }` is in or below a cycle of names, so no root leads to it; a branch cannot contain itself
leaves-unused = no node has `{ $name }` as its child, so it is not part of the tree; list it among a node’s children, or remove it
leaves-setting = is `{ $name }` a node, or a setting of your program? If it is a node, rename it. If it is a setting, remove it
leaves-tuple = are these numbers in parentheses a branch, payoffs or a probability? Write a branch in square brackets, and probabilities as in chance(0.5*8, 0.5*2). A payoff for each player needs the game “{ name-payoffs }”
    .flags = that is --game payoffs
leaves-probabilities-or-leaves = some numbers here add up to 1: are they probabilities, or leaves? Write probabilities as in chance(0.9*2, 0.1*30). If they are leaves, use square brackets, and give each child of a chance node its probability
leaves-inner-value = is this number a leaf, or the value of an inner node? Omit the values of inner nodes, as in [[4,9],[6,7]]. If it is a leaf, write max or min before its bracket, as in max(0, […])
leaves-twos = are { $one } and { $other } two leaves, a branch, or { $one }.{ $other } with a decimal comma? Use one kind of separator between leaves, brackets around a branch, and a point in a decimal
leaves-one-list = does this list hold the children of the node, or is it the only child? Write children as in { $kind }(3, 5), and an only child as in { $kind }[[3, 5]]
leaves-numbering = is this the number of an exercise or a list item, or is it a leaf? Remove it or, if it is a leaf, put a comma after it
leaves-name-or-unknown = is `{ $name }` the name of its node, or an unknown leaf? Write a name as in { $name }: [3, 5], and an unknown leaf without quotation marks, as in [{ $name }, 3, 5]
leaves-loose-word = `{ $word }` has no value, and it cannot be an unknown leaf without commas around it; write a name as in B: [3, 5], an unknown leaf as in [5, x, 9], and a comment after `# `
leaves-not-a-leaf = `{ $word }` is not a number, or a plain name such as x; a leaf is a finite number such as 3, -0.5 or 1/6
leaves-stray-kind = `{ $word }` is the type of an inner node, so it cannot be a name or a leaf; write it as in { $word }(3, 5)
leaves-who-moves = does this say who moves at the root? If so, write { $kind }: before the tree or, in an outline, ({ $kind }) after the root. If not, write the other player there
    .flags = --root { $kind } also lets that player move first
leaves-title-or-root = is this line a title, or a root with one child? Put `# ` before a title, or write who moves at a root, as in A (max)
leaves-indentation = this line’s indentation matches none of the lines above it; indent all children of a node equally
leaves-value-and-children = this line has both a value and children below it; give an inner node only a name or a type
leaves-field = a node cannot have this field `{ $name }`; its fields are name, type, value, probability and a list of children, each at most once
leaves-kind = `{ $word }` is not a valid type for this node; write max, min or chance, or leaf for a node without children
leaves-code = `{ $code }` is code that builds a tree, and code is not run; { leaves-example }
leaves-arrow = a list of edges cannot be read; give each node its children, as in A: [B, C], B: [3,5], C: [2,9]
leaves-drawing = a tree that is drawn with slashes cannot be read; { leaves-example }
leaves-two-unknowns = neither `{ $name }` nor `{ $other }` has a number or a branch, and only one leaf may be unknown; write names as in A: [B, C], B: [3,5], C: [2,x]
leaves-unknown-and-chance = `{ $name }` has no number or branch, and a tree with a chance node cannot have an unknown leaf
leaves-unknown-limit = `{ $name }` has no number or branch, and a tree with an unknown leaf has a limit of { $limit } leaves
leaves-needs-chance = only a child of a chance node can have a probability; write it as in chance(1/2*8, 1/2*4)
leaves-probability = this child needs a probability from 0 to 1; give probabilities to all children of a chance node, or to none
leaves-probabilities = the probabilities at `{ $name }` add up to { $sum }, not 1; write a third as 1/3
leaves-denominator = exact values would exceed the limit: their common denominator, and each number multiplied by it, must be below 2^62; use simpler fractions or smaller numbers
leaves-one-level = all { $count } leaves were read as children of the root; for a deeper tree, put brackets around each branch, or give the branching factor
    .flags = --branching 2 makes a binary tree
levels-kind = `{ $word }` is not a type of level; write max, min or chance, as in max,min,min
bounds-form = `{ $text }` is not a pair of bounds; write the lower one and then the higher one, as in -2,2
bounds-outside = { $number } is outside the bounds, which are { $low } and { $high }
bounds-need-chance = bounds are for pruning below chance nodes, and this tree has none; leave the bounds out
names-several = give 2 to { $limit } names separated by commas, such as Ann,Bob,Cy
levels-player = `{ $word }` is not a player; write each level’s player as a number from 1 to 4, or chance, as in 1,2,2
levels-no-player = the levels name player { $number }, but the leaves have payoffs for only { $count }
payoffs-leaf = each leaf needs a number for each player, in round brackets, as in [[(3,1),(0,2)],(1,1)]
payoffs-players = a leaf needs payoffs for 2 to { $limit } players, and this one has { $count }
payoffs-length = this leaf has { $count } payoffs, but the first leaf has { $first }; every leaf needs one for each player
payoffs-kind = `{ $kind }` has no meaning here, since every player maximizes their own payoff; use plain brackets, and give the levels, such as 1,2,2, to say who moves
payoffs-or-probabilities = are these pairs two payoffs, or a probability and a value? Write each probability before its payoffs, as in chance(0.9*(2,1), 0.1*(30,0))
payoffs-who-moves = is `{ $name }` just a name, or who moves here? The players take turns unless the levels, such as 2,1, or a chance(…) say otherwise; change those, or rename the node
names-too-many = there are { $count } names, but the game has only { $players } players
payoffs-estimate = a tree with payoffs has no depth limit, so it cannot use an evaluation after `~`
payoffs-alphabeta = alpha-beta pruning needs a zero-sum game: with a payoff for each player, an unread leaf could be the best one for every player at once, so no leaf can be pruned
payoffs-view = the view `{ $view }` needs a zero-sum game; a payoff for each player has only the view `tree`
payoffs-indifferent = the player at `{ $name }` can be indifferent between moves, and takes the first; other choices could change the payoffs to { $payoffs }
gambit-not-first = a Gambit file must begin with this line; remove the text above it
gambit-needs-tree = this is a Gambit file, which needs the game “{ name-payoffs }”
    .flags = that is --game payoffs
gambit-strategic-form = this Gambit file is a table of simultaneous moves (.nfg); only a game tree (.efg) can be read
gambit-option = a Gambit file gives the tree’s shape and who moves, so leave out the option `{ $option }`
gambit-wanted = { $what ->
        [integer] a whole number
        [number] a number
        [string] a name in quotation marks
        [player] the number of one of its players
        [end] nothing more after its tree
       *[node] a node, which begins with p, c or t
    }
gambit-expected = the Gambit file has `{ $word }` where it should have { gambit-wanted }
gambit-ends-early = the Gambit file ends where it should have { gambit-wanted }
gambit-players = a game needs 2 to { $limit } players, and this Gambit file has { $count }
gambit-two-players = minimax needs two players, and this Gambit file has { $count }; it needs the game “{ name-payoffs }”
    .flags = that is --game payoffs
gambit-sum = minimax needs the same sum of payoffs at every leaf, and this leaf’s sum differs from the first one’s; the file needs the game “{ name-payoffs }”
    .flags = that is --game payoffs
gambit-hidden = this game has hidden information: `{ $who }` cannot tell this node from an earlier one, since both are in information set { $set }; only games with perfect information can be solved
gambit-no-moves = this node of the Gambit file has no moves, but is not a terminal node
gambit-no-payoffs = outcome { $number } has no payoffs, here or above
gambit-outcome-twice = outcome { $number } has other payoffs above
gambit-payoffs = the game has { $players } players, but the number of payoffs here is { $count }
levels-and-root = the levels and the root option disagree about who moves first
    .flags = leave out --root
let-form = `{ $text }` does not assign a value to the unknown leaf; write it as in x=5
let-unfit = this tree has no unknown leaf `{ $name }`
    .flags = leave out --let
chance-strategy = with a chance node the value is only an average, so no strategy can guarantee it
    .flags = leave out --view
lookahead-none = the depth limit must be at least 1
    .flags = change --lookahead
lookahead-view = the view `{ $view }` needs true values, which a depth-limited search does not find
    .flags = leave out --lookahead, or use --view tree or alphabeta
lookahead-method = the method `{ $method }` always goes to the end of the game, so it cannot have a depth limit
    .flags = leave out --lookahead, or use --method minimax or alphabeta
no-estimate = the search stops at `{ $name }`, which has no evaluation; write one after its closing bracket, as in [10,12] ~ 11, or raise the depth limit
game-estimate = the search stops at `{ $position }`, but the game has no evaluation function; implement `Playable::estimate`
unknown-lookahead = a tree with the unknown leaf `{ $name }` cannot have a depth limit; replace the leaf with a number
unknown-taken = `{ $name }` is unknown, and is set to { $value } here
    .flags = --let gives it another value, and `solve` lists every case
convention-needs-unknown = the alpha-beta options affect this command only for a tree with an unknown leaf
    .flags = leave out --cut and --search
find-lookahead = the greedy player’s search depth must be from 1 to the limit of { $limit }
    .flags = change --lookahead
no-greedy = this game has no greedy player, because its moves score no points or it has a depth limit
    .flags = leave out --highlight
find-length = the length of a row must be from 1 to the limit of { $limit }
    .flags = change --length
find-max = the largest number must be from 1 to the limit of { $limit }
    .flags = change --max
find-count = the number of rows must be from 1 to the limit of { $limit }
    .flags = change --count
find-impossible = no such row exists: { $reason ->
        [parity] the parity strategy needs an even length, and is optimal on two numbers
        [first] P1 never loses on one number, or on a row of even length (by the parity strategy)
        [tie] one positive number is never a tie
       *[greedy] greedy is never wrong on three numbers or fewer
    }
    .flags = use --length { $length }
find-too-few = there are too few `{ $want }` rows with numbers up to { $max }: { $search ->
        [complete] there are { $found }
       *[stopped] the search found { $found } before it gave up
    }
    .flags = ask for fewer, or change --max or --length
find-both-err = on { $row } a greedy P1 is right against best play, but two greedy players make a mistake
    .flags = `explain` shows it
find-both-err-many = on { $count } of these rows, first on { $row }, a greedy P1 is right against best play, but two greedy players make a mistake
    .flags = `explain` shows it
