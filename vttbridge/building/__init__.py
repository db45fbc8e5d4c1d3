"""What a build makes, the workers that share it, and writing all of it or none."""
