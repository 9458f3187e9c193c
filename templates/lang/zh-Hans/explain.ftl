## The table

table-name = { $row } 的动态规划表
table-position = 局面
table-meaning = { $scoring ->
        [victory] win[n] 表示剩下 n 颗石子时，当前玩家是否必胜。
       *[points] { $ends ->
            [one] dp[i] 表示剩下下标 i 及其后各数时，当前玩家最多能比对手多得几分。
           *[both] dp[i][j] 表示剩下区间 i 到 j 时，当前玩家最多能比对手多得几分。
        }表头括号里是该下标处的数。
    }
table-meaning-any = dp 是从该局面起，轮到的一方最多能比对方多得的分数。局面按求解的顺序排列。
table-meaning-wins = win 表示当前玩家在该局面是否必胜。局面按求解的顺序排列。
table-answer = 答案是 { $scoring ->
        [victory] { $cell }
       *[points] { $cell } = { $value }
    }，即{ $verdict }。
table-empty = 一个数也没有，所以表格是空的。{ $winner }。

## The story

headline-fails = 贪心为什么在 { $row } 上失败
headline-wins-less = 贪心在 { $row } 上能赢，但本可以赢得更多
headline-ties = 贪心在 { $row } 上只能打平
headline-loses-worse = { $p1 } 在 { $row } 上必输，贪心还会输得更多
headline-right = 贪心在 { $row } 上恰好是对的
headline-right-loses = 贪心在 { $row } 上没有走错，但 { $p1 } 还是会输
headline-no-choice = { $row } 没有选择的余地
headline-both-mislead = 在 { $row } 上，双方都贪心会把胜负判错
headline-both-slip = 在 { $row } 上，双方都贪心并不是最优的下法
summary-empty = 没有人可以走，所以双方都是 0 分。
summary-no-choice = 双方始终没有选择的余地，所以贪心和最优策略完全一样。
summary-right = 无论只有 { $p1 } 贪心，还是双方都贪心，每一步恰好也都是最优的。
summary-alone = 对手走最优时，贪心的 { $p1 } 恰好没有失误（{ $result }）。
summary-equal = 但在第 { $turn } 步，{ $p2 } 有同样好的走法：那一局选的是{ $best }，而贪心会选{ $greedy }。
summary-both = 双方都贪心时，{ $who } 会走错。
equal-moves = 几种取法同样好时，最优策略{ $moves ->
        [count] 尽量少取。
        [both] 先选左端，再尽量少取。
       *[side] 取左端。
    }
equal-moves-any = 有几种同样好的走法时，最优策略选排在最前面的一种。
summary-picks = 第 { $turn } 步，贪心{ $verb }了{ $taking }，因为眼前得分最多。
summary-picks-among-equals = 第 { $turn } 步，{ $scoring ->
        [victory] 没有哪种取法能立刻获胜，贪心就{ $verb }了{ $taking }。
       *[points] 不止一种取法眼前得分最多，贪心{ $verb }了{ $taking }。
    }
summary-uncovers-and-loses = 可是这样就露出了 { $number }，被 { $who } 取走。
summary-uncovers = 这样就露出了 { $number }，{ $who } 接着取{ $taking }。
summary-leaves = 这样剩下 { $rest }，{ $who } 接着{ $verb }{ $taking }。
summary-turns = 只因这一步，结果就从{ $before }变成了{ $after }。
summary-both-picks = 第 { $turn } 步，{ $who } { $verb }了{ $taking }。
summary-both-turns = { $scoring ->
        [victory] 只因这一步，{ $who } 就从{ $before }变成了{ $after }。
       *[points] 这一步的代价是 { $cost } 分：{ $who } 从{ $before }变成了{ $after }。
    }
