class Solution:
    def canWin(self, currentState: str) -> bool:
        runs = [len(r) for r in currentState.split("-")]
        # {code-leetcode-294}
        g = [0] * (max(runs) + 1)
        for n in range(2, len(g)):
            reached = {
                g[i] ^ g[n - 2 - i] for i in range(n - 1)
            }
            while g[n] in reached:
                g[n] += 1
        xor = 0
        for n in runs:
            xor ^= g[n]
        return xor != 0
