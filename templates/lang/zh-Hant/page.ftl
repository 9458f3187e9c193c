### The page’s controls.
tab = { $name ->
        [lesson] 課程
        [practise] 練習
       *[explore] 探索
    }
method = { $name ->
        [greedy] 貪婪
        [alphabeta] Alpha-beta
        [cache] 記憶化搜尋
        [table] 動態規劃
        [recursion] 單純的遞迴
        [diagonals] 沿對角線填表
        [array] 滾動陣列
        [payoffs] 逆向歸納
        [expectimax] 期望極大
       *[minimax] 極小化極大
    }
filling = { $name ->
        [diagonals] 沿對角線
        [array] 滾動陣列
       *[table] 逐列
    }
cut = α { $name ->
        [strict] >
       *[ties] ≥
    } β 時剪枝
search = { $name ->
        [best] 先試最好的
        [worst] 先試最差的
        [right] 從右到左
       *[left] 從左到右
    }
page-filling = 填表方式
page-how-far = 搜尋深度
page-lookahead = { $n ->
        [0] 深度：不限
       *[other] 深度：{ $n }
    }
page-which-estimate = 評估函數
page-estimate = { $name ->
        [weighted] 加權的線數
       *[lines] 能連成的線數
    }
board-depth-limit = 已到深度限制，評估函數給出 { $value }。
page-option = { $name ->
        [cut] 剪枝條件
       *[search] 搜尋順序
    }
page-examples = 範例
page-search = 依題名或題號搜尋
page-no-game = 沒有這個題名或題號的遊戲。
game-family = { $name ->
        [score] 得分高者勝
        [last-move] 下最後一手者勝
        [course] 人工智慧課程
       *[other] 其他遊戲
    }
editor-expand = 編輯器
editor-open = 開啟檔案
editor-notation = 寫法
page-restore = 還原上一個有效的輸入
page-open-full = 在 gametree 中開啟
page-present = 簡報
page-export = 匯出
page-language = 語言
page-close = 關閉
page-location = 第 { $line } 行第 { $column } 個字元：{ $cause }
page-no-scripts = 這裡的圖不會動，因為目前的檢視器不執行指令碼或 WebAssembly。儲存檔案後用瀏覽器開啟，就可以對局和探索。
page-too-large = 這份課程只能閱讀，因為{ $name }。
page-row-limit = 探索功能最多支援 { $limit } 個數或石頭，而這裡有 { $len } 個
page-text-limit = 探索功能最多支援 { $limit } 個字元（按連結裡的寫法計算），而輸入超過了上限
link-value = `{ $value }` 不是 `{ $key }` 的有效值
link-version = 這個連結來自更新版本的頁面
not-a-path = `{ $text }` 不是節點的路徑；2.1 表示第二個子節點的第一個子節點，0 表示根節點
part-unfit = 這個遊戲的課程沒有 `{ $part }` 這一部分；可用的有：{ $parts }
step-needed = { $format } 格式的圖只能表示一步
step-range = 步驟的範圍是 0 到 { $last }
too-many-steps = 一共有 { $steps } 步，超過了這種格式的上限 { $limit }
gif-too-large = 這個動畫會超過十億像素的上限
example-random = 隨機範例（同一種遊戲）
export-things = 要匯出的內容
export-thing = { $name ->
        [step] 這一步
        [run] 整個過程
        [table] 動態規劃表
        [code] 程式碼
        [lesson] 課程
        [link] 分享
        [embed] 嵌入
       *[tree] 賽局樹
    }
export-about = { $name ->
        [step] 「探索」中目前的這一步，標出正在處理的位置。
        [run] 一種方法的每一步，做成動畫。
        [table] 填好的動態規劃表。
        [code] 可以貼到筆記或編輯器裡的程式碼。
        [lesson] 針對這個輸入的課程。HTML 是可以離線使用的完整頁面，Markdown 是附圖的文章。
        [link] { $place ->
            [file] 儲存本頁的一份副本，開啟後就是你剛才看到的內容，可以離線使用。
           *[web] 這個連結會開啟你剛才看到的內容。
        }
        [embed] 把這段程式碼貼到課程網頁或投影片裡，就能顯示你剛才看到的圖和它的按鈕。{ $place ->
            [file] 還要儲存本頁，並上傳到同一個資料夾。
           *[web] {""}
        }
       *[tree] 算完的賽局樹。Markdown 是放在程式碼區塊裡的 Mermaid 圖，附有圖例，可以直接貼進筆記。
    }
