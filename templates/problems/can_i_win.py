from functools import cache


class Solution:
    def canIWin(
        self, maxChoosableInteger: int, desiredTotal: int
    ) -> bool:
        picks = range(maxChoosableInteger, 0, -1)
        if sum(picks) < desiredTotal:
            return False

        # {code-leetcode-464}
        @cache
        def wins(used: int, missing: int) -> bool:
            for x in picks:
                if used & (1 << x):
                    continue
                if x >= missing:
                    return True
                if not wins(used | (1 << x), missing - x):
                    return True
            return False

        return wins(0, desiredTotal)
