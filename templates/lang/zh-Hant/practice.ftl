### Tasks, worksheets and question banks.

## What a task says

task-heading = { $kind ->
        [greedy] 用貪婪法玩一局。
        [values] 完成賽局樹。
        [table] 完成動態規劃表。
        [hits] 數一數快取命中的次數。
        [cuts] 執行 alpha-beta 剪枝。
        [payoffs] 把收益往上傳。
        [expectimax] 執行期望極大。
        [unknown] 分析未知的葉節點。
       *[move] 找出最佳走法。
    }
task-gain = 本步得分
term-greedy = { $game ->
        [remainder] 雙方都拿較小的一端，相等時拿左邊。
       *[ends] 雙方都拿較大的一端，相等時拿左邊。
    }
term-running = 分差是到目前為止 { $p1 } 的分數減掉 { $p2 } 的分數。
term-final = 極小化極大值是雙方都採最佳策略時，最後 { $p1 } 的分數減掉 { $p2 } 的分數。{ $p1 } 希望它大，{ $p2 } 希望它小。
term-table = { $game ->
        [front] 共有 n 個數，索引從 0 開始，sum(i, j) 是索引 i 到 j 的各數之和。剩下索引 i 及其後各數時，dp[i]
        [remainder] 索引從 0 開始，sum(i, j) 是索引 i 到 j 的各數之和。剩下這些數時，dp[i][j]
       *[ends] nums[i] 是索引為 i 的數，索引從 0 開始。剩下 nums[i] 到 nums[j] 時，dp[i][j]
    } 是雙方都採最佳策略時，輪到的人此後比對手多得的分數。
term-cache = 用記憶化搜尋求解這個數列。如果快取中已有某個盤面的答案，這次呼叫立即回傳，算一次命中。否則，對每種不會把數字拿完的走法各呼叫一次，再把答案存入快取。盤面由剩下哪些索引決定。
term-odd = 只計算第一個數是奇數的盤面。
term-triangles = ▲ 輪到 { $p1 }，▼ 輪到 { $p2 }。
term-payoffs = 每個節點得到對該處走棋的玩家最好的那個子節點的整個收益組。{ $basis ->
        [expectation] 機會節點得到每項收益的加權平均。
       *[other] {""}
    }
do-payoffs = 在每個節點裡寫出每個玩家的收益。
hint-payoffs = 在 { $node }，只比較子節點 { $children } 裡 { $who } 的收益，再抄下最好的那個的整個收益組。
blank-payoff = { $who } 在 { $node } 的收益
ask-payoff = 依最佳走法，{ $who } 在 { $node } 的收益是多少？
term-value = { $basis ->
        [expectation] 機會節點的值，是子節點的值按邊上的機率加權的平均。
       *[other] 節點的值，是雙方從那裡起都採最佳策略時到達的葉節點上的數。
    }
term-window = 在從根到某個節點的路上，α 是 { $p1 } 已能確保的最大值，β 是 { $p2 } 已能確保的最小值。
term-search = 搜尋{ $order ->
        [right] 從右到左
       *[left] 從左到右
    }進行，一旦 { $cut ->
        [strict] α > β
       *[ties] α ≥ β
    } 就剪去該節點其餘的子節點。節點回傳已搜尋的子節點中對自己最好的數，即使它不在 α 與 β 之間。
term-unknown = 葉節點 { $name } 可以是任何數。
term-cuts = Alpha-beta { $order ->
        [right] 從右到左
       *[left] 從左到右
    }進行，一旦 { $cut ->
        [strict] α > β
       *[ties] α ≥ β
    } 就剪枝。
ask-extreme = { $node } 的值{ $end ->
        [lowest] 最小
       *[highest] 最大
    }是多少？
ask-threshold = Alpha-beta 剪去左起第 { $n } 個葉節點（{ $value }），恰好是在 { $name } { $sign } 多少時？
hint-extreme = 讓 { $name } 比其他所有葉節點都{ $end ->
        [lowest] 小
       *[highest] 大
    }，再往上算到 { $node }。
hint-threshold = 把 { $name } 當作字母，跟著搜尋走到第 { $n } 個葉節點。它是和哪個數比較的？
hint-average = 在 { $node }，把 { $children } 的值分別乘以各自的機率，再相加。不要四捨五入。
feedback-plain-average = 這是簡單的平均。每個結果要按它的機率加權。
feedback-chance-chooses = 這只是其中一個結果的值。機會節點上沒有人做選擇，每個結果都要算進去。
do-values = { $basis ->
        [expectation] 在每個三角形或圓裡寫出該節點的值。請寫出精確的值，例如 7/3。
       *[other] 在每個三角形裡寫出該節點的值。
    }
do-unknown = 沒有界限時請寫 inf 或 −inf。
do-row-values = 邊上的數是這一手的得分。先由上往下在每個框中寫出分差，再由下往上在分差下面寫出極小化極大值：{ $p1 }（方框）選下方的最大值，{ $p2 }（圓角框）選最小值。
do-cuts = 寫出剛進入每個節點時的 α 和 β，並在三角形裡寫出它回傳的數。劃掉被剪去的葉節點；沒有進入的節點留空。

