class Solution:
    def stoneGameIX(self, stones: list[int]) -> bool:
        # {code-leetcode-2029}
        count = [0, 0, 0]
        for stone in stones:
            count[stone % 3] += 1
        zeros, ones, twos = count
        if zeros % 2 == 0:
            return ones > 0 and twos > 0
        return abs(ones - twos) > 2
