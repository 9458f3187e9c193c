### Traditional Chinese with Taiwan's terms, written by a model and not reviewed by a human
### translator. The English files set out the messages and their arguments.

## Small phrases

stones = { $n } 顆石頭
list-comma = 、
taking-one = { $side ->
        [left] 左邊的
        [right] 右邊的
       *[only] 數字
    } { $what }
taking-run = { $side ->
        [left] 左邊的
        [right] 右邊的
       *[only] 這一段
    } { $what }
take = 拿{ $taking }
verb-take = 拿
verb-play = 選
turn = { $who } 拿{ $side ->
        [left] 左邊
        [right] 右邊
       *[only] {""}
    } { $what }
cell-win = 必勝
cell-lose = 必敗
outcome-win = { $scoring ->
        [victory] 獲勝
       *[points] 贏 { $by } 分
    }
outcome-loss = { $scoring ->
        [victory] 落敗
       *[points] 輸 { $by } 分
    }
outcome-tie = 平手
verdict-payoff = { $tuples ->
        [yes] { $basis ->
            [expectation] 期望收益為 { $value }
           *[other] 收益為 { $value }
        }
       *[no] { $basis ->
            [expectation] 期望值為 { $value }
            [estimate] 評估值為 { $value }
           *[other] 值為 { $value }
        }
    }
payoff = { $tuples ->
        [yes] { $basis ->
            [expectation] 期望收益是 { $value }
           *[other] 收益是 { $value }
        }
       *[no] { $basis ->
            [expectation] 期望值為 { $value }
            [estimate] 評估值為 { $value }
           *[other] 值為 { $value }
        }
    }
verdict = { $p1 } { $outcome }
verdict-tie-counts = { tie-counts }
wins = { $who } 獲勝
tie = 平手
tie-counts = 平手，算 { $p1 } 贏
result-win = { $scoring ->
        [victory] { $p1 } 獲勝
       *[points] { $p1 } 以 { $scores } 獲勝
    }
result-loss = { $scoring ->
        [victory] { $p1 } 落敗
       *[points] { $p1 } 以 { $scores } 落敗
    }
result-tie = { $scores } 平手
result-tie-counts = { $scores } 平手，算 { $p1 } 贏
strategy = { $name ->
        [greedy] 貪婪
        [parity] 奇偶
        [counter] 反制
       *[optimal] 最佳
    }
grade-best = { $basis ->
        [estimate] 這正是搜尋的選擇。
       *[other] 這是最佳的一手。
    }
grade-among-best = { $basis ->
        [estimate] 搜尋認為沒有更好的走法。
       *[other] 這是最佳的走法之一。
    }
grade-equal = { $basis ->
        [estimate] 搜尋認為怎麼走都一樣。
       *[other] 怎麼拿都一樣。
    }
grade-lost = 對手採最佳策略時，怎麼下都會輸。
grade-only = 只有這一種拿法。
grade-mistake = { $basis ->
        [expectation] 失誤，平均損失 { $cost }。更好的是：{ $advice }。
        [estimate] 搜尋認為它差 { $cost }，並會選擇：{ $advice }。
       *[other] { $scoring ->
            [victory] { $had ->
                [draw] 失誤，丟掉了本可平手的盤面。
               *[win] 失誤，丟掉了必勝的盤面。
            }
           *[points] 失誤，損失 { $cost }。
        }更好的是{ $advice }。
    }
advice-take = 拿{ $taking }
