## Labels in pictures

label-running = 分差
label-lead = 净胜
label-minimax = 极小化极大值
label-who-takes = { $who } 取
label-take = 取 { $what }
label-best = { $has_move ->
        [no] 最优
       *[yes] 最优：{ $what }
    }
label-greedy = { $has_move ->
        [no] 贪心 ✗
       *[yes] 贪心：{ $what } ✗
    }
label-your-mistake = { $form ->
        [long] 你：{ $what } ✗
        [word] 你 ✗
       *[short] { $what } ✗
    }
label-better = { $form ->
        [long] 更好：{ $what }
        [word] 更好
       *[short] { $what } ✓
    }
label-select = 选择
label-classic-player = 玩家 { $n }
label-hit = 命中缓存
label-side = { $side ->
        [left] 左
       *[right] 右
    }
label-cut = 剪枝：{ $reason }
label-pruned = 已剪枝
label-read = 读了 { $read }/{ $all } 个叶节点
label-mover-wins = 必胜态
label-mover-loses = 必败态
label-folded = 折叠 { $shown }
label-folded-many = 已折叠
label-folded-nodes = 折叠 { $shown } 个节点
label-folded-moves = 折叠 { $shown } 种走法
caption-moves = 轮到 { $who }
caption-aim = { $player ->
        [1] 越大越好
       *[2] 越小越好
    }
caption-end = 结束
tag-best = { $basis ->
        [estimate] 预期路线
       *[other] 最优路线
    }
tag-also-best = { $basis ->
        [estimate] 评估值相同
       *[other] 同样最优
    }
tag-greedy = 贪心路线
tag-both-greedy = 双方都贪心
tag-again = 已在上方展开

## Legends

legend-to-move = 轮到 { $who }
legend-chance = 随机决定
legend-estimate = 评估函数给出的值
caption-depth-limit = 深度限制
caption-chance = 机会
legend-won = { $who } 已获胜
legend-hit = 直接由缓存给出
legend-hit-or-below = 由缓存回答，或从未调用
legend-pruned = 已剪枝
legend-best = { $basis ->
        [estimate] 搜索预期的路线
       *[other] 最优路线
    }
legend-picked = 被选中的走法
legend-greedy-move = 贪心的走法
legend-current = 当前节点
legend-current-cell = 当前格
legend-read = 它依赖的格子
legend-best-and-greedy = 最优路线，也是 { $p1 } 贪心的路线
legend-also-best = { $basis ->
        [estimate] 它认为同样好的走法
       *[other] 同样最优的取法
    }
legend-greedy = { $p1 } 贪心的路线
legend-greedy-differs = { $p1 } 贪心时的不同之处
legend-both-greedy = 双方都贪心的路线
legend-both-greedy-differs = 双方都贪心时的不同之处
legend-in-words = { $sample ->
        [max] 尖端朝上
        [min] 尖端朝下
        [p1] 方框
        [p2] 圆角框
        [p3] 六边形
        [p4] 梯形
        [won1] 实心方框
        [won2] 实心圆角框
        [tied] 灰色实心框
        [best] 粗线
        [also] 末端带圆点的线
        [greedy] 虚线
        [chance] 圆形
        [estimate] ≈
       *[unvisited] 虚线框
    }：{ $text }。
note-running = { $labels ->
        [classic] ans
       *[other] 分差
    }：到目前为止，{ $p1 } 的得分减去 { $p2 } 的得分。
note-running-bare = 细体的数：到目前为止，{ $p1 } 的得分减去 { $p2 } 的得分。
note-minimax = 极小化极大值：此后双方都走最优时，最终的分差。
note-minimax-bold = 粗体：极小化极大值，即此后双方都走最优时最终的分差。
note-winning = 必胜态：当前玩家从该局面出发一定能获胜。
note-lead = { $labels ->
        [classic] dp
       *[other] 净胜
    }：从这里起，当前玩家最多能比对手多得几分。
