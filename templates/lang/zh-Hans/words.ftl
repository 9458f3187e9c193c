### Simplified Chinese, written by a model and not reviewed by a human translator.
### The English files set out the messages and their arguments.

## Small phrases

stones = { $n } 颗石子
list-comma = 、
taking-one = { $side ->
        [left] 左端的
        [right] 右端的
       *[only] 数字
    } { $what }
taking-run = { $side ->
        [left] 左端的
        [right] 右端的
       *[only] 这一段
    } { $what }
take = 取{ $taking }
verb-take = 取
verb-play = 选
turn = { $who } 取{ $side ->
        [left] 左端
        [right] 右端
       *[only] {""}
    } { $what }
cell-win = 必胜
cell-lose = 必败
outcome-win = { $scoring ->
        [victory] 获胜
       *[points] 赢 { $by } 分
    }
outcome-loss = { $scoring ->
        [victory] 落败
       *[points] 输 { $by } 分
    }
outcome-tie = 打平
verdict-payoff = { $tuples ->
        [yes] { $basis ->
            [expectation] 期望收益为 { $value }
           *[other] 收益为 { $value }
        }
       *[no] { $basis ->
            [expectation] 期望值为 { $value }
            [estimate] 评估值为 { $value }
           *[other] 值为 { $value }
        }
    }
payoff = { $tuples ->
        [yes] { $basis ->
            [expectation] 期望收益是 { $value }
           *[other] 收益是 { $value }
        }
       *[no] { $basis ->
            [expectation] 期望值为 { $value }
            [estimate] 评估值为 { $value }
           *[other] 值为 { $value }
        }
    }
verdict = { $p1 } { $outcome }
verdict-tie-counts = { tie-counts }
wins = { $who } 获胜
tie = 平局
tie-counts = 平局，算 { $p1 } 获胜
result-win = { $scoring ->
        [victory] { $p1 } 获胜
       *[points] { $p1 } 以 { $scores } 获胜
    }
result-loss = { $scoring ->
        [victory] { $p1 } 落败
       *[points] { $p1 } 以 { $scores } 落败
    }
result-tie = { $scores } 平局
result-tie-counts = { $scores } 平局，算 { $p1 } 胜
strategy = { $name ->
        [greedy] 贪心
        [parity] 奇偶
        [counter] 反制
       *[optimal] 最优
    }
grade-best = { $basis ->
        [estimate] 这正是搜索的选择。
       *[other] 这是最优的一步。
    }
grade-among-best = { $basis ->
        [estimate] 搜索认为没有更好的走法。
       *[other] 这是最优的走法之一。
    }
grade-equal = { $basis ->
        [estimate] 搜索认为怎么走都一样。
       *[other] 怎么取都一样。
    }
grade-lost = 对手走最优时，怎么走都会输。
grade-only = 只有这一种取法。
grade-mistake = { $basis ->
        [expectation] 失误，平均损失 { $cost }。更好的是：{ $advice }。
        [estimate] 搜索认为它差 { $cost }，并会选择：{ $advice }。
       *[other] { $scoring ->
            [victory] { $had ->
                [draw] 失误，丢掉了本可打平的局面。
               *[win] 失误，丢掉了必胜的局面。
            }
           *[points] 失误，损失 { $cost }。
        }更好的是{ $advice }。
    }
advice-take = 取{ $taking }
