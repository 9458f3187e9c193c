### 每种方法每一步的说明。

step-start = { $method ->
        [greedy] 双方都只取眼前得分最多的，从不往后看。
        [alphabeta] Alpha-beta 是会剪去无关走法的极小化极大。α 是 { $p1 } 目前能确保的结果，β 是 { $p2 } 能确保的。
        [cache] 递归求出{ step-quantity }。记忆化搜索把每个答案存入缓存。
        [table] 表格记录{ step-quantity }。每一格都在它依赖的格子之后填。
        [diagonals] 表格记录{ step-quantity }。每条对角线上的局面长度相同，先填最短的。
        [array] 表格逐行填写时只用到紧挨着的下方各格，所以一个一维数组就够了。每个位置存的是它正上方最新填好的那一格。
        [payoffs] 逆向归纳把收益组往上传：每个玩家都选自己收益最高的子节点。
        [expectimax] 期望极大把值往上传：{ $p1 } 选最大的，{ $p2 } 选最小的，机会节点算加权平均。
       *[minimax] 极小化极大尝试每一局，再把结果往上传：{ $p1 } 选最大的，{ $p2 } 选最小的。
    }
step-quantity = { $scoring ->
        [victory] 每个局面下当前玩家的胜负
       *[points] 每个局面的净胜分，即当前玩家从那里起最好能得到多少
    }
step-move = { $turn }。
step-enter = 进入 { $position }，轮到 { $who }。
step-enter-window = 进入 { $position }，轮到 { $who }，此时 α = { $alpha }，β = { $beta }。
step-read = 读到叶节点 { $value }。
step-read-named = 读到叶节点 { $position }，它是 { $value }。
step-depth-limit = { $position } 到达深度限制，评估函数给出 { $value }。
step-enter-chance = 进入 { $position }，这里由随机决定。
step-enter-chance-window = 进入 { $position }，这里由随机决定，此时 α = { $alpha }，β = { $beta }。
step-window-reopens = 上面的平均值需要它的准确值。
step-beyond = { $player ->
        [1] 高于
       *[2] 低于
    }
step-at-best = { $player ->
        [1] 至多
       *[2] 至少
    }
step-as-no-leaf = { $unread ->
        [yes] （没有叶节点{ step-beyond } { $bound }）
       *[no] {""}
    }
step-outcome-bound = 这样 { $position } { step-at-best }是 { $sum }{ step-as-no-leaf }。
step-start-bounds = 在机会节点之下，它们标出一个结果从哪里起不再有影响。
step-prune = 剪去{ $which ->
        [all] 它的所有子节点
       *[rest] 其余 { $n } 种走法
    }。
step-average-bound = 没有叶节点{ step-beyond } { $bound }，所以 { $position } { step-at-best }是 { $sum }。
step-limit-origin = { $name } 来自 { $position }：只有 { $outcome } { step-beyond } { $limit }，{ $position } 才可能{ step-beyond } { $target }，因为 { $sum }{ step-as-no-leaf }。
step-cut-at-bound = 在 { $position } 剪枝，因为 { $reason }，而没有更{ $player ->
        [1] 低
       *[2] 高
    }的叶节点。{ step-prune }
step-average = 在 { $position }，各个结果按概率加权：{ $sum } = { $value }。{ $bound ->
        [0] {""}
       *[other] 最后一个结果只返回了一个界，所以 { $position } 也是。
    }
step-average-unlisted = 在 { $position }，各个结果按概率加权，得到 { $value }。
step-leaf = 这一局以 { $value } 结束。
step-only = { $position } 只有一种走法，{ $value } 原样往上传。
step-returns = { $position } 返回 { $value }。
step-pick = { $tuples ->
        [yes] 在 { $position }，{ $who } 从自己的收益 { $values } 中选最高的，所以 { $position } 得到 { $value }。
       *[no] 在 { $position }，{ $who } 从 { $values } 中选{ $player ->
            [1] 最大
           *[2] 最小
        }的，即 { $value }。
    }
step-bound = { $basis ->
        [estimate] 这只是一个界。
       *[other] 它的真实值可能{ $bound ->
            [1] 更小
           *[2] 更大
        }。
    }
