// Package hello greets people.
package hello

// Greet returns a greeting for the person with this name.
func Greet(name string) string {
	return "Hello"
}
