### Errors and notices. The command line adds a message’s `.flags` after a semicolon.

as-worded = { $message }
pile-one-number = this game takes one number, the size of the pile, such as 7
pile-size = a pile has from 1 to the limit of { $limit } stones
scores-each-turn = scores would pass the limit: this game counts a number at every turn, so the row's length times its sum without signs must be less than 2^62; use smaller numbers
scores-too-large = scores would pass the limit: ignoring signs, the numbers must sum to less than 2^62 ({ $limit }); use smaller numbers
row-too-long = the row is over the limit of { $limit } numbers; use a shorter one
take-range = the most that one move takes must be from 1 to the limit of { $limit }
    .flags = change --take
option-unfit = the option `{ $option }` does not apply to the game `{ $game }`
    .flags = leave out --{ $option }
no-stack = no room for a recursion { $depth } calls deep: { $error }
solver-unfit = the solver `{ $name }` does not apply to the game `{ $game }`; use one of: { $solvers }
solver-needs-row = the solvers are for whole games on a row, and this is not one
    .flags = leave out --solver
solver-limit = the solver `{ $name }` has a limit of { $limit } { $unit }, and there are { $len }
    .flags = use { $instead ->
        [none] fewer { $unit }
       *[other] --solver { $instead }
    }
table-limit = this needs the table, which has a limit of { $limit } { $unit }, and there are { $len }; use fewer
    .flags = { $solvable ->
        [true] `gametree solve` gives the result alone
       *[false] `gametree solve` cannot take this many either
    }
no-table = this game has no DP table, which needs moves with gains and no lookahead
    .flags = `tree --view dag` shows this game’s positions
trace-limit = a trace has a limit of { $limit } cells, and this table has { $cells }
    .flags = leave out --trace, or use a shorter row
table-page-limit = this table has a limit of { $limit } { $unit } as { $format }
    .flags = use --format text or json
strategy-unfit = the strategy `{ $name }` does not apply to the game `{ $game }`
strategy-needs-row = the strategy `{ $name }` is for games on a row, and this is not one
    .flags = use --against optimal
parity-odd = the strategy `parity` needs a row of even length
parity-second = the strategy `parity` must move first
    .flags = in `play`, add --second
method-unfit = the method `{ $method }` does not apply to this game
    .flags = every game has --method minimax and alphabeta
search-too-large = this tree is too large to follow alpha-beta step by step; use a smaller game
names-equal = the players have the same name, so nobody could tell who wins; change one
names-two = give two names with one comma between them, such as Ann,Bob
    .flags = that is what --players takes
text-control = a { $what } cannot hold the control character U+{ $code }; remove it
text-long = a { $what } has a limit of { $limit } characters, and this has { $length }; shorten it
text-blank = a { $what } cannot be blank
move-too-late = move { $number }, `{ $name }`, cannot be made: the game is over by then
    .flags = shorten --from
move-illegal = move { $number }, `{ $name }`, cannot be made: it is not a move there
    .flags = in --from, write L or R, L2 to take two, 2 for a second child or a square, or 1:2 in nim
game-cycle = the position `{ $position }` can come back in one game, so the game may never end; put a count of moves into the position
game-too-large = this game is over the limit of { $positions } positions or { $moves } moves; use a smaller one
game-too-long = a game can last longer than the limit of { $limit } moves
game-text = `{ $text }` cannot be a label or the name of a move: it has over { $limit } characters, or one that cannot be shown
result-too-large = a game’s result and gains add up to { $result } without their signs; that must be below 2^62
nim-heaps = Nim takes from 1 to { $heaps } heaps, each of 0 to { $size }, such as 3,4,5
board-shape = a board is three rows of three squares, such as XO./.X./..O
board-mark = `{ $mark }` is not a square; write X, O, or a dot for an empty one
board-beside = this is no part of the board; remove it, or put `# ` before it to make it a comment
board-numbers = 1 was read as X, { $o } as O, and 0 as an empty square
board-counts = no game{ $first ->
        [x] {" "}that X began
        [o] {" "}that O began
       *[other] {""}
    } reaches a board with { $crosses } X and { $noughts } O, since the players take turns
board-played-on = no game reaches this board: play went on after { $mark } had three in a row
leaves-none = there are no leaves; write a tree such as [[3,12,8],[2,4,6],[14,5,2]]
leaves-flat = these leaves have no shape; put brackets around each branch, as in [[3,12],[2,4]]
    .flags = or give --branching, such as --branching 2
