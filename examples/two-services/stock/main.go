// Stock tells how many of an item are on the shelf.
package main

import (
	"fmt"
	"log"
	"net/http"
	"os"
)

var shelf = map[string]int{"kettle": 3, "teapot": 0}

func count(w http.ResponseWriter, r *http.Request) {
	left, known := shelf[r.PathValue("item")]
	if !known {
		http.NotFound(w, r)
		return
	}
	fmt.Fprint(w, left)
}

func main() {
	http.HandleFunc("GET /health", func(http.ResponseWriter, *http.Request) {})
	http.HandleFunc("GET /items/{item}", count)
	log.Fatal(http.ListenAndServe(os.Getenv("ADDRESS"), nil))
}
