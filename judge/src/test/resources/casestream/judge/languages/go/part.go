package main

func down(n int) int {
	if n == 0 {
		return 0
	}
	return 1 + down(n-1)
}
