### 每种方法每一步的说明。

step-start = { $method ->
        [greedy] 双方都只取眼前得分最多的，从不往后看。
        [alphabeta] Alpha-beta 是会跳过无关走法的极小化极大。α 是 { $p1 } 目前能确保的结果，β 是 { $p2 } 能确保的。
        [cache] 递归求出每个局面的净胜分，即当前玩家从那里起最好能得到多少。缓存记下每个答案。
        [table] 表格先填较短的局面，再由它们算出每个局面的净胜分。
       *[minimax] 极小化极大尝试每一局，再把结果往上传：{ $p1 } 选最大的，{ $p2 } 选最小的。
    }
step-move = { $turn }。
step-enter = 进入 { $position }，轮到 { $who }。
step-enter-window = 进入 { $position }，轮到 { $who }，此时 α = { $alpha }，β = { $beta }。
step-read = 读到叶节点 { $value }。
step-leaf = 这一局以 { $value } 结束。
step-only = { $position } 只有一种走法，{ $value } 原样往上传。
step-returns = { $position } 返回 { $value }。
step-pick = 在 { $position }，{ $who } 从 { $values } 中选{ $player ->
        [1] 最大
       *[2] 最小
    }的，即 { $value }。
step-bound = 它的真实值可能{ $bound ->
        [1] 更小
       *[2] 更大
    }。
step-narrows = 于是 { $at } 的 { $name } = { $value }。
step-cut = 在 { $position } 剪枝，因为 { $reason }：{ $other } 在别处至少能得到同样好的结果。跳过其余 { $n } 种走法。
step-call = 对 { $position } 调用，它还不在缓存中。
step-base = { $position } 不需要再调用。存下它的净胜分：{ $value }。
step-hit = { $position } 已在缓存中：{ $value }。
step-store = 回到 { $position }，最优的走法对当前玩家值 { $value }。存入缓存。
step-store-working = 回到 { $position }：{ $working }。存入缓存。
step-cell = 局面 { $position }：{ $formula }
step-take = { $turn }。{ $grade }
step-end = 双方都贪心的结果是 { $greedy }。双方都走最优的结果是 { $best }。
step-pick-unlisted = 在 { $position }，{ $who } 选{ $player ->
        [1] 最大
       *[2] 最小
    }的结果，即 { $value }。
step-skipped = 跳过 { $shown } 个
stage-more = 还有
    { $shown }
stage-trail = 上方 { $shown } 步：{ $moves }
stage-hit = 命中
stage-at = 在 { $position }：
stage-cost = { $scoring ->
        [victory] 失误
       *[points] 损失 { $cost }
    }
stage-best-play = 最优结果：{ $value }
overview-state = { $state ->
        [done] 已完成
        [at-work] { $method ->
            [greedy] 已走
           *[other] 进行中
        }
        [saved] { $method ->
            [greedy] 未选
            [cache] 缓存回答
           *[alphabeta] 已跳过
        }
       *[to-come] 未开始
    }
