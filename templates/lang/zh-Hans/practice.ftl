### Tasks, worksheets and question banks.

## What a task says

task-heading = { $kind ->
        [greedy] 按贪心下一局。
        [values] 填写博弈树。
        [table] 填写动态规划表。
        [hits] 数一数命中缓存的次数。
        [cuts] 执行 alpha-beta 剪枝。
        [payoffs] 把收益往上传。
        [expectimax] 运行期望极大。
        [unknown] 分析未知的叶节点。
       *[move] 找出最优走法。
    }
task-gain = 本步得分
term-greedy = { $game ->
        [remainder] 双方都取较小的一端，相等时取左端。
       *[ends] 双方都取较大的一端，相等时取左端。
    }
term-running = 分差是到目前为止 { $p1 } 的得分减去 { $p2 } 的得分。
term-final = 极小化极大值是双方都走最优时，最终 { $p1 } 的得分减去 { $p2 } 的得分。{ $p1 } 希望它大，{ $p2 } 希望它小。
term-table = { $game ->
        [front] 共有 n 个数，下标从 0 开始，sum(i, j) 是下标 i 到 j 的各数之和。剩下下标 i 及其后各数时，dp[i]
        [remainder] 下标从 0 开始，sum(i, j) 是下标 i 到 j 的各数之和。剩下这些数时，dp[i][j]
       *[ends] nums[i] 是下标为 i 的数，下标从 0 开始。剩下 nums[i] 到 nums[j] 时，dp[i][j]
    } 是双方都走最优时，当前玩家此后比对手多得的分数。
term-cache = 用记忆化搜索求解这排数。如果缓存中已有某个局面的答案，这次调用立即返回，算一次命中。否则，对每种不会把数取完的走法各调用一次，再把答案存入缓存。局面由剩下哪些下标决定。
term-odd = 只统计第一个数是奇数的局面。
term-triangles = ▲ 轮到 { $p1 }，▼ 轮到 { $p2 }。
term-payoffs = 每个节点得到对该处走棋的玩家最好的那个子节点的整个收益组。{ $basis ->
        [expectation] 机会节点得到每项收益的加权平均。
       *[other] {""}
    }
do-payoffs = 在每个节点里写出每个玩家的收益。
hint-payoffs = 在 { $node }，只比较子节点 { $children } 里 { $who } 的收益，再抄下最好的那个的整个收益组。
blank-payoff = { $who } 在 { $node } 的收益
ask-payoff = 按最佳走法，{ $who } 在 { $node } 的收益是多少？
term-value = { $basis ->
        [expectation] 机会节点的值，是子节点的值按边上的概率加权的平均。
       *[other] 节点的值，是双方从那里起都走最优时到达的叶节点上的数。
    }
term-window = 在从根到某个节点的路上，α 是 { $p1 } 已能确保的最大值，β 是 { $p2 } 已能确保的最小值。
term-search = 搜索{ $order ->
        [right] 从右到左
       *[left] 从左到右
    }进行，一旦 { $cut ->
        [strict] α > β
       *[ties] α ≥ β
    } 就剪去该节点其余的子节点。节点返回已搜索的子节点中对自己最好的数，即使它不在 α 与 β 之间。
term-unknown = 叶节点 { $name } 可以是任何数。
term-cuts = Alpha-beta { $order ->
        [right] 从右到左
       *[left] 从左到右
    }进行，一旦 { $cut ->
        [strict] α > β
       *[ties] α ≥ β
    } 就剪枝。
ask-extreme = { $node } 的值{ $end ->
        [lowest] 最小
       *[highest] 最大
    }是多少？
ask-threshold = Alpha-beta 剪去左起第 { $n } 个叶节点（{ $value }），恰好是在 { $name } { $sign } 多少时？
hint-extreme = 让 { $name } 比其他所有叶节点都{ $end ->
        [lowest] 小
       *[highest] 大
    }，再往上算到 { $node }。
hint-threshold = 把 { $name } 当作字母，跟着搜索走到第 { $n } 个叶节点。它是和哪个数比较的？
hint-average = 在 { $node }，把 { $children } 的值分别乘以各自的概率，再相加。不要四舍五入。
feedback-plain-average = 这是简单的平均。每个结果要按它的概率加权。
feedback-chance-chooses = 这只是其中一个结果的值。机会节点上没有人做选择，每个结果都要算进去。
do-values = { $basis ->
        [expectation] 在每个三角形或圆里写出该节点的值。请写出精确的值，例如 7/3。
       *[other] 在每个三角形里写出该节点的值。
    }
do-unknown = 没有界限时请写 inf 或 −inf。
do-row-values = 边上的数是这一步的得分。先自上而下在每个框中写出分差，再自下而上在分差下面写出极小化极大值：{ $p1 }（方框）选下方的最大值，{ $p2 }（圆角框）选最小值。
do-cuts = 写出刚进入每个节点时的 α 和 β，并在三角形里写出它返回的数。划掉被剪去的叶节点；没有进入的节点留空。

