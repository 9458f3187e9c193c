for _ in range(int(input())):
    input()
    p = list(map(int, input().split()))
    xor = 0
    # {code-cses-stair}
    for balls in p[1::2]:
        xor ^= balls
    print("first" if xor else "second")
