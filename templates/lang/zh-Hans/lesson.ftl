### The lesson.

## The lesson: its parts

page-contents = 目录
part-answer = 先看答案
part-try = 动手试试
part-greedy-fails = 贪心错在哪里
part-greedy-right = 贪心与最优的对比
part-tree = 博弈树
part-recursion = 递归在重复计算
part-table = 动态规划表
part-quiz = 自测
excerpt = { $all }对这一部分来说太多了。这里只用最后 { $n } 个，即 { $row }，当作由 { $p1 } 先手的一局新游戏，所以这里的结果不是整局的结果。

## Part 1

answer-intro = 下面是 { $p1 } 的三种下法，对手 { $p2 } 都从不失误。
answer-cut = 一共 { $all }，卡片只显示两端，也只回放最初几步。卡片上的结果是整局的结果。
answer-same-moves = 递归和动态规划（DP）求的都是最优策略，所以走法总是相同，区别只在工作量。
card-greedy = 贪心
card-recursive = 递归
card-table = 动态规划
card-greedy-work = 一步也不往后看。
card-recursive-work = 穷举所有对局：{ $calls }{ $n ->
        [0] {""}
       *[other] ，其中 { $repeats } 次是重复的
    }。
card-recursive-computed = 需要 { $calls }（推算，未运行）。
card-table-work = 只填 { $cells }，就得到同样的走法。
card-step = { $scoring ->
        [victory] { $turn }
       *[points] { $turn }（{ $scores }）
    }
card-rest = 其余的 { $n } 步。
tile-about = 第 { $turn } 步被 { $who } 取走
key-taken-by = { $who } 取走的
key-turn = 在第几步

## Part 2

try-intro = 现在自己来下一局。你的每一步都会和最优取法比较，也可以悔棋。
try-empty = 没有数可取，这局不用下。
try-on-paper = 找一位同学，用 { $row } 在纸上玩一局，先手后手各试一次。每走一步都想一想：我给对手留下了什么？
board-side = 你是
board-first = { $p1 }（先手）
board-second = { $p2 }（后手）
board-opponent = 对手的策略
board-optimal = 最优
board-greedy = 贪心
board-your-turn = 轮到你了。
board-undo = 悔棋
board-restart = 重新开始

## Part 3

greedy-first-mistake = 这一局里，第一次失误在第 { $turn } 步，当时剩下 { $position }。
greedy-no-mistake = 这一局里，这样做对双方都没有任何损失。
greedy-running = “分差”是到目前为止 { $p1 } 的得分减去 { $p2 } 的得分。

## Part 4

tree-intro = 要确定一步棋的好坏，就得看遍所有可能的走向。每个框（节点）是对局中的一个时刻，框下的每条线是一种取法，最底下的叶节点是下完的对局。
tree-size = 这棵树有 { $shown } 个节点。
tree-minimax = { $scoring ->
        [victory] 叶节点的胜负已定，从它们往上推：只要有一种取法通向自己获胜的节点，当前玩家就能获胜。
       *[points] 叶节点的最终分差已定，从它们往上推：{ $p1 } 希望分差越大越好，就选下方“终局”最大的；{ $p2 } 则选最小的。这就是极小化极大（minimax）算法。
    }
tree-root = 推到根节点的，就是 { $row } 在双方最优时的结果：{ $verdict }。
tree-folded = 这棵树已折叠，只保留最优路线、贪心路线和旁边的几种取法。点击折叠的节点即可展开。
backup-only = 在 { $position }，{ $who } 只有一种取法，结果原样往上传：{ $result }。
backup-forced = 对局的最后一步常常别无选择，这时叶节点的结果原样往上传。
backup-highest = { $scoring ->
        [victory] 在 { $position }，{ $who } 的各种取法分别通向：{ $options }。所以 { $result }。
       *[points] 在 { $position }，{ $who } 从 { $options } 中选最大的，即 { $result }。
    }
backup-lowest = { $scoring ->
        [victory] { backup-highest }
       *[points] 在 { $position }，{ $who } 从 { $options } 中选最小的，即 { $result }。
    }
backup-folded = 对 { $position } 下方折叠的部分做同样的推导，得到：{ $result }。
figure-sideways = 拖动或滚动图片，可以看到其余部分。
figure-zoom-in = 放大
figure-zoom-out = 缩小
figure-fit = 适应宽度
figure-copy-mermaid = 复制 Mermaid
figure-copy-dot = 复制 DOT
figure-save = 保存 SVG
figure-copied = 已复制。
figure-copy-failed = 浏览器不允许复制，请手动复制下面的文本。
figure-source = 图的源代码
link-stands-for = { $cell } 是局面 { $position }，对应整棵树中的 { $shown } 个节点，其中已画出的会高亮。
link-tree = 看博弈树
link-triangle = 看合并后的图
link-table = 看表格