## What it asks

ask-move = { $p1 } 第一步应该取什么？
ask-result = 极小化极大值是多少？
ask-cost = 如果 { $p1 } 第一步改用第二好的走法，之后双方都走最优，最终分差会少多少？
ask-greedy = 最后一步之后，分差是多少？
ask-cell = { $cell } 是多少？
ask-stored = 一共存入多少个局面？
ask-hits = 有多少次调用命中？
ask-odd-stored = 这样的局面存入了多少个？
ask-odd-hits = 这样的局面命中了多少次？
ask-value = { $node } 的值是多少？
ask-limit = 刚进入 { $node } 时，{ $limit } 是多少？
ask-returns = { $node } 返回多少？
ask-unread = 哪些叶节点被剪去了？叶节点从左起编号。
blank-gain = 第 { $turn } 步的得分
blank-lead = 第 { $turn } 步之后的分差
caption-value = 值
blank-at-start = 开始时的{ $term }
blank-after = { $moves } 之后的{ $term }
blank-value = { $node } 的值
blank-limit = 进入 { $node } 时的 { $limit }
blank-returns = { $node } 返回的数
blank-unread = 被剪去的叶节点
option-leaf = 第 { $n } 个叶节点（值为 { $value }）

## What a wrong answer shows

feedback-larger-end = 这是只图眼前得分最多的结果。看看这一步会给对手留下什么。
feedback-both-greedy = 这是双方都贪心的结果。走最优时，双方都要往后看。
feedback-greedy-opponent = 只有对手贪心，才会有这个结果。要假定对手走最优。
feedback-winning-leaf = 这是下方最大的叶节点。对手也会选择，而且会避开它。
feedback-adding = 这是把剩余部分的值加上去的结果。那是对手的净胜分，应该减去。
feedback-top-down = 这是从上往下填表的结果：下方的格子还没算，被当成了 0。要先填较短的区间。
feedback-swapped-roles = 这是把双方角色弄反的结果。看看这个节点轮到谁，想要大的还是小的。
feedback-bound-is-value = 这是该节点的真实值，它取决于搜索没有读到的叶节点。剪枝之后，返回的数只是一个上界或下界。
feedback-other-tie-rule = 这是按另一种相等规则剪枝的结果。看看这次搜索在 α = β 时怎么做。
feedback-fresh-window = 节点不会从头开始，它会继承父节点此刻的 α 和 β。
feedback-window-on-leaving = 这是被子节点更新之后的值。要写的是刚进入该节点时的值。
feedback-hits-below-hits = 这是整棵树中所有重复的次数。命中后立即返回，它下面的调用根本不会发生。
feedback-carried-totals = 这是缓存连得分也要区分时的次数。只要剩下的下标相同，就是同一个局面，与之前的得分无关。
feedback-score-for-lead = 这是当前玩家自己的总得分。还要减去对手的得分。

## Which numbers to look at

hint-leaves = 取{ $taking }得 { $gain } 分，剩下 { $rest }。
hint-worth = 分别算出 { $p2 } 在剩下的数上最多能领先多少，再从这一步的得分中减去它。
hint-move = 结果最大的就是最优走法。
hint-result = 最大的结果就是极小化极大值。
hint-cost = 再求最大的两个结果之差。
hint-cell = 看看它用到的那几格：{ $cell } = { $terms }。
hint-negative = 减去负数时注意符号。
hint-running = 从上一个分差算起：加上 { $p1 } 的得分，减去 { $p2 } 的得分。
hint-final = 看看再走一步之后的各个极小化极大值。{ $p1 } 选最大的，{ $p2 } 选最小的。
hint-stored = 每个局面不论出现几次，都只存一次。先数剩 { $n } 个数的局面，再数少一个数的，一直数到只剩 1 个。
hint-hits = 每次调用要么命中，要么存入一个局面。先数调用次数：第一次调用，再加上每个已存局面中不会把数取完的每种走法。然后减去局面的个数。
hint-odd-stored = 列出所有可能剩下的局面，再数其中第一个数是奇数的。
hint-odd-hits = 对同一个局面的调用，第一次存入，其余都是命中。数一数有多少种走法通向每个第一个数是奇数的局面。
hint-value = 在 { $node }，{ $who } 从 { $children } 的值中选{ $player ->
        [1] 最大
       *[2] 最小
    }的。
hint-returns = 按搜索的顺序看 { $children }，遇到剪枝就停下。{ $node } 返回已得到的数中{ $player ->
        [1] 最大
       *[2] 最小
    }的。