step-narrows = 于是 { $at } 的 { $name } = { $value }。
step-cut = 在 { $position } 剪枝，因为 { $reason }：{ $other } 在别处至少能得到同样好的结果。{ step-prune }
step-call = 对 { $position } 调用，它还不在缓存中。
step-base = { $position } 不需要再调用。存下{ $scoring ->
        [victory] 当前玩家的胜负
       *[points] 它的净胜分
    }：{ $value }。
step-hit = { $position } 已在缓存中：{ $value }。
step-store = 回到 { $position }，最优的走法对当前玩家值 { $value }。存入缓存。
step-store-working = 回到 { $position }：{ $working }。存入缓存。
step-cell = 局面 { $position }：{ $formula }
step-array = 局面 { $position }，{ $cell } 覆盖它下方的那一格：{ $formula }
step-array-base = 局面 { $position }，{ $cell } 存入一个空位：{ $formula }
step-last-cell = 最后一格就是答案。
step-take = { $turn }。{ $grade }
step-end = 双方都贪心的结果是 { $greedy }。双方都走最优的结果是 { $best }。
step-end-legend = { $lines ->
        [same] 两者都沿着粗线走。
       *[apart] 粗线是最优的路线，虚线是贪心偏离它之后的路线。
    }
step-pick-unlisted = { $tuples ->
        [yes] 在 { $position }，对 { $who } 最好的子节点是 { $value }。
       *[no] 在 { $position }，{ $who } 选{ $player ->
            [1] 最大
           *[2] 最小
        }的结果，即 { $value }。
    }
step-indifferent = 有几种走法对 { $who } 一样好，所以选第一种。
step-pruned = 剪去 { $shown } 个
step-stored = 已存 { $shown } 个
stage-more = 还有
    { $shown }
stage-trail = 上方 { $shown } 步：{ $moves }
stage-hit = 命中
stage-holds = 存的是
stage-at = 在 { $position }：
stage-cost = { $scoring ->
        [victory] 失误
       *[points] 损失 { $cost }
    }
stage-best-play = 最优结果：{ $value }
stage-greedy-play = 贪心结果：{ $value }
overview-state = { $state ->
        [done] 已完成
        [current] { $method ->
            [greedy] 已走
           *[other] 进行中
        }
        [saved] { $method ->
            [greedy] 未选
            [cache] 缓存回答
           *[alphabeta] 已剪枝
        }
       *[to-come] 未开始
    }

## Comments in listings. They hold no player's name, since that could end a comment.

code-turn = P1 走时 turn 为 1，P2 走时为 -1。
code-players = P1 为 1，P2 为 -1
code-greedy-wrong = 错误解法：在 [1, 5, 233, 7] 上出错。
code-greedy-any = 常常出错：它从不往后看。
code-both-ends = 先试左端，再试右端。
code-lead = 剩下 nums[i] 到 nums[j] 时的净胜分。
code-lead-v = 剩下 v[i] 到 v[j] 时的净胜分。
code-cell = dp[i][j]：剩下 i 到 j 时的净胜分。
code-array = 表的第 i 行覆盖第 i + 1 行。
code-best-lead = 当前玩家最好能得到多少。
code-order = 走一步后剩下的局面已经先算好了。
code-wins = 当前玩家是否必胜。
code-last-stone = 取走最后一颗石子就赢。

## How to read a step’s picture

step-note-mistake = ✗ 是第一次失误{ $scoring ->
        [victory] 。
       *[points] ，损失 { $cost }。
    }
step-note-bold = { $tuples ->
        [yes] 粗体：在该节点走棋的玩家的收益。
       *[no] 粗体：{ $method ->
            [alphabeta] 节点返回的数；只是一个界时标有 ≤ 或 ≥。
            [cache] { $scoring ->
                [victory] 当前玩家的胜负。
               *[points] 净胜分。
            }
           *[minimax] { $scoring ->
                [points] 极小化极大值，即双方都走最优时的最终分差。
               *[payoff] { $basis ->
                    [expectation] 从那里起双方都走最优，平均得到的值。
                   *[other] 从那里起双方都走最优的结果。
                }
            }
        }
    }
step-note-window = α 和 β 是刚进入该节点时的值。
step-note-taken = 线上的数：这一步取走的。
step-note-following = 图中只画出往下的一条路，以及沿途的其他走法。
step-note-two-lines = 图中只画出树的一部分。