export-copy = { $name ->
        [text] 複製
       *[other] 複製為 { export-format }
    }
export-save = 另存為 { export-format }
export-option = { $name ->
        [view] 檢視
        [depth] 層數
        [animate] 方法
        [listing] 方法
        [delay] 速度
        [code] 程式語言
        [bare] 簡潔：不含標題、圖例和說明
        [blank] 留空：只有葉節點有數字
       *[title] 標題
    }
export-view = { $name ->
        [dag] 合併相同盤面
        [memo] 記憶化搜尋
        [alphabeta] Alpha-beta 剪枝
        [strategy] 最佳策略
       *[tree] 所有對局
    }
export-pace = 每步 { $name } 秒
export-depth = { $n ->
        [0] 所有層
       *[other] 前 { $n } 手
    }
export-preview = 預覽
export-file-title = 傳送檔案
export-file = 本頁是你電腦上的檔案，所以別人打不開指向它的連結。
export-failed = 瀏覽器畫不出這張圖。請儲存為 SVG，或改用小一點的輸入。
export-frames = 這是 { $n } 個影格中的最後一格。
export-refused = 無法匯出，因為{ $name }。
export-shorten = 請改用步數較少的方法（如記憶化搜尋），或較小的輸入。
export-terminal = 在終端機裡得到同樣的結果
export-command = 複製指令
export-copied = 已複製到剪貼簿。如果瀏覽器不允許，請從這裡複製。
export-saved = 已開始下載。如果沒有收到檔案，說明目前的檢視器禁止下載：請在單獨的分頁中開啟本頁。
export-painting = 正在產生檔案……
pane-position = 點選即可走一步
pane-table = 動態規劃表 · { pane-cell }
pane-table-cut = 表格的一部分 · { pane-cell }
pane-cell = { $scoring ->
        [victory] 目前玩家是否必勝
       *[points] 目前玩家的淨勝分
    }
pane-code = 程式碼
pane-variables = 變數
pane-variables-at = { $name } 處的變數
pane-caller = 呼叫它的函式，在 { $name }
pane-no-variables = 前進一步就能看到它們的值。
pane-to-root = 回到根節點
pane-explore = 在「探索」中開啟
pane-progress = { $step } / { $last }
pane-progress-vast = 第 { $step } 步（總步數極多）
pane-progress-last = 最後一步
pane-invitation = { $method ->
        [alphabeta] 逐步執行可以跟隨搜尋的過程。
        [cache] 逐步執行可以對照程式碼。
        [table] 可以逐步執行填表過程，也可以點選一格檢視算式。
       *[minimax] 逐步執行可以看到結果怎樣往上傳。
    }
board-best = { $basis ->
        [estimate] 它的選擇
       *[other] 最佳走法
    }
board-clear = 清除
board-move = 選擇走法…
board-leaf = 這個葉節點的數
board-scores = { $p1 }：{ $first }，{ $p2 }：{ $second }。
board-your-turn = 輪到你了。
board-you = 你（{ $who }）
board-computer = 電腦（{ $who }）
board-heap = 第 { $n } 堆：剩 { $size } 顆
board-roll = 隨機決定
board-against = { $name ->
        [greedy] 對手用貪婪法
       *[optimal] 對手用最佳策略
    }
board-to-move = 輪到 { $who }。
board-winner = { $winner }。
board-to-move-at = 在 { $at }，輪到 { $who }。
board-chance-at = 在 { $at }，由隨機決定。
go-first = 回到開頭
go-back = 上一步
go-next = 下一步
go-start = 逐步播放
go-last = 跳到結尾
go-play = 播放
go-pause = 暫停
go-step = 步驟
go-over = 完成此呼叫
page-stop-presenting = 結束簡報
page-messages = 訊息
page-other-game = 以「{ $name }」讀取
pane-view = 檢視
pane-follow = 跟隨
pane-whole = 整棵樹
pane-overview = 整個搜尋
pane-elsewhere = 圖中顯示的是你選取的節點，已離開搜尋的位置。走一步或按 Escape 即可返回。
stage-full = 樹最多同時顯示 { $limit } 個節點；請先收合一些，或改為跟隨搜尋
