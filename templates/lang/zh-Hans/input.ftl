### What the reader of rows refuses, and what it notes.

## The text as a whole

input-not-text = 这不是 UTF-8 文本，也不是带字节顺序标记的 UTF-16 文本；请把{ $what ->
        [tree] 这棵树
        [board] 棋盘
       *[row] 这排数
    }另存为 UTF-8 文本或 CSV
input-no-numbers = 没有找到数字；空的一排请写成 []
input-open-comment = 这个注释没有结束；请用 */ 结束它
input-too-long = 输入超过了 { $limit } 个数的上限；请缩短一些
input-second-row = 这里不止一排数，或在这排数之外还有别的值；请删掉多余的部分，或在它前面加上“# ”写成注释
input-table = 这是一张表，不是一排数；请只给一行或一列，跨行的一排数请用括号括起来

## Numbers

input-not-a-number = “{ $word }”不是数字
input-not-a-digit = “{ $word }”不是普通的数字；请用 0 到 9 来写
input-too-large = “{ $word }”太大了；每个数都必须小于 2^62
input-decimal = “{ $word }”带有小数点；这个游戏只用整数
input-exponent = “{ $word }”用了科学记数法，可能丢掉了几位；请写出完整的整数
input-dot = “{ $word }”是 { $value } 还是 { $value }000？请不要写小数点
input-one-or-two = “{ $word }”是一个数还是两个数？两个数之间请加逗号

## Separators

input-joined = 这是一个数还是两个数？请删掉中间的符号，或换成逗号
input-missing-number = 这里空了一个位置；请填上一个数，或删掉一个分隔符
input-padded = 这是带千位分隔符的 { $left }{ $right }，还是 { $left } 和 { $value } 两个数？请去掉千位分隔符和开头的 0
input-thousands-or-numbers = 这是带千位分隔符的 { $single }，还是 { $others } 和 { $last }？请只用一种分隔符，并且不要用在一个数的中间
input-decimal-or-numbers = 这是用逗号作小数点的 { $single }，还是 { $others } 和 { $last }？请只用一种分隔符，并且不要用在一个数的中间

## Brackets and code

input-nested = 这些括号里不止一排数，像是一棵树
input-inner-bracket = 这排数的中间出现了左括号；负数请用负号表示
input-many-brackets = 括号太多了；一对就够
input-not-opened = 这个右括号没有对应的左括号
input-not-closed = 这个左括号没有对应的右括号
input-closing-only = 这排数的后面只能跟右括号
input-follows = { $what ->
        [tree] 树
        [board] 棋盘
       *[row] 这排数
    }的后面多了“{ $word }”；请删掉它，或在它前面加上“# ”写成注释
input-code = 代码“{ $code }”可能改变这些数的含义；请直接写出每个数
input-repeat = 这是 { $value } 重复 { $times } 次，还是 { $value } 和 { $times } 两个数？请写出每个数，并用逗号隔开

## Titles and tables

input-title-or-number = “{ $word }”是标题，还是第一个数？请删掉这一行，或只写数字
input-open-quote = 这一行有没配对的引号；单元格里请不要换行
input-total = 写着“{ $word }”的这一行是总和，还是这排数的一部分？请删掉这一行，或换个名称
input-skipped-line = 已剪枝第 { $first } 行：{ $words }
input-skipped-lines = 已剪枝第 { $first } 到 { $last } 行，开头是：{ $words }
input-skipped-words = 已剪枝第 { $first } 行的这些文字：{ $words }
input-skipped-code = 已剪枝代码“{ $code }”，只读取了其中的列表
input-skipped-length = 这个数组的长度是 { $length }；只读取了写出的 { $count } 个数
input-column = 已读取第 { $column } 列的数，并跳过了旁边的文字
input-empty-cell = 这一列的数之间有空的单元格，已剪枝
input-empty-first = 这一列的第一个单元格是空的；空的单元格已剪枝

## Counts and cases

input-count = 已按在线评测的格式，把 { $count } 当作个数
input-maybe-count = 已把 { $count } 当作这排数中的一个，但它也可能表示个数
input-wrong-count = 个数写的是 { $count }，后面却有 { $follow } 个数；请改正个数，如果 { $count } 也是这排数中的一个，请把整排数用括号括起来
input-judge-file = 这像是在线评测的多组数据，不是一排数；请只给一组，不要带组数和结尾的 0
input-row-or-count = 这个 { $count } 是只有一个数的一排，还是个数？前者请写成 [{ $count }]，后者请删掉
input-count-or-cases = 这个 { $count } 是组数，还是第一组的个数？两种读法都说得通；请每组写一行，个数写在行首
input-bad-case = 这里的个数和实际的数对不上；每组应是行首的个数加上那么多个数，最前面可以有组数，最后可以有一个 0
input-too-many-cases = 输入超过了 { $limit } 组的上限；请分成几份
input-marked-only = 只读取了标有“输入”的那几行
