package hello

import "testing"

func TestGreet(t *testing.T) {
	for name, want := range map[string]string{
		"Go": "Hello, Go!",
		"":   "Hello, world!",
	} {
		if got := Greet(name); got != want {
			t.Errorf("Greet(%q) = %q, want %q", name, got, want)
		}
	}
}
