class Solution:
    def getMoneyAmount(self, n: int) -> int:
        # {code-leetcode-375}
        dp = [[0] * (n + 1) for _ in range(n + 2)]
        for i in range(n - 1, 0, -1):
            for j in range(i + 1, n + 1):
                dp[i][j] = min(
                    x + max(dp[i][x - 1], dp[x + 1][j])
                    for x in range(i, j + 1)
                )
        return dp[1][n]