note-bare-tree = 粗体：到目前为止 { $p1 } 的得分减去 { $p2 } 的得分。其下方：极小化极大值。
note-bare-dag = i..j：剩下下标 i 到 j 的数，下标从 0 开始。粗体：从这里起，当前玩家最多能比对手多得几分。每条线是一种取法。
note-pile = 每个框写的是：此后双方都走最优时，谁会获胜。
note-gain = 圆括号内：这一步的得分。
note-blank = 叶节点上的数，是那一局结束时 { $p1 } 的得分减去 { $p2 } 的得分。
note-minimal = 框内：目前 { $p1 } 的得分减去 { $p2 } 的得分。线上：取走的数。
note-minimal-leaves = 框内：最终分差，即 { $p1 } 的得分减去 { $p2 } 的得分。线上：取走的数。
note-minimal-lead = { $scoring ->
        [victory] +1 表示当前玩家获胜，−1 表示落败。
       *[other] 节点上的数：从那里起，当前玩家最多能比对手多得多少。
    }
note-signs = +1 表示 { $p1 } 获胜，{ $draws ->
        [yes] 0 表示平局，
       *[no] {""}
    }−1 表示 { $p2 } 获胜。
note-payoff = { $basis ->
        [expectation] 节点上的数：从那里起双方都走最优，平均得到的值。
        [estimate] { note-estimates }
       *[other] 节点上的数：从那里起双方都走最优所得到的值。
    }
note-estimates = 节点的值：来自深度限制处的评估函数，搜索得更深时可能改变。
note-memo = 每个框是一次递归调用。再次遇到的局面直接读缓存。
note-alphabeta = Alpha-beta { $order ->
        [best] 从最好的
        [worst] 从最差的
        [right] 从右边
       *[left] 从左边
    }开始尝试各种走法，一旦 α { $cut ->
        [strict] >
       *[ties] ≥
    } β 就剪去其余的。
note-reordered = 每个节点的子节点按搜索的顺序画出。
note-bounds = 每个叶节点都在 { $low } 到 { $high } 之间。
note-tuples = 每个节点显示从该处起最佳走法的{ $basis ->
        [expectation] 期望收益
       *[other] 收益
    }，依次属于 { $players }。
note-tuples-bold = 粗体的那个属于在该节点走棋的玩家。
note-read = 它读了 { $all } 个叶节点中的 { $read } 个。
note-unsearched = 搜索太长，没有计数，所以图中的界可能比实际返回的更宽。
note-window = α 和 β 是进入节点时的值。{ $scoring ->
        [points] 没有名称的数
       *[other] 节点的值
    }是返回值；只是上界或下界时，带有 ≤ 或 ≥。
note-nothing-pruned = 这里画出的节点，它一个也没有剪去。
note-strategy = 轮到 { $who } 时只画一种走法，对手的应对则全部画出。无论走到哪个结局，{ $scoring ->
        [payoff] 对 { $who } 都不会比“{ $outcome }”更差。
       *[other] { $who } 最差也是{ $outcome }。
    }
note-folded = 已折叠：共 { $all } 个节点，画出其中 { $shown } 个。{ $values ->
        [other] {""}
       *[exact] 所有数值都是精确的。
    }
note-folded-moves = 框内的折叠数是没有画出的走法数。
note-folded-nodes = “折叠”后面的数，是该节点下方没有画出的节点数。
picture-name = { $row } 的{ $view ->
        [dag] 局面图
        [memo] 记忆化搜索树
        [alphabeta] 剪枝搜索树
        [strategy] 策略树
       *[tree] 博弈树
    }
picture-size = 共 { $nodes } 个节点，{ $edges } 条边。
picture-result = { $basis ->
        [estimate] 搜索得到的{ $verdict }。
       *[other] 双方最优时，{ $verdict }。
    }
picture-line = { $basis ->
        [estimate] 它预期的路线的开头是：{ $moves }。
       *[other] 最优路线的开头是：{ $moves }。
    }
