### What is the same in every language.

## Each game's recurrence

recurrence-any =
    dp(p) = max(gain(p, m) − dp(next(p, m)) for m in moves(p))
    dp(p) = result(p) if moves(p) = ∅
recurrence-ends =
    dp[i][j] = max(nums[i] − dp[i+1][j], nums[j] − dp[i][j−1])
    dp[i][i] = nums[i]
recurrence-stones =
    win[n] = any(not win[n−k] for k = 1 … min({ $take }, n))
    win[0] = false
recurrence-front =
    dp[i] = max(sum(i, i+k−1) − dp[i+k] for k = 1 … min({ $take }, n−i))
    dp[n] = 0
recurrence-remainder =
    dp[i][j] = max(sum(i+1, j) − dp[i+1][j], sum(i, j−1) − dp[i][j−1])
    dp[i][i] = 0
recurrence-runs =
    dp[i][j] = max(sum(i, k) − dp[k+1][j], sum(k, j) − dp[i][k−1] for k = i … j)
    dp[i][i−1] = 0

## Where each problem is from

source-leetcode-292 = LeetCode 292
source-leetcode-294 = LeetCode 294
source-leetcode-375 = LeetCode 375
source-leetcode-464 = LeetCode 464
source-leetcode-486 = LeetCode 486
source-leetcode-877 = LeetCode 877
source-leetcode-1025 = LeetCode 1025
source-leetcode-1140 = LeetCode 1140
source-leetcode-1406 = LeetCode 1406
source-leetcode-1510 = LeetCode 1510
source-leetcode-1686 = LeetCode 1686
source-leetcode-1690 = LeetCode 1690
source-leetcode-1872 = LeetCode 1872
source-leetcode-2029 = LeetCode 2029
source-lintcode-394 = LintCode 394
source-uva-10891 = UVa 10891
source-atcoder-deque = AtCoder DP L
source-atcoder-stones = AtCoder DP K
source-cses-removal = CSES 1097
source-cses-stick = CSES 1729
source-cses-nim = CSES 1730
source-cses-nim-2 = CSES 1098
source-cses-stair = CSES 1099

## The names of formats

export-format = { $name ->
        [mermaid] Mermaid
        [markdown] Markdown
        [dot] DOT
        [svg] SVG
        [png] PNG
        [tikz] TikZ
        [latex] LaTeX
        [html] HTML
       *[gif] GIF
    }