## What it asks

ask-move = { $p1 } 第一手應該拿什麼？
ask-result = 極小化極大值是多少？
ask-cost = 如果 { $p1 } 第一手改用第二好的走法，之後雙方都採最佳策略，最後的分差會少多少？
ask-greedy = 最後一手之後，分差是多少？
ask-cell = { $cell } 是多少？
ask-stored = 一共存入多少個盤面？
ask-hits = 有多少次呼叫命中？
ask-odd-stored = 這樣的盤面存入了多少個？
ask-odd-hits = 這樣的盤面命中了多少次？
ask-value = { $node } 的值是多少？
ask-limit = 剛進入 { $node } 時，{ $limit } 是多少？
ask-returns = { $node } 回傳多少？
ask-unread = 哪些葉節點被剪去了？葉節點從左起編號。
blank-gain = 第 { $turn } 手的得分
blank-lead = 第 { $turn } 手之後的分差
caption-value = 值
blank-at-start = 開始時的{ $term }
blank-after = { $moves } 之後的{ $term }
blank-value = { $node } 的值
blank-limit = 進入 { $node } 時的 { $limit }
blank-returns = { $node } 回傳的數
blank-unread = 被剪去的葉節點
option-leaf = 第 { $n } 個葉節點（值為 { $value }）

## What a wrong answer shows

feedback-larger-end = 這是只圖眼前得分最多的結果。看看這一手會給對手留下什麼。
feedback-both-greedy = 這是雙方都用貪婪法的結果。採最佳策略時，雙方都要往後看。
feedback-greedy-opponent = 只有對手用貪婪法，才會有這個結果。要假定對手採最佳策略。
feedback-winning-leaf = 這是下方最大的葉節點。對手也會選擇，而且會避開它。
feedback-adding = 這是把剩餘部分的值加上去的結果。那是對手的淨勝分，應該減去。
feedback-top-down = 這是從上往下填表的結果：下方的格子還沒算，被當成了 0。要先填較短的區間。
feedback-swapped-roles = 這是把雙方角色弄反的結果。看看這個節點輪到誰，想要大的還是小的。
feedback-bound-is-value = 這是該節點的真實值，它取決於搜尋沒有讀到的葉節點。剪枝之後，回傳的數只是一個上界或下界。
feedback-other-tie-rule = 這是按另一種相等規則剪枝的結果。看看這次搜尋在 α = β 時怎麼做。
feedback-fresh-window = 節點不會從頭開始，它會繼承父節點此刻的 α 和 β。
feedback-window-on-leaving = 這是被子節點更新之後的值。要寫的是剛進入該節點時的值。
feedback-hits-below-hits = 這是整棵樹中所有重複的次數。命中後立即回傳，它下面的呼叫根本不會發生。
feedback-carried-totals = 這是快取連得分也要區分時的次數。只要剩下的索引相同，就是同一個盤面，與之前的得分無關。
feedback-score-for-lead = 這是目前玩家自己的總得分。還要減去對手的得分。

## Which numbers to look at

hint-leaves = 拿{ $taking }得 { $gain } 分，剩下 { $rest }。
hint-worth = 分別算出 { $p2 } 在剩下的數上最多能領先多少，再從這一步的得分中減去它。
hint-move = 結果最大的就是最佳走法。
hint-result = 最大的結果就是極小化極大值。
hint-cost = 再求最大的兩個結果之差。
hint-cell = 看看它用到的那幾格：{ $cell } = { $terms }。
hint-negative = 減去負數時注意正負號。
hint-running = 從上一個分差算起：加上 { $p1 } 的得分，減去 { $p2 } 的得分。
hint-final = 看看再走一步之後的各個極小化極大值。{ $p1 } 選最大的，{ $p2 } 選最小的。
hint-stored = 每個盤面不論出現幾次，都只存一次。先數剩 { $n } 個數的盤面，再數少一個數的，一直數到只剩 1 個。
hint-hits = 每次呼叫不是命中，就是存入一個盤面。先數呼叫次數：第一次呼叫，再加上每個已存盤面中不會把數字拿完的每種走法。然後減去盤面的個數。
hint-odd-stored = 列出所有可能剩下的盤面，再數其中第一個數是奇數的。
hint-odd-hits = 對同一個盤面的呼叫，第一次存入，其餘都是命中。數一數有多少種走法通往每個第一個數是奇數的盤面。
hint-value = 在 { $node }，{ $who } 從 { $children } 的值中選{ $player ->
        [1] 最大
       *[2] 最小
    }的。
hint-returns = 按搜尋的順序看 { $children }，遇到剪枝就停下。{ $node } 回傳已得到的數中{ $player ->
        [1] 最大
       *[2] 最小
    }的。
