"""What a place has besides its water: shores, creatures, leaves and weather in the air."""