leaves-both-shapes = the brackets give this tree a shape already, so it takes no branching
    .flags = leave out --branching
leaves-branching = this branching makes a tree of { $wanted } leaves, and there are { $count }
    .flags = change --branching, or write the tree with brackets
leaves-branching-range = each node needs a child, and the leaves must be reached within the limit of { $limit } levels
    .flags = change --branching
leaves-too-many = the tree is over the limit of { $leaves } leaves or { $forks } inner nodes; use a smaller one
leaves-too-deep = the brackets are nested deeper than the limit of { $limit }
leaves-digits = this number is too long: a whole one must be below 2^62, and a decimal must fit in { $limit } digits
leaves-not-a-number = `{ $word }` is not a number; write one such as 3, -0.5 or 1/6
leaves-empty-place = a comma has no leaf or branch before it
leaves-empty-branch = this branch is empty; give it a leaf, or remove it
leaves-unreadable = this is no number, name or branch; { leaves-example }
leaves-example = write a tree such as [[3,12],[2,4]], or A: [B: [3,12], C: chance(1/2*2, 1/2*4)]
leaves-second-tree = this stands beside the tree, and is no part of it; remove it, or put `# ` before it to make it a comment. If it is a branch, put one pair of brackets around all the root’s branches
leaves-name = `{ $word }` cannot be a name: it must not read as a number, and has from 1 to { $limit } characters that can be shown; { leaves-example }
leaves-name-twice = the name `{ $name }` stands twice; give each node a name of its own, and use it once
leaves-two-names = `{ $name }` has a name already, and cannot take a second one here, such as that of a move; list the children by their own names, as in A: [B, C]
leaves-cycle = `{ $name }` lies on or below a cycle of names, and no root leads to it; a branch cannot hold itself
leaves-unused = no node has `{ $name }` as its child, so it is no part of the tree; list it among a node’s children, or remove it
leaves-setting = is `{ $name }` a node, or a setting of your program? Give a node another name. For a setting, remove it and give the tree alone
leaves-tuple = are these numbers in round brackets a branch, payoffs or a probability? Write a branch in square brackets, and probabilities as in chance(0.5*8, 0.5*2). A payoff for each player is not supported
leaves-probabilities-or-leaves = are the numbers here that add up to 1 probabilities, or leaves? Write probabilities as in chance(0.9*2, 0.1*30). For leaves, use square brackets, and give each child of a chance node its probability
leaves-inner-value = is this number a leaf, or the value of an inner node? Leave out the values of inner nodes, as in [[4,9],[6,7]]. For a leaf, write who moves before its bracket, as in max(0, […])
leaves-twos = are { $one } and { $other } two leaves, a branch, or { $one }.{ $other } with a decimal comma? Write leaves with one kind of separator, a branch in brackets, and a decimal with a point
leaves-one-list = does this list hold the children of the node, or is it the only child? Write children as in { $kind }(3, 5), and an only child as in { $kind }[[3, 5]]
leaves-numbering = is this the number of an exercise or a list item, or is it a leaf? Remove such a number, or put a comma after a leaf
leaves-name-or-unknown = is `{ $name }` the name of its node, or an unknown leaf? Write a name as in { $name }: [3, 5], and an unknown leaf without quotation marks, as in [{ $name }, 3, 5]
leaves-loose-word = `{ $word }` has no value, and is not set apart by commas as an unknown leaf is; write a name as in B: [3, 5], an unknown leaf as in [5, x, 9], and a comment after `# `
leaves-not-a-leaf = `{ $word }` is not a number, or a plain name such as x; a leaf is a finite number such as 3, -0.5 or 1/6
leaves-stray-kind = `{ $word }` says who decides at an inner node, so it cannot be a name or a leaf; write it as in { $word }(3, 5)
leaves-who-moves = does this say who moves at the root? If so, write { $kind }: before the tree or, in an outline, ({ $kind }) after the root. If not, write the other player there
    .flags = --root { $kind } also lets that player move first
