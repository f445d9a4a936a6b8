// Orders takes orders for what the stock service has.
package main

import (
	"fmt"
	"log"
	"net/http"
	"os"
)

// inStock asks the stock service how many of an item are left. Of an unknown item there are none.
func inStock(item string) (left int, err error) {
	response, err := http.Get(os.Getenv("STOCK_URL") + "/items/" + item)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusNotFound {
		return 0, nil
	}
	_, err = fmt.Fscan(response.Body, &left)
	return left, err
}

func order(w http.ResponseWriter, r *http.Request) {
	left, err := inStock(r.PathValue("item"))
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadGateway)
		return
	}
	log.Printf("order for %s, %d in stock", r.PathValue("item"), left)
	w.WriteHeader(http.StatusCreated)
}

func main() {
	http.HandleFunc("GET /health", func(http.ResponseWriter, *http.Request) {})
	http.HandleFunc("POST /orders/{item}", order)
	log.Fatal(http.ListenAndServe(os.Getenv("ADDRESS"), nil))
}