hint-limit = { $node } 得到的是 { $parent } 此刻的 { $limit }。看看 { $node } 上方轮到 { $who } 的节点，以及它们先前的子节点返回了什么。
hint-entered = 搜索会进入 { $node } 吗？每当一个子节点返回，就比较一次 { $above } 的 α 和 β。
hint-unread = 每当一个子节点返回，就比较一次该节点的 α 和 β。
hint-read = 你划掉的叶节点中，有的其实会被读到。在读左起第 { $n } 个叶节点之前，比较 { $above } 及其上方各节点的 α 和 β。
hint-more-pruned = 这些确实被剪去了，但还有别的。每当一个子节点返回，就比较一次 { $above } 的 α 和 β。

## The Practise tab

practise-kinds = 题型
practise-more = 更多题型
practise-more-about = 这些题用随机数。
practise-earlier = 这道题仍用你开始做题时的输入。
practise-own = 改用我的输入
practise-fresh = 这道题用的是它自己的数，而不是输入框里的。
practise-unfit = 这道题用的是随机的数。想自己出题，请在游戏菜单中选择{ $name ->
        [row] “{ name-ends }”之类的游戏，并输入 { $least } 到 { $most } 个数。
        [payoffs] “{ name-payoffs }”，并输入一棵有 { $least } 到 { $most } 个叶节点的树。
       *[tree] “{ name-leaves }”，并输入一棵有 { $least } 到 { $most } 个叶节点的树。
    }{ $name ->
        [row] {""}
        [payoffs] {""}
        [expectimax] 树里要有机会节点，例如 [chance(1/2*8, 1/2*4), 5]。
        [unknown] 树里要有未知的叶节点，例如 [[3,12],[5,x]]。
       *[other] 树里不能有机会节点或未知数。
    }
practise-stand-in = 所选的游戏没有这类题目，所以这道题用的是“{ $game }”。
practise-kind = { $name ->
        [values] 极小化极大
        [table] 动态规划表
        [hits] 命中缓存
        [cuts] Alpha-beta
        [payoffs] 各自的收益
        [expectimax] 期望极大
        [unknown] 未知叶节点
       *[move] 最优走法
    }
practise-click = { $name ->
        [leaves] 点一下叶节点即可把它划掉。
        [front] 点一下这一步要取的最后一个数。
       *[ends] 点一下要取的那一端。
    }
practise-check = 检查
practise-another = 换一题
practise-key = 显示答案
practise-solution = 解题过程
practise-share = 复制这道题的链接
practise-save = 保存这道题以便发送
practise-score = 共 { $all } 项，答对 { $right } 项。
practise-score-so-far = { $wrong ->
        [0] 已作答的 { $all } 项全部正确。
       *[other] 已作答的 { $all } 项中答对 { $right } 项。
    }现在请划掉被剪去的叶节点，不多也不少。
practise-done = 全部正确！
practise-empty = 还有 { $n } 项未填写或未标记。
practise-unreadable = { $unit ->
        [1] 请输入整数，例如 3 或 -3。
       *[other] 请输入一个数，例如 3、-0.5 或 7/3。
    }
practise-inexact = 请给出准确值。如果你做了四舍五入，请改写成分数，例如 7/3。

## Worksheets and banks

sheet-title = { $topic ->
        [unknown] 未知的叶节点
        [payoffs] 每个玩家各有收益
        [expectimax] 期望极大
       *[leaves] 极小化极大与 alpha-beta 剪枝
    }
sheet-number = 编号
sheet-name = 姓名
sheet-key = 参考答案
sheet-cast = { $who }：{ $name }。
sheet-other-row = 改用这排数：
bank-row = 这排数是：
bank-table = 下表中，一个节点正下方的格子就是它的子节点。
bank-decimal = 答案不是整数时，请写成小数，例如 2.5。
bank-tree = 同一棵树用括号表示为：

## What cannot be made

task-unfit = 这个游戏没有 `{ $kind }` 这类题目
task-not-found = 没有找到适合这道题的输入
sheet-game = { $game } 没有练习卷，只有 { $games } 才有
sheet-take = 练习卷中，每步最多可取的个数须在 { $least } 到 { $limit } 之间
sheet-students = 学生人数须在 1 到上限 { $limit } 之间
sheet-length = 新生成的一排须有 { $least } 到 { $limit } 个数
sheet-row = 一页练习卷只能容纳 2 到 { $limit } 个数
sheet-shape = 新生成的树至少要有两层，每个节点至少两个子节点，叶节点须有 { $least } 到 { $limit } 个
sheet-no-room = 一页纸上没有足够的书写空间；请减少或缩短这些数
sheet-title-long = 标题超过了两行；请缩短
bank-decimals = text2qti 无法评判超过 { $limit } 位小数的答案
bank-empty = 这棵树上没有答案是数的问题，所以题库无题可出
bank-fraction = 题库无法评判答案 { $answer }，因为它写不成有限小数
sheet-order = 练习中的搜索只能从左或从右进行，因为最好的顺序会泄露答案
sheet-chance = 有机会节点的新树另有一种练习
sheet-task-shape = 这种练习的树有自己的形状
