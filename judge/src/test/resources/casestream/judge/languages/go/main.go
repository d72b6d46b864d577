package main

import (
	"bytes"
	"fmt"

	"solution/size"
)

var kept [][]byte

func main() {
	var mode string
	fmt.Scan(&mode)
	if mode == "c" {
		panic("planted")
	}
	for mode == "s" {
	}
	for i := 0; mode == "h" || (mode == "g" && i < 400); i++ {
		kept = append(kept, bytes.Repeat([]byte{1}, 1<<20))
		if mode == "g" && i >= 100 {
			kept[i-100] = nil
		}
	}
	if mode == "e" {
		down(-1)
	}
	fmt.Println(down(size.Depth), "é")
}
