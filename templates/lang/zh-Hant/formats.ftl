### What a format refuses, and what it notes.

format-unfit = 不能以 { $format } 輸出；可用的有：{ $formats }
not-a-picture = 只有圖才能去掉說明或留空，而 { $format } 不是圖
blank-view = 留空的樹只表示遊戲本身，不表示某種方法，所以沒有 `{ $view }` 檢視
blank-folded = 留空的樹必須畫出所有葉節點，而這棵樹有 { $all } 個節點，畫不下
budget-range = 節點數應在 1 到上限 { $limit } 之間
too-many-nodes = 完整的圖有 { $all } 個節點，超過了這種格式的上限 { $limit }
too-many-edges = 這張圖的邊數超過了這種格式的上限 { $limit }
too-tangled = 這張圖的邊穿過各層的次數超過了上限 { $limit }
fit-too-small = { $width } × { $height } 像素連一個節點也放不下
folded = 已收合：畫出 { $all } 個節點中的 { $shown } 個{ $values ->
        [other] {""}
       *[exact] ，數值都是精確的
    }
hard-to-read = { $nodes } 個節點不容易看清
mermaid-limit = { $limit ->
        [edges] 它最多畫 500 條邊
       *[characters] 它最多讀 50,000 個字元
    }
mermaid-folded = 已為 Mermaid 收合：{ mermaid-limit }
mermaid-too-large = Mermaid 畫不了這張圖：{ mermaid-limit }
mermaid-marker = Mermaid 把 `¶ß` 和 `ﬂ°` 用作自己的標記，無法顯示；請刪除
mermaid-title = Mermaid 會把標題裡的 `<`、`\` 和 `&amp;` 之類當作標記，且無法轉義；請改寫標題
efg-view = EFG 儲存的是遊戲，不能表示 `{ $view }`；請用 tree 或 strategy
efg-text = EFG 的名字和標題不能含雙引號，也不能以反斜線結尾；請刪除
efg-name = Gambit 16 不接受名字 `{ $name }`：它只接受 ASCII 字元，且不能有連續的空格
plain-unfit = plain 主題只用於 Mermaid 和 DOT，{ $format } 沒有這個主題
scale-unfit = 縮放倍數只用於 PNG 的畫素，{ $format } 沒有畫素
delay-unfit = 間隔時間只用於 GIF，而 { $format } 不會動
latex-no-font = pdfLaTeX 沒有 `{ $character }`（U+{ $code }）的字型；請刪除
tikz-too-large = 這張圖超過了 TeX 的 5 米上限
no-png = 這個版本沒有 `png` 功能
png-too-large = 這張 PNG 會超過一億像素的上限
png-no-font = 這臺機器上的字型都沒有 { $missing }，PNG 裡缺少這些字；請安裝 Noto Sans CJK 等字型
