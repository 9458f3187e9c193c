from itertools import accumulate


class Solution:
    def stoneGameVIII(self, stones: list[int]) -> int:
        prefix = list(accumulate(stones))
        best = prefix[-1]
        for i in range(len(stones) - 2, 0, -1):
            # {code-leetcode-1872}
            best = max(prefix[i] - best, best)
        return best