leaves-title-or-root = is this line a title, or a root with one child? Put `# ` before a title, or write who moves at a root, as in A (max)
leaves-indentation = this line is indented like none of the lines above it; indent the children of a node alike
leaves-value-and-children = this line has a value, and also children below it; give an inner node only a name or a kind
leaves-field = a node cannot have this field `{ $name }`; it has at most one each of name, type, value, probability and a list of children
leaves-kind = `{ $word }` is not a type that this node can have; write max, min or chance, or leaf for a node without children
leaves-code = `{ $code }` is code that builds a tree, and code is not run; { leaves-example }
leaves-arrow = a list of edges cannot be read; give each node its children, as in A: [B, C], B: [3,5], C: [2,9]
leaves-drawing = a tree that is drawn with slashes cannot be read; { leaves-example }
leaves-gambit = this is a Gambit file, and those cannot be read; { leaves-example }
leaves-two-unknowns = neither `{ $name }` nor `{ $other }` has a number or a branch, and only one leaf may be unknown; write names as in A: [B, C], B: [3,5], C: [2,x]
leaves-unknown-and-chance = `{ $name }` has no number or branch, and a tree with a chance node cannot have an unknown leaf
leaves-unknown-limit = `{ $name }` has no number or branch, and a tree with an unknown leaf has a limit of { $limit } leaves
leaves-needs-chance = only a child of a chance node has a probability; write it as in chance(1/2*8, 1/2*4)
leaves-probability = this child needs a probability from 0 to 1; give one to each child of a chance node, or to none
leaves-probabilities = the probabilities at `{ $name }` add up to { $sum }, and not to 1; write a third as 1/3
leaves-denominator = exact values would pass the limit here: their common denominator, and each number times it, must be below 2^62; use simpler fractions or smaller numbers
leaves-one-level = all { $count } leaves were read as children of the root; a deeper tree needs brackets around each branch, or its branching
    .flags = --branching 2 makes a binary tree of them
levels-kind = `{ $word }` is no kind of level; write max, min or chance, as in max,min,min
levels-and-root = the first level and the root disagree on who moves at the top
    .flags = leave out --root
let-form = `{ $text }` does not give an unknown a value; write it as in x=5
let-unfit = this tree has no unknown leaf `{ $name }`
    .flags = leave out --let
chance-alphabeta = alpha-beta cannot cut at a chance node: one child sets a limit to a maximum or a minimum, but any unread leaf could still move an average, so expectimax reads them all
    .flags = minimax, the default, does that
chance-strategy = with a chance node no strategy secures the value, which is only an average
    .flags = leave out --view
lookahead-none = a lookahead has at least one move
    .flags = change --lookahead
lookahead-view = the view `{ $view }` is about true values, which a search with a horizon does not have
    .flags = leave out --lookahead, or use --view tree or alphabeta
lookahead-method = the method `{ $method }` goes to the end of the game, and takes no lookahead
    .flags = leave out --lookahead, or use --method minimax or alphabeta
no-estimate = the search stops at `{ $name }`, which has no estimate; write one after its bracket, as in [10,12] ~ 11, or look further ahead
game-estimate = the search stops at `{ $position }`, which has no estimate; implement `Playable::estimate`
unknown-lookahead = a tree with the unknown leaf `{ $name }` takes no lookahead; write a number in its place
unknown-taken = `{ $name }` is unknown, and is taken to be { $value } here
    .flags = --let gives it another value, and `solve` tells every case
convention-needs-unknown = alpha-beta’s conventions change this answer only for a tree with an unknown leaf
    .flags = leave out --cut and --search
find-lookahead = the greedy player sees from 1 to the limit of { $limit } moves
    .flags = change --lookahead
no-greedy = this game has no greedy line, which needs moves with gains and no lookahead
    .flags = leave out --highlight
find-length = a row has from 1 to the limit of { $limit } numbers
    .flags = change --length
find-max = the largest number must be from 1 to the limit of { $limit }
    .flags = change --max
find-count = the number of rows must be from 1 to the limit of { $limit }
    .flags = change --count
find-impossible = no such row exists: { $reason ->
        [parity] parity needs an even length, and is best play on two numbers
        [first] P1 never loses on one number, or on an even length, thanks to parity
        [tie] one positive number is never a tie
       *[greedy] greedy is never wrong on three numbers or fewer
    }
    .flags = use --length { $length }
find-too-few = of `{ $want }` rows with numbers from 1 to { $max }, { $search ->
        [complete] there are { $found }
       *[stopped] the search found { $found } before it gave up
    }
    .flags = ask for fewer, or change --max or --length
find-both-err = on { $row } a greedy P1 is right against best play, but two greedy players make a mistake
    .flags = `explain` shows it
find-both-err-many = on { $count } of these rows, first on { $row }, a greedy P1 is right against best play, but two greedy players make a mistake
    .flags = `explain` shows it
