from math import isqrt


class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        win = [False] * (n + 1)
        for i in range(n):
            # {code-mark-wins}
            if not win[i]:
                for k in range(1, isqrt(n - i) + 1):
                    win[i + k * k] = True
        return win[n]
