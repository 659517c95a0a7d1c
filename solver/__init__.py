"""The rules, search, hints and generator of each puzzle. Nothing here touches a screen or a file."""
