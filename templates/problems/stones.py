N, K = map(int, input().split())
a = list(map(int, input().split()))

win = [False] * (K + max(a))
for i in range(K):
    # {code-mark-wins}
    if not win[i]:
        for amount in a:
            win[i + amount] = True
print("First" if win[K] else "Second")
