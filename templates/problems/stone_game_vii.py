class Solution:
    def stoneGameVII(self, stones: list[int]) -> int:
        n = len(stones)
        # {code-array}
        dp = [0] * n
        for i in reversed(range(n)):
            total = stones[i]
            for j in range(i + 1, n):
                total += stones[j]
                left = total - stones[i] - dp[j]
                right = total - stones[j] - dp[j - 1]
                dp[j] = max(left, right)
        return dp[n - 1]