## Part 5

recursion-intro = { $scoring ->
        [victory] 程序不必真的画树，只需问一个问题：当前玩家从这里能不能必胜？只要有一种取法能把必败的局面留给对手，答案就是能。
       *[points] 程序不必真的画树，只需对剩下的数（称为“局面”）问一个问题：当前玩家从这里起，最多还能比对手多得几分？我们称之为净胜分。一步棋的价值，等于这一步的得分减去所留局面的净胜分，因为那时轮到的是对手。
    }
twins-name = 同一局面出现两次
twins-intro = 有两条不同的路径都到达 { $position }，而且都轮到 { $who }。
twins-path = 路径
twins-position = 剩余
twins-moral = { $scoring ->
        [victory] 从这里起谁能获胜，与来路无关。
       *[points] 两条路径上 { $who } 的净胜分都是 { $value }：它只取决于剩下什么。
    }朴素递归察觉不到这一点，会把这个局面再算一遍。
twins-none = 这一局里，没有哪个局面会在轮到同一玩家时出现两次。只要有选择余地，规模更大的对局就会出现大量重复。
merged-name = 合并重复的局面
merged-intro = 每个局面只画一次，整棵树就缩成 { $n } 个非空局面。{ $scoring ->
        [victory] {""}
       *[points] 合并后的节点可能有多条来路，所以标的是净胜分，而不是当前分差。
    }
merged-nothing = 没有重复，也就没有可合并的。下图就是合并后的样子：每个局面只出现一次。
calls-name = 把答案记下来
calls-intro = 朴素递归在这里需要 { $plain }。记忆化会在第一次算出某个局面时把答案存入缓存，再遇到就直接返回。这样共调用 { $cached } 次，其中 { $hits } 次由缓存直接给出答案。
calls-no-hits = 朴素递归在这里需要 { $plain }。记忆化会把每个局面的答案存入缓存，再遇到就直接返回。这一局没有重复的局面，所以缓存省不下什么。
calls-symbols = 调用 { $call } 算的就是 { $cell }。
calls-invitation = 单步看一看调用过程，比较有缓存和没有缓存的区别。
calls-cache = 使用缓存
calls-count = 已调用次数
calls-hits = 命中缓存次数
calls-stack = 调用栈（最新的在最下面）：
listing-title = { $method ->
        [recursive] 朴素递归
        [memo] 记忆化递归
        [table] 二维表
       *[rolling] 滚动数组
    }
listing-language = 编程语言
listings-appendix = 其他语言的代码

## Part 6

table-intro = 缓存里最终每个局面各有一个答案，那何不直接把答案填进一张表？这就是动态规划。
table-orders = 每一格只依赖更短的区间，它们都在这一格的下方或左侧。所以可以自下而上逐行填，也可以按区间长度从短到长、沿对角线填。
table-order = 每一格只依赖更短的局面，它们都在这一格的下方，所以要自下而上填表。
table-invitation = 可以单步观看填表过程，也可以点击任意一格查看算式。
table-fill = 填表顺序
table-by-rows = 自下而上逐行
table-by-diagonals = 沿对角线，从短到长
table-key-current = 当前格
table-key-needed = 它依赖的格
table-array = 同样的步骤放在滚动数组里。每个新值都覆盖一个不再需要的旧值：
table-formulas = 每一格的算式
table-one-array = 每一行只依赖它下面的一行，所以一个一维数组就够了。dp[j] 被覆盖之前，存的正是下方那一格，而 dp[j − 1] 存的是左侧那一格。
code-name = 写成代码

## Part 7

cost-intro = 朴素递归、记忆化递归和填表的答案相同。下面是它们处理 { $amount }的工作量：每种取法都要尝试，空局面不计。
cost-chart = 工作量随规模的增长（对数刻度）
cost-length = { $scoring ->
        [victory] 石子数
       *[points] 数的个数
    }
cost-calls = 朴素递归的调用次数
cost-cells = 表格的格数
cost-this-row = 本局
linear-name = 还能更快
linear-method = 这个游戏有一条捷径，出自 Tomasz Idziaszek 的研究：只要相邻三个数 x、m、y 中 m 不小于 x 和 y，就把它们合并成一个数 x − m + y。等到没有这样的“峰”，再按贪心去取，得到的分差就是准确答案。它只需扫描一遍，但只适用于这个游戏，而填表的方法适用于很多问题。
linear-here = { $n ->
        [0] 这排数没有这样的峰，双方直接贪心就
       *[other] 在这排数上，它合并了 { $n } 次，
    }得到同样的分差 { $difference }。

