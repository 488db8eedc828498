"""The palette, drawing tools and art that all three views share."""
