### The lesson.

answer-intro = 下面是 { $p1 } 的两种下法，对手 { $p2 } 都从不失误。
card-greedy = 贪心
card-greedy-work = 一步也不往后看。
card-best = 递归或动态规划（DP）
card-best-work = 两者求的都是最优策略。递归穷举所有对局：{ $calls }。动态规划只填 { $cells }。
card-key = 方框是 { $p1 } 取走的，圆框是 { $p2 } 取走的，小数字表示先后顺序。
tile-about = 第 { $turn } 步被 { $who } 取走

try-intro = 点击一种走法。你的每一步都会得到评价。
try-empty = 没有可走的步，这局不用下。
try-on-paper = 找一位同学，用 { $row } 在纸上玩一局，先手后手各试一次。每走一步都想一想：我给对手留下了什么？
board-side = 谁先走
board-first = 你先走
board-second = 你后走
board-reply = 对手：{ $turn }。
board-opponent-mistake = { $scoring ->
        [victory] 这是对手的失误。
       *[points] 这是对手的失误，损失 { $cost }。
    }
fold-arithmetic = 具体算一算
fold-matchups = 其他策略之间的对局
fold-mistakes = 更多常见误区
fold-recursion = 朴素递归的代码
fold-diagonals = 按对角线填表
fold-array = 空间优化（滚动数组）：O(n) 空间
fold-linear = 还能更快：O(n) 时间
post-code = { $name ->
        [recursion] 朴素递归的代码：
        [cache] 记忆化搜索的代码：
       *[table] 动态规划的代码：
    }
cost-here = 本局
cost-time = 时间
cost-memory = 空间
cost-n = n 是{ $scoring ->
        [victory] 石子
       *[points] 数
    }的个数。
cost-k = k 是一次最多能取走的个数。
work-greedy = 贪心
work-array = 滚动数组
board-opponent = 对手的策略
board-undo = 悔棋
board-restart = 重新开始

greedy-running = “分差”是到目前为止 { $p1 } 的得分减去 { $p2 } 的得分。
greedy-any = 贪心的玩家总选眼前得分最多的走法，得分相同就选排在最前面的，从不考虑这会给对手留下什么。

tree-intro = 要确定一步棋的好坏，就得看遍所有可能的走向。每个框（节点）是对局中的一个时刻，框下的每条线是一种取法，无步可走的节点叫叶节点，代表下完的对局。
tree-size = 这棵树有 { $shown } 个节点。
tree-minimax = { $basis ->
        [expectation] 从叶节点往上算。{ $p1 } 选下面最大的值，{ $p2 } 选最小的，机会节点则按概率加权平均。这叫作期望极大（expectimax）。
       *[other] { $scoring ->
            [victory] 从叶节点往上推，其中 { note-signs }
            [payoff] 从叶节点往上推。
           *[points] 叶节点的最终分差已定，从它们往上推。
        }在每个节点，{ $p1 } 选下方最大的结果，{ $p2 } 选最小的。这就是极小化极大（minimax）算法。
    }
tree-root = 推到根节点的，就是 { $row } 在双方最优时的结果：{ $verdict }。
figure-zoom-in = 放大
figure-zoom-out = 缩小
figure-fit = 全图

recursion-intro = { $scoring ->
        [victory] 程序不必真的画树，只需问一个问题：当前玩家从这里能不能必胜？只要有一种取法能把必败的局面留给对手，答案就是能。
       *[points] 程序不必真的画树，只需对剩下的数（称为“局面”）问一个问题：当前玩家从这里起，最多还能比对手多得几分？我们称之为净胜分。一步棋的价值，等于这一步的得分减去所留局面的净胜分，因为那时轮到的是对手。
    }
symbols-any = 这就是状态转移方程。其中 dp(p) 是在局面 p 轮到的一方的净胜分。走法 m 得 gain(p, m) 分，通向局面 next(p, m)。游戏结束时没有走法，对本该轮到的一方来说，它的值就是 result(p)。
calls-intro = 朴素递归在这里需要 { $plain }。记忆化搜索会在第一次算出某个局面时把答案存入缓存，再遇到就直接返回。这样共调用 { $cached } 次，其中 { $hits } 次由缓存直接给出答案。
calls-no-hits = 朴素递归在这里需要 { $plain }。记忆化搜索会把每个局面的答案存入缓存，再遇到就直接返回。这一局没有重复的局面，所以缓存省不下什么。
listing-language = 编程语言