## Part 8

quiz-right = 答对了。
quiz-wrong = 不对。
quiz-answers = 答案
quiz-winner = 在 { $row } 上，双方都走最优，谁获胜？
quiz-winner-neither = 都不是，是平局
quiz-winner-why = 双方最优时，{ $verdict }。
quiz-winner-leaf = 树上确实有 { $who } 获胜的叶节点，但有获胜的叶节点不等于能赢：对手会避开它。
quiz-move = 轮到你了，剩下 { $position }。最优的取法是什么？
quiz-move-greedy = 这正是贪心的错误：只看这一步的收获，不看给对手留下了什么。
quiz-move-why = { $scoring ->
        [victory] 面对最优的对手，这样取的结果是{ $outcome }。
       *[points] 从这里算起，这一步的价值是 { $sum }，而最优值是 { $best }。
    }
quiz-cell-fact = 取{ $taking }，得 { $gain } 分，所留局面的净胜分是 { $value }。
quiz-cell = { $cell } 等于多少？
quiz-cell-added = 把剩余局面的值加上去就会得到这个数。那是对手的净胜分，应该减去。
quiz-cell-worst = 这是最差取法的价值。选择权在当前玩家，应该取最大值。
quiz-cell-gain = 这只是一步的眼前得分，还要减去留给对手的净胜分。
quiz-twins = 一条路径到达 { $position } 时分差是 { $a }，那里的净胜分是 { $value }。另一条路径到达它时分差是 { $b }。在第二条路径上，它的净胜分是多少？
quiz-twins-why = 净胜分只取决于剩下什么，所以缓存才能重复使用它。
quiz-twins-carried = 你把当前分差带进净胜分里了。已经得到的分数不会改变剩余部分的价值。
quiz-order = 哪一种填表顺序行不通？
quiz-order-up = 自下而上逐行填，每行从左到右
quiz-order-up-why = 这个顺序可行：下方和左侧的格总是已经填好。错的是从最上面一行开始。
quiz-order-length = 沿对角线填，区间从短到长
quiz-order-length-why = 这个顺序可行：每一格只依赖更短的区间。错的是从最上面一行开始。
quiz-order-down = 自上而下逐行填，每行从左到右
quiz-order-down-why = { $cell } 依赖下面一行的 { $below }，而那时它还没有填。

## Common mistakes

trap = 常见误区：{ $belief }
trap-tie-belief = 把平局当成输
trap-tie = { $row } 的分差是 { $a }，是平局，算 { $p1 } 获胜。所以判断条件应写成分差 ≥ 0，而不是 > 0。
trap-larger-belief = 以为取较大的一端总是更好
trap-larger = 在 { $row } 上，若此后双方都走最优，取 3 的最终分差是 { $a }，取右端的 2 则是 { $b }。取走 3 会露出 5。
trap-counter-belief = 以为最优策略也是对付贪心的最佳办法
trap-counter = 最优策略假定对手最强。在 { $row } 上它能保证 { $a }，遇到贪心的对手也只得到 { $c }。如果事先知道对手贪心，就可以冒险，得到 { $b }。
trap-parity-belief = 把奇偶技巧当成最优策略
trap-parity = 个数为偶数时，{ $p1 } 可以取走全部奇数位或全部偶数位的数，因此不会输。但这未必赢得最多：在 { $row } 上，奇偶策略得到 { $a }，最优策略得到 { $b }。
trap-leaf-belief = “有获胜的叶节点，所以我能赢”
trap-leaf = { $row } 的树上有 { $b } 和 { $c } 的叶节点，可它的值是 { $a }。{ $p2 } 也有选择权，会避开这些叶节点。
trap-adding-belief = 把对手的净胜分加上，而不是减去
trap-adding = 把减号写成加号，算出来的只是所有数之和。在 { $row } 上会得到 { $a }，而不是 { $b }。
trap-carrying-belief = 把当前分差带进递归
trap-carrying = 在 { $row } 中，到达局面 [5, 233] 时分差可能是 { $a }，也可能是 { $b }，但净胜分都是 { $c }。如果把分差也当作参数，这两次调用就成了不同的状态，缓存便起不了作用。
trap-top-down-belief = 从最上面一行往下填表
trap-top-down = 这样最上面一行读到的格还是 0。在 { $row } 上会算出 { $a }，而不是 { $b }，连胜负都反了。

## Steppers

idle-replay = {""}
idle-backup = 单步演示：从叶节点开始，把结果逐个往上推。
idle-calls = 每一步是一次调用的开始或返回。
idle-table = 每一步填一格。
idle-link = 点击节点或表格中的一格，其他图中的同一局面会高亮。
