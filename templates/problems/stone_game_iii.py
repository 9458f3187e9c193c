class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        n = len(stoneValue)
        # {code-leetcode-1406}
        dp = [0] * (n + 1)
        for i in reversed(range(n)):
            dp[i] = max(
                sum(stoneValue[i : i + k]) - dp[i + k]
                for k in range(1, min(3, n - i) + 1)
            )
        if dp[0] == 0:
            return "Tie"
        return "Alice" if dp[0] > 0 else "Bob"
