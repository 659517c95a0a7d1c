"""The screens of a campaign: its map and catalogue, the end of a chapter, and the ending."""
