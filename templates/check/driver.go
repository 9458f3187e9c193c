// Calls the function in solution.go on each row of rows.txt, and writes answers.txt.

package main

// The names are odd so that none is also a name in the solution.
import (
	gametreeFmt "fmt"
	gametreeOs "os"
	gametreeDebug "runtime/debug"
	gametreeStrconv "strconv"
	gametreeStrings "strings"
)

func main() {
	gametreeDebug.SetMaxStack(64 << 20)
	rows, _ := gametreeOs.ReadFile("rows.txt")
	answers, _ := gametreeOs.Create("answers.txt")
	for _, line := range gametreeStrings.Split(string(rows), "\n") {
		words := gametreeStrings.Fields(line)
		row := make([]int, len(words))
		for i, word := range words {
			row[i], _ = gametreeStrconv.Atoi(word)
		}
		if len(row) > 0 {
			var answer any = CALL
			if text, isText := answer.(string); isText {
				answer = `"` + text + `"`
			}
			gametreeFmt.Fprintln(answers, answer)
		}
	}
}
