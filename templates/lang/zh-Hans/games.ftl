### Each game’s own messages, with a section for each.

game-of-problem = { $title }（{ $problem }）
game-variant = { $title }（变体）
subtitle-variant = 变体

## ends

name-ends = 预测赢家
prompt-ends = 一排数
rules-ends = 两名玩家轮流从一排数的任意一端取走一个数，计入自己的得分。{ $p1 } 先手，得分高的获胜{ $ties ->
        [count] ，平局算 { $p1 } 获胜。
       *[no] 。
    }
greedy-ends = 贪心的玩家总取较大的一端，相等时取左端，从不考虑这样会露出什么。
symbols-ends = 这就是状态转移方程。其中 nums 是这排数，下标从 0 开始；dp[i][j] 是剩下 nums[i] 到 nums[j] 时的净胜分。要么取左端，要么取右端；只剩一个数时直接取走。
growth-ends = 每多一个数，递归的工作量就翻一番：n 个数要调用 2ⁿ − 1 次，而表格只有 n(n+1)/2 格。
example-greedy-loses = 贪心丢掉了胜局
example-first-loses = 先手赢不了
example-both-greedy = 双方都贪心，胜负就错了
example-tie = 平局算先手获胜
example-twenty = 二十个数：一百万次调用，或 210 格
estimate-row = { $scoring ->
        [victory] 评估函数：{ $p1 } 赢算 1，输算 −1，没下完的算 0。
       *[points] 评估函数就是目前的分差。
    }

## stones

name-stones = { name-leetcode-292 }
prompt-stones = 石子的数量
rules-stones = 两名玩家轮流从一堆石子中取走{ $take ->
        [1] {" "}1 颗
       *[other] {" "}1 到 { $take } 颗
    }。{ $p1 } 先手，取到最后一颗的人获胜。
greedy-stones = 贪心的玩家能一次取完就取完，否则只取一颗。
symbols-stones = 这就是状态转移方程。其中 win[n] 表示剩下 n 颗石子时，当前玩家是否必胜。一颗不剩时当前玩家已经输了，因为最后一颗被对手取走了。
growth-stones = { growth-front }
option-take = 每次最多

## front

name-front = 石子游戏 III
prompt-front = { prompt-ends }
rules-front = 两名玩家轮流从一排数的左端取走{ $take ->
        [1] {" "}1 个数
       *[other] {" "}1 到 { $take } 个数
    }，计入自己的得分。{ $p1 } 先手，得分高者获胜。
greedy-front = 贪心的玩家总是选总和最大的取法，总和相同时尽量少取，从不考虑给对手留下什么。
symbols-front = 这就是状态转移方程。这排数共 n 个，下标从 0 开始。dp[i] 是剩下下标 i 及其后各数时的净胜分，sum(i, j) 是下标 i 到 j 的各数之和。
growth-front = { $take ->
        [1] 每步只有一种取法，没有重复计算，所以调用次数和格数同步增长。
       *[other] 调用次数呈指数增长，而表格每次只多一格。
    }

## remainder

name-remainder = 石子游戏 VII
prompt-remainder = { prompt-ends }
rules-remainder = 两名玩家轮流从一排数的任意一端移走一个数，本次得分是剩余各数之和。{ $p1 } 先手，得分高者获胜。
greedy-remainder = 贪心的玩家总移走较小的一端，相等时移走左端，因为这样眼前得分最多。
symbols-remainder = 这就是状态转移方程。下标从 0 开始。dp[i][j] 是剩下区间 i 到 j 时的净胜分，sum(i, j) 是该区间各数之和。移走最后一个数不得分。
growth-remainder = { growth-ends }

## runs

name-runs = Sum 游戏
prompt-runs = { prompt-ends }
rules-runs = 两名玩家轮流从一排数的某一端连续取走若干个数（至少一个），计入自己的得分。{ $p1 } 先手，得分高者获胜。
greedy-runs = 贪心的玩家总是取总和最大的一段，从不考虑给对手留下什么。总和相同时先选左端，再选最短的一段。
symbols-runs = 这就是状态转移方程。下标从 0 开始。dp[i][j] 是剩下区间 i 到 j 时的净胜分，sum(i, j) 是该区间各数之和。空区间的值为 0。
growth-runs = 每多一个数，递归的工作量就变成三倍，而 n 个数的表格只有 n(n+1)/2 格，每格最多比较 2n − 1 种取法。

## leaves

name-leaves = 课本上的树
subtitle-leaves = 极小化极大、机会节点
option-root = MIN 先走
notation-lists = 嵌套列表
notation-outline = 带名字的缩进写法
notation-kinds = 指定 MAX 和 MIN 节点
notation-chance = 机会节点
notation-unknown = 未知的叶节点
prompt-leaves = 一棵树，每个分支加上括号
option-branching = 分支数
rules-leaves = { $p1 } 和 { $p2 } 轮流沿着树往下走，{ $who } 先走。{ $p1 } 想走到数大的叶节点，{ $p2 } 想走到数小的。
rules-kinds = 游戏沿着树往下走。▲ 轮到 { $p1 }，想走到数大的叶节点；▼ 轮到 { $p2 }，想走到数小的。
rules-chance = ● 由随机决定。
note-probabilities = 机会节点下面的边上是它的概率。
move-by-chance = { $mood ->
        [advice] 到 { $to }（{ $probability }）
       *[turn] 随机走到 { $to }，概率为 { $probability }
    }
