package main

func NAME[T ~int | ~int32 | ~int64 | ~uint | ~uint32 | ~uint64 | ~float64](best T, others ...T) T {
	for _, other := range others {
		if other BEATS best {
			best = other
		}
	}
	return best
}
