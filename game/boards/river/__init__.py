"""River crossings on screen."""
