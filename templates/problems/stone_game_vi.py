class Solution:
    def stoneGameVI(
        self, aliceValues: list[int], bobValues: list[int]
    ) -> int:
        # {code-leetcode-1686}
        pairs = zip(aliceValues, bobValues)
        stones = sorted(pairs, key=sum, reverse=True)
        alice = sum(a for a, _ in stones[0::2])
        bob = sum(b for _, b in stones[1::2])
        if alice == bob:
            return 0
        return 1 if alice > bob else -1
