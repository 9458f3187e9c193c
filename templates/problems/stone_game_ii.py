class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        n = len(piles)
        # {code-leetcode-1140}
        dp = [[0] * (n + 1) for _ in range(n + 1)]
        left = 0
        for i in reversed(range(n)):
            left += piles[i]
            for m in range(1, n + 1):
                most = min(2 * m, n - i)
                dp[i][m] = left - min(
                    dp[i + x][max(m, x)]
                    for x in range(1, most + 1)
                )
        return dp[0][1]