table-intro = 缓存里最终每个局面各有一个答案，那何不直接把答案填进一张表？这就是自底向上的动态规划。
table-orders = 每一格只依赖更短的区间，它们都在这一格的下方或左侧。所以自下而上逐行填。
table-order = 每一格只依赖更短的局面，所以要从最短的局面填到最长的。
table-order-list = 每个局面只依赖它的各种走法通向的局面，所以先求解那些局面。
table-diagonals = 只要先填较短的局面，用什么顺序都行。长度相同的局面都在同一条对角线上，所以也可以从主对角线一直填到右上角。
table-one-array = 每一行只依赖它下面的一行，所以一个一维数组就够了。dp[j] 被覆盖之前，存的正是下方那一格，而 dp[j − 1] 存的是左侧那一格。

linear-method = 这个游戏有一条捷径，出自 Tomasz Idziaszek 的研究：只要相邻三个数 x、m、y 中 m 不小于 x 和 y，就把它们合并成一个数 x − m + y。等到没有这样的“峰”，再按贪心去取，得到的分差就是准确答案。它只需扫描一遍，但只适用于这个游戏，而填表的方法适用于很多问题。

trap = 常见误区：{ $belief }
trap-tie-belief = 把平局当成输
trap-tie = { $row } 的分差是 { $a }，是平局，算 { $p1 } 获胜。所以判断条件应写成分差 ≥ 0，而不是 > 0。
trap-larger-belief = 以为取较大的一端总是更好
trap-larger = 在 { $row } 上，若此后双方都走最优，取 3 的最终分差是 { $a }，取右端的 2 则是 { $b }。取走 3 会露出 5。
trap-counter-belief = 以为最优策略也是对付贪心的最佳办法
trap-counter = 最优策略假定对手最强。在 { $row } 上它能保证 { $a }，遇到贪心的对手也只得到 { $c }。如果事先知道对手贪心，就可以冒险，得到 { $b }。
trap-parity-belief = 把奇偶技巧当成最优策略
trap-parity = 个数为偶数时，{ $p1 } 可以取走全部奇数位或全部偶数位的数，因此不会输。但这未必赢得最多：在 { $row } 上，奇偶策略得到 { $a }，最优策略得到 { $b }。
trap-leaf-belief = “有获胜的叶节点，所以我能赢”
trap-leaf = { $row } 的树上有一个 { $a } 的叶节点，可它的值是 { $b }。{ $p2 } 也有选择权，会避开那个叶节点。
search-title = { $row }的{ $method ->
        [payoffs] 逆向归纳
        [expectimax] 期望极大
       *[minimax] 极小化极大与 Alpha-beta 剪枝
    }
search-this-tree = 这棵树
search-alphabeta = 极小化极大要读每个叶节点，哪怕它并不影响结果。Alpha-beta 往下搜索时带着两个数：α 是 { $p1 } 已能确保的最大值，β 是 { $p2 } 已能确保的最小值。一旦 α { $cut ->
        [strict] >
       *[ties] ≥
    } β，就有一方在别处至少能得到同样好的结果，于是剪去这个节点的其余走法。
search-bounds = 发生剪枝的节点只返回一个界，标有 ≤ 或 ≥，但根节点的值是精确的。
search-order = 这里的搜索按{ $order ->
        [best] 从好到差
        [worst] 从差到好
       *[right] 从右到左
    }的顺序访问每个节点的子节点。
