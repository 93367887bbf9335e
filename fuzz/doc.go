// Package fuzz holds the native fuzz targets, as its tests. docs/go-fuzz.md describes them.
package fuzz
