// Package acceptance tests the running services over HTTP.
package acceptance

import (
	"net/http"
	"testing"
)

func expectOrder(t *testing.T, item string, want int) {
	t.Helper()
	response, err := http.Post("http://127.0.0.1:18082/orders/"+item, "", nil)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if response.StatusCode != want {
		t.Errorf("ordering a %s gave HTTP %d, want %d", item, response.StatusCode, want)
	}
}

func TestAnItemInStockCanBeOrdered(t *testing.T) {
	expectOrder(t, "kettle", http.StatusCreated)
}

func TestASoldOutItemIsRefused(t *testing.T) {
	expectOrder(t, "teapot", http.StatusConflict)
}
