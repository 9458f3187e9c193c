n = int(input())
a = list(map(int, input().split()))

# {code-leads-by-length}
dp = a
for gap in range(1, n):
    dp = [
        max(a[i] - dp[i + 1], a[i + gap] - dp[i])
        for i in range(n - gap)
    ]
print(dp[0])
