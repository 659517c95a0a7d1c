"""Small tools for arrays, pictures and sprites, which the water and the game's art share."""