option-levels = 各层
option-bounds = 界限
name-payoffs = 各有收益的树
subtitle-payoffs = 2 到 4 个玩家
prompt-payoffs = 一棵树，每个叶节点是 (3,1) 这样的收益组
notation-tuples = 分支用方括号，收益用圆括号
notation-gambit = 整个贴入的 Gambit 文件
rules-payoffs = 游戏沿着树往下走。每个叶节点给每个玩家一个收益，依次属于 { $players }。每个玩家都希望自己的收益高。
rules-first-move = 有几种走法一样好时，玩家选最左边的。
move-by-name = { $mood ->
        [advice] 选
       *[turn] { $who } 选
    }“{ $name }”
example-two-players = 两个玩家都能得益
example-three-players = 三个玩家
example-gamble = 赌一把，还是稳拿
example-gambit = Gambit 文件：进入市场
example-bounds = 在机会节点之下剪枝
example-names = 自己命名节点的树
example-chance = 机会节点：期望极大
example-levels = 双方不轮流的树
example-unknown = 有一个未知的叶节点
example-estimates = 限制深度的搜索与评估函数
estimate-tree = 评估函数对每个节点给出的值，就是 ~ 后面的数。
move-to = { $mood ->
        [advice] 走到
       *[turn] { $who } 走到
    } { $to }
move-leaf = { $mood ->
        [advice] 选叶节点
       *[turn] { $who } 选叶节点
    } { $to }
example-textbook = 课本上讲 Alpha-beta 的树
example-deep-cuts = 三层深的树

## nim

name-nim = 尼姆游戏
subtitle-nim = 多堆石子
option-misere = 最后一颗算输
prompt-nim = 各堆的数量
rules-nim = 两名玩家轮流从某一堆中取走{ nim-amount }。{ $who } 先手，取到最后一颗的人获胜。
rules-misere = 两名玩家轮流从某一堆中取走{ nim-amount }。{ $who } 先手，取到最后一颗的人输。
nim-amount = { $take ->
        [0] 至少一颗石子
        [1] 一颗石子
       *[other] {" "}1 到 { $take } 颗石子
    }
note-moves-nim = 走法 1:2 表示从第一堆取两颗。
move-nim = { $mood ->
        [advice] 从第
       *[turn] { $who } 从第
    } { $heap } 堆取 { $count } 颗
xor-rule = 尼姆游戏有捷径：当且仅当各堆数量的异或（xor）不为 0 时，当前玩家必胜。
xor-misere = 尼姆游戏有捷径：当且仅当各堆数量的异或（xor）不为 0 时，当前玩家必胜。如果取最后一颗算输，那么在每堆都不超过一颗时，结论相反。
xor-remainders = 因为每次能取的数量有限，要先把各堆的数量换成它除以 { $modulus } 的余数。
xor-here = 这里是 { $sum }，所以 { $winner }。
xor-here-reversed = 这里每堆都不超过一颗，异或是 { $sum }，所以 { $winner }。
example-nim = 尼姆游戏的必败局面

## tictactoe

name-tictactoe = 井字棋
subtitle-tictactoe = 任意棋盘
option-first = O 先手
option-symmetry = 合并对称
note-symmetry = 旋转或翻转后相同的棋盘只算一个。
prompt-tictactoe = 棋盘，例如 XO./.X./..O
rules-tictactoe = 两名玩家轮流在一格里画 X 或 O，先连成一线的获胜。{ $stage ->
        [over] {""}
       *[on] 现在轮到 { $who }。
    }
note-moves-tictactoe = 走法是格子的编号：从左到右、从上到下，依次为 1 到 9。
move-square = { $mood ->
        [advice] 下在第
       *[turn] { $who } 下在第
    } { $name } 格
example-fork = 井字棋：找出双杀
example-empty-board = 从头开始的井字棋
example-two-moves = 井字棋：合并对称，看两步
estimate-lines = 评估函数是 { $p1 } 还能连成的线数，减去 { $p2 } 的。获胜算 { $win }。
estimate-weighted = 评估函数：还能连成的线上有两子算 3，有一子算 1，用 { $p1 } 的减去 { $p2 } 的。获胜算 { $win }。

## graph

name-graph = 你自己的游戏
subtitle-graph = JSON 格式的局面
prompt-graph = 各个局面及其走法，用 JSON 表示
notation-graph = 整个游戏
notation-moves = 有走法的局面；gain（得分）可以省略
notation-result = 已结束的局面，以及它对轮到的一方的价值
example-halving = 减 1 或减半，轮到 0 的人获胜
graph-not-json = 这不是有效的 JSON；请检查是否多了或少了逗号，或者用了 " 以外的引号
graph-unfinished = JSON 过早结束了；请补全所有的括号和引号
graph-no-version = 这段 JSON 没有标明是局面图；它需要 "gametree": 1、"start" 和 "positions"
graph-version = 这个图的格式版本是 { $version }，而当前的 gametree 只能读取版本 { $known }；请使用更新的 gametree
graph-type = `{ $at }` 必须是{ $wanted ->
        [object] 对象
        [list] 列表
        [string] 字符串
       *[integer] 整数
    }，而不是 `{ $found }`
graph-field = `{ $at }` 是未知的字段，或者给了两次；这里的字段是 { $fields }
graph-lacks = `{ $at }` 缺少字段 "{ $name }"
graph-twice = 局面 `{ $key }` 列出了两次；请给每个局面不同的键
graph-missing = "positions" 中缺少局面 `{ $key }`；通往它的路径是 { $path }
graph-no-result = `{ $at }` 没有走法，所以需要 "result"：它对轮到的一方的价值，例如输是 -1，有得分的游戏通常是 0
graph-moves-and-result = `{ $at }` 表示游戏已结束，但这个局面还有走法；请删掉它的 "result" 或 "moves"
graph-unreached = 已忽略从起点走不到的局面：共 { $count } 个，第一个是 `{ $first }`