summary-both-mislead = 双方贪心的结果是 { $greedy }；双方最优的结果是 { $best }。所以让双方都贪心的程序会给出错误答案。
summary-both-slip = 双方贪心的结果是 { $greedy }；双方最优的结果是 { $best }。虽然有失误，胜负碰巧没有变。
summary-both-feedback-tie = 双方贪心的结果和双方最优一样是平局，但这只是因为失误互相抵消了。
summary-later = 之后的失误又损失 { $more } 分，贪心最终{ $outcome }。
summary-tie-counts = 平局算 { $p1 } 获胜。
ending-win = { $scoring ->
        [victory] { $who } 获胜。
       *[points] { $who } 赢 { $by } 分。
    }
ending-tie = 结果是平局。
ending-tie-counts = 结果是平局，算 { $p1 } 获胜。
mistake-played = { $scoring ->
        [victory] { $verb }{ $taking }，剩下 { $rest }，{ $other } 从这里必胜。
       *[points] { $verb }{ $taking }，得 { $gain } 分，剩下 { $rest }。此后双方都走最优，{ $then }。所以{ from-here }这一步的价值是 { $sum }。
    }
mistake-best = { $scoring ->
        [victory] { $verb }{ $taking }，剩下 { $rest }，{ $other } 怎么取都会输。
       *[points] { $verb }{ $taking }，得 { $gain } 分，剩下 { $rest }。此后{ $then }。{ from-here }这一步的价值是 { $sum }。
    }
from-here = { $turn ->
        [1] {""}
       *[other] 从这里算起，
    }
mistake-rest = { $lead ->
        [more] { $other } 会比 { $who } 多得 { $by } 分
        [less] { $other } 会比 { $who } 少得 { $by } 分
       *[same] 双方得分相同
    }
mistake-so-far = 这一步之前，分差是 { $running }。{ $player ->
        [1] 加上这一步的价值
       *[2] { $p2 } 得分会使分差变小，所以要减去这一步的价值
    }：此后双方都走最优，最终分差是 { $after }，而不是 { $before }。
mistake-cost = 两者相差 { $cost }，这就是失误的代价。
mistake-elsewhere = 贪心并不总是对的。换成 { $row }，贪心会{ $greedy }，而最优策略的结果是{ $best }。
lines-name = 两条路线逐步对比
lines-turn = 步数
lines-end = 结果
lines-greedy = { $p1 } 贪心
lines-both-greedy = 双方贪心
lines-best = 双方最优
lines-mistake = { $turn } ✗
lines-cross = ✗ 表示失误。
lines-cut = 共 { $all } 步，这里列出第 { $from } 到 { $to } 步。
lines-equal = 两条路线只在几种取法同样好的地方分开。
matchups-name = 各种策略对阵
matchups-result = 结果
matchups-counter = “反制”是已知对手贪心时的最佳应对。
matchups-parity = “奇偶”是取走全部奇数位或全部偶数位的数，哪组的总和大就取哪组。

## Work

work-name = 工作量
work-method = 方法
work-work = 工作量
work-recursive = 朴素递归
work-memo = 记忆化搜索
work-table = 动态规划
work-minimax = 极小化极大
work-expectimax = 期望极大
work-payoffs = 逆向归纳
indifferent = 在 { $position }，可能有几种走法对 { $who } 一样好。遇到这种情况，这里总是选第一种。换一种选法，收益可能变成 { $other }。
work-minimax-cached = 记忆化的极小化极大
work-alphabeta = Alpha-beta 剪枝
work-too-much = 树太大，没有计数
work-nodes = { $shown } 个节点
work-leaves = 读了 { $shown } 个叶节点
work-turns = { $shown } 步
work-calls = { $shown } 次调用
work-cells = { $shown } 格
work-fusions = { $shown } 次合并
work-hits = { $calls }，{ $shown } 次命中缓存
work-positions = { $calls }，计算了 { $shown } 个局面
solve-result = { $scoring ->
        [victory] { $winner }。
       *[points] { $winner }。比分 { $scores }，分差 { $difference }。
    }
