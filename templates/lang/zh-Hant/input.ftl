### What the reader of rows refuses, and what it notes.

## The text as a whole

input-not-text = 這不是 UTF-8 文字，也不是帶位元組順序記號的 UTF-16 文字；請把{ $what ->
        [tree] 這棵樹
        [board] 棋盤
       *[row] 數列
    }另存為 UTF-8 文字或 CSV
input-no-numbers = 找不到數字；空的數列請寫成 []
input-open-comment = 這個註解沒有結束；請用 */ 結束它
input-too-long = 輸入超過了 { $limit } 個數字的上限；請縮短一些
input-second-row = 這裡不只一個數列，或在數列之外還有別的值；請刪掉多餘的部分，或在它前面加上「# 」寫成註解
input-table = 這是表格，不是一個數列；請只給一列或一欄，跨行的數列請用括號括起來

## Numbers

input-not-a-number = 「{ $word }」不是數字
input-not-a-digit = 「{ $word }」不是一般的數字；請用 0 到 9 來寫
input-too-large = 「{ $word }」太大了；每個數字都必須小於 2^62
input-decimal = 「{ $word }」帶有小數點；這個遊戲只用整數
input-exponent = 「{ $word }」用了科學記號，可能少了幾位；請寫出完整的整數
input-dot = 「{ $word }」是 { $value } 還是 { $value }000？請不要寫小數點
input-one-or-two = 「{ $word }」是一個數字還是兩個？兩個數字之間請加逗號

## Separators

input-joined = 這是一個數字還是兩個？請刪掉中間的符號，或換成逗號
input-missing-number = 這裡空了一個位置；請填上數字，或刪掉一個分隔符號
input-padded = 這是帶千分位符號的 { $left }{ $right }，還是 { $left } 和 { $value } 兩個數字？請去掉千分位符號和開頭的 0
input-thousands-or-numbers = 這是帶千分位符號的 { $single }，還是 { $others } 和 { $last }？請只用一種分隔符號，而且不要用在數字中間
input-decimal-or-numbers = 這是用逗號當小數點的 { $single }，還是 { $others } 和 { $last }？請只用一種分隔符號，而且不要用在數字中間

## Brackets and code

input-nested = 這些括號裡不只一個數列，像是一棵樹
input-inner-bracket = 數列中間出現了左括號；負數請用負號表示
input-many-brackets = 括號太多了；一對就夠
input-not-opened = 這個右括號沒有對應的左括號
input-not-closed = 這個左括號沒有對應的右括號
input-closing-only = 數列後面只能接右括號
input-follows = { $what ->
        [tree] 樹
        [board] 棋盤
       *[row] 數列
    }後面多了「{ $word }」；請刪掉它，或在它前面加上「# 」寫成註解
input-code = 程式碼「{ $code }」可能改變這些數字的意思；請直接寫出每個數字
input-repeat = 這是 { $value } 重複 { $times } 次，還是 { $value } 和 { $times } 兩個數字？請寫出每個數字，並用逗號隔開

## Titles and tables

input-title-or-number = 「{ $word }」是標題，還是第一個數字？請刪掉這一行，或只寫數字
input-open-quote = 這一行有未成對的引號；儲存格裡請不要換行
input-total = 寫著「{ $word }」的這一行是總和，還是數列的一部分？請刪掉這一行，或換個名稱
input-skipped-line = 已略過第 { $first } 行：{ $words }
input-skipped-lines = 已略過第 { $first } 到 { $last } 行，開頭是：{ $words }
input-skipped-words = 已略過第 { $first } 行的這些文字：{ $words }
input-skipped-code = 已略過程式碼「{ $code }」，只讀取了其中的串列
input-skipped-length = 這個陣列的長度是 { $length }；只讀取了寫出的 { $count } 個數字
input-column = 已讀取第 { $column } 欄的數字，並略過了旁邊的文字
input-empty-cell = 這一欄的數字之間有空白儲存格，已略過
input-empty-first = 這一欄的第一個儲存格是空的；空白儲存格已略過

## Counts and cases

input-count = 已依線上解題系統的格式，把 { $count } 當成個數
input-maybe-count = 已把 { $count } 當成數列的一部分，但它也可能表示個數
input-wrong-count = 個數寫的是 { $count }，後面卻有 { $follow } 個數字；請改正個數，如果 { $count } 也是數列的一部分，請把整個數列用括號括起來
input-judge-file = 這像是線上解題系統的多筆測資，不是一個數列；請只給一筆，不要帶筆數和結尾的 0
input-row-or-count = 這個 { $count } 是只有一個數字的數列，還是個數？前者請寫成 [{ $count }]，後者請刪掉
input-count-or-cases = 這個 { $count } 是測資的筆數，還是第一筆的個數？兩種讀法都說得通；請每筆寫一行，個數寫在行首
input-bad-case = 這裡的個數和實際的數字對不上；每筆應是行首的個數加上那麼多個數字，最前面可以有筆數，最後可以有一個 0
input-too-many-cases = 輸入超過了 { $limit } 筆的上限；請分成幾份
input-marked-only = 只讀取了標有「輸入」的那幾行
