"""Writing results safely: all of a build or none of it."""
