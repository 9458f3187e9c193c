class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        # {code-leetcode-877}
        return True