search-read = 这里只需读 { $all } 个叶节点中的 { $read } 个。
search-no-cut = 这里始终没有走法可剪，所以每个叶节点都要读。
search-chance = 机会节点上没有人做选择，所以它没有最好的子节点。把每个子节点的值乘以它的概率，再相加。这个和是玩很多局之后的平均结果，可能不等于任何一个叶节点。
tree-payoffs = 从叶节点往上算。在每个节点，走棋的玩家只看各个子节点里自己的收益，并选最高的。这个节点就得到那个子节点的整个收益组。这个算法叫作逆向归纳，也叫 max-n。
search-payoffs = 在零和游戏里，一方赢多少，另一方就输多少，所以一个数就能表示结果。每个玩家各有收益时，没有人求最小值。对一个玩家有利的走法，对其他人可能也有利，也可能有害。极小化极大是它的特例：只有两个玩家，而且收益之和总是 0。
search-payoffs-ties = 两种走法可能对走棋的玩家一样好，对其他人却不同。这时这个玩家选哪个都行，我们让他选其中的第一种。
search-payoffs-no-pruning = Alpha-beta 剪枝只适用于零和游戏。一旦对手已经能让某个节点对上一层的玩家不利，它就不再读这个节点的其余子节点。但如果收益可以是任意的，一个还没读的叶节点就可能同时对所有玩家都是最好的，所以每个叶节点都必须读。
search-chance-unbounded = Alpha-beta 仍然可以在玩家的节点剪枝，但不能在机会节点剪枝：任何一个没读的结果都可能大到足以改变平均值。所以每个结果都从 α = −∞、β = +∞ 开始搜索。如果已知每个叶节点都在某个界限之内，还能剪去更多。
search-chance-bounded = 因此机会节点的平均值也有界限：把没读的结果先都当作最低的叶节点算一次，再都当作最高的算一次。一旦这个范围落在 α 和 β 之外，就剪去其余的结果。同样的算式也给出每个结果自己的 α 和 β。这个方法叫作 Star1。
search-unknown = 搜索只比较数的大小。所以当 { $name } 在两个相邻的叶节点值之间变化时，搜索的每个选择都不变，不过结果可能就是 { $name } 本身。因此分成几种情况就能涵盖所有的值。在“探索”里可以用滑块改变它。
search-lookahead = 大多数游戏太长，搜不到结束。真正的程序搜到深度限制就停下，再用评估函数给那里的局面打分。
greedy-lookahead = 贪心就是只看一步的搜索，它{ $scoring ->
        [victory] 把还没结束的对局算作 0，即不分胜负
       *[points] 把目前的得分当成了结果
    }。看得更远的搜索还能看到对手的应对。在每一局都看到结束之前，它的值只是估计，标有 ≈。
fold-lookahead = 贪心就是深度为 1 的搜索
lesson-watch-ahead = 在“探索”里改变搜索深度
trap-adding-belief = 把对手的净胜分加上，而不是减去
trap-adding = 把减号写成加号，算出来的只是所有数之和。在 { $row } 上会得到 { $a }，而不是 { $b }。
trap-carrying-belief = 把当前分差当作记忆化搜索的参数
trap-carrying = 在 { $row } 中，到达局面 [5, 233] 时分差可能是 { $a }，也可能是 { $b }，但净胜分都是 { $c }。如果把分差也当作参数，这两次调用就成了不同的状态，缓存便起不了作用。
trap-top-down-belief = 从最上面一行往下填表
trap-top-down = 这样最上面一行读到的格还是 0。在 { $row } 上会算出 { $a }，而不是 { $b }，连胜负都反了。
part = { $name ->
        [play] 动手试试
        [compare] 贪心与最优策略
        [mistake] 贪心错在哪里
        [tree] 博弈树
        [alphabeta] Alpha-beta 剪枝
        [recursion] 递归与记忆化搜索
        [table] 动态规划表
        [cost] 复杂度分析
        [payoffs] 每个玩家各有收益
        [chance] 机会节点
        [unknown] 未知的叶节点
        [lookahead] 限制深度的搜索
        [pattern] 必胜局面与必败局面
        [solution] 高效解法
       *[more] 延伸阅读
    }
part-no-mistake = 贪心与最优的对比
lesson-problem = 本题是{ $problem }。
lesson-practise = 去练习
lesson-reveal = 显示最优走法
lesson-reveal-greedy = 显示贪心与最优走法
lesson-hide = 隐藏解答
lesson-read-on = 继续阅读
lesson-watch = 在“探索”中观看
