"""The screens on which the player chooses something."""
