n = int(input())
x = list(map(int, input().split()))

# {code-leads-by-length}
dp = x
for gap in range(1, n):
    dp = [
        max(x[i] - dp[i + 1], x[i + gap] - dp[i])
        for i in range(n - gap)
    ]
print((sum(x) + dp[0]) // 2)