hint-limit = { $node } 得到的是 { $parent } 此刻的 { $limit }。看看 { $node } 上方輪到 { $who } 的節點，以及它們先前的子節點回傳了什麼。
hint-entered = 搜尋會進入 { $node } 嗎？每當一個子節點回傳，就比較一次 { $above } 的 α 和 β。
hint-unread = 每當一個子節點回傳，就比較一次該節點的 α 和 β。
hint-read = 你劃掉的葉節點中，有的其實會被讀到。在讀左起第 { $n } 個葉節點之前，比較 { $above } 及其上方各節點的 α 和 β。
hint-more-pruned = 這些確實被剪去了，但還有別的。每當一個子節點回傳，就比較一次 { $above } 的 α 和 β。

## The Practise tab

practise-kinds = 題型
practise-more = 更多題型
practise-more-about = 這些題目使用亂數。
practise-earlier = 這道題仍使用你開始作答時的輸入。
practise-own = 改用我的輸入
practise-fresh = 這道題用的是它自己的數，而不是輸入欄裡的。
practise-unfit = 這道題用的是隨機的數字。想自己出題，請在遊戲選單中選擇{ $name ->
        [row] 「{ name-ends }」之類的遊戲，並輸入 { $least } 到 { $most } 個數字。
        [payoffs] 「{ name-payoffs }」，並輸入一棵有 { $least } 到 { $most } 個葉節點的樹。
       *[tree] 「{ name-leaves }」，並輸入一棵有 { $least } 到 { $most } 個葉節點的樹。
    }{ $name ->
        [row] {""}
        [payoffs] {""}
        [expectimax] 樹裡要有機會節點，例如 [chance(1/2*8, 1/2*4), 5]。
        [unknown] 樹裡要有未知的葉節點，例如 [[3,12],[5,x]]。
       *[other] 樹裡不能有機會節點或未知數。
    }
practise-stand-in = 所選的遊戲沒有這類題目，所以這道題用的是「{ $game }」。
practise-kind = { $name ->
        [values] 極小化極大
        [table] 動態規劃表
        [hits] 快取命中
        [cuts] Alpha-beta
        [payoffs] 各自的收益
        [expectimax] 期望極大
        [unknown] 未知葉節點
       *[move] 最佳走法
    }
practise-click = { $name ->
        [leaves] 點一下葉節點即可把它劃掉。
        [front] 點一下這一手要拿的最後一個數。
       *[ends] 點一下要拿的那一端。
    }
practise-check = 檢查
practise-another = 換一題
practise-key = 顯示答案
practise-solution = 解題過程
practise-share = 複製這道題的連結
practise-save = 儲存這道題以便傳送
practise-score = 共 { $all } 項，答對 { $right } 項。
practise-score-so-far = { $wrong ->
        [0] 已作答的 { $all } 項全部正確。
       *[other] 已作答的 { $all } 項中答對 { $right } 項。
    }現在請劃掉被剪去的葉節點，不多也不少。
practise-done = 全部正確！
practise-empty = 還有 { $n } 項未填寫或未標記。
practise-unreadable = { $unit ->
        [1] 請輸入整數，例如 3 或 -3。
       *[other] 請輸入一個數，例如 3、-0.5 或 7/3。
    }
practise-inexact = 請給出準確值。如果你做了四捨五入，請改寫成分數，例如 7/3。

## Worksheets and banks

sheet-title = { $topic ->
        [unknown] 未知的葉節點
        [payoffs] 每個玩家各有收益
        [expectimax] 期望極大
       *[leaves] 極小化極大與 alpha-beta 剪枝
    }
sheet-number = 編號
sheet-name = 姓名
sheet-key = 解答
sheet-cast = { $who }：{ $name }。
sheet-other-row = 改用這個數列：
bank-row = 數列是：
bank-table = 下表中，一個節點正下方的格子就是它的子節點。
bank-decimal = 答案不是整數時，請寫成小數，例如 2.5。
bank-tree = 同一棵樹用括號表示為：

## What cannot be made

task-unfit = 這個遊戲沒有 `{ $kind }` 這類題目
task-not-found = 沒有找到適合這道題的輸入
sheet-game = { $game } 沒有學習單，只有 { $games } 才有
sheet-take = 學習單中，每手最多可拿的個數須在 { $least } 到 { $limit } 之間
sheet-students = 學生人數須在 1 到上限 { $limit } 之間
sheet-length = 新產生的數列須有 { $least } 到 { $limit } 個數
sheet-row = 一頁學習單只能容納 2 到 { $limit } 個數
sheet-shape = 新產生的樹至少要有兩層，每個節點至少兩個子節點，葉節點須有 { $least } 到 { $limit } 個
sheet-no-room = 一頁紙上沒有足夠的書寫空間；請減少或縮短這些數
sheet-title-long = 標題超過了兩行；請縮短
bank-decimals = text2qti 無法評判超過 { $limit } 位小數的答案
bank-empty = 這棵樹上沒有答案是數字的問題，所以題庫無題可出
bank-fraction = 題庫無法評判答案 { $answer }，因為它寫不成有限小數
sheet-order = 練習中的搜尋只能從左或從右進行，因為最好的順序會洩露答案
sheet-chance = 有機會節點的新樹另有一種練習
sheet-task-shape = 這種練習的樹有自己的形狀