solve-work = 解法 { $solver }：{ $work }。
solve-value = { $winner }。
solve-best = { $basis ->
        [estimate] 搜索认为 { $who } 最好走：{ $moves }。
       *[other] { $who } 的最优走法：{ $moves }。
    }
solve-equal = { $basis ->
        [estimate] 搜索认为 { $who } 怎么走都一样。
       *[other] { $who } 怎么走都一样。
    }
solve-at-once = 其中 { $moves } 立即获胜。
solve-judge = { $judge } 的答案：{ $answer }

## Playing in the terminal

play-sides = 你是 { $who }，对手采用{ $opponent }策略。
play-help-ends = 输入 l 取左端，输入 r 取右端。
play-help-runs = 输入 l 或 r，再加上个数，例如 l2。
play-help-count = 输入要取的数量，例如 1。
play-help-number = 输入走法从左数的序号，例如 1。
play-moves = 可选走法：{ $moves }
play-help = 另外：h 提示，u 悔棋，q 退出。
play-position = { $scoring ->
        [victory] 剩余：{ $position }
       *[points] 剩余：{ $position }   比分：{ $scores }
    }
play-not-a-move = 这里不能这样取。
play-hint = 提示：{ $advice }。此后双方都走最优，你的最终结果：{ $outcome }。
play-undone = 已撤回你的上一步。
play-nothing-to-undo = 没有可以撤回的步骤。
play-over = 对局结束。{ $scoring ->
        [victory] { $winner }。
        [payoff] { $winner }。
       *[points] { $winner }。比分 { $scores }。
    }
play-stopped = 对局没有下完，到此为止。
play-review = 第 { $turn } 步：{ $said }。{ $grade }
play-flawless = 你没有任何失误。

## Any game that is not on a row

move-numbered = { $name }（到 { $to }）
move-named = { $mood ->
        [advice] 走
       *[turn] { $who } 走
    } { $name }
move-noun = 走法“{ $name }”
overview-title = { $tuples ->
        [yes] { payoff }
       *[no] { $basis ->
            [expectation] 期望极大值为 { $value }
            [estimate] 搜索得到的评估值为 { $value }
           *[other] { $scoring ->
                [payoff] 极小化极大值为 { $value }
               *[other] 从 { $position } 起双方都走最优：{ $verdict }
            }
        }
    }
overview-turn = { $turn }：{ $position }
overview-searched = { $nodes }，{ $leaves }
overview-line = { $basis ->
        [estimate] 搜索预期的路线
       *[other] 最优路线
    }
overview-trace = { $method ->
        [payoffs] 逆向归纳的每一步
        [expectimax] 期望极大的每一步
       *[other] Alpha-beta 的每一步
    }
overview-trace-cut = 以上是全部 { $all } 步中的前 { $shown } 步。
order-name = 走法的顺序
order-read = 读的叶节点
order-leaves = 从左起读了哪些
order-count = { $read } / { $all }
unknown-depends = 值取决于 { $name }
unknown-constant = 不论 { $name } 是多少，值都是 { $value }
unknown-case = { $range } 时，值为 { $value }，走 { $best }。Alpha-beta { $n ->
        [0] 没有剪枝
       *[other] 会剪去第 { $unread } 个叶节点
    }。
unknown-any = { $name } 取任何值
unknown-value = 值
unknown-best = 一种最优走法
unknown-unread = 被剪去的叶节点
unknown-none = 无
unknown-legend = 叶节点从左起编号。
unknown-here = 叶节点 { $name } 是未知的，这里取 { $value }。
ahead-sees = 搜索深度为 { $n } 步。
ahead-hindsight = 用整局游戏来评判它的选择：{ $grade }
ahead-moves = 搜索深度
ahead-value = 值
ahead-choice = 它会
ahead-verdict = 就整局而言
ahead-right = 最优走法
ahead-wrong = 失误{ $scoring ->
        [victory] {""}
       *[other] ，损失 { $cost }
    }
play-sides-ahead = 你是 { $who }，对手往后看 { $n } 步。
