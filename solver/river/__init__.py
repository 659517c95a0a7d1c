"""River crossings: ferry everyone to the far bank."""
