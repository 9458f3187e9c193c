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
