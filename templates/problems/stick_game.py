n, k = map(int, input().split())
p = list(map(int, input().split()))

win = [False] * (n + max(p))
for i in range(n):
    # {code-mark-wins}
    if not win[i]:
        for amount in p:
            win[i + amount] = True
letters = ["W" if w else "L" for w in win]
print("".join(letters[1 : n + 1]))
