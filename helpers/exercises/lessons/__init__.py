"""One module of exercises for each lesson. The checker finds them by itself."""
